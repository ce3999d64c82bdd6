//! `gabarito explain`.

use std::io::Write;

use anyhow::Result;

use super::Status;
use crate::harness::assignment::Assignment;
use crate::harness::report::explanation::Explanation;
use crate::harness::report::terminal::Feedback;

/// Show a rule, an example, the reference's source and the cases that cover it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gabarito explain resultado\n  gabarito explain TAB-7")]
pub struct Args {
    /// A Lisp name or a clause id [default: list them]
    name: Option<String>,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    match args.name {
        Some(name) => Explanation::of(assignment, &name)?.write(&mut Feedback {
            out,
            assignment,
            all: true,
        })?,
        None => {
            for part in &assignment.parts {
                writeln!(out, "{:30} {}", part.name(), part.clauses.join(" "))?;
            }
        }
    }
    Ok(Status::Passed)
}
