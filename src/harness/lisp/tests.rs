//! Tests of what no real Lisp can check: limits, positions, and the library interface.

use std::time::Duration;

use pretty_assertions::assert_eq;

use super::*;

#[derive(Clone, PartialEq)]
struct Counter(i64);

impl Opaque for Counter {
    const NAME: &'static str = "COUNTER";

    fn appearance(&self) -> Datum {
        self.0.into()
    }
}

const POINT: Structure = Structure {
    name: "POINT",
    slots: &["X", "Y"],
};

fn library() -> Library {
    let mut library = Library::default();
    library.function("make-counter", || Counter(0));
    library.function("tick counter", |counter: Handle<Counter>| {
        counter.update(|counter| counter.0 += 1)
    });
    library.function("transpose square", |Grid(rows): Grid<u8>| {
        Grid(
            (0..rows.len())
                .map(|column| rows.iter().map(|row| row[column]).collect())
                .collect(),
        )
    });
    library.constant("origin", Datum::List(vec![0.into()]));
    library.structure(POINT, &[("X", 7.into())]);
    library.with_prelude(read("\n\n(defun head (x) (car x)) (defvar *three* 3)").unwrap())
}

fn shown(outcome: Outcome) -> String {
    match outcome {
        Outcome::Value(datum) => datum.to_string(),
        Outcome::Error {
            message,
            position,
            unsupported,
        } => {
            format!(
                "{} {}: {message}",
                if unsupported { "refused" } else { "error" },
                position.unwrap()
            )
        }
        Outcome::Timeout(message) => format!("timeout: {message}"),
        Outcome::Memory(message) => format!("memory: {message}"),
    }
}

/// How the last form ends.
fn run(text: &str) -> String {
    let mut lisp = Interpreter::new(&library());
    read(text)
        .unwrap()
        .iter()
        .map(|form| shown(lisp.eval(form).outcome))
        .last()
        .unwrap()
}

#[test]
fn a_library_supplies_handles_structures_constants_and_a_prelude() {
    let counters = "(setf a (make-counter) b (make-counter))";
    assert_eq!(
        run(&format!(
            "{counters} (list a (eq a a) (eq a b) (equal a b) (equalp a b))"
        )),
        "(#<COUNTER> T NIL NIL T)"
    );
    assert_eq!(run(&format!("{counters} (tick a) (equalp a b)")), "NIL");
    assert_eq!(
        run(
            "(setf p (make-point :y 1) q (copy-point p)) (incf (point-x q)) (list p q (point-p p) (point-p 1))"
        ),
        "(#S(POINT :X 7 :Y 1) #S(POINT :X 8 :Y 1) T NIL)"
    );
    assert_eq!(run("(equalp #S(point :y 1) (make-point :y 1.0))"), "T");
    assert_eq!(
        run("(list (eq origin origin) (head origin) *three*)"),
        "(T 0 3)"
    );
    assert_eq!(run("(transpose #2A((1 2) (3 4)))"), "#2A((1 3) (2 4))");
}

#[test]
fn an_error_names_the_innermost_form_and_the_argument() {
    for (text, expected) in [
        (
            "(list 1\n  (tick 5))",
            "error 2:3: TICK: argument COUNTER: 5 is not of type COUNTER",
        ),
        (
            "(transpose #2A((-1)))",
            "error 1:1: TRANSPOSE: argument SQUARE: -1 is out of range",
        ),
        (
            "(mapcar (lambda (x) (/ x 0)) '(1))",
            "error 1:21: /: division by zero",
        ),
        ("(list (head 5))", "error 1:7: CAR: 5 is not a list"),
        ("(head)", "error 1:1: HEAD: takes 1 argument but got 0"),
        ("(+ 1 x)", "error 1:6: the variable X has no value"),
        ("(setf origin 1)", "error 1:1: ORIGIN is a constant"),
        ("(error \"no ~A\" 'way)", "error 1:1: no WAY"),
        (
            "(if)",
            "error 1:1: this form is written (if test then [else])",
        ),
        (
            "(funcall (block b (lambda () (return-from b))))",
            "error 1:30: the block to return from has already ended",
        ),
    ] {
        assert_eq!(run(text), expected);
    }
}

#[test]
fn what_is_outside_the_subset_is_refused_even_under_ignore_errors() {
    for (form, what) in [
        ("(loop for x in y)", "LOOP is not defined, or it"),
        ("(find 1 '(1) :from-end t)", "FIND: the keyword :FROM-END"),
        (
            "(format nil \"~R\" 1)",
            "FORMAT: the directive that starts ~R",
        ),
        ("(setf (gethash 1 h) 2)", "GETHASH as a place"),
        ("(defun car (x) x)", "redefining CAR"),
        ("(let ((*print-base* 2)) 1)", "*PRINT-BASE*"),
        ("pi", "PI"),
        ("1.1s0", "the float 1.1s0"),
        ("(+ 1.5l0 1)", "+: arithmetic on long floats"),
        ("'(cl:car)", "the package marker in CL:CAR"),
        ("(float 1 1d0)", "FLOAT: argument PROTOTYPE: 1.0d0"),
    ] {
        let expected = format!("refused 1:16: {what} is outside the supported subset of Lisp");
        assert_eq!(run(&format!("(ignore-errors {form})")), expected);
    }
}

#[test]
fn the_corners_of_the_subset_are_clisps() {
    for (form, expected) in [
        ("(expt 1.1 30)", "17.449415"),
        ("(list (eq 1/2 1/2) (let ((x 1/2)) (eq x x)))", "(NIL T)"),
        ("(list (eq 1.5 1.5) (let ((x 1.5)) (eq x x)))", "(NIL T)"),
        ("1.5s0", "1.5s0"),
        (
            "(svref \"a\" 0)",
            "error 1:1: SVREF: \"a\" is not a simple vector",
        ),
        ("(let ((v (vector 1 2 3))) (nreverse v) v)", "#(3 2 1)"),
    ] {
        assert_eq!(run(form), expected);
    }
}

#[test]
fn every_name_of_the_subset_is_tried_against_clisp() {
    let grammar = include_str!("../../../tests/it/differential/grammar.txt");
    let grammar = grammar.replace("\n  ", " ").to_uppercase();
    let rules = grammar.lines().filter(|line| !line.starts_with(';'));
    let tried: Vec<_> = rules
        .filter(|line| line.split(' ').nth(1) != Some("="))
        .flat_map(|rule| {
            rule.split(' ')
                .take_while(|word| ![":", "!"].contains(word))
        })
        .collect();
    let mut untried = subset_names();
    untried.retain(|name| !tried.contains(name));
    assert_eq!(untried, [""; 0], "these need a rule in grammar.txt");
}

#[test]
fn runaway_code_is_stopped_even_under_ignore_errors() {
    for (form, expected) in [
        (
            "(do () (nil))",
            "timeout: still running after 20000000 steps",
        ),
        (
            "(labels ((f () (1+ (f)))) (f))",
            "memory: recursion went more than 20000 levels deep",
        ),
        (
            "(make-array '(100000 100000))",
            "memory: the data outgrew 5000000 cells",
        ),
        (
            "(do ((l nil (cons (make-array 9999) l))) (nil))",
            "memory: the data outgrew 5000000 cells",
        ),
        ("(expt 7 1000000000)", "memory: a number outgrew 4096 bits"),
        (
            "(let ((l (list 1))) (setf (cdr l) l) (length l))",
            "memory: a list is circular",
        ),
        (
            "(let ((l (list 1))) (setf (car l) l))",
            "memory: a value is circular",
        ),
        (
            "(do () (nil) (princ (make-string 9999)))",
            "memory: more than 1048576 bytes were printed",
        ),
    ] {
        let outcome = run(&format!("(ignore-errors {form})"));
        assert!(
            outcome.starts_with(expected) && outcome.contains("(at 1:"),
            "{form} gave {outcome}"
        );
    }
}

#[test]
fn deep_data_is_freed_without_overflowing_the_stack() {
    for link in [
        "(cons 1 x)",
        "(list x)",
        "(vector x)",
        "(make-point :x x)",
        "(let ((y x)) (lambda () y))",
        "(constantly x)",
    ] {
        assert_eq!(
            run(&format!(
                "(let (x) (dotimes (i 50000 'done) (setf x {link})))"
            )),
            "DONE"
        );
    }
}

#[test]
fn a_dynamic_binding_is_undone_by_an_error() {
    assert_eq!(run("(let ((*three* 4)) (car 1)) *three*"), "3");
}

#[test]
fn the_reference_starts_afresh_goes_on_after_an_error_and_stops_when_exhausted() {
    let mut reference = Reference::new(&library());
    let forms = read("x (setf x (princ 1)) (expt 2 5000) x").unwrap();
    for _ in 0..2 {
        let evaluations = reference.evaluate(&forms, Duration::ZERO).unwrap();
        assert_eq!(evaluations[1].printed, "1");
        assert_eq!(
            evaluations
                .into_iter()
                .map(|evaluation| shown(evaluation.outcome))
                .collect::<Vec<_>>(),
            [
                "error 1:1: the variable X has no value",
                "1",
                "memory: a number outgrew 4096 bits (at 1:22)"
            ]
        );
    }
}
