//! `gabarito check`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::Status;
use crate::harness::assignment::Assignment;
use crate::harness::grade::{Evidence, Settings};
use crate::harness::lisp::{Fault, Outcome};
use crate::harness::report::Example;
use crate::harness::report::terminal::{BAD, Feedback};
use crate::harness::suite::{self, Case, Loaded, Mismatch, Script};
use crate::harness::text::harmless;

/// Run cases on the reference, which needs no Lisp, or on a folder's model
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito check\n  gabarito check my-cases.lisp testes-publicos/"
)]
pub struct Args {
    /// Case files, or folders of them or of testNN/{input,output} [default: the assignment's own]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let Loaded { cases, unusable } = if args.paths.is_empty() {
        let (cases, unusable) = (suite::embedded(assignment)?, Vec::new());
        Loaded { cases, unusable }
    } else {
        suite::load(assignment, &args.paths)?
    };
    let Settings { seed, effort, .. } = Settings::default();
    let cases = suite::answered(assignment, cases, seed, effort)?;
    let judged = cases.par_iter().map(|case| {
        let failure = case.on_reference(assignment)?;
        Ok(failure.map(|(script, mismatch)| (case, script, mismatch)))
    });
    let failures: Vec<_> = judged
        .filter_map(Result::transpose)
        .collect::<Result<_, Fault>>()?;

    let mut feedback = Feedback {
        out,
        assignment,
        all: true,
    };
    for (case, script, mismatch) in &failures {
        show(&mut feedback, case, script, mismatch)?;
    }
    for error in &unusable {
        writeln!(out, "{BAD}ERROR{BAD:#} {}\n", harmless(&error.to_string()))?;
    }
    let (passed, failed) = (cases.len() - failures.len(), failures.len());
    match unusable.len() {
        0 => writeln!(out, "{passed} passed, {failed} failed")?,
        count => writeln!(
            out,
            "{passed} passed, {failed} failed, {count} could not be used"
        )?,
    }
    let status = |mismatch: &Mismatch| match mismatch.actual {
        Outcome::Error {
            unsupported: true, ..
        }
        | Outcome::Timeout(_)
        | Outcome::Memory(_) => Status::Broken,
        _ => Status::Failed,
    };
    Ok(failures
        .iter()
        .map(|(.., mismatch)| status(mismatch))
        .chain(unusable.first().map(|_| Status::Failed))
        .max()
        .unwrap_or(Status::Passed))
}

fn show(feedback: &mut Feedback, case: &Case, script: &Script, mismatch: &Mismatch) -> Result<()> {
    let position = match mismatch.actual {
        Outcome::Error {
            position: Some(position),
            ..
        } => position,
        _ => script.forms[mismatch.index].position(),
    };
    writeln!(
        feedback.out,
        "{BAD}FAIL{BAD:#} {}  {}:{position}",
        harmless(&case.id),
        harmless(&case.file)
    )?;
    if let Some(topic) = &case.topic {
        feedback.text(4, &format!("{}: {}", topic.clause, topic.says))?;
    }
    let evidence = Evidence::of(feedback.assignment, script, mismatch);
    feedback.example(&Example::of(&evidence))?;
    Ok(writeln!(feedback.out)?)
}
