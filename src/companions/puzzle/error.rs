//! What can be wrong with an argument.

use super::MOST_TILES;

/// An argument for which the statement defines no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// PUZ-1 allows no puzzle of this size.
    #[error(
        "a puzzle has at least 2 rows and 1 column, and at most {MOST_TILES} tiles, \
         so it cannot be {rows} by {columns}"
    )]
    BadSize {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// A bit stands for a tile past the last.
    #[error("the puzzle has no tile {0}")]
    NoSuchTile(usize),
    /// A row has too many bits set, or too few.
    #[error("the row {row} does not have exactly {columns} of its bits set")]
    NotARow {
        /// The row at fault.
        row: u32,
        /// How many tiles it should hold.
        columns: usize,
    },
    /// Two rows of an individual share a tile.
    #[error("tile {0} is in two rows")]
    RepeatedTile(usize),
    /// A row could never be completed.
    #[error("too few tiles are unused to complete a row")]
    TooFewTiles,
    /// The parents belong to different puzzles.
    #[error("the parents differ in their number of rows")]
    UnlikeParents,
    /// There is not one colour for each tile.
    #[error("the puzzle has {tiles} tiles, but the length of colores is {colours}")]
    WrongColours {
        /// How many tiles there are.
        tiles: usize,
        /// How many colours were given.
        colours: usize,
    },
}
