//! Five smaller assignments from other courses. Each reference mirrors its Lisp API one to one.

pub mod bpgame;
pub mod forca;
mod lehmer;
pub mod pokemon;
pub(crate) mod programs;
mod prompt;
pub mod puzzle;
pub mod rastros;
mod seed;

pub use lehmer::{BadSeed, Seed};
