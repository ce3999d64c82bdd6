//! Everything that can change an outcome, apart from the submission and the cases.

use std::time::Duration;

use crate::harness::assignment::Delivery;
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

/// Times are CPU times.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each form of a case.
    pub form: Duration,
    /// For each game that a player plays, and each form of the course's own tests.
    pub play: Duration,
    /// For all of a submission's cases, less its play.
    pub total: Duration,
    pub memory_mib: u64,
}

impl Default for Settings {
    fn default() -> Self {
        let seconds = Duration::from_secs;
        Self {
            lisp: Dialect::default(),
            sandboxed: true,
            delivery: None,
            seed: 2015,
            effort: 1.0,
            strict: false,
            limits: Limits {
                form: seconds(3),
                play: seconds(20),
                total: seconds(120),
                memory_mib: 1024,
            },
        }
    }
}
