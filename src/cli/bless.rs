//! `gabarito bless`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use similar::TextDiff;

use super::Status;
use crate::harness::assignment::Assignment;
use crate::harness::files::write_atomically;
use crate::harness::report::terminal::{BAD, BOLD, GOOD};
use crate::harness::suite::{self, SuiteFile};
use crate::harness::text::{self, counted, harmless};

/// Fill in or refresh expected values from the reference
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito bless my-cases.lisp\n  gabarito bless --check testes/"
)]
pub struct Args {
    /// Case files, or folders of them or of testNN/input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Show what would change, write nothing, and exit 1 if anything would
    #[arg(long)]
    check: bool,
}

/// A file whose expected values are not the reference's.
struct Change {
    path: PathBuf,
    old: Vec<u8>,
    new: String,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let (mut changes, mut count) = (Vec::new(), 0);
    // Nothing is written until every file has been blessed, so an error changes none.
    for path in &args.paths {
        let files = suite::find(path)?;
        if files.is_empty() || path.as_os_str() == "-" {
            bail!(
                "{}: expected .lisp case files or testNN/input folders",
                path.display()
            );
        }
        count += files.len();
        for file in files {
            changes.extend(bless(assignment, file)?);
        }
    }
    for change in &changes {
        change.show(out)?;
        if !args.check {
            let bytes = text::encode_like(&change.old, &change.new);
            write_atomically(&change.path, |file| file.write_all(&bytes))?;
        }
    }
    let verb = if args.check {
        "would change"
    } else {
        "changed"
    };
    writeln!(
        out,
        "{} of {} {verb}",
        changes.len(),
        counted(count, "file")
    )?;
    Ok(if args.check && !changes.is_empty() {
        Status::Failed
    } else {
        Status::Passed
    })
}

fn bless(assignment: &Assignment, file: SuiteFile) -> Result<Option<Change>> {
    let (path, old, new);
    match file {
        SuiteFile::Cases(file) => {
            (old, path) = (text::read_bytes(&file)?, file);
            let text = text::decode(&old);
            let blessed = suite::bless_cases(assignment, &path.display().to_string(), &text)?;
            new = Some(blessed).filter(|blessed| *blessed != text);
        }
        SuiteFile::Test { folder, .. } => {
            let input = folder.join("input");
            path = folder.join("output");
            let bytes = path.exists().then(|| text::read_bytes(&path)).transpose()?;
            let output = bytes.as_deref().map(text::decode);
            let (name, forms) = (input.display().to_string(), text::read(&input)?);
            new = suite::bless_output(assignment, (&name, &forms), output.as_deref())?;
            old = bytes.unwrap_or_default();
        }
    }
    Ok(new.map(|new| Change { path, old, new }))
}

impl Change {
    fn show(&self, out: &mut dyn Write) -> Result<()> {
        let (name, old) = (self.path.display().to_string(), text::decode(&self.old));
        let diff = TextDiff::from_lines(&old, &self.new);
        for line in diff.unified_diff().header(&name, &name).to_string().lines() {
            let style = match line.as_bytes() {
                [b'-', b'-', b'-', ..] | [b'+', b'+', b'+', ..] => BOLD,
                [b'-', ..] => BAD,
                [b'+', ..] => GOOD,
                _ => anstyle::Style::new(),
            };
            writeln!(out, "{style}{}{style:#}", harmless(line))?;
        }
        Ok(())
    }
}
