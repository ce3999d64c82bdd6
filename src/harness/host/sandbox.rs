//! The command line that starts a Lisp under limits, inside bubblewrap or without it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::harness::lisp::Fault;

/// Where a job's files are, inside the sandbox.
pub const WORKING_DIRECTORY: &str = "/tmp";
/// The most that a submission may write, in one file and in all.
pub const DISK_BYTES: u64 = 32 << 20;
/// The most processes that one sandbox may hold.
pub const MOST_PROCESSES: usize = 16;
const STACK_MIB: u64 = 64;

/// A Common Lisp implementation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// GNU CLISP, which the course used
    #[default]
    Clisp,
    /// Steel Bank Common Lisp
    Sbcl,
}

impl Dialect {
    pub fn program(self) -> &'static str {
        match self {
            Self::Clisp => "clisp",
            Self::Sbcl => "sbcl",
        }
    }

    pub fn find(self) -> Result<PathBuf, Fault> {
        find_program(self.program(), self.program())
    }

    /// The arguments that run `job.lisp`, and the address space that this needs in MiB.
    fn arguments(self, memory_mib: u64) -> (String, u64) {
        match self {
            Self::Clisp => (
                "-q -norc -E UTF-8 -on-error exit job.lisp".to_owned(),
                memory_mib,
            ),
            // SBCL bounds its own heap, and maps much else that it never touches.
            Self::Sbcl => (
                format!(
                    "--dynamic-space-size {memory_mib} --control-stack-size {STACK_MIB} --noinform \
                     --disable-ldb --end-runtime-options --no-sysinit --no-userinit \
                     --non-interactive --load job.lisp"
                ),
                memory_mib + 1024,
            ),
        }
    }
}

/// How far a Lisp is kept from the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Isolation {
    /// In bubblewrap, as the user who runs the grader.
    Sandbox,
    /// In bubblewrap, as `nobody`: the kernel does not count root's processes.
    SandboxAsNobody,
    /// Limits on time, memory and file size, and nothing else.
    None,
    /// The same, as `nobody`, so that a submission never has root's rights.
    NoneAsNobody,
}

impl Isolation {
    pub fn is_sandbox(self) -> bool {
        matches!(self, Self::Sandbox | Self::SandboxAsNobody)
    }
}

/// Finds an installed program, or says how to get it.
pub fn find_program(name: &str, package: &str) -> Result<PathBuf, Fault> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .find_map(|directory| {
            directory
                .join(name)
                .canonicalize()
                .ok()
                .filter(|it| it.is_file())
        })
        .ok_or_else(|| {
            Fault(format!(
                "{name} is not installed (Debian, Ubuntu: sudo apt-get install {package})"
            ))
        })
}

/// Everything needed to start one more Lisp.
#[derive(Clone, Debug)]
pub struct Launcher {
    pub dialect: Dialect,
    pub isolation: Isolation,
    lisp: PathBuf,
    prlimit: PathBuf,
    memory_mib: u64,
}

impl Launcher {
    pub fn new(dialect: Dialect, isolation: Isolation, memory_mib: u64) -> Result<Self, Fault> {
        let lisp = dialect.find()?;
        let prlimit = find_program("prlimit", "util-linux")?;
        Ok(Self {
            dialect,
            isolation,
            lisp,
            prlimit,
            memory_mib,
        })
    }

    /// The whole command. In a sandbox, each of `files` is copied in from its descriptor.
    pub fn command(&self, files: &[(i32, &str)]) -> Result<Vec<OsString>, Fault> {
        let mut command = Vec::new();
        if self.isolation.is_sandbox() {
            command = self.bubblewrap(files)?;
        }
        let (arguments, address_space_mib) = self.dialect.arguments(self.memory_mib);
        command.push(self.prlimit.clone().into());
        command.extend(words(&format!(
            "--as={} --stack={} --fsize={DISK_BYTES} --nofile=64 --core=0",
            address_space_mib << 20,
            STACK_MIB << 20,
        )));
        // Outside a user namespace this limit would count all of the user's processes.
        if self.isolation.is_sandbox() {
            command.push(format!("--nproc={MOST_PROCESSES}").into());
        }
        command.push(self.lisp.clone().into());
        command.extend(words(&arguments));
        Ok(command)
    }

    fn bubblewrap(&self, files: &[(i32, &str)]) -> Result<Vec<OsString>, Fault> {
        // Before 0.7, bubblewrap cannot size a disk, and the watchdog alone bounds it.
        static SIZE: OnceLock<String> = OnceLock::new();
        let program = find_program("bwrap", "bubblewrap")?;
        let size = SIZE.get_or_init(|| {
            let help = Command::new(&program).arg("--help").output();
            let has_size =
                help.is_ok_and(|it| String::from_utf8_lossy(&it.stdout).contains("--size"));
            String::from_iter(has_size.then(|| format!("--size {DISK_BYTES}")))
        });
        let mut command = vec![program.into()];
        command.extend(words(&format!(
            "--unshare-all --die-with-parent --new-session --cap-drop ALL \
             {size} --tmpfs {WORKING_DIRECTORY} --chdir {WORKING_DIRECTORY}"
        )));
        for path in self.visible_paths() {
            command.extend(["--ro-bind-try".into(), path.clone().into(), path.into()]);
        }
        for (descriptor, name) in files {
            command.extend(words(&format!("--file {descriptor}")));
            command.push(Path::new(WORKING_DIRECTORY).join(name).into());
        }
        command.extend(words("--remount-ro /"));
        Ok(command)
    }

    /// Two programs and their libraries. There is no shell, and none of the user's files.
    fn visible_paths(&self) -> Vec<PathBuf> {
        let mut paths = ["/usr/lib", "/usr/lib64", "/lib", "/lib64"]
            .map(PathBuf::from)
            .to_vec();
        let own_libraries = self
            .lisp
            .parent()
            .and_then(Path::parent)
            .map(|prefix| prefix.join("lib"));
        paths.extend(own_libraries.filter(|libraries| !paths.contains(libraries)));
        paths.extend([self.lisp.clone(), self.prlimit.clone()]);
        paths
    }
}

fn words(text: &str) -> impl Iterator<Item = OsString> {
    text.split_whitespace().map(OsString::from)
}
