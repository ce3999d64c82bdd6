//! Turning rulings into marks, examples and the list of faulty functions.

use std::collections::BTreeMap;

use super::abstraction::Breach;
use super::bench::Failure;
use super::blame::Inquiry;
use super::calls::Parts;
use super::course_rules;
use super::exam::{ABSTRACTION, Exam};
use super::example::{plain_example, verdict};
use super::paste::after_definitions;
use super::repair::Repair;
use super::report::{CaseReport, SubmissionReport, Verdict};
use super::ruling::Ruling;
use crate::harness::assignment::Abstraction;
use crate::harness::host::{FindingKind, Image};
use crate::harness::intake::Submission;
use crate::harness::lisp::Fault;
use crate::harness::suite::{Case, Pass};
use crate::harness::text::nearest;

/// One fault fails many cases, and shrinking them all would tell nothing more.
const MOST_SHRUNK_A_PART: usize = 3;

/// Every case of an exam with one verdict and no marks.
pub fn all_alike(exam: &Exam, verdict: Verdict, cause: &str) -> Vec<CaseReport> {
    let cases = exam.scored().map(|(_, case, worth)| unmarked(case, worth));
    let cases = cases.chain(
        exam.abstraction
            .map(|(abstraction, worth)| unmarked_abstraction(abstraction, worth)),
    );
    cases.map(|case| case.lost(verdict, cause)).collect()
}

/// Fills in the cases, the faulty functions and the warnings that running drew.
pub fn write_up(
    inquiry: &mut Inquiry,
    submission: &Submission,
    image: &Image,
    report: &mut SubmissionReport,
) -> Result<(), Fault> {
    let exam = inquiry.exam;
    let breach = exam
        .abstraction
        .map(|(abstraction, _)| inquiry.look_for_breach(abstraction))
        .transpose()?;
    let mut writer = Writer {
        inquiry,
        submission,
        image,
        blamed: Parts::new(),
        shrunk: BTreeMap::new(),
    };
    for (index, case, worth) in exam.scored() {
        let ruling = writer.inquiry.rulings.get(&index).cloned();
        let ruling =
            ruling.ok_or_else(|| Fault(format!("the case {} was never ruled on", case.id)))?;
        report
            .cases
            .push(writer.case(case, unmarked(case, worth), ruling)?);
    }
    if let (Some((abstraction, worth)), Some(breach)) = (exam.abstraction, breach) {
        report
            .cases
            .push(writer.abstraction(unmarked_abstraction(abstraction, worth), breach)?);
    }
    let blamed = exam
        .assignment
        .parts
        .iter()
        .filter(|part| writer.blamed.contains(part.name()));
    report.faulty = blamed.map(|part| part.name().to_owned()).collect();
    report
        .warnings
        .extend(course_rules::remarks(exam.assignment, &inquiry.bench));
    Ok(())
}

struct Writer<'w, 'a> {
    inquiry: &'w mut Inquiry<'a>,
    submission: &'w Submission,
    image: &'w Image,
    /// The faulty parts that touched a case that earns marks.
    blamed: Parts<'a>,
    shrunk: BTreeMap<Option<String>, usize>,
}

impl<'a> Writer<'_, 'a> {
    fn case(
        &mut self,
        case: &Case<'a>,
        report: CaseReport,
        ruling: Ruling<'a>,
    ) -> Result<CaseReport, Fault> {
        let part = case.part_name();
        Ok(match ruling {
            Ruling::Passed(pass) => report.passed(pass),
            Ruling::Carried(pass, causes) => CaseReport {
                carried: true,
                causes: self.blame(causes),
                ..report.passed(pass)
            },
            Ruling::Failed(failure, repair) => {
                self.blamed.extend(part);
                self.failed(report, failure, &repair)?
            }
            Ruling::Lost(failure) => {
                let missing = &self.inquiry.calls.used_by(&failure.script) & &self.inquiry.missing;
                CaseReport {
                    causes: self.blame(missing),
                    ..self.failed(report, failure, &Repair::default())?
                }
            }
            Ruling::Blocked(failure, by) => {
                let example = plain_example(
                    self.inquiry.exam.assignment,
                    &failure.script,
                    &failure.mismatch,
                );
                CaseReport {
                    example: Some(Box::new(example)),
                    ..self.blocked(report, by)
                }
            }
            Ruling::Missing => {
                self.blamed.extend(part);
                report.lost(Verdict::Error, self.why_missing(part.unwrap_or_default()))
            }
            Ruling::Skipped(why) => report.lost(Verdict::Timeout, why),
        })
    }

    fn abstraction(&mut self, report: CaseReport, breach: Breach<'a>) -> Result<CaseReport, Fault> {
        Ok(match breach {
            Breach::None => report.passed(Pass::CLEAN),
            Breach::Unknown(by) => self.blocked(report, by),
            Breach::By(culprits, failure, repair) => {
                self.blamed.extend(&culprits);
                let mut report = self.failed(report, failure, &repair)?;
                report.causes = culprits.iter().map(|&name| name.to_owned()).collect();
                report.message = report.message.map(|message| {
                    format!(
                        "{} works on its own representation only; on another, {message}",
                        report.causes.join(", ")
                    )
                });
                report
            }
        })
    }

    fn failed(
        &mut self,
        report: CaseReport,
        mut failure: Failure,
        repair: &Repair<'a>,
    ) -> Result<CaseReport, Fault> {
        let verdict = verdict(&failure.mismatch.actual);
        let count = self.shrunk.entry(report.function.clone()).or_default();
        let shrunk = failure.script.trial.is_some() && *count < MOST_SHRUNK_A_PART;
        if shrunk {
            *count += 1;
            failure = self.inquiry.shrink(failure, repair)?;
        }
        let failure = self.inquiry.trim(failure, repair)?;
        let mut example = plain_example(
            self.inquiry.exam.assignment,
            &failure.script,
            &failure.mismatch,
        );
        example.shrunk = shrunk;
        if let Some(stranger) = repair.stranger {
            example.paste = after_definitions(stranger, &example.paste);
        }
        if let Some(trail) = self.trail(&failure, repair)? {
            example.actual.text += &trail;
        }
        let message = example.summary(&failure.mismatch);
        Ok(CaseReport {
            example: Some(Box::new(example)),
            ..report.lost(verdict, message)
        })
    }

    /// Where in the submission an error was signalled.
    fn trail(&mut self, failure: &Failure, repair: &Repair<'a>) -> Result<Option<String>, Fault> {
        let mut calls = self.inquiry.calls_at_error(failure, repair)?;
        calls.retain(|name| !repair.replaced.contains_key(name.as_str()));
        calls.truncate(4);
        Ok((!calls.is_empty()).then(|| format!(" (in {})", calls.join(", called by "))))
    }

    fn blocked(&mut self, report: CaseReport, by: Parts<'a>) -> CaseReport {
        let causes = self.blame(by);
        let message = match &causes[..] {
            [cause] => format!("it cannot be judged until {cause} works"),
            _ => format!(
                "it cannot be judged while one of these is wrong: {}",
                causes.join(", ")
            ),
        };
        CaseReport {
            causes,
            ..report.lost(Verdict::Blocked, message)
        }
    }

    fn blame(&mut self, causes: Parts<'a>) -> Vec<String> {
        self.blamed
            .extend(causes.intersection(&self.inquiry.faulty));
        causes.into_iter().map(str::to_owned).collect()
    }

    fn why_missing(&self, name: &str) -> String {
        let outline = &self.submission.outline;
        if let Some(flaw) = outline
            .flaws
            .iter()
            .find(|flaw| flaw.definition.as_deref() == Some(name))
        {
            return format!("{name} cannot be read: {}: {}", flaw.place, flaw.cause);
        }
        let mut failures = self
            .image
            .findings
            .iter()
            .filter(|it| it.kind == FindingKind::Failure);
        if let Some(failure) = failures.find(|it| it.definition.as_deref() == Some(name)) {
            return format!("{name} does not compile: {}", failure.message);
        }
        let defined: Vec<_> = outline.definitions().collect();
        if defined.iter().any(|definition| definition.name() == name) {
            return match outline
                .forms
                .iter()
                .find(|it| it.head() == Some("IN-PACKAGE"))
            {
                Some(form) => format!(
                    "{name} is not in CL-USER, where the tests run: see the in-package at {}",
                    form.place
                ),
                None => format!(
                    "{name} is in the file, but loading does not define it: is it inside another form?"
                ),
            };
        }
        let assignment = self.inquiry.exam.assignment;
        let others = defined
            .iter()
            .map(|it| it.name())
            .filter(|other| assignment.part(other).is_none());
        match nearest(name, others) {
            Some(near) => format!("{name} is missing; is {near} meant to be it?"),
            None => format!("{name} is missing"),
        }
    }
}

fn unmarked(case: &Case, worth: f64) -> CaseReport {
    let topic = case.topic.as_ref();
    CaseReport {
        function: topic.map(|topic| topic.part.name().to_owned()),
        clause: topic.map(|topic| topic.clause.to_owned()),
        says: topic.map(|topic| topic.says.clone()),
        ..CaseReport::new(&case.id, worth)
    }
}

fn unmarked_abstraction(abstraction: &Abstraction, worth: f64) -> CaseReport {
    CaseReport {
        clause: Some(abstraction.clause.clone()),
        says: Some(abstraction.says.clone()),
        ..CaseReport::new(ABSTRACTION, worth)
    }
}

impl CaseReport {
    fn new(id: &str, max_score: f64) -> Self {
        Self {
            id: id.to_owned(),
            verdict: Verdict::GraderError,
            score: 0.0,
            max_score,
            carried: false,
            hidden: false,
            function: None,
            clause: None,
            says: None,
            causes: Vec::new(),
            message: None,
            example: None,
        }
    }

    fn passed(self, pass: Pass) -> Self {
        let says = self.says.filter(|_| pass.why_less.is_some());
        Self {
            verdict: Verdict::Pass,
            score: self.max_score * pass.share,
            says,
            message: pass.why_less,
            ..self
        }
    }

    fn lost(self, verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: Some(message.into()),
            ..self
        }
    }
}
