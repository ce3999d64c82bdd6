//! `run` and `check`, on good input and on bad.

use std::fmt::Write;

use insta::assert_snapshot;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{Ran, command, gabarito, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_case_that_the_reference_fails_draws_a_warning,
        run_prints_a_transcript,
        run_stops_at_what_it_cannot_evaluate,
        check_needs_no_lisp_and_no_files,
        check_shows_each_failure,
        check_refuses_a_bad_suite,
        a_test_saved_on_windows_reads_like_a_clean_one,
    ]
}

fn run(input: &str) -> Ran {
    Ran::of(&mut command(".", &["run", "-"]), input)
}

fn run_prints_a_transcript() {
    let input = "\
;;; Two squares clear two rows.
(ignore-value (setf e (make-estado :pontos 0 :pecas-por-colocar '(o o)
                                   :tabuleiro (board 2 \"######....\")))) ; not a comment line
  ;; Every move of the first piece
(accoes e)
(setf plan (procura-A* (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                                      :resultado #'resultado :custo-caminho #'custo-oportunidade)
                       (lambda (state) 0)))
(executa-jogadas e plan nil)
(tabuleiro->array (estado-tabuleiro (resultado e (first plan))))
;; The end
";
    assert_snapshot!("transcript", run(input));
}

fn run_stops_at_what_it_cannot_evaluate() {
    let mut all = String::new();
    for input in [
        "1\n(list 2\n  (loop for x below 3 collect x))\n3",
        "1\n(list 2\n3",
        "(defun f (x) (1+ (f x)))\n(f 1)",
        "(dotimes (x 1000000000000))",
        "(tabuleiro-altura-coluna (cria-tabuleiro) 10)",
        "(procura-pp (make-problema :estado-inicial 0 :solucao #'null :resultado #'+\n  :accoes (lambda (n) (list 1 2))))",
    ] {
        writeln!(all, "=== {input}\n{}", run(input)).unwrap();
    }
    assert_snapshot!("run_errors", all);
}

fn check_needs_no_lisp_and_no_files() {
    let scratch = tempfile::tempdir().unwrap();
    let ran = Ran::of(command(&scratch, &["check"]).env("PATH", ""), "");
    let (passed, rest) = ran.stdout.split_once(' ').unwrap();
    assert_eq!((ran.status, rest), (0, "passed, 0 failed\n"));
    assert!(passed.parse::<usize>().unwrap() >= 150);
}

fn check_shows_each_failure() {
    let scratch = tempfile::tempdir().unwrap();
    write(
        scratch.path().join("mine.lisp"),
        r###########"(case right :clause tab-4 :says "An empty column is 0 high."
  (expect (tabuleiro-altura-coluna (cria-tabuleiro) 0) 0))
(case wrong-board :clause tab-7 :says "Rows above move down."
  (setf b (board "#........." "##########"))
  (tabuleiro-remove-linha! b 0)
  (expect (rows b) ("#........." "..........")))
(case no-error :clause tab-6 :says "Filling off the board is an error."
  (expect-error (tabuleiro-preenche! (cria-tabuleiro) 99 0)))
(case blank :clause jog-7 :says "To be blessed."
  (expect (qualidade (make-estado :pontos 1))))
"###########,
    );
    write(scratch.path().join("test01/input"), "(+ 1 2)\n(list 1 2)\n");
    write(scratch.path().join("test01/output"), "3\n(1 3)\n");
    write(scratch.path().join("test02/input"), "1\n");
    write(scratch.path().join("test02/output"), "1\n2\n");
    assert_snapshot!("check_failures", gabarito(&scratch, &["check", "."]));
}

fn check_refuses_a_bad_suite() {
    let case = "(case a :clause tab-1 :says \"A.\" (expect 1 1))";
    let (scratch, none) = (
        tempfile::tempdir().unwrap(),
        "no cases here: expected .lisp case files or testNN/{input,output} folders",
    );
    write(scratch.path().join("empty.lisp"), "");
    write(scratch.path().join("twice.lisp"), case.repeat(2));
    write(scratch.path().join("bare/notes.txt"), "");
    for (path, cause) in [
        ("empty.lisp", none),
        ("bare", none),
        ("twice.lisp", "the id a is taken by a case in twice.lisp"),
        ("nowhere", "No such file or directory (os error 2)"),
    ] {
        let ran = gabarito(&scratch, &["check", path]);
        assert_eq!(
            (ran.status, ran.stderr),
            (2, format!("error: {path}: {cause}\n"))
        );
    }
}

fn a_test_saved_on_windows_reads_like_a_clean_one() {
    let scratch = tempfile::tempdir().unwrap();
    write(
        scratch.path().join("test01/input"),
        b"; ac\xe7\xe3o\r\n(+ 1 2)\r\n(list 'a)",
    );
    write(
        scratch.path().join("test01/output"),
        "\u{feff}; acção\r\n3 \r\n(A)\r\n\r\n",
    );
    assert_eq!(
        gabarito(&scratch, &["check", "."]).stdout,
        "1 passed, 0 failed\n"
    );
}

fn a_case_that_the_reference_fails_draws_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let cases =
        "(case slip :clause jog-7 :says \"A.\"\n  (expect (qualidade (make-estado :pontos 1)) 1))
                 (case beyond :clause jog-7 :says \"B.\" (expect (loop return 1) 1))";
    write(folder.path().join("cases.lisp"), cases);
    let ran = gabarito(
        &folder,
        &["snapshot", "--suite", "cases.lisp", "--effort", "0"],
    );
    let warning =
        "warning: cases.lisp:2:11: the reference itself fails here; `gabarito check` shows why\n";
    assert_eq!((ran.status, &*ran.stderr), (0, warning));
}
