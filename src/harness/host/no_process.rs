//! What stands for a Lisp process on systems other than Linux, where none can start.

use std::convert::Infallible;
use std::time::Duration;

use super::output::{Event, Output};
use super::sandbox::Launcher;
use crate::harness::lisp::Fault;

pub fn is_root() -> bool {
    false
}

pub struct Process {
    pub output: Output,
    never: Infallible,
}

impl Process {
    pub fn start(_: &Launcher, _: &[(&str, &[u8])]) -> Result<Self, Fault> {
        Err(Fault(
            "running Lisp needs Linux: use WSL 2, a virtual machine or a container".into(),
        ))
    }

    pub fn send(&mut self, _: &str) {
        match self.never {}
    }

    pub fn wait(&mut self, _: Duration) -> Result<Event, Fault> {
        match self.never {}
    }

    pub fn catch_up(&mut self) -> Result<(), Fault> {
        match self.never {}
    }

    pub fn product(&mut self) -> Result<Vec<u8>, Fault> {
        match self.never {}
    }
}
