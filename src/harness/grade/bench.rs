//! Running scripts on a submission, as it is or repaired, within its budget.

use std::time::Duration;

use super::Settings;
use super::findings::Skip;
use crate::harness::assignment::Assignment;
use crate::harness::host::{Host, Image, Loaded, Session};
use crate::harness::lisp::{Evaluation, Fault, Form, Outcome};
use crate::harness::suite::{Expectation, Expected, Key, Mismatch, Pass, Remark, Script};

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

/// A script that fails on its own, in a fresh process.
#[derive(Clone)]
pub struct Failure {
    pub script: Script,
    pub mismatch: Box<Mismatch>,
}

/// How long each form may take, and whether that comes out of the budget.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub limit: Duration,
    pub charged: bool,
}

pub struct Bench<'a> {
    assignment: &'a Assignment,
    host: &'a Host,
    image: &'a Image,
    pub settings: &'a Settings,
    own: Session<'a>,
    /// The last stand-ins asked for, and their session if the submission loads over them.
    repaired: (String, Option<Session<'a>>),
    budget: Duration,
    /// The first remark of each kind, with the form that drew it.
    pub remarks: Vec<(Form, Remark)>,
    /// A form that was right on its own, and wrong after others.
    pub leak: Option<Form>,
}

impl<'a> Bench<'a> {
    pub fn new(
        assignment: &'a Assignment,
        host: &'a Host,
        image: &'a Image,
        loaded: Loaded,
        settings: &'a Settings,
        budget: Duration,
    ) -> Self {
        let own = Session::resume(host, image, loaded);
        Self {
            assignment,
            host,
            image,
            settings,
            own,
            repaired: (String::new(), None),
            budget,
            remarks: Vec::new(),
            leak: None,
        }
    }

    /// Runs `scripts` over `stand_ins` until one fails.
    pub fn attempt(
        &mut self,
        stand_ins: &str,
        scripts: &[Script],
        allowance: Allowance,
    ) -> Result<Attempt, Fault> {
        let (mut rest, mut size, mut pass) = (scripts, BATCH, Pass::CLEAN);
        let mut doubted = false;
        while !rest.is_empty() {
            if allowance.charged && self.budget.is_zero() {
                return Ok(Attempt::Abandoned(Skip::OutOfTime));
            }
            let batch = &rest[..size.min(rest.len())];
            let forms: Vec<String> = batch.iter().flat_map(|script| self.texts(script)).collect();
            let Some(session) = self.session(stand_ins)? else {
                return Ok(Attempt::Abandoned(Skip::NoRepair));
            };
            let evaluations = session.run(&forms, allowance.limit)?;
            let spent = session.take_spent();
            if allowance.charged {
                self.budget = self.budget.saturating_sub(spent);
            }
            let mut evaluations = evaluations.as_slice();
            for (position, script) in batch.iter().enumerate() {
                let own;
                (own, evaluations) =
                    evaluations.split_at(script.forms.len().min(evaluations.len()));
                match self.judge(script, own) {
                    Ok(this) => {
                        if std::mem::take(&mut doubted) && self.leak.is_none() {
                            self.leak = script.forms.last().cloned();
                        }
                        pass = if this.share < pass.share { this } else { pass };
                        rest = &rest[1..];
                    }
                    Err(mismatch) if position == 0 => {
                        return Ok(Attempt::Failed(Failure {
                            script: script.clone(),
                            mismatch,
                        }));
                    }
                    // Earlier scripts had used the process, so this one gets another to itself.
                    Err(mismatch) => {
                        doubted = !matches!(mismatch.actual, Outcome::Timeout(_));
                        size = 1;
                        break;
                    }
                }
            }
        }
        Ok(Attempt::Passed(pass))
    }

    /// The submission's functions in progress when a failure's error was signalled, innermost first.
    pub fn calls_at_error(
        &mut self,
        stand_ins: &str,
        failure: &Failure,
        limit: Duration,
    ) -> Result<Vec<String>, Fault> {
        let Outcome::Error { .. } = failure.mismatch.actual else {
            return Ok(Vec::new());
        };
        let Some(session) = self.session(stand_ins)? else {
            return Ok(Vec::new());
        };
        let calls = session.calls_at_error(&failure.script.forms[..=failure.mismatch.index], limit);
        session.take_spent();
        calls
    }

    /// The forms to send. A value that nothing reads, often a whole board, stays in the Lisp.
    fn texts(&self, script: &Script) -> Vec<String> {
        let text = |(index, form): (usize, &Form)| match &script.key {
            // A strict grade shows the value of any form that prints.
            Key::Steps(steps)
                if matches!(steps[index], Expectation::Anything) && !self.settings.strict =>
            {
                format!("(progn {form} nil)")
            }
            _ => form.to_string(),
        };
        script.forms.iter().enumerate().map(text).collect()
    }

    fn session(&mut self, stand_ins: &str) -> Result<Option<&mut Session<'a>>, Fault> {
        if stand_ins.is_empty() {
            return Ok(Some(&mut self.own));
        }
        if self.repaired.0 != stand_ins {
            self.repaired = (
                stand_ins.to_owned(),
                Session::over(self.host, self.image, stand_ins.to_owned())?,
            );
        }
        Ok(self.repaired.1.as_mut())
    }

    fn judge(
        &mut self,
        script: &Script,
        evaluations: &[Evaluation],
    ) -> Result<Pass, Box<Mismatch>> {
        let pass = script.judge(self.assignment, evaluations)?;
        for (index, remark) in &pass.remarks {
            if self.settings.strict {
                let (expected, why) = match remark {
                    Remark::OtherTruth(_) => ("T itself", None),
                    Remark::Printing(text) => {
                        ("no printing", Some(format!("it printed \"{text}\"")))
                    }
                };
                let actual = evaluations[*index].outcome.clone();
                return Err(Box::new(Mismatch {
                    index: *index,
                    expected: Expected::Described(expected.into()),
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
