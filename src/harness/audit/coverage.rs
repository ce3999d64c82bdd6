//! The functions and clauses that no case tests.

use std::collections::BTreeSet;

use super::Weakness;
use crate::harness::assignment::Kind;
use crate::harness::grade::Exam;

pub fn gaps(exam: &Exam) -> Vec<Weakness> {
    let assignment = exam.assignment;
    let topics = Vec::from_iter(exam.scored().filter_map(|(_, case)| case.topic.as_ref()));
    let mut gaps = Vec::new();
    for part in assignment.marked() {
        for (delivery, _) in &part.weights {
            if !(topics.iter()).any(|it| it.part.name() == part.name() && it.delivery == *delivery)
            {
                gaps.push(Weakness::NoCase(
                    part.name().to_owned(),
                    delivery.to_string(),
                ));
            }
        }
    }
    let support = assignment
        .parts
        .iter()
        .filter(|it| it.kind == Kind::Support);
    let cited = (assignment.rules.clauses())
        .chain(assignment.abstraction.iter().map(|it| &it.clause))
        .chain(support.flat_map(|it| &it.clauses));
    let settled = BTreeSet::from_iter(
        cited
            .map(|it| &**it)
            .chain(topics.iter().map(|it| it.clause)),
    );
    let listed = BTreeSet::from_iter(
        assignment
            .marked()
            .flat_map(|it| &it.clauses)
            .map(|it| &**it),
    );
    for id in assignment
        .statement
        .ids()
        .filter(|id| !settled.contains(id))
    {
        if listed.contains(id) {
            gaps.push(Weakness::UntestedClause(id.to_owned()));
        } else if listed.iter().any(|other| family(other) == family(id)) {
            gaps.push(Weakness::UnlistedClause(id.to_owned()));
        }
    }
    gaps
}

fn family(id: &str) -> &str {
    id.trim_end_matches(|c: char| c.is_ascii_digit())
}
