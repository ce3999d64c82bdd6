//! Ruling on the games of a player, which is marked by how well it does in its time.

use super::bench::{Attempt, Failure};
use super::findings::Skip;
use super::inquiry::{Inquiry, Scripts};
use super::repair::Repair;
use super::ruling::Ruling;
use super::trail::{Parts, Trail};
use crate::harness::lisp::Fault;

/// A player meets the functions that it uses in the first moments of a game.
const GLIMPSE: u32 = 40;

impl<'a> Inquiry<'a> {
    /// A player earns its best result under any repair, and is not blamed for being slow.
    pub fn hear_play(&mut self, index: usize) -> Result<Ruling<'a>, Fault> {
        let player = self.case(index).part_name().unwrap_or_default();
        if self.missing().contains(player) {
            return Ok(Ruling::Missing);
        }
        let mut rulings = self.cases_of(player).filter_map(|it| self.rulings.get(&it));
        if rulings.any(|ruling| matches!(ruling, Ruling::Lost(_))) {
            return Ok(Ruling::Skipped(Skip::EasierGameFailed));
        }
        let others = &self.others_unsound(player) | &self.unjudged(player);
        let mut causes = self.glimpse(index, &others)?;
        let own = match causes.is_disjoint(&self.endless()) {
            true => self.attempt(index, Scripts::All, &Repair::default())?,
            false => Attempt::Abandoned(Skip::OutOfTime),
        };
        if let Attempt::Failed(failure) = &own
            && !others.is_empty()
            && !ran_short(failure)
        {
            causes.extend(
                self.clue((index, player), failure.clone(), Repair::default())?
                    .blockers,
            );
        }
        let in_place = self.repair(Repair::default(), &others);
        let types = self.types_under(player, &causes);
        let mut repairs = vec![in_place.clone().with_model(&types), in_place];
        repairs.dedup();
        let mut attempts = vec![(Repair::default(), own)];
        for repair in repairs.into_iter().filter(|_| !causes.is_empty()) {
            if attempts.iter().all(|(_, attempt)| share(attempt) < 1.0) {
                let attempt = self.attempt(index, Scripts::All, &repair)?;
                attempts.push((repair, attempt));
            }
        }
        let best = attempts
            .iter()
            .rev()
            .max_by(|a, b| share(&a.1).total_cmp(&share(&b.1)));
        if let Some((repair, Attempt::Passed(pass))) = best {
            return Ok(match repair.stand_ins.is_empty() {
                true => Ruling::Passed(pass.clone()),
                false => Ruling::Carried(pass.clone(), causes),
            });
        }
        self.rule_on_lost_game((index, player), attempts, causes)
    }

    /// The other functions that fail cases which could not be judged. They may be wrong too.
    fn unjudged(&self, player: &str) -> Parts<'a> {
        let is_blocked = |index| matches!(self.rulings.get(&index), Some(Ruling::Blocked(..)));
        let mut functions = self.workshop.functions();
        functions.retain(|&name| {
            name != player
                && self.workshop.type_of(name).is_empty()
                && self.cases_of(name).any(is_blocked)
        });
        functions
    }

    /// Those of `parts` that the first game of a case reaches, or that ran as the file loaded.
    fn glimpse(&mut self, index: usize, parts: &Parts<'a>) -> Result<Parts<'a>, Fault> {
        let script = self.case(index).scripts.first();
        let Some(script) = script.filter(|_| !parts.is_empty()) else {
            return Ok(Parts::new());
        };
        let limit = self.limit(index) / GLIMPSE;
        let sights = (self.bench).observe(
            &Repair::default(),
            std::slice::from_ref(script),
            limit,
            ":watch t",
        )?;
        let ran = Trail::of(self.exam.assignment, &sights).parts();
        Ok(&(&ran | &self.bench.lab.called_while_loading()?) & parts)
    }

    /// The last attempt is the one on the submission's own representation, which a player may use.
    fn rule_on_lost_game(
        &mut self,
        (index, player): (usize, &'a str),
        mut attempts: Vec<(Repair<'a>, Attempt)>,
        causes: Parts<'a>,
    ) -> Result<Ruling<'a>, Fault> {
        let (repair, failure) = match attempts.pop() {
            Some((_, Attempt::Failed(failure))) if ran_short(&failure) => {
                return Ok(Ruling::Lost(failure));
            }
            Some((repair, Attempt::Failed(failure))) => (repair, failure),
            Some((_, Attempt::Abandoned(why))) => return Ok(Ruling::Skipped(why)),
            _ => return Ok(Ruling::Skipped(Skip::NoRepair)),
        };
        if !causes.is_empty() {
            let mut clue = self.clue((index, player), failure.clone(), repair.clone())?;
            // The same wrong answer on the model's types owes nothing to the submission's.
            if let [_, (whole, Attempt::Failed(again))] = &attempts[..]
                && again.mismatch.actual == failure.mismatch.actual
            {
                clue = self.clue((index, player), again.clone(), whole.clone())?;
            }
            if !clue.blockers.is_empty() || !self.counts(&clue, player)? {
                return Ok(Ruling::Blocked(Some(failure), self.with_doubts(&causes)));
            }
        }
        self.faulty.insert(player);
        Ok(Ruling::Failed(failure, repair))
    }
}

fn share(attempt: &Attempt) -> f64 {
    match attempt {
        Attempt::Passed(pass) => pass.share,
        _ => -1.0,
    }
}

fn ran_short(failure: &Failure) -> bool {
    failure.is_timeout() || failure.is_shortage()
}
