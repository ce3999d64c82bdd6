//! `gabarito grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use itertools::{Itertools, izip};

use super::Status;
use super::class::ClassArgs;
use super::marking::Marking;
use crate::harness::assignment::Assignment;
use crate::harness::grade::Store;
use crate::harness::report;
use crate::harness::report::SubmissionReport;
use crate::harness::report::folder::{Folder, GRADEBOOK, OVERVIEW};
use crate::harness::report::gradebook::Gradebook;
use crate::harness::report::register::{Member, Register, Turnover};
use crate::harness::report::terminal::{self, Feedback, Row};
use crate::harness::text::{counted, harmless};

/// Grade submissions in a real, sandboxed Lisp
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito grade projeto.lisp --delivery 1\n  gabarito grade turma.zip --out notas"
)]
pub struct Args {
    #[command(flatten)]
    class: ClassArgs,
    /// Write the reports in this folder, and join the class that it holds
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
    if let Some(folder) = &folder {
        folder.check(args.gradebook.as_deref())?;
    }
    let ready = args.class.prepare(assignment, &args.marking)?;
    if args.format == Format::Gradescope && ready.entries.len() > 1 {
        bail!("--format gradescope is for one submission: pass one PATH, and --single");
    }
    let store = args.out.as_deref().map(Store::open).transpose()?;
    let register = args.out.as_deref().map(Register::of);
    let plan = register
        .as_ref()
        .map(|it| it.plan(&ready.entries, &ready.scheme));
    let mut turnover = plan.transpose()?.unwrap_or_default();
    let results = ready.grade(store.as_ref())?;
    let marked = || {
        results
            .iter()
            .map(|it| Ok(SubmissionReport::of(it?, &ready.scheme)))
    };
    // Reading the reports is most of a regrade, so one pass serves the class, the table and the status.
    let (mut rows, mut worst) = (Vec::new(), Status::Passed);
    let reports = marked().inspect(|report| {
        if let Ok(report) = report {
            rows.push(Row::of(report));
            worst = worst.max(status(report));
        }
    });
    let mut arrivals =
        izip!(reports, &ready.entries, results.digests()).map(|(report, entry, digest)| {
            let origin = Some(entry.origin.clone());
            Ok(Member {
                origin,
                digest,
                report: report?,
            })
        });
    let mut unmatched = Vec::new();
    if let (Some(folder), Some(register), Some(store)) = (&folder, &register, &store) {
        register.join(arrivals, &mut turnover)?;
        store.tidy(&turnover.digests)?;
        unmatched = folder.write(register.members()?.map(|it| Ok(it?.report)))?;
    } else {
        arrivals.try_for_each(|it| it.map(drop))?;
    }
    match args.format {
        Format::Json => report::json::write(out, marked())?,
        Format::Gradescope => {
            marked().try_for_each(|it| report::gradescope::write(out, assignment, &it?))?
        }
        Format::Text => print(assignment, &args, marked(), &rows, out)?,
    }
    if let Some(folder) = &folder {
        say_turnover(&turnover);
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

/// A first run, or the same class again, needs no word.
fn say_turnover(turnover: &Turnover) {
    let Turnover {
        added,
        replaced,
        removed,
        kept,
        ..
    } = turnover;
    let is_first = replaced.is_empty() && kept.is_empty();
    let replaced = replaced.iter().filter(|_| !kept.is_empty());
    for (what, names) in [
        (
            "Added to the class",
            added.iter().filter(|_| !is_first).join(", "),
        ),
        ("Replaced in the class", replaced.format(", ").to_string()),
        (
            "Removed, since they are gone from what you graded",
            removed.iter().join(", "),
        ),
    ] {
        if !names.is_empty() {
            say!("{what}: {}", harmless(&names));
        }
    }
    if !kept.is_empty() {
        say!(
            "Kept from earlier runs: {}",
            counted(kept.len(), "submission")
        );
    }
}

fn say_where(folder: &Folder, unmatched: &[String]) {
    let path = |name| harmless(&folder.path.join(name).to_string_lossy()).into_owned();
    if !unmatched.is_empty() {
        say!("Not in the gradebook:\n  {}", unmatched.join("\n  "));
    }
    match folder.gradebook {
        Some(_) => say!("Open {}, then upload {}", path(OVERVIEW), path(GRADEBOOK)),
        None => say!("Open {}", path(OVERVIEW)),
    }
}
