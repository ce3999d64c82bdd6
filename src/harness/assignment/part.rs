//! The units that earn marks and take blame.

use serde::{Deserialize, Serialize};

/// One of the course's two hand-ins (REG-3).
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
pub enum Delivery {
    #[value(name = "1")]
    First,
    #[value(name = "2")]
    Second,
}

/// A function of the API, or a structure with its functions.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its Lisp name, in lower case.
    pub name: &'static str,
    pub kind: Kind,
    pub clauses: &'static [&'static str],
    /// A part may rest on parts of its own stage and of lower ones.
    pub stage: u8,
    /// What it is worth in each delivery. A case belongs to the first unless it says otherwise.
    pub weights: Vec<(Delivery, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Function,
    /// Any true value will do for `T`.
    Predicate,
    /// A `defstruct` that makes these functions, the constructor first.
    Structure(&'static [&'static str]),
    /// It plays as well as it can in a long time limit, on any representation it likes.
    /// Running out of time is no fault, and its later cases are then skipped.
    Player,
    /// The course supplies it, so it earns nothing.
    Support,
}

impl Part {
    /// A function of the first delivery, in the lowest stage.
    pub fn new(name: &'static str, clauses: &'static [&'static str], weight: f64) -> Self {
        Self {
            name,
            kind: Kind::Function,
            clauses,
            stage: 0,
            weights: vec![(Delivery::First, weight)],
        }
    }

    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn stage(self, stage: u8) -> Self {
        Self { stage, ..self }
    }

    /// The Lisp functions that make it up.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        match self.kind {
            Kind::Structure(names) => names.iter().copied(),
            _ => std::slice::from_ref(&self.name).iter().copied(),
        }
    }

    /// The delivery that asks for it.
    pub fn delivery(&self) -> Delivery {
        self.weights
            .first()
            .map_or(Delivery::First, |(delivery, _)| *delivery)
    }
}
