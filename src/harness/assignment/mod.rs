//! What the harness knows about an assignment: a [`Folder`] of files under a manifest, and for a
//! built-in one the Rust that is [`Native`] to it.

pub mod choices;
mod disk;
mod folder;
mod generator;
mod helpers;
mod judge;
mod limits;
mod manifest;
mod model;
mod native;
mod oracle;
mod part;
mod picture;
mod source;
mod statement;
mod translation;
mod vocabulary;

use std::sync::OnceLock;

pub(crate) use folder::embedded;
pub use folder::{CASES, Folder, HARMLESS, MANIFEST, MODEL, STATEMENT, SUPPORT, statement_in};
pub use generator::{Generator, Input, Trial, random_for, without_each};
pub use helpers::Helpers;
pub use judge::{Judge, JudgeReader, Judgement};
pub use limits::{LimitKeys, Limits};
pub use manifest::MOST_WEIGHT;
pub use model::Model;
pub use native::{Games, Native};
pub use oracle::{Oracle, Prompt};
pub use part::{Delivery, Kind, Part};
pub use picture::{Axes, Picture};
use serde::Deserialize;
pub(crate) use source::sources;
pub use source::{Item, Source, item_for_clause, item_for_name};
pub use statement::Statement;
use translation::Translation;

use super::host::Dialect;
use super::text::TextFile;

pub struct Assignment {
    pub name: String,
    pub statement: Statement,
    translations: Vec<Translation>,
    /// What a submission must define, lower stages first. When two parts could each explain
    /// the same failures, the earlier is blamed.
    pub parts: Vec<Part>,
    /// The case files, in order.
    pub cases: Vec<TextFile>,
    pub lisp: LispFiles,
    helpers: OnceLock<Helpers>,
    pub types: Vec<OpaqueType>,
    pub abstraction: Option<Abstraction>,
    pub rules: CourseRules,
    pub limits: Limits,
    pub oracle: Oracle,
    /// Every file, with those of an extension in place of their namesakes.
    pub files: Folder,
    /// The folders that it was read from, each after the one that it extends.
    pub layers: Vec<Folder>,
    /// A digest of all that outcomes depend on, which the weights are not among.
    pub fingerprint: Vec<u8>,
}

/// The real Lisp that goes with an assignment.
#[derive(Default)]
pub struct LispFiles {
    /// The files that the course hands out, in the order to load them.
    pub support: Vec<TextFile>,
    /// Every file that it hands out, by its bare name.
    pub handouts: Vec<(String, Vec<u8>)>,
    /// The Lisp that it is written for.
    pub dialect: Dialect,
    /// The helper that draws a value.
    pub drawer: Option<String>,
    /// Functions that cases use to build and observe values.
    pub helpers: TextFile,
    /// Symbols that are data to the API, and so mean the same to a case and to a submission.
    pub symbols: Vec<String>,
    /// The functions of the support files that print.
    pub printers: Vec<Printer>,
    /// A correct solution. Its functions stand in for faulty ones.
    pub model: TextFile,
    /// Faulty edits of it.
    pub wrong: Vec<TextFile>,
    /// Stand-ins for the functions that see a representation, written through the others.
    pub detours: String,
}

/// A function that prints on purpose.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Printer {
    pub name: String,
    /// The index of an argument that keeps it quiet by being `NIL`.
    pub switch: Option<usize>,
}

/// A type whose representation is the student's choice, so that its functions work only together.
pub struct OpaqueType {
    pub name: String,
    pub functions: Vec<String>,
}

/// The test that only a type's own functions look inside it.
pub struct Abstraction {
    /// The functions of every opaque type.
    pub functions: Vec<String>,
    /// Other implementations of them. Code is at fault only if it fails on every one.
    pub strangers: Vec<String>,
    /// One of these parts must work, or there is nothing to try on a stranger.
    pub witnesses: Vec<String>,
    pub clause: String,
    pub says: String,
    pub delivery: Delivery,
    pub weight: f64,
}

/// What the course asks of a file as such. A rule holds when it has a clause to cite.
#[derive(Clone, Default)]
pub struct CourseRules {
    pub one_file: Option<String>,
    /// The file compiles and loads with no warning, failure or printing.
    pub no_warnings: Option<String>,
    pub ascii: Option<String>,
    /// The first line is a comment that names the group.
    pub header: Option<String>,
    /// A predicate returns `T` itself for true.
    pub true_is_t: Option<String>,
    /// Functions of the Lisp that a submission may not use, each with its clause.
    pub forbidden: Vec<(String, String)>,
}

impl Assignment {
    /// The part that defines this Lisp name, in any case.
    pub fn part(&self, name: &str) -> Option<&Part> {
        let is_it = |known: &str| known.eq_ignore_ascii_case(name);
        let mut parts = self.parts.iter();
        parts.find(|part| is_it(&part.name) || part.names().any(is_it))
    }

    /// The parts that a submission should define.
    pub fn marked(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.kind != Kind::Support)
    }

    /// Every name that a submission should define.
    pub fn api(&self) -> impl Iterator<Item = &str> {
        self.marked().flat_map(Part::names)
    }
}

impl CourseRules {
    pub fn clauses(&self) -> impl Iterator<Item = &String> {
        let rules = [
            &self.one_file,
            &self.no_warnings,
            &self.ascii,
            &self.header,
            &self.true_is_t,
        ];
        rules
            .into_iter()
            .flatten()
            .chain(self.forbidden.iter().map(|it| &it.1))
    }
}

impl Abstraction {
    pub fn may_look_inside(&self, function: &str) -> bool {
        self.functions.iter().any(|known| known == function)
    }
}

impl LispFiles {
    /// The support files, end to end.
    pub fn support_text(&self) -> String {
        let texts: Vec<&str> = self.support.iter().map(|it| it.text.as_str()).collect();
        texts.join("\n")
    }
}
