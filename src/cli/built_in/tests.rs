//! What every built-in assignment must satisfy.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pretty_assertions::assert_eq;

use super::{named, names};
use crate::harness::assignment::{Assignment, Kind, item_for_name};
use crate::harness::language::Language;
use crate::harness::suite::{self, Script};

pub static ALL: LazyLock<Vec<Assignment>> =
    LazyLock::new(|| names().map(|name| named(name).unwrap()).collect());

pub fn tetris() -> &'static Assignment {
    &ALL[0]
}

/// Every part has a check. Each cites a clause of its part, draws all its trials, and shrinks to
/// an end through trials that the reference answers.
#[test]
fn the_companions_checks_are_sound() {
    for assignment in &ALL[2..] {
        let checks = assignment.generators();
        assert_eq!(
            BTreeSet::from_iter(checks.iter().map(|check| check.part.as_str())),
            BTreeSet::from_iter(assignment.marked().map(|part| part.name()))
        );
        for check in checks {
            let (id, part) = (&check.id, assignment.part(&check.part).unwrap());
            assert!(part.has_clause(&check.clause), "{id}");

            let mut trials = check.trials(1, 1.0);
            assert_eq!(trials.len(), check.count(1.0), "{id}");
            let chain = std::iter::successors(trials.pop(), |it| it.smaller().into_iter().next());
            let answered = chain.map(|trial| suite::script_of(assignment, trial.into()).unwrap());
            assert!(answered.take(300).count() < 300, "{id}");
        }
    }
}

#[test]
fn every_lisp_name_has_its_function_its_clause_and_a_case() {
    for assignment in &*ALL {
        let cases = suite::embedded(assignment).unwrap();
        let scripts = cases.iter().flat_map(|case| &case.scripts);
        let called: Vec<&str> = scripts.flat_map(Script::symbols).collect();
        for name in assignment.api() {
            let part = assignment.part(name).unwrap();
            let has_rule = |clause: &String| assignment.statement.rule(clause).is_some();
            assert!(
                item_for_name(assignment.sources(), name).is_some(),
                "{name} has no function"
            );
            assert!(
                !part.clauses.is_empty() && part.clauses.iter().all(has_rule),
                "{name} has no clause"
            );
            assert!(
                called.contains(&name.to_uppercase().as_str()),
                "{name} has no case"
            );
        }
    }
}

#[test]
fn the_front_page_leads_from_every_name_of_tetris_to_its_function() {
    let tetris = tetris();
    for part in tetris.parts.iter().filter(|it| it.kind != Kind::Support) {
        let start = format!("//! | `{}` | [`", part.name());
        let page = include_str!("../../lib.rs").to_lowercase();
        let row = page.lines().find_map(|line| line.strip_prefix(&start));
        let (link, clauses) = row.unwrap().split_once('`').unwrap();
        let code = item_for_name(tetris.sources(), part.name())
            .unwrap()
            .code()
            .to_lowercase();
        assert!(
            code.contains(&format!(" {}", link.rsplit("::").next().unwrap())),
            "{link}"
        );
        assert!(
            part.clauses
                .iter()
                .all(|it| clauses.contains(&it.to_lowercase())),
            "{link}"
        );
    }
}

#[test]
fn both_seasons_of_tetris_are_translated_whole() {
    for assignment in ALL.iter().filter(|it| it.name.starts_with("tetris")) {
        let translation = assignment.translation(Language::Pt).unwrap();
        let cases = suite::embedded(assignment).unwrap();
        let written = cases.iter().flat_map(|it| &it.topic).map(|it| &it.says);
        let generated = assignment.generators().iter().map(|it| &it.says);
        let sentences = written
            .chain(generated)
            .chain(assignment.abstraction.iter().map(|it| &it.says));
        let trials = assignment
            .generators()
            .iter()
            .flat_map(|it| it.trials(1, 0.1));
        let titles = trials.flat_map(|it| it.scene()).map(|it| it.title);
        let statement = &assignment.statement;
        let clauses = statement
            .ids()
            .filter(|id| statement.rule(id) == translation.statement().rule(id));
        let mut lacking = BTreeSet::from_iter(sentences.cloned().chain(titles));
        lacking.retain(|it| translation.sentence(it).is_none());
        lacking.extend(clauses.map(str::to_owned));
        assert_eq!(lacking, BTreeSet::new(), "{}", assignment.name);
    }
}
