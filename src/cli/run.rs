//! `gabarito run`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::harness::assignment::Assignment;
use crate::harness::{suite, text};

/// Evaluate a file on the reference, and print the course's transcript
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  echo '(tabuleiro-altura-coluna (cria-tabuleiro) 0)' | gabarito run -"
)]
pub struct Args {
    /// Lisp forms and comments, or - for standard input
    file: PathBuf,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let transcript = suite::transcript(
        assignment,
        &args.file.display().to_string(),
        &text::read(&args.file)?,
    );
    out.write_all(transcript.text.as_bytes())?;
    transcript
        .error
        .map_or(Ok(Status::Passed), |error| Err(error.into()))
}
