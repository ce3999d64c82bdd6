//! What grading finds, as plain data. `docs/reports.md` describes its JSON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Submission;
use crate::harness::assignment::Picture;

/// The version of the JSON.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubmissionReport {
    pub name: String,
    /// `None` after a fault of ours.
    pub score: Option<f64>,
    pub max_score: f64,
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

/// Who handed a submission in, as the name that a learning platform gave it says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "from", rename_all = "lowercase")]
pub enum Student {
    /// `name` is a person's, a team's, or `TEAM-PERSON`. `id` is a participant's or a team's.
    Moodle { name: String, id: Option<String> },
    /// `id` is the user's, or an anonymous one.
    Canvas {
        name: String,
        id: String,
        late: bool,
    },
    Fenix {
        group: String,
        usernames: Vec<String>,
    },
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Wrong,
    Error,
    Timeout,
    Memory,
    Blocked,
    GraderError,
}

/// One input on which a case fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    /// The input, drawn.
    pub scene: Vec<Picture>,
    /// The form that went wrong.
    pub form: String,
    pub expected: Shown,
    pub actual: Shown,
    /// One form that shows the failure in the student's own Lisp.
    pub paste: String,
    /// Whether the input was generated, and then made as small as could be.
    pub shrunk: bool,
}

/// A value as text, and as a picture where it has one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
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
}

impl SubmissionReport {
    pub(super) fn blank(submission: &Submission, max_score: f64) -> Self {
        let flaws = submission
            .outline
            .flaws
            .iter()
            .map(|flaw| Notice::new(&flaw.cause).at(&flaw.place));
        Self {
            name: submission.name.clone(),
            score: None,
            max_score: rounded(max_score),
            faulty: Vec::new(),
            student: submission.student.clone(),
            files: submission
                .files
                .iter()
                .map(|file| file.name.clone())
                .collect(),
            problems: submission.problems.iter().cloned().chain(flaws).collect(),
            warnings: Vec::new(),
            notes: submission.notes.clone(),
            review: submission.review,
            cases: Vec::new(),
        }
    }

    pub(super) fn add_up(&mut self) {
        let is_ours = self
            .cases
            .iter()
            .any(|case| case.verdict == Verdict::GraderError);
        self.score = (!is_ours).then(|| rounded(self.cases.iter().map(|case| case.score).sum()));
    }

    /// Whether every file was read and every case passed.
    pub fn passed(&self) -> bool {
        self.problems.is_empty() && self.cases.iter().all(|case| case.verdict == Verdict::Pass)
    }
}

/// Enough digits for the least case, and few enough that shares add up to a round total.
fn rounded(marks: f64) -> f64 {
    (marks * 1e6).round() / 1e6
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Error => "error",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::Blocked => "blocked",
            Self::GraderError => "grader-error",
        })
    }
}

impl Notice {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            rule: None,
            place: None,
            message: message.into(),
        }
    }

    pub fn at(self, place: impl ToString) -> Self {
        Self {
            place: Some(place.to_string()),
            ..self
        }
    }

    pub fn under(self, rule: &Option<String>) -> Self {
        Self {
            rule: rule.clone(),
            ..self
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
