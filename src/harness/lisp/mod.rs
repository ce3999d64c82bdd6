//! The case language: a subset of Common Lisp that knows no game. See `docs/lisp-subset.md`.
//!
//! Text is [`read`] into [`Form`]s. An [`Interpreter`] evaluates them on mutable [`Value`]s, with
//! the functions of an assignment's [`Library`], and answers with plain [`Datum`]s.

mod arithmetic;
pub mod budget;
mod datum;
mod eval;
mod form;
mod implementation;
mod layout;
mod library;
mod native;
mod number;
mod printer;
mod reader;
mod signal;
mod standard;
mod value;

pub use super::syntax::Position;
pub use datum::Datum;
pub use eval::{Interpreter, Reference, subset_names};
pub use form::Form;
pub use implementation::{Evaluation, Fault, Implementation, Outcome};
pub use layout::layout;
pub use library::Library;
pub use number::Number;
pub use reader::{MAX_NESTING, MAX_RANK, ReadError, read, read_any, structure};
pub use signal::{Result, Signal};
pub use value::{FromLisp, Grid, Handle, IntoLisp, Opaque, Optional, Structure, Symbol, Value};

#[cfg(test)]
mod tests;
