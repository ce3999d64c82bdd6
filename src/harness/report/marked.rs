//! A submission's findings under a marking scheme, in words. Every format is written from this,
//! and `docs/reports.md` describes its JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::digest::title;
use super::{Adjustment, Example, Excerpt, HintReport, rounded, wording};
use crate::harness::finding::{Files, Finding, Reason};
use crate::harness::grade::{CaseOutcome, Findings, Item, Method, Scheme, Verdict};
use crate::harness::intake::Student;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubmissionReport {
    pub name: String,
    /// The automatic mark. `None` after a fault of ours, and for work that is `unopened`.
    pub score: Option<f64>,
    /// The mark after the teacher's adjustments.
    #[serde(default)]
    pub final_score: Option<f64>,
    pub max_score: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scoring: Method,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<Adjustment>,
    /// The teacher's, for the student.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
    /// The solution may be in a file that we could not open.
    #[serde(default, skip_serializing_if = "is_default")]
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
    /// The teacher has looked at this work, with these marks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reviewed: bool,
    /// The faulty functions, as they are written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub code: Vec<Excerpt>,
    /// For each faulty function in turn, the likeliest first.
    #[serde(default)]
    pub hints: Vec<HintReport>,
    pub cases: Vec<CaseReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseReport {
    pub id: String,
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    /// What it earned, and then lost with another case under the method of scoring.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeit: f64,
    /// An adjustment gives everyone its marks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waived: bool,
    /// It passed once the functions in `causes` were replaced.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried: bool,
    /// The teacher keeps its id, sentence, message and example from students.
    #[serde(default, skip_serializing_if = "is_default")]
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub quotes_a_case: bool,
}

/// The marks of one function, or of a case that marks none.
#[derive(Serialize)]
pub struct Part<'a> {
    pub title: &'a str,
    pub automatic: f64,
    /// With its adjustments.
    pub score: f64,
    pub max_score: f64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SubmissionReport {
    /// In the order of the suite.
    pub fn parts(&self) -> Vec<Part<'_>> {
        let mut parts: Vec<Part> = Vec::new();
        for case in &self.cases {
            let title = title(case);
            let part = match parts.iter().rposition(|part| part.title == title) {
                Some(index) => &mut parts[index],
                None => parts.push_mut(Part {
                    title,
                    automatic: 0.0,
                    score: 0.0,
                    max_score: 0.0,
                }),
            };
            part.automatic += case.score;
            part.max_score += case.max_score;
        }
        for part in &mut parts {
            let own =
                (self.adjustments.iter()).filter(|it| it.function.as_deref() == Some(part.title));
            part.score = rounded(part.automatic + own.map(|it| it.change).sum::<f64>());
            (part.automatic, part.max_score) = (rounded(part.automatic), rounded(part.max_score));
        }
        parts
    }

    /// Leaves it as the grader marked it.
    pub fn forget_adjustments(&mut self) {
        (self.final_score, self.reviewed) = (self.score, false);
        self.adjustments.clear();
        self.comments.clear();
        self.cases.iter_mut().for_each(|case| case.waived = false);
    }

    /// Whether a person has yet to look at it before its mark can be trusted.
    pub fn needs_a_look(&self) -> bool {
        let is_doubtful = self.review || !self.problems.is_empty() || self.blocked_marks() > 0.0;
        !self.reviewed && (self.score.is_none() || is_doubtful)
    }

    /// What the cases that could not be judged are worth.
    pub fn blocked_marks(&self) -> f64 {
        self.cases
            .iter()
            .filter(|it| it.verdict == Verdict::Blocked && !it.waived)
            .map(|it| it.max_score)
            .sum()
    }

    pub fn of(findings: Findings, scheme: &Scheme) -> Self {
        let notices = |findings: &[Finding]| findings.iter().map(Notice::of).collect();
        let cases: Vec<_> = findings
            .cases
            .iter()
            .zip(&scheme.items)
            .map(CaseReport::of)
            .collect();
        let unopened =
            findings.is_complete() && findings.problems.contains(&Files::Unopened.found());
        let has_mark = findings.is_complete() && !unopened;
        let mut report = Self {
            score: None,
            final_score: None,
            scoring: scheme.method,
            adjustments: Vec::new(),
            comments: Vec::new(),
            reviewed: false,
            code: Excerpt::all(&findings.faulty, &findings.files),
            hints: (findings.hints.iter())
                .filter_map(|it| HintReport::of(it, &findings.files))
                .collect(),
            unopened,
            max_score: rounded(scheme.max_score()),
            problems: notices(&findings.problems),
            warnings: notices(&findings.warnings),
            notes: notices(&findings.notes),
            name: findings.name,
            faulty: findings.faulty,
            student: findings.student,
            files: findings.files.into_iter().map(|it| it.name).collect(),
            review: findings.review,
            cases,
        };
        report.take_forfeits();
        report.score = has_mark.then(|| rounded(report.cases.iter().map(|it| it.score).sum()));
        report.final_score = report.score;
        report
    }

    /// Whether every file was read, every case passed and no function is blamed.
    pub fn passed(&self) -> bool {
        self.problems.is_empty()
            && self.faulty.is_empty()
            && self.cases.iter().all(|case| case.verdict == Verdict::Pass)
    }
}

impl CaseReport {
    fn of((outcome, item): (&CaseOutcome, &Item)) -> Self {
        let message = wording::shortfall(outcome);
        Self {
            id: item.id.clone(),
            verdict: outcome.verdict,
            score: item.worth * outcome.share,
            max_score: item.worth,
            forfeit: 0.0,
            waived: false,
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

impl From<String> for Notice {
    fn from(message: String) -> Self {
        Self {
            rule: None,
            place: None,
            message,
            quotes_a_case: false,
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
