//! What any assignment's generated checks must satisfy.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;

use crate::harness::assignment::Kind;
use crate::harness::suite;

/// Every part has a check. Each cites a clause of its part, draws all its trials, and shrinks to
/// an end through trials that the reference answers.
pub fn assert_checks_are_sound(name: &str) {
    let assignment = crate::cli::built_in::named(name).unwrap();
    let marked = (assignment.parts.iter()).filter(|part| part.kind != Kind::Support);
    assert_eq!(
        BTreeSet::from_iter(assignment.generators.iter().map(|check| check.part)),
        BTreeSet::from_iter(marked.map(|part| part.name))
    );
    for check in &assignment.generators {
        let (id, part) = (&check.id, assignment.part(check.part).unwrap());
        assert!(part.clauses.contains(&check.clause), "{id}");
        assert!(assignment.rule(check.clause).is_some(), "{id}");

        let mut trials = check.trials(1, 1.0);
        assert_eq!(trials.len(), check.count(1.0), "{id}");
        let chain = std::iter::successors(trials.pop(), |it| it.smaller().into_iter().next());
        let answered = chain.map(|trial| suite::script_of(assignment, trial).unwrap());
        assert!(answered.take(300).count() < 300, "{id}");
    }
}
