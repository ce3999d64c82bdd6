//! A study as tables, and as a page with plots.

use std::io;
use std::path::Path;

use serde::Serialize;

use super::table::{Cell, Table};
use crate::course::games::game_line;
use crate::course::study::{Method, Optimum, Run, Study};
use crate::harness::files::write_atomically;

pub const PAGE: &str = "study.html";

/// One row for each method.
pub fn summary(study: &Study) -> Table {
    let optimum = Optimum::of(&study.best);
    let row = |(method, runs): &(Method, Vec<Run>)| {
        let totals = study.totals(runs);
        vec![
            Cell::text(method.search_name()),
            Cell::text(method.heuristic_name()),
            Cell::number(totals.points),
            Cell::decimal(optimum.share(totals.points), 1),
            Cell::number(totals.matched),
            Cell::number(totals.unsolved),
            Cell::number(totals.nodes),
            Cell::number(totals.peak_frontier),
            Cell::decimal(1e3 * totals.time.as_secs_f64(), 1),
        ]
    };
    let headings = [
        "Search",
        "Heuristic",
        "Points",
        "% of best",
        "Best in",
        "Unsolved",
        "Nodes",
        "Peak frontier",
        "ms",
    ];
    Table::new(&headings, study.runs.iter().map(row))
}

/// One row for each method on each game.
fn details(study: &Study) -> Table {
    let rows = study.runs.iter().flat_map(|(method, runs)| {
        (1_usize..)
            .zip(runs)
            .zip(&study.best)
            .map(|((game, run), best)| {
                vec![
                    Cell::text(method.search_name()),
                    Cell::text(method.heuristic_name()),
                    Cell::number(game),
                    Cell::maybe(run.points),
                    Cell::maybe(best.points),
                    Cell::number(run.nodes),
                    Cell::number(run.peak_frontier),
                    Cell::decimal(1e3 * run.time.as_secs_f64(), 3),
                ]
            })
    });
    Table::new(
        &[
            "Search",
            "Heuristic",
            "Game",
            "Points",
            "Best",
            "Nodes",
            "Peak frontier",
            "ms",
        ],
        rows,
    )
}

pub fn save(folder: &Path, study: &Study) -> io::Result<()> {
    summary(study).save(folder, "study")?;
    details(study).save(folder, "study-games")?;
    let page = super::templates()?.render(PAGE, &Page::of(study))?;
    write_atomically(&folder.join(PAGE), |out| out.write_all(page.as_bytes()))
}

#[derive(Serialize)]
struct Page {
    games: Vec<String>,
    most_nodes: u64,
    optimum: Optimum,
    summary: Table,
    /// Each method's points, as a percentage of the best.
    shares: Vec<f64>,
    plots: [Plot; 3],
}

/// For each method, a dot for each game on a logarithmic scale.
#[derive(Serialize)]
struct Plot {
    title: &'static str,
    /// The powers of ten, evenly spaced from one end of the scale to the other.
    ticks: Vec<String>,
    dots: Vec<Vec<Dot>>,
}

#[derive(Serialize)]
struct Dot {
    /// From 0 to 100.
    at: f64,
    solved: bool,
}

impl Page {
    fn of(study: &Study) -> Self {
        let optimum = Optimum::of(&study.best);
        let share = |(_, runs): &(_, Vec<Run>)| optimum.share(study.totals(runs).points);
        Self {
            games: study.games.iter().map(game_line).collect(),
            most_nodes: study.most_nodes,
            optimum,
            summary: summary(study),
            shares: study.runs.iter().map(share).collect(),
            plots: [
                Plot::new("Nodes", study, |run| run.nodes as f64),
                Plot::new("Peak frontier", study, |run| run.peak_frontier as f64),
                Plot::new("Microseconds", study, |run| run.time.as_micros() as f64),
            ],
        }
    }
}

impl Plot {
    fn new(title: &'static str, study: &Study, measure: fn(&Run) -> f64) -> Self {
        let power = |run: &Run| measure(run).max(1.0).log10();
        let all = study.runs.iter().flat_map(|(_, runs)| runs);
        let top = all.map(power).fold(1.0, f64::max).ceil();
        let dot = |run: &Run| Dot {
            at: 100.0 * power(run) / top,
            solved: run.points.is_some(),
        };
        let tick = |power: usize| {
            let thousands = ["", "k", "M"].get(power / 3).unwrap_or(&"G");
            format!("1{}{thousands}", "0".repeat(power - 3 * (power / 3).min(3)))
        };
        Self {
            title,
            ticks: (0..=top as usize).map(tick).collect(),
            dots: study
                .runs
                .iter()
                .map(|(_, runs)| runs.iter().map(dot).collect())
                .collect(),
        }
    }
}
