//! A few inputs on which a function fails, and a few on which it does not.

use itertools::Itertools;

use super::trials::Trials;
use crate::harness::grade::bench::Failure;
use crate::harness::grade::inquiry::{Inquiry, is_play};
use crate::harness::grade::repair::Repair;
use crate::harness::grade::ruling::Ruling;
use crate::harness::grade::write_up::Exhibit;
use crate::harness::lisp::{Datum, Fault, Outcome};
use crate::harness::suite::{Case, Expected, Mismatch, Script};

const MOST_SURVEYED: usize = 48;
const MOST_FAILING: usize = 8;
const MOST_PASSING: usize = 12;
/// Inputs that run into a limit are dear, so only so many are met.
const MOST_STOPS: usize = 2;

pub struct Sample<'a> {
    /// All that a mended function must pass.
    pub cases: Vec<&'a Case<'a>>,
    /// The first is the one that every edit is tried on.
    pub failing: Vec<Script>,
    pub passing: Vec<Script>,
    /// By how much the wrong numbers missed.
    pub shifts: Vec<i64>,
    /// The failures that grading found, the best example first.
    known: Vec<Failure>,
}

impl<'a> Sample<'a> {
    /// With the stand-ins that leave this function as the only faulty one.
    pub fn of(
        inquiry: &Inquiry<'a>,
        function: &'a str,
        exhibits: &[Exhibit<'a>],
    ) -> (Self, Repair<'a>) {
        let mut own = Vec::from_iter(exhibits.iter().filter(|it| it.part == function));
        own.sort_by_key(|it| {
            (
                it.failure.mismatch.actual.is_stop(),
                !it.shrunk,
                size(&it.failure.script),
            )
        });
        let mut others = inquiry.unsound();
        others.remove(function);
        let widest = own
            .iter()
            .map(|it| &it.repair)
            .max_by_key(|it| it.stand_ins.len());
        let repair = inquiry.repair(widest.cloned().unwrap_or_default(), &others);

        let mut indices = Vec::from_iter(inquiry.cases_of(function));
        let is_scored = |index: &usize| inquiry.exam.questions[*index].is_scored;
        if indices.iter().any(is_scored) {
            indices.retain(is_scored);
        }
        let mut known = Vec::from_iter(own.iter().map(|it| it.failure.clone()));
        if known.is_empty() {
            // Its fault may show only in the cases of others.
            let is_its_doing =
                |it: &Ruling| matches!(it, Ruling::Carried(_, by) if by.contains(function));
            let carried = inquiry.rulings.iter().filter(|(_, it)| is_its_doing(it));
            indices.extend(carried.map(|(&index, _)| index).take(MOST_FAILING));
            known.extend(indices.iter().filter_map(|&it| inquiry.unaided_failure(it)));
        }
        let cases = indices
            .into_iter()
            .map(|it| inquiry.case(it))
            .filter(|it| !is_play(it));
        let sample = Self {
            cases: cases.collect(),
            failing: Vec::new(),
            passing: Vec::new(),
            shifts: Vec::new(),
            known,
        };
        (sample, repair)
    }

    /// Runs the inputs, and says whether any fails.
    pub fn sort_out(&mut self, trials: &mut Trials) -> Result<bool, Fault> {
        for is_slow in [false, true] {
            trials.is_slow = is_slow;
            for failure in self.known.iter().take(MOST_FAILING) {
                let again = trials.run(None, &[&failure.script])?.pop().flatten();
                let has_stopped = failure.mismatch.actual.is_stop();
                if let Some(again) = again.filter(|it| it.actual.is_stop() == has_stopped) {
                    self.shifts.extend(shift(&again));
                    self.failing.push(failure.script.clone());
                    if has_stopped {
                        break;
                    }
                }
            }
            if !self.failing.is_empty() {
                self.survey(trials)?;
                self.shifts = self.shifts.iter().copied().unique().take(2).collect();
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes one script from each case in turn.
    fn survey(&mut self, trials: &mut Trials) -> Result<(), Fault> {
        let numbered = self
            .cases
            .iter()
            .flat_map(|case| case.scripts.iter().enumerate());
        let in_turn = numbered
            .sorted_by_key(|(number, _)| *number)
            .map(|(_, script)| script);
        let scripts = Vec::from_iter(in_turn.take(MOST_SURVEYED));
        let (mut rest, mut stops) = (&scripts[..], 0);
        while !rest.is_empty() && stops < MOST_STOPS {
            let troubles = trials.run(None, &rest[..rest.len().min(MOST_PASSING)])?;
            let done = rest.split_off(..troubles.len()).unwrap_or_default();
            for (&script, trouble) in done.iter().zip(troubles) {
                match trouble {
                    None => self.passing.push(script.clone()),
                    Some(it) if it.actual.is_stop() => stops += 1,
                    Some(_) => self.failing.push(script.clone()),
                }
            }
        }
        self.failing.truncate(MOST_FAILING);
        let step = self.passing.len().div_ceil(MOST_PASSING).max(1);
        self.passing = self.passing.drain(..).step_by(step).collect();
        Ok(())
    }
}

fn size(script: &Script) -> usize {
    script.forms.iter().map(|it| it.to_string().len()).sum()
}

fn shift(mismatch: &Mismatch) -> Option<i64> {
    match (&mismatch.expected, &mismatch.actual) {
        (Expected::Value(wanted), Outcome::Value(found)) => difference(wanted, found),
        _ => None,
    }
}

/// Of two numbers, or of the first that differ in two lists.
fn difference(wanted: &Datum, found: &Datum) -> Option<i64> {
    if let Some((wanted, found)) = wanted.as_list().zip(found.as_list()) {
        let (wanted, found) = wanted.iter().zip(found).find(|(a, b)| a != b)?;
        return difference(wanted, found);
    }
    wanted.as_integer()?.checked_sub(found.as_integer()?)
}
