//! Where a generated script came from, and so how to find a smaller one.

use std::sync::Arc;

use super::check::Sample;
use super::{Script, script_of};
use crate::harness::assignment::{Assignment, Picture, Trial};
use crate::harness::lisp::{Datum, Fault};

#[derive(Clone)]
pub enum Origin {
    /// A built-in assignment's generator.
    Native(Arc<dyn Trial>),
    /// The givens of a `check`.
    Drawn(Arc<Sample>),
}

impl Origin {
    /// Offers ever simpler scripts to `fails`. The last one that it accepts is the smallest.
    pub fn shrink<Stop: From<Fault>>(
        &self,
        assignment: &Assignment,
        fails: &mut dyn FnMut(Script) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        match self {
            Self::Native(trial) => shrink_trial(assignment, Arc::clone(trial), fails),
            Self::Drawn(sample) => sample.shrink(assignment, fails),
        }
    }

    /// The variables that the input is in, each with its value.
    pub fn givens(&self) -> Vec<(&Datum, &Datum)> {
        match self {
            Self::Native(_) => Vec::new(),
            Self::Drawn(sample) => sample.givens().collect(),
        }
    }

    /// The input, drawn for a student.
    pub fn scene(&self, assignment: &Assignment) -> Vec<Picture> {
        let titled = |(name, value): (&Datum, &Datum)| {
            Some(Picture {
                title: name.source(),
                ..assignment.draw(value)?
            })
        };
        match self {
            Self::Native(trial) => trial.scene(),
            Self::Drawn(sample) => sample.givens().filter_map(titled).collect(),
        }
    }
}

fn shrink_trial<Stop>(
    assignment: &Assignment,
    mut trial: Arc<dyn Trial>,
    fails: &mut dyn FnMut(Script) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let mut start = 0;
    'smaller: loop {
        // Cuts that were just tried in vain are tried last.
        let mut candidates: Vec<_> = trial
            .smaller()
            .into_iter()
            .map(Arc::from)
            .enumerate()
            .collect();
        let tried = start.min(candidates.len());
        candidates.rotate_left(tried);
        for (position, candidate) in candidates {
            if let Ok(script) = script_of(assignment, Arc::clone(&candidate))
                && fails(script)?
            {
                (trial, start) = (candidate, position);
                continue 'smaller;
            }
        }
        return Ok(());
    }
}
