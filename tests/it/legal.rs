//! Lisp that is legal, however unusual, loses nothing; and a mark does not depend on luck.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::drafts::{FIRST, STYLES, assert_all_only, in_each_style, style};
use crate::fixtures::{Source, grade};
use crate::support::tests;

pub fn tests() -> Vec<Trial> {
    tests![
        a_method_on_a_standard_generic_function_is_called: Clisp,
        what_the_reader_skips_defines_nothing: Clisp,
        helper_packages_may_shadow_and_export: Clisp & Sbcl,
        a_solution_in_its_own_package_is_graded_with_a_warning: Clisp,
        a_seed_from_the_clock_gives_one_mark: Clisp,
        a_file_from_one_case_is_gone_in_the_next: Clisp,
    ]
}

/// With `forms` after the header.
fn after_header(source: &Source, forms: &str) -> Source {
    Source::new(&source.text().replacen('\n', &format!("\n{forms}\n"), 1))
}

fn assert_clean(edit: impl Fn(Source) -> Source, options: &[&str]) {
    let class = in_each_style(|_, source| edit(source), &[FIRST, options].concat());
    assert_all_only(&class, &[]);
}

fn a_method_on_a_standard_generic_function_is_called() {
    let class = "(defclass nota () ((pontos :initarg :pontos) (valor :reader valor)))
(defmethod initialize-instance :after ((it nota) &key)
  (setf (slot-value it 'valor) (- (slot-value it 'pontos))))
(defun qualidade (state) (valor (make-instance 'nota :pontos (estado-pontos state))))";
    assert_clean(|source| source.with(class), &["--strict"]);
}

fn what_the_reader_skips_defines_nothing() {
    let skipped = "#+ecl (defun copy-list (l) (append l nil))
#+(or) (defconstant peca-i0 nil)
#+(or) #+(or) (defun reverse (l) l) (defun length (l) l)
#+clisp #-clisp (defmacro dotimes (&rest all) all)";
    assert_clean(|source| after_header(&source, skipped), &["--strict"]);
}

fn helper_packages_may_shadow_and_export() {
    let packages = "(defpackage :util (:use :cl) (:shadow #:length #:copy-list) (:export #:menos))
(in-package :util)
(defun length (n) (- n))
(defun copy-list (n) (length n))
(defun menos (n) (copy-list n))
(defpackage :marks (:use :cl) (:export #:qualidade #:solucao))
(in-package :marks)
(defun qualidade (state) (util:menos (cl-user::estado-pontos state)))
(defun solucao (top pieces) (not (or top pieces)))
(in-package :cl-user)
(import 'marks:qualidade)
(defun solucao (state)
  (marks:solucao (tabuleiro-topo-preenchido-p (estado-tabuleiro state))
                 (estado-pecas-por-colocar state)))";
    let edit = |source: Source| {
        let (early, rest) = packages.split_at(packages.find("(defpackage :marks").unwrap());
        let source = after_header(&source, &format!("{early}(in-package :cl-user)"));
        let text = source.without("solucao").text();
        Source::new(&(text.replace("(defun qualidade ", "(defun unused ") + rest))
    };
    assert_clean(edit, &[]);
    let class = grade(
        [("it", edit(Source::solution()))],
        &[FIRST, &["--lisp", "sbcl"]].concat(),
    );
    assert_all_only(&class, &[]);
}

fn a_solution_in_its_own_package_is_graded_with_a_warning() {
    let wrap =
        |source: Source| after_header(&source, "(defpackage :ia (:use :cl))\n(in-package :ia)");
    let mut sources = STYLES.map(|name| (name, wrap(style(name)))).to_vec();
    sources.push((
        "faulty",
        wrap(Source::solution().with_fault("floating-piece")),
    ));
    let mut class = grade(sources, FIRST);
    assert_eq!(
        class.reports.remove("faulty").unwrap().faulty,
        ["resultado"]
    );
    assert_all_only(&class, &[]);
    for report in class.reports.values() {
        let warning = report
            .warnings
            .iter()
            .find(|it| it.message.contains("package of their own"));
        assert_eq!(
            warning.unwrap().place,
            Some(format!("{}.lisp:3:1", report.name))
        );
    }
    let strict = grade(
        [("it", wrap(Source::solution()))],
        &[FIRST, &["--strict"]].concat(),
    );
    assert_eq!(strict["it"].score, 0.0);
}

fn a_seed_from_the_clock_gives_one_mark() {
    let lucky = "(defvar *own* (make-random-state t))
(setf *random-state* (funcall 'common-lisp:make-random-state t))
(defun qualidade (state) (+ (random 1000000) (random 1000000 *own*) (estado-pontos state)))";
    let class = grade(
        ["a", "b"].map(|it| (it, Source::solution().with(lucky))),
        FIRST,
    );
    let messages = |name| Vec::from_iter(class[name].failures().map(|it| &it.message));
    assert_eq!(class["a"].faulty, ["qualidade"]);
    assert_eq!(messages("a"), messages("b"));
}

fn a_file_from_one_case_is_gone_in_the_next() {
    // Only a process that never wrote the file can be misled by it.
    let diary = "(defvar *wrote* nil)
(defun qualidade (state)
  (prog1 (if (and (probe-file \"diary\") (not *wrote*)) :stale (- (estado-pontos state)))
    (close (open \"diary\" :direction :output :if-exists :supersede))
    (setf *wrote* t)))";
    assert_clean(|source| source.with(diary), &[]);
}
