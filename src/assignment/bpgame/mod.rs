//! Bpgame.

use super::Assignment;
use crate::lisp::Fault;

pub fn assignment() -> Result<Assignment, Fault> {
    Err(Fault("unwritten".into()))
}
