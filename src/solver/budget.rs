//! The time, nodes and threads that a search may spend.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// What a search may spend. It stops at whichever limit comes first.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Option<Duration>,
    /// A node is a position whose moves are tried.
    pub nodes: Option<u64>,
    /// With one thread and no time limit, a game always gets the same plan.
    pub threads: usize,
}

/// Limits, and what has been spent of them by all threads.
pub struct Budget {
    deadline: Option<Instant>,
    most_nodes: u64,
    nodes: AtomicU64,
    pub threads: usize,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self {
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            nodes: AtomicU64::new(0),
            threads: limits.threads.max(1),
        }
    }

    pub fn spend(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn nodes_left(&self) -> u64 {
        self.most_nodes.saturating_sub(self.nodes())
    }

    pub fn time_left(&self) -> Duration {
        let until = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        self.deadline.map_or(Duration::MAX, until)
    }

    pub fn is_spent(&self) -> bool {
        self.nodes_left() == 0 || self.time_left().is_zero()
    }
}

/// Runs `work` for each number below `threads`, all at once, and returns the results in order.
pub fn in_parallel<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let spawn = |n| std::thread::Builder::new().spawn_scoped(scope, move || work(n));
        let others: Vec<_> = (1..threads).map(|n| (n, spawn(n))).collect();
        let mut results = vec![work(0)];
        results.extend(others.into_iter().map(|(n, thread)| {
            match thread {
                Ok(thread) => thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                // The system has no thread to give, so this one does the work.
                Err(_) => work(n),
            }
        }));
        results
    })
}
