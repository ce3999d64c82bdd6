//! The generated checks, in the order of the clauses.
//!
//! They pass only good input, and never look at an argument after a call: the statement leaves
//! open whether a function changes what it is given.

mod choosing;
mod creatures;
mod duel;
mod fighting;
mod texts;

use crate::harness::assignment::Generator;

pub fn all() -> Vec<Generator> {
    let checks = [
        texts::data_files(),
        fighting::checks(),
        choosing::checks(),
        texts::xml(),
    ];
    checks.into_iter().flatten().collect()
}

/// A function's Lisp name, and the clause that a check of it cites.
type Subject = (&'static str, &'static str);
