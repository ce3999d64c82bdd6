//! Everything that cuts an evaluation short.

use std::fmt::Display;

use super::{Outcome, Position, Value};

/// The result of evaluating, calling or converting.
pub type Result<T> = std::result::Result<T, Signal>;

/// An error, a spent budget or a `return`, on its way out. Native functions pass it on with `?`.
#[derive(Debug)]
pub struct Signal(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: Kind,
    message: String,
    position: Option<Position>,
    /// Once the message is final, the functions that it passes through leave it alone.
    is_final: bool,
}

#[derive(Debug)]
enum Kind {
    Error,
    Malformed,
    Unsupported,
    Timeout,
    Memory,
    Return { block: u64, value: Value },
}

impl Signal {
    fn new(kind: Kind, message: impl Display) -> Self {
        let is_final = !matches!(kind, Kind::Error | Kind::Malformed | Kind::Unsupported);
        Self(Box::new(Details {
            kind,
            message: message.to_string(),
            position: None,
            is_final,
        }))
    }

    /// An ordinary Lisp error, the only kind that `ignore-errors` catches.
    pub fn error(message: impl Display) -> Self {
        Self::new(Kind::Error, message)
    }

    /// A form that is written wrongly.
    pub(super) fn malformed(message: impl Display) -> Self {
        Self::new(Kind::Malformed, message)
    }

    /// The error that `value` is not what was `wanted`, such as "a list".
    pub fn expected(wanted: impl Display, value: &Value) -> Self {
        Self::error(format!("{value} is not {wanted}"))
    }

    /// Refuses something that a real Lisp might accept.
    pub fn unsupported(what: impl Display) -> Self {
        Self::new(
            Kind::Unsupported,
            format!("{what} is outside the supported subset of Lisp"),
        )
    }

    /// A limit on work was reached.
    pub fn timeout(message: impl Display) -> Self {
        Self::new(Kind::Timeout, message)
    }

    /// A limit on size or depth was reached.
    pub fn memory(message: impl Display) -> Self {
        Self::new(Kind::Memory, message)
    }

    /// Prefixes an error with the function, argument or slot that it concerns.
    pub fn about(mut self, subject: impl Display) -> Self {
        if !self.0.is_final {
            self.0.message = format!("{subject}: {}", self.0.message);
        }
        self
    }

    /// Makes the message final, and records the position unless an inner form already has.
    pub(super) fn at(mut self, position: Option<Position>) -> Self {
        self.0.position = self.0.position.or(position);
        self.0.is_final = true;
        self
    }

    pub(super) fn leave(block: u64, value: Value) -> Self {
        Self::new(
            Kind::Return { block, value },
            "the block to return from has already ended",
        )
    }

    /// The value, if this is a return from the given block.
    pub(super) fn caught_by(self, catcher: u64) -> Result<Value> {
        match &self.0.kind {
            Kind::Return { block, value } if *block == catcher => Ok(value.clone()),
            _ => Err(self),
        }
    }

    pub(super) fn is_malformed(&self) -> bool {
        matches!(self.0.kind, Kind::Malformed)
    }

    pub(super) fn is_ordinary_error(&self) -> bool {
        matches!(self.0.kind, Kind::Error)
    }
}

impl From<Signal> for Outcome {
    fn from(signal: Signal) -> Self {
        let Details {
            kind,
            message,
            position,
            ..
        } = *signal.0;
        let placed = || {
            position.map_or(message.clone(), |position| {
                format!("{message} (at {position})")
            })
        };
        match kind {
            Kind::Timeout => Self::Timeout(placed()),
            Kind::Memory => Self::Memory(placed()),
            _ => Self::Error {
                message,
                position,
                unsupported: matches!(kind, Kind::Unsupported),
            },
        }
    }
}
