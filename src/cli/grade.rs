//! `gabarito grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Status;
use super::class::ClassArgs;
use super::marking::Marking;
use crate::harness::assignment::Assignment;
use crate::harness::grade::Store;
use crate::harness::report;
use crate::harness::report::SubmissionReport;
use crate::harness::report::folder::{Folder, GRADEBOOK, OVERVIEW};
use crate::harness::report::gradebook::Gradebook;
use crate::harness::report::terminal::{self, Feedback, Row};
use crate::harness::text::harmless;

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
    /// Fill in a copy of this Moodle grading worksheet or Canvas gradebook
    #[arg(long, value_name = "FILE", requires = "out")]
    gradebook: Option<PathBuf>,
    /// The assignment to fill in, when a Canvas gradebook has several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show every failure in full, not one for each function
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    marking: Marking,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    /// Gradescope's results.json, for one submission
    Gradescope,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let gradebook = args
        .gradebook
        .as_deref()
        .map(|path| Gradebook::read(path, args.column.as_deref()))
        .transpose()?;
    let folder = args.out.as_deref().map(|path| Folder {
        path,
        assignment,
        gradebook: gradebook.as_ref(),
    });
    if let Some((folder, file)) = folder.as_ref().zip(args.gradebook.as_ref()) {
        folder.spare(file)?;
    }
    let ready = args.class.prepare(assignment, &args.marking)?;
    if args.format == Format::Gradescope && ready.entries.len() > 1 {
        bail!("--format gradescope is for one submission: pass one PATH, and --single");
    }
    let store = args.out.as_deref().map(Store::open).transpose()?;
    let results = ready.grade(store.as_ref())?;
    if let Some(store) = &store {
        store.tidy(&results)?;
    }
    let marked = || {
        results
            .iter()
            .map(|it| Ok(SubmissionReport::of(it?, &ready.scheme)))
    };
    // Reading the reports is most of a regrade, so one pass serves the files, the table and the status.
    let (mut rows, mut worst) = (Vec::new(), Status::Passed);
    let mut reports = marked().inspect(|report| {
        if let Ok(report) = report {
            rows.push(Row::of(report));
            worst = worst.max(status(report));
        }
    });
    let unmatched = match &folder {
        Some(folder) => folder.write(reports)?,
        None => reports
            .try_for_each(|report| report.map(drop))
            .map(|()| Vec::new())?,
    };
    match args.format {
        Format::Json => report::json::write(out, marked())?,
        Format::Gradescope => {
            marked().try_for_each(|it| report::gradescope::write(out, assignment, &it?))?
        }
        Format::Text => print(assignment, &args, marked(), &rows, out)?,
    }
    if let Some(folder) = &folder {
        say_where(folder, &unmatched);
    }
    Ok(worst)
}

fn status(report: &SubmissionReport) -> Status {
    match report.score {
        None if report.unopened => Status::Failed,
        None => Status::Broken,
        Some(_) if report.passed() => Status::Passed,
        Some(_) => Status::Failed,
    }
}

/// Feedback, unless it has gone to a folder, and for a class the table of marks.
fn print(
    assignment: &Assignment,
    args: &Args,
    mut reports: impl Iterator<Item = io::Result<SubmissionReport>>,
    rows: &[Row],
    out: &mut dyn Write,
) -> Result<()> {
    let is_class = rows.len() > 1;
    if !is_class || args.out.is_none() || args.all {
        let mut feedback = Feedback {
            out,
            assignment,
            all: args.all,
        };
        reports.try_for_each(|report| feedback.submission(&report?))?;
    }
    if is_class {
        terminal::table(out, rows)?;
    }
    Ok(())
}

fn say_where(folder: &Folder, unmatched: &[String]) {
    let path = |name| harmless(&folder.path.join(name).to_string_lossy()).into_owned();
    if !unmatched.is_empty() {
        eprintln!("Not in the gradebook:\n  {}", unmatched.join("\n  "));
    }
    match folder.gradebook {
        Some(_) => eprintln!("Open {}, then upload {}", path(OVERVIEW), path(GRADEBOOK)),
        None => eprintln!("Open {}", path(OVERVIEW)),
    }
}
