//! The nodes that wait to be expanded, and the order in which they leave.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// A queue of nodes `N` with ranks `R`. The lowest rank leaves first, and the newest among equals.
pub(super) struct Frontier<R, N> {
    heap: BinaryHeap<Entry<R, N>>,
    arrivals: u64,
}

impl<R: PartialOrd, N> Frontier<R, N> {
    pub(super) fn new() -> Self {
        Self {
            heap: BinaryHeap::new(),
            arrivals: 0,
        }
    }

    pub(super) fn push(&mut self, rank: R, node: N) {
        self.arrivals += 1;
        self.heap.push(Entry {
            rank,
            arrival: self.arrivals,
            node,
        });
    }

    pub(super) fn pop(&mut self) -> Option<N> {
        self.heap.pop().map(|entry| entry.node)
    }
}

struct Entry<R, N> {
    rank: R,
    arrival: u64,
    node: N,
}

/// The heap yields its greatest entry, so greater means a lower rank, and then a later arrival.
impl<R: PartialOrd, N> Ord for Entry<R, N> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_rank = other.rank.partial_cmp(&self.rank);
        let by_arrival = self.arrival.cmp(&other.arrival);
        by_rank.unwrap_or(Ordering::Equal).then(by_arrival)
    }
}

impl<R: PartialOrd, N> PartialOrd for Entry<R, N> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<R: PartialOrd, N> PartialEq for Entry<R, N> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<R: PartialOrd, N> Eq for Entry<R, N> {}
