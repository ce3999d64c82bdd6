//! Testing an assignment itself, before its students do. See `docs/audit.md`.

mod coverage;
mod mutants;
mod wrong;

use std::collections::BTreeSet;

pub use coverage::gaps;
pub use mutants::{Blame, Mutant, Mutation};
pub use wrong::try_wrong;

use crate::harness::grade::{CaseOutcome, Findings, Grader, Scheme, Scoring, Verdict};
use crate::harness::intake::Submission;
use crate::harness::lisp::{self, Fault, Form};

/// How many inputs of each check are answered a second time.
const ASKED_TWICE: usize = 5;

/// Something that could give a student a wrong mark.
pub enum Weakness {
    /// The function, and the delivery in which it has marks but no case.
    NoCase(String, String),
    UntestedClause(String),
    /// It is one of a numbered family of clauses, and no function lists it.
    UnlistedClause(String),
    /// On this seed, the cases cannot be drawn or answered.
    BrokenOn(u64, Fault),
    /// On this seed, a correct solution loses cases.
    Accused(u64, Box<Findings>, Scheme),
    /// The case at this place has another answer each time.
    Unsteady(String),
    /// This file of `wrong/` does not say what to blame.
    Unlabelled(String),
    Misblamed {
        file: String,
        wanted: BTreeSet<String>,
        blamed: Vec<String>,
    },
}

/// Grades a solution that should lose nothing. Weak play is no accusation.
pub fn try_correct(
    grader: &Grader,
    scoring: &Scoring,
    solution: &Submission,
) -> Result<Option<Weakness>, Fault> {
    let findings = grader.grade(solution)?;
    let is_clean = |it: &CaseOutcome| it.verdict == Verdict::Pass && it.causes.is_empty();
    let passes = findings.cases.iter().all(is_clean);
    Ok((!passes).then(|| {
        Weakness::Accused(
            grader.settings.seed,
            findings.into(),
            Scheme::of(&grader.exam, scoring),
        )
    }))
}

/// The cases in which the model's answers depend on chance or on the clock.
pub fn unsteady(grader: &Grader) -> Result<Vec<Weakness>, Fault> {
    let assignment = grader.exam.assignment;
    let Some(model) = assignment.model() else {
        return Ok(Vec::new());
    };
    // Every process starts with the same random state, which would hide a model that uses it.
    let stir = lisp::read_any("(dotimes (turn 7) (random 1000))").unwrap_or_default();
    let mut weaknesses = Vec::new();
    for (_, case) in grader.exam.scored().filter(|(_, case)| !case.is_slow()) {
        for script in case.scripts.iter().take(ASKED_TWICE) {
            let passes_after = |before: &[Form]| -> Result<bool, Fault> {
                let answers = model.evaluate(&[before, &script.forms].concat(), false)?;
                let own = answers.get(before.len()..).unwrap_or_default();
                Ok(script.judge(assignment, own)?.is_ok())
            };
            if passes_after(&[])? != passes_after(&stir)? {
                weaknesses.push(Weakness::Unsteady(format!("{}: {}", case.file, case.id)));
                break;
            }
        }
    }
    Ok(weaknesses)
}
