//! Turning rulings into outcomes, evidence and the list of faulty functions.

use std::collections::BTreeMap;

use super::abstraction::Breach;
use super::bench::Failure;
use super::blame::Inquiry;
use super::calls::Parts;
use super::evidence::Evidence;
use super::findings::{Absence, CaseOutcome, Findings, Shortfall, Verdict};
use super::repair::Repair;
use super::ruling::Ruling;
use super::{course_rules, paste};
use crate::harness::finding::Source;
use crate::harness::host::{FindingKind, Image};
use crate::harness::intake::Submission;
use crate::harness::lisp::{Fault, Outcome};
use crate::harness::suite::Pass;
use crate::harness::text::nearest;

/// One fault fails many cases, and shrinking them all would tell nothing more.
const MOST_SHRUNK_A_PART: usize = 3;
const MOST_CALLS_SHOWN: usize = 4;

/// Fills in the cases, the faulty functions and the warnings that running drew.
pub fn write_up(
    inquiry: &mut Inquiry,
    submission: &Submission,
    image: &Image,
    findings: &mut Findings,
) -> Result<(), Fault> {
    let exam = inquiry.exam;
    let breach = exam.abstraction.map(|it| inquiry.look_for_breach(it));
    let mut writer = Writer {
        inquiry,
        submission,
        image,
        blamed: Parts::new(),
        shrunk: BTreeMap::new(),
    };
    for (index, case) in exam.scored() {
        let ruling = writer.inquiry.rulings.get(&index).cloned();
        let ruling =
            ruling.ok_or_else(|| Fault(format!("the case {} was never ruled on", case.id)))?;
        findings.cases.push(writer.case(case.part_name(), ruling)?);
    }
    if let Some(breach) = breach {
        findings.cases.push(writer.abstraction(breach?)?);
    }
    let names = exam.assignment.marked().map(|part| part.name());
    let blamed = names.filter(|name| writer.blamed.contains(name));
    findings.faulty = blamed.map(str::to_owned).collect();
    let remarks = course_rules::remarks(&exam.assignment.rules, &inquiry.bench);
    findings.warnings.extend(remarks);
    Ok(())
}

struct Writer<'w, 'a> {
    inquiry: &'w mut Inquiry<'a>,
    submission: &'w Submission,
    image: &'w Image,
    /// The faulty parts that touched a case that earns marks.
    blamed: Parts<'a>,
    shrunk: BTreeMap<Option<&'a str>, usize>,
}

impl<'a> Writer<'_, 'a> {
    fn case(&mut self, part: Option<&'a str>, ruling: Ruling<'a>) -> Result<CaseOutcome, Fault> {
        Ok(match ruling {
            Ruling::Passed(pass) => passed(pass),
            Ruling::Carried(pass, causes) => self.caused_by(causes, passed(pass)),
            Ruling::Failed(failure, repair) => {
                self.blamed.extend(part);
                self.failed(part, failure, &repair)?
            }
            Ruling::Lost(failure) => {
                let missing = &self.inquiry.calls.used_by(&failure.script) & &self.inquiry.missing;
                let outcome = self.failed(part, failure, &Repair::default())?;
                self.caused_by(missing, outcome)
            }
            Ruling::Blocked(failure, by) => CaseOutcome {
                evidence: Some(self.evidence(&failure)),
                ..self.blocked(by)
            },
            Ruling::Missing => {
                self.blamed.extend(part);
                let name = part.unwrap_or_default();
                let missing = Shortfall::Missing(name.to_owned(), self.absence(name));
                CaseOutcome::lost(Verdict::Error, missing)
            }
            Ruling::Skipped(why) => CaseOutcome::lost(Verdict::Timeout, Shortfall::Skipped(why)),
        })
    }

    fn abstraction(&mut self, breach: Breach<'a>) -> Result<CaseOutcome, Fault> {
        Ok(match breach {
            Breach::None => passed(Pass::CLEAN),
            Breach::Unknown(by) => self.blocked(by),
            Breach::By(culprits, failure, repair) => {
                self.blamed.extend(&culprits);
                let mut outcome = self.failed(None, failure, &repair)?;
                outcome.shortfall = Some(Shortfall::LooksInside);
                self.caused_by(culprits, outcome)
            }
        })
    }

    fn failed(
        &mut self,
        part: Option<&'a str>,
        mut failure: Failure,
        repair: &Repair<'a>,
    ) -> Result<CaseOutcome, Fault> {
        let verdict = verdict(&failure.mismatch.actual);
        let count = self.shrunk.entry(part).or_default();
        let shrunk = failure.script.trial.is_some() && *count < MOST_SHRUNK_A_PART;
        if shrunk {
            *count += 1;
            failure = self.inquiry.shrink(failure, repair)?;
        }
        let failure = self.inquiry.trim(failure, repair)?;
        let mut calls = self.inquiry.calls_at_error(&failure, repair)?;
        calls.retain(|name| !repair.replaced.contains_key(name.as_str()));
        calls.truncate(MOST_CALLS_SHOWN);
        let mut evidence = self.evidence(&failure);
        (evidence.shrunk, evidence.calls) = (shrunk, calls);
        evidence.set_up = repair.stranger.map(paste::bare);
        Ok(CaseOutcome {
            evidence: Some(evidence),
            ..CaseOutcome::lost(verdict, Shortfall::Mismatch)
        })
    }

    fn evidence(&self, Failure { script, mismatch }: &Failure) -> Box<Evidence> {
        Box::new(Evidence::of(self.inquiry.exam.assignment, script, mismatch))
    }

    fn blocked(&mut self, by: Parts<'a>) -> CaseOutcome {
        self.caused_by(by, CaseOutcome::lost(Verdict::Blocked, Shortfall::Blocked))
    }

    fn caused_by(&mut self, causes: Parts<'a>, outcome: CaseOutcome) -> CaseOutcome {
        self.blamed.extend(&causes & &self.inquiry.faulty);
        let causes = causes.into_iter().map(str::to_owned).collect();
        CaseOutcome { causes, ..outcome }
    }

    fn absence(&self, name: &str) -> Absence {
        let outline = &self.submission.outline;
        let is_it = |definition: &Option<String>| definition.as_deref() == Some(name);
        if let Some(flaw) = outline.flaws.iter().find(|it| is_it(&it.definition)) {
            return Absence::Unreadable(
                Source::Unreadable(flaw.cause.clone())
                    .found()
                    .at(&flaw.place),
            );
        }
        let mut failures =
            (self.image.findings.iter()).filter(|it| it.kind == FindingKind::Failure);
        if let Some(failure) = failures.find(|it| is_it(&it.definition)) {
            return Absence::DoesNotCompile(failure.message.clone());
        }
        let defined: Vec<_> = outline.definitions().collect();
        if defined.iter().any(|definition| definition.name() == name) {
            let switch = (outline.forms.iter()).find(|it| it.head() == Some("IN-PACKAGE"));
            let place = switch.map(|form| form.place.to_string());
            return place.map_or(Absence::Nested, |place| Absence::InAnotherPackage { place });
        }
        let assignment = self.inquiry.exam.assignment;
        let names = defined.iter().map(|it| it.name());
        let near = nearest(name, names.filter(|it| assignment.part(it).is_none()));
        Absence::NotWritten {
            near: near.map(str::to_owned),
        }
    }
}

fn passed(pass: Pass) -> CaseOutcome {
    CaseOutcome {
        verdict: Verdict::Pass,
        share: pass.share,
        causes: Vec::new(),
        shortfall: pass.why_less.map(Shortfall::Weak),
        evidence: None,
    }
}

fn verdict(outcome: &Outcome) -> Verdict {
    match outcome {
        Outcome::Value(_) => Verdict::Wrong,
        Outcome::Error { .. } => Verdict::Error,
        Outcome::Timeout(_) => Verdict::Timeout,
        Outcome::Memory(_) => Verdict::Memory,
    }
}
