//! Writing what grading found, for people and for other programs.

pub mod digest;
pub mod json;
pub mod pictures;
pub mod terminal;

/// Marks as people write them: `12`, `11.5`, `0.07`.
pub fn marks(value: f64) -> String {
    let text = format!("{:.2}", value + 0.0);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
