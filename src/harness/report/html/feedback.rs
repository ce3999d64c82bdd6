//! One submission's page, which is safe to send to its authors.

use std::io;

use serde::{Serialize, Serializer};

use super::board::Drawn;
use super::code::{self, Line};
use super::{Templates, rule_pieces};
use crate::harness::report::digest::{Digest, Loss};
use crate::harness::report::{
    CaseReport, Heading, HintReport, Part, SubmissionReport, redact, wording,
};

/// What the macros of `findings.html` show of a report.
#[derive(Serialize)]
pub struct Shown<'a> {
    #[serde(serialize_with = "without_cases")]
    report: &'a SubmissionReport,
    /// Why nothing ran, if nothing did.
    cause: Option<&'a str>,
    fixes: Vec<Fix<'a>>,
    blocked: Vec<(&'a str, Vec<&'a str>)>,
    blocked_marks: f64,
    carried: Vec<&'a str>,
    other_hints: Vec<&'a HintReport>,
    parts: Vec<Part<'a>>,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: &'a str,
    marks: f64,
    forfeit: f64,
    lost: usize,
    of: usize,
    lead: &'a CaseReport,
    verdict: String,
    hints: Vec<&'a HintReport>,
    drawn: Option<Drawn<'a>>,
    rule: Vec<String>,
    /// The id and message of each other case.
    others: Vec<(&'a str, &'a str)>,
    /// The file that the function is in, and its lines.
    code: Option<(&'a str, Vec<Line>)>,
}

/// The page that is to be saved as `file`.
pub fn feedback(
    templates: &Templates,
    heading: &Heading,
    report: &SubmissionReport,
    file: &str,
) -> io::Result<String> {
    #[derive(Serialize)]
    struct Page<'a> {
        file: &'a str,
        assignment: &'a str,
        shown: Shown<'a>,
    }
    let report = redact::for_student(report);
    let (assignment, shown) = (&heading.name, Shown::of(heading, &report));
    templates.render(
        "feedback.html",
        &Page {
            file,
            assignment,
            shown,
        },
    )
}

impl<'a> Shown<'a> {
    pub fn of(heading: &Heading, report: &'a SubmissionReport) -> Self {
        let digest = Digest::of(report);
        let mut fixes = Vec::from_iter(digest.losses.iter().map(|it| fix(heading, report, it)));
        // A root cause comes before a loss that is nobody's fault, such as weak play.
        fixes.sort_by_key(|fix| !report.faulty.iter().any(|name| name == fix.title));
        Self {
            report,
            cause: Digest::sole_cause(report),
            fixes,
            blocked: digest.blocked,
            blocked_marks: digest.blocked_marks,
            carried: digest.carried,
            other_hints: digest.other_hints,
            parts: report.parts(),
        }
    }
}

fn fix<'a>(heading: &Heading, report: &'a SubmissionReport, loss: &Loss<'a>) -> Fix<'a> {
    let lead = loss.lead;
    let clause = lead.example.as_ref().and(lead.clause.as_deref());
    let excerpt = report.code.iter().find(|it| it.function == loss.title);
    Fix {
        title: loss.title,
        marks: loss.marks,
        forfeit: loss.forfeit,
        lost: loss.others.len() + 1,
        of: loss.of,
        lead,
        hints: loss.hints.clone(),
        verdict: wording::verdict(lead.verdict),
        drawn: lead.example.as_deref().map(Drawn::of),
        rule: rule_pieces(clause.and_then(|clause| heading.statement.rule(clause))),
        others: loss
            .news()
            .map(|case| (&*case.id, case.message.as_deref().unwrap_or_default()))
            .collect(),
        code: excerpt.map(|it| (&*it.file, code::lines(&it.text, it.line))),
    }
}

/// Hundreds of cases that no template reads would take most of a page's time.
fn without_cases<S: Serializer>(report: &SubmissionReport, out: S) -> Result<S::Ok, S::Error> {
    let mut outline = report.clone();
    outline.cases.clear();
    outline.serialize(out)
}
