//! A CSV file however it was saved, to be written back with only some cells changed.

use std::io::{self, Write};
use std::path::Path;

use csv::{ReaderBuilder, WriterBuilder};

use crate::harness::text::{self, InputError};

/// A line added to the text, which only an unclosed quote keeps from being a row of its own.
const END: &str = "\u{4}";
/// So many rows may stand above the headings, as a title or Excel's `sep=;` does.
const MOST_ABOVE: usize = 20;

#[derive(Clone)]
pub struct Table {
    pub headings: Row,
    /// Each is as wide as the headings.
    pub rows: Vec<Row>,
    pub delimiter: u8,
    has_bom: bool,
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<String>,
}

impl Table {
    /// Reads from the first row that `recognise` takes for headings. `otherwise` says which were
    /// missed.
    pub fn read<T>(
        bytes: &[u8],
        recognise: impl Fn(&Row) -> Option<T>,
        otherwise: &str,
    ) -> Result<(Self, T), Flaw> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(Flaw(
                None,
                "this is a workbook or an archive; save it as CSV".to_owned(),
            ));
        }
        let text = format!("{}\n{END}", text::decode(bytes));
        for delimiter in *b",;\t" {
            let mut rows = rows(&text, delimiter);
            let found = rows
                .by_ref()
                .take(MOST_ABOVE)
                .find_map(|row| Some((recognise(&row)?, row)));
            if let Some((kind, headings)) = found {
                let rows = body(rows.collect(), &headings)?;
                let has_bom =
                    bytes.starts_with("\u{feff}".as_bytes()) || str::from_utf8(bytes).is_err();
                return Ok((
                    Self {
                        headings,
                        rows,
                        delimiter,
                        has_bom,
                    },
                    kind,
                ));
            }
        }
        Err(Flaw(None, otherwise.to_owned()))
    }

    /// Writes UTF-8, and commas for tabs, which is what both platforms import.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_bom {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let delimiter = if self.delimiter == b';' { b';' } else { b',' };
        let mut csv = WriterBuilder::new().delimiter(delimiter).from_writer(out);
        for row in std::iter::once(&self.headings).chain(&self.rows) {
            csv.write_record(&row.cells)?;
        }
        csv.flush()
    }
}

impl Row {
    /// The columns that have one of these headings.
    pub fn columns(&self, names: &[&str]) -> Vec<usize> {
        let names: Vec<String> = names.iter().map(|name| folded(name)).collect();
        (0..self.cells.len())
            .filter(|&column| names.contains(&folded(self.cell(column))))
            .collect()
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn flaw(&self, cause: impl Into<String>) -> Flaw {
        Flaw(Some(self.line), cause.into())
    }
}

/// The rows that are not blank.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Text in memory, in rows of any length, cannot fail to be read.
    let rows = reader.into_records().flatten().map(|record| {
        // A record's position is before the empty lines above it.
        let line = record.position().map_or(0, |start| {
            let empty = text
                .bytes()
                .skip(start.byte() as usize)
                .take_while(|&byte| byte == b'\n');
            start.line() + empty.count() as u64
        });
        Row {
            line,
            cells: record.iter().map(str::to_owned).collect(),
        }
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
}

fn body(mut rows: Vec<Row>, headings: &Row) -> Result<Vec<Row>, Flaw> {
    match rows.pop() {
        Some(last) if last.cells == [END] => {}
        last => {
            return Err(last
                .as_ref()
                .unwrap_or(headings)
                .flaw("a quote is never closed"));
        }
    }
    let width = headings.cells.len();
    for row in &mut rows {
        let count = row.cells.len();
        if (width..count).any(|column| !row.cell(column).is_empty()) {
            return Err(row.flaw(format!(
                "the row has {count} cells, but there are {width} headings"
            )));
        }
        // Excel may leave out the empty cells at the end of a row.
        row.cells.resize(width, String::new());
    }
    Ok(rows)
}

/// What is wrong with a file, and on which line.
#[derive(Debug)]
pub struct Flaw(pub Option<u64>, pub String);

impl Flaw {
    pub fn in_file(self, path: &Path) -> InputError {
        match self {
            Self(Some(line), cause) => InputError::new(format!("{}:{line}", path.display()), cause),
            Self(None, cause) => InputError::new(path.display(), cause),
        }
    }
}

/// The words of a name or heading, without case, accents or punctuation.
pub fn folded(text: &str) -> String {
    let ascii = deunicode::deunicode(text).to_lowercase();
    let words = ascii
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
