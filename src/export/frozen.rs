//! Cases as plain forms and the text that they print, which need nothing but a Lisp.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;

use super::names::OwnNames;
use crate::assignment::Assignment;
use crate::grade::{Exam, Settings};
use crate::lisp::{self, Datum, Form, layout};
use crate::suite::{self, Case, Expectation, Key, Script};
use crate::text::{self, InputError, one_line};

/// One case as a test of the course's kind.
pub struct Frozen<'a> {
    pub case: &'a Case,
    pub worth: f64,
    pub hidden: bool,
    pub input: String,
    pub output: String,
}

/// Every case that earns marks, in order.
pub fn freeze<'a>(exam: &'a Exam, settings: &Settings) -> Result<Vec<Frozen<'a>>, InputError> {
    let assignment = exam.assignment;
    let helpers = lisp::read(&assignment.lisp.helpers).unwrap_or_default();
    let frozen = |(_, case, worth): (usize, &'a Case, f64)| {
        let input = input(assignment, &helpers, case)?;
        let transcript = suite::transcript(assignment, &format!("{}, exported", case.id), &input);
        let (output, hidden) = (transcript.text, settings.hides(&case.id));
        transcript.error.map_or(
            Ok(Frozen {
                case,
                worth,
                hidden,
                input,
                output,
            }),
            Err,
        )
    };
    let cases: Vec<_> = exam.scored().collect();
    let results: Vec<_> = cases.into_par_iter().map(frozen).collect();
    results.into_iter().collect()
}

fn input(assignment: &Assignment, helpers: &[Form], case: &Case) -> Result<String, InputError> {
    if case.topic.is_none() {
        return text::read(Path::new(&case.file));
    }
    let mut forms = Vec::new();
    for script in &case.scripts {
        let plain = printing_forms(script);
        forms.extend(plain.ok_or_else(|| {
            InputError::new(
                &case.file,
                format!("the case {} has a step that cannot be exported", case.id),
            )
        })?);
    }
    let helpers = needed(helpers, &forms).into_iter().map(quietly);
    let forms: Vec<Datum> = helpers.chain(forms).collect();
    let own = OwnNames::of(assignment, &forms);
    let mut text = format!(";;; {}\n", one_line(&case.id, 200));
    if let Some(topic) = &case.topic {
        text += &format!(";;; {}: {}\n", topic.clause, one_line(&topic.says, 400));
    }
    for form in &forms {
        text += &(layout(&own.marked(form), 0) + "\n");
    }
    Ok(text)
}

/// Forms that print the same on every correct submission.
fn printing_forms(script: &Script) -> Option<Vec<Datum>> {
    let Key::Steps(steps) = &script.key else {
        return None;
    };
    let printing = |(form, step): (&Form, &Expectation)| {
        let text = match step {
            Expectation::Anything => return Some(quietly(form.datum())),
            Expectation::Value(_) | Expectation::Blank => return Some(form.datum().clone()),
            Expectation::True => format!("(and {form} t)"),
            Expectation::Error => format!("(if (ignore-errors {form} t) 'no-error 'error)"),
            Expectation::Judged(judge) => judge.as_lisp(form)?,
        };
        Some(lisp::read(&text).ok()?.first()?.datum().clone())
    };
    script.forms.iter().zip(steps).map(printing).collect()
}

/// `form`, without its value.
fn quietly(form: &Datum) -> Datum {
    Datum::List(vec![
        Datum::symbol("progn"),
        form.clone(),
        Datum::symbol(":ignore"),
    ])
}

/// The definitions among `helpers` that `forms` reach.
fn needed<'a>(helpers: &'a [Form], forms: &[Datum]) -> Vec<&'a Datum> {
    let mut used: BTreeSet<&str> = forms.iter().flat_map(Datum::symbols).collect();
    loop {
        let is_used = |helper: &&Datum| helper.symbols().nth(1).is_some_and(|it| used.contains(it));
        let reached: Vec<&Datum> = helpers.iter().map(Form::datum).filter(is_used).collect();
        let before = used.len();
        used.extend(reached.iter().flat_map(|helper| helper.symbols()));
        if used.len() == before {
            return reached;
        }
    }
}
