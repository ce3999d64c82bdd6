//! Everything that `--out` holds, written in one pass over the reports.

use std::path::Path;
use std::{fs, io};

use super::gradebook::Gradebook;
use super::html::{self, Failures, Templates};
use super::json;
use super::junit::Junit;
use super::ledger::Ledger;
use super::pages::Pages;
use super::sheet::{self, Locale};
use super::summary::Summaries;
use super::{Heading, SubmissionReport};
use crate::harness::files::{guard, is_same, make_folder, starts_with_mention, write_atomically};
use crate::harness::grade::STORE;

pub const OVERVIEW: &str = "index.html";
pub const GRADEBOOK: &str = "gradebook-filled.csv";
pub const FEEDBACK: &str = "feedback";
pub const JUNIT: &str = "junit.xml";
/// The files that say near their start that they are ours.
const SIGNED: [(&str, &str); 3] = [
    (json::FILE, json::SIGNATURE),
    (JUNIT, "<testsuites name="),
    (
        OVERVIEW,
        "default-src 'none'; style-src 'unsafe-inline'; script-src",
    ),
];
const SHEETS: [(&str, Locale); 2] = [
    ("marks.csv", Locale::English),
    ("marks-pt.csv", Locale::Portuguese),
];

/// The folder that the teacher named.
pub struct Folder<'a> {
    pub path: &'a Path,
    pub heading: &'a Heading,
    pub gradebook: Option<&'a Gradebook>,
}

impl Folder<'_> {
    /// Refuses to go on when a report would replace a file that we did not write, or `input`.
    pub fn check(&self, input: Option<&Path>) -> io::Result<()> {
        for (name, signature) in SIGNED {
            guard(&self.path.join(name), |it| {
                starts_with_mention(it, signature)
            })?;
        }
        let ledger = Ledger::of(self.path);
        if !ledger.exists() && self.path.join(STORE).is_dir() {
            self.adopt_released_sheets(&ledger)?;
        }
        let is_ours = |path: &Path| {
            input.is_none_or(|input| !is_same(path, input))
                && fs::read(path).is_ok_and(|bytes| ledger.knows(&bytes))
        };
        let gradebook = self.gradebook.map(|_| GRADEBOOK);
        let mut sheets = SHEETS.map(|(name, _)| name).into_iter().chain(gradebook);
        sheets.try_for_each(|name| guard(&self.path.join(name), is_ours))
    }

    /// Without a ledger, a sheet is ours when its marks are those of the JSON.
    fn adopt_released_sheets(&self, ledger: &Ledger) -> io::Result<()> {
        let mut class = Summaries::default();
        for report in json::read(self.path)? {
            class.add(&report, String::new());
        }
        for (name, locale) in SHEETS {
            let sheet = fs::read(self.path.join(name)).unwrap_or_default();
            if sheet::shows(&sheet, &class, locale) {
                ledger.note(&sheet)?;
            }
        }
        let gradebook = fs::read(self.path.join(GRADEBOOK)).ok();
        (gradebook.filter(|_| !class.rows.is_empty())).map_or(Ok(()), |it| ledger.note(&it))
    }

    /// Writes every file. Returns what could not be put in the gradebook, one line each.
    pub fn write(
        &self,
        reports: impl Iterator<Item = io::Result<SubmissionReport>>,
    ) -> io::Result<Vec<String>> {
        let templates = Templates::new()?;
        make_folder(&self.path.join(STORE))?;
        let mut pages = Pages::open(self.path, FEEDBACK)?;
        let (mut class, mut failures) = (Summaries::default(), Failures::default());
        self.stream(reports, |report| {
            let page = pages.write(&report.name, |file| {
                html::feedback(&templates, self.heading, report, file)
            })?;
            class.add(report, page);
            failures.add(report);
            Ok(())
        })?;
        for (name, locale) in SHEETS {
            Ledger::of(self.path).write(&self.path.join(name), |out| {
                sheet::write(out, &class, locale)
            })?;
        }
        let unmatched = self.fill_gradebook(&class)?;
        let overview =
            html::overview(&templates, self.heading, &class.rows, &failures, &unmatched)?;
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
            let mut junit = Junit::start(xml, &self.heading.name)?;
            let reports = reports.map(|report| {
                let report = report?;
                junit.add(&report)?;
                visit(&report)?;
                Ok(report)
            });
            write_atomically(&self.path.join(json::FILE), |out| json::write(out, reports))?;
            junit.finish()
        })
    }

    fn fill_gradebook(&self, class: &Summaries) -> io::Result<Vec<String>> {
        let Some(gradebook) = self.gradebook else {
            return Ok(Vec::new());
        };
        let filled = gradebook.fill(&class.rows);
        Ledger::of(self.path).write(&self.path.join(GRADEBOOK), |out| filled.table.write(out))?;
        Ok(filled.unmatched)
    }
}
