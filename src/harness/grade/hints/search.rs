//! Trying small edits: each on one small input, the survivors on a sample, and those on every case.

use super::code::{Build, Change, Code};
use super::coverage::Coverage;
use super::names::names;
use super::sample::Sample;
use super::trials::Trials;
use super::verified::{Remedy, Verifier};
use crate::harness::lisp::Fault;
use crate::harness::suite::Script;
use crate::harness::syntax::edits::Edit;
use crate::harness::syntax::mends::{Odds, Patient};

/// Once an edit passes every case, so many more tries look for others that do.
const RIVAL_TRIES: usize = 60;
/// This part of the budget is kept for further edits, if a first one helps.
const SECOND_EDIT: usize = 4;
/// So many edits may be added to a first, each with so many tries.
const MOST_ADDED: usize = 2;
const ADDED_TRIES: usize = 150;

pub struct Search<'s, 'a> {
    code: &'s Code<'s>,
    candidates: Vec<Candidate>,
    sample: Sample<'a>,
    trials: Trials<'s, 'a>,
    verifier: Option<Verifier<'s>>,
    /// Inputs that have caught an edit which the sample let through.
    traps: Vec<Script>,
    found: Found,
}

#[derive(Clone)]
pub struct Candidate {
    pub change: Change,
    pub odds: Odds,
}

#[derive(Default)]
pub struct Found {
    /// The edits that make the first failing input pass.
    pub leads: Vec<Lead>,
    pub fix: Option<Change>,
}

#[derive(Clone)]
pub struct Lead {
    pub candidate: Candidate,
    /// The share of the failing inputs that it makes pass.
    pub mended: f64,
    /// The share of the passing ones that it makes fail.
    pub broken: f64,
    /// It passes all the function's cases.
    pub is_whole: bool,
    still_failing: Option<Script>,
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(
        code: &'s Code<'s>,
        coverage: &Coverage,
        sample: Sample<'a>,
        trials: Trials<'s, 'a>,
        verifier: Option<Verifier<'s>>,
    ) -> Self {
        Self {
            candidates: candidates(code, coverage, &sample.shifts),
            code,
            sample,
            trials,
            verifier,
            traps: Vec::new(),
            found: Found::default(),
        }
    }

    pub fn run(mut self) -> Result<Found, Fault> {
        let (first, candidates) = (
            self.sample.failing[0].clone(),
            std::mem::take(&mut self.candidates),
        );
        let reserve = self.trials.left() / SECOND_EDIT;
        let mut rest = candidates.iter().cloned();
        self.try_each(&mut rest, &first, reserve)?;
        let mut known = 0;
        for _ in 0..MOST_ADDED {
            let Some((start, failing)) = self.best_start(known) else {
                break;
            };
            known = self.found.leads.len();
            let mut pairs = candidates
                .iter()
                .filter_map(|it| self.code.pair(&start, it));
            self.try_each(
                &mut pairs,
                &failing,
                self.trials.left().saturating_sub(ADDED_TRIES),
            )?;
        }
        if !self.found.leads.iter().any(|it| it.is_whole) || self.wants_a_fix() {
            self.try_each(&mut rest, &first, 0)?;
        }
        Ok(self.found)
    }

    fn wants_a_fix(&self) -> bool {
        self.found.fix.is_none() && self.verifier.as_ref().is_some_and(Verifier::has_time)
    }

    fn try_each(
        &mut self,
        candidates: &mut dyn Iterator<Item = Candidate>,
        failing: &Script,
        mut reserve: usize,
    ) -> Result<(), Fault> {
        loop {
            let (known, mut is_near_the_end) = (self.found.leads.len(), false);
            let mut floor = reserve;
            while self.trials.left() > floor
                && let Some(candidate) = candidates.next()
            {
                let patch = self.code.patch(&candidate.change, Build::Interpreted);
                if self
                    .trials
                    .run(Some(&patch), &[failing])?
                    .iter()
                    .all(Option::is_none)
                {
                    let lead = self.follow(candidate, &patch)?;
                    if lead.is_whole && !std::mem::replace(&mut is_near_the_end, true) {
                        floor = self.trials.left().saturating_sub(RIVAL_TRIES);
                    }
                    self.found.leads.push(lead);
                }
            }
            self.verify(known)?;
            if !is_near_the_end || !self.wants_a_fix() {
                return Ok(());
            }
            reserve = 0;
        }
    }

    fn follow(&mut self, candidate: Candidate, patch: &str) -> Result<Lead, Fault> {
        let Sample {
            failing,
            passing,
            cases,
            ..
        } = &self.sample;
        let scripts = Vec::from_iter(passing.iter().chain(failing).chain(&self.traps));
        let troubles = self.trials.run(Some(patch), &scripts)?;
        let fails = |index: &usize| troubles.get(*index).is_none_or(Option::is_some);
        let broken = (0..passing.len()).filter(fails).count();
        let unmended = (passing.len()..passing.len() + failing.len())
            .filter(fails)
            .count();
        let mut still_failing = (passing.len()..scripts.len())
            .find(fails)
            .map(|it| scripts[it].clone());
        if broken == 0 && still_failing.is_none() {
            let compiled = self.code.patch(&candidate.change, Build::Compiled);
            still_failing = self.trials.first_failure(&compiled, cases)?;
            self.traps.extend(still_failing.clone());
        }
        Ok(Lead {
            candidate,
            mended: 1.0 - unmended as f64 / failing.len() as f64,
            broken: broken as f64 / passing.len().max(1) as f64,
            is_whole: broken == 0 && still_failing.is_none(),
            still_failing,
        })
    }

    /// Takes the smallest of the new leads that stands up.
    fn verify(&mut self, known: usize) -> Result<(), Fault> {
        let Some(verifier) = &mut self.verifier else {
            return Ok(());
        };
        let mut whole = Vec::from_iter(
            self.found.leads[known..]
                .iter_mut()
                .filter(|it| it.is_whole),
        );
        whole.sort_by_cached_key(|it| (it.candidate.odds, self.code.size(&it.candidate.change)));
        for lead in whole {
            if self.found.fix.is_none() && verifier.has_time() {
                let change = self.code.tidied(&lead.candidate.change);
                lead.is_whole =
                    verifier.accepts(&Remedy::of(self.code, &change), &mut self.trials)?;
                self.found.fix = lead.is_whole.then_some(change);
            }
        }
        Ok(())
    }

    /// Of the new leads, the edit that mends most and breaks nothing, and an input that it leaves failing.
    fn best_start(&self, known: usize) -> Option<(Candidate, Script)> {
        let leads = &self.found.leads[known..];
        let harmless = leads
            .iter()
            .rev()
            .filter(|it| it.broken == 0.0 && it.candidate.odds < Odds::Long);
        let best = harmless.max_by(|a, b| a.mended.total_cmp(&b.mended));
        let best = best.filter(|_| self.wants_a_fix() && !leads.iter().any(|it| it.is_whole))?;
        Some((best.candidate.clone(), best.still_failing.clone()?))
    }
}

/// The edits of the code that ran, the likeliest first.
fn candidates(code: &Code, coverage: &Coverage, shifts: &[i64]) -> Vec<Candidate> {
    let mut names = names(code.assignment, code.outline);
    names.shifts = shifts.to_vec();
    let mut ranked = Vec::new();
    for (definition, form) in code.definitions.iter().enumerate() {
        let own = code
            .expressions
            .iter()
            .zip(&coverage.sorts)
            .filter(|((it, _), _)| *it == definition);
        let own = own.map(|((_, it), sorts)| (it.clone(), sorts.clone()));
        let patient = Patient::new(form.node(), own.collect(), &names);
        for mend in patient.mends() {
            let change = Change {
                definition,
                edit: mend.edit,
            };
            if let Some(suspicion) = coverage.at(code, &change) {
                let error = coverage.error.map(|it| &code.expressions[it]);
                let holds_the_error = error.is_some_and(|(erring, it)| {
                    let (a, b) = (it.node.span(), &change.edit.span);
                    *erring == definition && a.start < b.end && b.start < a.end
                });
                let rank =
                    f64::from(mend.odds as u8) - suspicion - f64::from(u8::from(holds_the_error));
                ranked.push((
                    rank,
                    Candidate {
                        change,
                        odds: mend.odds,
                    },
                ));
            }
        }
    }
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().map(|(_, it)| it).collect()
}

impl Code<'_> {
    /// Two edits of one definition as one, unless they overlap.
    fn pair(&self, first: &Candidate, second: &Candidate) -> Option<Candidate> {
        let (a, b) = (&first.change, &second.change);
        let is_apart = a.edit.span.end <= b.edit.span.start || b.edit.span.end <= a.edit.span.start;
        let node = self.definitions[a.definition].node();
        (a.definition == b.definition && is_apart).then(|| Candidate {
            change: Change {
                definition: a.definition,
                edit: Edit::joined(&[a.edit.clone(), b.edit.clone()], node),
            },
            odds: first.odds.max(second.odds),
        })
    }
}
