//! All that reports need to know of an assignment.

use serde::{Deserialize, Serialize};

use crate::harness::assignment::{Assignment, Statement};
use crate::harness::language::Language;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Heading {
    pub name: String,
    pub statement: Statement,
    /// That of the statement, and of the stored reports.
    #[serde(default)]
    pub language: Language,
}

impl Heading {
    pub fn of(assignment: &Assignment) -> Self {
        Self {
            name: assignment.name.clone(),
            statement: assignment.local_statement().clone(),
            language: Language::chosen(),
        }
    }
}
