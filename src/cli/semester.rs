//! `gabarito semester`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::harness::semester::{GRADEBOOK, SHEET, Semester};
use crate::harness::text::{counted, harmless, one_line};

/// Combine graded folders and marks given by hand into each student's final mark
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gabarito semester semester.toml --out final\n\n\
    Exit status: 1 when a total is left empty, or some work or mark went to nobody."
)]
pub struct Args {
    /// The file that names the roster, the parts and their weights; see docs/semester.md
    #[arg(value_name = "FILE.toml")]
    file: PathBuf,
    /// The folder for the sheets and the filled gradebook
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<Status> {
    let semester = Semester::read(&args.file)?;
    let unmatched = semester.write(&args.out)?;

    let (mut absent, mut incomplete, mut unsettled) = (Vec::new(), Vec::new(), Vec::new());
    for student in &semester.students {
        let gaps = semester.gaps(student).join("; ");
        let line = format!("{}: {gaps}", student.label());
        if student.is_absent() {
            absent.push(student.label());
        } else if !student.has_total() {
            unsettled.push(line);
        } else if !gaps.is_empty() {
            incomplete.push(line);
        }
    }
    list(out, "Absent, with a total of 0", &absent)?;
    list(out, "Counted as 0", &incomplete)?;
    list(out, "Left without a total", &unsettled)?;
    list(out, "Given to nobody", &semester.strays)?;
    list(out, "Not in the gradebook", &unmatched)?;

    let path = |name| harmless(&args.out.join(name).to_string_lossy()).into_owned();
    let students = counted(semester.students.len(), "student");
    write!(out, "{students}. Open {}", path(SHEET))?;
    if semester.has_gradebook() {
        write!(out, ", then upload {}", path(GRADEBOOK))?;
    }
    writeln!(out)?;
    Ok(if unsettled.is_empty() && semester.strays.is_empty() {
        Status::Passed
    } else {
        Status::Failed
    })
}

fn list(out: &mut dyn Write, title: &str, lines: &[String]) -> io::Result<()> {
    if !lines.is_empty() {
        writeln!(out, "{title}:")?;
    }
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "  {}", harmless(&one_line(line, 400))))
}
