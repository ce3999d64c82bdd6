//! The nodes that wait to be expanded, and the order in which they leave.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// A queue of nodes `N` with ranks `R`. The lowest rank leaves first, and the newest among equals.
///
/// It is a stack for each rank, none of them empty.
pub(super) struct Frontier<R, N>(BTreeMap<Rank<R>, Vec<N>>);

impl<R: PartialOrd, N> Frontier<R, N> {
    pub(super) fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub(super) fn push(&mut self, rank: R, node: N) {
        // With fractional costs, most ranks have one node.
        let small = || Vec::with_capacity(1);
        self.0.entry(Rank(rank)).or_insert_with(small).push(node);
    }

    pub(super) fn pop(&mut self) -> Option<N> {
        let mut lowest = self.0.first_entry()?;
        let newest = lowest.get_mut().pop();
        if lowest.get().is_empty() {
            lowest.remove();
        }
        newest
    }
}

/// Ranks that cannot be compared count as equal.
struct Rank<R>(R);

impl<R: PartialOrd> Ord for Rank<R> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal)
    }
}

impl<R: PartialOrd> PartialOrd for Rank<R> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<R: PartialOrd> PartialEq for Rank<R> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<R: PartialOrd> Eq for Rank<R> {}
