//! Finding the next faulty part, from failures that no known fault explains.
//!
//! The suspects of a failure are the parts that ran in it and fail cases of their own. Replacing
//! them one at a time shows which of them it needs.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::bench::Attempt;
use super::blame::Suspicion;
use super::excuse::Clue;
use super::inquiry::{Inquiry, Scripts};
use super::repair::Repair;
use super::ruling::Ruling;
use super::trail::Parts;
use crate::harness::assignment::Part;
use crate::harness::lisp::Fault;

/// How many of a part's failures are tried before it is left in doubt.
const MOST_WEIGHED: usize = 4;

/// A failure, with as many of its suspects replaced as can be without ending it.
struct Narrowed<'a> {
    owner: &'a str,
    /// Those that are left.
    suspects: Parts<'a>,
    /// Those whose stand-in ends the failure, in the order that they ran.
    menders: Vec<&'a str>,
}

impl<'a> Inquiry<'a> {
    /// Each answer adds a part to the unsound ones, so the questions come to an end.
    pub fn next_suspicion(&mut self, clues: &[Clue<'a>]) -> Result<Option<Suspicion<'a>>, Fault> {
        let unsound = self.unsound();
        let clues = clues.iter().filter(|it| !unsound.contains(it.owner));
        let (live, blocked): (Vec<_>, Vec<_>) = clues.partition(|it| it.blockers.is_empty());
        let mut failing: Parts = live.iter().map(|it| it.owner).collect();
        failing.extend(
            blocked
                .iter()
                .map(|it| it.owner)
                .filter(|it| self.is_unproven(it)),
        );
        // What these gave as the file loaded may be at work in any failure.
        let mut loading = &self.bench.lab.called_while_loading()? & &failing;
        loading.retain(|name| self.workshop.type_of(name).is_empty());

        let mut owners = Vec::from_iter(self.exam.assignment.marked().map(Part::name));
        owners.sort_by_key(|name| !loading.contains(name));
        for owner in owners {
            let is_alone = |it: &Clue| suspects(it, &failing).iter().all(|&it| it == owner);
            let alone = live.iter().filter(|it| it.owner == owner && is_alone(it));
            let alone: Vec<&Clue> = alone.copied().take(MOST_WEIGHED).collect();
            if let Some(suspicion) = self.weigh_each(&alone)? {
                return Ok(Some(suspicion));
            }
        }
        if !live.is_empty() {
            return self.separate(&live, &failing).map(Some);
        }
        for clue in blocked {
            if self.case(clue.index).scripts.len() > 1
                && self.fails_regardless(clue, Scripts::All)?
            {
                return Ok(Some(Suspicion::Faulty(clue.owner)));
            }
        }
        Ok(None)
    }

    /// Whether most of a part's cases are yet to pass.
    fn is_unproven(&self, name: &str) -> bool {
        let earns = |index: &usize| self.rulings.get(index).is_some_and(Ruling::earns_marks);
        let (passed, open): (Vec<_>, Vec<_>) = self.cases_of(name).partition(earns);
        open.len() > passed.len()
    }

    fn weigh_each(&mut self, clues: &[&Clue<'a>]) -> Result<Option<Suspicion<'a>>, Fault> {
        let mut doubt = None;
        for clue in clues {
            let parts = self.weigh(clue)?;
            match Vec::from_iter(&parts)[..] {
                [only] => return Ok(Some(Suspicion::Faulty(only))),
                _ => doubt = doubt.or(Some(Suspicion::Doubt(parts))),
            }
        }
        Ok(doubt)
    }

    /// Who may be behind a failure in which every part but the owner passes its own cases.
    fn weigh(&mut self, clue: &Clue<'a>) -> Result<Parts<'a>, Fault> {
        let owner = Parts::from([clue.owner]);
        let others = &(&clue.trail.parts() - &owner) - &self.unsound();
        let own = self.replacing(clue, clue.owner);
        if self.passes(clue.index, Scripts::Of(&clue.failure), &own)? {
            // The owner's stand-in may merely avoid a faulty function that the owner calls.
            let stage = |name| self.exam.assignment.part(name).map(|part| part.stage);
            let is_rival = |&name: &&'a str| {
                clue.trail.has_call(clue.owner, name)
                    && stage(name) >= stage(clue.owner)
                    && self.workshop.type_of(name).is_empty()
            };
            let rivals = others.iter().copied().filter(is_rival).collect();
            return Ok(&self.menders(clue, &rivals)? | &owner);
        }
        let mut menders = self.menders(clue, &others)?;
        let types = self.types_under(clue.owner, &others);
        let whole = clue.repair.clone().with_model(&types);
        if menders.is_empty() && self.passes(clue.index, Scripts::Of(&clue.failure), &whole)? {
            menders = &others & &types;
        }
        if !clue.trail.ran.contains(&clue.owner) && !menders.is_empty() {
            return Ok(menders);
        }
        let is_gone = !self
            .trail(clue.index, &clue.failure, &own)?
            .ran
            .contains(&clue.owner);
        let is_cleared = !menders.is_empty() && is_gone && self.breaks_nothing(clue.owner, &own)?;
        Ok(if is_cleared { menders } else { owner })
    }

    /// Those of `parts` whose stand-in, alone, ends a failure.
    fn menders(&mut self, clue: &Clue<'a>, parts: &Parts<'a>) -> Result<Parts<'a>, Fault> {
        let mut menders = Parts::new();
        for &name in parts {
            if self.passes(
                clue.index,
                Scripts::Of(&clue.failure),
                &self.replacing(clue, name),
            )? {
                menders.insert(name);
            }
        }
        Ok(menders)
    }

    /// A clue's repair, with a stand-in for one more part: the model's, if there is no other.
    fn replacing(&self, clue: &Clue<'a>, name: &'a str) -> Repair<'a> {
        let repair = self.also_replacing(clue, name);
        match repair.replaces(name) {
            true => repair,
            false => repair.with_model(&Parts::from([name])),
        }
    }

    /// The new stand-in may call known faults that the failure never reached.
    fn also_replacing(&self, clue: &Clue<'a>, name: &'a str) -> Repair<'a> {
        let mut parts = self.others_unsound(clue.owner);
        parts.insert(name);
        self.repair(clue.repair.clone(), &parts)
    }

    /// Finds a faulty part among several that fail together.
    fn separate(
        &mut self,
        live: &[&Clue<'a>],
        failing: &Parts<'a>,
    ) -> Result<Suspicion<'a>, Fault> {
        let (mut narrowed, mut seen) = (Vec::new(), BTreeSet::new());
        for clue in live {
            let kind = (
                clue.owner,
                clue.trail.ran.clone(),
                self.case(clue.index).is_generated(),
            );
            if seen.insert(kind) {
                let it = self.narrow(clue, failing)?;
                if let [only] = Vec::from_iter(&it.suspects)[..] {
                    return Ok(Suspicion::Faulty(only));
                }
                narrowed.push(it);
            }
        }
        match self.best_mender(&narrowed) {
            Some(Suspicion::Subtle(writer)) => {
                // The stand-ins may have run through a fault that is not known yet.
                let failures = narrowed.into_iter().map(|it| it.suspects);
                match self.simplest_account(failures.filter(|it| !it.contains(writer)).collect())? {
                    Suspicion::Doubt(_) => Ok(Suspicion::Subtle(writer)),
                    elsewhere => Ok(elsewhere),
                }
            }
            Some(suspicion) => Ok(suspicion),
            None => self.simplest_account(narrowed.into_iter().map(|it| it.suspects).collect()),
        }
    }

    fn narrow(&mut self, clue: &Clue<'a>, failing: &Parts<'a>) -> Result<Narrowed<'a>, Fault> {
        let mut order = clue.trail.ran.clone();
        order.sort_by_key(|&name| name != clue.owner);
        let (mut last, mut menders) = (clue.clone(), Parts::new());
        for name in order.into_iter().rev() {
            let (before, repair) = (suspects(&last, failing), self.also_replacing(&last, name));
            if !before.contains(name) || !repair.replaces(name) {
                continue;
            }
            match self.attempt(clue.index, Scripts::Of(&last.failure), &repair)? {
                Attempt::Passed(_) => {
                    // A stand-in that runs through a known fault may pass by doing nothing.
                    let ran = self.trail(clue.index, &last.failure, &repair)?.parts();
                    menders.extend(ran.is_disjoint(&self.faulty).then_some(name));
                }
                Attempt::Failed(failure) if failure.is_like(&last.failure) => {
                    let next = self.clue((clue.index, clue.owner), failure, repair)?;
                    let after = suspects(&next, failing);
                    let mut is_narrower = next.blockers.is_empty()
                        && (1..before.len()).contains(&after.len())
                        && after.is_subset(&before);
                    for suspect in after {
                        is_narrower = is_narrower && self.counts(&next, suspect)?;
                    }
                    last = if is_narrower { next } else { last };
                }
                _ => {}
            }
        }
        let in_order = clue.trail.ran.iter().copied();
        Ok(Narrowed {
            owner: clue.owner,
            suspects: suspects(&last, failing),
            menders: in_order.filter(|name| menders.contains(name)).collect(),
        })
    }

    /// The part whose stand-in ends a failure of its own, and the most others. When the stand-ins
    /// of a type's writer and of its reader both do, the reader is right on good values.
    fn best_mender(&self, narrowed: &[Narrowed<'a>]) -> Option<Suspicion<'a>> {
        let is_in_type = |name: &&str| !self.workshop.type_of(name).is_empty();
        let mended = |name| {
            narrowed
                .iter()
                .filter(|it| it.menders.contains(&name))
                .count()
        };
        let mut own: Vec<&Narrowed> = (narrowed.iter())
            .filter(|it| it.menders.first() == Some(&it.owner))
            .filter(|it| it.menders.len() == 1 || it.menders.iter().all(is_in_type))
            .collect();
        own.sort_by_key(|it| (it.menders.len() > 1, Reverse(mended(it.owner))));
        let best = own.first()?;
        let rivals = own.iter().filter(|it| best.menders.contains(&it.owner));
        let tied = rivals.filter(|it| mended(it.owner) == mended(best.owner));
        let tied: Parts = tied.map(|it| it.owner).collect();
        Some(match (tied.len(), best.menders.len()) {
            (1, 1) => Suspicion::Faulty(best.owner),
            (1, _) => Suspicion::Subtle(best.owner),
            _ => Suspicion::Doubt(tied),
        })
    }
}

fn suspects<'a>(clue: &Clue<'a>, failing: &Parts<'a>) -> Parts<'a> {
    &clue.trail.parts() & failing
}
