//! What the harness knows about an assignment.
//!
//! An assignment is one [`Assignment`] value. Nothing above this module names a game.

pub mod choices;
mod generator;
mod judge;
mod part;
mod picture;
mod rules;

pub use generator::{Generator, Input, Trial, without_each};
use include_dir::Dir;
pub use judge::{Judge, JudgeReader, Judgement};
pub use part::{Delivery, Kind, Part};
pub use picture::{Axes, Picture};
pub(crate) use rules::sources;
pub use rules::{Item, Source, item_for_clause, item_for_name, rule};

use crate::harness::lisp::{self, Datum, Fault, Library};

pub struct Assignment {
    pub name: &'static str,
    /// The reference under its Lisp names, with `helpers` as its prelude.
    pub library: Library,
    /// What a submission must define, lower stages first. When two parts could each explain
    /// the same failures, the earlier is blamed.
    pub parts: Vec<Part>,
    /// The reference's source, whose rustdoc holds the text of each clause.
    pub sources: Vec<Source>,
    /// The conformance cases. A file in a later folder replaces its namesake in an earlier one.
    pub cases: Vec<&'static Dir<'static>>,
    pub generators: Vec<Generator>,
    /// The `expect-…` steps that this assignment adds to the case language.
    pub judges: Vec<(&'static str, JudgeReader)>,
    pub lisp: LispFiles,
    pub abstraction: Option<Abstraction>,
    /// Whether REG-1 and REG-2 hold: one file of ASCII, with a header and no warnings.
    pub course_rules: bool,
    /// Draws a value that reads better as a picture.
    pub draw: fn(&Datum) -> Option<Picture>,
    /// Rewrites a call to a helper as plain Lisp, for the form that a student pastes.
    pub plain: fn(&[Datum]) -> Option<Datum>,
}

/// The real Lisp that goes with an assignment.
#[derive(Clone, Default)]
pub struct LispFiles {
    /// The file that the course hands out.
    pub support: String,
    /// Functions that cases use to build and observe values.
    pub helpers: String,
    /// Symbols that are data to the API, as the pieces are.
    pub symbols: Vec<&'static str>,
    /// The functions of the support file that print.
    pub printers: Vec<Printer>,
    /// A correct solution. Its functions stand in for faulty ones.
    pub model: String,
    /// Stand-ins for the functions that see a representation, written through the others.
    pub detours: Vec<&'static str>,
}

/// A function that prints on purpose.
#[derive(Clone, Copy)]
pub struct Printer {
    pub name: &'static str,
    /// The index of an argument that keeps it quiet by being `NIL`.
    pub switch: Option<usize>,
}

impl Printer {
    pub const fn new(name: &'static str, switch: Option<usize>) -> Self {
        Self { name, switch }
    }
}

/// A type that only its own functions may look inside.
pub struct Abstraction {
    /// The functions that may.
    pub functions: Vec<&'static str>,
    /// Other implementations of them. Code is at fault only if it fails on every one.
    pub strangers: Vec<String>,
    /// One of these parts must work, or there is nothing to try on a stranger.
    pub witnesses: Vec<&'static str>,
    pub clause: &'static str,
    pub says: &'static str,
    pub delivery: Delivery,
    pub weight: f64,
}

impl Assignment {
    /// The part that defines this Lisp name, in any case.
    pub fn part(&self, name: &str) -> Option<&Part> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        self.parts
            .iter()
            .find(|part| is_it(part.name) || part.names().any(is_it))
    }

    /// Every name that a submission should define.
    pub fn api(&self) -> impl Iterator<Item = &'static str> {
        self.parts
            .iter()
            .filter(|part| part.kind != Kind::Support)
            .flat_map(Part::names)
    }

    /// The text of a clause, such as `TAB-7`.
    pub fn rule(&self, clause: &str) -> Option<String> {
        rule(&self.sources, clause)
    }
}

/// `library`, with the definitions in `helpers` as its prelude.
pub fn with_helpers(library: Library, helpers: &str) -> Result<Library, Fault> {
    let prelude = lisp::read(helpers).map_err(|error| Fault(format!("helpers.lisp:{error}")))?;
    Ok(library.with_prelude(prelude))
}
