//! The generated checks of the Tetris assignment, in the order of its clauses.
//!
//! Blame needs a faulty function to fail a check of its own. So whatever a function can be made
//! to do by those above it, its own checks make it do more often.

mod actions;
mod board_readers;
mod board_writers;
mod game;
pub mod inputs;
mod moves;
mod searches;
mod states;
mod views;

use crate::assignment::Generator;

pub fn all() -> Vec<Generator> {
    let rules = [game::checks(), moves::checks(), searches::on_games()];
    let rules = rules.into_iter().flatten();
    whatever_the_rules().into_iter().chain(rules).collect()
}

/// The checks that hold under any rules of play: ACC, TAB, EST, PRB, and PRO on trees.
pub fn whatever_the_rules() -> Vec<Generator> {
    let checks = [
        actions::checks(),
        board_writers::checks(),
        board_readers::checks(),
        states::checks(),
        searches::on_trees(),
    ];
    checks.into_iter().flatten().collect()
}

/// A function's Lisp name, and the clause that a check of it cites.
type Subject = (&'static str, &'static str);

#[cfg(test)]
mod tests;
