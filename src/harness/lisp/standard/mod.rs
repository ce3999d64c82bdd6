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

use super::Library;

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
