//! The report as JSON, written one submission at a time.

use std::io::{self, Write};

use serde::Deserialize;

use super::SubmissionReport;

pub const FILE: &str = "report.json";
/// The version of the JSON.
const FORMAT: u32 = 1;

pub fn read(bytes: &[u8]) -> serde_json::Result<Vec<SubmissionReport>> {
    #[derive(Deserialize)]
    struct Class {
        submissions: Vec<SubmissionReport>,
    }
    serde_json::from_slice(bytes).map(|class: Class| class.submissions)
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
