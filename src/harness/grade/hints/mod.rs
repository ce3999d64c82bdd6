//! Where a faulty function goes wrong, and an edit that mends it. `docs/hints.md` has the method.
//!
//! A [`sample`] of the function's inputs shows what of its [`code`] runs. A [`search`] tries small
//! edits there, and what they change gives the [`ranking`]. A fix must then be [`verified`].

mod code;
mod coverage;
mod names;
mod ranking;
mod sample;
mod search;
mod trials;
mod verified;

use code::Code;
use coverage::Coverage;
use sample::Sample;
use search::Search;
use serde::{Deserialize, Serialize};
use trials::Trials;
use verified::{Remedy, Verifier};

use super::inquiry::Inquiry;
use super::write_up::Exhibit;
use super::{Exam, Findings, Settings};
use crate::harness::assignment::{Kind, Part};
use crate::harness::intake::Submission;
use crate::harness::lisp::Fault;

/// How much help a student gets.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Hints {
    /// The faulty function alone
    None,
    /// Up to three lines to look at
    Line,
    /// Those, and an edit that is known to mend the function
    Fix,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub function: String,
    pub file: String,
    pub line: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
}

/// New text for the bytes from `start` up to `end` of the file's decoded text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

/// A submission whose marks are settled.
#[derive(Clone, Copy)]
pub struct Work<'w> {
    pub exam: &'w Exam<'w>,
    pub settings: &'w Settings,
    pub submission: &'w Submission,
    pub findings: &'w Findings,
    /// Grades another version of it, with no hints.
    pub grade: &'w dyn Fn(&Submission) -> Result<Findings, Fault>,
}

impl Hints {
    /// As a policy spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Line => "line",
            Self::Fix => "fix",
        }
    }

    /// The budget for one function. It is in tries, so that every machine gives the same hints.
    fn tries(self) -> usize {
        match self {
            Self::None => 0,
            Self::Line => 450,
            Self::Fix => 1600,
        }
    }
}

impl Work<'_> {
    pub fn hints<'a>(
        self,
        inquiry: &mut Inquiry<'a>,
        exhibits: &[Exhibit<'a>],
        wanted: Hints,
    ) -> Vec<Hint> {
        let assignment = inquiry.exam.assignment;
        let faulty = self
            .findings
            .faulty
            .iter()
            .filter(|_| wanted != Hints::None);
        // One game takes as long as a whole search.
        let parts = faulty
            .filter_map(|it| assignment.part(it))
            .filter(|it| it.kind != Kind::Player);
        let functions = parts
            .map(Part::name)
            .filter(|it| !inquiry.missing().contains(it));
        let functions = Vec::from_iter(functions);
        // A fault of ours costs a hint, and never the mark.
        let searched = functions
            .iter()
            .map(|it| self.search(it, inquiry, exhibits, wanted));
        let (mut hints, remedies): (Vec<_>, Vec<_>) =
            searched.map(Result::unwrap_or_default).unzip();
        for (index, function) in functions.into_iter().enumerate() {
            let others = remedies
                .iter()
                .flatten()
                .filter(|_| remedies[index].is_none());
            if let Ok(Some(hint)) = self.borrow(function, others, inquiry, exhibits) {
                hints[index] = vec![hint];
            }
        }
        hints.concat()
    }

    fn search<'a>(
        self,
        function: &'a str,
        inquiry: &mut Inquiry<'a>,
        exhibits: &[Exhibit<'a>],
        wanted: Hints,
    ) -> Result<(Vec<Hint>, Option<Remedy>), Fault> {
        let code = Code::of(inquiry.exam.assignment, self.submission, function);
        let (mut sample, repair) = Sample::of(inquiry, function, exhibits);
        let mut trials = Trials::new(&mut inquiry.bench, repair, wanted.tries());
        if code.definitions.is_empty() || !sample.sort_out(&mut trials)? {
            return Ok(Default::default());
        }
        let coverage = Coverage::of(&code, &sample, &mut trials)?;
        let verifier = (wanted == Hints::Fix).then(|| Verifier::new(self, function));
        let found = Search::new(&code, &coverage, sample, trials, verifier).run()?;
        let hints = ranking::hints(function, &code, &coverage, &found);
        Ok((hints, found.fix.map(|it| Remedy::of(&code, &it))))
    }

    /// The fix of another function may mend this one too, as when it reads what that one stored.
    fn borrow<'a, 'r>(
        self,
        function: &'a str,
        remedies: impl Iterator<Item = &'r Remedy>,
        inquiry: &mut Inquiry<'a>,
        exhibits: &[Exhibit<'a>],
    ) -> Result<Option<Hint>, Fault> {
        let (sample, repair) = Sample::of(inquiry, function, exhibits);
        let mut trials = Trials::new(&mut inquiry.bench, repair, Hints::Fix.tries());
        let mut verifier = Verifier::new(self, function);
        for remedy in remedies {
            if verifier.has_time()
                && trials
                    .first_failure(&remedy.patch, &sample.cases)?
                    .is_none()
                && verifier.accepts(remedy, &mut trials)?
            {
                return Ok(Some(remedy.hint(function)));
            }
        }
        Ok(None)
    }
}
