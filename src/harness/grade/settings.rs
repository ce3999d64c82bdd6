//! Everything that can change an outcome, apart from the submission and the cases.

use crate::harness::assignment::{Delivery, Limits};
use crate::harness::host::Dialect;

/// Past this, the generated inputs alone would fill the memory.
pub const MOST_EFFORT: f64 = 100.0;

#[derive(Clone, Debug)]
pub struct Settings {
    pub lisp: Dialect,
    pub sandboxed: bool,
    /// Mark this delivery alone.
    pub delivery: Option<Delivery>,
    pub seed: u64,
    /// Scales the number of generated inputs. 0 leaves the generated checks out.
    pub effort: f64,
    /// Fail what the course's own server would have failed.
    pub strict: bool,
    pub limits: Limits,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lisp: Dialect::default(),
            sandboxed: true,
            delivery: None,
            seed: 2015,
            effort: 1.0,
            strict: false,
            limits: Limits::default(),
        }
    }
}
