//! The marks as a CSV file that Excel opens with a double click.

use std::io::{self, Write};

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};

use super::marks;
use super::summary::{Summaries, Summary};
use crate::harness::text::{harmless, one_line};

/// Excel splits cells and reads numbers as the machine's regional settings say.
#[derive(Clone, Copy)]
pub enum Locale {
    English,
    Portuguese,
}

const HEADINGS: [&str; 9] = [
    "Name", "Mark", "Out of", "Review", "Faulty", "Problems", "Notes", "Files", "Feedback",
];

impl Locale {
    pub fn decimal_mark(self) -> &'static str {
        match self {
            Self::English => ".",
            Self::Portuguese => ",",
        }
    }
}

/// Begins a CSV file.
pub fn start(out: &mut dyn Write, locale: Locale) -> io::Result<Writer<&mut dyn Write>> {
    // Without a byte order mark, Excel garbles accents.
    out.write_all("\u{feff}".as_bytes())?;
    Ok(WriterBuilder::new()
        .delimiter(match locale {
            Locale::English => b',',
            Locale::Portuguese => b';',
        })
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(out))
}

pub fn write(out: &mut dyn Write, class: &Summaries, locale: Locale) -> io::Result<()> {
    let mut sheet = start(out, locale)?;
    let titles = class.titles.iter().map(String::as_str);
    sheet.write_record(HEADINGS.into_iter().chain(titles).map(text))?;
    for row in &class.rows {
        sheet.write_record(cells(row, class.titles.len(), locale.decimal_mark()))?;
    }
    sheet.flush()
}

fn cells(row: &Summary, parts: usize, decimal_mark: &str) -> Vec<String> {
    let number = |value: Option<f64>| {
        value
            .map(marks)
            .unwrap_or_default()
            .replace('.', decimal_mark)
    };
    let review = if row.review { "yes" } else { "" };
    let mut cells = vec![
        text(&row.name),
        number(row.score),
        number(Some(row.max_score)),
    ];
    cells.extend(
        [
            review,
            &row.faulty.join(", "),
            &row.problems,
            &row.notes,
            &row.files,
            &row.page,
        ]
        .map(text),
    );
    cells.extend((0..parts).map(|part| number(row.score.and(row.parts.get(part).copied()))));
    cells
}

/// A cell that no spreadsheet runs as a formula.
pub fn text(cell: &str) -> String {
    let cell = harmless(&one_line(cell, 1000)).into_owned();
    if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
