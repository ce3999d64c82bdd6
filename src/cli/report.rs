//! `gabarito report`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Status, built_in};
use crate::harness::grade::Store;
use crate::harness::record::{Published, Record};
use crate::harness::report::Heading;
use crate::harness::report::folder::{GRADEBOOK, OVERVIEW};
use crate::harness::text::harmless;

/// Write the reports again, with your adjustments and without running any Lisp
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gabarito report notas")]
pub struct Args {
    /// A folder that `grade --out` wrote
    out: PathBuf,
    #[command(flatten)]
    gradebook: GradebookArgs,
}

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct GradebookArgs {
    /// Fill in a copy of this Moodle grading worksheet or Canvas gradebook, now and from now on
    #[arg(long, value_name = "FILE", requires = "out")]
    gradebook: Option<PathBuf>,
    /// The assignment to fill in, when a Canvas gradebook has several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
}

impl GradebookArgs {
    /// Also makes sure that the record's reports will replace nothing of the teacher's.
    pub fn give_to(&self, record: &mut Record) -> Result<()> {
        if let Some(path) = &self.gradebook {
            record.use_gradebook(path, self.column.clone())?;
        }
        Ok(record.check()?)
    }
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<Status> {
    republish(&args.out, &args.gradebook, out)?;
    Ok(Status::Passed)
}

pub fn republish(folder: &Path, gradebook: &GradebookArgs, out: &mut dyn Write) -> Result<()> {
    Record::expect_class(folder)?;
    let store = Store::open(folder)?;
    let mut record = Record::open(folder)?;
    // The first release stored no clauses, and graded only what is built in.
    let heading = &mut record.cover.heading;
    heading.language.choose();
    if heading.statement.ids().next().is_none() && built_in::names().any(|it| it == heading.name) {
        *heading = Heading::of(&built_in::named(&heading.name)?);
    }
    gradebook.give_to(&mut record)?;
    let published = record.publish(&store, |_| ())?;
    Ok(tell(&record, &published, out)?)
}

/// What changed, what needs a look, and where the reports are.
pub fn tell(record: &Record, published: &Published, out: &mut dyn Write) -> io::Result<()> {
    for (heading, lines) in [
        ("Marks that changed", &published.changes),
        ("Adjustments to look at", &published.doubts),
        ("Not in the gradebook", &published.unmatched),
    ] {
        if !lines.is_empty() {
            writeln!(out, "{heading}:\n  {}", harmless(&lines.join("\n  ")))?;
        }
    }
    let path = |name| harmless(&record.out.join(name).to_string_lossy()).into_owned();
    let (overview, filled) = (path(OVERVIEW), path(GRADEBOOK));
    if record.has_gradebook() {
        return writeln!(out, "Open {overview}, then upload {filled}");
    }
    if record.out.join(GRADEBOOK).exists() {
        writeln!(
            out,
            "{filled} was not filled again: name your gradebook with --gradebook"
        )?;
    }
    writeln!(out, "Open {overview}")
}
