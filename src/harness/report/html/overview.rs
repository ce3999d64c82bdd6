//! The teacher's page for a whole class.

use std::io;

use serde::Serialize;

use super::board::Drawn;
use super::{Failures, Templates, rule_pieces};
use crate::harness::report::summary::Summary;
use crate::harness::report::{CaseReport, Heading};

const MOST_CLAUSES: usize = 8;

#[derive(Serialize)]
struct Page<'a> {
    assignment: &'a str,
    rows: &'a [Summary],
    attention: Vec<&'a Summary>,
    unmatched: &'a [String],
    spread: Option<Spread>,
    clauses: Vec<Clause<'a>>,
}

/// How the marks are distributed, among the submissions that have one.
#[derive(Serialize)]
struct Spread {
    out_of: f64,
    mean: f64,
    median: f64,
    full: usize,
    bins: Vec<Bin>,
    tallest: usize,
}

#[derive(Serialize)]
struct Bin {
    from: f64,
    count: usize,
}

#[derive(Serialize)]
struct Clause<'a> {
    id: &'a str,
    submissions: usize,
    rule: Vec<String>,
    case: &'a CaseReport,
    by: &'a str,
    drawn: Option<Drawn<'a>>,
}

pub fn overview(
    templates: &Templates,
    heading: &Heading,
    rows: &[Summary],
    failures: &Failures,
    unmatched: &[String],
) -> io::Result<String> {
    let mut attention: Vec<&Summary> = rows.iter().filter(|row| row.needs_a_look).collect();
    attention.sort_by_key(|row| (row.score.is_some(), !row.review, row.problems.is_empty()));
    let clauses = failures
        .commonest_first()
        .into_iter()
        .take(MOST_CLAUSES)
        .map(|(id, failure)| Clause {
            id,
            submissions: failure.submissions,
            rule: rule_pieces(heading.statement.rule(id)),
            case: &failure.case,
            by: &failure.by,
            drawn: failure.case.example.as_deref().map(Drawn::of),
        });
    let page = Page {
        assignment: &heading.name,
        rows,
        attention,
        unmatched,
        spread: Spread::of(rows),
        clauses: clauses.collect(),
    };
    templates.render("overview.html", &page)
}

impl Spread {
    fn of(rows: &[Summary]) -> Option<Self> {
        let out_of = rows.first()?.max_score;
        let mut scores: Vec<f64> = rows.iter().filter_map(|row| row.score).collect();
        scores.sort_by(f64::total_cmp);
        let count = scores.len();
        let median = scores
            .get(count.checked_sub(1)? / 2)?
            .midpoint(*scores.get(count / 2)?);
        let bins = bins(&scores, out_of);
        Some(Self {
            out_of,
            mean: scores.iter().sum::<f64>() / count as f64,
            median,
            full: bins.last()?.count,
            tallest: bins.iter().map(|bin| bin.count).max()?,
            bins,
        })
    }
}

/// At most fourteen bins, a whole number of marks wide, and then one for full marks.
fn bins(scores: &[f64], out_of: f64) -> Vec<Bin> {
    let width = (out_of / 14.0).ceil().max(1.0);
    let starts = (0..)
        .map(|index| f64::from(index) * width)
        .take_while(|&from| from < out_of);
    let mut bins: Vec<Bin> = starts
        .chain([out_of])
        .map(|from| Bin { from, count: 0 })
        .collect();
    for &score in scores {
        if let Some(bin) = bins.iter_mut().rfind(|bin| bin.from <= score) {
            bin.count += 1;
        }
    }
    bins
}
