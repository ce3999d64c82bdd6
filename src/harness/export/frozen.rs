//! Cases as plain forms and the text that they print, which need nothing but a Lisp.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::names::{self, OwnNames};
use crate::harness::assignment::Assignment;
use crate::harness::grade::{Exam, Scheme};
use crate::harness::lisp::{self, Datum, Form, layout};
use crate::harness::suite::{Case, Expectation, Key};
use crate::harness::text::{self, one_line};

/// One case as a test of the course's kind.
pub struct Frozen<'a> {
    pub case: &'a Case<'a>,
    pub worth: f64,
    pub hidden: bool,
    pub input: String,
    pub output: String,
}

/// A form, and what a correct submission prints for it.
type Exchange = (Datum, String);

const IGNORE: &str = "IGNORE";

/// An exam as tests of the course's kind.
pub struct Tests<'a> {
    pub frozen: Vec<Frozen<'a>>,
    /// The ids of the cases that only `grade` can judge.
    pub left_out: Vec<&'a str>,
}

/// Every case that earns marks, in order. The outputs are the values that the cases state, which
/// for a teacher's own may not be the reference's.
pub fn freeze<'a>(exam: &'a Exam, scheme: &Scheme) -> Result<Tests<'a>> {
    let assignment = exam.assignment;
    let shared = names::shared(assignment)?;
    let (mut frozen, mut left_out) = (Vec::new(), Vec::new());
    for ((_, case), item) in exam.scored().zip(&scheme.items) {
        let texts = texts(assignment, &shared, case)
            .with_context(|| format!("{}: cannot export the case {}", case.file, case.id))?;
        match texts {
            Some((input, output)) => frozen.push(Frozen {
                case,
                worth: item.worth,
                hidden: item.hidden || has_own_judge(assignment, case),
                input,
                output,
            }),
            None => left_out.push(case.id.as_str()),
        }
    }
    Ok(Tests { frozen, left_out })
}

/// A teacher's judge may give the solution away.
fn has_own_judge(assignment: &Assignment, case: &Case) -> bool {
    let is_judged = |step: &Expectation| matches!(step, Expectation::Judged(_));
    let mut keys = case.scripts.iter().map(|script| &script.key);
    assignment.model().is_some()
        && keys.any(|key| matches!(key, Key::Steps(steps) if steps.iter().any(is_judged)))
}

/// A case's input and output, unless it needs the model.
fn texts(
    assignment: &Assignment,
    shared: &BTreeSet<String>,
    case: &Case,
) -> Result<Option<(String, String)>> {
    let mut exchanges = Vec::new();
    for script in &case.scripts {
        let steps = match &script.key {
            Key::Transcript(output) => {
                return Ok(Some((text::read(Path::new(&case.file))?, output.clone())));
            }
            Key::Steps(steps) => steps,
        };
        ensure!(
            !script.prints(assignment),
            "it prints, and its steps do not say what"
        );
        for (form, step) in script.forms.iter().zip(steps) {
            let Some(exchange) = exchange(assignment, form, step)? else {
                return Ok(None);
            };
            exchanges.push(exchange);
        }
        // The inputs of one test share a Lisp.
        if script.runs_alone {
            break;
        }
    }
    let (forms, answers): (Vec<Datum>, Vec<String>) = exchanges.into_iter().unzip();
    let names = forms.iter().flat_map(Datum::symbols).map(str::to_lowercase);
    let needed = assignment.helpers().needed_by(names).into_iter();
    let needed = lisp::read_any(&String::from_iter(needed.map(|it| it.text.clone() + "\n")))?;
    let helpers: Vec<Datum> = needed.iter().map(|it| quietly(it.datum())).collect();
    let answers = [vec![IGNORE.to_owned(); helpers.len()], answers].concat();
    let forms = [helpers, forms].concat();
    let own = OwnNames::of(shared, &forms);
    let forms: Vec<String> = forms.iter().map(|it| layout(&own.marked(it), 0)).collect();

    let mut comments = format!(";;; {}\n", one_line(&case.id, 200));
    if let Some(topic) = &case.topic {
        comments += &format!(";;; {}: {}\n", topic.clause, one_line(&topic.says, 400));
    }
    let text = |lines: Vec<String>| format!("{comments}{}\n", lines.join("\n"));
    Ok(Some((text(forms), text(answers))))
}

/// A step, as a form that prints the same on every correct submission.
fn exchange(assignment: &Assignment, form: &Form, step: &Expectation) -> Result<Option<Exchange>> {
    let (text, answer) = match step {
        Expectation::Anything => return Ok(Some((quietly(form.datum()), IGNORE.to_owned()))),
        Expectation::Value(value) => {
            let first = assignment
                .model()
                .map_or(form.clone(), |_| form.inside("values"));
            return Ok(Some((first.datum().clone(), value.transcript())));
        }
        Expectation::Blank | Expectation::That(_) => {
            bail!("an expect has no value yet; `gabarito bless` fills it in")
        }
        Expectation::True => (format!("(and {form} t)"), "T"),
        Expectation::Error => (
            format!("(if (ignore-errors {form} t) :no-error :error)"),
            "ERROR",
        ),
        Expectation::Judged(judge) => match judge.as_lisp(form) {
            Some(test) => (test, "T"),
            None => return Ok(None),
        },
    };
    let form = lisp::read_any(&text)?.pop().context("a step has no form")?;
    Ok(Some((form.datum().clone(), answer.to_owned())))
}

/// `form`, without its value.
fn quietly(form: &Datum) -> Datum {
    Datum::List(vec![
        Datum::symbol("progn"),
        form.clone(),
        Datum::symbol(":ignore"),
    ])
}
