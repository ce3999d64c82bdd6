//! The report as JSON, written one submission at a time.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::Deserialize;

use super::SubmissionReport;
use crate::harness::files::{guard, starts_with_mention};

pub const FILE: &str = "report.json";
/// How every one that we wrote begins.
pub const SIGNATURE: &str = r#"{"format":1,"submissions":["#;
/// The version of the JSON.
const FORMAT: u32 = 1;

/// The reports in an output folder, if it has any, with their automatic marks.
pub fn read(out: &Path) -> io::Result<Vec<SubmissionReport>> {
    #[derive(Deserialize)]
    struct Class {
        submissions: Vec<SubmissionReport>,
    }
    let path = out.join(FILE);
    if !path.is_file() {
        return Ok(Vec::new());
    }
    guard(&path, |it| starts_with_mention(it, SIGNATURE))?;
    let Class { mut submissions } = serde_json::from_slice(&fs::read(&path)?)
        .map_err(|cause| io::Error::other(format!("cannot read {}: {cause}", path.display())))?;
    for report in &mut submissions {
        report.forget_adjustments();
    }
    Ok(submissions)
}

pub fn write(
    out: &mut dyn Write,
    reports: impl Iterator<Item = io::Result<SubmissionReport>>,
) -> io::Result<()> {
    write!(out, "{{\"format\":{FORMAT},\"submissions\":[")?;
    for (index, report) in reports.enumerate() {
        writeln!(out, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &report?)?;
    }
    writeln!(out, "\n]}}")
}
