//! Telling a function's own faults from those that it inherits.
//!
//! Cases run stage by stage, from the bottom up. Each failure is then explained by a fault that
//! is already known, or helps to find the next one, until none is left.

use std::collections::{BTreeMap, BTreeSet};

use super::bench::{Allowance, Attempt, Bench, Failure};
use super::calls::{CallGraph, Parts};
use super::exam::Exam;
use super::repair::{Repair, Workshop, representation};
use super::ruling::Ruling;
use crate::harness::assignment::{Kind, Part};
use crate::harness::lisp::Fault;
use crate::harness::suite::{Case, Script};

/// After so many time-outs, whatever reaches a part gets only a fraction of the limit.
const MOST_TIME_OUTS: usize = 2;
pub const HURRY: u32 = 20;

/// The examination of one submission.
pub struct Inquiry<'a> {
    pub exam: &'a Exam<'a>,
    pub workshop: &'a Workshop<'a>,
    pub bench: Bench<'a>,
    pub calls: CallGraph<'a>,
    /// By the index of the question.
    pub rulings: BTreeMap<usize, Ruling<'a>>,
    pub missing: Parts<'a>,
    /// The root causes, with the missing parts.
    pub faulty: Parts<'a>,
    /// One of these is faulty, but no test tells which.
    pub doubtful: Parts<'a>,
    time_outs: BTreeMap<&'a str, usize>,
    /// Whether a faulty part's errors are signalled while it runs.
    pub signallers: BTreeMap<&'a str, bool>,
    /// What each case came to on the submission as it is.
    first_attempts: BTreeMap<usize, Attempt>,
}

/// A failure that is yet to be explained.
pub struct Open<'a> {
    pub index: usize,
    pub part: &'a Part,
    pub failure: Failure,
    /// The stand-ins that it failed with.
    pub repair: Repair<'a>,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        exam: &'a Exam<'a>,
        workshop: &'a Workshop<'a>,
        bench: Bench<'a>,
        calls: CallGraph<'a>,
        defined: &BTreeSet<String>,
    ) -> Self {
        let is_missing = |part: &&Part| {
            part.kind != Kind::Support && part.names().take(1).any(|name| !defined.contains(name))
        };
        let missing: Parts<'a> = exam
            .assignment
            .parts
            .iter()
            .filter(is_missing)
            .map(|part| part.name())
            .collect();
        Self {
            exam,
            workshop,
            bench,
            calls,
            rulings: BTreeMap::new(),
            faulty: missing.clone(),
            missing,
            doubtful: Parts::new(),
            time_outs: BTreeMap::new(),
            signallers: BTreeMap::new(),
            first_attempts: BTreeMap::new(),
        }
    }

    /// Rules on every case that earns marks.
    pub fn hold(&mut self) -> Result<(), Fault> {
        let exam = self.exam;
        let stage_of = |case: &Case| case.topic.as_ref().map(|topic| topic.part.stage);
        let with_evidence =
            exam.questions.iter().any(|it| !it.is_scored) && self.anything_fails()?;
        let stages: BTreeSet<_> = exam.questions.iter().map(|it| stage_of(&it.case)).collect();
        let last_scored = exam
            .scored()
            .map(|(_, case)| stage_of(case))
            .max()
            .flatten();
        for stage in stages.into_iter().filter(|&stage| stage <= last_scored) {
            let mut open = Vec::new();
            for (index, question) in exam.questions.iter().enumerate() {
                let is_evidence = with_evidence && !is_play(&question.case);
                if stage_of(&question.case) == stage && (question.is_scored || is_evidence) {
                    open.extend(self.hear(index)?);
                }
            }
            self.settle(open)?;
        }
        Ok(())
    }

    /// Cases that earn nothing are run only when there is something to explain.
    fn anything_fails(&mut self) -> Result<bool, Fault> {
        for (index, case) in self.exam.scored().filter(|(_, case)| case.topic.is_some()) {
            if !matches!(self.first_attempt(index, case)?, Attempt::Passed(pass) if pass.share == 1.0)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn first_attempt(&mut self, index: usize, case: &Case<'a>) -> Result<Attempt, Fault> {
        if let Some(attempt) = self.first_attempts.get(&index) {
            return Ok(attempt.clone());
        }
        let attempt = self.attempt(case, &case.scripts, &Repair::default())?;
        if let (Attempt::Failed(failure), Some(topic)) = (&attempt, &case.topic) {
            *self.time_outs.entry(topic.part.name()).or_default() +=
                usize::from(failure.is_timeout());
        }
        self.first_attempts.insert(index, attempt.clone());
        Ok(attempt)
    }

    /// Runs a case, and rules on it unless it leaves a failure to explain.
    fn hear(&mut self, index: usize) -> Result<Option<Open<'a>>, Fault> {
        let case = &self.exam.questions[index].case;
        let ruling = match case.topic.as_ref().map(|topic| topic.part) {
            Some(part) if self.missing.contains(part.name()) => Ruling::Missing,
            Some(part) if part.kind == Kind::Player => self.hear_play(index, part)?,
            part => match (self.first_attempt(index, case)?, part) {
                (Attempt::Failed(failure), Some(part)) => {
                    return Ok(Some(Open {
                        index,
                        part,
                        failure,
                        repair: Repair::default(),
                    }));
                }
                (Attempt::Failed(failure), None) => Ruling::Lost(failure),
                (Attempt::Passed(pass), _) => Ruling::Passed(pass),
                (Attempt::Abandoned(why), _) => Ruling::Skipped(why),
            },
        };
        self.rulings.insert(index, ruling);
        Ok(None)
    }

    fn settle(&mut self, mut open: Vec<Open<'a>>) -> Result<(), Fault> {
        loop {
            let mut unexplained = Vec::new();
            for failure in open {
                unexplained.extend(self.excuse(failure)?);
            }
            if unexplained.is_empty() {
                // A part that only inherited its time-outs gets the full limit again.
                self.time_outs
                    .retain(|name, _| self.faulty.contains(name) || self.doubtful.contains(name));
                return Ok(());
            }
            self.find_culprit(&unexplained)?;
            open = unexplained;
        }
    }

    /// Rules on a failure that the faults known so far explain, or hands it back.
    fn excuse(&mut self, mut open: Open<'a>) -> Result<Option<Open<'a>>, Fault> {
        let (index, part) = (open.index, open.part);
        let case = &self.exam.questions[index].case;
        let causes = self.suspects_under(part, &open.failure.script, &Repair::default());
        let repair = self.repair(
            Repair::default(),
            &self
                .faulty
                .iter()
                .copied()
                .filter(|&it| it != part.name())
                .collect(),
        );
        if repair != open.repair
            && causes
                .iter()
                .any(|cause| repair.replaced.contains_key(cause))
        {
            match self.attempt(case, &case.scripts, &repair)? {
                Attempt::Passed(pass) => return self.rule(index, Ruling::Carried(pass, causes)),
                Attempt::Failed(failure) => {
                    open = Open {
                        failure,
                        repair,
                        ..open
                    }
                }
                Attempt::Abandoned(_) => {
                    return self.rule(index, Ruling::Blocked(open.failure, causes));
                }
            }
        }
        let mut blockers = self.blockers(part, &open.failure, &open.repair)?;
        let layer = representation(self.exam.assignment);
        if !layer.contains(&part.name()) && blockers.iter().any(|blocker| layer.contains(blocker)) {
            let whole = self.repair(
                self.workshop.whole_layer(),
                &self
                    .faulty
                    .iter()
                    .copied()
                    .filter(|&it| it != part.name())
                    .collect(),
            );
            match self.attempt(case, &case.scripts, &whole)? {
                Attempt::Passed(pass) => return self.rule(index, Ruling::Carried(pass, causes)),
                // A new error may only mean that the part looks inside the representation.
                Attempt::Failed(failure)
                    if failure.is_wrong_value()
                        || failure.mismatch.actual == open.failure.mismatch.actual =>
                {
                    blockers = self.blockers(part, &failure, &whole)?;
                    open = Open {
                        failure,
                        repair: whole,
                        ..open
                    };
                }
                _ => {}
            }
        }
        if self.doubtful.contains(part.name()) {
            self.rule(index, Ruling::Blocked(open.failure, self.doubtful.clone()))
        } else if !blockers.is_empty() {
            self.rule(index, Ruling::Blocked(open.failure, blockers))
        } else if self.faulty.contains(part.name()) {
            self.rule(index, Ruling::Failed(open.failure, open.repair))
        } else {
            Ok(Some(open))
        }
    }

    fn rule(&mut self, index: usize, ruling: Ruling<'a>) -> Result<Option<Open<'a>>, Fault> {
        self.rulings.insert(index, ruling);
        Ok(None)
    }

    /// The known faults, other than `part`'s, that a script can still reach under a repair.
    pub fn suspects_under(&self, part: &Part, script: &Script, repair: &Repair<'a>) -> Parts<'a> {
        let mut reached = self.reached(script, repair);
        reached.retain(|&name| {
            name != part.name() && (self.faulty.contains(name) || self.doubtful.contains(name))
        });
        reached
    }

    /// The submission's own parts that a script can reach under a repair.
    pub fn reached(&self, script: &Script, repair: &Repair<'a>) -> Parts<'a> {
        let mut reached = self
            .calls
            .reach(self.calls.used_by(script), &repair.replaced);
        reached.retain(|name| !repair.replaced.contains_key(name));
        reached
    }

    /// What a part's cases came to on the submission as it is.
    pub fn first_attempts_of(&self, name: &str) -> impl Iterator<Item = &Attempt> + Clone {
        self.first_attempts
            .iter()
            .filter(move |(index, _)| self.exam.questions[**index].case.part_name() == Some(name))
            .map(|(_, attempt)| attempt)
    }

    /// Whether a case passed on the submission as it is.
    pub fn passed_unaided(&self, index: usize) -> bool {
        matches!(self.first_attempts.get(&index), Some(Attempt::Passed(_)))
    }

    /// `base`, with stand-ins for as many of `parts` as can have one.
    pub fn repair(&self, base: Repair<'a>, parts: &Parts<'a>) -> Repair<'a> {
        let unsound: Parts<'a> = self.faulty.union(&self.doubtful).copied().collect();
        self.workshop
            .in_place(base, parts, &unsound, &self.missing, &self.calls)
    }

    pub fn attempt(
        &mut self,
        case: &Case,
        scripts: &[Script],
        repair: &Repair<'a>,
    ) -> Result<Attempt, Fault> {
        let limits = self.bench.settings.limits;
        let mut allowance = Allowance {
            limit: limits.form,
            charged: !is_play(case),
        };
        if is_play(case) || case.topic.is_none() {
            allowance.limit = limits.play;
        } else if self
            .time_outs
            .values()
            .any(|&count| count >= MOST_TIME_OUTS)
            && scripts.first().is_some_and(|script| {
                self.reached(script, repair)
                    .iter()
                    .any(|name| self.keeps_timing_out(name))
            })
        {
            allowance.limit /= HURRY;
        }
        self.bench
            .attempt(&self.workshop.code(repair), scripts, allowance)
    }

    pub fn keeps_timing_out(&self, name: &str) -> bool {
        self.time_outs
            .get(name)
            .is_some_and(|&count| count >= MOST_TIME_OUTS)
    }

    pub fn calls_at_error(
        &mut self,
        failure: &Failure,
        repair: &Repair<'a>,
    ) -> Result<Vec<String>, Fault> {
        let limit = self.bench.settings.limits.form;
        self.bench
            .calls_at_error(&self.workshop.code(repair), failure, limit)
    }
}

pub fn is_play(case: &Case) -> bool {
    case.topic
        .as_ref()
        .is_some_and(|topic| topic.part.kind == Kind::Player)
}
