//! The case language: a subset of Common Lisp that knows no game. See `docs/lisp-subset.md`.

mod datum;
mod form;
mod implementation;
mod number;
mod printer;
mod reader;

pub use datum::Datum;
pub use form::{Form, Position};
pub use implementation::{Evaluation, Fault, Implementation, Outcome};
pub use number::Number;
pub use reader::{ReadError, read};
