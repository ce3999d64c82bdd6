//! The marks that a faulty function gives up beside those of the cases that it failed.

use std::collections::BTreeSet;

use super::{CaseReport, SubmissionReport};
use crate::harness::grade::{Method, Verdict};

impl SubmissionReport {
    /// Moves the marks that the method of scoring takes from `score` to `forfeit`, in each case.
    pub(super) fn take_forfeits(&mut self) {
        let pot = |case: &CaseReport| match self.scoring {
            Method::Function => None,
            Method::Clause => Some((case.function.clone()?, case.clause.clone())),
            Method::AllOrNothing => Some((case.function.clone()?, None)),
        };
        let is_failed = |case: &&CaseReport| {
            !case.waived && !matches!(case.verdict, Verdict::Pass | Verdict::Blocked)
        };
        let failed = self.cases.iter().filter(is_failed).filter_map(pot);
        let lost = BTreeSet::from_iter(failed.filter(|(name, _)| self.faulty.contains(name)));
        for case in &mut self.cases {
            let earned = case.score + case.forfeit;
            (case.score, case.forfeit) = match pot(case) {
                _ if case.waived => (case.max_score, 0.0),
                Some(pot) if lost.contains(&pot) => (0.0, earned),
                _ => (earned, 0.0),
            };
        }
    }

    /// What each part would earn, had the waived cases passed.
    pub fn with_waivers(&self) -> Vec<f64> {
        let mut waived = self.clone();
        waived.take_forfeits();
        waived.parts().iter().map(|part| part.automatic).collect()
    }
}
