//! What a student may see of their own report.

use super::{Adjustment, CaseReport, SubmissionReport};
use crate::harness::language::tr;

const HIDDEN_ID: &str = "hidden";

/// The report without what is the teacher's alone. All that goes to a student starts from this.
///
/// Every field is named, so that a new one cannot reach students unconsidered.
pub fn for_student(report: &SubmissionReport) -> SubmissionReport {
    let mut shown = SubmissionReport {
        name: report.name.clone(),
        score: report.score,
        final_score: report.final_score,
        max_score: report.max_score,
        scoring: report.scoring,
        adjustments: (report.adjustments.iter().cloned())
            .map(|it| Adjustment { stale: false, ..it })
            .collect(),
        comments: report.comments.clone(),
        reviewed: false,
        code: report.code.clone(),
        hints: report.hints.clone(),
        unopened: report.unopened,
        faulty: report.faulty.clone(),
        student: None,
        files: report.files.clone(),
        problems: Vec::new(),
        warnings: Vec::new(),
        notes: Vec::new(),
        review: false,
        cases: Vec::new(),
    };
    // The cause of a fault of ours speaks of the teacher's machine.
    if report.score.is_some() {
        let has_hidden = report.cases.iter().any(|case| case.hidden);
        let warnings = report
            .warnings
            .iter()
            .filter(|it| !(has_hidden && it.quotes_a_case));
        shown.warnings = warnings.cloned().collect();
        shown.problems = report.problems.clone();
        shown.cases = report.cases.iter().map(case).collect();
    } else if report.unopened {
        shown.problems = report.problems.clone();
    }
    shown
}

fn case(case: &CaseReport) -> CaseReport {
    if !case.hidden {
        return case.clone();
    }
    CaseReport {
        id: HIDDEN_ID.to_owned(),
        verdict: case.verdict,
        score: case.score,
        max_score: case.max_score,
        forfeit: case.forfeit,
        waived: case.waived,
        carried: case.carried,
        hidden: true,
        function: case.function.clone(),
        clause: None,
        says: None,
        causes: Vec::new(),
        message: case.message.as_ref().map(|_| tr!("hidden-case-lost")),
        example: None,
    }
}
