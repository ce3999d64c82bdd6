//! The seam between cases and whatever runs them: the reference, or a submission in a real Lisp.

use std::time::Duration;

use super::{Datum, Form, Position};

/// Something that evaluates forms.
pub trait Implementation {
    /// Opens a fresh environment and evaluates the forms in order.
    ///
    /// It goes on after an [`Outcome::Error`] and stops after an [`Outcome::Timeout`] or an
    /// [`Outcome::Memory`], so the result may be shorter than `forms`.
    fn evaluate(&mut self, forms: &[Form], cpu_limit: Duration) -> Result<Vec<Evaluation>, Fault>;
}

/// What one form did.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// How it ended.
    pub outcome: Outcome,
    /// What it wrote to standard output on the way.
    pub printed: String,
}

/// How a form ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It returned this.
    Value(Datum),
    /// It signalled an error, or it is outside the subset.
    Error {
        /// What went wrong.
        message: String,
        /// The innermost failing form, when that is known.
        position: Option<Position>,
        /// The form may be good Common Lisp, but the case language does not cover it.
        unsupported: bool,
    },
    /// It ran for too long. The text says what happened.
    Timeout(String),
    /// It ran out of stack or heap. The text says what happened.
    Memory(String),
}

impl Outcome {
    /// Its value, or what happened instead.
    pub fn value(self) -> Result<Datum, String> {
        match self {
            Self::Value(value) => Ok(value),
            Self::Error { message, .. } => Err(message),
            Self::Timeout(what) | Self::Memory(what) => Err(format!("it {what}")),
        }
    }

    /// Whether it ran out of time or memory, so that no later form runs.
    pub fn is_stop(&self) -> bool {
        matches!(self, Self::Timeout(_) | Self::Memory(_))
    }

    /// An ordinary Lisp error at no known position.
    pub fn error(message: impl Into<String>) -> Self {
        Self::Error {
            message: message.into(),
            position: None,
            unsupported: false,
        }
    }
}

/// A failure of ours, never of the code being evaluated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);
