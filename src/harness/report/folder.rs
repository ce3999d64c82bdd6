//! Everything that `--out` holds, written in one pass over the reports.

use std::io;
use std::path::Path;

use super::SubmissionReport;
use super::gradebook::Gradebook;
use super::html::{self, Failures, Templates};
use super::json;
use super::junit::Junit;
use super::pages::Pages;
use super::sheet::{self, Locale};
use super::summary::Summaries;
use crate::harness::assignment::Assignment;
use crate::harness::files::{guard, is_same, write_atomically};

pub const OVERVIEW: &str = "index.html";
pub const GRADEBOOK: &str = "gradebook-filled.csv";
const FEEDBACK: &str = "feedback";
const JSON: &str = "report.json";
const JUNIT: &str = "junit.xml";
const SHEETS: [(&str, Locale); 2] = [
    ("marks.csv", Locale::English),
    ("marks-pt.csv", Locale::Portuguese),
];

/// The folder that the teacher named.
pub struct Folder<'a> {
    pub path: &'a Path,
    pub assignment: &'a Assignment,
    pub gradebook: Option<&'a Gradebook>,
}

impl Folder<'_> {
    /// Refuses to go on when one of the reports would replace `input`.
    pub fn spare(&self, input: &Path) -> io::Result<()> {
        let sheets = SHEETS.map(|(name, _)| name);
        let mut names = [OVERVIEW, GRADEBOOK, JSON, JUNIT].into_iter().chain(sheets);
        names.try_for_each(|name| guard(&self.path.join(name), |it| !is_same(it, input)))
    }

    /// Writes every file. Returns what could not be put in the gradebook, one line each.
    pub fn write(
        &self,
        reports: impl Iterator<Item = io::Result<SubmissionReport>>,
    ) -> io::Result<Vec<String>> {
        let templates = Templates::new()?;
        let mut pages = Pages::open(self.path, FEEDBACK)?;
        let (mut class, mut failures) = (Summaries::default(), Failures::default());
        self.stream(reports, |report| {
            let page = pages.write(&report.name, |file| {
                html::feedback(&templates, self.assignment, report, file)
            })?;
            class.add(report, page);
            failures.add(report);
            Ok(())
        })?;
        for (name, locale) in SHEETS {
            write_atomically(&self.path.join(name), |out| {
                sheet::write(out, &class, locale)
            })?;
        }
        let unmatched = self.fill_gradebook(&class)?;
        let overview = html::overview(
            &templates,
            self.assignment,
            &class.rows,
            &failures,
            &unmatched,
        )?;
        write_atomically(&self.path.join(OVERVIEW), |out| {
            out.write_all(overview.as_bytes())
        })?;
        pages.remove_the_rest()?;
        Ok(unmatched)
    }

    /// Writes the two files that hold every case, and shows each report to `visit` on the way.
    fn stream(
        &self,
        reports: impl Iterator<Item = io::Result<SubmissionReport>>,
        mut visit: impl FnMut(&SubmissionReport) -> io::Result<()>,
    ) -> io::Result<()> {
        write_atomically(&self.path.join(JUNIT), |xml| {
            let mut junit = Junit::start(xml, &self.assignment.name)?;
            let reports = reports.map(|report| {
                let report = report?;
                junit.add(&report)?;
                visit(&report)?;
                Ok(report)
            });
            write_atomically(&self.path.join(JSON), |out| json::write(out, reports))?;
            junit.finish()
        })
    }

    fn fill_gradebook(&self, class: &Summaries) -> io::Result<Vec<String>> {
        let Some(gradebook) = self.gradebook else {
            return Ok(Vec::new());
        };
        let filled = gradebook.fill(&class.rows);
        write_atomically(&self.path.join(GRADEBOOK), |out| filled.table.write(out))?;
        Ok(filled.unmatched)
    }
}
