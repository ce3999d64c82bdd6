//! A real CLISP or SBCL, in a sandbox, with a submission loaded.
//!
//! [`Host::start`] compiles the driver once. [`Host::load`] compiles a submission into an
//! [`Image`], and each [`Session`] over that image is an implementation that cases run on.

// Elsewhere no process starts, so what serves one goes unused.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

mod claims;
mod image;
mod messages;
mod output;
#[cfg_attr(not(target_os = "linux"), path = "no_process.rs")]
mod process;
mod reply;
mod sandbox;
mod session;
#[cfg(target_os = "linux")]
mod watchdog;

use std::time::Duration;

pub use image::{Finding, FindingKind, Image, Loaded};
use output::Event;
use process::Process;
pub use reply::Sight;
pub use sandbox::Dialect;
use sandbox::{Isolation, Launcher};
pub use session::Session;

use crate::harness::lisp::{Datum, Fault};
use crate::harness::text::one_line;

const DRIVER: &str = concat!(
    include_str!("../../../lisp-fixtures/driver/system.lisp"),
    include_str!("../../../lisp-fixtures/driver/reply.lisp"),
    include_str!("../../../lisp-fixtures/driver/names.lisp"),
    include_str!("../../../lisp-fixtures/driver/relays.lisp"),
    include_str!("../../../lisp-fixtures/driver/stand-ins.lisp"),
    include_str!("../../../lisp-fixtures/driver/submission.lisp"),
    include_str!("../../../lisp-fixtures/driver/patches.lisp"),
    include_str!("../../../lisp-fixtures/driver/serve.lisp"),
);
const DELIVER: &str = include_str!("../../../lisp-fixtures/driver/deliver.lisp");
const START_UP_LIMIT: Duration = Duration::from_secs(30);

/// Which Lisp to run, and how to confine it.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub dialect: Dialect,
    pub sandboxed: bool,
    pub memory_mib: u64,
}

/// What an assignment puts in the Lisp beside a submission. None of it gives an answer away.
#[derive(Clone, Debug, Default)]
pub struct Kit {
    /// The support file, which the submission sees.
    pub support: String,
    /// What the course hands out, which a submission can open by these names.
    pub files: Vec<(String, Vec<u8>)>,
    /// Functions that only cases see.
    pub helpers: String,
    /// Every name that a submission should define.
    pub api: Vec<String>,
    /// The API's plain functions, which a stand-in can replace.
    pub replaceable: Vec<String>,
    /// Other symbols that mean the same to a case and to a submission.
    pub symbols: Vec<String>,
    /// Those of them that cases also use as variables, which a submission must not disturb.
    pub aliased: Vec<String>,
    /// The Lisp files among `files` that a submission may load for itself.
    pub loadable: Vec<String>,
}

/// A Lisp that is known to start, with the driver compiled for it.
pub struct Host {
    launcher: Launcher,
    kit: Kit,
    compiled_kit: Vec<u8>,
    version: String,
}

impl Host {
    pub fn start(machine: Machine, kit: Kit) -> Result<Self, Fault> {
        let isolations: &[Isolation] = match (machine.sandboxed, process::is_root()) {
            (false, false) => &[Isolation::None],
            (false, true) => &[Isolation::NoneAsNobody, Isolation::None],
            (true, false) => &[Isolation::Sandbox],
            (true, true) => &[Isolation::SandboxAsNobody, Isolation::Sandbox],
        };
        let mut cause = String::new();
        for &isolation in isolations {
            let launcher = Launcher::new(machine.dialect, isolation, machine.memory_mib)?;
            match compile_kit(&launcher, &kit) {
                Ok((compiled_kit, version)) => {
                    return Ok(Self {
                        launcher,
                        kit,
                        compiled_kit,
                        version,
                    });
                }
                Err(Fault(failure)) => cause = failure,
            }
        }
        let lisp = machine.dialect.program();
        Err(Fault(if machine.sandboxed {
            format!(
                "{lisp} cannot start in a sandbox: {cause}\n\
                 The sandbox needs bubblewrap and user namespaces. Where there are none, as in most \
                 containers, --no-sandbox runs submissions with your own rights."
            )
        } else {
            format!("{lisp} cannot start: {cause}")
        }))
    }

    /// Which Lisp this is, and how it is confined.
    pub fn identity(&self) -> String {
        let confinement = if self.launcher.isolation.is_sandbox() {
            ", in bubblewrap"
        } else {
            ""
        };
        format!("{}{confinement}", self.version)
    }

    /// Starts a Lisp that loads the kit and then evaluates `job`.
    fn run(&self, job: &str, file: (&str, &[u8])) -> Result<Process, Fault> {
        let job = format!("(load \"kit.fas\" :verbose nil)\n{job}");
        let files = [
            ("job.lisp", job.as_bytes()),
            ("kit.fas", &self.compiled_kit),
            file,
        ];
        self.kit.start(&self.launcher, files)
    }
}

impl Kit {
    fn start(&self, launcher: &Launcher, ours: [(&str, &[u8]); 3]) -> Result<Process, Fault> {
        let handouts = self.files.iter().map(|(name, bytes)| (&**name, &**bytes));
        Process::start(launcher, &Vec::from_iter(handouts.chain(ours)))
    }
}

/// The compiled kit, and the version that the Lisp gives for itself.
fn compile_kit(launcher: &Launcher, kit: &Kit) -> Result<(Vec<u8>, String), Fault> {
    let shared = lisp_names(kit.api.iter().chain(&kit.symbols));
    let loadable = Datum::List(kit.loadable.iter().cloned().map(Datum::String).collect());
    let Kit {
        support, helpers, ..
    } = kit;
    let files = [
        ("driver.lisp", DRIVER.to_owned()),
        (
            "case.lisp",
            format!(
                "(eval-when (:compile-toplevel :load-toplevel) (gabarito:share {shared} '{loadable}))\n\
                 (in-package \"GABARITO-CASE\")\n{support}\n(gabarito:note-support)\n{helpers}"
            ),
        ),
        (
            "job.lisp",
            format!(
                "{}{DELIVER}",
                include_str!("../../../lisp-fixtures/driver/kit.lisp")
            ),
        ),
    ];
    let files = files
        .each_ref()
        .map(|(name, text)| (*name, text.as_bytes()));
    let mut process = kit.start(launcher, files)?;
    let ending = process.wait(START_UP_LIMIT)?;
    match (ending, process.product()?) {
        (Event::Ended { signal: 0 }, product) if !product.is_empty() => {
            let printed = process
                .output
                .take_printed()
                .by_form
                .pop()
                .unwrap_or_default();
            Ok((product, one_line(&String::from_utf8_lossy(&printed), 60)))
        }
        _ => Err(Fault(one_line(&process.output.take_complaints(), 1000))),
    }
}

/// A quoted Lisp list of these symbols' names.
fn lisp_names(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let names = names
        .into_iter()
        .map(|name| Datum::String(name.as_ref().to_uppercase()));
    format!("'{}", Datum::List(names.collect()))
}
