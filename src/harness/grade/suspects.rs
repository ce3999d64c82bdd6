//! Finding the next faulty part among several that fail together.

use super::bench::Attempt;
use super::blame::{Inquiry, Open};
use super::calls::Parts;
use super::repair::Repair;
use crate::harness::lisp::Fault;

impl<'a> Inquiry<'a> {
    /// Adds to the faulty parts, or else to the doubtful ones, so that `open` gets shorter.
    pub fn find_culprit(&mut self, open: &[Open<'a>]) -> Result<(), Fault> {
        let failing: Parts<'a> = open.iter().map(|it| it.part.name()).collect();
        let suspects: Vec<Parts<'a>> = open
            .iter()
            .map(|it| {
                let topic = self.exam.questions[it.index].case.topic.as_ref();
                if topic.is_some_and(|topic| topic.is_conclusive) && it.failure.is_wrong_value() {
                    return Parts::from([it.part.name()]);
                }
                let reached = self.reached(&it.failure.script, &it.repair);
                failing
                    .intersection(&reached)
                    .copied()
                    .chain([it.part.name()])
                    .collect()
            })
            .collect();
        let alone: Parts<'a> = suspects
            .iter()
            .filter(|it| it.len() == 1)
            .flatten()
            .copied()
            .collect();
        if !alone.is_empty() {
            self.faulty.extend(alone);
            return Ok(());
        }
        let has_no_stand_in = |name: &&'a str| {
            !self
                .repair_with(&Parts::from([*name]))
                .replaced
                .contains_key(name)
        };
        let untested: Parts<'a> = failing.iter().copied().filter(has_no_stand_in).collect();
        let culprit = match self.best_replacement(open, &(&failing - &untested), &untested)? {
            Some(culprit) => Some(culprit),
            None => self.without_replacement(open, &suspects, &untested)?,
        };
        match culprit {
            Some(culprit) => drop(self.faulty.insert(culprit)),
            None => self.doubtful.extend(narrowest(&suspects, &untested)),
        }
        Ok(())
    }

    /// The part whose stand-in mends the most failures, one of its own among them.
    fn best_replacement(
        &mut self,
        open: &[Open<'a>],
        failing: &Parts<'a>,
        untested: &Parts<'a>,
    ) -> Result<Option<&'a str>, Fault> {
        let mut best = (0, None);
        for part in self
            .exam
            .assignment
            .parts
            .iter()
            .filter(|part| failing.contains(part.name()))
        {
            let repair = self.repair_with(&Parts::from([part.name()]));
            let (own, others): (Vec<&Open<'a>>, Vec<&Open<'a>>) =
                open.iter().partition(|it| it.part.name() == part.name());
            let mut mended = self.count_mended(&own, part.name(), &repair)?;
            // Over a part that may be faulty itself, a stand-in gets some cases right by luck.
            let is_on_shaky_ground = own.iter().any(|it| {
                !self
                    .reached(&it.failure.script, &repair)
                    .is_disjoint(untested)
            });
            if is_on_shaky_ground && mended < own.len() {
                continue;
            }
            if mended > 0 {
                mended += self.count_mended(&others, part.name(), &repair)?;
            }
            if mended > best.0 {
                best = (mended, Some(part.name()));
            }
        }
        Ok(best.1)
    }

    fn count_mended(
        &mut self,
        open: &[&Open<'a>],
        replaced: &str,
        repair: &Repair<'a>,
    ) -> Result<usize, Fault> {
        let mut mended = 0;
        for it in open {
            if self
                .reached(&it.failure.script, &it.repair)
                .contains(replaced)
            {
                mended += usize::from(matches!(self.retry(it, repair)?, Attempt::Passed(_)));
            }
        }
        Ok(mended)
    }

    /// No one stand-in helps: there are two faults, or the fault is in a part that has none.
    fn without_replacement(
        &mut self,
        open: &[Open<'a>],
        suspects: &[Parts<'a>],
        untested: &Parts<'a>,
    ) -> Result<Option<&'a str>, Fault> {
        for (it, suspects) in open.iter().zip(suspects) {
            let others: Parts<'a> = suspects
                .iter()
                .copied()
                .filter(|&name| name != it.part.name())
                .collect();
            let repair = self.repair_with(&others);
            let is_isolated = others.iter().all(|name| repair.replaced.contains_key(name))
                && !others
                    .iter()
                    .flat_map(|name| &repair.replaced[name])
                    .any(|name| untested.contains(name));
            if is_isolated && matches!(self.retry(it, &repair)?, Attempt::Failed(_)) {
                return Ok(Some(it.part.name()));
            }
        }
        let mut tied = narrowest(suspects, untested);
        if tied.len() > 1 {
            for it in open {
                let calls = self.calls_at_error(&it.failure, &it.repair)?;
                let innermost = calls
                    .iter()
                    .find_map(|name| self.exam.assignment.part(name));
                // A reader that chokes on a board may only have been handed a bad one.
                if let Some(part) = innermost.filter(|part| {
                    tied.contains(part.name()) && !self.works_without(part.name(), &tied)
                }) {
                    return Ok(Some(part.name()));
                }
            }
            tied = tied
                .iter()
                .copied()
                .filter(|name| !self.works_without(name, &tied))
                .collect();
        }
        Ok(tied
            .first()
            .copied()
            .filter(|name| tied.len() == 1 && untested.contains(name)))
    }

    /// Whether there are generated checks that use `name` and not all of `rivals`, and all pass.
    fn works_without(&self, name: &str, rivals: &Parts<'a>) -> bool {
        let checks = self
            .exam
            .questions
            .iter()
            .enumerate()
            .filter(|(_, it)| it.case.is_generated());
        let stage = self.exam.assignment.part(name).map(|part| part.stage);
        let mut witnesses = checks
            .filter(|(_, it)| it.case.topic.as_ref().map(|topic| topic.part.stage) == stage)
            .filter(|(_, it)| {
                let reached = self.reached(&it.case.scripts[0], &Repair::default());
                reached.contains(name) && !rivals.is_subset(&reached)
            })
            .peekable();
        witnesses.peek().is_some() && witnesses.all(|(index, _)| self.passed_unaided(index))
    }

    fn repair_with(&self, parts: &Parts<'a>) -> Repair<'a> {
        self.repair(
            Repair::default(),
            &self.faulty.union(parts).copied().collect(),
        )
    }

    fn retry(&mut self, open: &Open<'a>, repair: &Repair<'a>) -> Result<Attempt, Fault> {
        let case = &self.exam.questions[open.index].case;
        self.attempt(case, std::slice::from_ref(&open.failure.script), repair)
    }
}

/// The fewest parts that one failure leaves under suspicion, those that no stand-in cleared first.
fn narrowest<'a>(suspects: &[Parts<'a>], untested: &Parts<'a>) -> Parts<'a> {
    let uncleared = suspects
        .iter()
        .map(|it| it & untested)
        .filter(|it| !it.is_empty());
    uncleared
        .min_by_key(Parts::len)
        .or_else(|| suspects.iter().min_by_key(|it| it.len()).cloned())
        .unwrap_or_default()
}
