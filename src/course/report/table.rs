//! A plain table, for a terminal and for spreadsheets.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::harness::files::write_atomically;
use crate::harness::report::sheet::{self, Locale};
use crate::harness::report::terminal::BOLD;
use crate::harness::text::{harmless, one_line};

/// The most characters of a cell that a terminal shows.
const WIDEST_CELL: usize = 60;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    /// Already written out, with a point for any decimals. It is empty when there is none.
    Number(String),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn number(number: impl ToString) -> Self {
        Self::Number(number.to_string())
    }

    pub fn maybe(number: Option<impl ToString>) -> Self {
        number.map_or(Self::number(""), Self::number)
    }

    pub fn decimal(number: f64, places: usize) -> Self {
        Self::Number(format!("{number:.places$}"))
    }
}

#[derive(Serialize)]
pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        Self {
            headings: headings.iter().map(ToString::to_string).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// Text to the left of its column, and numbers to the right.
    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let shown = |(Cell::Text(text) | Cell::Number(text)): &Cell| {
            harmless(&one_line(text, WIDEST_CELL)).into_owned()
        };
        let mut lines = vec![self.headings.clone()];
        lines.extend(self.rows.iter().map(|row| row.iter().map(shown).collect()));
        for column in 0..self.headings.len() {
            let width = lines
                .iter()
                .map(|line| line[column].chars().count())
                .fold(0, usize::max);
            let is_number = self
                .rows
                .iter()
                .all(|row| matches!(row[column], Cell::Number(_)));
            for cell in lines.iter_mut().map(|line| &mut line[column]) {
                *cell = match is_number {
                    true => format!("{cell:>width$}"),
                    false => format!("{cell:width$}"),
                };
            }
        }
        writeln!(out, "{BOLD}{}{BOLD:#}", lines[0].join("  ").trim_end())?;
        lines[1..]
            .iter()
            .try_for_each(|line| writeln!(out, "{}", line.join("  ").trim_end()))
    }

    /// Writes `STEM.csv`, and `STEM-pt.csv` for an Excel with Portuguese settings.
    pub fn save(&self, folder: &Path, stem: &str) -> io::Result<()> {
        for (suffix, locale) in [("", Locale::English), ("-pt", Locale::Portuguese)] {
            let cell = |cell: &Cell| match cell {
                Cell::Text(text) => sheet::text(text),
                Cell::Number(number) => number.replace('.', locale.decimal_mark()),
            };
            write_atomically(&folder.join(format!("{stem}{suffix}.csv")), |out| {
                let mut sheet = sheet::start(out, locale)?;
                sheet.write_record(&self.headings)?;
                for row in &self.rows {
                    sheet.write_record(row.iter().map(cell))?;
                }
                sheet.flush()
            })?;
        }
        Ok(())
    }
}
