//! From a submission to its [`Findings`], and the [`Scheme`] that makes marks of them.
//!
//! `docs/marking.md` states the policy that this module carries out.

mod abstraction;
mod bench;
mod blame;
mod class;
mod constant;
mod course_rules;
mod evidence;
mod exam;
mod excuse;
mod findings;
mod hints;
mod history;
mod inquiry;
mod lab;
mod parsimony;
mod paste;
mod player;
mod policy;
mod rehearsal;
mod repair;
mod results;
mod ruling;
mod scheme;
mod settings;
mod shrink;
pub mod snapshot;
mod suspects;
mod trail;
mod write_up;

use std::sync::OnceLock;

use bench::{Allowance, Attempt, Bench};
pub use class::Class;
pub use evidence::{Actual, BRIEF, Evidence, Shown};
pub use exam::{ABSTRACTION, Exam};
pub use findings::{Absence, CaseOutcome, Findings, Shortfall, Skip, Verdict};
pub use hints::{Hint, Hints};
use inquiry::{Inquiry, is_play};
use lab::Lab;
pub use paste::{paste, paste_among};
pub use policy::Policy;
use repair::{Repair, Workshop};
pub use results::{Results, STORE, Store};
pub use scheme::{Item, Method, Scheme, Scoring};
pub use settings::{MOST_EFFORT, Settings};
use trail::Parts;

use crate::harness::finding::Reason;
use crate::harness::host::{Host, Kit, Machine};
use crate::harness::intake::Submission;
use crate::harness::lisp::Fault;

/// Everything that the submissions of one class share.
pub struct Grader<'a> {
    pub exam: Exam<'a>,
    pub settings: Settings,
    /// Started by the first submission that must run.
    host: OnceLock<Result<Host, Fault>>,
    /// For an exam of one function, made by the first submission that fails it.
    fuller: OnceLock<Result<Exam<'a>, Fault>>,
    workshop: Workshop<'a>,
}

impl<'a> Grader<'a> {
    pub fn new(exam: Exam<'a>, settings: Settings) -> Self {
        Self {
            workshop: Workshop::new(exam.assignment),
            host: OnceLock::new(),
            fuller: OnceLock::new(),
            exam,
            settings,
        }
    }

    pub fn host(&self) -> Result<&Host, Fault> {
        let start = || start_host(self.exam.assignment.kit(self.exam.forms()), &self.settings);
        self.host.get_or_init(start).as_ref().map_err(Fault::clone)
    }

    /// Fails only where no Lisp can start. Any other fault of ours is among the findings.
    pub fn grade(&self, submission: &Submission) -> Result<Findings, Fault> {
        self.grade_with(submission, self.settings.hints)
    }

    fn grade_with(&self, submission: &Submission, hints: Hints) -> Result<Findings, Fault> {
        let mut findings = Findings::of(submission);
        if let Err(Fault(cause)) = self.examine(self.host()?, submission, hints, &mut findings) {
            let shortfall = Shortfall::GraderFailed(cause.clone());
            findings.cases = self.all_lost(Verdict::GraderError, shortfall);
            findings.problems.push(Reason::GraderFailed(cause).into());
            findings.faulty.clear();
        }
        Ok(findings)
    }

    /// Whether any case fails, beginning with those of the `likely` functions. Nothing is blamed.
    pub fn catches(&self, submission: &Submission, likely: &Parts) -> Result<bool, Fault> {
        let (host, limits) = (self.host()?, self.settings.limits);
        let (image, loaded) = host.load(&submission.outline)?;
        let lab = Lab::new(&self.workshop, host, &image, loaded);
        let mut bench = Bench::new(self.exam.assignment, lab, &self.settings, limits.total);
        let cases = self.exam.scored().map(|(_, case)| case);
        let mut cases = Vec::from_iter(cases.filter(|case| !is_play(case)));
        cases.sort_by_key(|case| !case.part_name().is_some_and(|it| likely.contains(it)));
        for case in cases {
            let limit = if case.is_slow() {
                limits.play
            } else {
                limits.form
            };
            let allowance = Allowance {
                limit: limit / 3,
                charged: false,
            };
            if let Attempt::Failed(_) =
                bench.attempt(&Repair::default(), &case.scripts, allowance)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn examine(
        &self,
        host: &Host,
        submission: &Submission,
        hints: Hints,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let (exam, settings) = (&self.exam, &self.settings);
        if submission.outline.forms.is_empty() {
            findings.cases = self.all_lost(Verdict::Error, Shortfall::NoCode);
            return Ok(());
        }
        let (image, loaded) = host.load(&submission.outline)?;
        findings.warnings = course_rules::broken(&exam.assignment.rules, submission, &image);
        let mut refusals = findings.warnings.iter().filter(|_| settings.strict);
        if let Some(broken) = refusals.find(|it| it.rule.is_some()) {
            findings.cases = self.all_lost(Verdict::Error, Shortfall::Refused(broken.clone()));
            return Ok(());
        }
        let budget = exam.budget(&settings.limits);
        let lab = Lab::new(&self.workshop, host, &image, loaded);
        let bench = Bench::new(exam.assignment, lab, settings, budget);
        let mut inquiry = Inquiry::new(exam, &self.workshop, bench);
        inquiry.rehearse(&submission.outline)?;
        if !exam.is_whole && !inquiry.is_all_clear() {
            let fuller = self.fuller.get_or_init(|| exam.with_all_evidence(settings));
            let fuller = fuller.as_ref().map_err(Fault::clone)?;
            inquiry = Inquiry::new(fuller, &self.workshop, inquiry.bench);
        }
        inquiry.hold()?;
        let exhibits = write_up::write_up(&mut inquiry, submission, &image, findings)?;
        let work = hints::Work {
            exam,
            settings,
            grade: &|it| self.grade_with(it, Hints::None),
            submission,
            findings,
        };
        findings.hints = work.hints(&mut inquiry, &exhibits, hints);
        Ok(())
    }

    fn all_lost(&self, verdict: Verdict, shortfall: Shortfall) -> Vec<CaseOutcome> {
        let count = self.exam.scored().count() + self.exam.abstraction.iter().len();
        vec![CaseOutcome::lost(verdict, shortfall); count]
    }
}

/// A Lisp that is ready for submissions.
pub fn start_host(kit: Kit, settings: &Settings) -> Result<Host, Fault> {
    let machine = Machine {
        dialect: settings.lisp,
        sandboxed: settings.sandboxed,
        memory_mib: settings.limits.memory_mib,
    };
    Host::start(machine, kit)
}
