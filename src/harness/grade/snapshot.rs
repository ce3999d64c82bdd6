//! What an implementation makes of a set of forms, recorded so that a later run shows what moved.
//!
//! A snapshot holds its forms, so it means the same whatever becomes of the suite.

use std::io::{self, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::inquiry::HURRY;
use super::{Exam, Settings, start_host};
use crate::harness::assignment::{Assignment, Limits};
use crate::harness::host::Session;
use crate::harness::intake::Submission;
use crate::harness::lisp::{self, Evaluation, Fault, Form, Implementation, Outcome};
use crate::harness::suite::Script;
use crate::harness::text::{InputError, one_line};

const FORMAT: u32 = 1;
/// How many inputs of one case share a process.
const BATCH: usize = 50;
const MOST_VALUE_BYTES: usize = 4000;
/// After so many time-outs, forms get a fraction of the limit.
const MOST_TIME_OUTS: usize = 2;
pub const NOT_RUN: &str = "!not run";

type Evaluate<'a> = &'a mut dyn FnMut(&[Form], Duration) -> Result<Vec<Evaluation>, Fault>;

/// As a file, one JSON object on each line: the header, then the entries.
pub struct Snapshot {
    header: Header,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Header {
    format: u32,
    assignment: String,
    /// How many entries follow, so that a file which was cut short is noticed.
    entries: usize,
}

/// One input of a case.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub case: String,
    /// It has the time limit of a game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    slow: bool,
    pub steps: Vec<Step>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    pub form: String,
    /// Its value is recorded. That of a step which only sets up may depend on a representation.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    observed: bool,
    /// A value as Lisp prints it, `!error`, `!timeout`, `!memory`, `!not run`, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub outcome: String,
    /// The wording of an error, which may change freely.
    #[serde(skip)]
    pub detail: String,
}

impl Snapshot {
    /// The forms of an exam's cases, with no outcomes yet.
    pub fn of(exam: &Exam) -> Self {
        let mut entries = Vec::new();
        for (_, case) in exam.scored() {
            entries.extend(case.scripts.iter().map(|script| Entry {
                case: case.id.clone(),
                slow: case.is_slow(),
                steps: steps(script),
            }));
        }
        let header = Header {
            format: FORMAT,
            assignment: exam.assignment.name.to_owned(),
            entries: entries.len(),
        };
        Self { header, entries }
    }

    pub fn read(assignment: &Assignment, file: &str, text: &str) -> Result<Self, InputError> {
        let at = |line: usize, cause: String| InputError::new(format!("{file}:{line}"), cause);
        let mut lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let (number, first) = lines.next().unwrap_or((1, ""));
        let header: Header =
            serde_json::from_str(first).map_err(|_| at(number, "this is not a snapshot".into()))?;
        if header.format > FORMAT {
            return Err(at(number, "a newer gabarito wrote this snapshot".into()));
        }
        if header.assignment != assignment.name {
            return Err(at(
                number,
                format!("this snapshot needs --assignment {}", header.assignment),
            ));
        }
        let entry = |(number, line): (usize, &str)| {
            let entry: Entry = serde_json::from_str(line)
                .map_err(|error| at(number, format!("a damaged entry: {error}")))?;
            entry.forms().map_err(|Fault(cause)| at(number, cause))?;
            Ok(entry)
        };
        let entries: Vec<Entry> = lines.map(entry).collect::<Result<_, InputError>>()?;
        if entries.len() != header.entries {
            return Err(at(
                number,
                format!(
                    "there should be {} entries, not {}",
                    header.entries,
                    entries.len()
                ),
            ));
        }
        Ok(Self { header, entries })
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(&self.header)?)?;
        let mut entries = self.entries.iter();
        entries.try_for_each(|entry| writeln!(out, "{}", serde_json::to_string(entry)?))
    }

    /// The same forms, with what a submission, or else the reference, makes of them now.
    pub fn retake(
        &self,
        assignment: &Assignment,
        submission: Option<&Submission>,
        settings: &Settings,
    ) -> Result<Self, Fault> {
        let Some(submission) = submission else {
            return self.on(&mut |forms, _| assignment.answer(forms), settings.limits);
        };
        let forms: Vec<_> = self
            .entries
            .iter()
            .map(Entry::forms)
            .collect::<Result<_, _>>()?;
        let host = start_host(assignment.kit(forms.iter().flatten()), settings)?;
        let (image, loaded) = host.load(&submission.outline)?;
        let mut session = Session::resume(&host, &image, loaded);
        self.on(
            &mut |forms, limit| session.evaluate(forms, limit),
            settings.limits,
        )
    }

    fn on(&self, implementation: Evaluate, limits: Limits) -> Result<Self, Fault> {
        let (mut entries, mut time_outs) = (self.entries.clone(), 0);
        for case in entries.chunk_by_mut(|a, b| a.case == b.case) {
            let mut is_stopped = false;
            for batch in case.chunks_mut(BATCH) {
                let limit = if batch[0].slow {
                    limits.play
                } else {
                    limits.form
                };
                let limit = if time_outs < MOST_TIME_OUTS {
                    limit
                } else {
                    limit / HURRY
                };
                let outcomes = if is_stopped {
                    Vec::new()
                } else {
                    run(implementation, batch, limit)?
                };
                time_outs += usize::from(matches!(outcomes.last(), Some(Outcome::Timeout(_))));
                is_stopped = matches!(
                    outcomes.last(),
                    None | Some(Outcome::Timeout(_) | Outcome::Memory(_))
                );
                let mut outcomes = outcomes.into_iter();
                for step in batch.iter_mut().flat_map(|entry| &mut entry.steps) {
                    step.record(outcomes.next());
                }
            }
        }
        Ok(Self {
            header: self.header.clone(),
            entries,
        })
    }
}

fn run(implementation: Evaluate, batch: &[Entry], limit: Duration) -> Result<Vec<Outcome>, Fault> {
    let forms: Vec<Vec<Form>> = batch.iter().map(Entry::forms).collect::<Result<_, _>>()?;
    let evaluations = implementation(&forms.concat(), limit)?;
    Ok(evaluations.into_iter().map(|it| it.outcome).collect())
}

fn steps(script: &Script) -> Vec<Step> {
    let step = |(index, form): (usize, &Form)| Step {
        form: form.datum().source(),
        observed: script.is_read(index),
        outcome: String::new(),
        detail: String::new(),
    };
    script.forms.iter().enumerate().map(step).collect()
}

impl Entry {
    pub fn forms(&self) -> Result<Vec<Form>, Fault> {
        let form = |step: &Step| match lisp::read_any(&step.form).as_deref() {
            Ok([form]) => Ok(form.clone()),
            _ => Err(Fault(format!(
                "{} is not one form",
                one_line(&step.form, 60)
            ))),
        };
        self.steps.iter().map(form).collect()
    }

    /// The index of the first step that came to something else in `other`.
    pub fn first_move(&self, other: &Self) -> Option<usize> {
        let mut pairs = self.steps.iter().zip(&other.steps);
        pairs.position(|(was, now)| was.outcome != now.outcome)
    }
}

impl Step {
    fn record(&mut self, outcome: Option<Outcome>) {
        (self.outcome, self.detail) = match outcome {
            Some(Outcome::Value(value)) if self.observed => {
                (abridged(value.to_string()), String::new())
            }
            Some(Outcome::Value(_)) => Default::default(),
            Some(Outcome::Error { message, .. }) => ("!error".into(), message),
            Some(Outcome::Timeout(what)) => ("!timeout".into(), what),
            Some(Outcome::Memory(what)) => ("!memory".into(), what),
            None => (NOT_RUN.into(), String::new()),
        };
    }
}

/// A large value is kept as its start and a hash of the whole.
fn abridged(value: String) -> String {
    if value.len() <= MOST_VALUE_BYTES {
        return value;
    }
    let hash: String = Sha256::digest(&value)[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    format!("{} {hash}", one_line(&value, 200))
}
