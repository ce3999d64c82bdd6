//! What a folder remembers of its runs, so that its reports can be written again without them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use quick_xml::events::Event;
use serde::{Deserialize, Serialize};

use super::{Member, store, stored};
use crate::harness::intake::Entry;
use crate::harness::report::Heading;
use crate::harness::report::folder::JUNIT;

const FILE: &str = "cover";

#[derive(Default, Serialize, Deserialize)]
pub struct Cover {
    pub heading: Heading,
    /// The assignment's column in a Canvas gradebook.
    pub column: Option<String>,
    /// How each path on a command line was last graded.
    runs: BTreeMap<PathBuf, Invocation>,
}

/// A command line of ours, and where it was typed.
#[derive(Clone, Serialize, Deserialize)]
struct Invocation {
    directory: OsString,
    arguments: Vec<OsString>,
}

impl Cover {
    pub(super) fn read(out: &Path) -> Result<Self> {
        Ok(stored(out, FILE)?.unwrap_or_else(|| {
            let mut cover = Self::default();
            cover.heading.name = name_in_junit(out).unwrap_or_default();
            cover
        }))
    }

    /// Notes that this process's command line graded `entries`.
    pub fn remember_run(&mut self, entries: &[Entry]) -> io::Result<()> {
        let run = Invocation {
            directory: std::env::current_dir()?.into(),
            arguments: std::env::args_os().skip(1).collect(),
        };
        self.runs.extend(
            entries
                .iter()
                .map(|entry| (entry.origin.clone(), run.clone())),
        );
        Ok(())
    }

    /// The command that grades one member again, as it was last graded.
    pub fn regrade(&self, member: &Member, out: &Path) -> Result<Command> {
        let run = member
            .origin
            .as_ref()
            .and_then(|origin| self.runs.get(origin));
        let run =
            run.context("this folder does not say how that was graded; run `grade` once more")?;
        let mut command = Command::new(std::env::current_exe()?);
        let (options, paths) = run.arguments.split_at(
            (run.arguments.iter().position(|it| it == "--")).unwrap_or(run.arguments.len()),
        );
        command.current_dir(&run.directory).args(options);
        command.arg(format!("--again={}", member.report.name));
        command.arg("--out").arg(out.canonicalize()?).args(paths);
        Ok(command)
    }

    pub(super) fn write(&self, out: &Path) -> io::Result<()> {
        store(out, FILE, self)
    }
}

/// The first release kept the assignment's name nowhere else.
fn name_in_junit(out: &Path) -> Option<String> {
    let file = BufReader::new(File::open(out.join(JUNIT)).ok()?);
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(file), Vec::new());
    loop {
        match xml.read_event_into(&mut buffer).ok()? {
            Event::Start(root) => {
                return Some(root.try_get_attribute("name").ok()??.value.to_string());
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}
