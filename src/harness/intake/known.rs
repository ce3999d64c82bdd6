//! Telling that work belongs to another assignment, by the names that only that one has.

use std::cmp::Reverse;

use super::source::{Names, Source, Vocabulary};
use crate::harness::assignment::Assignment;

/// Fewer names than this may be shared by chance.
const PLAIN: usize = 2;

/// What is kept of an assignment that is not being graded.
pub struct Known {
    name: String,
    api: Names,
    support: Names,
}

impl Known {
    pub fn of(assignment: &Assignment) -> Self {
        Self::speaking(&assignment.name, &Vocabulary::of(assignment, None))
    }

    fn speaking(name: &str, vocabulary: &Vocabulary) -> Self {
        let api = vocabulary.parts.iter().flat_map(|part| part.names());
        Self {
            name: name.to_owned(),
            api: api.map(str::to_owned).collect(),
            support: vocabulary.support_names.clone(),
        }
    }

    /// Those of its names that `other` has not.
    fn marks(&self, other: &Self) -> Names {
        &(&self.api | &self.support) - &(&other.api | &other.support)
    }
}

/// The name of the assignment that `work` fits plainly better than it fits ours.
pub fn owner<'a>(work: &[&Source], ours: &Vocabulary, others: &'a [Known]) -> Option<&'a str> {
    let ours = Known::speaking("", ours);
    let shows = |known: &Known, name: &String| {
        work.iter().any(|source| match known.api.contains(name) {
            true => source.offers.functions.contains(name),
            false => source.needs.variables.contains(name) || source.needs.functions.contains(name),
        })
    };
    let shown = |known: &Known, names: &Names| names.iter().filter(|it| shows(known, it)).count();
    let fits = |other: &&Known| {
        let (our_marks, defined) = (ours.marks(other), shown(other, &other.api));
        let (for_us, for_it) = (shown(&ours, &our_marks), shown(other, &other.marks(&ours)));
        // Ours may extend it, and then it has no names of its own.
        let is_all_and_only = defined == other.api.len() && for_us == 0 && our_marks.len() > PLAIN;
        is_all_and_only || (for_it >= PLAIN && for_it > for_us && defined * 4 >= other.api.len())
    };
    let likeness = |it: &&Known| (shown(it, &(&it.api | &it.support)), Reverse(it.api.len()));
    let best = others.iter().filter(fits).max_by_key(likeness)?;
    Some(&best.name)
}
