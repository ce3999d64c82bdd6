//! `gabarito audit`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

use super::Status;
use super::class::progress_bar;
use super::marking::{Marking, Paper};
use crate::harness::assignment::Assignment;
use crate::harness::audit::{self, Mutant, Mutation, Weakness};
use crate::harness::grade::{Exam, Grader, Settings};
use crate::harness::intake::Submission;
use crate::harness::lisp::Fault;
use crate::harness::report::terminal::Feedback;
use crate::harness::text::{TextFile, counted};

/// Test an assignment itself, before its students do
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gabarito audit --assignment sets\n  \
    gabarito audit --assignment sets --also other-solution.lisp")]
pub struct Args {
    /// Another correct solution, which must be accused of nothing
    #[arg(long, value_name = "FILE")]
    also: Vec<PathBuf>,
    /// Start no more mutants or wrong edits after this long
    #[arg(long, value_name = "N", default_value_t = 300)]
    seconds: u32,
    /// How many seeds to try the correct solutions on
    #[arg(long, value_name = "N", default_value = "3")]
    seeds: NonZeroUsize,
    /// Make the mutants from this correct solution, and not from the model
    #[arg(long, value_name = "FILE")]
    mutate: Option<PathBuf>,
    /// Also grade 100 mutants in full, each with this many faults, and check the blame
    #[arg(long, value_name = "N")]
    faults: Option<NonZeroUsize>,
    #[command(flatten)]
    marking: Marking,
}

const MOST_GRADED_IN_FULL: usize = 100;

struct Audit<'a> {
    paper: &'a Paper<'a>,
    feedback: Feedback<'a>,
    deadline: Instant,
    is_sound: bool,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    let deadline = Instant::now() + Duration::from_secs(args.seconds.into());
    let others = args
        .also
        .iter()
        .chain(&args.mutate)
        .map(|it| TextFile::read(it));
    let solutions = [
        vec![assignment.lisp.model.clone()],
        others.collect::<Result<_, _>>()?,
    ]
    .concat();
    let paper = &args.marking.prepare(assignment)?;
    let feedback = Feedback {
        out,
        assignment,
        all: false,
    };
    let mut audit = Audit {
        paper,
        feedback,
        deadline,
        is_sound: true,
    };
    if args.marking.delivery.is_none() && args.marking.suite.is_none() {
        audit.tell(
            "Every function and clause has a case.",
            audit::gaps(&paper.grader.exam),
        )?;
    }
    // What the cases accuse anyway would pass for a catch.
    if audit.correct_solutions(&solutions, args.seeds.get())? {
        audit.wrong_edits()?;
        let solution = args.mutate.and(solutions.last()).unwrap_or(&solutions[0]);
        audit.mutants(&Mutation::of(assignment, solution), args.faults)?;
    }
    Ok(if audit.is_sound {
        Status::Passed
    } else {
        Status::Failed
    })
}

impl Audit<'_> {
    /// Returns whether the model passed.
    fn correct_solutions(&mut self, solutions: &[TextFile], seeds: usize) -> Result<bool> {
        let usual = &self.paper.grader;
        let (mut graders, mut broken) = (Vec::new(), Vec::new());
        for seed in (1..seeds as u64).map(|step| usual.settings.seed.wrapping_add(step)) {
            let settings = Settings {
                seed,
                ..usual.settings.clone()
            };
            match Exam::embedded(usual.exam.assignment, &settings, Vec::new()) {
                Ok(exam) => graders.push(Grader::new(exam, settings)),
                Err(fault) => broken.push(Weakness::BrokenOn(seed, fault)),
            }
        }
        let on_seeds = counted(seeds, "seed");
        self.tell(
            &format!("Every check draws its inputs, on {on_seeds}."),
            broken,
        )?;
        let is_steady = self.tell(
            "The model gives the same answers twice.",
            audit::unsteady(usual)?,
        )?;
        let graders = Vec::from_iter([usual].into_iter().chain(&graders));
        let mut passes = Vec::new();
        for TextFile { name, text } in solutions {
            let (solution, scoring) = (Submission::of(name, text.clone()), &self.paper.scoring);
            let accused = graders
                .par_iter()
                .map(|it| audit::try_correct(it, scoring, &solution));
            let accused: Vec<_> = accused.collect::<Result<_, _>>()?;
            let first = accused.into_iter().flatten().take(1).collect();
            passes.push(self.tell(&format!("{name} passes every case, on {on_seeds}."), first)?);
        }
        Ok(is_steady && passes[0])
    }

    fn wrong_edits(&mut self) -> Result<()> {
        let grader = &self.paper.grader;
        let files = &grader.exam.assignment.lisp.wrong;
        let tried = self.in_time(files, "wrong edit", |file| audit::try_wrong(grader, file))?;
        if !tried.is_empty() {
            let claim = format!(
                "Each wrong edit is blamed on its function ({} tried).",
                tried.len()
            );
            self.tell(&claim, tried.into_iter().filter_map(|it| it.1).collect())?;
        }
        Ok(())
    }

    fn mutants(&mut self, mutation: &Mutation, faults: Option<NonZeroUsize>) -> Result<()> {
        let grader = &self.paper.grader;
        let tried = self.in_time(&mutation.mutants, "mutant", |it| {
            mutation.is_caught(grader, it)
        })?;
        if tried.is_empty() {
            return Ok(());
        }
        self.is_sound &= self.feedback.mutants(mutation, &tried)?;
        if let Some(faults) = faults {
            let caught = Vec::from_iter(tried.iter().filter(|it| it.1).map(|it| it.0));
            let groups = Mutant::groups(
                &caught,
                faults.get(),
                MOST_GRADED_IN_FULL,
                grader.settings.seed,
            );
            let graded = self.in_time(&groups, "full grade", |it| mutation.blame(grader, it))?;
            self.is_sound &= self.feedback.blame(&graded)?;
        }
        Ok(())
    }

    /// Returns whether the claim holds.
    fn tell(&mut self, claim: &str, weaknesses: Vec<Weakness>) -> Result<bool> {
        let holds = weaknesses.is_empty();
        self.is_sound &= holds;
        self.feedback.claim(claim, holds)?;
        for weakness in weaknesses {
            self.feedback.weakness(weakness)?;
        }
        Ok(holds)
    }

    /// Each item that there was time for, and what `work` made of it.
    fn in_time<'i, I: Sync, O: Send>(
        &mut self,
        items: &'i [I],
        noun: &str,
        work: impl Fn(&I) -> Result<O, Fault> + Sync,
    ) -> Result<Vec<(&'i I, O)>> {
        let (bar, deadline) = (progress_bar(items.len()), self.deadline);
        let timely = items
            .par_iter()
            .with_max_len(1)
            .filter(|_| Instant::now() < deadline);
        let done = timely
            .map(|item| Ok((item, work(item)?)))
            .inspect(|_| bar.inc(1));
        let done: Result<Vec<_>, Fault> = done.collect();
        bar.finish_and_clear();
        let done = done?;
        if let left @ 1.. = items.len() - done.len() {
            let left = counted(left, noun);
            self.feedback.text(
                0,
                &format!("note There was no time for {left}; --seconds gives more."),
            )?;
        }
        Ok(done)
    }
}
