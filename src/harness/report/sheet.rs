//! The marks as a CSV file that Excel opens with a double click.

use std::io::{self, Write};

use csv::{ByteRecord, QuoteStyle, ReaderBuilder, Terminator, Writer, WriterBuilder};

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

/// These follow, in a class that has any adjustment.
const ADJUSTED: [&str; 2] = ["Automatic mark", "Adjustments"];

impl Locale {
    fn delimiter(self) -> u8 {
        match self {
            Self::English => b',',
            Self::Portuguese => b';',
        }
    }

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
        .delimiter(locale.delimiter())
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(out))
}

pub fn write(out: &mut dyn Write, class: &Summaries, locale: Locale) -> io::Result<()> {
    let mut sheet = start(out, locale)?;
    let titles = class.titles.iter().map(String::as_str);
    let is_adjusted = class.rows.iter().any(|row| !row.adjustments.is_empty());
    let adjusted = ADJUSTED.into_iter().filter(|_| is_adjusted);
    sheet.write_record(HEADINGS.into_iter().chain(adjusted).chain(titles).map(text))?;
    for row in &class.rows {
        sheet.write_record(cells(
            row,
            is_adjusted,
            class.titles.len(),
            locale.decimal_mark(),
        ))?;
    }
    sheet.flush()
}

/// Whether `sheet` has the shape and the numbers that [`write()`] gives it for `class`.
pub fn shows(sheet: &[u8], class: &Summaries, locale: Locale) -> bool {
    let figures = |bytes: &[u8]| {
        let rows = ReaderBuilder::new()
            .delimiter(locale.delimiter())
            .from_reader(bytes)
            .into_byte_records();
        let is_figure = |column: &usize| (1..3).contains(column) || *column >= HEADINGS.len();
        let of_row = |row: ByteRecord| {
            Vec::from_iter((0..row.len()).filter(is_figure).map(|it| row[it].to_vec()))
        };
        rows.map(|row| row.ok().map(of_row))
            .collect::<Option<Vec<_>>>()
    };
    let mut ours = Vec::new();
    write(&mut ours, class, locale).is_ok()
        && !class.rows.is_empty()
        && figures(sheet) == figures(&ours)
}

fn cells(row: &Summary, is_adjusted: bool, parts: usize, decimal_mark: &str) -> Vec<String> {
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
    if is_adjusted {
        cells.extend([number(row.automatic), text(&row.adjustments)]);
    }
    cells.extend((0..parts).map(|part| number(row.automatic.and(row.parts.get(part).copied()))));
    cells
}

/// A cell that no spreadsheet runs as a formula, or turns into another value.
pub fn text(cell: &str) -> String {
    let cell = harmless(&one_line(cell, 1000)).into_owned();
    if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || is_converted(&cell) {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Whether a spreadsheet may read it as a number, a date or a truth value, and show it otherwise.
fn is_converted(cell: &str) -> bool {
    const TRUTHS: [&str; 4] = ["true", "false", "verdadeiro", "falso"];
    const MONTHS: &str = "january february march april may june july august september october \
        november december janeiro fevereiro março abril maio junho julho agosto setembro outubro \
        novembro dezembro";
    /// A longer number is shown with an exponent.
    const MOST_DIGITS: usize = 11;

    let cell = cell.to_lowercase();
    let is_in_a_value = |word: &str| {
        matches!(word, "" | "e" | "am" | "pm")
            || (word.len() > 2 && MONTHS.split(' ').any(|month| month.starts_with(word)))
    };
    let is_kept =
        cell.len() <= MOST_DIGITS && cell.parse().is_ok_and(|it: u64| it.to_string() == cell);
    let is_value = cell.contains(|c: char| c.is_ascii_digit())
        && cell.split(|c: char| !c.is_alphabetic()).all(is_in_a_value);
    (is_value && !is_kept) || TRUTHS.contains(&cell.as_str())
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn a_name_is_guarded_only_when_a_spreadsheet_would_change_it() {
        for name in [
            "007",
            "1e5",
            "12-3",
            "1/2",
            "1.50",
            "1,5",
            "Mar 7",
            "10:30",
            "50%",
            "TRUE",
            "123456789012",
        ] {
            assert_eq!(text(name), format!("'{name}"));
        }
        for name in ["", "0", "78123", "grupo 007", "ist170001", "Maio", "7.lisp"] {
            assert_eq!(text(name), name);
        }
    }
}
