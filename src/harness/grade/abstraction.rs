//! Finding the functions that look inside a type which they should treat as abstract.

use super::bench::{Attempt, Failure};
use super::inquiry::{Inquiry, Scripts, is_play};
use super::repair::Repair;
use super::ruling::Ruling;
use super::trail::Parts;
use crate::harness::assignment::Abstraction;
use crate::harness::lisp::Fault;
use crate::harness::suite::{Case, Expectation, Key};

/// Code that looks inside does so on almost any input, so a sample of each check will do.
const SAMPLE: Scripts = Scripts::First(20);

pub enum Breach<'a> {
    None,
    /// These parts look inside. The failure is the first one's, with the repair that shows it.
    By(Parts<'a>, Failure, Repair<'a>),
    /// It cannot be told, because of these parts.
    Unknown(Parts<'a>),
}

/// A case that passes on the submission's representation and fails on another.
struct Lead<'a> {
    part: &'a str,
    index: usize,
}

impl<'a> Inquiry<'a> {
    pub fn look_for_breach(&mut self, abstraction: &'a Abstraction) -> Result<Breach<'a>, Fault> {
        let mut cases = self.cases_above(abstraction);
        // Only a generated input can be shrunk, so those get the first chance to show a breach.
        cases.sort_by_key(|(.., case)| !case.is_generated());
        let witnesses: Parts<'a> = match abstraction.witnesses.as_slice() {
            [] => cases.iter().map(|&(_, part, _)| part).collect(),
            named => named.iter().map(String::as_str).collect(),
        };
        let is_witness = |&(index, part, case): &(usize, &str, _)| {
            witnesses.contains(part)
                && wants_more_than_nil(case)
                && self.rulings.get(&index).is_some_and(Ruling::earns_marks)
        };
        let first = abstraction.strangers.first();
        let Some(first) = first.filter(|_| cases.iter().any(is_witness)) else {
            return Ok(Breach::Unknown(witnesses));
        };
        let (mut leads, mut blockers) = (Vec::<Lead>::new(), Parts::new());
        for (index, part, _) in cases {
            match self.rulings.get(&index) {
                Some(Ruling::Failed(..) | Ruling::Constant(_)) => continue,
                Some(Ruling::Missing | Ruling::Skipped(_)) => continue,
                _ if leads.iter().any(|lead| lead.part == part) => continue,
                _ => {}
            }
            let stranger = self.over_stranger(first, part, &Parts::new());
            let Attempt::Failed(failure) = self.attempt(index, SAMPLE, &stranger)? else {
                continue;
            };
            if self.is_representations_doing(index, part, &failure)? {
                leads.push(Lead { part, index });
            } else if let Some(Ruling::Blocked(_, by)) = self.rulings.get(&index) {
                blockers.extend(by);
            }
        }
        let breach = self.follow(&leads, abstraction)?;
        Ok(match breach {
            Breach::None if !blockers.is_empty() => Breach::Unknown(blockers),
            breach => breach,
        })
    }

    /// The cases of the parts that must not look inside, where they handle the type at all.
    fn cases_above(&self, abstraction: &Abstraction) -> Vec<(usize, &'a str, &'a Case<'a>)> {
        let cases = self
            .exam
            .questions
            .iter()
            .map(|question| &question.case)
            .enumerate();
        cases
            .filter_map(|(index, case)| Some((index, case.topic.as_ref()?.part.name(), case)))
            .filter(|(_, part, case)| !abstraction.may_look_inside(part) && !is_play(case))
            .filter(|(.., case)| {
                self.workshop
                    .used_by(&case.scripts[0])
                    .iter()
                    .any(|name| abstraction.may_look_inside(name))
            })
            .collect()
    }

    /// Whether a script that fails on a stranger passes on the submission's own representation,
    /// with correct functions over it.
    fn is_representations_doing(
        &mut self,
        index: usize,
        part: &'a str,
        failure: &Failure,
    ) -> Result<bool, Fault> {
        let others = &self.unsound() - &Parts::from([part]);
        let own = self.repair(Repair::default(), &others);
        let Attempt::Passed(_) = self.attempt(index, Scripts::Of(failure), &own)? else {
            return Ok(false);
        };
        // Over a faulty function of the type, a right value may be luck.
        Ok(!failure.is_wrong_value()
            || self
                .trail(index, failure, &own)?
                .parts()
                .is_disjoint(&others))
    }

    /// Blames each lead that fails on every stranger even when the others are replaced.
    fn follow(
        &mut self,
        leads: &[Lead<'a>],
        abstraction: &'a Abstraction,
    ) -> Result<Breach<'a>, Fault> {
        let all: Parts<'a> = leads.iter().map(|lead| lead.part).collect();
        let (mut culprits, mut shown) = (Parts::new(), None);
        'leads: for lead in leads {
            let mut first = None;
            for stranger in &abstraction.strangers {
                let repair = self.over_stranger(stranger, lead.part, &all);
                let Attempt::Failed(failure) = self.attempt(lead.index, SAMPLE, &repair)? else {
                    continue 'leads;
                };
                first.get_or_insert((failure, repair));
            }
            culprits.insert(lead.part);
            shown = shown.or(first);
        }
        Ok(shown.map_or(Breach::None, |(failure, repair)| {
            Breach::By(culprits, failure, repair)
        }))
    }

    /// A stranger, with stand-ins for the faulty parts and for `also`, but not for `kept`.
    fn over_stranger(&self, stranger: &'a str, kept: &str, also: &Parts<'a>) -> Repair<'a> {
        let mut others = &self.unsound() | also;
        others.remove(kept);
        self.repair(self.workshop.stranger(stranger), &others)
    }
}

/// A function that does nothing passes the other cases, on any representation.
fn wants_more_than_nil(case: &Case) -> bool {
    let is_more = |step: &Expectation| matches!(step, Expectation::Value(it) if !it.is_nil());
    let mut keys = case.scripts.iter().map(|script| &script.key);
    keys.any(|key| matches!(key, Key::Steps(steps) if steps.last().is_some_and(is_more)))
}
