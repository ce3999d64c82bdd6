//! Writing the reports in the background, so that no change waits for a whole class of them.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use anyhow::Result;

use crate::harness::grade::Store;
use crate::harness::record::Record;

pub struct Printer {
    /// Until it is stopped: where orders go, and the thread that takes them.
    worker: Option<(Sender<()>, JoinHandle<()>)>,
    /// It is held while the folder is written.
    press: Arc<Mutex<()>>,
    failure: Arc<Mutex<Option<String>>>,
}

/// A thread that panicked left nothing half made behind these locks.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Printer {
    pub fn start(out: PathBuf) -> Self {
        let (orders, queue) = mpsc::channel();
        let mut printer = Self {
            worker: None,
            press: Arc::default(),
            failure: Arc::default(),
        };
        let (press, failure) = (Arc::clone(&printer.press), Arc::clone(&printer.failure));
        let thread = std::thread::spawn(move || {
            while queue.recv().is_ok() {
                let _turn = locked(&press);
                queue.try_iter().for_each(drop);
                let printed = print(&out);
                *locked(&failure) = printed.err().map(|it| format!("{it:#}"));
            }
        });
        printer.worker = Some((orders, thread));
        printer
    }

    pub fn order(&self) {
        if let Some((orders, _)) = &self.worker {
            orders.send(()).ok();
        }
    }

    /// Waits for what was ordered.
    pub fn stop(&mut self) {
        if let Some((orders, thread)) = self.worker.take() {
            drop(orders);
            thread.join().ok();
        }
    }

    /// Does other work on the folder, while nothing is being written.
    pub fn pause<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = locked(&self.press);
        work()
    }

    /// Why the last reports could not be written.
    pub fn failure(&self) -> Option<String> {
        locked(&self.failure).clone()
    }
}

fn print(out: &Path) -> Result<()> {
    let (store, record) = (Store::open(out)?, Record::open(out)?);
    record.check()?;
    record.publish(&store, |_| ()).map(drop)
}
