//! `gabarito grade`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::class::ClassArgs;
use super::marking::Marking;
use super::{Format, Status};
use crate::assignment::Assignment;
use crate::grade::{Results, Store};
use crate::report;
use crate::report::terminal::{self, Feedback, Row};

/// Grade submissions in a real, sandboxed Lisp
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito grade projeto.lisp --delivery 1\n  gabarito grade turma.zip --out notas"
)]
pub struct Args {
    #[command(flatten)]
    class: ClassArgs,
    /// Write the reports in this folder, and carry on from what it holds
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show every failure in full, not one for each function
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    marking: Marking,
}

pub fn run(assignment: &'static Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let ready = args.class.prepare(assignment, &args.marking)?;
    let store = args.out.as_deref().map(Store::open).transpose()?;
    let results = ready.grade(store.as_ref())?;
    if let Some(store) = &store {
        store.tidy(&results)?;
    }
    match args.format {
        Format::Json => report::json::write(out, results.iter())?,
        Format::Text => print(assignment, &args, &results, out)?,
    }
    results.iter().try_fold(Status::Passed, |worst, report| {
        let report = report?;
        Ok(worst.max(match report.score {
            None => Status::Broken,
            Some(_) if report.passed() => Status::Passed,
            Some(_) => Status::Failed,
        }))
    })
}

/// Feedback, unless it has gone to a folder, and for a class the table of marks.
fn print(
    assignment: &Assignment,
    args: &Args,
    results: &Results,
    out: &mut dyn Write,
) -> Result<()> {
    let is_class = results.count() > 1;
    let mut rows = Vec::new();
    for report in results.iter() {
        let report = report?;
        if !is_class || args.out.is_none() || args.all {
            Feedback {
                out,
                assignment,
                all: args.all,
            }
            .submission(&report)?;
        }
        rows.extend(is_class.then(|| Row::of(&report)));
    }
    Ok(terminal::table(out, &rows)?)
}
