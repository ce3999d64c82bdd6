//! Judging a value that has no single right answer.

use std::fmt::Debug;
use std::sync::Arc;

use super::Picture;
use crate::harness::lisp::{Datum, Fault, Form};

/// Decides on a value by some rule other than equality.
pub trait Judge: Debug + Send + Sync {
    /// What would be right, as in "expected …".
    fn wanted(&self) -> String;

    fn judge(&self, value: &Datum) -> Result<Judgement, Fault>;

    /// Plain Lisp that is true when `form`'s value deserves full marks, for other graders.
    fn as_lisp(&self, _form: &Form) -> Option<String> {
        None
    }

    /// Plain Lisp that judges the variable `it` as the test of an `expect-that` does, for the
    /// students' kit.
    fn as_test(&self) -> Option<Datum> {
        None
    }

    /// What the value was asked about.
    fn scene(&self) -> Vec<Picture> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// Legal, and worth this share of the marks, for this reason.
    Weak(f64, String),
    Wrong(String),
}

/// Makes a judge from what follows the form in an `expect-…` step, or says what is amiss.
pub type JudgeReader = fn(&[Form]) -> Result<Arc<dyn Judge>, String>;
