//! `gabarito export`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::marking::Marking;
use crate::harness::assignment::Assignment;
use crate::harness::export::student::{self, Omission, Selection};
use crate::harness::export::{Tests, course, freeze, gradescope, mooshak};
use crate::harness::grade::{ABSTRACTION, Exam, Grader};
use crate::harness::report::marks;
use crate::harness::text::{counted, harmless};

/// Write the suite for students, or for another grader
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito export student kit --delivery 1 --lang pt\n  \
    gabarito export course testes --delivery 1\n  \
    gabarito export mooshak problem.zip\n  \
    gabarito export gradescope autograder.zip --policy policy.toml"
)]
pub struct Args {
    /// Whom it is for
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
    /// A kit that needs only CLISP, and holds no answer
    Student,
    /// Folders of testNN/{input,output}, with a driver
    Course,
    /// A problem to import, as a zip
    Mooshak,
    /// An autograder, as a zip
    Gradescope,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let paper = match args.target {
        Target::Student => args.marking.prepare_public(assignment)?,
        _ => args.marking.prepare(assignment)?,
    };
    let Grader { exam, settings, .. } = &paper.grader;
    let path = args.out.or(args.out_flag).unwrap_or_else(|| {
        let ending = match args.target {
            Target::Student => "kit",
            Target::Course => "tests",
            Target::Mooshak => "mooshak.zip",
            Target::Gradescope => "gradescope.zip",
        };
        format!("{}-{ending}", assignment.name).into()
    });
    let summary = match args.target {
        Target::Student => {
            let selection = Selection::of(exam, &paper.scoring, settings)?;
            student::bundle(&selection)?.write_folder(&path)?;
            kit_summary(&selection, settings.seed)
        }
        Target::Course => {
            let tests = freeze(exam, &paper.scheme)?;
            course::bundle(assignment, &tests.frozen).write_folder(&path)?;
            frozen_summary(exam, &tests, 1.0, "marks")
        }
        Target::Mooshak => {
            let tests = freeze(exam, &paper.scheme)?;
            mooshak::bundle(assignment, &tests.frozen)?.write_zip(&path)?;
            let summary = frozen_summary(exam, &tests, mooshak::POINTS_A_MARK, "points");
            format!("{summary}\n{}", mooshak::instructions(&settings.limits))
        }
        Target::Gradescope => {
            let contents = gradescope::Contents {
                executable: &args.executable.map_or_else(std::env::current_exe, Ok)?,
                suite: args.marking.suite.as_deref(),
                extra_cases: &paper.policy.case_paths()?,
                scoring: &paper.scoring,
            };
            gradescope::bundle(assignment, settings, &contents)?.write_zip(&path)?;
            let points = marks(paper.scheme.max_score());
            let mut summary = format!("an autograder worth {points} points");
            if exam.abstraction.is_some() && !paper.scoring.hides(ABSTRACTION) {
                summary += "\nA student who fails `abstraction` sees its other representation, \
                            which is a solution. The policy's `hidden` can prevent that.";
            }
            summary
        }
    };
    writeln!(out, "{}: {summary}", harmless(&path.to_string_lossy()))?;
    Ok(Status::Passed)
}

fn kit_summary(selection: &Selection, seed: u64) -> String {
    let inputs = selection.cases.iter().map(|case| case.trials.len()).sum();
    let mut summary = format!(
        "a kit for {}, with {} on {}, from the public seed {seed}",
        counted(selection.parts.len(), "function"),
        counted(selection.cases.len(), "case"),
        counted(inputs, "input"),
    );
    for (omission, ids) in &selection.omitted {
        let why = match omission {
            Omission::Hidden => "Left out, since the policy hides them",
            Omission::OtherRepresentation => {
                "Left out, since its other representation is a solution"
            }
            Omission::Transcript => {
                "Left out, since they are testNN folders that mark no function or that the model fails"
            }
            Omission::Drawer => "Values are not drawn, since this helper uses the model's code",
            Omission::JudgeCallsTheModel => "Run without their judge, since it calls the model",
            Omission::JudgeHasOwnHelpers => {
                "Run without their judge, since its helpers may give the solution away"
            }
        };
        summary += &format!("\n{why}: {}", harmless(&ids.join(", ")));
    }
    summary
}

fn frozen_summary(exam: &Exam, tests: &Tests, scale: f64, unit: &str) -> String {
    let total: f64 = tests.frozen.iter().map(|it| it.worth * scale).sum();
    let count = counted(tests.frozen.len(), "test");
    let abstraction = exam.abstraction.map(|it| it.clause.as_str());
    let left_out = match Vec::from_iter(tests.left_out.iter().copied().chain(abstraction))[..] {
        [] => String::new(),
        [one] => format!("; {one} is left out, since only `grade` can test it"),
        ref all => format!(
            "; only `grade` can test these, so they are left out: {}",
            all.join(", ")
        ),
    };
    format!("{count} worth {} {unit}{left_out}", marks(total))
}
