//! Running scripts on a submission, as it is or repaired, within its budget.

use std::time::{Duration, Instant};

use super::Settings;
use super::findings::Skip;
use super::history::after;
use super::lab::Lab;
use super::repair::Repair;
use crate::harness::assignment::Assignment;
use crate::harness::host::Sight;
use crate::harness::language::tr;
use crate::harness::lisp::{Evaluation, Fault, Form, Outcome};
use crate::harness::suite::{Expected, Mismatch, Pass, Remark, Script};

/// How many generated scripts share a process, until one of them fails.
const BATCH: usize = 50;

/// What came of a case's scripts.
#[derive(Clone)]
pub enum Attempt {
    Passed(Pass),
    Failed(Failure),
    /// Nothing was learnt, for this reason.
    Abandoned(Skip),
}

/// A script that fails in a fresh process.
#[derive(Clone)]
pub struct Failure {
    pub script: Script,
    pub mismatch: Box<Mismatch>,
    /// How many of its first forms belong to other inputs, without which it would pass.
    pub earlier: usize,
}

/// How long each form may take, and whether that comes out of the budget.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub limit: Duration,
    pub charged: bool,
}

pub struct Bench<'a> {
    pub assignment: &'a Assignment,
    pub settings: &'a Settings,
    pub lab: Lab<'a>,
    budget: Duration,
    started: Instant,
    /// The first remark of each kind, with the form that drew it.
    pub remarks: Vec<(Form, Remark)>,
    /// A form that was right on its own, and wrong after others, but not a second time.
    pub leak: Option<Form>,
}

impl<'a> Bench<'a> {
    pub fn new(
        assignment: &'a Assignment,
        lab: Lab<'a>,
        settings: &'a Settings,
        budget: Duration,
    ) -> Self {
        Self {
            assignment,
            settings,
            lab,
            budget,
            started: Instant::now(),
            remarks: Vec::new(),
            leak: None,
        }
    }

    /// Whether the clock on the wall allows nothing more to run.
    pub fn is_late(&self) -> bool {
        (self.settings.limits.wall).is_some_and(|limit| self.started.elapsed() > limit)
    }

    pub fn is_out_of_time(&self) -> bool {
        self.budget.is_zero() || self.is_late()
    }

    pub fn charge(&mut self, spent: Duration) {
        self.budget = self.budget.saturating_sub(spent);
    }

    /// Runs `scripts` under a repair until one fails.
    pub fn attempt(
        &mut self,
        repair: &Repair<'a>,
        scripts: &[Script],
        allowance: Allowance,
    ) -> Result<Attempt, Fault> {
        let (mut rest, mut size, mut pass) = (scripts, BATCH, Pass::CLEAN);
        let mut lost = 0.0;
        if scripts.iter().any(|script| script.runs_alone) {
            size = 1;
        }
        while !rest.is_empty() {
            if self.is_late() || allowance.charged && self.is_out_of_time() {
                return Ok(Attempt::Abandoned(Skip::OutOfTime));
            }
            let batch = &rest[..size.min(rest.len())];
            let forms: Vec<String> = batch.iter().flat_map(|script| self.texts(script)).collect();
            let Some((evaluations, spent)) = self.lab.run(repair, &forms, allowance.limit)? else {
                return Ok(Attempt::Abandoned(Skip::NoRepair));
            };
            if allowance.charged {
                self.charge(spent);
            }
            let mut evaluations = evaluations.as_slice();
            for (position, script) in batch.iter().enumerate() {
                let own;
                (own, evaluations) =
                    evaluations.split_at(script.forms.len().min(evaluations.len()));
                rest = &rest[1..];
                let judged = self.judge(script, own, script.judge(self.assignment, own)?);
                let is_spoilt = judged.is_err();
                let attempt = match judged {
                    Ok(this) => Attempt::Passed(this),
                    Err(mismatch) => {
                        self.confirm(repair, (&batch[..position], script), mismatch, allowance)?
                    }
                };
                match attempt {
                    Attempt::Passed(this) => {
                        lost += 1.0 - this.share;
                        pass = if this.share < pass.share { this } else { pass };
                    }
                    other => return Ok(other),
                }
                if is_spoilt {
                    size = 1;
                    break;
                }
            }
        }
        // A teacher's check earns the mean of its inputs, and a built-in one the least.
        if self.assignment.model().is_some() && lost > 0.0 {
            pass.share = 1.0 - lost / scripts.len() as f64;
        }
        Ok(Attempt::Passed(pass))
    }

    /// What a mismatch comes to in a fresh process: on its own, or else after the scripts that
    /// had used the last one.
    fn confirm(
        &mut self,
        repair: &Repair<'a>,
        (before, script): (&[Script], &Script),
        mismatch: Box<Mismatch>,
        allowance: Allowance,
    ) -> Result<Attempt, Fault> {
        if before.is_empty() {
            return Ok(Attempt::Failed(Failure {
                script: script.clone(),
                mismatch,
                earlier: 0,
            }));
        }
        let alone = self.attempt(repair, std::slice::from_ref(script), allowance)?;
        // The scripts of a batch share its time and memory.
        let ran_short = matches!(mismatch.actual, Outcome::Timeout(_) | Outcome::Memory(_));
        if ran_short || !matches!(alone, Attempt::Passed(_)) {
            return Ok(alone);
        }
        let (run, earlier) = after(before, script);
        match self.attempt(repair, &[run], allowance)? {
            Attempt::Failed(failure) if failure.mismatch.index >= earlier => {
                Ok(Attempt::Failed(Failure { earlier, ..failure }))
            }
            _ => {
                self.leak = self.leak.take().or(script.forms.last().cloned());
                Ok(alone)
            }
        }
    }

    /// What the driver sees of some scripts, when `keys` ask it to look. It comes out of no budget.
    pub fn observe(
        &mut self,
        repair: &Repair<'a>,
        scripts: &[Script],
        limit: Duration,
        keys: &str,
    ) -> Result<Vec<Sight>, Fault> {
        if self.is_late() {
            return Ok(Vec::new());
        }
        let forms = scripts.iter().flat_map(|script| &script.forms);
        let forms: Vec<String> = forms.map(|form| format!("(progn {form} nil)")).collect();
        self.lab.observe(repair, &forms, limit, keys)
    }

    /// The submission's functions in progress when a failure's error was signalled, innermost first.
    pub fn calls_at_error(
        &mut self,
        repair: &Repair<'a>,
        failure: &Failure,
    ) -> Result<Vec<String>, Fault> {
        let Outcome::Error { .. } = failure.mismatch.actual else {
            return Ok(Vec::new());
        };
        let limit = self.settings.limits.form;
        let sights = self.observe(repair, &[failure.so_far()], limit, ":tracing t")?;
        let calls = sights.into_iter().rev().find_map(|sight| match sight {
            Sight::Calls(calls) => Some(calls),
            _ => None,
        });
        Ok(calls.unwrap_or_default())
    }

    /// The forms to send. A value that nothing reads, often a whole board, stays in the Lisp.
    pub fn texts(&self, script: &Script) -> Vec<String> {
        // A strict grade shows the value of any form that prints.
        let text =
            |(index, form): (usize, &Form)| match script.is_read(index) || self.settings.strict {
                true => form.to_string(),
                false => format!("(progn {form} nil)"),
            };
        script.forms.iter().enumerate().map(text).collect()
    }

    fn judge(
        &mut self,
        script: &Script,
        evaluations: &[Evaluation],
        judged: Result<Pass, Box<Mismatch>>,
    ) -> Result<Pass, Box<Mismatch>> {
        let pass = judged?;
        for (index, remark) in &pass.remarks {
            if self.settings.strict {
                let (expected, why) = match remark {
                    Remark::OtherTruth(_) => (tr!("wanted-t"), None),
                    Remark::Printing(text) => {
                        (tr!("wanted-silence"), Some(tr!("it-printed", text = text)))
                    }
                };
                let actual = evaluations[*index].outcome.clone();
                return Err(Box::new(Mismatch {
                    index: *index,
                    expected: Expected::Described(expected),
                    actual,
                    why,
                }));
            }
            let form = &script.forms[*index];
            let is_like = |(other_form, other): &(Form, Remark)| match (remark, other) {
                (Remark::Printing(_), Remark::Printing(_)) => true,
                (Remark::OtherTruth(_), Remark::OtherTruth(_)) => {
                    other_form.items().first() == form.items().first()
                }
                _ => false,
            };
            if !self.remarks.iter().any(is_like) {
                self.remarks.push((form.clone(), remark.clone()));
            }
        }
        Ok(pass)
    }
}

impl Failure {
    /// The script, up to the form that went wrong.
    pub fn so_far(&self) -> Script {
        let mut script = self.script.clone();
        script.forms.truncate(self.mismatch.index + 1);
        script
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self.mismatch.actual, Outcome::Timeout(_))
    }

    pub fn is_shortage(&self) -> bool {
        matches!(self.mismatch.actual, Outcome::Memory(_))
    }

    pub fn is_wrong_value(&self) -> bool {
        matches!(self.mismatch.actual, Outcome::Value(_))
    }

    /// Whether both are wrong values, or both errors, and so on.
    pub fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.mismatch.actual)
            == std::mem::discriminant(&other.mismatch.actual)
    }
}
