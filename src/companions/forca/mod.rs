//! Forca, or hangman: a judge hides a word, and an automatic player must name it.
//!
//! The assignment is from Insper (2023).
//!
//! | File | Clauses | What it defines |
//! |---|---|---|
//! | `judge.rs` | FOR-3, FOR-4 | The answers to a guess |
//! | `player.rs` | FOR-5, FOR-6 | What the player can tell from them |
//! | `game.rs` | FOR-7, FOR-8 | A whole game ([`Partida`]), and the count of all that are won |
//!
//! FOR-9 to FOR-11 describe the program, `gabarito play forca`.
//!
//! **FOR-1** A vocabulary is a list of words, none empty and no two alike. Upper and lower case
//! differ. Its order breaks ties. In Lisp a word is a string, and so is a letter. In a file, each
//! word has a line.
//!
//! **FOR-2** Any word of the vocabulary is equally likely to be the secret. The player is told the
//! vocabulary, how long the secret is, and how many lives are left: 5 at first, by default.
//!
//! ```
//! use gabarito::companions::forca::*;
//!
//! let palavras = ["bato", "gato", "jato", "mato", "pato", "rato"];
//! assert!(jogar_forca(&palavras, "jato", 5, 0)?.won);
//! assert_eq!(contar_vitorias(&palavras, 5), 5);
//! # Ok::<(), Error>(())
//! ```

pub(crate) mod assignment;
pub(crate) mod program;

mod game;
mod judge;
mod player;

pub use game::*;
pub use judge::*;
pub use player::*;

/// An argument that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game was already lost.
    #[error("no life is left")]
    NoLives,
    /// The player could never name the secret.
    #[error("the secret is not in the vocabulary")]
    UnknownSecret,
}
