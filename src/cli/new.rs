//! `gabarito new`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::harness::draft::{self, Draft};
use crate::harness::host::Dialect;
use crate::harness::text::harmless;

/// Write a new assignment, as a folder
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito new runs\n  gabarito new sets --model solution.lisp --tests testes/"
)]
pub struct Args {
    /// The folder to write, which must be new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Draft a clause and a check for each function of this solution
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Take in the testNN folders that are here
    #[arg(long, value_name = "DIR", requires = "model")]
    tests: Option<PathBuf>,
    #[arg(from_global)]
    lisp: Option<Dialect>,
    #[arg(from_global)]
    no_sandbox: bool,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<Status> {
    let full = std::path::absolute(&args.folder)?;
    let name = full
        .file_name()
        .map_or("assignment".into(), |it| it.to_string_lossy());
    let Draft { files, remarks } = match &args.model {
        None => draft::starter(&name),
        Some(model) => {
            let tests = args.tests.as_deref();
            draft::from_solution(&name, model, tests, (args.lisp, !args.no_sandbox))?
        }
    };
    files.write_folder(&args.folder)?;
    let folder = args.folder.to_string_lossy();
    // A built-in name would outrank the folder.
    let is_built_in = super::built_in::names().any(|name| name == folder);
    let folder = harmless(&folder).into_owned();
    let path = if is_built_in {
        format!("./{folder}")
    } else {
        folder
    };
    for remark in remarks {
        writeln!(out, "{}", harmless(&remark))?;
    }
    writeln!(
        out,
        "Wrote {path}. Edit its files, starting with statement.md, and then run:\n  \
         gabarito audit --assignment {path}"
    )?;
    Ok(Status::Passed)
}
