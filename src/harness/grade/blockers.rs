//! Which known faults could be behind a failure, when they cannot be replaced.

use super::bench::{Attempt, Failure};
use super::blame::Inquiry;
use super::calls::Parts;
use super::repair::Repair;
use crate::harness::assignment::{Kind, Part};
use crate::harness::lisp::{Fault, Outcome};

impl<'a> Inquiry<'a> {
    /// The unrepaired faults that could have caused a failure. One that only ever shows as an
    /// error explains nothing but an error inside it.
    pub fn blockers(
        &mut self,
        part: &Part,
        failure: &Failure,
        repair: &Repair<'a>,
    ) -> Result<Parts<'a>, Fault> {
        let mut blockers = self.suspects_under(part, &failure.script, repair);
        let mut loud = Parts::new();
        for &name in &blockers {
            if self.only_signals_errors(name) && self.signals_them_itself(name)? {
                loud.insert(name);
            }
        }
        if !loud.is_empty() {
            let calls = self.calls_at_error(failure, repair)?;
            blockers.retain(|name| !loud.contains(name) || calls.iter().any(|call| call == name));
        }
        Ok(blockers)
    }

    fn only_signals_errors(&self, name: &str) -> bool {
        let is_function = self
            .exam
            .assignment
            .part(name)
            .is_some_and(|part| !matches!(part.kind, Kind::Structure(_)));
        let is_silent = |attempt: &Attempt| matches!(attempt, Attempt::Failed(it) if !matches!(it.mismatch.actual, Outcome::Error { .. }));
        let mut attempts = self.first_attempts_of(name);
        // A function that takes the wrong arguments fails everywhere, and before it is entered.
        let ever_works = attempts
            .clone()
            .any(|attempt| matches!(attempt, Attempt::Passed(_)));
        is_function && ever_works && !attempts.any(is_silent)
    }

    /// A constructor may return a value that others choke on, and signal nothing itself.
    fn signals_them_itself(&mut self, name: &'a str) -> Result<bool, Fault> {
        if let Some(&known) = self.signallers.get(name) {
            return Ok(known);
        }
        let its_failure = self
            .first_attempts_of(name)
            .find_map(|attempt| match attempt {
                Attempt::Failed(failure) => Some(failure.clone()),
                _ => None,
            });
        let calls = its_failure
            .map(|it| self.calls_at_error(&it, &Repair::default()))
            .transpose()?;
        let does = calls.is_none_or(|calls| calls.iter().any(|call| call == name));
        self.signallers.insert(name, does);
        Ok(does)
    }
}
