//! Trying a failure again without the faults that are known.
//!
//! A pass counts under any stand-ins. A failure counts only under stand-ins that are shown to be
//! sound in this submission.

use super::bench::{Attempt, Failure};
use super::blame::Open;
use super::inquiry::{Inquiry, Scripts, is_play};
use super::repair::Repair;
use super::trail::{Parts, Trail};
use crate::harness::lisp::Fault;
use crate::harness::suite::Pass;

/// A stand-in that does not suit a submission fails on almost any input.
const CONTROL: Scripts = Scripts::First(6);

pub enum Excuse<'a> {
    /// The case passes without these parts.
    Carried(Pass, Parts<'a>),
    Stands(Box<Clue<'a>>),
}

/// A failure, and what ran in it.
#[derive(Clone)]
pub struct Clue<'a> {
    pub index: usize,
    pub owner: &'a str,
    pub failure: Failure,
    pub repair: Repair<'a>,
    pub trail: Trail<'a>,
    /// The known faults that may still be behind it.
    pub blockers: Parts<'a>,
}

impl<'a> Inquiry<'a> {
    pub fn excuse(&mut self, open: &Open<'a>) -> Result<Excuse<'a>, Fault> {
        let (index, owner) = (open.index, open.owner);
        let unaided = self.clue((index, owner), open.failure.clone(), Repair::default())?;
        let loading = &self.bench.lab.called_while_loading()? & &self.others_unsound(owner);
        let mut causes = &unaided.blockers | &loading;
        if causes.is_empty() {
            return Ok(Excuse::Stands(unaided.into()));
        }
        // The model is quick, and where the owner is right it is nearly always enough.
        if self.workshop.type_of(owner).is_empty()
            && let Attempt::Passed(pass) =
                self.attempt(index, Scripts::All, &self.isolating(owner))?
        {
            return Ok(Excuse::Carried(pass, causes));
        }
        let mut in_place = match self.retry(&unaided, Repair::default(), &mut causes)? {
            Excuse::Stands(clue) => *clue,
            carried => return Ok(carried),
        };
        if in_place.blockers.is_empty() && self.counts(&in_place, owner)? {
            return Ok(Excuse::Stands(in_place.into()));
        }
        for repair in self.long_shots(owner, &causes) {
            if let Attempt::Passed(pass) = self.attempt(index, Scripts::All, &repair)? {
                return Ok(Excuse::Carried(pass, causes));
            }
        }
        let types = self.types_under(owner, &causes);
        if !types.is_empty() {
            match self.retry(&in_place, Repair::default().with_model(&types), &mut causes)? {
                Excuse::Stands(whole) if self.counts_on_other_types(&whole, &in_place)? => {
                    return Ok(Excuse::Stands(whole));
                }
                Excuse::Stands(_) => {}
                carried => return Ok(carried),
            }
        }
        if in_place.blockers.is_empty() {
            let blockers = causes;
            in_place = Clue {
                blockers,
                ..unaided
            };
        }
        Ok(Excuse::Stands(in_place.into()))
    }

    pub fn clue(
        &mut self,
        (index, owner): (usize, &'a str),
        failure: Failure,
        repair: Repair<'a>,
    ) -> Result<Clue<'a>, Fault> {
        let trail = self.trail(index, &failure, &repair)?;
        Ok(Clue {
            blockers: &trail.parts() & &self.others_unsound(owner),
            index,
            owner,
            failure,
            repair,
            trail,
        })
    }

    /// The known faults, less the owner's and those that cannot be told from it.
    pub fn others_unsound(&self, owner: &'a str) -> Parts<'a> {
        &self.unsound() - &self.with_doubts(&Parts::from([owner]))
    }

    /// Runs the case with `causes` replaced, and adds to them any known fault that it then meets.
    fn retry(
        &mut self,
        last: &Clue<'a>,
        base: Repair<'a>,
        causes: &mut Parts<'a>,
    ) -> Result<Excuse<'a>, Fault> {
        loop {
            let repair = self.repair(base.clone(), causes);
            let clue = match self.attempt(last.index, Scripts::All, &repair)? {
                Attempt::Passed(pass) => return Ok(Excuse::Carried(pass, causes.clone())),
                Attempt::Failed(failure) if !self.breaks_in_a_detour(&failure, &repair)? => {
                    self.clue((last.index, last.owner), failure, repair)?
                }
                _ => Clue {
                    blockers: causes.clone(),
                    ..last.clone()
                },
            };
            if clue.blockers.is_subset(causes) {
                return Ok(Excuse::Stands(clue.into()));
            }
            causes.extend(clue.blockers);
        }
    }

    /// The model's function for every one but the owner and the rest of its type.
    pub fn isolating(&self, owner: &'a str) -> Repair<'a> {
        let mut others = &self.workshop.functions() - &self.workshop.type_of(owner);
        others.remove(owner);
        self.repair(
            Repair::default().with_model(&others),
            &self.others_unsound(owner),
        )
    }

    /// Repairs that suit only some submissions: the model's functions on their representation, or
    /// a representation that forgives what theirs did.
    fn long_shots(&self, owner: &'a str, causes: &Parts<'a>) -> Vec<Repair<'a>> {
        let model = Repair::default().with_model(&(causes & &self.workshop.functions()));
        let strangers = self.exam.assignment.abstraction.iter();
        let stranger =
            strangers.filter_map(|it| Some(self.workshop.stranger(it.strangers.first()?)));
        let is_of_use = |it: &Repair| !it.replaces(owner) && causes.iter().any(|c| it.replaces(c));
        let bases = std::iter::once(model).chain(stranger.filter(is_of_use));
        let others = self.others_unsound(owner);
        bases.map(|base| self.repair(base, &others)).collect()
    }

    /// The functions of the types that `causes` belong to and the owner does not.
    pub fn types_under(&self, owner: &str, causes: &Parts<'a>) -> Parts<'a> {
        let types = causes.iter().map(|cause| self.workshop.type_of(cause));
        types.filter(|it| !it.contains(owner)).flatten().collect()
    }

    /// On another representation, a new error may only mean that the owner looks inside its own.
    fn counts_on_other_types(&mut self, whole: &Clue<'a>, own: &Clue<'a>) -> Result<bool, Fault> {
        let is_fault_to_look = self.exam.assignment.abstraction.is_some();
        let is_same = whole.failure.mismatch.actual == own.failure.mismatch.actual;
        Ok(whole.blockers.is_empty()
            && (is_fault_to_look || is_same || whole.failure.is_wrong_value())
            && self.counts(whole, whole.owner)?)
    }

    /// Whether a failure under stand-ins is evidence against `suspect`. The model's functions may
    /// assume the model's representation, so two controls come first: each one that ran passes
    /// its own cases here, and the suspect's passing cases still pass among them.
    pub fn counts(&mut self, clue: &Clue<'a>, suspect: &'a str) -> Result<bool, Fault> {
        if self.breaks_in_a_detour(&clue.failure, &clue.repair)? {
            return Ok(false);
        }
        let mut foreign = clue.trail.replaced.clone();
        foreign.retain(|name| !clue.repair.has_detour_for(name));
        if foreign.is_empty() || self.faulty.contains(suspect) {
            return Ok(true);
        }
        let repair = self.repair(clue.repair.clone(), &self.others_unsound(suspect));
        let is_in_no_type = |name: &&str| self.workshop.type_of(name).is_empty();
        let cases = foreign.iter().copied().filter(is_in_no_type);
        let cases: Vec<_> = cases.flat_map(|name| self.cases_of(name)).collect();
        let mut others: Parts = self
            .workshop
            .functions()
            .into_iter()
            .filter(is_in_no_type)
            .collect();
        others.remove(suspect);
        let among_model = repair.clone().with_model(&others);
        Ok(self.all_pass(cases, &repair)? && self.breaks_nothing(suspect, &among_model)?)
    }

    /// A detour may not suit a representation: none can change a closure in place.
    fn breaks_in_a_detour(
        &mut self,
        failure: &Failure,
        repair: &Repair<'a>,
    ) -> Result<bool, Fault> {
        let is_detour = |name: &str| repair.has_detour_for(name);
        if !repair.stand_ins.keys().any(|name| is_detour(name)) {
            return Ok(false);
        }
        let calls = self.bench.calls_at_error(repair, failure)?;
        Ok(calls.first().is_some_and(|name| is_detour(name)))
    }

    /// Whether the cases of a part that passed unaided also pass under a repair.
    pub fn breaks_nothing(&mut self, name: &str, repair: &Repair<'a>) -> Result<bool, Fault> {
        let cases = self.cases_of(name).filter(|&it| self.passed_unaided(it));
        self.all_pass(cases.collect(), repair)
    }

    fn all_pass(&mut self, cases: Vec<usize>, repair: &Repair<'a>) -> Result<bool, Fault> {
        for index in cases {
            if !is_play(self.case(index)) && !self.passes(index, CONTROL, repair)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a blocked failure is its owner's after all: with the blockers left in, it stands
    /// until a detour replaces the owner. A stale cache would look the same, from its reader.
    pub fn fails_regardless(&mut self, clue: &Clue<'a>, which: Scripts) -> Result<bool, Fault> {
        let left_in = clue.repair.clone().without(&clue.blockers);
        let repair = self.repair(left_in.clone(), &Parts::from([clue.owner]));
        // A detour through a blocker may undo its fault, as mirroring twice does.
        let calls = self.workshop.detour_calls(&repair, clue.owner);
        Ok(calls.is_some_and(|it| it.is_disjoint(&clue.blockers))
            && clue.blockers.is_disjoint(&self.subtle)
            && !self.passes(clue.index, Scripts::Of(&clue.failure), &left_in)?
            && self.passes(clue.index, Scripts::Of(&clue.failure), &repair)?
            && self.passes(clue.index, which, &repair)?)
    }
}
