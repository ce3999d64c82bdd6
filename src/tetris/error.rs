//! What can be wrong with an argument, or with the text of a board or shape.

use super::{COLUMNS, ROWS};

/// An argument for which the statement defines no answer (OPEN-3).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board has no such row.
    #[error("linha is {0}, but rows go from 0 to {last}", last = ROWS - 1)]
    NoSuchRow(usize),
    /// The board has no such column.
    #[error("coluna is {0}, but columns go from 0 to {last}", last = COLUMNS - 1)]
    NoSuchColumn(usize),
    /// The action's shape sticks out of the right wall.
    #[error("accao puts a shape of width {width} in column {column}, past the right wall")]
    PastTheWall {
        /// The action's column.
        column: usize,
        /// The width of its shape.
        width: usize,
    },
    /// A move was made with no piece left to place.
    #[error("estado has no piece left to place")]
    NoPieceLeft,
    /// A move was made in a game already lost.
    #[error("estado is a lost game: its top row has a filled cell")]
    GameLost,
}

/// Text or rows that describe no board or shape. Rows count from 0, at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A cell is neither `#` nor `.`.
    #[error("row {row} has {found:?}, but a cell is '#' or '.'")]
    NotACell {
        /// The row at fault.
        row: usize,
        /// The character in it.
        found: char,
    },
    /// A row is too short or too long.
    #[error("row {row} has width {found}, not {expected}")]
    WrongWidth {
        /// The row at fault.
        row: usize,
        /// How many cells it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// A board is too tall.
    #[error("a board has at most {ROWS} rows")]
    TooManyRows,
    /// A shape has no rows, or no columns.
    #[error("a shape has at least one row and one column")]
    NoCells,
}
