//! `gabarito grade --watch`.

use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use super::class::{ClassArgs, Ready};
use super::marking::Marking;
use crate::harness::assignment::Assignment;
use crate::harness::language::tr;
use crate::harness::report::SubmissionReport;
use crate::harness::report::terminal::{BOLD, Feedback};

const GLANCE: Duration = Duration::from_millis(150);

pub struct Watch<'a> {
    pub class: &'a ClassArgs,
    pub marking: &'a Marking,
    pub feedback: Feedback<'a>,
}

impl<'a> Watch<'a> {
    /// Ends only when it is interrupted, or cannot begin or print.
    pub fn run(mut self) -> Result<std::convert::Infallible> {
        let mut seen = self.look();
        let mut whole = self.class.prepare(self.assignment(), self.marking)?;
        let mut failing = self.grade(&whole)?;
        loop {
            self.heading(&tr!("watch-waiting"))?;
            seen = self.next_save(&seen);
            match self.again(&mut whole, failing.clone()) {
                Ok(first) => failing = first,
                // The file may be back at the next save.
                Err(error) => super::complain(&error),
            }
        }
    }

    fn again(&mut self, whole: &mut Ready, failing: Option<String>) -> Result<Option<String>> {
        whole.entries = self.class.entries(self.assignment(), self.marking)?;
        if let Some(function) = failing.filter(|_| self.marking.only.is_none()) {
            self.heading(&tr!("watch-first", function = &function))?;
            let mut marking = self.marking.clone();
            marking.only = Some(function);
            self.grade(&self.class.prepare(self.assignment(), &marking)?)?;
            self.heading(&tr!("watch-whole"))?;
        }
        self.grade(whole)
    }

    /// Prints the feedback, and returns the first faulty function that has cases to run.
    fn grade(&mut self, ready: &Ready) -> Result<Option<String>> {
        let mut failing = None;
        for findings in ready.grade(None)?.iter() {
            let report = SubmissionReport::of(findings?, &ready.scheme);
            self.feedback.submission(&report)?;
            let is_marked = |name: &String| {
                report
                    .cases
                    .iter()
                    .any(|it| it.function.as_ref() == Some(name))
            };
            failing = failing.or(report.faulty.iter().find(|it| is_marked(it)).cloned());
        }
        Ok(failing)
    }

    /// Waits until the files have changed, and the editor has done writing them.
    fn next_save(&self, seen: &[Stamp]) -> Vec<Stamp> {
        let mut last = seen.to_vec();
        loop {
            sleep(GLANCE);
            let now = self.look();
            if now == last && now != seen {
                return now;
            }
            last = now;
        }
    }

    fn look(&self) -> Vec<Stamp> {
        // Editors keep their swap files under hidden names.
        let is_shown = |it: &DirEntry| {
            it.depth() == 0 || !it.file_name().to_string_lossy().starts_with(['.', '#'])
        };
        let walk = |path| {
            WalkDir::new(path)
                .sort_by_file_name()
                .into_iter()
                .filter_entry(is_shown)
        };
        let stamp = |entry: DirEntry| {
            let file = entry.path().metadata().ok().filter(|it| it.is_file())?;
            Some((entry.into_path(), file.modified().ok()?, file.len()))
        };
        self.class
            .paths
            .iter()
            .flat_map(walk)
            .flatten()
            .filter_map(stamp)
            .collect()
    }

    fn heading(&mut self, text: &str) -> Result<()> {
        writeln!(self.feedback.out, "{BOLD}{text}{BOLD:#}")?;
        Ok(self.feedback.out.flush()?)
    }

    fn assignment(&self) -> &'a Assignment {
        self.feedback.assignment
    }
}

/// A file, when it was changed, and its length.
type Stamp = (PathBuf, SystemTime, u64);
