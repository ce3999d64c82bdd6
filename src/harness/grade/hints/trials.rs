//! Running scripts on an edited submission, each edit in a fork of its own, within a budget.

use std::time::Duration;

use crate::harness::grade::bench::{Allowance, Attempt, Bench};
use crate::harness::grade::repair::Repair;
use crate::harness::host::Sight;
use crate::harness::lisp::{Fault, Outcome};
use crate::harness::suite::{Case, Expected, Mismatch, Script};

/// A small input gets this part of a form's time.
const HASTE: u32 = 50;
/// Running into that limit costs as much as so many tries.
const STOP_PRICE: usize = 10;
/// A judge that runs out of time has had the whole limit of a form.
const STUCK_JUDGE_PRICE: usize = STOP_PRICE * HASTE as usize;
/// Several inputs, or a slow one, get so many times as long.
const LEISURE: u32 = 5;
/// So many scripts in one fork cost a try.
const SCRIPTS_A_TRY: usize = 3;
/// And so many, once the edit is compiled.
const COMPILED_SCRIPTS_A_TRY: usize = 12;

pub struct Trials<'t, 'a> {
    bench: &'t mut Bench<'a>,
    /// Stand-ins for the other faulty functions.
    repair: Repair<'a>,
    budget: usize,
    /// Even the smallest failing input takes a while.
    pub is_slow: bool,
}

/// `None` for a script that passed.
pub type Trouble = Option<Box<Mismatch>>;

impl<'t, 'a> Trials<'t, 'a> {
    pub fn new(bench: &'t mut Bench<'a>, repair: Repair<'a>, budget: usize) -> Self {
        Self {
            bench,
            repair,
            budget,
            is_slow: false,
        }
    }

    pub fn left(&self) -> usize {
        if self.bench.is_late() { 0 } else { self.budget }
    }

    /// What comes of each script, up to the first that runs out of time or memory.
    pub fn run(&mut self, patch: Option<&str>, scripts: &[&Script]) -> Result<Vec<Trouble>, Fault> {
        let is_apart = scripts.iter().any(|it| it.runs_alone);
        let mut troubles = Vec::new();
        for batch in scripts.chunks(if is_apart { 1 } else { scripts.len().max(1) }) {
            let pace = self.pace(batch.len());
            let forms = Vec::from_iter(batch.iter().flat_map(|it| self.bench.texts(it)));
            let (repair, limit) = (self.patched(patch), self.limit(pace));
            let (evaluations, _) = self
                .bench
                .lab
                .run(&repair, &forms, limit)?
                .unwrap_or_default();
            self.pay(self.pace(1) as usize * (1 + batch.len() / SCRIPTS_A_TRY));
            let mut evaluations = evaluations.as_slice();
            for script in batch {
                let own = evaluations.split_off(..script.forms.len().min(evaluations.len()));
                let own = own.unwrap_or_default();
                let judged = script.judge(self.bench.assignment, own);
                self.pay(usize::from(judged.is_err()) * STUCK_JUDGE_PRICE);
                troubles.push(judged.map_or_else(|it| Some(unjudged(it)), Result::err));
                if own.iter().any(|it| it.outcome.is_stop()) {
                    self.pay(STOP_PRICE * pace as usize);
                    return Ok(troubles);
                }
            }
        }
        Ok(troubles)
    }

    /// The first script of these cases that fails, as the grader itself would run them.
    pub fn first_failure(&mut self, patch: &str, cases: &[&Case]) -> Result<Option<Script>, Fault> {
        let limit = self.limit(LEISURE * LEISURE);
        let (repair, allowance) = (
            self.patched(Some(patch)),
            Allowance {
                limit,
                charged: false,
            },
        );
        for case in cases {
            self.pay(3 + case.scripts.len() / COMPILED_SCRIPTS_A_TRY);
            match self.bench.attempt(&repair, &case.scripts, allowance) {
                Ok(Attempt::Passed(_)) => {}
                Ok(Attempt::Failed(failure)) => {
                    let has_stopped = matches!(failure.mismatch.actual, Outcome::Timeout(_));
                    self.pay(usize::from(has_stopped) * STOP_PRICE * (LEISURE * LEISURE) as usize);
                    return Ok(Some(failure.script));
                }
                Ok(Attempt::Abandoned(_)) | Err(_) => {
                    self.pay(STUCK_JUDGE_PRICE);
                    return Ok(case.scripts.first().cloned());
                }
            }
        }
        Ok(None)
    }

    pub fn observe(&mut self, patch: &str, script: &Script) -> Result<Vec<Sight>, Fault> {
        let (repair, limit) = (self.patched(Some(patch)), self.limit(self.pace(1) * 2));
        self.pay(3);
        self.bench
            .observe(&repair, std::slice::from_ref(script), limit, "")
    }

    fn pace(&self, scripts: usize) -> u32 {
        if self.is_slow || scripts > 1 {
            LEISURE
        } else {
            1
        }
    }

    fn limit(&self, pace: u32) -> Duration {
        self.bench.settings.limits.form * pace / HASTE
    }

    fn patched(&self, patch: Option<&str>) -> Repair<'a> {
        let patch = patch.map(str::to_owned);
        Repair {
            patch,
            ..self.repair.clone()
        }
    }

    fn pay(&mut self, tries: usize) {
        self.budget = self.budget.saturating_sub(tries);
    }
}

/// An edit may give a value that a teacher's judge cannot cope with. That costs only its own try.
fn unjudged(Fault(cause): Fault) -> Box<Mismatch> {
    Box::new(Mismatch {
        index: 0,
        expected: Expected::Described(String::new()),
        actual: Outcome::error(cause),
        why: None,
    })
}
