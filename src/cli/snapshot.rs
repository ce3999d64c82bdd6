//! `gabarito snapshot`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::Status;
use super::marking::Marking;
use crate::harness::assignment::Assignment;
use crate::harness::files::write_atomically;
use crate::harness::grade::Grader;
use crate::harness::grade::snapshot::Snapshot;
use crate::harness::intake::{Submission, find_submissions};
use crate::harness::report::terminal::Feedback;
use crate::harness::report::{Notice, moves};
use crate::harness::text::{self, MOST_BYTES, counted, harmless};

/// Record what a submission or the reference does, and later show what moved
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gabarito snapshot projeto.lisp            # records projeto.snap\n  \
    gabarito snapshot projeto.lisp            # after an edit: shows what moved\n  \
    gabarito snapshot projeto.lisp --accept   # keeps the new outcomes\n\n\
    The options that choose cases apply when a snapshot is first recorded."
)]
pub struct Args {
    /// One submission [default: the reference]
    path: Option<PathBuf>,
    /// The snapshot [default: NAME.snap, after the submission or the assignment]
    #[arg(long)]
    file: Option<PathBuf>,
    /// Record the outcomes that moved
    #[arg(long)]
    accept: bool,
    /// Show every case that moved in full
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    marking: Marking,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let submission = args.path.map(|path| open(assignment, path)).transpose()?;
    let owner = submission.as_ref().map_or(&assignment.name, |it| &it.name);
    let file = args.file.unwrap_or_else(|| format!("{owner}.snap").into());
    let name = harmless(&file.to_string_lossy()).into_owned();
    let Grader { exam, settings, .. } = args.marking.prepare(assignment)?.grader;
    let retake = |old: &Snapshot| old.retake(assignment, submission.as_ref(), &settings);
    if !file.exists() {
        let first = retake(&Snapshot::of(&exam))?;
        save(&first, &file)?;
        writeln!(
            out,
            "Recorded {} in {name}",
            counted(first.entries.len(), "input")
        )?;
        return Ok(Status::Passed);
    }
    let was = Snapshot::read(assignment, &name, &text::read(&file)?)?;
    let now = retake(&was)?;
    let moved = moves::write(
        &mut Feedback {
            out,
            assignment,
            all: args.all,
        },
        &was,
        &now,
    )?;
    let cases = counted(moved, "case");
    match (moved, args.accept) {
        (0, _) => writeln!(
            out,
            "Nothing moved in {}",
            counted(was.entries.len(), "input")
        )?,
        (_, true) => {
            save(&now, &file)?;
            writeln!(out, "{cases} moved; {name} now has the new outcomes")?;
        }
        (_, false) => {
            writeln!(out, "{cases} moved; --accept records the new outcomes")?;
            return Ok(Status::Failed);
        }
    }
    Ok(Status::Passed)
}

fn open(assignment: &Assignment, path: PathBuf) -> Result<Submission> {
    let entries = find_submissions(
        assignment,
        std::slice::from_ref(&path),
        true,
        Default::default(),
    )?;
    let submission = entries
        .first()
        .context("there is no submission")?
        .open(assignment, None)?;
    let flaws = submission
        .outline
        .flaws
        .iter()
        .map(|it| format!("{}: {}", it.place, it.cause));
    let problems = submission
        .problems
        .iter()
        .map(|it| Notice::of(it).to_string());
    if let Some(problem) = problems.chain(flaws).next() {
        bail!("{}: {problem}", path.display());
    }
    Ok(submission)
}

fn save(snapshot: &Snapshot, file: &Path) -> Result<()> {
    let mut bytes = Vec::new();
    snapshot.write(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        bail!(
            "{}: the snapshot would be over the limit of {} MiB; lower --effort",
            file.display(),
            MOST_BYTES >> 20
        );
    }
    Ok(write_atomically(file, |out| out.write_all(&bytes))?)
}
