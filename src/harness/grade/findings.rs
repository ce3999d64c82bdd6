//! All that running a submission shows. It costs a Lisp run and is cached, so nothing in it
//! depends on a weight or on a language.

use serde::{Deserialize, Serialize};

use super::Hint;
use super::evidence::Evidence;
use crate::harness::finding::{Finding, Source};
use crate::harness::intake::{SourceFile, Student, Submission};
use crate::harness::text::TextFile;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    pub name: String,
    pub student: Option<Student>,
    /// The files that were graded.
    pub files: Vec<TextFile>,
    /// Its other Lisp files.
    pub spares: Vec<TextFile>,
    /// What could not be read.
    pub problems: Vec<Finding>,
    /// What costs no marks, but would have in the course.
    pub warnings: Vec<Finding>,
    /// For the teacher: how the files were chosen, and what blame could not settle.
    pub notes: Vec<Finding>,
    /// The teacher should look at the notes before trusting the mark.
    pub review: bool,
    /// The root causes, by lower-case Lisp name.
    pub faulty: Vec<String>,
    /// One for each item of the [`Scheme`](super::Scheme), in its order.
    pub cases: Vec<CaseOutcome>,
    /// For each faulty function in turn, the likeliest first.
    #[serde(default)]
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseOutcome {
    pub verdict: Verdict,
    /// How much of the case's worth it earns, from 0 to 1.
    pub share: f64,
    /// The other functions that carried, blocked or failed it.
    pub causes: Vec<String>,
    pub shortfall: Option<Shortfall>,
    pub evidence: Option<Box<Evidence>>,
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

/// Why a case did not earn all that it is worth.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Shortfall {
    /// The evidence shows it.
    Mismatch,
    /// The same, though the input passes on its own.
    AfterEarlierCalls,
    /// The same, on another representation: the causes look inside their own.
    LooksInside,
    /// Legal but weak, in the words of the case's judge.
    Weak(String),
    /// One of the causes must work first.
    Blocked,
    /// This function always gives this answer.
    Constant(String, String),
    Missing(String, Absence),
    Skipped(Skip),
    NoCode,
    /// The course would not have run the file at all.
    Refused(Finding),
    GraderFailed(String),
}

/// Why a function is not defined.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Absence {
    Unreadable(Finding),
    DoesNotCompile(String),
    InAnotherPackage { place: String },
    Nested,
    NotWritten { near: Option<String> },
}

/// Why a case was not run to its end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Skip {
    OutOfTime,
    NoRepair,
    EasierGameFailed,
}

impl Findings {
    /// What is known before anything runs.
    pub(super) fn of(submission: &Submission) -> Self {
        let flaws = submission.outline.flaws.iter();
        let flaws = flaws.map(|it| Source::Unreadable(it.cause.clone()).found().at(&it.place));
        let text = |it: &SourceFile| TextFile {
            name: it.name.clone(),
            text: it.text.clone(),
        };
        Self {
            name: submission.name.clone(),
            student: submission.student.clone(),
            files: submission.files.iter().map(text).collect(),
            spares: submission.spares.iter().map(text).collect(),
            problems: submission.problems.iter().cloned().chain(flaws).collect(),
            warnings: Vec::new(),
            notes: submission.notes.clone(),
            review: submission.review,
            faulty: Vec::new(),
            cases: Vec::new(),
            hints: Vec::new(),
        }
    }

    /// Whether it can have a mark. A fault of ours leaves it with none.
    pub fn is_complete(&self) -> bool {
        (self.cases.iter()).all(|case| case.verdict != Verdict::GraderError)
    }
}

impl CaseOutcome {
    pub(super) fn lost(verdict: Verdict, shortfall: Shortfall) -> Self {
        Self {
            verdict,
            share: 0.0,
            causes: Vec::new(),
            shortfall: Some(shortfall),
            evidence: None,
        }
    }
}
