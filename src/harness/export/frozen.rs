//! Cases as plain forms and the text that they print, which need nothing but a Lisp.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::names::OwnNames;
use crate::harness::assignment::Assignment;
use crate::harness::grade::{Exam, Item, Scheme};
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

/// Every case that earns marks, in order. The outputs are the values that the cases state, which
/// for a teacher's own may not be the reference's.
pub fn freeze<'a>(exam: &'a Exam, scheme: &Scheme) -> Result<Vec<Frozen<'a>>> {
    let assignment = exam.assignment;
    let helpers = lisp::read_any(&assignment.lisp.helpers.text)?;
    let frozen = |((_, case), item): ((usize, &'a Case), &Item)| {
        let (input, output) = texts(assignment, &helpers, case)
            .with_context(|| format!("{}: cannot export the case {}", case.file, case.id))?;
        Ok(Frozen {
            case,
            worth: item.worth,
            hidden: item.hidden,
            input,
            output,
        })
    };
    exam.scored().zip(&scheme.0).map(frozen).collect()
}

/// A case's input and output.
fn texts(assignment: &Assignment, helpers: &[Form], case: &Case) -> Result<(String, String)> {
    let mut exchanges = Vec::new();
    for script in &case.scripts {
        let steps = match &script.key {
            Key::Transcript(output) => {
                return Ok((text::read(Path::new(&case.file))?, output.clone()));
            }
            Key::Steps(steps) => steps,
        };
        ensure!(
            !script.prints(assignment),
            "it prints, and its steps do not say what"
        );
        for (form, step) in script.forms.iter().zip(steps) {
            exchanges.push(exchange(form, step)?);
        }
    }
    let (forms, answers): (Vec<Datum>, Vec<String>) = exchanges.into_iter().unzip();
    let helpers: Vec<Datum> = needed(helpers, &forms).into_iter().map(quietly).collect();
    let answers = [vec![IGNORE.to_owned(); helpers.len()], answers].concat();
    let forms = [helpers, forms].concat();
    let own = OwnNames::of(assignment, &forms);
    let forms: Vec<String> = forms.iter().map(|it| layout(&own.marked(it), 0)).collect();

    let mut comments = format!(";;; {}\n", one_line(&case.id, 200));
    if let Some(topic) = &case.topic {
        comments += &format!(";;; {}: {}\n", topic.clause, one_line(&topic.says, 400));
    }
    let text = |lines: Vec<String>| format!("{comments}{}\n", lines.join("\n"));
    Ok((text(forms), text(answers)))
}

/// A step, as a form that prints the same on every correct submission.
fn exchange(form: &Form, step: &Expectation) -> Result<Exchange> {
    let (text, answer) = match step {
        Expectation::Anything => return Ok((quietly(form.datum()), IGNORE.to_owned())),
        Expectation::Value(value) => return Ok((form.datum().clone(), value.transcript())),
        Expectation::Blank | Expectation::That(_) => {
            bail!("an expect has no value yet; `gabarito bless` fills it in")
        }
        Expectation::True => (format!("(and {form} t)"), "T"),
        Expectation::Error => (
            format!("(if (ignore-errors {form} t) :no-error :error)"),
            "ERROR",
        ),
        Expectation::Judged(judge) => (
            judge.as_lisp(form).context("only gabarito can judge it")?,
            "T",
        ),
    };
    let form = lisp::read_any(&text)?.pop().context("a step has no form")?;
    Ok((form.datum().clone(), answer.to_owned()))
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
