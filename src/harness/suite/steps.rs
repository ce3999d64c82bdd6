//! The steps of a case: `expect`, its relatives, and plain forms.

use super::{Expectation, Key, Script};
use crate::harness::assignment::{Assignment, Kind};
use crate::harness::lisp::{Datum, Form, ReadError};

pub fn script(assignment: &Assignment, steps: &[Form]) -> Result<Script, ReadError> {
    let read = steps
        .iter()
        .map(|form| step(assignment, form).map_err(|message| error_at(form, message)));
    let (forms, expectations) = read.collect::<Result<(Vec<_>, Vec<_>), _>>()?;
    Ok(Script {
        forms,
        key: Key::Steps(expectations),
        trial: None,
        runs_alone: false,
    })
}

pub fn error_at(form: &Form, message: impl Into<String>) -> ReadError {
    ReadError {
        position: form.position(),
        message: message.into(),
    }
}

pub fn head(form: &Form) -> Option<&str> {
    form.datum().as_list()?.first()?.as_symbol()
}

fn step(assignment: &Assignment, step: &Form) -> Result<(Form, Expectation), String> {
    let Some(verb) = head(step)
        .filter(|&verb| is_expect(verb))
        .map(str::to_lowercase)
    else {
        return match step.datum().symbols().find(|&symbol| is_expect(symbol)) {
            Some(verb) => Err(format!(
                "{} must be a step of the case, not inside another form",
                verb.to_lowercase()
            )),
            None => Ok((step.clone(), Expectation::Anything)),
        };
    };
    let [_, form, rest @ ..] = step.items() else {
        return Err(format!("{verb} needs a form to evaluate"));
    };
    let expectation = match (verb.as_str(), rest) {
        ("expect", []) => Expectation::Blank,
        ("expect", [value]) if head(value) == Some("QUOTE") => {
            return Err(
                "an expected value is not evaluated: write it without the quote".to_owned(),
            );
        }
        ("expect", [value]) => expecting(assignment, form, value.datum().clone()),
        ("expect", _) => return Err("expect takes one form and one value".to_owned()),
        ("expect-that", _) if assignment.model().is_none() => {
            return Err(needs_folder("expect-that"));
        }
        ("expect-that", [test]) => Expectation::That(test.clone()),
        ("expect-that", _) => return Err("expect-that takes one form and one test".to_owned()),
        ("expect-error", []) => Expectation::Error,
        ("expect-error", _) => return Err("expect-error takes one form".to_owned()),
        _ => {
            let mut judges = assignment.native().into_iter().flat_map(|it| &it.judges);
            let judge = judges.find(|(name, _)| *name == verb);
            let (_, read) =
                judge.ok_or_else(|| format!("{} has no step {verb}", assignment.name))?;
            Expectation::Judged(read(rest)?)
        }
    };
    Ok((form.clone(), expectation))
}

pub fn needs_folder(what: &str) -> String {
    format!("{what} runs beside a model, so it needs an assignment that is a folder")
}

fn is_expect(symbol: &str) -> bool {
    symbol == "EXPECT" || symbol.starts_with("EXPECT-")
}

/// From a predicate, any true value is as good as another.
pub fn expecting(assignment: &Assignment, form: &Form, value: Datum) -> Expectation {
    let is_predicate =
        head(form).is_some_and(|name| match assignment.part(name).map(|part| &part.kind) {
            Some(Kind::Predicate) => true,
            Some(Kind::Structure(_)) => name.ends_with("-P"),
            _ => false,
        });
    if is_predicate && !value.is_nil() {
        Expectation::True
    } else {
        Expectation::Value(value)
    }
}
