//! Functions that give one answer to everything. Where that answer is right, it is by luck.

use super::inquiry::{HURRY, Inquiry, Scripts, is_play};
use super::lab::lisp_name;
use super::repair::{Repair, StandIn};
use super::ruling::Ruling;
use super::trail::Parts;
use crate::harness::host::Sight;
use crate::harness::lisp::{Datum, Fault};
use crate::harness::text::one_line;

/// What a function gave in its cases.
enum Answers {
    /// No case got as far as calling it.
    None,
    One(Datum),
    Many,
}

impl<'a> Inquiry<'a> {
    /// Whether a function ignores its arguments, where the model's does not.
    pub fn is_stub(&mut self, name: &'a str) -> Result<bool, Fault> {
        let model = Repair::default().with_model(&Parts::from([name]));
        let heeds = |sight: &Sight| matches!(sight, Sight::Heeded | Sight::Varied);
        Ok(!self.workshop.is_structure(name)
            && self.only_answer(name, Repair::default(), heeds)?.is_some()
            && self.only_answer(name, model, heeds)?.is_none())
    }

    /// Takes back what faulty functions earned by always giving one answer.
    pub fn discount_constants(&mut self) -> Result<(), Fault> {
        let mut constants = Parts::new();
        for name in &(&self.faulty - self.missing()) & &self.workshop.functions() {
            let Some(answer) = self.constant_answer(name)? else {
                continue;
            };
            constants.insert(name);
            for index in self.cases_of(name) {
                let ruling = self.rulings.get_mut(&index);
                if let Some(ruling) = ruling.filter(|it| !matches!(it, Ruling::Failed(..))) {
                    *ruling = Ruling::Constant(one_line(&answer.to_string(), 40));
                }
            }
        }
        for name in self.workshop.functions() {
            self.discount_passes_through(&constants, name)?;
        }
        Ok(())
    }

    /// A function that changes its argument may well return one value. It is constant only if a
    /// true constant in its place passes all that it does. One that ends in an error is not.
    fn constant_answer(&mut self, name: &'a str) -> Result<Option<Datum>, Fault> {
        let others = self.repair(Repair::default(), &self.others_unsound(name));
        let varies = |sight: &Sight| matches!(sight, Sight::Varied);
        let Some(answer) = self.only_answer(name, others.clone(), varies)? else {
            return Ok(None);
        };
        if self.is_stub(name)? {
            return Ok(Some(answer));
        }
        let mut constant = others.clone();
        (constant.stand_ins).insert(name, StandIn::Constant(answer.to_string()));
        for index in self.cases_of(name) {
            let ruling = self.rulings.get(&index);
            if matches!(ruling, Some(Ruling::Failed(it, _)) if !it.is_wrong_value()) {
                return Ok(None);
            }
            if ruling.is_some_and(Ruling::earns_marks)
                && !self.passes(index, Scripts::All, &constant)?
                && self.passes(index, Scripts::All, &others)?
            {
                return Ok(None);
            }
        }
        Ok(Some(answer))
    }

    /// The one value that a function gives in all its cases, unless a sight `rules_it_out`.
    /// Where other faults keep the cases from reaching it, it is tried among the model's functions.
    fn only_answer(
        &mut self,
        name: &'a str,
        repair: Repair<'a>,
        rules_it_out: impl Fn(&Sight) -> bool,
    ) -> Result<Option<Datum>, Fault> {
        let mut isolated = self.isolating(name);
        let own = repair.stand_ins.get(name).cloned();
        isolated.stand_ins.extend(own.map(|it| (name, it)));
        for repair in [repair, isolated] {
            match self.answers(name, &repair, &rules_it_out)? {
                Answers::None => {}
                Answers::One(answer) => return Ok(Some(answer)),
                Answers::Many => break,
            }
        }
        Ok(None)
    }

    fn answers(
        &mut self,
        name: &'a str,
        repair: &Repair<'a>,
        rules_it_out: impl Fn(&Sight) -> bool,
    ) -> Result<Answers, Fault> {
        let (keys, mut answer) = (format!(":probe {}", lisp_name(name)), None);
        for index in self.cases_of(name) {
            let (case, failure) = (self.case(index), self.unaided_failure(index));
            if is_play(case) || failure.is_some_and(|it| it.is_timeout()) {
                return Ok(Answers::Many);
            }
            let limit = self.limit(index) / HURRY;
            for sight in self.bench.observe(repair, &case.scripts, limit, &keys)? {
                let varies = match &sight {
                    Sight::Gave(Datum::Opaque(_)) => true,
                    Sight::Gave(value) => answer.get_or_insert(value.clone()) != value,
                    other => rules_it_out(other),
                };
                if varies {
                    return Ok(Answers::Many);
                }
            }
        }
        Ok(answer.map_or(Answers::None, Answers::One))
    }

    /// A part that fails some cases, and passes the rest only as seen through constants, has shown
    /// nothing.
    fn discount_passes_through(
        &mut self,
        constants: &Parts<'a>,
        name: &'a str,
    ) -> Result<(), Fault> {
        let heard = self
            .cases_of(name)
            .filter(|it| self.rulings.contains_key(it));
        let (passed, rest): (Vec<_>, Vec<_>) = heard.partition(|&it| self.passed_unaided(it));
        let earns = |index| self.rulings.get(index).is_some_and(Ruling::earns_marks);
        if constants.is_empty() || rest.is_empty() || rest.iter().any(earns) {
            return Ok(());
        }
        let mut hollow = Vec::new();
        for index in passed {
            let case = self.case(index);
            let Some(script) = case.scripts.last().filter(|_| !is_play(case)) else {
                return Ok(());
            };
            let trail = self.watch(index, script, &Repair::default(), self.limit(index))?;
            match &trail.parts() & constants {
                through if through.is_empty() => return Ok(()),
                through => hollow.push((index, Ruling::Blocked(None, through))),
            }
        }
        self.rulings.extend(hollow);
        Ok(())
    }
}
