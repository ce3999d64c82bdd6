//! The kits of the other built-in assignments, and of folders.

use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use super::{Kit, listed, secrets};
use crate::fixtures::Source;
use crate::support::{Need, folder_of, read, root, run, test, tests};

const OTHER_ASSIGNMENTS: [&str; 6] = [
    "tetris-especial",
    "rastros",
    "forca",
    "bpgame",
    "puzzle",
    "pokemon",
];

pub fn tests() -> Vec<Trial> {
    let mut tests = tests![
        the_examples_have_kits: Clisp,
        a_folder_may_keep_state_and_have_course_tests: Clisp,
        a_helper_may_add_a_method_that_no_step_names: Clisp,
        a_skeleton_has_macros_and_methods_where_they_are_asked: Clisp,
        steps_and_submissions_share_the_state_of_a_support_file: Clisp,
    ];
    tests.extend(OTHER_ASSIGNMENTS.map(|name| {
        test(&format!("kit::{name}"), &[Need::Clisp], move || {
            let kit = Kit::export(".", &format!("--effort 0.03 --assignment {name}"));
            let solution = root(&format!("lisp-fixtures/{name}/samples/solution.lisp"));
            kit.passes_and_starts_unwritten(&read(solution));
        })
    }));
    tests
}

fn the_examples_have_kits() {
    for (name, wrong, culprit) in [
        ("vector-racer", "crash-stays-in-the-wall", "nextstate"),
        ("fill-a-pix", "picture-sides-swapped", "psr->fill-a-pix"),
    ] {
        let folder = root("examples").join(name);
        let kit = Kit::export(&folder, "--effort 0.1 --assignment .");
        let model = read(folder.join("model.lisp"));
        kit.passes_and_starts_unwritten(&model);
        let edit = read(folder.join(format!("wrong/{wrong}.lisp")));
        let ran = kit.test(&Source::new(&model).with(&edit).text(), Some(culprit));
        assert_eq!(listed(&ran, "failing"), [culprit]);
        let statement = |folder: &Path| read(folder.join("statement.md"));
        assert_eq!(statement(&kit.path), statement(&folder));
        // A step's own helper, `track-rows`, asks the same one-line question as `finish-p`.
        let model = model.replace("(defun finish-p ", "(public finish-p ");
        secrets::assert_no_body_of(&model, &kit);
    }
}

fn a_folder_may_keep_state_and_have_course_tests() {
    let model = "(defvar *count* 0)\n(defun tick () (incf *count*))
(defun shout (text) (nreverse text))\n(defun spin () (tick) t)";
    let manifest = "format = 1\nname = 'ticks'\nlimits = { form-seconds = 0.3 }
        function = [{ name = 'tick', clauses = ['T-1'], weight = 1 },
                    { name = 'shout', clauses = ['T-2'], weight = 1 },
                    { name = 'spin', clauses = ['T-3'], weight = 1 }]";
    let cases = r#"(case one :clause t-1 :says "One." (expect (tick) 1))
        (case two :clause t-1 :says "Two." (tick) (expect (tick) 2))
        (case back :clause t-2 :says "Back." (setf text (copy-seq "a&#çb"))
          (expect-that (shout text) (and (equal it (reverse text)) (= (length it) 5))))
        (case ends :clause t-3 :says "It ends." (expect (spin) t))"#;
    let folder = folder_of(&[
        ("assignment.toml", manifest),
        ("statement.md", "**T-1** A.\n\n**T-2** B.\n\n**T-3** C."),
        ("model.lisp", model),
        ("cases/all.lisp", cases),
        ("cases/test01/input", "(shout (list 1 2))"),
        ("cases/test01/output", "(2 1)"),
    ]);
    let kit = Kit::export(&folder, "--assignment .");
    kit.passes_and_starts_unwritten(model);
    let faulty = "(defun shout (text) text)\n(defun spin () (loop (tick)))";
    let ran = kit.test(&Source::new(model).with(faulty).text(), None);
    assert_eq!(listed(&ran, "failing"), ["shout", "spin"]);
    ran.shows(1, &["cases that fail: 2 of 2", "ran for far longer"]);
}

fn a_helper_may_add_a_method_that_no_step_names() {
    let model = "(defun total-area (shapes) (reduce #'+ shapes :key #'area))";
    let helpers = "(defclass square () ((side :initarg :side)))
        (defun square (side) (make-instance 'square :side side))
        (defmethod area ((it square)) (expt (slot-value it 'side) 2))
        (defmethod slot-unbound (class (it square) slot) 1)";
    let cases = r#"(case two :clause a-1 :says "Two."
        (expect (total-area (list (square 3) (make-instance 'square))) 10))"#;
    let manifest = "format = 1\nname = 'areas'\nsupport = ['support/shapes.lisp']
        function = [{ name = 'total-area', clauses = ['A-1'], weight = 1 }]";
    let folder = folder_of(&[
        ("assignment.toml", manifest),
        ("statement.md", "**A-1** It adds areas."),
        ("support/shapes.lisp", "(defgeneric area (shape))"),
        ("model.lisp", model),
        ("helpers.lisp", helpers),
        ("cases/all.lisp", cases),
    ]);
    run(&folder, "grade model.lisp --assignment .").shows(0, &["1 / 1"]);
    Kit::export(&folder, "--assignment .").passes_and_starts_unwritten(model);
}

fn steps_and_submissions_share_the_state_of_a_support_file() {
    let support = "(defparameter *rate* 2)\n(defvar *calls* 0)\n(defparameter *usual* 10)\n";
    let model = "(defun price (n) (incf *calls*) (* n *rate*))";
    let cases = r#"
        (case bound :clause p-1 :says "Bound." (expect (let ((*rate* 5)) (price *usual*)) 50))
        (case set :clause p-1 :says "Set." (setf *rate* 3) (expect (price 10) 30))
        (case usual :clause p-1 :says "Usual." (expect (price 10) 20))
        (check counted :clause p-1 :says "Counted." :trials 3 :given ((n (pick 1 9)))
          (price n) (expect *calls* 1))"#;
    let manifest = "format = 1\nname = 'prices'\nsupport = ['support/rates.lisp']
        function = [{ name = 'price', clauses = ['P-1'], weight = 4 }]";
    let pasted = support.replace("10", "7") + model;
    let fixed = model.replace("*rate*", "2");
    let folder = folder_of(&[
        ("assignment.toml", manifest),
        ("statement.md", "**P-1** It applies the rate, and counts."),
        ("support/rates.lisp", support),
        ("model.lisp", model),
        ("cases/all.lisp", cases),
        ("pasted.lisp", &pasted),
        ("fixed.lisp", &fixed),
    ]);
    run(&folder, "grade pasted.lisp --assignment .").shows(0, &["4 / 4"]);
    run(&folder, "grade fixed.lisp --assignment .").shows(1, &["2 / 4"]);
    let kit = Kit::export(&folder, "--assignment .");
    kit.passes_and_starts_unwritten(&pasted);
    kit.test(&fixed, None)
        .shows(1, &["cases that fail: 2 of 4"]);
}

fn a_skeleton_has_macros_and_methods_where_they_are_asked() {
    let model = "(defmacro swap (a b) `(rotatef ,a ,b))\n(defmethod speak ((it integer)) it)";
    let cases = r#"
        (case swaps :clause m-1 :says "A." (expect (let ((x 1) (y 2)) (swap x y) x) 2))
        (case speaks :clause m-2 :says "B." (expect (speak 1) 1))"#;
    let manifest = "format = 1\nname = 'forms'\nsupport = ['support/speak.lisp']
        function = [{ name = 'swap', clauses = ['M-1'], weight = 1 },
                    { name = 'speak', clauses = ['M-2'], weight = 1 }]";
    let folder = folder_of(&[
        ("assignment.toml", manifest),
        ("statement.md", "**M-1** It swaps.\n\n**M-2** It speaks."),
        ("support/speak.lisp", "(defgeneric speak (it))"),
        ("model.lisp", model),
        ("cases/all.lisp", cases),
    ]);
    let kit = Kit::export(&folder, "--assignment .");
    let skeleton = read(kit.path.join("skeleton.lisp"));
    for header in ["(defmacro swap (a b)", "(defmethod speak (it)"] {
        assert!(skeleton.contains(header), "{skeleton}");
    }
    let begun = kit.test(&skeleton, None);
    assert_eq!(listed(&begun, "not written"), ["swap"]);
    assert_eq!(listed(&begun, "failing"), ["speak"]);
    kit.test(&(skeleton + model), None).shows(0, &[]);
}
