//! Turning an assignment's generators into cases, with the reference as the oracle.

use std::sync::Arc;

use rayon::prelude::*;

use super::steps::{expecting, script};
use super::{Case, Expectation, Key, Origin, Script, Topic};
use crate::harness::assignment::{Assignment, Generator, Part, Trial};
use crate::harness::lisp::{self, Fault, Interpreter, Outcome};

/// One case for each generator of a wanted part. `effort` scales how many trials each has.
pub fn generated<'a>(
    assignment: &'a Assignment,
    is_wanted: impl Fn(&Part) -> bool + Sync,
    seed: u64,
    effort: f64,
) -> Result<Vec<Case<'a>>, Fault> {
    let case = |generator: &'a Generator| {
        let broken = |why: &str| {
            Fault(format!(
                "the generated check {} is broken: {why}",
                generator.id
            ))
        };
        let part = assignment
            .part(&generator.part)
            .ok_or_else(|| broken("it names no function"))?;
        let scripts = generator
            .trials(seed, effort)
            .into_iter()
            .map(|trial| script_of(assignment, trial.into()));
        let scripts: Vec<Script> = scripts
            .collect::<Result<_, _>>()
            .map_err(|why| broken(&why))?;
        if scripts.is_empty() {
            return Err(broken("it has no trials"));
        }
        let delivery = generator.delivery.unwrap_or(part.delivery());
        let topic = Topic {
            part,
            clause: &generator.clause,
            says: generator.says.to_owned(),
            delivery,
            is_conclusive: generator.is_conclusive,
        };
        Ok(Case {
            id: format!("generated/{}", generator.id),
            file: String::new(),
            topic: Some(topic),
            scripts,
            check: None,
        })
    };
    let generators = assignment.generators().par_iter();
    let wanted = generators.filter(|it| assignment.part(&it.part).is_none_or(&is_wanted));
    wanted.map(case).collect()
}

/// The script of a trial, with the reference's values filled in.
pub fn script_of(assignment: &Assignment, trial: Arc<dyn Trial>) -> Result<Script, String> {
    let in_trial = |why: String| format!("{why}, in {}", trial.steps());
    let read = lisp::read(trial.steps()).and_then(|steps| script(assignment, &steps));
    let mut script = read.map_err(|error| in_trial(error.message))?;
    let native = assignment.native().ok_or("there is no reference")?;
    let mut reference = Interpreter::new(&native.library);
    let evaluate = |(index, form)| match script.is_read(index) {
        true => reference.eval(form),
        false => reference.eval_for_effect(form),
    };
    let evaluations: Vec<_> = script.forms.iter().enumerate().map(evaluate).collect();
    if let Key::Steps(steps) = &mut script.key {
        for ((step, form), evaluation) in steps.iter_mut().zip(&script.forms).zip(&evaluations) {
            if let (Expectation::Blank, Outcome::Value(value)) = (&*step, &evaluation.outcome) {
                *step = expecting(assignment, form, value.clone());
            }
        }
    }
    script
        .judge(assignment, &evaluations)
        .map_err(|Fault(why)| why)?
        .map_err(|mismatch| in_trial(format!("the reference gives {:?}", mismatch.actual)))?;
    Ok(Script {
        trial: Some(Origin::Native(trial)),
        ..script
    })
}
