//! The assignments that come with the program.

use crate::companions::{bpgame, forca, pokemon, puzzle, rastros};
use crate::course::{especial, tetris};
use crate::harness::assignment::Assignment;
use crate::harness::text::InputError;

type Reader = fn() -> Result<Assignment, InputError>;

const ASSIGNMENTS: [(&str, Reader); 7] = [
    ("tetris", tetris::assignment),
    ("tetris-especial", especial::assignment),
    ("rastros", rastros::assignment::assignment),
    ("forca", forca::assignment::assignment),
    ("bpgame", bpgame::assignment::assignment),
    ("puzzle", puzzle::assignment::assignment),
    ("pokemon", pokemon::assignment::assignment),
];

/// The names that `--assignment` takes, the default first.
pub fn names() -> impl Iterator<Item = &'static str> {
    ASSIGNMENTS.iter().map(|(name, _)| *name)
}

pub fn listed() -> String {
    names().collect::<Vec<_>>().join(", ")
}

/// The assignment with this name.
pub fn named(name: &str) -> Result<Assignment, InputError> {
    let entry = ASSIGNMENTS.iter().find(|(known, _)| *known == name);
    let (_, read) = entry.ok_or_else(|| InputError::new(name, "there is no such assignment"))?;
    read()
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::{ALL, tetris};
