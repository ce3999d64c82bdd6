//! A column of marks given by hand, to students or to groups.

use std::path::PathBuf;

use super::owners::{Owners, Work};
use super::roster::{Headings, Roster};
use crate::harness::text::InputError;

pub struct Column {
    pub path: PathBuf,
    pub heading: String,
    pub out_of: f64,
}

impl Column {
    pub fn read(&self, named: &Headings, owners: &Owners) -> Result<Vec<Work>, InputError> {
        let (sheet, column) = Roster::read_with(&self.path, named, &self.heading)?;
        let mut work = Vec::new();
        for row in sheet.rows() {
            let cell = row.cell(column);
            if matches!(cell, "" | "-" | "–" | "—") {
                continue;
            }
            let mark = mark(cell, self.out_of).map_err(|cause| {
                sheet.error(
                    row,
                    format!("\"{cell}\" under \"{}\" {cause}", self.heading),
                )
            })?;
            let person = sheet.person(row);
            let label = format!("{} on line {}", person.label(), row.line);
            work.push(Work {
                name: label.trim_start().to_owned(),
                owners: vec![owners.of_row(&person)],
                share: Some(mark / self.out_of),
                remarks: String::new(),
            });
        }
        Ok(work)
    }
}

fn mark(cell: &str, out_of: f64) -> Result<f64, String> {
    let number = cell.trim_start_matches('\'').replace(',', ".");
    // Rust would also read a sign, `inf` and `NaN`.
    let is_plain = number.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    let may_be_thousands = number.split_once('.').is_some_and(|(_, it)| it.len() == 3);
    match number.parse::<f64>().ok().filter(|_| is_plain) {
        None => Err(format!(
            "is not a mark; write a number from 0 to {out_of}, or leave it empty"
        )),
        Some(mark) if mark > out_of => Err(format!("is past the maximum of {out_of}")),
        Some(mark) if may_be_thousands && (1000.0..=out_of).contains(&(mark * 1000.0)) => {
            Err("may have thousands or decimals; write it with two decimals".to_owned())
        }
        Some(mark) => Ok(mark),
    }
}
