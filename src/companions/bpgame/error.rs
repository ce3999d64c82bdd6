//! What can be wrong with an argument, or with the text of a field.

use super::{Celda, MOST_OBSTACLES};

/// An argument that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The field has no such cell.
    #[error("({} {}) is outside the field", .0.0, .0.1)]
    Outside(Celda),
    /// The field has no room for so many obstacles.
    #[error("there is room for {MOST_OBSTACLES} obstacles, not {0}")]
    TooManyObstacles(usize),
    /// A shot's direction is not one of the eight.
    #[error("a direction is two numbers from -1 to 1, not both 0")]
    NoSuchDirection,
    /// A shot's strength is 0.
    #[error("a shot has a strength of at least 1")]
    NoStrength,
}

/// Text that describes no field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BadField {
    /// The line at fault, counted from 1.
    pub line: usize,
    /// What is wrong with it, in words.
    pub cause: String,
}
