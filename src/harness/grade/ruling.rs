//! What is decided about one case.

use super::bench::Failure;
use super::findings::Skip;
use super::repair::Repair;
use super::trail::Parts;
use crate::harness::suite::Pass;

#[derive(Clone)]
pub enum Ruling<'a> {
    Passed(Pass),
    /// It passes once these faulty parts are replaced.
    Carried(Pass, Parts<'a>),
    /// It fails, even with this repair, and its own part is to blame.
    Failed(Failure, Repair<'a>),
    /// It fails, and nothing is to blame: a player ran out of time, or the case marks no one part.
    Lost(Failure),
    /// It fails, or passes only by luck, and these parts may be why.
    Blocked(Option<Failure>, Parts<'a>),
    /// Its part always gives this answer, so passing would prove nothing.
    Constant(String),
    /// Its part is not defined.
    Missing,
    /// It was not run to the end, for this reason.
    Skipped(Skip),
}

impl<'a> Ruling<'a> {
    pub fn earns_marks(&self) -> bool {
        matches!(self, Self::Passed(_) | Self::Carried(..))
    }
}
