//! The answer key to a course's Tetris assignment: [`tetris`] is the game, [`procura`] the two
//! searches, and [`solver`] plays as well as it can.

pub mod companions;
pub mod procura;
pub mod solver;
pub mod tetris;

mod assignment;
mod cli;
mod files;
mod games;
mod grade;
mod host;
mod lisp;
mod play;
mod random;
mod report;
mod study;
mod suite;
mod text;

#[doc(hidden)]
pub use cli::main;
