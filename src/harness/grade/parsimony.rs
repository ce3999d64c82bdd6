//! Blame among parts that no stand-in separates.

use std::collections::BTreeSet;

use itertools::iproduct;

use super::blame::Suspicion;
use super::inquiry::{Inquiry, is_play};
use super::repair::Repair;
use super::ruling::Ruling;
use super::trail::Parts;
use crate::harness::lisp::Fault;

/// No account with more faults than this is looked for.
const MOST_FAULTS: usize = 6;

/// A type that has faults already may well have this many more.
const LIKELY_MORE: usize = 2;

/// How well a part is shown to work where another does not run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Alibi {
    None,
    WrittenCases,
    GeneratedCheck,
}

impl<'a> Inquiry<'a> {
    /// Each of `failures` holds a faulty part. One that every smallest account of them needs is
    /// blamed. Without such a part, the narrowest failure is left in doubt.
    pub fn simplest_account(
        &mut self,
        failures: BTreeSet<Parts<'a>>,
    ) -> Result<Suspicion<'a>, Fault> {
        let failures = Vec::from_iter(failures);
        let mut left = self.less_alibis(&failures)?;
        // A writer that shifts every cell still agrees with itself. Its alibi must not put two
        // readers in its place.
        let unavoidable = self.unavoidable(&failures)?;
        let plain = smallest_accounts(&failures);
        let named: Parts = plain.iter().flatten().copied().collect();
        if !plain.is_empty()
            && size(&plain) < size(&smallest_accounts(&left))
            && !named.is_subset(&unavoidable)
        {
            left = self.less_alibis(&Vec::from_iter(failures.iter().map(|it| it & &named)))?;
        }
        left.sort_by_key(Parts::len);
        let mut accounts = smallest_accounts(&left);
        accounts.extend(self.rival_accounts(&left, &unavoidable));
        let named: Parts = accounts.iter().flatten().copied().collect();
        let needed = named
            .iter()
            .find(|it| accounts.iter().all(|account| account.contains(*it)));
        let mut narrowest = left.into_iter().next().unwrap_or_default();
        narrowest.retain(|it| named.is_empty() || named.contains(it));
        Ok(needed.map_or(Suspicion::Doubt(narrowest), |it| Suspicion::Faulty(it)))
    }

    /// The accounts that spare the constructor of a faulty type, and are hardly longer for it.
    fn rival_accounts(
        &self,
        failures: &[Parts<'a>],
        unavoidable: &Parts<'a>,
    ) -> BTreeSet<Parts<'a>> {
        let mut spared = unavoidable.clone();
        spared.retain(|name| !self.workshop.type_of(name).is_disjoint(&self.faulty));
        let rest = Vec::from_iter(failures.iter().map(|it| it - &spared));
        let fewest = size(&smallest_accounts(failures));
        let mut rivals = smallest_accounts(&rest);
        rivals.retain(|it| fewest.is_some_and(|fewest| it.len() <= fewest + LIKELY_MORE));
        rivals
    }

    /// The suspects that run wherever any other does, as a constructor may. To be in every failure
    /// says nothing against them.
    fn unavoidable(&mut self, failures: &[Parts<'a>]) -> Result<Parts<'a>, Fault> {
        let suspects: Parts = failures.iter().flatten().copied().collect();
        let mut always = suspects.clone();
        for index in 0..self.exam.questions.len() {
            if let Some((ran, _)) = self.testimony(index)?
                && !ran.is_disjoint(&suspects)
                && ran.is_disjoint(&self.unsound())
            {
                always = &always & &ran;
            }
        }
        Ok(always)
    }

    /// Each failure, without the suspects that are shown to work better than another of them.
    fn less_alibis(&mut self, failures: &[Parts<'a>]) -> Result<Vec<Parts<'a>>, Fault> {
        let mut left = failures.to_vec();
        for (suspects, kept) in failures.iter().zip(&mut left) {
            for (&one, &other) in iproduct!(suspects, suspects) {
                let is_pair = one != other && kept.contains(one) && kept.contains(other);
                if is_pair && self.alibi(one, other)? > self.alibi(other, one)? {
                    kept.remove(one);
                }
            }
        }
        Ok(left)
    }

    /// The part's own cases speak first. Where all of them need `other`, any case may.
    fn alibi(&mut self, name: &'a str, other: &'a str) -> Result<Alibi, Fault> {
        let all = (0..self.exam.questions.len()).collect();
        for cases in [Vec::from_iter(self.cases_of(name)), all] {
            let mut shown = Vec::new();
            for index in cases {
                let Some((ran, alibi)) = self.testimony(index)? else {
                    continue;
                };
                shown.extend((ran.contains(name) && !ran.contains(other)).then_some(alibi));
            }
            match shown.iter().max() {
                Some(_) if shown.contains(&Alibi::None) => return Ok(Alibi::None),
                Some(&best) => return Ok(best),
                None => {}
            }
        }
        Ok(Alibi::None)
    }

    /// What ran in a case, and what that says for them. A known fault spoils it.
    fn testimony(&mut self, index: usize) -> Result<Option<(Parts<'a>, Alibi)>, Fault> {
        let (case, unaided) = (self.case(index), Repair::default());
        let (ran, alibi) = match (self.rulings.get(&index), self.unaided_failure(index)) {
            _ if is_play(case) => return Ok(None),
            (None, Some(failure)) => (self.trail(index, &failure, &unaided)?, Alibi::None),
            (Some(Ruling::Passed(_)), _) if let Some(script) = case.scripts.last() => {
                let alibi = match case.is_generated() {
                    true => Alibi::GeneratedCheck,
                    false => Alibi::WrittenCases,
                };
                (
                    self.watch(index, script, &unaided, self.limit(index))?,
                    alibi,
                )
            }
            _ => return Ok(None),
        };
        let ran = ran.parts();
        let is_spoilt = alibi == Alibi::None && !ran.is_disjoint(&self.unsound());
        Ok((!is_spoilt).then_some((ran, alibi)))
    }
}

fn size(accounts: &BTreeSet<Parts>) -> Option<usize> {
    accounts.first().map(Parts::len)
}

/// The smallest sets that have a part of each failure.
fn smallest_accounts<'a>(failures: &[Parts<'a>]) -> BTreeSet<Parts<'a>> {
    let mut accounts = BTreeSet::from([Parts::new()]);
    for _ in 0..=MOST_FAULTS {
        let (mut whole, mut larger) = (BTreeSet::new(), BTreeSet::new());
        for account in accounts {
            match failures.iter().find(|it| it.is_disjoint(&account)) {
                Some(failure) => larger.extend(failure.iter().map(|&it| &account | &[it].into())),
                None => whole.extend([account]),
            }
        }
        if !whole.is_empty() {
            return whole;
        }
        accounts = larger;
    }
    BTreeSet::new()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_account_has_a_part_of_each_failure_and_no_more() {
        let sets = |text: &'static str| text.split(", ").map(|it| it.split(' ').collect::<Parts>());
        for (failures, accounts) in [
            ("write read", "write, read"),
            ("write read, write size", "write"),
            ("a x, a y, a z, b x, b y, b z", "a b"),
            ("a b, c", "a c, b c"),
        ] {
            let found = smallest_accounts(&Vec::from_iter(sets(failures)));
            assert_eq!(found, sets(accounts).collect(), "{failures}");
        }
    }
}
