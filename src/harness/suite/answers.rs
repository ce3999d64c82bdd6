//! Completing cases from the model: drawing inputs, and filling in values and judges.
//!
//! Whatever goes wrong here is the assignment's fault, and is told before anyone is marked.

use std::sync::Arc;

use rayon::prelude::*;

use super::expect_that::Test;
use super::steps::expecting;
use super::{Case, Expectation, Key, Script};
use crate::harness::assignment::{Assignment, Judge, Judgement, Model};
use crate::harness::lisp::{Evaluation, Fault, Form, Outcome, Position};
use crate::harness::text::one_line;

/// How many scripts share a process.
const BATCH: usize = 50;

pub enum Trouble {
    /// A mistake in the assignment, at this place of a case file.
    At(Position, String),
    Ours(Fault),
}

impl From<Fault> for Trouble {
    fn from(fault: Fault) -> Self {
        Self::Ours(fault)
    }
}

impl Trouble {
    /// `None` for a mistake in the assignment.
    pub fn pass_over<T>(result: Result<T, Self>) -> Result<Option<T>, Fault> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::At(..)) => Ok(None),
            Err(Self::Ours(fault)) => Err(fault),
        }
    }
}

/// Cases that are ready to run. `effort` scales the number of inputs, and 0 leaves the checks
/// out. The cases of a built-in assignment are ready as they are.
pub fn answered<'a>(
    assignment: &Assignment,
    mut cases: Vec<Case<'a>>,
    seed: u64,
    effort: f64,
) -> Result<Vec<Case<'a>>, Fault> {
    let Some(model) = assignment.model() else {
        return Ok(cases);
    };
    model.start()?;
    cases.retain(|case| case.check.is_none() || effort > 0.0);
    let answer = |mut case: Case<'a>| {
        let scripts = match &case.check {
            Some(check) => check.draw(model, &case.id, seed, effort),
            None => Ok(std::mem::take(&mut case.scripts)),
        };
        match scripts.and_then(|it| answer_scripts(assignment, it, case.is_slow())) {
            Ok(scripts) => Ok(Case { scripts, ..case }),
            Err(Trouble::Ours(fault)) => Err(fault),
            Err(Trouble::At(position, cause)) => Err(Fault(format!(
                "{}:{position}: in {}, {cause}",
                case.file, case.id
            ))),
        }
    };
    // Collected whole, so that the same mistake is always the one to be told.
    let answered: Vec<_> = cases.into_par_iter().map(answer).collect();
    answered.into_iter().collect()
}

pub(super) fn answer_scripts(
    assignment: &Assignment,
    mut scripts: Vec<Script>,
    is_slow: bool,
) -> Result<Vec<Script>, Trouble> {
    let has_steps = |script: &Script| matches!(script.key, Key::Steps(_));
    let Some(model) = assignment.model().filter(|_| scripts.iter().all(has_steps)) else {
        return Ok(scripts);
    };
    for batch in scripts.chunks_mut(BATCH) {
        let answers = evaluate(model, batch, is_slow)?;
        for (script, evaluations) in batch.iter_mut().zip(answers) {
            let filled = fill(assignment, model, script, &evaluations, is_slow);
            filled.map_err(|trouble| with_givens(trouble, script))?;
        }
    }
    Ok(scripts)
}

/// What the model makes of each script in a fresh process. Where it answers otherwise after
/// earlier scripts, state is part of the API, and the scripts must run apart on submissions too.
fn evaluate(
    model: &Model,
    scripts: &mut [Script],
    is_slow: bool,
) -> Result<Vec<Vec<Evaluation>>, Fault> {
    let forms: Vec<Form> = scripts.iter().flat_map(|it| it.forms.clone()).collect();
    let all = model.evaluate_steps(&forms, is_slow)?;
    let is_whole = all.len() == forms.len();
    let mut all = all.into_iter();
    let own = |script: &Script| all.by_ref().take(script.forms.len()).collect();
    let together: Vec<Vec<_>> = scripts.iter().map(own).collect();
    if scripts.len() == 1 || is_whole && !model.may_keep_state() {
        return Ok(together);
    }
    let mut apart = Vec::new();
    for script in scripts.iter() {
        let evaluations = apart.push_mut(model.evaluate_steps(&script.forms, is_slow)?);
        if evaluations.iter().any(|it| it.outcome.is_stop()) {
            break;
        }
    }
    scripts
        .iter_mut()
        .for_each(|it| it.runs_alone = apart != together);
    Ok(apart)
}

fn fill(
    assignment: &Assignment,
    model: &Arc<Model>,
    script: &mut Script,
    evaluations: &[Evaluation],
    is_slow: bool,
) -> Result<(), Trouble> {
    let Script {
        forms,
        key: Key::Steps(steps),
        ..
    } = script
    else {
        return Ok(());
    };
    for (index, (step, evaluation)) in steps.iter_mut().zip(evaluations).enumerate() {
        let form = &forms[index];
        let trouble = |cause| Trouble::At(form.position(), cause);
        let value = match (&*step, &evaluation.outcome) {
            (Expectation::Error, Outcome::Error { .. }) => continue,
            (_, outcome) => outcome
                .clone()
                .value()
                .map_err(|why| trouble(failure(model, &why)))?,
        };
        match step {
            Expectation::Blank if let Some(object) = value.first_opaque() => {
                return Err(trouble(format!(
                    "the model's value holds {object}, which cannot be printed and compared; \
                     expect something that is read from it"
                )));
            }
            Expectation::Blank => *step = expecting(assignment, form, value),
            Expectation::Value(written) if written.has_verbatim() => {
                let read = model.value_of(&[written.clone().quoted().into()], false)?;
                *written = read.value().map_err(trouble)?;
            }
            Expectation::That(test) => {
                let judge = Test::new(model, &forms[..index], test.clone(), is_slow);
                if let Judgement::Wrong(why) = judge.judge(&value)? {
                    return Err(Trouble::At(
                        test.position(),
                        format!("the model's own value fails this test: {why}"),
                    ));
                }
                *step = Expectation::Judged(Arc::new(judge));
            }
            _ => {}
        }
    }
    Ok(())
}

fn failure(model: &Model, why: &str) -> String {
    let words = why.to_lowercase();
    let mut names = words
        .split([' ', ':'])
        .filter(|_| words.contains("undefined"));
    match names.find(|name| model.vocabulary.private.contains(*name)) {
        Some(name) => format!(
            "this step calls {name}, which only the model defines; list it in assignment.toml, \
             or move it to helpers.lisp"
        ),
        None => format!("the model fails: {why}"),
    }
}

fn with_givens(trouble: Trouble, script: &Script) -> Trouble {
    let givens = script.trial.iter().flat_map(|origin| origin.givens());
    let givens = givens.map(|(name, value)| {
        format!(
            "\n  given {} = {}",
            name.source(),
            one_line(&value.source(), 200)
        )
    });
    match trouble {
        Trouble::At(position, cause) => Trouble::At(position, cause + &String::from_iter(givens)),
        ours => ours,
    }
}
