//! Turning rulings into outcomes, evidence and the list of faulty functions.

use std::collections::BTreeMap;

use super::abstraction::Breach;
use super::bench::{Attempt, Failure};
use super::evidence::Evidence;
use super::findings::{Absence, CaseOutcome, Findings, Shortfall, Verdict};
use super::inquiry::{Inquiry, Scripts};
use super::repair::Repair;
use super::ruling::Ruling;
use super::trail::Parts;
use super::{Settings, course_rules, paste};
use crate::harness::finding::{Behaviour, Reason, Source};
use crate::harness::host::{FindingKind, Image};
use crate::harness::intake::Submission;
use crate::harness::lisp::{Fault, Outcome};
use crate::harness::suite::Pass;
use crate::harness::text::nearest;

/// One fault fails many cases, and shrinking them all would tell nothing more.
const MOST_SHRUNK_A_PART: usize = 3;
const MOST_CALLS_SHOWN: usize = 4;

/// A failure as the student will see it.
pub struct Exhibit<'a> {
    pub part: &'a str,
    pub failure: Failure,
    pub repair: Repair<'a>,
    pub shrunk: bool,
}

/// Fills in the cases, the faulty functions and the warnings that running drew.
pub fn write_up<'a>(
    inquiry: &mut Inquiry<'a>,
    submission: &Submission,
    image: &Image,
    findings: &mut Findings,
) -> Result<Vec<Exhibit<'a>>, Fault> {
    let exam = inquiry.exam;
    let breach = exam.abstraction.map(|it| inquiry.look_for_breach(it));
    let mut writer = Writer {
        inquiry,
        submission,
        image,
        involved: Parts::new(),
        shrunk: BTreeMap::new(),
        exhibits: Vec::new(),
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
    let (involved, exhibits) = (writer.involved, writer.exhibits);
    let blamed = names.filter(|name| involved.contains(name) && inquiry.faulty.contains(name));
    findings.faulty = blamed.map(str::to_owned).collect();
    for doubt in (inquiry.doubts.iter()).filter(|it| !it.is_disjoint(&involved)) {
        let functions = doubt.iter().map(|&name| name.to_owned()).collect();
        let doubt = Reason::Behaviour(Behaviour::Inseparable(functions));
        findings.notes.push(doubt.into());
        findings.review = true;
    }
    for function in &findings.faulty {
        if let Some(remark) = shown_only_elsewhere(inquiry, function)? {
            findings.warnings.push(Reason::Behaviour(remark).into());
        }
    }
    let remarks = course_rules::remarks(&exam.assignment.rules, &inquiry.bench);
    findings.warnings.extend(remarks);
    Ok(exhibits)
}

/// The evidence against a faulty function that loses no case, and so has none to show.
fn shown_only_elsewhere(inquiry: &mut Inquiry, function: &str) -> Result<Option<Behaviour>, Fault> {
    let scored = || {
        inquiry
            .exam
            .scored()
            .map(|(index, case)| (index, case, inquiry.rulings.get(&index)))
    };
    let mut own = scored().filter(|(_, case, _)| case.part_name() == Some(function));
    let is_left_out = inquiry
        .bench
        .settings
        .only
        .as_ref()
        .is_some_and(|it| it != function);
    if is_left_out || own.any(|(.., ruling)| !ruling.is_some_and(Ruling::earns_marks)) {
        return Ok(None);
    }
    let is_its_doing = |it: &Ruling| match it {
        Ruling::Carried(_, by) | Ruling::Blocked(Some(_), by) => by.contains(function),
        _ => false,
    };
    let Some((index, case, _)) = scored().find(|(.., ruling)| ruling.is_some_and(is_its_doing))
    else {
        return Ok(None);
    };
    Ok(
        match inquiry.attempt(index, Scripts::All, &Repair::default())? {
            Attempt::Failed(failure) => Some(Behaviour::ShowsElsewhere {
                function: function.to_owned(),
                case: case.id.clone(),
                form: Evidence::of(inquiry.exam.assignment, &failure.script, &failure.mismatch)
                    .form,
            }),
            _ => None,
        },
    )
}

struct Writer<'w, 'a> {
    inquiry: &'w mut Inquiry<'a>,
    submission: &'w Submission,
    image: &'w Image,
    /// The parts that have to do with the marks asked for. No other is named.
    involved: Parts<'a>,
    shrunk: BTreeMap<Option<&'a str>, usize>,
    exhibits: Vec<Exhibit<'a>>,
}

impl<'a> Writer<'_, 'a> {
    fn case(&mut self, part: Option<&'a str>, ruling: Ruling<'a>) -> Result<CaseOutcome, Fault> {
        Ok(match ruling {
            Ruling::Passed(pass) => passed(pass),
            Ruling::Carried(pass, causes) => self.carried(pass, causes),
            Ruling::Failed(failure, repair) => {
                self.involved.extend(part);
                self.failed(part, failure, &repair)?
            }
            Ruling::Lost(failure) => {
                let missing =
                    &self.inquiry.workshop.used_by(&failure.script) & self.inquiry.missing();
                let outcome = self.failed(part, failure, &Repair::default())?;
                self.caused_by(missing, outcome)
            }
            Ruling::Blocked(failure, by) => CaseOutcome {
                evidence: failure.map(|it| self.evidence(&it)),
                ..self.blocked(by)
            },
            Ruling::Constant(answer) => {
                self.involved.extend(part);
                let name = part.unwrap_or_default().to_owned();
                CaseOutcome::lost(Verdict::Wrong, Shortfall::Constant(name, answer))
            }
            Ruling::Missing => {
                self.involved.extend(part);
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
                self.inquiry.faulty.extend(&culprits);
                let mut outcome = self.failed(None, failure, &repair)?;
                outcome.shortfall = Some(Shortfall::LooksInside);
                self.caused_by(culprits, outcome)
            }
        })
    }

    fn failed(
        &mut self,
        part: Option<&'a str>,
        failure: Failure,
        repair: &Repair<'a>,
    ) -> Result<CaseOutcome, Fault> {
        let verdict = verdict(&failure.mismatch.actual);
        let count = self.shrunk.entry(part).or_default();
        let may_shrink = failure.script.trial.is_some() || failure.earlier > 0;
        let shrunk = may_shrink && *count < MOST_SHRUNK_A_PART;
        *count += usize::from(shrunk);
        let failure = match (shrunk, failure.earlier) {
            (true, 1..) => self.inquiry.shortest_run(failure, repair)?,
            (true, 0) => self.inquiry.shrink(failure, repair)?,
            (false, _) => failure,
        };
        let shortfall = match failure.earlier {
            0 => Shortfall::Mismatch,
            _ => Shortfall::AfterEarlierCalls,
        };
        let failure = self.inquiry.trim(failure, repair)?;
        let mut calls = self.inquiry.bench.calls_at_error(repair, &failure)?;
        calls.retain(|name| !repair.replaces(name));
        calls.truncate(MOST_CALLS_SHOWN);
        let mut evidence = self.evidence(&failure);
        (evidence.shrunk, evidence.calls) = (shrunk, calls);
        evidence.set_up = repair.stranger.map(paste::bare);
        let repair = repair.clone();
        self.exhibits.extend(part.map(|part| Exhibit {
            part,
            failure,
            repair,
            shrunk,
        }));
        Ok(CaseOutcome {
            evidence: Some(evidence),
            ..CaseOutcome::lost(verdict, shortfall)
        })
    }

    fn evidence(
        &self,
        Failure {
            script, mismatch, ..
        }: &Failure,
    ) -> Box<Evidence> {
        Box::new(Evidence::of(self.inquiry.exam.assignment, script, mismatch))
    }

    /// A fault of another delivery that costs nothing in this one goes unnamed.
    fn carried(&mut self, pass: Pass, causes: Parts<'a>) -> CaseOutcome {
        let inquiry = &*self.inquiry;
        let is_free = |name: &str| {
            let mut own = inquiry
                .cases_of(name)
                .filter_map(|it| inquiry.rulings.get(&it));
            let Settings { delivery, only, .. } = inquiry.bench.settings;
            delivery.is_some() && only.is_none() && own.any(|it| !it.earns_marks())
        };
        self.involved
            .extend(causes.iter().filter(|name| !is_free(name)));
        let causes = causes.into_iter().map(str::to_owned).collect();
        CaseOutcome {
            causes,
            ..passed(pass)
        }
    }

    fn blocked(&mut self, by: Parts<'a>) -> CaseOutcome {
        self.caused_by(by, CaseOutcome::lost(Verdict::Blocked, Shortfall::Blocked))
    }

    fn caused_by(&mut self, causes: Parts<'a>, outcome: CaseOutcome) -> CaseOutcome {
        self.involved.extend(&causes);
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
