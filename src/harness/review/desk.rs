//! The class as it stands on disk, and changes to it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::groups::{self, Group};
use super::printer::Printer;
use crate::harness::grade::STORE;
use crate::harness::record::adjustments::{Adjustments, Decided, Entry};
use crate::harness::record::{Member, Record, Register, Roll};

pub struct Desk {
    out: PathBuf,
    pub printer: Printer,
    class: Class,
    view: Option<View>,
}

/// The automatic marks, which only a run of `grade` changes.
#[derive(Default)]
struct Class {
    changed: Option<SystemTime>,
    members: Vec<Member>,
    roll: Roll,
}

/// What pages are made from. Its lists are in the order of the class.
pub struct View {
    pub record: Record,
    pub decided: Vec<Decided>,
    /// What the findings of each are stored under.
    pub digests: Vec<Option<String>>,
    pub groups: Vec<Group>,
}

/// What a page asks for. Swapping the two undoes it.
#[derive(Deserialize)]
pub struct Change {
    add: Vec<Entry>,
    remove: Vec<Entry>,
}

impl Desk {
    pub fn new(out: &Path) -> Self {
        Self {
            out: out.to_owned(),
            printer: Printer::start(out.to_owned()),
            class: Class::default(),
            view: None,
        }
    }

    /// Sees what an editor or a run of `grade` has done meanwhile.
    pub fn view(&mut self) -> Result<&View> {
        let is_same_class = self.class.refresh(&self.out)?;
        let earlier = self.view.take().filter(|_| is_same_class);
        let now = Adjustments::read(&self.out)?;
        let is_current = |it: &View| it.record.adjustments.text() == now.text();
        let view = match earlier.filter(is_current) {
            Some(view) => view,
            None => {
                let view = self.class.view(Record::open(&self.out)?)?;
                self.printer.order();
                view
            }
        };
        Ok(self.view.insert(view))
    }

    pub fn make(&mut self, Change { add, remove }: &Change) -> Result<()> {
        let regraded = self.edit(add, remove)?;
        let done = regraded.iter().try_for_each(|it| self.regrade(it));
        if done.is_err() {
            self.edit(remove, add)?;
        }
        self.printer.order();
        done
    }

    /// Saves a change that fits the class. Returns those whose choice of files it changed.
    fn edit(&mut self, add: &[Entry], remove: &[Entry]) -> Result<Vec<Member>> {
        // Another `review` of the same folder waits here.
        let turn = File::create(self.out.join(STORE).join("editing"))?;
        turn.lock().ok();
        if !self.class.refresh(&self.out)? {
            self.view = None;
        }
        let mut record = Record::open(&self.out)?;
        let edited = record.adjustments.without(remove)?.with(add)?;
        let before = std::mem::replace(&mut record.adjustments, edited);
        record.decide(&self.class.roll)?;
        ensure!(
            Adjustments::read(&self.out)?.text() == before.text(),
            "the file was being edited just then; try again"
        );
        record.adjustments.save()?;
        let (before, after) = (before.choices(), record.adjustments.choices());
        let is_moved = |it: &&Member| before.get(&it.report.name) != after.get(&it.report.name);
        Ok(self
            .class
            .members
            .iter()
            .filter(is_moved)
            .cloned()
            .collect())
    }

    fn regrade(&self, member: &Member) -> Result<()> {
        let mut command = Record::open(&self.out)?.cover.regrade(member, &self.out)?;
        let ran = self
            .printer
            .pause(|| command.stdout(Stdio::null()).output())?;
        let complaint = String::from_utf8_lossy(&ran.stderr);
        ensure!(
            matches!(ran.status.code(), Some(0 | 1)),
            "it could not be graded again: {}",
            complaint.trim()
        );
        Ok(())
    }
}

impl Class {
    /// Returns whether it was up to date.
    fn refresh(&mut self, out: &Path) -> Result<bool> {
        let register = Register::of(out);
        let changed = register.changed();
        if changed == self.changed && !self.members.is_empty() {
            return Ok(true);
        }
        let (members, mut roll) = (
            register.members()?.collect::<Result<Vec<_>, _>>()?,
            Roll::default(),
        );
        members.iter().for_each(|it| roll.add(&it.report));
        *self = Self {
            changed,
            members,
            roll,
        };
        Ok(false)
    }

    fn view(&self, record: Record) -> Result<View> {
        let decisions = record.decide(&self.roll)?;
        let decided = Vec::from_iter(self.members.iter().map(|it| decisions.apply(it.clone())));
        Ok(View {
            digests: self.members.iter().map(|it| it.digest.clone()).collect(),
            groups: groups::among(&decided),
            decided,
            record,
        })
    }
}
