//! Taking expected values from the reference, and changing no other text.

use std::ops::Range;

use super::steps::head;
use super::transcript::{read_test, transcript};
use super::{Expectation, Key, Script, read_cases};
use crate::harness::assignment::Assignment;
use crate::harness::lisp::{self, Datum, Fault, Form, Outcome, layout};
use crate::harness::text::InputError;

const WIDTH: usize = 100;

/// The `output` for an `input`, unless the `old` one has the right values already.
pub fn bless_output(
    assignment: &Assignment,
    (file, input): (&str, &str),
    old: Option<&str>,
) -> Result<Option<String>, InputError> {
    let forms = read_test(assignment, file, input)?;
    let new = transcript(assignment, file, input);
    let holds = |old: &str| {
        let verdict = Script::of_test(forms, old.to_owned()).on_reference(assignment);
        verdict.is_ok_and(|mismatch| mismatch.is_none())
    };
    let is_stale = !old.is_some_and(holds);
    new.error.map_or(Ok(is_stale.then_some(new.text)), Err)
}

/// A case file in which each `expect` has the reference's value.
pub fn bless_cases(assignment: &Assignment, file: &str, text: &str) -> Result<String, InputError> {
    let cases = read_cases(assignment, file, text)?;
    let mut edits = Vec::new();
    for (case, form) in cases
        .iter()
        .zip(assignment.read_forms(text).unwrap_or_default())
    {
        for script in &case.scripts {
            let steps = &form.items()[form.items().len() - script.forms.len()..];
            let stale = stale_steps(assignment, script, steps);
            let stale = stale.map_err(|(step, cause)| {
                InputError::new(format!("{file}:{}", step.position()), cause)
            })?;
            edits.extend(
                stale
                    .iter()
                    .filter_map(|(step, value)| edit(text, step, value)),
            );
        }
    }
    let mut text = text.to_owned();
    for (range, new) in edits.into_iter().rev() {
        text.replace_range(range, &new);
    }
    Ok(text)
}

/// The steps whose value is missing or wrong, each with the right one. A step that no value
/// would mend is an error.
fn stale_steps<'a>(
    assignment: &Assignment,
    script: &Script,
    steps: &'a [Form],
) -> Result<Vec<(&'a Form, Datum)>, (&'a Form, String)> {
    let Key::Steps(expectations) = &script.key else {
        return Ok(Vec::new());
    };
    let evaluations = assignment.answer(&script.forms);
    let evaluations = evaluations.map_err(|Fault(cause)| (&steps[0], cause))?;
    let oracle = assignment.oracle_name();
    let mut stale = Vec::new();
    for ((evaluation, expectation), step) in evaluations.into_iter().zip(expectations).zip(steps) {
        let outcome = evaluation.outcome;
        if expectation.accepts(&outcome) {
            continue;
        }
        let cause = match (expectation, outcome) {
            (Expectation::Error, Outcome::Value(value)) => {
                format!("{oracle} signals no error here, and gives {value}")
            }
            (Expectation::That(_), Outcome::Value(_)) => continue,
            (Expectation::Judged(judge), Outcome::Value(_)) => {
                format!("{oracle} does not give {}", judge.wanted())
            }
            (_, Outcome::Value(value)) if can_be_written(&value) => {
                stale.push((step, value));
                continue;
            }
            (_, Outcome::Value(value)) => {
                format!(
                    "{value} cannot be written as an expected value: observe it through the API"
                )
            }
            (
                _,
                Outcome::Error { message, .. }
                | Outcome::Timeout(message)
                | Outcome::Memory(message),
            ) => message,
        };
        return Err((step, cause));
    }
    Ok(stale)
}

fn can_be_written(value: &Datum) -> bool {
    let read = lisp::read(&value.source()).unwrap_or_default();
    matches!(&read[..], [form] if form.datum() == value && head(form) != Some("QUOTE"))
}

/// Puts `value` in `(expect FORM)` or `(expect FORM OLD)`.
fn edit(text: &str, step: &Form, value: &Datum) -> Option<(Range<usize>, String)> {
    let column = |offset: usize| {
        text[..offset]
            .chars()
            .rev()
            .take_while(|&c| c != '\n')
            .count()
    };
    match step.items() {
        [_, _, old] => Some((old.span(), layout(value, column(old.span().start)))),
        [_, form] => {
            let (Range { start, end }, flat) = (form.span(), value.source());
            let new = if column(end) + flat.len() + 3 <= WIDTH {
                format!(" {flat}")
            } else {
                let indent = column(start);
                format!("\n{:indent$}{}", "", layout(value, indent))
            };
            Some((end..end, new))
        }
        _ => None,
    }
}
