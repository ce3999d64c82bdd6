//! What REG-4 asks for: searches and heuristics compared over many games, and a competition.

pub mod competition;
mod heuristic;
mod method;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use method::{Method, Run};

use crate::solver::Solution;
use crate::tetris::Estado;

/// Every method's runs on the same games.
pub struct Study {
    pub games: Vec<Estado>,
    /// The solver's answer to each game, with time to prove it.
    pub best: Vec<Solution>,
    pub most_nodes: u64,
    pub runs: Vec<(Method, Vec<Run>)>,
}

/// One method's runs, added up.
pub struct Totals {
    pub points: i64,
    /// The games in which it did as well as the solver.
    pub matched: usize,
    /// The games that have a plan, and for which it found none.
    pub unsolved: usize,
    pub nodes: u64,
    pub peak_frontier: usize,
    pub time: Duration,
}

impl Study {
    /// Runs one search at a time, so that their times compare. `done` hears of each method.
    pub fn run(games: Vec<Estado>, best: Vec<Solution>, most_nodes: u64, done: impl Fn()) -> Self {
        let runs_of = |method: Method| {
            let runs = games
                .iter()
                .map(|game| method.run(game, most_nodes))
                .collect();
            done();
            (method, runs)
        };
        Self {
            runs: Method::all().into_iter().map(runs_of).collect(),
            games,
            best,
            most_nodes,
        }
    }

    pub fn totals(&self, runs: &[Run]) -> Totals {
        let count = |test: fn(Option<i64>, Option<i64>) -> bool| {
            let pairs = runs.iter().zip(&self.best);
            pairs
                .filter(|(run, best)| test(run.points, best.points))
                .count()
        };
        Totals {
            points: runs.iter().filter_map(|run| run.points).sum(),
            matched: count(|found, best| found >= best),
            unsolved: count(|found, best| found.is_none() && best.is_some()),
            nodes: runs.iter().map(|run| run.nodes).sum(),
            peak_frontier: runs.iter().map(|run| run.peak_frontier).fold(0, usize::max),
            time: runs.iter().map(|run| run.time).sum(),
        }
    }
}

/// The solver's points over a set of games.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Optimum {
    pub points: i64,
    /// The games in which a better plan has not been ruled out.
    pub unproved: usize,
}

impl Optimum {
    pub fn of(best: &[Solution]) -> Self {
        Self {
            points: best.iter().filter_map(|best| best.points).sum(),
            unproved: best.iter().filter(|best| !best.optimal).count(),
        }
    }

    /// `points` as a percentage of it.
    pub fn share(self, points: i64) -> f64 {
        match self.points {
            0 => 100.0,
            most => 100.0 * points as f64 / most as f64,
        }
    }
}
