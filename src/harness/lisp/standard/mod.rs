//! The functions of Common Lisp that the subset has.

mod arrays;
mod functions;
mod lists;
mod numbers;
mod objects;
mod output;
mod searching;
mod sequences;
mod strings;

use std::sync::LazyLock;

use super::{FromLisp, Library, Result, Signal, Value};

/// A parameter that Common Lisp has and the subset lacks: an argument for it is refused.
struct Lacking;

impl FromLisp for Lacking {
    fn from_lisp(value: &Value) -> Result<Self> {
        Err(Signal::unsupported(value))
    }

    fn omitted() -> Result<Self> {
        Ok(Self)
    }
}

pub static STANDARD: LazyLock<Library> = LazyLock::new(|| {
    let mut library = Library::default();
    arrays::define(&mut library);
    functions::define(&mut library);
    lists::define(&mut library);
    numbers::define(&mut library);
    objects::define(&mut library);
    output::define(&mut library);
    searching::define(&mut library);
    sequences::define(&mut library);
    strings::define(&mut library);
    library
});
