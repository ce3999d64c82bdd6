//! The answer key.

mod lisp;

pub mod procura;
pub mod solver;
pub mod tetris;

mod random;
