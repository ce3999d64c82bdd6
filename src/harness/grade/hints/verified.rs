//! What a fix must pass before a student sees it.

use super::Work;
use super::code::{Build, Change, Code};
use super::trials::Trials;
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

    pub fn accepts(
        &mut self,
        code: &Code,
        change: &Change,
        trials: &mut Trials,
    ) -> Result<bool, Fault> {
        let fresh = match self.fresh.take() {
            Some(fresh) => fresh,
            None => self.fresh_checks()?,
        };
        let fresh = Vec::from_iter(self.fresh.insert(fresh).iter());
        if trials
            .first_failure(&code.patch(change, Build::Compiled), &fresh)?
            .is_some()
        {
            return Ok(false);
        }
        self.grades += 1;
        let file = &code.definitions[change.definition].place.file;
        self.is_mended(&edited(self.work.submission, file, &change.edit))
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
