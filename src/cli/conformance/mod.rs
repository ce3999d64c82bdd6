//! Runs an assignment's cases from a Rust test, on the reference or on your own functions.
//!
//! ```
//! use gabarito::conformance::{Suite, lexpr::sexp};
//!
//! let mut suite = Suite::built_in("forca")?;
//! assert_eq!(suite.run()[0].outcome, Ok(sexp!(((1 3) 5))));
//!
//! // This judge forgets that a game with no lives left is over.
//! suite.define("tentar-palavra", |[secret, _lives, word]| Ok((secret == word).into()))?;
//! assert!(suite.run().iter().any(|step| !step.passed));
//! # Ok::<(), gabarito::conformance::Error>(())
//! ```
//!
//! `docs/rust-api.md` shows how each kind of Lisp data looks as a [`lexpr::Value`].

mod values;

use std::fmt;
use std::path::Path;

pub use lexpr;
use lexpr::Value;

use super::built_in;
use crate::harness::assignment::Assignment;
use crate::harness::lisp::{Datum, Interpreter, Library, Outcome, Signal};
use crate::harness::suite::{self, Case, Expectation, Key, Script};
use crate::harness::text::{self, InputError};

/// Cases, and the functions that they run on. At first these are all the reference's.
pub struct Suite {
    assignment: Assignment,
    library: Library,
    /// Each with the id of its case.
    scripts: Vec<(String, Script)>,
}

/// What one step of a case came to. It prints as one line.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The id of its case.
    pub case: String,
    /// The form that was evaluated.
    pub form: String,
    /// Its value, or the message of its error.
    pub outcome: Result<Value, String>,
    /// Whether that is what the case expects.
    pub passed: bool,
}

/// An unknown name or a bad case file, with the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(InputError);

impl Suite {
    /// The cases that come with a built-in assignment, such as `"tetris"`.
    pub fn built_in(assignment: &str) -> Result<Self, Error> {
        Self::new(assignment, suite::embedded).map_err(Error)
    }

    /// Your own case file for a built-in assignment.
    pub fn read(assignment: &str, file: impl AsRef<Path>) -> Result<Self, Error> {
        let (file, name) = (file.as_ref(), file.as_ref().display().to_string());
        let suite = Self::new(assignment, |assignment| {
            match suite::read_cases(assignment, &name, &text::read(file)?)? {
                cases if cases.is_empty() => Err(InputError::new(name, "there are no cases here")),
                cases => Ok(cases),
            }
        });
        suite.map_err(Error)
    }

    fn new(
        assignment: &str,
        cases: impl FnOnce(&Assignment) -> Result<Vec<Case<'_>>, InputError>,
    ) -> Result<Self, InputError> {
        let assignment = built_in::named(assignment)?;
        let scripts = cases(&assignment)?
            .into_iter()
            .flat_map(|case| std::iter::repeat(case.id).zip(case.scripts))
            .collect();
        Ok(Self {
            library: assignment
                .native()
                .map(|it| it.library.clone())
                .unwrap_or_default(),
            assignment,
            scripts,
        })
    }

    /// Makes the cases call your function in place of the reference's function of this Lisp name.
    ///
    /// It gets copies of the arguments, and its error is a Lisp error.
    pub fn define<const N: usize>(
        &mut self,
        name: &str,
        function: impl Fn([Value; N]) -> Result<Value, Box<dyn std::error::Error>>
        + Send
        + Sync
        + 'static,
    ) -> Result<(), Error> {
        if !self
            .assignment
            .api()
            .any(|it| it.eq_ignore_ascii_case(name))
        {
            let cause = format!("{} has no such function", self.assignment.name);
            return Err(Error(InputError::new(name, cause)));
        }
        let call = move |lisp: &mut Interpreter, arguments: Vec<Datum>| {
            let arguments = <[Datum; N]>::try_from(arguments).map_err(|given| {
                let wanted = text::counted(N, "argument");
                Signal::error(format!("takes {wanted} but got {}", given.len()))
            })?;
            let value = function(arguments.map(values::to_value)).map_err(Signal::error)?;
            // No ordinary error, or `expect-error` would take it for a right answer.
            let datum = values::to_datum(value);
            lisp.value_of(&datum.ok_or_else(|| Signal::unsupported("its result"))?)
        };
        self.library
            .function(&format!("{name} &rest arguments"), call);
        Ok(())
    }

    /// Runs each case in a fresh environment. A step that only prepares others is left out,
    /// unless it fails.
    pub fn run(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for (case, script) in &self.scripts {
            let Key::Steps(expectations) = &script.key else {
                continue;
            };
            let mut lisp = Interpreter::new(&self.library);
            for (form, expectation) in script.forms.iter().zip(expectations) {
                let outcome = lisp.eval(form).outcome;
                let passed = expectation.accepts(&outcome);
                if passed && matches!(expectation, Expectation::Anything) {
                    continue;
                }
                steps.push(Step {
                    case: case.clone(),
                    form: form.datum().source(),
                    outcome: value_of(outcome),
                    passed,
                });
            }
        }
        steps
    }
}

fn value_of(outcome: Outcome) -> Result<Value, String> {
    match outcome {
        Outcome::Value(datum) => Ok(values::to_value(datum)),
        Outcome::Error { message, .. } | Outcome::Timeout(message) | Outcome::Memory(message) => {
            Err(message)
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.passed { "pass" } else { "FAIL" };
        write!(out, "{verdict} {}: {} => ", self.case, self.form)?;
        match &self.outcome {
            Ok(value) => write!(out, "{value}"),
            Err(message) => write!(out, "error: {message}"),
        }
    }
}

/// One line for each step keeps a diff or a snapshot readable.
impl fmt::Debug for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
