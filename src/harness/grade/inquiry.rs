//! The examination of one submission: what is known so far, and the experiments that add to it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::bench::{Allowance, Attempt, Bench, Failure};
use super::exam::Exam;
use super::repair::{Repair, Workshop};
use super::ruling::Ruling;
use super::trail::{Parts, Trail};
use crate::harness::assignment::Kind;
use crate::harness::lisp::Fault;
use crate::harness::suite::{Case, Pass, Script};

/// After so many time-outs, whatever reaches a part gets only a fraction of the limit.
const MOST_TIME_OUTS: usize = 2;
pub const HURRY: u32 = 20;

pub struct Inquiry<'a> {
    pub exam: &'a Exam<'a>,
    pub workshop: &'a Workshop<'a>,
    pub bench: Bench<'a>,
    /// By the index of the question.
    pub rulings: BTreeMap<usize, Ruling<'a>>,
    /// The root causes, with the missing parts.
    pub faulty: Parts<'a>,
    /// Those of them whose fault shows only through other functions, like a stale cache.
    pub subtle: Parts<'a>,
    /// In each of these one part is faulty, but no test tells which.
    pub doubts: Vec<Parts<'a>>,
    pub time_outs: BTreeMap<&'a str, usize>,
    attempts: BTreeMap<Experiment<'a>, Attempt>,
    trails: BTreeMap<Experiment<'a>, Trail<'a>>,
}

/// Which of a case's scripts to run.
#[derive(Clone, Copy)]
pub enum Scripts<'s> {
    All,
    First(usize),
    Of(&'s Failure),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Experiment<'a> {
    index: usize,
    count: usize,
    /// The script, when it is not the case's first.
    text: String,
    repair: Repair<'a>,
}

impl<'a> Inquiry<'a> {
    pub fn new(exam: &'a Exam<'a>, workshop: &'a Workshop<'a>, bench: Bench<'a>) -> Self {
        Self {
            exam,
            workshop,
            faulty: bench.lab.missing.clone(),
            bench,
            rulings: BTreeMap::new(),
            subtle: Parts::new(),
            doubts: Vec::new(),
            time_outs: BTreeMap::new(),
            attempts: BTreeMap::new(),
            trails: BTreeMap::new(),
        }
    }

    pub fn case(&self, index: usize) -> &'a Case<'a> {
        &self.exam.questions[index].case
    }

    /// The indices of the cases that mark a part.
    pub fn cases_of<'n>(&self, name: &'n str) -> impl Iterator<Item = usize> + use<'a, 'n> {
        let questions = self.exam.questions.iter().enumerate();
        questions
            .filter_map(move |(index, it)| (it.case.part_name() == Some(name)).then_some(index))
    }

    pub fn missing(&self) -> &Parts<'a> {
        &self.bench.lab.missing
    }

    /// The parts that are faulty, or in doubt.
    pub fn unsound(&self) -> Parts<'a> {
        let doubtful = self.doubts.iter().flatten();
        self.faulty.iter().chain(doubtful).copied().collect()
    }

    /// `parts`, and those that cannot be told from them.
    pub fn with_doubts(&self, parts: &Parts<'a>) -> Parts<'a> {
        let doubts = self.doubts.iter().filter(|it| !it.is_disjoint(parts));
        doubts.flatten().chain(parts).copied().collect()
    }

    pub fn passed_unaided(&self, index: usize) -> bool {
        matches!(self.rulings.get(&index), Some(Ruling::Passed(_)))
    }

    /// How a case failed on the submission as it is, if it has been run.
    pub fn unaided_failure(&self, index: usize) -> Option<Failure> {
        match self.attempts.get(&self.unaided(index))? {
            Attempt::Failed(failure) => Some(failure.clone()),
            _ => None,
        }
    }

    /// Spares a case a run of its own.
    pub fn take_as_passed(&mut self, index: usize) {
        let passed = Attempt::Passed(Pass::CLEAN);
        self.attempts.insert(self.unaided(index), passed);
    }

    /// Whether every case that earns marks is known to pass.
    pub fn is_all_clear(&self) -> bool {
        let attempt = |(index, _)| self.attempts.get(&self.unaided(index));
        (self.exam.scored().map(attempt)).all(|it| matches!(it, Some(Attempt::Passed(_))))
    }

    fn unaided(&self, index: usize) -> Experiment<'a> {
        Experiment {
            index,
            count: self.case(index).scripts.len(),
            text: String::new(),
            repair: Repair::default(),
        }
    }

    /// `base`, with stand-ins for as many of `parts` as can have one in place.
    pub fn repair(&self, mut base: Repair<'a>, parts: &Parts<'a>) -> Repair<'a> {
        let shaky = &self.unsound() | parts;
        for &name in parts {
            let is_missing = self.missing().contains(name);
            if let Some(stand_in) = self.workshop.in_place(name, &shaky, is_missing) {
                base.stand_ins.entry(name).or_insert(stand_in);
            }
        }
        base
    }

    /// Runs scripts of a case. No experiment is made twice.
    pub fn attempt(
        &mut self,
        index: usize,
        which: Scripts,
        repair: &Repair<'a>,
    ) -> Result<Attempt, Fault> {
        let all = self.case(index).scripts.as_slice();
        let (scripts, text) = match which {
            Scripts::All => (all, String::new()),
            Scripts::First(count) => (&all[..count.min(all.len())], String::new()),
            Scripts::Of(it) => (std::slice::from_ref(&it.script), text(&it.script)),
        };
        let experiment = Experiment {
            index,
            count: scripts.len(),
            text,
            repair: repair.clone(),
        };
        if let Some(attempt) = self.attempts.get(&experiment) {
            return Ok(attempt.clone());
        }
        let attempt = self.attempt_in_time(index, scripts, repair)?;
        if let (Attempt::Failed(failure), Some(name)) = (&attempt, self.case(index).part_name()) {
            let is_own = failure.is_timeout() && repair.stand_ins.is_empty();
            *self.time_outs.entry(name).or_default() += usize::from(is_own);
        }
        self.attempts.insert(experiment, attempt.clone());
        Ok(attempt)
    }

    pub fn passes(
        &mut self,
        index: usize,
        which: Scripts,
        repair: &Repair<'a>,
    ) -> Result<bool, Fault> {
        Ok(matches!(
            self.attempt(index, which, repair)?,
            Attempt::Passed(_)
        ))
    }

    /// A hurried time-out stands only if it reached a part that keeps timing out.
    fn attempt_in_time(
        &mut self,
        index: usize,
        scripts: &[Script],
        repair: &Repair<'a>,
    ) -> Result<Attempt, Fault> {
        let (case, limit) = (self.case(index), self.limit(index));
        let charged = !is_play(case);
        let endless = self.endless();
        if charged && case.topic.is_some() && endless.iter().any(|it| !repair.replaces(it)) {
            let limit = limit / HURRY;
            let attempt = (self.bench).attempt(repair, scripts, Allowance { limit, charged })?;
            let stands = match &attempt {
                Attempt::Failed(failure) if failure.is_timeout() => {
                    let trail = self.watch(index, &failure.so_far(), repair, limit)?;
                    !trail.parts().is_disjoint(&endless)
                }
                _ => true,
            };
            if stands {
                return Ok(attempt);
            }
            self.trails.retain(|it, _| it.index != index);
        }
        (self.bench).attempt(repair, scripts, Allowance { limit, charged })
    }

    /// The parts whose cases keep timing out.
    pub fn endless(&self) -> Parts<'a> {
        let counts = self.time_outs.iter();
        let endless = counts.filter(|&(_, &count)| count >= MOST_TIME_OUTS);
        endless.map(|(&name, _)| name).collect()
    }

    /// The CPU time for one form of a case.
    pub fn limit(&self, index: usize) -> Duration {
        let limits = self.bench.settings.limits;
        match self.case(index).is_slow() {
            true => limits.play,
            false => limits.form,
        }
    }

    /// What a failure's script reaches under a repair, up to the form that went wrong.
    pub fn trail(
        &mut self,
        index: usize,
        failure: &Failure,
        repair: &Repair<'a>,
    ) -> Result<Trail<'a>, Fault> {
        let limit = self.limit(index) / if failure.is_timeout() { 4 } else { 1 };
        self.watch(index, &failure.so_far(), repair, limit)
    }

    pub fn watch(
        &mut self,
        index: usize,
        script: &Script,
        repair: &Repair<'a>,
        limit: Duration,
    ) -> Result<Trail<'a>, Fault> {
        let experiment = Experiment {
            index,
            count: 1,
            text: text(script),
            repair: repair.clone(),
        };
        if let Some(trail) = self.trails.get(&experiment) {
            return Ok(trail.clone());
        }
        let scripts = std::slice::from_ref(script);
        let sights = self.bench.observe(repair, scripts, limit, ":watch t")?;
        let trail = Trail::of(self.exam.assignment, &sights);
        self.trails.insert(experiment, trail.clone());
        Ok(trail)
    }
}

fn text(script: &Script) -> String {
    script.forms.iter().map(ToString::to_string).collect()
}

pub fn is_play(case: &Case) -> bool {
    (case.topic.as_ref()).is_some_and(|topic| topic.part.kind == Kind::Player)
}
