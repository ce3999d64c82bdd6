//! The report as JSON, written one submission at a time.

use std::io::{self, Write};

use super::SubmissionReport;

/// The version of the JSON.
const FORMAT: u32 = 1;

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
