//! One running Lisp: starting it, talking to it, and ending it.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::chown;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use command_fds::{CommandFdExt, FdMapping};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

use super::output::{Event, Output};
use super::sandbox::{Isolation, Launcher, WORKING_DIRECTORY};
use super::watchdog::{TICK, Watchdog};
use crate::harness::lisp::Fault;

const NOBODY: u32 = 65534;
const FIRST_FILE_DESCRIPTOR: i32 = 6;

/// Whether the grader runs as root.
pub fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

/// A Lisp that reads requests on descriptor 3, replies on 4, and may leave a file on 5.
pub struct Process {
    child: Child,
    requests: PipeWriter,
    /// Replies, standard output and standard error, each until it is closed.
    pipes: [Option<PipeReader>; 3],
    product: File,
    pub output: Output,
    watchdog: Watchdog,
    _directory: Option<TempDir>,
}

impl Process {
    /// Starts a Lisp on `files`, which include `job.lisp`.
    pub fn start(launcher: &Launcher, files: &[(&str, &[u8])]) -> Result<Self, Fault> {
        let numbered: Vec<_> = (FIRST_FILE_DESCRIPTOR..)
            .zip(files.iter().map(|file| file.0))
            .collect();
        let line = launcher.command(&numbered)?;
        let mut command = Command::new(&line[0]);
        command.args(&line[1..]);
        Self::spawn(command, launcher.isolation, files)
            .map_err(|error| Fault(format!("cannot start {}: {error}", line[0].display())))
    }

    fn spawn(
        mut command: Command,
        isolation: Isolation,
        files: &[(&str, &[u8])],
    ) -> io::Result<Self> {
        let (request_end, requests) = io::pipe()?;
        let (replies, reply_end) = io::pipe()?;
        let (stdout, stdout_end) = io::pipe()?;
        let (stderr, stderr_end) = io::pipe()?;
        let product = memory_file(&[])?;
        let mut passed: Vec<OwnedFd> = vec![
            request_end.into(),
            reply_end.into(),
            product.try_clone()?.into(),
        ];

        // CLISP crashes without a HOME.
        command
            .env_clear()
            .env("HOME", WORKING_DIRECTORY)
            .current_dir("/");
        let mut directory = None;
        let as_nobody = matches!(
            isolation,
            Isolation::SandboxAsNobody | Isolation::NoneAsNobody
        );
        if !isolation.is_sandbox() {
            let scratch = directory.insert(TempDir::with_prefix("gabarito-")?).path();
            let owner = as_nobody.then_some(NOBODY);
            for (name, bytes) in files {
                std::fs::write(scratch.join(name), bytes)?;
                chown(scratch.join(name), owner, owner)?;
            }
            chown(scratch, owner, owner)?;
            command.current_dir(scratch).env("HOME", scratch);
        } else {
            for (_, bytes) in files {
                passed.push(memory_file(bytes)?.into());
            }
        }
        if as_nobody {
            command.uid(NOBODY).gid(NOBODY);
        }
        let mappings = (3..).zip(passed).map(|(child_fd, parent_fd)| FdMapping {
            parent_fd,
            child_fd,
        });
        command
            .fd_mappings(mappings.collect())
            .map_err(io::Error::other)?;
        // In a group of its own, so that the user's Ctrl-C never looks like a crash.
        let child = command
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(stdout_end)
            .stderr(stderr_end)
            .spawn()?;
        let pipes = [Some(replies), Some(stdout), Some(stderr)];
        Ok(Self {
            watchdog: Watchdog::new(child.id(), isolation.is_sandbox()),
            child,
            requests,
            pipes,
            product,
            output: Output::default(),
            _directory: directory,
        })
    }

    /// Sends a request. A Lisp that has died shows as [`Event::Ended`] at the next wait.
    pub fn send(&mut self, request: &str) {
        self.requests.write_all(request.as_bytes()).ok();
    }

    /// Waits for the next reply to work that may take `cpu_limit`.
    pub fn wait(&mut self, cpu_limit: Duration) -> Result<Event, Fault> {
        self.watchdog.restart(cpu_limit);
        loop {
            if let Some(reply) = self.output.next_reply() {
                return Ok(Event::Reply(reply));
            }
            if self.pipes[0].is_none() {
                return Ok(self.ending());
            }
            if let Some(complaint) = self.watchdog.complaint() {
                return Ok(Event::Stalled(complaint));
            }
            self.receive(TICK)?;
        }
    }

    /// Collects what was printed before the last reply. A pipe holds one buffer's worth.
    pub fn catch_up(&mut self) -> Result<(), Fault> {
        self.receive(Duration::ZERO)
    }

    /// The file that the job left on descriptor 5.
    pub fn product(&mut self) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        let read = self
            .product
            .rewind()
            .and_then(|()| self.product.read_to_end(&mut bytes));
        read.map_err(|error| Fault(format!("cannot read the compiled file: {error}")))?;
        Ok(bytes)
    }

    fn receive(&mut self, patience: Duration) -> Result<(), Fault> {
        let fail = |error: io::Error| Fault(format!("cannot listen to the Lisp: {error}"));
        let open = || {
            self.pipes
                .iter()
                .enumerate()
                .filter_map(|(index, pipe)| Some((index, pipe.as_ref()?)))
        };
        let mut polled: Vec<_> = open()
            .map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN))
            .collect();
        let timeout = Timespec::try_from(patience).unwrap_or_default();
        rustix::io::retry_on_intr(|| poll(&mut polled, Some(&timeout)))
            .map_err(|error| fail(error.into()))?;
        let ready: Vec<usize> = open()
            .zip(&polled)
            .filter(|(_, it)| !it.revents().is_empty())
            .map(|((index, _), _)| index)
            .collect();

        let mut buffer = [0; 1 << 16];
        for index in ready {
            let Some(pipe) = &mut self.pipes[index] else {
                continue;
            };
            match (index, pipe.read(&mut buffer).map_err(fail)?) {
                (_, 0) => self.pipes[index] = None,
                (0, length) => self.output.add_replies(&buffer[..length]),
                (1, length) => self.output.add_printed(&buffer[..length]),
                (_, length) => self.output.add_complaints(&buffer[..length]),
            }
        }
        Ok(())
    }

    /// How the process ended, once its replies have stopped.
    fn ending(&mut self) -> Event {
        // Bubblewrap outlives the Lisp by a moment, and only it knows the signal.
        for _ in 0..100 {
            if self.pipes[2].is_none() || self.receive(TICK / 10).is_err() {
                break;
            }
        }
        self.kill();
        let status = self.child.wait().ok();
        let signal =
            status.and_then(|status| status.signal().or(status.code().map(|code| code - 128)));
        Event::Ended {
            signal: signal.unwrap_or(0).max(0).into(),
        }
    }

    fn kill(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        self.child.wait().ok();
    }
}

/// A file that no directory lists, so that not even `kill -9` leaves it lying around.
fn memory_file(bytes: &[u8]) -> io::Result<File> {
    let mut file = File::from(memfd_create("gabarito", MemfdFlags::CLOEXEC)?);
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}
