//! Which clauses a class fails, and the plainest example of each.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::harness::report::digest::Digest;
use crate::harness::report::pictures::panels;
use crate::harness::report::{CaseReport, Example, SubmissionReport};

/// By clause, or by the id of a case that cites none.
#[derive(Default)]
pub struct Failures(BTreeMap<String, Failure>);

pub struct Failure {
    pub submissions: usize,
    pub case: CaseReport,
    /// The submission that `case` is from.
    pub by: String,
}

impl Failures {
    /// Counts each faulty function under the clause that shows its fault best, since one wrong
    /// drop fails cases of several. A missing function says nothing about a clause.
    pub fn add(&mut self, report: &SubmissionReport) {
        let mut counted = BTreeSet::new();
        let leads = Digest::of(report).losses.into_iter().map(|loss| loss.lead);
        let failed = leads.filter(|case| case.example.is_some());
        for case in failed {
            let clause = case.clause.as_ref().unwrap_or(&case.id);
            let shown_by = |submissions| Failure {
                submissions,
                case: case.clone(),
                by: report.name.clone(),
            };
            let failure = self.0.entry(clause.clone()).or_insert_with(|| shown_by(0));
            failure.submissions += usize::from(counted.insert(clause));
            if case.example.as_deref().map(clutter) < failure.case.example.as_deref().map(clutter) {
                *failure = shown_by(failure.submissions);
            }
        }
    }

    pub fn commonest_first(&self) -> Vec<(&String, &Failure)> {
        let mut failures: Vec<_> = self.0.iter().collect();
        failures.sort_by_key(|(_, failure)| Reverse(failure.submissions));
        failures
    }
}

/// Least for a short example with two pictures to compare.
fn clutter(example: &Example) -> (bool, bool, usize) {
    (
        example.actual.picture.is_none(),
        panels(example).is_empty(),
        example.paste.len(),
    )
}
