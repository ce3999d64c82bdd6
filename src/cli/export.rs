//! `gabarito export`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::marking::Marking;
use crate::harness::assignment::Assignment;
use crate::harness::export::{Frozen, course, freeze, gradescope, mooshak};
use crate::harness::grade::{Exam, Grader};
use crate::harness::report::marks;
use crate::harness::text::{counted, harmless};

/// Write the suite for another grader
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito export course testes --delivery 1\n  \
    gabarito export mooshak problem.zip\n  \
    gabarito export gradescope autograder.zip --policy policy.toml"
)]
pub struct Args {
    /// Which grader
    target: Target,
    /// The folder or zip to write [default: after the assignment and the grader]
    out: Option<PathBuf>,
    /// The same as OUT
    #[arg(long = "out", value_name = "OUT", conflicts_with = "out")]
    out_flag: Option<PathBuf>,
    /// For Gradescope: a build of gabarito for x86-64 Linux [default: this one]
    #[arg(long, value_name = "FILE")]
    executable: Option<PathBuf>,
    #[command(flatten)]
    marking: Marking,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// Folders of testNN/{input,output}, with a driver
    Course,
    /// A problem to import, as a zip
    Mooshak,
    /// An autograder, as a zip
    Gradescope,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let paper = args.marking.prepare(assignment)?;
    let Grader { exam, settings, .. } = &paper.grader;
    let path = args.out.or(args.out_flag).unwrap_or_else(|| {
        let ending = match args.target {
            Target::Course => "tests",
            Target::Mooshak => "mooshak.zip",
            Target::Gradescope => "gradescope.zip",
        };
        format!("{}-{ending}", assignment.name).into()
    });
    let summary = match args.target {
        Target::Course => {
            let tests = freeze(exam, &paper.scheme)?;
            course::bundle(assignment, &tests).write_folder(&path)?;
            frozen_summary(exam, &tests, 1.0, "marks")
        }
        Target::Mooshak => {
            let tests = freeze(exam, &paper.scheme)?;
            mooshak::bundle(assignment, &tests, settings)?.write_zip(&path)?;
            frozen_summary(exam, &tests, mooshak::POINTS_A_MARK, "points")
        }
        Target::Gradescope => {
            let contents = gradescope::Contents {
                executable: &args.executable.map_or_else(std::env::current_exe, Ok)?,
                suite: args.marking.suite.as_deref(),
                extra_cases: &paper.policy.case_paths()?,
                scoring: &paper.scoring,
            };
            gradescope::bundle(assignment, settings, &contents)?.write_zip(&path)?;
            format!(
                "an autograder worth {} points",
                marks(paper.scheme.max_score())
            )
        }
    };
    writeln!(out, "{}: {summary}", harmless(&path.to_string_lossy()))?;
    Ok(Status::Passed)
}

fn frozen_summary(exam: &Exam, tests: &[Frozen], scale: f64, unit: &str) -> String {
    let total: f64 = tests.iter().map(|it| it.worth * scale).sum();
    let tests = counted(tests.len(), "test");
    let left_out = exam.abstraction.map(|abstraction| {
        format!(
            "; {} is left out, since only `grade` can test it",
            abstraction.clause
        )
    });
    format!(
        "{tests} worth {} {unit}{}",
        marks(total),
        left_out.unwrap_or_default()
    )
}
