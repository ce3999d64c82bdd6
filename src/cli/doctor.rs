//! `gabarito doctor`.

use std::io::Write;

use anyhow::Result;

use super::Status;
use crate::harness::assignment::Assignment;
use crate::harness::grade::{Settings, start_host};
use crate::harness::host::Dialect;
use crate::harness::report::terminal::{BAD, GOOD};

/// Say what is installed for grading, and how to get the rest
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gabarito doctor")]
pub struct Args {}

pub fn run(assignment: &Assignment, _: Args, out: &mut dyn Write) -> Result<Status> {
    let mut probe = |what: &str, settings: Settings| {
        let started = start_host(assignment.kit([].iter()), &settings);
        match &started {
            Ok(host) => writeln!(out, "{GOOD}ok{GOOD:#}       {what}: {}", host.identity()),
            Err(fault) => writeln!(
                out,
                "{BAD}missing{BAD:#}  {what}: {}",
                fault.0.replace('\n', "\n         ")
            ),
        }
        .map(|()| started.is_ok())
    };
    let bare = |lisp| Settings {
        lisp,
        sandboxed: false,
        ..Settings::default()
    };
    let has_clisp = probe("CLISP, for grade", bare(Dialect::Clisp))?;
    let has_sbcl = probe("SBCL, for --lisp sbcl only", bare(Dialect::Sbcl))?;
    let lisp = if has_sbcl && !has_clisp {
        Dialect::Sbcl
    } else {
        Dialect::Clisp
    };
    let has_sandbox = (has_clisp || has_sbcl)
        && probe(
            "the sandbox",
            Settings {
                lisp,
                ..Settings::default()
            },
        )?;
    if has_clisp && has_sandbox {
        writeln!(out, "Ready to grade.")?;
        return Ok(Status::Passed);
    }
    if !has_clisp && !has_sbcl {
        writeln!(
            out,
            "untried  the sandbox, for want of a Lisp (Debian, Ubuntu: sudo apt-get install bubblewrap)"
        )?;
    }
    writeln!(
        out,
        "Not ready to grade. Commands that run no submission, such as check and run, need none of this."
    )?;
    Ok(Status::Failed)
}
