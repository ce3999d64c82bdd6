//! Writing what grading found, for people and for other programs.

mod adjustment;
pub mod audit;
pub mod digest;
mod example;
mod excerpt;
pub mod explanation;
pub mod folder;
mod forfeit;
pub mod gradebook;
pub mod gradescope;
mod heading;
mod hint;
pub mod html;
pub mod json;
mod junit;
pub mod ledger;
mod lisp_words;
mod marked;
pub mod moves;
pub mod pages;
pub mod pictures;
pub mod redact;
pub mod sheet;
pub mod summary;
pub mod table;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod value;
mod wording;

pub use adjustment::{Adjustment, Cause};
pub use example::Example;
pub use excerpt::Excerpt;
pub use heading::Heading;
pub use hint::HintReport;
pub use marked::{CaseReport, Notice, Part, SubmissionReport};

use super::language::Language;

/// Enough digits for the least case, and few enough that shares add up to a round total.
pub fn rounded(marks: f64) -> f64 {
    (marks * 1e6).round() / 1e6 + 0.0
}

/// Marks as people write them: `12`, `11.5`, `0.07`.
pub fn marks(value: f64) -> String {
    let text = format!("{:.2}", value + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The same, in the students' language.
pub fn local_marks(value: f64) -> String {
    Language::chosen().decimal(&marks(value))
}
