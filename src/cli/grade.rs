//! `gabarito grade`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::{Format, Status};
use crate::assignment::{Assignment, Delivery};
use crate::grade::{Exam, Grader, Settings, find_submissions};
use crate::host::Dialect;
use crate::report::terminal::{self, Feedback, Row};
use crate::{report, suite};

/// Grade submissions in a real, sandboxed Lisp
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gabarito grade projeto.lisp --delivery 1")]
pub struct Args {
    /// Lisp files, or folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Score only these cases, at one mark each
    #[arg(long, value_name = "DIR")]
    suite: Option<PathBuf>,
    /// Mark one delivery alone
    #[arg(long)]
    delivery: Option<Delivery>,
    /// The Lisp to run
    #[arg(long)]
    lisp: Option<Dialect>,
    /// The seed of the generated checks
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Scale the number of generated inputs
    #[arg(long, value_name = "FACTOR")]
    effort: Option<f64>,
    /// Fail what the course's server would have failed
    #[arg(long)]
    strict: bool,
    /// Show every failure in full
    #[arg(long)]
    all: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(assignment: &'static Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let usual = Settings::default();
    let settings = Settings {
        lisp: args.lisp.unwrap_or(usual.lisp),
        seed: args.seed.unwrap_or(usual.seed),
        effort: args.effort.unwrap_or(usual.effort),
        delivery: args.delivery,
        strict: args.strict,
        ..usual
    };
    let submissions = find_submissions(assignment, &args.paths)?;
    let exam = match args.suite {
        Some(suite) => Exam::custom(assignment, &settings, suite::load(assignment, &[suite])?)?,
        None => Exam::embedded(assignment, &settings, Vec::new())?,
    };
    let grader = Grader::new(exam, settings)?;
    let reports: Vec<_> = submissions
        .par_iter()
        .map(|submission| grader.grade(submission))
        .collect();
    if args.format == Format::Json {
        report::json::write(out, reports.iter().cloned().map(Ok))?;
    } else {
        let mut feedback = Feedback {
            out,
            assignment,
            all: args.all,
        };
        reports
            .iter()
            .try_for_each(|report| feedback.submission(report))?;
        if reports.len() > 1 {
            terminal::table(out, &reports.iter().map(Row::of).collect::<Vec<_>>())?;
        }
    }
    let status = reports.iter().map(|report| match report.score {
        None => Status::Broken,
        Some(_) if report.passed() => Status::Passed,
        Some(_) => Status::Failed,
    });
    Ok(status.max().unwrap_or(Status::Passed))
}
