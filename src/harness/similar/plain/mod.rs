//! Code in plain form: what is left of it when names, layout and ways of spelling are gone.
//!
//! A [`Reader`] turns syntax into a [`Term`]. It builds each through [`calls`] and [`control`], so
//! two spellings of one thing come out equal. A term is only compared, and never run, so a rule
//! may also join things that differ a little, such as `eq` and `equal`.

mod bindings;
mod calls;
mod control;
mod loops;
mod reader;
mod term;
#[cfg(test)]
mod tests;

pub use reader::{Reader, is_fixed};
pub use term::{Term, digest, mix};
