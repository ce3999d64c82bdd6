//! What every member of a class must be marked under, for the same work to get the same mark.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::Member;
use crate::harness::grade::Scheme;
use crate::harness::report::digest::title;
use crate::harness::report::marks;

/// The seed, the limits and the Lisp are not among them: a teacher may vary those for one student.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub scheme: &'a Scheme,
    pub strict: bool,
}

impl Terms<'_> {
    /// How `member` was marked otherwise, if it was. The first release had other cases, so no more
    /// than the scale and the method is asked of its members.
    pub(super) fn difference(self, member: &Member) -> Option<&'static str> {
        let (items, cases) = (self.scheme.items.iter(), member.report.cases.iter());
        let worths = (items.clone()).map(|it| (it.function.as_deref().unwrap_or(&it.id), it.worth));
        let own_worths = cases.clone().map(|it| (title(it), it.max_score));
        let ids = BTreeSet::from_iter(items.map(|it| (&it.id, it.hidden)));
        let own_ids = BTreeSet::from_iter(cases.map(|it| (&it.id, it.hidden)));
        if scale(worths) != scale(own_worths) {
            Some("on other functions or weights")
        } else if member.report.scoring != self.scheme.method {
            Some("by another method of scoring")
        } else if member.strict? != self.strict {
            Some(match self.strict {
                true => "without --strict",
                false => "with --strict",
            })
        } else {
            (ids != own_ids).then_some("on other cases, or with other cases hidden")
        }
    }
}

/// What each function is worth.
fn scale<'a>(cases: impl Iterator<Item = (&'a str, f64)>) -> BTreeMap<&'a str, String> {
    let sums = cases.into_grouping_map().sum().into_iter();
    sums.map(|(name, sum)| (name, marks(sum + 1e-6))).collect()
}
