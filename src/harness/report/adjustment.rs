//! What a decision of the teacher's did to one mark.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::local_marks;
use crate::harness::language::tr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    pub kind: Cause,
    /// Without one, it changed the total.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub function: Option<String>,
    pub change: f64,
    pub reason: String,
    /// The work or its automatic mark has changed since it was made.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Waiver,
    Adjust,
    Late,
}

/// `+1.5`, `-0.25`.
pub fn signed(change: f64) -> String {
    let sign = if change < 0.0 { '-' } else { '+' };
    format!("{sign}{}", local_marks(change.abs()))
}

impl fmt::Display for Adjustment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.function.clone().unwrap_or_else(|| tr!("total"));
        write!(out, "{subject} {}: {}", signed(self.change), self.reason)
    }
}
