//! The units that earn marks and take blame.

use std::fmt;
use std::num::{NonZeroU32, ParseIntError};
use std::str::FromStr;

use serde::Deserialize;

/// One of a course's hand-ins, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Delivery(NonZeroU32);

/// A function of the API, or a structure with its functions.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its Lisp name, in lower case.
    pub(super) name: String,
    pub kind: Kind,
    pub clauses: Vec<String>,
    /// A part may rest on parts of its own stage and of lower ones.
    pub stage: u8,
    /// What it is worth in each delivery. A case belongs to the first unless it says otherwise.
    pub weights: Vec<(Delivery, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Function,
    /// Any true value will do for `T`.
    Predicate,
    /// A `defstruct` that makes these functions, the constructor first.
    Structure(Vec<String>),
    /// It plays as well as it can in a long time limit, on any representation it likes.
    /// Running out of time is no fault, and its later cases are then skipped.
    Player,
    /// The course supplies it, so it earns nothing.
    Support,
}

impl Part {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The Lisp functions that make it up.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let names = match &self.kind {
            Kind::Structure(names) => names,
            _ => std::slice::from_ref(&self.name),
        };
        names.iter().map(String::as_str)
    }

    pub fn is_structure(&self) -> bool {
        matches!(self.kind, Kind::Structure(_))
    }

    pub fn has_clause(&self, id: &str) -> bool {
        self.clauses.iter().any(|known| known == id)
    }

    /// The delivery that asks for it.
    pub fn delivery(&self) -> Delivery {
        self.weights.first().map(|it| it.0).unwrap_or_default()
    }
}

impl Default for Delivery {
    fn default() -> Self {
        Self(NonZeroU32::MIN)
    }
}

impl FromStr for Delivery {
    type Err = ParseIntError;

    fn from_str(number: &str) -> Result<Self, Self::Err> {
        number.parse().map(Self)
    }
}

impl fmt::Display for Delivery {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}
