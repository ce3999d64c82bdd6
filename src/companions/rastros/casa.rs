//! Squares, and the players whose goals two of them are.

use std::fmt;
use std::str::FromStr;

use super::Error;

/// The rows of the board, and its columns.
pub(crate) const SIDE: u8 = 8;

/// A square, written as `d4`. Squares sort by row, and then by column.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let casa: Casa = "d4".parse()?;
/// assert!(casa < "a5".parse()?);
/// assert!("i9".parse::<Casa>().is_err());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Casa {
    row: u8,
    column: u8,
}

impl Casa {
    /// Where the piece starts: `e5`.
    pub(crate) const START: Self = Self { row: 4, column: 4 };

    /// The squares of a row counted from 0, left to right.
    pub(crate) fn in_row(row: u8) -> impl Iterator<Item = Self> {
        (0..SIDE).map(move |column| Self { row, column })
    }

    /// The square and those that touch it, in order.
    pub(crate) fn surroundings(self) -> impl Iterator<Item = Self> {
        let near = |at: u8| at.saturating_sub(1)..SIDE.min(at + 2);
        near(self.row)
            .flat_map(move |row| near(self.column).map(move |column| Self { row, column }))
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// Its place in a set of squares.
    pub(super) const fn bit(self) -> u64 {
        1 << (self.row * SIDE + self.column)
    }
}

impl FromStr for Casa {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match *text.as_bytes() {
            [letter @ b'a'..=b'h', digit @ b'1'..=b'8'] => Ok(Self {
                row: digit - b'1',
                column: letter - b'a',
            }),
            _ => Err(Error::NoSuchSquare(text.chars().take(20).collect())),
        }
    }
}

impl fmt::Display for Casa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

/// A player. `as u8` gives the player's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jogador {
    /// Player 1, whose goal is `a1`.
    Um = 1,
    /// Player 2, whose goal is `h8`.
    Dois = 2,
}

impl Jogador {
    pub(crate) fn goal(self) -> Casa {
        let corner = match self {
            Self::Um => 0,
            Self::Dois => SIDE - 1,
        };
        Casa {
            row: corner,
            column: corner,
        }
    }

    /// The player whose goal a square is.
    pub(crate) fn owning(casa: Casa) -> Option<Self> {
        let players = [Self::Um, Self::Dois];
        players.into_iter().find(|player| player.goal() == casa)
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Um => Self::Dois,
            Self::Dois => Self::Um,
        }
    }
}
