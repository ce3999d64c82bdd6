//! What a built-in assignment adds in Rust.

use super::{Generator, JudgeReader, Picture, Source};
use crate::harness::lisp::{Datum, Library};
use crate::harness::text::{InputError, TextFile};

pub struct Native {
    /// The reference, under its Lisp names.
    pub library: Library,
    /// The reference's source, whose rustdoc holds the text of each clause.
    pub sources: Vec<Source>,
    pub generators: Vec<Generator>,
    /// The `expect-…` steps that it adds to the case language.
    pub judges: Vec<(&'static str, JudgeReader)>,
    /// Draws a value that reads better as a picture.
    pub draw: fn(&Datum) -> Option<Picture>,
    /// Rewrites a call to a helper as plain Lisp, for the form that a student pastes.
    pub plain: fn(&[Datum]) -> Option<Datum>,
    /// Writes the case file in which its player plays secret games, given the seed.
    pub secret_games: Option<GameWriter>,
}

type GameWriter = fn(&Games, u64) -> Result<String, InputError>;

/// Games that students have not seen.
#[derive(Clone, Debug)]
pub enum Games {
    /// So many, drawn from the seed.
    Drawn(usize),
    Written(TextFile),
}

impl Default for Native {
    fn default() -> Self {
        Self {
            library: Library::default(),
            sources: Vec::new(),
            generators: Vec::new(),
            judges: Vec::new(),
            draw: |_| None,
            plain: |_| None,
            secret_games: None,
        }
    }
}
