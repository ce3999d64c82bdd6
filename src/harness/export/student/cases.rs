//! A function's cases as two files: what to run, and what to show when a step fails.
//!
//! The second is far longer, and is read only after a failure.

use itertools::Itertools;

use super::selection::{Public, Selection, Step, Trial};
use super::writing::{keyword, lines, record, strings};
use crate::harness::assignment::{Assignment, Axes, Part, Picture};
use crate::harness::grade::paste_among;
use crate::harness::lisp::{Datum, layout};
use crate::harness::suite::{Expectation, Origin};
use crate::harness::text::one_line;

const LONGEST_FORM: usize = 90;

pub fn files(selection: &Selection, part: &Part) -> (String, String) {
    let (assignment, cases) = (selection.assignment, selection.cases_of(part));
    let runnable = cases.iter().map(|case| runnable(assignment, case));
    let details = cases.iter().map(|case| {
        let trials = case.trials.iter();
        Datum::List(trials.map(|trial| details(selection, trial)).collect())
    });
    (runnable.collect(), lines(details))
}

pub fn axes(axes: Axes) -> Datum {
    keyword(match axes {
        Axes::Upward => "upward",
        Axes::Downward => "downward",
        Axes::Chess => "chess",
    })
}

/// `((ID CLAUSE SENTENCE SECONDS) (STEP…)…)`, with a line for each step.
fn runnable(assignment: &Assignment, case: &Public) -> String {
    let says = assignment.local(&case.topic.says);
    let texts = [case.id, case.topic.clause, &says].map(|it| Datum::String(it.to_owned()));
    let seconds = (case.patience).map_or(Datum::NIL, |it| (it.as_secs_f64().ceil() as i64).into());
    let heading = Datum::List([&texts[..], &[seconds]].concat()).source();
    let trial = |trial: &Trial| {
        let mut steps = trial.steps.iter().map(|it| step(it).source());
        format!("({})", steps.join("\n  "))
    };
    let trials = case.trials.iter().map(trial).join("\n ");
    format!("({heading}\n {trials})\n\n")
}

/// `(KIND FORM DETAIL)`.
fn step(step: &Step) -> Datum {
    let (kind, detail) = match (&step.expectation, &step.test) {
        (_, Some(test)) => ("test", Some(test)),
        (Expectation::Value(value), _) => ("value", Some(value)),
        (Expectation::True, _) => ("true", None),
        (Expectation::Error, _) => ("error", None),
        (Expectation::Anything, _) => ("run", None),
        (Expectation::Judged(_) | Expectation::That(_) | Expectation::Blank, _) => {
            ("unjudged", None)
        }
    };
    let items = [keyword(kind), step.form.datum().clone()].into_iter();
    Datum::List(items.chain(detail.cloned()).collect())
}

fn details(selection: &Selection, trial: &Trial) -> Datum {
    let assignment = selection.assignment;
    let origin = trial.script.trial.iter();
    let pictures =
        |scene: Vec<Picture>| Datum::List(scene.iter().map(|it| picture(assignment, it)).collect());
    let given = |(name, value): (&Datum, &Datum)| {
        let value = one_line(&layout(&value.clone().quoted(), 0), 4 * LONGEST_FORM);
        format!("{} = {value}", name.source())
    };
    let forms = Vec::from_iter(trial.steps.iter().map(|step| step.form.clone()));
    let shown = |(index, step): (usize, &Step)| {
        let judge = match &step.expectation {
            Expectation::Judged(judge) if step.test.is_some() => Some(judge),
            _ => None,
        };
        // A step that only sets things up borrows the paste of a later one, which fails as it does.
        let is_set_up = matches!(step.expectation, Expectation::Anything);
        let has_paste = !is_set_up || index + 1 == forms.len();
        let text = |text: Option<String>| text.map_or(Datum::NIL, Datum::String);
        let form = one_line(&step.form.datum().source(), LONGEST_FORM);
        let paste =
            has_paste.then(|| paste_among(assignment, &selection.helpers, &forms[..=index]));
        let scene = judge.map(|it| it.scene()).unwrap_or_default();
        record([
            ("form", Datum::String(form)),
            ("wanted", text(judge.map(|it| it.wanted()))),
            ("scene", pictures(scene)),
            ("paste", text(paste)),
        ])
    };
    let scene = origin.clone().flat_map(|it| it.scene(assignment));
    let steps = trial.steps.iter().enumerate().map(shown);
    record([
        ("scene", pictures(scene.collect())),
        (
            "givens",
            strings(origin.flat_map(Origin::givens).map(given)),
        ),
        ("steps", Datum::List(steps.collect())),
    ])
}

fn picture(assignment: &Assignment, picture: &Picture) -> Datum {
    record([
        ("title", Datum::String(assignment.local(&picture.title))),
        ("axes", axes(picture.axes)),
        ("rows", strings(&picture.rows)),
    ])
}
