//! What can be wrong with a move, or with a save file.

use super::Casa;

/// An argument that the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text, of which this is the start, names no square.
    #[error("{0:?} is not a square from a1 to h8")]
    NoSuchSquare(String),
    /// A move came after the end of the game.
    #[error("{0} cannot be played: the game is over")]
    GameOver(Casa),
    /// The piece has already been on that square.
    #[error("{0} cannot be played: the piece has been there")]
    Visited(Casa),
    /// The square does not touch the piece.
    #[error("{to} cannot be played: it is not next to the piece, on {from}")]
    TooFar {
        /// Where the piece is.
        from: Casa,
        /// The move.
        to: Casa,
    },
    /// The game has not reached that round.
    #[error("there is no round {round}: this game's rounds go from 0 to {last}")]
    NoSuchRound {
        /// The round asked for.
        round: usize,
        /// The game's last, finished or not.
        last: usize,
    },
}

/// A save file that cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BadSave {
    /// The line at fault, counted from 1.
    pub line: usize,
    /// What is wrong with it, in words.
    pub cause: String,
}
