//! The sheets and the filled gradebook.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::total::Earned;
use super::{Semester, Standing};
use crate::harness::files::{guard, is_same, make_folder};
use crate::harness::grade::STORE;
use crate::harness::report::ledger::Ledger;
use crate::harness::report::marks;
use crate::harness::report::sheet::{self, Locale, text};
use crate::harness::report::summary::Summary;

pub const SHEET: &str = "semester.csv";
/// Named apart from a delivery's, which may be in the same folder.
pub const GRADEBOOK: &str = "semester-gradebook.csv";
const SHEETS: [(&str, Locale); 2] = [
    (SHEET, Locale::English),
    ("semester-pt.csv", Locale::Portuguese),
];

impl Semester {
    /// Writes every file, or refuses before the first. Returns what the gradebook did not take.
    pub fn write(&self, folder: &Path) -> io::Result<Vec<String>> {
        let ledger = Ledger::of(folder);
        let is_ours = |path: &Path| {
            !self.plan.inputs().any(|input| is_same(path, input))
                && fs::read(path).is_ok_and(|bytes| ledger.knows(&bytes))
        };
        let gradebook = self.has_gradebook().then_some(GRADEBOOK);
        for name in SHEETS.map(|(name, _)| name).into_iter().chain(gradebook) {
            guard(&folder.join(name), is_ours)?;
        }
        make_folder(&folder.join(STORE))?;
        for (name, locale) in SHEETS {
            ledger.write(&folder.join(name), |out| self.sheet(out, locale))?;
        }
        let Some(gradebook) = &self.gradebook else {
            return Ok(Vec::new());
        };
        let marks = self
            .students
            .iter()
            .map(|it| (&it.person, self.summary(it)));
        let filled = gradebook.fill_for(&Vec::from_iter(marks));
        ledger.write(&folder.join(GRADEBOOK), |out| filled.table.write(out))?;
        Ok(filled.unmatched)
    }

    fn summary(&self, student: &Standing) -> Summary {
        Summary {
            name: student.label(),
            score: student.total.as_ref().map(|total| total.rounded),
            max_score: self.plan.out_of,
            remarks: self.remarks(student),
            ..Summary::default()
        }
    }

    fn sheet(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()> {
        let mut sheet = sheet::start(out, locale)?;
        let headings = [
            "Name",
            "Number",
            "Group",
            "Mark",
            "Out of",
            "Before rounding",
        ];
        let parts = self.plan.parts.iter().map(|part| part.name.as_str());
        sheet.write_record(
            headings
                .into_iter()
                .chain(parts)
                .chain(["Remarks"])
                .map(text),
        )?;
        for student in &self.students {
            let who = [&student.person.name, &student.number, &student.person.group];
            let figures = self.figures(student);
            let figures =
                figures.map(|it| it.unwrap_or_default().replace('.', locale.decimal_mark()));
            let cells = who.map(|it| text(it)).into_iter().chain(figures);
            sheet.write_record(cells.chain([text(&self.remarks(student))]))?;
        }
        sheet.flush()
    }

    /// The total, and then each part on the same scale.
    fn figures(&self, student: &Standing) -> impl Iterator<Item = Option<String>> {
        let (total, out_of) = (student.total.as_ref(), self.plan.out_of);
        let parts = self.plan.parts.iter().zip(&student.earned);
        let parts = parts.map(move |(part, earned)| match earned {
            Earned::Mark { share, .. } => Some(marks(share * out_of)),
            Earned::Nothing if !part.is_resit() => Some(marks(0.0)),
            _ => None,
        });
        let totals = [
            total.map(|total| marks(total.rounded)),
            Some(marks(out_of)),
            total.map(|total| unrounded(total.exact)),
        ];
        totals.into_iter().chain(parts)
    }
}

/// Cut after four decimals, so that a mark that was rounded down never shows as 9.5.
fn unrounded(mark: f64) -> String {
    ((mark * 1e4 + 1e-6).floor() / 1e4).to_string()
}
