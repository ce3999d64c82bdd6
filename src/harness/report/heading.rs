//! All that reports need to know of an assignment.

use serde::{Deserialize, Serialize};

use crate::harness::assignment::{Assignment, Statement};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Heading {
    pub name: String,
    pub statement: Statement,
}

impl Heading {
    pub fn of(assignment: &Assignment) -> Self {
        Self {
            name: assignment.name.clone(),
            statement: assignment.statement.clone(),
        }
    }
}
