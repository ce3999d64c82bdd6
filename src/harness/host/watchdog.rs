//! The wall-clock backstop, for code that stalls without using CPU time.
//!
//! A Lisp that waits for a core is not stalled, so a busy machine changes no mark.

use std::fs;
use std::time::{Duration, Instant};

use super::sandbox::{DISK_BYTES, MOST_PROCESSES, WORKING_DIRECTORY};

/// How often the processes are looked at.
pub const TICK: Duration = Duration::from_millis(100);
/// Even a Lisp that always looks busy ends after this many times its CPU limit.
const MOST_SLOWDOWN: u32 = 40;
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

pub struct Watchdog {
    root: u32,
    has_own_disk: bool,
    patience: Duration,
    last_look: Instant,
    watched: Duration,
    asleep: Duration,
}

impl Watchdog {
    pub fn new(root: u32, has_own_disk: bool) -> Self {
        Self {
            root,
            has_own_disk,
            patience: LEAST_PATIENCE,
            last_look: Instant::now(),
            watched: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    /// Starts to time work that may take `cpu_limit`.
    pub fn restart(&mut self, cpu_limit: Duration) {
        self.patience = cpu_limit.max(LEAST_PATIENCE);
        (self.watched, self.asleep) = (Duration::ZERO, Duration::ZERO);
    }

    /// The id of the message that says why the Lisp must be ended now, if it must.
    pub fn complaint(&mut self) -> Option<&'static str> {
        if self.last_look.elapsed() < TICK {
            return None;
        }
        // Ticks are counted, not the clock, so that a suspended laptop costs nothing.
        self.last_look = Instant::now();
        self.watched += TICK;
        if let Some(family) = family(self.root) {
            if family.len() > 2 * MOST_PROCESSES {
                return Some("stop-processes");
            }
            // The third is the Lisp, which starts once bubblewrap has made its disk.
            if self.has_own_disk && family.get(2).and_then(disk_used) > Some(DISK_BYTES) {
                return Some("stop-files");
            }
            if !family.into_iter().any(wants_to_run) {
                self.asleep += TICK;
            }
        }
        if self.asleep > self.patience {
            return Some("stop-asleep");
        }
        (self.watched > self.patience * MOST_SLOWDOWN).then_some("stop-wall")
    }
}

/// `root` and its descendants, where the kernel lists them.
fn family(root: u32) -> Option<Vec<u32>> {
    let children = |id: u32| fs::read_to_string(format!("/proc/{id}/task/{id}/children")).ok();
    children(root)?;
    let mut family = vec![root];
    let mut next = 0;
    while let Some(&id) = family
        .get(next)
        .filter(|_| family.len() <= 2 * MOST_PROCESSES)
    {
        let listed = children(id).unwrap_or_default();
        family.extend(
            listed
                .split_whitespace()
                .filter_map(|child| child.parse::<u32>().ok()),
        );
        next += 1;
    }
    Some(family)
}

fn disk_used(id: &u32) -> Option<u64> {
    let disk = rustix::fs::statvfs(format!("/proc/{id}/root{WORKING_DIRECTORY}")).ok()?;
    Some((disk.f_blocks - disk.f_bfree) * disk.f_frsize)
}

fn wants_to_run(id: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    status
        .rsplit_once(") ")
        .is_some_and(|(_, state)| state.starts_with(['R', 'D']))
}
