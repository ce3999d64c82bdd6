//! Ruling on the games of a player, which is marked by how well it does in its time.

use super::bench::Attempt;
use super::blame::Inquiry;
use super::findings::Skip;
use super::repair::Repair;
use super::ruling::Ruling;
use crate::harness::assignment::Part;
use crate::harness::lisp::Fault;

impl<'a> Inquiry<'a> {
    /// A player is never run on another representation, and is not blamed for being slow.
    pub fn hear_play(&mut self, index: usize, part: &'a Part) -> Result<Ruling<'a>, Fault> {
        let case = &self.exam.questions[index].case;
        let is_same_player =
            |other: usize| self.exam.questions[other].case.part_name() == Some(part.name());
        if self
            .rulings
            .iter()
            .any(|(&other, ruling)| matches!(ruling, Ruling::Lost(_)) && is_same_player(other))
        {
            return Ok(Ruling::Skipped(Skip::EasierGameFailed));
        }
        let causes = self.suspects_under(part, &case.scripts[0], &Repair::default());
        let repair = self.repair(Repair::default(), &causes);
        let is_hopeless = causes
            .iter()
            .any(|cause| self.keeps_timing_out(cause) && repair.replaced.contains_key(cause));
        let own = if is_hopeless {
            Attempt::Abandoned(Skip::OutOfTime)
        } else {
            self.first_attempt(index, case)?
        };
        let own_share = if let Attempt::Passed(pass) = &own {
            pass.share
        } else {
            -1.0
        };
        let mut last = own.clone();
        if own_share < 1.0 && !repair.replaced.is_empty() {
            last = self.attempt(case, &case.scripts, &repair)?;
        }
        Ok(match (own, last) {
            (_, Attempt::Passed(pass)) if pass.share > own_share => Ruling::Carried(pass, causes),
            (Attempt::Passed(pass), _) | (_, Attempt::Passed(pass)) => Ruling::Passed(pass),
            (_, Attempt::Abandoned(why)) => Ruling::Skipped(why),
            (_, Attempt::Failed(failure)) if failure.is_timeout() || failure.is_shortage() => {
                Ruling::Lost(failure)
            }
            (_, Attempt::Failed(failure)) => match self.blockers(part, &failure, &repair)? {
                blockers if blockers.is_empty() => {
                    self.faulty.insert(part.name());
                    Ruling::Failed(failure, repair)
                }
                blockers => Ruling::Blocked(failure, blockers),
            },
        })
    }
}
