//! Telling a function's own faults from those that it inherits.
//!
//! Cases run stage by stage. Each failure is tried again without the faults that are known. Those
//! that remain are the clues to the next fault, until none is left.

use std::collections::BTreeSet;

use super::bench::{Attempt, Failure};
use super::excuse::{Clue, Excuse};
use super::inquiry::{Inquiry, Scripts, is_play};
use super::repair::Repair;
use super::ruling::Ruling;
use super::trail::Parts;
use crate::harness::lisp::Fault;
use crate::harness::suite::Case;

/// A case that fails on the submission as it is.
pub struct Open<'a> {
    pub index: usize,
    /// The part that the case marks.
    pub owner: &'a str,
    pub failure: Failure,
}

/// What some clues show.
pub enum Suspicion<'a> {
    Faulty(&'a str),
    /// It is faulty, though that shows only through other functions.
    Subtle(&'a str),
    Doubt(Parts<'a>),
}

impl<'a> Suspicion<'a> {
    fn culprit(&self) -> Option<&'a str> {
        match *self {
            Self::Faulty(name) | Self::Subtle(name) => Some(name),
            Self::Doubt(_) => None,
        }
    }
}

impl<'a> Inquiry<'a> {
    /// Rules on every case that earns marks.
    pub fn hold(&mut self) -> Result<(), Fault> {
        let exam = self.exam;
        let stage_of = |case: &Case| case.topic.as_ref().map(|topic| topic.part.stage);
        let with_evidence =
            exam.questions.iter().any(|it| !it.is_scored) && self.anything_fails()?;
        let stages: BTreeSet<_> = exam.questions.iter().map(|it| stage_of(&it.case)).collect();
        let last_scored = exam.scored().filter_map(|(_, case)| stage_of(case)).max();
        for stage in stages.into_iter().filter(|&stage| stage <= last_scored) {
            let (mut open, mut games) = (Vec::new(), Vec::new());
            let questions = exam.questions.iter().enumerate();
            for (index, question) in questions.filter(|(_, it)| stage_of(&it.case) == stage) {
                match (is_play(&question.case), question.is_scored) {
                    (true, true) => games.push(index),
                    (false, is_scored) if is_scored || with_evidence => {
                        open.extend(self.hear(index)?)
                    }
                    _ => {}
                }
            }
            self.settle(open, &games)?;
        }
        self.discount_constants()
    }

    /// Cases that earn nothing are run only when there is something to explain.
    fn anything_fails(&mut self) -> Result<bool, Fault> {
        for (index, _) in self.exam.scored().filter(|(_, case)| case.topic.is_some()) {
            let attempt = self.attempt(index, Scripts::All, &Repair::default())?;
            if !matches!(attempt, Attempt::Passed(pass) if pass.share == 1.0) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs a case, and rules on it unless it leaves a failure to explain.
    fn hear(&mut self, index: usize) -> Result<Option<Open<'a>>, Fault> {
        let owner = self.case(index).part_name();
        let ruling = if owner.is_some_and(|it| self.missing().contains(it)) {
            Ruling::Missing
        } else {
            match (
                self.attempt(index, Scripts::All, &Repair::default())?,
                owner,
            ) {
                (Attempt::Failed(failure), Some(owner)) => {
                    return Ok(Some(Open {
                        index,
                        owner,
                        failure,
                    }));
                }
                (Attempt::Failed(failure), None) => Ruling::Lost(failure),
                (Attempt::Passed(pass), _) => Ruling::Passed(pass),
                (Attempt::Abandoned(why), _) => Ruling::Skipped(why),
            }
        };
        self.rulings.insert(index, ruling);
        Ok(None)
    }

    /// Games are dear, so they wait for the other faults. A failure that reaches a player waits
    /// for the games.
    fn settle(&mut self, open: Vec<Open<'a>>, games: &[usize]) -> Result<(), Fault> {
        self.convict_on_sight(&open)?;
        let players: Parts = (games.iter().filter_map(|&it| self.case(it).part_name())).collect();
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for it in open {
            let trail = self.trail(it.index, &it.failure, &Repair::default())?;
            match trail.parts().is_disjoint(&players) {
                true => before.push(it),
                false => after.push(it),
            }
        }
        self.explain(&before)?;
        for &index in games {
            let ruling = self.hear_play(index)?;
            self.rulings.insert(index, ruling);
        }
        self.explain(&after)
    }

    /// A stub, or a part that fails a conclusive check, needs no other evidence.
    fn convict_on_sight(&mut self, open: &[Open<'a>]) -> Result<(), Fault> {
        for it in open.iter().filter(|it| it.failure.is_wrong_value()) {
            let topic = self.case(it.index).topic.as_ref();
            if topic.is_some_and(|topic| topic.is_conclusive) {
                self.note(Suspicion::Subtle(it.owner));
            }
        }
        for owner in Parts::from_iter(open.iter().map(|it| it.owner)) {
            if self.is_stub(owner)? {
                self.note(Suspicion::Faulty(owner));
            }
        }
        Ok(())
    }

    fn explain(&mut self, failures: &[Open<'a>]) -> Result<(), Fault> {
        let (mut open, mut accused) = (Vec::from_iter(failures), Vec::new());
        let mut clues = loop {
            let clues = self.sift(&mut open)?;
            let suspicion = self.next_suspicion(&clues)?;
            // An experiment that was never made accuses nobody.
            if self.bench.is_out_of_time() {
                let lost = |it: &Open| (it.index, Ruling::Lost(it.failure.clone()));
                self.rulings.extend(open.into_iter().map(lost));
                return Ok(());
            }
            let Some(suspicion) = suspicion else {
                break clues;
            };
            accused.push(suspicion.culprit());
            self.note(suspicion);
        };
        // The last was accused with all the other faults known. The first had the plainest evidence.
        accused.pop();
        for name in accused.into_iter().flatten().rev() {
            clues = self.appeal(name, failures, &clues)?.unwrap_or(clues);
        }
        clues.into_iter().try_for_each(|clue| self.rule(clue))
    }

    /// Rules on the failures that known faults explain. The rest stay open, and are the clues.
    fn sift(&mut self, open: &mut Vec<&Open<'a>>) -> Result<Vec<Clue<'a>>, Fault> {
        let mut clues = Vec::new();
        for it in std::mem::take(open) {
            match self.excuse(it)? {
                Excuse::Carried(pass, causes) => {
                    self.rulings.insert(it.index, Ruling::Carried(pass, causes));
                }
                Excuse::Stands(clue) => {
                    clues.push(*clue);
                    open.push(it);
                }
            }
        }
        Ok(clues)
    }

    /// A fault that was found later may have made the evidence against `name`. If nothing is left
    /// to explain without that accusation, it is withdrawn, and these are the new clues.
    fn appeal(
        &mut self,
        name: &'a str,
        failures: &[Open<'a>],
        clues: &[Clue<'a>],
    ) -> Result<Option<Vec<Clue<'a>>>, Fault> {
        if (clues.iter()).any(|it| it.owner == name && it.blockers.is_empty()) {
            return Ok(None);
        }
        let before = (
            self.faulty.clone(),
            self.subtle.clone(),
            self.rulings.clone(),
        );
        self.faulty.remove(name);
        self.subtle.remove(name);
        self.rulings
            .retain(|_, it| !matches!(it, Ruling::Carried(_, by) if by.contains(name)));
        let mut open = Vec::from_iter(failures);
        open.retain(|it| !self.rulings.contains_key(&it.index));
        let clues = self.sift(&mut open)?;
        if self.next_suspicion(&clues)?.is_none() && !self.bench.is_out_of_time() {
            return Ok(Some(clues));
        }
        (self.faulty, self.subtle, self.rulings) = before;
        Ok(None)
    }

    fn note(&mut self, suspicion: Suspicion<'a>) {
        match suspicion {
            Suspicion::Faulty(name) => self.faulty.extend([name]),
            Suspicion::Subtle(name) => {
                self.faulty.insert(name);
                self.subtle.insert(name);
            }
            Suspicion::Doubt(parts) => self.doubts.push(parts),
        }
        // A part that only inherited its time-outs gets the full limit again.
        let unsound = self.unsound();
        self.time_outs.retain(|name, _| unsound.contains(name));
    }

    fn rule(&mut self, clue: Clue<'a>) -> Result<(), Fault> {
        let mut by = clue.blockers.clone();
        if !self.faulty.contains(clue.owner) {
            by.extend(self.unsound().get(clue.owner));
        } else if !by.is_empty() && self.fails_regardless(&clue, Scripts::Of(&clue.failure))? {
            by.clear();
        }
        let ruling = match by.is_empty() {
            true => Ruling::Failed(clue.failure, clue.repair),
            false => Ruling::Blocked(Some(clue.failure), self.with_doubts(&by)),
        };
        self.rulings.insert(clue.index, ruling);
        Ok(())
    }
}
