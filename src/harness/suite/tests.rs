//! Every assignment's suite is complete, and holds on its reference.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;

use super::{Case, embedded};
use crate::cli::built_in;
use crate::harness::assignment::{Assignment, Kind};

fn suites() -> impl Iterator<Item = (&'static Assignment, Vec<Case<'static>>)> {
    built_in::ALL
        .iter()
        .map(|assignment| (assignment, embedded(assignment).unwrap()))
}

#[test]
fn every_case_passes_on_its_reference_under_an_id_of_its_own() {
    for (assignment, cases) in suites() {
        let mut ids = BTreeSet::new();
        for case in &cases {
            assert!(ids.insert(&case.id), "{} is taken twice", case.id);
            let failure = case.on_reference(assignment).unwrap();
            assert_eq!(failure.map(|(_, it)| it), None, "{}", case.id);
        }
    }
}

#[test]
fn every_part_has_a_rule_and_cases_for_each_clause_and_delivery() {
    for (assignment, cases) in suites() {
        for part in &assignment.parts {
            let topics = || {
                cases
                    .iter()
                    .filter_map(|case| case.topic.as_ref())
                    .filter(|it| it.part.name() == part.name())
            };
            for clause in &part.clauses {
                assert!(
                    assignment.statement.rule(clause).is_some(),
                    "{clause} has no text"
                );
                // The samples of UTL-4 are left out of the support file.
                let is_covered = topics().any(|topic| topic.clause == clause);
                assert!(
                    is_covered || part.kind == Kind::Support,
                    "{} has no case for {clause}",
                    part.name()
                );
            }
            for (delivery, _) in &part.weights {
                assert!(
                    topics().any(|topic| topic.delivery == *delivery),
                    "{} in {delivery:?}",
                    part.name()
                );
            }
        }
    }
}

/// A submission may declare such a name special, or assign to it without binding it.
#[test]
fn no_case_assigns_to_a_symbol_that_it_shares_with_a_submission() {
    for (assignment, cases) in suites() {
        let shared: Vec<_> = assignment
            .api()
            .chain(assignment.lisp.symbols.iter().map(String::as_str))
            .collect();
        for case in &cases {
            for form in case.scripts[0]
                .forms
                .iter()
                .map(|form| form.datum().source())
            {
                for binder in [
                    "(setf ",
                    "(lambda (",
                    "(dotimes (",
                    "(dolist (",
                    "(let ((",
                    "(let* ((",
                ] {
                    let is_bound = |name: &str| {
                        [" ", ")"]
                            .iter()
                            .any(|end| form.contains(&format!("{binder}{name}{end}")))
                    };
                    assert_eq!(
                        shared.iter().find(|name| is_bound(name)),
                        None,
                        "{}",
                        case.id
                    );
                }
            }
        }
    }
}

#[test]
fn a_script_prints_unless_each_printer_is_switched_off() {
    let tetris = built_in::tetris();
    for (text, prints) in [
        ("(list 1)", false),
        ("(mapc #'print nil)", true),
        ("(format t \"a\")", true),
        ("(format nil \"a\")", false),
        ("(format nil \"~a\" (desenha-estado e))", true),
        ("(executa-jogadas e nil)", true),
        ("(executa-jogadas e plan nil)", false),
    ] {
        let script = super::Script {
            forms: crate::harness::lisp::read(text).unwrap(),
            key: super::Key::Transcript(String::new()),
            trial: None,
            runs_alone: false,
        };
        assert_eq!(script.prints(tetris), prints, "{text}");
    }
}

#[test]
fn a_mistake_in_a_case_file_names_its_place_and_cause() {
    for entry in include_str!("tests/mistakes.txt").split("\n\n") {
        let (text, message) = entry.trim().rsplit_once('\n').unwrap();
        let error = super::read_cases(built_in::tetris(), "a.lisp", text).err();
        assert_eq!(error.unwrap().to_string(), message);
    }
}
