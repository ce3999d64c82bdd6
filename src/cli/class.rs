//! The options that say which submissions to run, and running them with a progress bar.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::built_in;
use super::marking::Marking;
use crate::harness::assignment::Assignment;
use crate::harness::grade::{Class, Grader, Hints, Results, Scheme, Store};
use crate::harness::intake::{Entry, Known, Occasion, find_submissions};

#[derive(clap::Args)]
#[group(skip)]
pub struct ClassArgs {
    /// Lisp files, or folders or zips with one submission for each child
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Take each PATH as one submission
    #[arg(long)]
    single: bool,
    /// How many submissions to run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// A class whose input has been checked.
pub struct Ready<'a> {
    pub entries: Vec<Entry>,
    pub chosen: BTreeMap<String, Vec<String>>,
    pub grader: Grader<'a>,
    pub scheme: Scheme,
    pub pool: rayon::ThreadPool,
}

impl ClassArgs {
    pub fn entries(&self, assignment: &Assignment, marking: &Marking) -> Result<Vec<Entry>> {
        let others = built_in::names().filter(|name| *name != assignment.name);
        let others = others.map(|name| Ok(Known::of(&built_in::named(name)?)));
        let occasion = Occasion {
            delivery: marking.delivery,
            others: others.collect::<Result<_>>()?,
        };
        Ok(find_submissions(
            assignment,
            &self.paths,
            self.single,
            occasion,
        )?)
    }

    pub fn prepare<'a>(&self, assignment: &'a Assignment, marking: &Marking) -> Result<Ready<'a>> {
        let entries = self.entries(assignment, marking)?;
        let jobs = self
            .jobs
            .or(std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs.min(entries.len().max(2)))
            .build()?;
        let mut paper = pool.install(|| marking.prepare(assignment))?;
        if entries.len() == 1 && marking.hints.or(paper.policy.hints()).is_none() {
            paper.grader.settings.hints = Hints::Line;
        }
        Ok(Ready {
            chosen: paper.policy.files(&entries)?,
            grader: paper.grader,
            scheme: paper.scheme,
            entries,
            pool,
        })
    }
}

impl Ready<'_> {
    pub fn grade(&self, store: Option<&Store>) -> Result<Results> {
        let (bar, unchanged) = (progress_bar(self.entries.len()), AtomicUsize::new(0));
        let done = |was_stored| {
            unchanged.fetch_add(usize::from(was_stored), Ordering::Relaxed);
            bar.inc(1);
        };
        let class = Class {
            entries: &self.entries,
            chosen: &self.chosen,
            store,
        };
        let results = self.pool.install(|| class.grade(&self.grader, done));
        bar.finish_and_clear();
        if let unchanged @ 1.. = unchanged.into_inner() {
            say!(
                "{unchanged} of {} unchanged since the last run",
                self.entries.len()
            );
        }
        Ok(results?)
    }
}

/// It shows on a terminal only.
pub fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template(
        "{spinner} {bar:40} {pos}/{len}, {elapsed} so far, about {eta} left",
    );
    let bar = ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
