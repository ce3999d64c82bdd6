//! `gabarito grade`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use itertools::{Itertools, izip};

use super::Status;
use super::class::{ClassArgs, Ready};
use super::marking::Marking;
use super::report::GradebookArgs;
use super::watch::Watch;
use crate::harness::assignment::Assignment;
use crate::harness::grade::Store;
use crate::harness::record::{Member, Record, Roll, Terms, Turnover, digest_of_work};
use crate::harness::report::terminal::{self, Feedback, Row};
use crate::harness::report::{self, Heading, SubmissionReport};
use crate::harness::text::{counted, harmless};

/// Grade submissions in a real, sandboxed Lisp
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito grade projeto.lisp --delivery 1\n  gabarito grade projeto.lisp --only resultado --watch\n  gabarito grade turma.zip --out notas"
)]
pub struct Args {
    #[command(flatten)]
    class: ClassArgs,
    /// Write the reports in this folder, and join the class that it holds
    #[arg(long, value_name = "DIR", overrides_with = "out")]
    out: Option<PathBuf>,
    /// For `review`: of an earlier run, repeat only the grading of this submission
    #[arg(long, value_name = "NAME", hide = true, requires = "out")]
    again: Option<String>,
    #[command(flatten)]
    gradebook: GradebookArgs,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show every failure in full, not one for each function
    #[arg(long)]
    all: bool,
    /// Run only this function's cases, and what it takes to explain their failures
    #[arg(long, value_name = "FUNCTION", conflicts_with = "out")]
    only: Option<String>,
    /// Grade again on every save, beginning with the function that failed last
    #[arg(long, conflicts_with_all = ["out", "format"])]
    watch: bool,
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

pub fn run(assignment: &Assignment, mut args: Args, out: &mut dyn Write) -> Result<Status> {
    args.marking.only = args.only.take();
    if args.watch {
        let (class, marking, all) = (&args.class, &args.marking, args.all);
        let feedback = Feedback {
            out,
            assignment,
            all,
        };
        match (Watch {
            class,
            marking,
            feedback,
        })
        .run()? {}
    }
    let mut record = args.out.as_deref().map(Record::open).transpose()?;
    if let Some(record) = &mut record {
        record.cover.heading.name.clone_from(&assignment.name);
        match args.again {
            Some(_) => record.check()?,
            None => args.gradebook.give_to(record)?,
        }
    }
    let mut ready = args.class.prepare(assignment, &args.marking)?;
    if args.format == Format::Gradescope && ready.entries.len() > 1 {
        bail!("--format gradescope is for one submission: pass one PATH, and --single");
    }
    let mut table = Table::default();
    let Some(mut record) = record else {
        let results = ready.grade(None)?;
        let reports = || {
            results
                .iter()
                .map(|it| Ok(SubmissionReport::of(it?, &ready.scheme)))
        };
        reports().try_for_each(|it: io::Result<_>| it.map(|it| table.add(&it)))?;
        print(assignment, &args, reports(), &table, out)?;
        return Ok(table.worst);
    };
    let store = Store::open(&record.out)?;
    let terms = Terms {
        scheme: &ready.scheme,
        strict: ready.grader.settings.strict,
    };
    let turnover = match &args.again {
        None => {
            record.cover.remember_run(&ready.entries)?;
            record.register.plan(&ready.entries, terms)?
        }
        Some(name) => {
            ready.entries.retain(|entry| entry.name == *name);
            ensure!(
                !ready.entries.is_empty(),
                "{name} is no longer among what was graded"
            );
            record
                .register
                .plan(&ready.entries, terms)?
                .keeping_everyone()
        }
    };
    let (old, new) = (
        record.cover.heading.language,
        ready.grader.settings.language,
    );
    ensure!(
        old == new || turnover.kept.is_empty(),
        "{}: the rest of this class was graded with --lang {}; use that, or grade them all again",
        record.out.display(),
        old.code()
    );
    record.cover.heading = Heading::of(assignment);
    let turnover = join(&record, &mut ready, &store, turnover)?;
    let names = BTreeSet::from_iter(ready.entries.iter().map(|entry| &entry.name));
    let published = record.publish(&store, |report| {
        if names.contains(&report.name) {
            table.add(report);
        }
    })?;
    let is_asked =
        |it: &io::Result<SubmissionReport>| it.as_ref().map_or(true, |it| names.contains(&it.name));
    print(
        assignment,
        &args,
        record.reports()?.filter(is_asked),
        &table,
        out,
    )?;
    say_turnover(&turnover);
    super::report::tell(&record, &published, &mut anstream::stderr()).ok();
    Ok(table.worst)
}

/// Grades the submissions, and adds them to the class of the record.
fn join(
    record: &Record,
    ready: &mut Ready,
    store: &Store,
    mut turnover: Turnover,
) -> Result<Turnover> {
    if !record.adjustments.is_empty() {
        let mut roll = Roll::of(&ready.entries, &ready.scheme);
        for member in record.register.members()? {
            let report = member?.report;
            if turnover.kept.contains(&report.name) {
                roll.add(&report);
            }
        }
        record.decide(&roll)?;
    }
    ready.chosen.extend(record.adjustments.choices());
    let results = ready.grade(Some(store))?;
    let arrivals = izip!(results.iter(), &ready.entries, results.digests());
    let arrivals = arrivals.map(|(findings, entry, digest)| {
        let findings = findings?;
        Ok(Member {
            origin: Some(entry.origin.clone()),
            digest,
            work: Some(digest_of_work(&findings.files)),
            strict: Some(ready.grader.settings.strict),
            report: SubmissionReport::of(findings, &ready.scheme),
        })
    });
    record.register.join(arrivals, &mut turnover)?;
    store.tidy(&turnover.digests)?;
    Ok(turnover)
}

/// What is kept of the reports for the end of the run.
#[derive(Default)]
struct Table {
    rows: Vec<Row>,
    worst: Status,
}

impl Table {
    fn add(&mut self, report: &SubmissionReport) {
        self.rows.push(Row::of(report));
        self.worst = self.worst.max(status(report));
    }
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
    Table { rows, .. }: &Table,
    out: &mut dyn Write,
) -> Result<()> {
    match args.format {
        Format::Json => return Ok(report::json::write(out, reports)?),
        Format::Gradescope => {
            return Ok(reports.try_for_each(|it| report::gradescope::write(out, assignment, &it?))?);
        }
        Format::Text => {}
    }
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
