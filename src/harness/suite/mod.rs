//! Cases, whether from case files, the course's `testNN` folders or generators.

mod answers;
mod bless;
mod case_file;
mod check;
mod compare;
mod expect_that;
mod files;
mod generated;
mod origin;
mod steps;
mod transcript;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use answers::answered;
pub use bless::{bless_cases, bless_output};
pub use case_file::read_cases;
pub use compare::{Expected, Mismatch, Pass, Remark};
pub use files::{Loaded, SuiteFile, embedded, find, load, marking_test};
pub use generated::{generated, script_of};
pub use origin::Origin;
pub use transcript::transcript;

use crate::harness::assignment::{Delivery, Judge, Kind, Part};
use crate::harness::lisp::{Datum, Form};

/// The least that earns a mark.
#[derive(Clone)]
pub struct Case<'a> {
    pub id: String,
    /// The file that it was read from, to name in messages.
    pub file: String,
    /// The course's folders have none.
    pub topic: Option<Topic<'a>>,
    /// One script, or a generated check's many. All must pass.
    pub scripts: Vec<Script>,
    /// What draws the scripts of a teacher's check. It has none until it is [`answered`].
    pub check: Option<Arc<check::Check>>,
}

/// What a case is about.
#[derive(Clone)]
pub struct Topic<'a> {
    pub part: &'a Part,
    pub clause: &'a str,
    /// One sentence for the student.
    pub says: String,
    pub delivery: Delivery,
    /// As [`Generator::is_conclusive`](crate::harness::assignment::Generator::is_conclusive).
    pub is_conclusive: bool,
}

/// Forms to evaluate in a fresh environment, and how to judge what they come to.
#[derive(Clone)]
pub struct Script {
    pub forms: Vec<Form>,
    pub key: Key,
    /// The generated input behind it.
    pub trial: Option<Origin>,
    /// It needs a process to itself, since the API keeps state.
    pub runs_alone: bool,
}

#[derive(Clone)]
pub enum Key {
    /// One expectation for each form.
    Steps(Vec<Expectation>),
    /// The printed values of all the forms, as the course compared them.
    Transcript(String),
}

#[derive(Clone, Debug)]
pub enum Expectation {
    /// Any value, but no error.
    Anything,
    Value(Datum),
    /// Any value but `NIL`.
    True,
    Error,
    Judged(Arc<dyn Judge>),
    /// `(expect FORM)`: the oracle is yet to supply the value.
    Blank,
    /// `(expect-that FORM TEST)`: the model is yet to make a judge of this test.
    That(Form),
}

impl<'a> Case<'a> {
    /// The part that it marks.
    pub fn part_name(&self) -> Option<&'a str> {
        self.topic.as_ref().map(|topic| topic.part.name())
    }

    /// Whether its forms get the time limit of a game.
    pub fn is_slow(&self) -> bool {
        let is_test = self
            .scripts
            .iter()
            .any(|it| matches!(it.key, Key::Transcript(_)));
        is_test
            || self
                .topic
                .iter()
                .any(|topic| topic.part.kind == Kind::Player)
    }

    pub fn is_generated(&self) -> bool {
        self.scripts
            .first()
            .is_some_and(|script| script.trial.is_some())
    }
}

impl Script {
    /// The forms of a `testNN` folder, and what they should print.
    fn of_test(forms: Vec<Form>, output: String) -> Self {
        Self {
            forms,
            key: Key::Transcript(output),
            trial: None,
            runs_alone: false,
        }
    }

    /// Whether the value of a form matters, or only that it has one.
    pub fn is_read(&self, index: usize) -> bool {
        !matches!(&self.key, Key::Steps(steps) if matches!(steps[index], Expectation::Anything))
    }

    /// Every symbol in the forms, in upper case.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.forms.iter().flat_map(|form| form.datum().symbols())
    }
}
