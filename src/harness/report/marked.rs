//! A submission's findings under a marking scheme, in words. Every format is written from this,
//! and `docs/reports.md` describes its JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::example::Example;
use super::wording;
use crate::harness::finding::{Files, Finding, Reason};
use crate::harness::grade::{CaseOutcome, Findings, Item, Scheme, Verdict};
use crate::harness::intake::Student;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubmissionReport {
    pub name: String,
    /// `None` after a fault of ours, and for work that is `unopened`.
    pub score: Option<f64>,
    pub max_score: f64,
    /// The solution may be in a file that we could not open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unopened: bool,
    /// The root causes, by lower-case Lisp name.
    pub faulty: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub student: Option<Student>,
    /// The files that were graded.
    pub files: Vec<String>,
    /// What could not be read.
    pub problems: Vec<Notice>,
    /// What costs no marks, but would have in the course.
    pub warnings: Vec<Notice>,
    /// For the teacher: how the files were chosen.
    pub notes: Vec<Notice>,
    /// The teacher should look at the notes before trusting the mark.
    pub review: bool,
    pub cases: Vec<CaseReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseReport {
    pub id: String,
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    /// It passed once the functions in `causes` were replaced.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub carried: bool,
    /// The teacher keeps its id, sentence, message and example from students.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// The function that the case marks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub function: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clause: Option<String>,
    /// The case's sentence, unless it earned full marks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub says: Option<String>,
    /// The other functions that carried, blocked or failed it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<String>,
    /// In one line, why it did not earn full marks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub example: Option<Box<Example>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// The clause of the course rule that is broken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// `FILE` or `FILE:LINE:COLUMN`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    pub message: String,
    /// It may quote what a function printed or returned for some case.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub quotes_a_case: bool,
}

impl SubmissionReport {
    /// What the cases that could not be judged are worth.
    pub fn blocked_marks(&self) -> f64 {
        self.cases
            .iter()
            .filter(|it| it.verdict == Verdict::Blocked)
            .map(|it| it.max_score)
            .sum()
    }

    pub fn of(findings: Findings, scheme: &Scheme) -> Self {
        let notices = |findings: &[Finding]| findings.iter().map(Notice::of).collect();
        let cases: Vec<_> = findings
            .cases
            .iter()
            .zip(&scheme.0)
            .map(CaseReport::of)
            .collect();
        let score = rounded(cases.iter().map(|case| case.score).sum());
        let unopened =
            findings.is_complete() && findings.problems.contains(&Files::Unopened.found());
        Self {
            score: (findings.is_complete() && !unopened).then_some(score),
            unopened,
            max_score: rounded(scheme.max_score()),
            problems: notices(&findings.problems),
            warnings: notices(&findings.warnings),
            notes: notices(&findings.notes),
            name: findings.name,
            faulty: findings.faulty,
            student: findings.student,
            files: findings.files,
            review: findings.review,
            cases,
        }
    }

    /// Whether every file was read, every case passed and no function is blamed.
    pub fn passed(&self) -> bool {
        self.problems.is_empty()
            && self.faulty.is_empty()
            && self.cases.iter().all(|case| case.verdict == Verdict::Pass)
    }
}

/// Enough digits for the least case, and few enough that shares add up to a round total.
fn rounded(marks: f64) -> f64 {
    (marks * 1e6).round() / 1e6
}

impl CaseReport {
    fn of((outcome, item): (&CaseOutcome, &Item)) -> Self {
        let message = wording::shortfall(outcome);
        Self {
            id: item.id.clone(),
            verdict: outcome.verdict,
            score: item.worth * outcome.share,
            max_score: item.worth,
            carried: outcome.verdict == Verdict::Pass && !outcome.causes.is_empty(),
            hidden: item.hidden,
            function: item.function.clone(),
            clause: item.clause.clone(),
            says: item.says.clone().filter(|_| message.is_some()),
            causes: outcome.causes.clone(),
            message,
            example: outcome.evidence.as_ref().map(|it| Example::of(it).into()),
        }
    }
}

impl Notice {
    pub fn of(finding: &Finding) -> Self {
        Self {
            rule: finding.rule.clone(),
            place: finding.place.clone(),
            message: wording::reason(&finding.reason),
            quotes_a_case: matches!(finding.reason, Reason::Behaviour(_)),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(out, "{place}: ")?;
        }
        out.write_str(&self.message)?;
        self.rule
            .as_ref()
            .map_or(Ok(()), |rule| write!(out, " ({rule})"))
    }
}
