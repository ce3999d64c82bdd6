//! From a submission to its mark: running cases, finding the faults, and explaining them.
//!
//! `docs/marking.md` states the policy that this module carries out.

mod abstraction;
mod bench;
mod blame;
mod blockers;
mod calls;
mod class;
mod course_rules;
mod exam;
mod example;
mod marks;
mod paste;
mod player;
mod policy;
mod repair;
pub mod report;
mod results;
mod ruling;
mod settings;
mod shrink;
pub mod snapshot;
mod suspects;

use bench::Bench;
use blame::Inquiry;
use calls::CallGraph;
pub use class::Class;
pub use exam::{ABSTRACTION, Exam};
pub use example::plain_example;
pub use paste::paste;
pub use policy::Policy;
use repair::Workshop;
pub use report::*;
pub use results::{Results, Store};
pub use settings::{Limits, MOST_EFFORT, Settings};

use crate::harness::assignment::Assignment;
use crate::harness::host::{Host, Kit, Machine};
pub use crate::harness::intake::{Entry, Submission, find_submissions};
use crate::harness::lisp::Fault;

/// Everything that the submissions of one class share.
pub struct Grader<'a> {
    exam: Exam<'a>,
    host: Host,
    workshop: Workshop<'a>,
    settings: Settings,
}

impl<'a> Grader<'a> {
    /// Fails at once where the Lisp or its sandbox cannot start.
    pub fn new(exam: Exam<'a>, settings: Settings) -> Result<Self, Fault> {
        let host = start_host(exam.assignment, &settings)?;
        Ok(Self {
            workshop: Workshop::new(exam.assignment),
            exam,
            host,
            settings,
        })
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn grade(&self, submission: &Submission) -> SubmissionReport {
        let mut report = SubmissionReport::blank(submission, self.exam.max_score());
        if let Err(Fault(cause)) = self.examine(submission, &mut report) {
            report.cases = marks::all_alike(&self.exam, Verdict::GraderError, &cause);
            report
                .problems
                .push(Notice::new(format!("the grader failed: {cause}")));
            report.faulty.clear();
        }
        for case in &mut report.cases {
            case.hidden = self.settings.hides(&case.id);
        }
        report.add_up();
        report
    }

    fn examine(&self, submission: &Submission, report: &mut SubmissionReport) -> Result<(), Fault> {
        let Self {
            exam,
            host,
            workshop,
            settings,
        } = self;
        if submission.outline.forms.is_empty() {
            report.cases = marks::all_alike(exam, Verdict::Error, "there is no code to run");
            return Ok(());
        }
        let (image, loaded) = host.load(&submission.outline)?;
        report.warnings = course_rules::broken(exam.assignment, submission, &image);
        if let Some(broken) = report
            .warnings
            .iter()
            .find(|it| it.rule.is_some())
            .filter(|_| settings.strict)
        {
            let cause = format!("the course would have refused this file: {broken}");
            report.cases = marks::all_alike(exam, Verdict::Error, &cause);
            return Ok(());
        }
        let bench = Bench::new(
            exam.assignment,
            host,
            &image,
            loaded,
            settings,
            exam.budget(&settings.limits),
        );
        let calls = CallGraph::of(exam.assignment, &submission.outline);
        let mut inquiry = Inquiry::new(exam, workshop, bench, calls, &image.defined);
        inquiry.hold()?;
        marks::write_up(&mut inquiry, submission, &image, report)
    }
}

/// A Lisp that is ready for this assignment's submissions.
pub fn start_host(assignment: &Assignment, settings: &Settings) -> Result<Host, Fault> {
    let functions = assignment.marked().filter(|part| !part.is_structure());
    let kit = Kit {
        support: assignment.lisp.support_text(),
        helpers: assignment.lisp.helpers.text.clone(),
        api: assignment.api().map(str::to_owned).collect(),
        replaceable: functions.map(|part| part.name().to_owned()).collect(),
        symbols: assignment.lisp.symbols.clone(),
    };
    let machine = Machine {
        dialect: settings.lisp,
        sandboxed: settings.sandboxed,
        memory_mib: settings.limits.memory_mib,
    };
    Host::start(machine, kit)
}
