//! Filling in the Moodle worksheet or Canvas gradebook that a teacher exported.

mod layout;
mod matching;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;

use layout::{Platform, Seat};
use table::Table;

use super::summary::Summary;
use crate::harness::text::{self, InputError, harmless, one_line};

pub struct Gradebook {
    table: Table,
    platform: Platform,
    /// The column that takes the marks.
    column: usize,
    seats: Vec<Seat>,
}

pub struct Filled {
    pub table: Table,
    /// The submissions and the rows that were left out, and why.
    pub unmatched: Vec<String>,
}

impl Gradebook {
    /// `column` is the title of a Canvas assignment.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self, InputError> {
        Self::parse(&text::read_bytes(path)?, column).map_err(|Flaw(line, cause)| match line {
            Some(line) => InputError::new(format!("{}:{line}", path.display()), cause),
            None => InputError::new(path.display(), cause),
        })
    }

    fn parse(bytes: &[u8], column: Option<&str>) -> Result<Self, Flaw> {
        let (table, platform) = Table::read(bytes, Platform::of)?;
        let (column, seats) = match platform {
            Platform::Moodle => layout::moodle(&table, column)?,
            Platform::Canvas => layout::canvas(&table, column)?,
        };
        Ok(Self {
            table,
            platform,
            column,
            seats,
        })
    }

    pub fn fill(&self, class: &[Summary]) -> Filled {
        let (claims, mut unmatched) = matching::claims(self.platform, &self.seats, class);
        let mut table = self.table.clone();
        for (seat, claimants) in self.seats.iter().zip(claims) {
            let row = &mut table.rows[seat.row];
            match mark(seat, &claimants) {
                Ok(mark) => row.cells[self.column] = mark,
                Err(why) => unmatched.push(format!("line {}, {}: {why}", row.line, seat.label())),
            }
        }
        let unmatched = unmatched
            .iter()
            .map(|line| harmless(&one_line(line, 400)).into_owned())
            .collect();
        Filled { table, unmatched }
    }
}

/// What goes in a student's cell, or why nothing does.
fn mark(seat: &Seat, claimants: &[&Summary]) -> Result<String, String> {
    match claimants {
        [] => Err("no submission matches".to_owned()),
        [_] if seat.is_locked => Err("its grade is locked or excused".to_owned()),
        [one] => match one.score {
            Some(score) if one.max_score > 0.0 => Ok(seat.scale.write(score / one.max_score)),
            _ => Err(format!("{} has no mark", one.name)),
        },
        several => {
            let names: Vec<&str> = several.iter().map(|it| it.name.as_str()).collect();
            Err(format!("several submissions match: {}", names.join(", ")))
        }
    }
}

/// What is wrong with a file, and on which line.
#[derive(Debug)]
struct Flaw(Option<u64>, String);

/// The words of a name or heading, without case, accents or punctuation.
fn folded(text: &str) -> String {
    let ascii = deunicode::deunicode(text).to_lowercase();
    let words = ascii
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
