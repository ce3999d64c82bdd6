//! Writing what grading found, for people and for other programs.

pub mod audit;
pub mod digest;
mod example;
pub mod explanation;
pub mod folder;
pub mod gradebook;
pub mod gradescope;
pub mod html;
pub mod json;
mod junit;
mod ledger;
mod marked;
pub mod moves;
pub mod pages;
pub mod pictures;
pub mod redact;
pub mod register;
pub mod sheet;
mod summary;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod value;
mod wording;

pub use example::Example;
pub use marked::{CaseReport, Notice, SubmissionReport};

/// Marks as people write them: `12`, `11.5`, `0.07`.
pub fn marks(value: f64) -> String {
    let text = format!("{:.2}", value + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
