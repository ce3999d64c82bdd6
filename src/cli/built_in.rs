//! The assignments that come with the program.

use std::sync::LazyLock;

use crate::companions::{bpgame, forca, pokemon, puzzle, rastros};
use crate::course::{especial, tetris};
use crate::harness::assignment::Assignment;
use crate::harness::lisp::Fault;

type Entry = (&'static str, LazyLock<Result<Assignment, Fault>>);

static ASSIGNMENTS: [Entry; 7] = [
    ("tetris", LazyLock::new(tetris::assignment)),
    ("tetris-especial", LazyLock::new(especial::assignment)),
    ("rastros", LazyLock::new(rastros::assignment::assignment)),
    ("forca", LazyLock::new(forca::assignment::assignment)),
    ("bpgame", LazyLock::new(bpgame::assignment::assignment)),
    ("puzzle", LazyLock::new(puzzle::assignment::assignment)),
    ("pokemon", LazyLock::new(pokemon::assignment::assignment)),
];

/// The names that `--assignment` takes, the default first.
pub fn names() -> impl Iterator<Item = &'static str> {
    ASSIGNMENTS.iter().map(|(name, _)| *name)
}

/// The assignment with this name.
pub fn named(name: &str) -> Result<&'static Assignment, Fault> {
    let entry = ASSIGNMENTS.iter().find(|(known, _)| *known == name);
    let (_, assignment) = entry.ok_or_else(|| Fault(format!("there is no assignment {name}")))?;
    assignment.as_ref().map_err(Fault::clone)
}
