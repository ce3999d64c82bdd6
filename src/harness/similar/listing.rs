//! A ranking for a terminal, and as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::Ranking;
use super::ranking::Pair;
use crate::harness::text::{counted, harmless, one_line};

/// The version of the JSON.
const FORMAT: u32 = 1;
/// How many pairs are printed after the outliers, to compare them with.
const FOR_SCALE: usize = 3;
const MOST_PRINTED: usize = 50;

#[derive(Serialize)]
struct Json<'a> {
    format: u32,
    threshold: f64,
    pairs: Vec<Row<'a>>,
    clusters: Vec<Vec<&'a str>>,
}

#[derive(Serialize)]
pub(super) struct Row<'a> {
    a: &'a str,
    b: &'a str,
    score: f64,
    outlier: bool,
    /// Whether `b` is from an earlier year.
    earlier: bool,
}

impl<'a> Row<'a> {
    pub(super) fn of(pair: &Pair, ranking: &Ranking<'a>) -> Self {
        let [a, b] = pair.works.map(|it| &ranking.works[it]);
        Self {
            a: &a.name,
            b: &b.name,
            score: pair.score,
            outlier: pair.percent() >= ranking.threshold,
            earlier: b.is_earlier,
        }
    }
}

pub fn json(ranking: &Ranking, out: &mut dyn Write) -> io::Result<()> {
    let json = Json {
        format: FORMAT,
        threshold: ranking.threshold as f64 / 100.0,
        pairs: Vec::from_iter(ranking.pairs.iter().map(|it| Row::of(it, ranking))),
        clusters: ranking.clusters(),
    };
    writeln!(out, "{}", serde_json::to_string(&json)?)
}

pub fn text(ranking: &Ranking, out: &mut dyn Write) -> io::Result<()> {
    let (outliers, others) = ranking.pairs.split_at(ranking.outliers().len());
    writeln!(out, "{}", verdict(ranking))?;
    rows(ranking, outliers, MOST_PRINTED, out)?;
    if let unlisted @ 1.. = outliers.len().saturating_sub(MOST_PRINTED) {
        writeln!(out, "  and {unlisted} more, which --format json lists")?;
    }
    for cluster in ranking.clusters() {
        let names = harmless(&cluster.join(", ")).replace('\n', " ");
        writeln!(out, "A cluster of {}: {names}", cluster.len())?;
    }
    if !others.is_empty() {
        writeln!(out, "The closest pairs that do not stand out:")?;
    }
    rows(ranking, others, FOR_SCALE, out)
}

pub(super) fn verdict(ranking: &Ranking) -> String {
    let among = match ranking.headcount() {
        (class, 0) => counted(class, "submission"),
        (class, earlier) => format!("{} and {earlier} earlier", counted(class, "submission")),
    };
    match ranking.outliers().len() {
        0 => format!("No pair stands out among {among}."),
        1 => format!("1 pair stands out among {among}."),
        pairs => format!("{pairs} pairs stand out among {among}."),
    }
}

fn rows(ranking: &Ranking, pairs: &[Pair], most: usize, out: &mut dyn Write) -> io::Result<()> {
    for pair in pairs.iter().take(most) {
        let Row { a, b, earlier, .. } = Row::of(pair, ranking);
        let [a, b] = [a, b].map(|name| one_line(&harmless(name), 200));
        let year = if earlier { " (earlier)" } else { "" };
        writeln!(out, "{:5}%  {a}  ~  {b}{year}", pair.percent())?;
    }
    Ok(())
}
