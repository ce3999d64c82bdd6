//! Everything that can change an outcome, apart from the submission and the cases.

use super::Hints;
use crate::harness::assignment::{Delivery, Games, Limits};
use crate::harness::host::Dialect;
use crate::harness::language::Language;

/// Past this, the generated inputs alone would fill the memory.
pub const MOST_EFFORT: f64 = 100.0;

#[derive(Clone, Debug)]
pub struct Settings {
    pub lisp: Dialect,
    pub sandboxed: bool,
    /// Mark this delivery alone.
    pub delivery: Option<Delivery>,
    /// Mark this function alone.
    pub only: Option<String>,
    pub seed: u64,
    /// What a player plays, in place of the games that students have seen.
    pub games: Option<Games>,
    /// Scales the number of generated inputs. 0 leaves the generated checks out.
    pub effort: f64,
    /// Fail what the course's own server would have failed.
    pub strict: bool,
    pub limits: Limits,
    pub hints: Hints,
    /// A judge words its verdict as it gives it.
    pub language: Language,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lisp: Dialect::default(),
            sandboxed: true,
            delivery: None,
            only: None,
            seed: 2015,
            games: None,
            effort: 1.0,
            strict: false,
            limits: Limits::default(),
            hints: Hints::None,
            language: Language::default(),
        }
    }
}
