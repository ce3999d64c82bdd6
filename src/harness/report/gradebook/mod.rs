//! Filling in the Moodle worksheet or Canvas gradebook that a teacher exported.

mod comments;
mod dates;
pub mod layout;
pub mod matching;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use chrono::NaiveDateTime;
use layout::{Platform, Seat};
use matching::{Found, Index, Person};

use super::summary::Summary;
use super::table::{Flaw, Table};
use crate::harness::text::{self, InputError, harmless, one_line};

pub struct Gradebook {
    path: PathBuf,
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

struct Claims<'a> {
    by_seat: Vec<Vec<&'a Summary>>,
    /// A line for each claim that found no seat.
    unmatched: Vec<String>,
}

impl Gradebook {
    /// `column` is the title of a Canvas assignment.
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self, InputError> {
        let gradebook = Self::parse(&text::read_bytes(path)?, column);
        Ok(Self {
            path: path.to_owned(),
            ..gradebook.map_err(|flaw| flaw.in_file(path))?
        })
    }

    fn parse(bytes: &[u8], column: Option<&str>) -> Result<Self, Flaw> {
        let otherwise = "found neither the headings of a Moodle grading worksheet (Identifier, \
            Grade) nor those of a Canvas gradebook (Student, ID)";
        let (table, platform) = Table::read(bytes, Platform::of, otherwise)?;
        let (column, seats) = match platform {
            Platform::Moodle => layout::moodle(&table, column)?,
            Platform::Canvas => layout::canvas(&table, column)?,
        };
        Ok(Self {
            path: PathBuf::new(),
            table,
            platform,
            column,
            seats,
        })
    }

    /// When each submission was last changed, by its name. `None` when no column says so.
    pub fn handed_in(
        &self,
        class: &[Summary],
    ) -> Result<Option<BTreeMap<String, NaiveDateTime>>, InputError> {
        let Some(column) = self.moodle_column(layout::HANDED_IN) else {
            return Ok(None);
        };
        let Claims { by_seat, .. } = self.claims_of(class);
        let mut times = BTreeMap::new();
        for (seat, claimants) in self.seats.iter().zip(by_seat) {
            let row = &self.table.rows[seat.row];
            let time = dates::read(row.cell(column));
            let Some(time) = time.map_err(|cause| row.flaw(cause).in_file(&self.path))? else {
                continue;
            };
            for submission in claimants {
                let latest = times.entry(submission.name.clone()).or_insert(time);
                *latest = time.max(*latest);
            }
        }
        Ok(Some(times))
    }

    /// In Canvas, a column with such a heading is an assignment.
    fn moodle_column(&self, names: &[&str]) -> Option<usize> {
        let column = self.table.headings.columns(names).first().copied();
        column.filter(|_| self.platform == Platform::Moodle)
    }

    pub fn fill(&self, class: &[Summary]) -> Filled {
        self.settle(self.claims_of(class))
    }

    /// As [`Self::fill`], where each mark is one student's and never goes to a group.
    pub fn fill_for(&self, students: &[(&Person, Summary)]) -> Filled {
        let index = self.index();
        let found = (students.iter()).map(|(person, mark)| (mark, vec![index.person(person)]));
        self.settle(self.claims("student", found))
    }

    fn index(&self) -> Index<'_> {
        let people = self.seats.iter().map(|seat| &seat.person);
        Index::of(Some(self.platform), people.collect())
    }

    fn claims_of<'a>(&self, class: &'a [Summary]) -> Claims<'a> {
        let index = self.index();
        self.claims("submission", class.iter().map(|it| (it, index.find(it))))
    }

    fn claims<'a>(
        &self,
        noun: &str,
        found: impl Iterator<Item = (&'a Summary, Vec<Found>)>,
    ) -> Claims<'a> {
        let (mut by_seat, mut unmatched) = (vec![Vec::new(); self.seats.len()], Vec::new());
        for (claimant, authors) in found {
            let mut own = BTreeSet::new();
            for author in authors {
                match author {
                    Ok(seats) => own.extend(seats),
                    Err(doubt) => {
                        unmatched.push(format!("{noun} {}: {}", claimant.name, doubt.why))
                    }
                }
            }
            own.into_iter()
                .for_each(|seat| by_seat[seat].push(claimant));
        }
        Claims { by_seat, unmatched }
    }

    fn settle(
        &self,
        Claims {
            by_seat,
            mut unmatched,
        }: Claims,
    ) -> Filled {
        let comments = self.moodle_column(layout::COMMENTS);
        let mut table = self.table.clone();
        for (seat, claimants) in self.seats.iter().zip(by_seat) {
            let row = &mut table.rows[seat.row];
            match mark(seat, &claimants) {
                Ok(mark) => {
                    row.cells[self.column] = mark;
                    if let (Some(column), [one]) = (comments, &claimants[..]) {
                        row.cells[column] =
                            comments::with_remarks(&row.cells[column], &one.remarks);
                    }
                }
                Err(why) => {
                    unmatched.push(format!("line {}, {}: {why}", row.line, seat.person.label()))
                }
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
