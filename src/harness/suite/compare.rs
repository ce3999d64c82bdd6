//! Judging what an implementation made of a script.

use std::cell::LazyCell;

use super::transcript::{FAREWELL, lines_taken, readings, significant_lines};
use super::{Case, Expectation, Key, Script};
use crate::harness::assignment::{Assignment, Judgement};
use crate::harness::language::tr;
use crate::harness::lisp::{self, Datum, Evaluation, Fault, Form, Outcome};
use crate::harness::text::one_line;

/// The functions of Lisp itself that print, each with the argument that silences it by being `NIL`.
const PRINTERS: [(&str, Option<usize>); 6] = [
    ("print", None),
    ("princ", None),
    ("prin1", None),
    ("terpri", None),
    ("format", Some(0)),
    ("write-line", None),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Pass {
    /// 1, unless a judge found the value legal but weak.
    pub share: f64,
    pub why_less: Option<String>,
    /// Each with the index of its form.
    pub remarks: Vec<(usize, Remark)>,
}

/// Something that the spec allows and the course's own tests did not.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// A predicate returned this for true.
    OtherTruth(Datum),
    /// The form printed this.
    Printing(String),
}

/// The first form that went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub index: usize,
    pub expected: Expected,
    pub actual: Outcome,
    /// What is wrong, when the two do not show it.
    pub why: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    Value(Datum),
    Described(String),
}

impl Pass {
    pub const CLEAN: Self = Self {
        share: 1.0,
        why_less: None,
        remarks: Vec::new(),
    };
}

impl Case<'_> {
    /// The first script on which the oracle falls short of full marks.
    pub fn on_reference(
        &self,
        assignment: &Assignment,
    ) -> Result<Option<(&Script, Mismatch)>, Fault> {
        for script in &self.scripts {
            if let Some(mismatch) = script.on_reference(assignment)? {
                return Ok(Some((script, mismatch)));
            }
        }
        Ok(None)
    }
}

impl Script {
    /// Whether its own forms may print. `(format nil …)` does not.
    pub fn prints(&self, assignment: &Assignment) -> bool {
        let printer = |datum: &Datum| {
            let name = datum.as_symbol()?;
            let handed_out = assignment
                .lisp
                .printers
                .iter()
                .map(|it| (&*it.name, it.switch));
            handed_out
                .chain(PRINTERS)
                .find(|(known, _)| known.eq_ignore_ascii_case(name))
        };
        let is_quiet = |head: &Datum, arguments: &[Datum]| {
            let switch = printer(head).and_then(|(_, switch)| arguments.get(switch?));
            switch.is_some_and(Datum::is_nil)
        };
        let mut pending: Vec<&Datum> = self.forms.iter().map(Form::datum).collect();
        while let Some(datum) = pending.pop() {
            match datum.as_list() {
                Some([head, arguments @ ..]) if is_quiet(head, arguments) => {
                    pending.extend(arguments)
                }
                Some(items) => pending.extend(items),
                None if printer(datum).is_some() => return true,
                None => {}
            }
        }
        false
    }

    /// Where the oracle falls short of full marks, if it does.
    pub(super) fn on_reference(&self, assignment: &Assignment) -> Result<Option<Mismatch>, Fault> {
        let evaluations = assignment.answer(&self.forms)?;
        Ok(match self.judge(assignment, &evaluations)? {
            Ok(pass) => pass
                .why_less
                .zip(evaluations.last())
                .map(|(why, last)| Mismatch {
                    index: evaluations.len() - 1,
                    expected: Expected::Described("full marks".to_owned()),
                    actual: last.outcome.clone(),
                    why: Some(why),
                }),
            Err(mismatch) => Some(*mismatch),
        })
    }

    /// It fails only where a judge could not be run.
    pub fn judge(
        &self,
        assignment: &Assignment,
        evaluations: &[Evaluation],
    ) -> Result<Result<Pass, Box<Mismatch>>, Fault> {
        let mut pass = Pass::CLEAN;
        let mut lines = match &self.key {
            Key::Transcript(text) => significant_lines(text),
            Key::Steps(_) => Vec::new(),
        };
        let never_ran = LazyCell::new(|| Evaluation {
            outcome: Outcome::error(tr!("never-ran")),
            printed: String::new(),
        });
        for index in 0..self.forms.len() {
            let evaluation = evaluations.get(index).unwrap_or_else(|| &never_ran);
            let mismatch = match &self.key {
                Key::Steps(steps) => {
                    judge_step(&steps[index], &evaluation.outcome, index, &mut pass)?
                }
                Key::Transcript(_) => take_lines(
                    assignment,
                    &mut lines,
                    evaluation,
                    index + 1 == self.forms.len(),
                ),
            };
            if let Err((expected, why)) = mismatch {
                return Ok(Err(Box::new(Mismatch {
                    index,
                    expected,
                    actual: evaluation.outcome.clone(),
                    why,
                })));
            }
            // Only a course that asks for `T` itself has anything to say about another truth.
            let minds_truth = assignment.native().is_some() || assignment.rules.true_is_t.is_some();
            pass.remarks
                .retain(|(_, it)| minds_truth || !matches!(it, Remark::OtherTruth(_)));
            if !evaluation.printed.trim().is_empty() && !self.prints(assignment) {
                pass.remarks
                    .push((index, Remark::Printing(one_line(&evaluation.printed, 60))));
            }
        }
        Ok(Ok(pass))
    }
}

type Wanted = (Expected, Option<String>);

fn judge_step(
    step: &Expectation,
    outcome: &Outcome,
    index: usize,
    pass: &mut Pass,
) -> Result<Result<(), Wanted>, Fault> {
    let why = match (step, outcome) {
        (Expectation::Anything, Outcome::Value(_)) => return Ok(Ok(())),
        (
            Expectation::Error,
            Outcome::Error {
                unsupported: false, ..
            },
        ) => return Ok(Ok(())),
        (Expectation::Value(wanted), Outcome::Value(value)) if wanted == value => {
            return Ok(Ok(()));
        }
        (Expectation::True, Outcome::Value(value)) if !value.is_nil() => {
            if *value != Datum::from(true) {
                pass.remarks
                    .push((index, Remark::OtherTruth(value.clone())));
            }
            return Ok(Ok(()));
        }
        (Expectation::Judged(judge), Outcome::Value(value)) => match judge.judge(value)? {
            Judgement::Right => return Ok(Ok(())),
            Judgement::Weak(share, why) => {
                (pass.share, pass.why_less) = (pass.share * share, Some(why));
                return Ok(Ok(()));
            }
            Judgement::Wrong(why) => Some(why),
        },
        _ => None,
    };
    Ok(Err((step.expected(), why)))
}

impl Expectation {
    /// Whether an outcome earns full marks.
    pub fn accepts(&self, outcome: &Outcome) -> bool {
        let mut pass = Pass::CLEAN;
        judge_step(self, outcome, 0, &mut pass).is_ok_and(|it| it.is_ok())
            && pass.why_less.is_none()
    }

    pub fn expected(&self) -> Expected {
        let described = |text: &str| Expected::Described(text.to_owned());
        match self {
            Self::Anything => described(&tr!("wanted-no-error")),
            Self::Value(value) => Expected::Value(value.clone()),
            Self::True => Expected::Value(Datum::from(true)),
            Self::Error => described(&tr!("wanted-error")),
            Self::Judged(judge) => Expected::Described(judge.wanted()),
            Self::That(test) => Expected::Described(test.to_string()),
            Self::Blank => {
                described("a value that the case does not give yet (`gabarito bless` fills it in)")
            }
        }
    }
}

/// Takes one form's lines off the front of a transcript, with or without what it printed.
fn take_lines(
    assignment: &Assignment,
    lines: &mut Vec<&str>,
    evaluation: &Evaluation,
    is_last: bool,
) -> Result<(), Wanted> {
    let mut why = None;
    if let Outcome::Value(value) = &evaluation.outcome {
        let readings = readings(assignment, value);
        let printings = [evaluation.printed.as_str(), ""];
        let may_wrap = value.as_str().is_none();
        let taken = readings.iter().find_map(|text| {
            (printings.iter()).find_map(|printed| lines_taken(lines, printed, text, may_wrap))
        });
        if let Some(taken) = taken {
            lines.drain(..taken);
            if !is_last || matches!(lines[..], [] | [FAREWELL]) {
                return Ok(());
            }
            why = Some(tr!("output-goes-on"));
        }
    }
    // The later lines of one value are indented.
    let length = lines
        .iter()
        .skip(1)
        .take_while(|line| line.starts_with(' '))
        .count()
        + 1;
    let text = lines
        .get(..length)
        .map_or_else(|| tr!("wanted-nothing-more"), |value| value.join("\n"));
    let expected = match lisp::read(&text).as_deref() {
        Ok([value]) if lines_taken(lines, "", &value.datum().transcript(), true).is_some() => {
            Expected::Value(value.datum().clone())
        }
        _ => Expected::Described(text),
    };
    Err((expected, why))
}
