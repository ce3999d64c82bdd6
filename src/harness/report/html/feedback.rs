//! One submission's page, which is safe to send to its authors.

use std::io;

use serde::Serialize;

use super::board::Drawn;
use super::{Templates, rule_pieces};
use crate::harness::assignment::Assignment;
use crate::harness::report::digest::{Digest, Loss, title};
use crate::harness::report::redact;
use crate::harness::report::{CaseReport, Notice, SubmissionReport};

#[derive(Serialize)]
struct Page<'a> {
    file: &'a str,
    assignment: &'a str,
    name: &'a str,
    score: Option<f64>,
    max_score: f64,
    files: &'a [String],
    problems: &'a [Notice],
    warnings: &'a [Notice],
    /// Why nothing ran, if nothing did.
    cause: Option<&'a str>,
    fixes: Vec<Fix<'a>>,
    blocked: &'a [(&'a str, Vec<&'a str>)],
    blocked_marks: f64,
    carried: &'a [&'a str],
    parts: Vec<Part<'a>>,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: &'a str,
    marks: f64,
    lost: usize,
    of: usize,
    lead: &'a CaseReport,
    drawn: Option<Drawn<'a>>,
    rule: Vec<String>,
    /// The id and message of each other case.
    others: Vec<(&'a str, &'a str)>,
}

#[derive(Serialize)]
struct Part<'a> {
    title: &'a str,
    score: f64,
    max_score: f64,
}

/// The page that is to be saved as `file`.
pub fn feedback(
    templates: &Templates,
    assignment: &Assignment,
    report: &SubmissionReport,
    file: &str,
) -> io::Result<String> {
    let report = &redact::for_student(report);
    let digest = Digest::of(report);
    let mut fixes: Vec<Fix> = digest
        .losses
        .iter()
        .map(|loss| fix(assignment, loss))
        .collect();
    // A root cause comes before a loss that is nobody's fault, such as weak play.
    fixes.sort_by_key(|fix| !report.faulty.iter().any(|name| name == fix.title));
    let page = Page {
        file,
        assignment: &assignment.name,
        name: &report.name,
        score: report.score,
        max_score: report.max_score,
        files: &report.files,
        problems: &report.problems,
        warnings: &report.warnings,
        cause: Digest::sole_cause(report),
        fixes,
        blocked: &digest.blocked,
        blocked_marks: digest.blocked_marks,
        carried: &digest.carried,
        parts: parts(report),
    };
    templates.render("feedback.html", &page)
}

fn fix<'a>(assignment: &Assignment, loss: &Loss<'a>) -> Fix<'a> {
    let lead = loss.lead;
    let clause = lead.example.as_ref().and(lead.clause.as_deref());
    Fix {
        title: loss.title,
        marks: loss.marks,
        lost: loss.others.len() + 1,
        of: loss.of,
        lead,
        drawn: lead.example.as_deref().map(Drawn::of),
        rule: rule_pieces(clause.and_then(|clause| assignment.statement.rule(clause))),
        others: loss
            .news()
            .map(|case| (&*case.id, case.message.as_deref().unwrap_or_default()))
            .collect(),
    }
}

fn parts(report: &SubmissionReport) -> Vec<Part<'_>> {
    let mut parts: Vec<Part> = Vec::new();
    for case in &report.cases {
        let (title, score, max_score) = (title(case), case.score, case.max_score);
        match parts.iter_mut().find(|part| part.title == title) {
            Some(part) => {
                part.score += score;
                part.max_score += max_score;
            }
            None => parts.push(Part {
                title,
                score,
                max_score,
            }),
        }
    }
    parts
}
