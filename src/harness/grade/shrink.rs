//! Reducing a failure to a smallest input.

use super::bench::{Allowance, Attempt, Failure};
use super::inquiry::{HURRY, Inquiry};
use super::repair::Repair;
use crate::harness::lisp::Fault;
use crate::harness::suite::{self, Expectation, Key, Script};

/// The budget is in tries, not seconds, so that the example is the same on every machine.
const TRIES: usize = 1500;
/// What a try costs when it runs into a limit.
const SLOW_TRY: usize = 100;

impl<'a> Inquiry<'a> {
    /// The smallest input found that fails in the same way.
    pub fn shrink(&mut self, mut failure: Failure, repair: &Repair<'a>) -> Result<Failure, Fault> {
        let (mut budget, mut start) = (TRIES, 0);
        'smaller: while let Some(trial) = failure.script.trial.clone() {
            // Cuts that were just tried in vain are tried last.
            let mut candidates: Vec<_> = trial.smaller().into_iter().enumerate().collect();
            let tried = start.min(candidates.len());
            candidates.rotate_left(tried);
            for (position, candidate) in candidates {
                let Ok(script) = suite::script_of(self.exam.assignment, candidate) else {
                    continue;
                };
                let again = self.fails_again(script, &failure, repair)?;
                let is_slow = again
                    .as_ref()
                    .is_some_and(|it| it.is_timeout() || it.is_shortage());
                budget = budget.saturating_sub(if is_slow { SLOW_TRY } else { 1 });
                let found = again.filter(|again| again.is_like(&failure));
                let is_found = found.is_some();
                failure = found.unwrap_or(failure);
                match (budget, is_found) {
                    (0, _) => break 'smaller,
                    (_, true) => {
                        start = position;
                        continue 'smaller;
                    }
                    _ => {}
                }
            }
            break;
        }
        Ok(failure)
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
            trial: failure.script.trial.clone(),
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
