//! One submission's report as Gradescope's `results.json`: a test for each function.

use std::io::{self, Write};

use serde::Serialize;

use super::digest::{Digest, title};
use super::redact::for_student;
use super::terminal::{Feedback, labelled};
use super::{CaseReport, SubmissionReport};
use crate::harness::assignment::Assignment;
use crate::harness::language::tr;
use crate::harness::text::harmless;

#[derive(Serialize)]
struct Results {
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    output: String,
    /// The default would take `#<FUNCTION>` for HTML.
    output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: f64,
    max_score: f64,
    status: &'static str,
    output: String,
    visibility: &'static str,
}

/// A fault of ours writes nothing, which Gradescope shows as a failed run and not as a zero.
pub fn write(
    out: &mut dyn Write,
    assignment: &Assignment,
    report: &SubmissionReport,
) -> io::Result<()> {
    if report.score.is_none() && !report.unopened {
        let cause = report.problems.last().map(ToString::to_string);
        return Err(io::Error::other(cause.unwrap_or_default()));
    }
    let shown = for_student(report);
    let mut groups: Vec<((&str, bool), Vec<CaseReport>)> = Vec::new();
    for case in &shown.cases {
        let key = (title(case), case.hidden);
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, cases)) => cases.push(case.clone()),
            None => groups.push((key, vec![case.clone()])),
        }
    }
    let test = |((title, hidden), cases): ((&str, bool), Vec<CaseReport>)| {
        let part = SubmissionReport {
            cases,
            hints: Vec::from_iter(
                shown
                    .hints
                    .iter()
                    .filter(|it| it.hint.function == title)
                    .cloned(),
            ),
            ..shown.clone()
        };
        let sum = |marks: fn(&CaseReport) -> f64| {
            (part.cases.iter().map(marks).sum::<f64>() * 1e4).round() / 1e4
        };
        let (score, max_score) = (sum(|case| case.score), sum(|case| case.max_score));
        let is_clean = part.cases.iter().all(|case| case.message.is_none());
        Ok(Test {
            name: if hidden {
                tr!("hidden-cases", title = title)
            } else {
                title.to_owned()
            },
            score,
            max_score,
            status: if is_clean { "passed" } else { "failed" },
            output: feedback(assignment, &part)?,
            visibility: if hidden { "after_published" } else { "visible" },
        })
    };
    let results = Results {
        score: report.final_score,
        output: summary(&shown),
        output_format: "text",
        tests: groups.into_iter().map(test).collect::<io::Result<_>>()?,
    };
    serde_json::to_writer_pretty(&mut *out, &results)?;
    writeln!(out)
}

fn summary(report: &SubmissionReport) -> String {
    let files = Some(&report.files).filter(|files| !files.is_empty());
    let files = files.map(|files| labelled("label-graded", files.join(", ")));
    let problems = report
        .problems
        .iter()
        .map(|it| labelled("label-problem", it));
    let warnings = report
        .warnings
        .iter()
        .map(|it| labelled("label-warning", it));
    let lines: Vec<String> = files.into_iter().chain(problems).chain(warnings).collect();
    harmless(&lines.join("\n")).into_owned()
}

fn feedback(assignment: &Assignment, report: &SubmissionReport) -> io::Result<String> {
    let mut text = anstream::StripStream::new(Vec::new());
    Feedback {
        out: &mut text,
        assignment,
        all: false,
    }
    .digest(&Digest::of(report))?;
    let text = String::from_utf8_lossy(&text.into_inner()).into_owned();
    Ok(textwrap::dedent(&text).trim().to_owned())
}
