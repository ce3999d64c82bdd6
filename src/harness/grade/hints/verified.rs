//! What a fix must pass before a student sees it.

use super::code::{Build, Change, Code};
use super::trials::Trials;
use super::{Fix, Hint, Work};
use crate::harness::grade::{CaseOutcome, MOST_EFFORT, Settings, Verdict, exam};
use crate::harness::intake::Submission;
use crate::harness::lisp::Fault;
use crate::harness::suite::Case;
use crate::harness::syntax::Outline;
use crate::harness::syntax::edits::Edit;

const MORE_EFFORT: f64 = 3.0;
/// Any will do, as long as it is the same every time.
const SEED_STEP: u64 = 0x9e37_79b9;
/// Each takes as long as the submission's own grade did.
const MOST_GRADES: usize = 2;

/// A change, for a running Lisp and for the file.
pub struct Remedy {
    pub patch: String,
    file: String,
    line: usize,
    edit: Edit,
}

impl Remedy {
    pub fn of(code: &Code, change: &Change) -> Self {
        Self {
            patch: code.patch(change, Build::Compiled),
            file: code.definitions[change.definition].place.file.clone(),
            line: code.line_of(change),
            edit: change.edit.clone(),
        }
    }

    pub fn hint(&self, function: &str) -> Hint {
        let Edit { span, text } = self.edit.clone();
        Hint {
            function: function.to_owned(),
            file: self.file.clone(),
            line: self.line,
            fix: Some(Fix {
                start: span.start,
                end: span.end,
                text,
            }),
        }
    }
}

pub struct Verifier<'w> {
    work: Work<'w>,
    function: &'w str,
    /// The function's checks on other inputs, once they are needed.
    fresh: Option<Vec<Case<'w>>>,
    grades: usize,
}

impl<'w> Verifier<'w> {
    pub fn new(work: Work<'w>, function: &'w str) -> Self {
        Self {
            work,
            function,
            fresh: None,
            grades: 0,
        }
    }

    pub fn has_time(&self) -> bool {
        self.grades < MOST_GRADES
    }

    pub fn accepts(&mut self, remedy: &Remedy, trials: &mut Trials) -> Result<bool, Fault> {
        let fresh = match self.fresh.take() {
            Some(fresh) => fresh,
            None => self.fresh_checks()?,
        };
        let fresh = Vec::from_iter(self.fresh.insert(fresh).iter());
        if trials.first_failure(&remedy.patch, &fresh)?.is_some() {
            return Ok(false);
        }
        self.grades += 1;
        self.is_mended(&edited(self.work.submission, &remedy.file, &remedy.edit))
    }

    fn fresh_checks(&self) -> Result<Vec<Case<'w>>, Fault> {
        let usual = self.work.settings;
        let settings = Settings {
            only: Some(self.function.to_owned()),
            seed: usual.seed.wrapping_add(SEED_STEP),
            effort: (usual.effort.max(1.0) * MORE_EFFORT).min(MOST_EFFORT),
            games: None,
            ..usual.clone()
        };
        exam::checks(self.work.exam.assignment, &settings)
    }

    /// Grades the edited file itself. The function must pass, and nothing else may get worse.
    fn is_mended(&self, edited: &Submission) -> Result<bool, Fault> {
        let (exam, before) = (self.work.exam, self.work.findings);
        let after = (self.work.grade)(edited)?;
        let parts = exam
            .scored()
            .map(|(_, case)| case.part_name())
            .chain([None]);
        let mut cases = parts.zip(before.cases.iter().zip(&after.cases));
        let holds = |(part, (was, is)): (_, (&CaseOutcome, &CaseOutcome))| {
            is.verdict == Verdict::Pass
                || was.verdict != Verdict::Pass && part != Some(self.function)
        };
        Ok(cases.all(holds) && !after.faulty.iter().any(|it| it == self.function))
    }
}

fn edited(submission: &Submission, file: &str, edit: &Edit) -> Submission {
    let mut edited = submission.clone();
    for source in edited.files.iter_mut().filter(|it| it.name == file) {
        source.text = Edit::apply([edit], &source.text);
        let old = edited
            .outline
            .forms
            .iter_mut()
            .filter(|it| it.place.file == file);
        old.zip(Outline::of(file, &source.text).forms)
            .for_each(|(old, new)| *old = new);
    }
    edited
}
