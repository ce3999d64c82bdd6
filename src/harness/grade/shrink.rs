//! Reducing a failure to a smallest input.

use super::bench::{Allowance, Attempt, Failure};
use super::inquiry::{HURRY, Inquiry};
use super::repair::Repair;
use crate::harness::lisp::Fault;
use crate::harness::suite::{Expectation, Key, Script};

/// The budget is in tries, not seconds, so that the example is the same on every machine.
const TRIES: usize = 1500;
/// What a try costs when it runs into a limit.
const SLOW_TRY: usize = 100;

impl<'a> Inquiry<'a> {
    /// The smallest input found that fails in the same way.
    pub fn shrink(&mut self, mut failure: Failure, repair: &Repair<'a>) -> Result<Failure, Fault> {
        let (Some(origin), assignment) = (failure.script.trial.clone(), self.exam.assignment)
        else {
            return Ok(failure);
        };
        let mut budget = TRIES;
        let mut fails = |script| {
            let again = self.fails_again(script, &failure, repair)?;
            let is_slow = again
                .as_ref()
                .is_some_and(|it| it.mismatch.actual.is_stop());
            budget = budget.saturating_sub(if is_slow { SLOW_TRY } else { 1 });
            let found = again.filter(|again| again.is_like(&failure));
            let is_found = found.map(|it| failure = it).is_some();
            if budget == 0 { Err(None) } else { Ok(is_found) }
        };
        // No fault stands for a spent budget.
        match origin.shrink::<Option<Fault>>(assignment, &mut fails) {
            Err(Some(fault)) => Err(fault),
            _ => Ok(failure),
        }
    }

    /// The same failure without the expectations that came before it, unless they matter.
    pub fn trim(&mut self, failure: Failure, repair: &Repair<'a>) -> Result<Failure, Fault> {
        let Key::Steps(steps) = &failure.script.key else {
            return Ok(failure);
        };
        let last = failure.mismatch.index;
        let is_kept =
            |&index: &usize| index == last || matches!(steps[index], Expectation::Anything);
        let kept: Vec<usize> = (0..=last).filter(is_kept).collect();
        if kept.len() > last || failure.is_timeout() || failure.is_shortage() {
            return Ok(failure);
        }
        let script = Script {
            forms: kept
                .iter()
                .map(|&index| failure.script.forms[index].clone())
                .collect(),
            key: Key::Steps(kept.iter().map(|&index| steps[index].clone()).collect()),
            ..failure.script.clone()
        };
        let again = self.fails_again(script, &failure, repair)?;
        Ok(again
            .filter(|again| again.mismatch.actual == failure.mismatch.actual)
            .unwrap_or(failure))
    }

    /// The marks are settled by now, so this comes out of no budget.
    pub fn fails_again(
        &mut self,
        script: Script,
        like: &Failure,
        repair: &Repair<'a>,
    ) -> Result<Option<Failure>, Fault> {
        let full = self.bench.settings.limits.form;
        let limit = if like.is_shortage() {
            full
        } else {
            full / HURRY
        };
        let attempt = self.bench.attempt(
            repair,
            &[script],
            Allowance {
                limit,
                charged: false,
            },
        )?;
        let Attempt::Failed(mut failure) = attempt else {
            return Ok(None);
        };
        if failure.is_timeout() && like.is_timeout() {
            failure.mismatch.actual = like.mismatch.actual.clone();
        }
        Ok(Some(failure))
    }
}
