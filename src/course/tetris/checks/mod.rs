//! The generated checks of the Tetris assignment, in the order of its clauses.
//!
//! Blame needs a faulty function to fail a check of its own. So whatever a function can be made
//! to do by those above it, its own checks make it do more often.

mod actions;
mod board_readers;
mod board_writers;
mod game;
pub mod inputs;
pub mod moves;
mod searches;
mod states;
pub mod views;

use crate::harness::assignment::Generator;

pub fn all() -> Vec<Generator> {
    let rules = [moves::checks(), searches::on_games()];
    let rules = rules.into_iter().flatten();
    whatever_a_move_does().into_iter().chain(rules).collect()
}

/// The checks that never call `resultado`, and so hold in both seasons.
pub fn whatever_a_move_does() -> Vec<Generator> {
    let checks = [
        actions::checks(),
        board_writers::checks(),
        board_readers::checks(),
        states::checks(),
        searches::on_trees(),
        game::checks(),
    ];
    checks.into_iter().flatten().collect()
}

/// A function's Lisp name, and the clause that a check of it cites.
type Subject = (&'static str, &'static str);

#[cfg(test)]
mod tests;
