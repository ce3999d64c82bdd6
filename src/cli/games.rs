//! The options that `solve`, `replay`, `study` and `compete` share.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;

use super::class::progress_bar;
use crate::course::games::{MOST_PIECES, random_games, read_games};
use crate::course::season::Piece;
use crate::harness::assignment::Assignment;
use crate::harness::text;
use crate::solver::{self, Limits, Solution};
use crate::tetris::Estado;

const MOST_GAMES: i64 = 10_000;
const MOST_THREADS: i64 = 256;
const MOST_SECONDS: f64 = 86_400.0;

/// How long the solver may search, and on how many cores.
#[derive(clap::Args)]
#[group(skip)]
pub struct Effort {
    /// The time for each game
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    time: Duration,
    /// How many threads to search on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl Effort {
    pub fn limits(&self) -> Limits {
        let usual = on_all_cores(self.time);
        Limits {
            threads: self.threads.map_or(usual.threads, usize::from),
            ..usual
        }
    }
}

fn on_all_cores(time: Duration) -> Limits {
    Limits {
        time: Some(time),
        nodes: None,
        threads: std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
    }
}

/// A set of games: a file's, or random ones.
#[derive(clap::Args)]
#[command(next_help_heading = "Games")]
#[group(skip)]
pub struct GameSet {
    /// Play the games of this file, written as for `solve`, instead of random ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "pieces"])]
    games: Option<PathBuf>,
    /// How many random games to play
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = value_parser!(u16).range(1..=MOST_GAMES))]
    count: u16,
    /// The pieces in each random game
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = value_parser!(u16).range(1..=MOST_PIECES as i64))]
    pieces: u16,
}

impl GameSet {
    pub fn games(&self, seed: u64) -> Result<Vec<Estado>> {
        match &self.games {
            Some(path) => read(path),
            None => Ok(random_games(self.count.into(), self.pieces.into(), seed)),
        }
    }
}

pub fn read<P: Piece>(path: &Path) -> Result<Vec<Estado<P>>> {
    Ok(read_games(&path.display().to_string(), &text::read(path)?)?)
}

/// The best that the solver finds for each game in `time`.
pub fn solve_all(games: &[Estado], time: Duration) -> Vec<Solution> {
    let bar = progress_bar(games.len());
    let solve =
        |game: &Estado| solver::solve(&game.tabuleiro, &game.pecas_por_colocar, on_all_cores(time));
    let solutions = bar.wrap_iter(games.iter()).map(solve).collect();
    bar.finish_and_clear();
    solutions
}

pub fn say_open(page: &Path) {
    say!("Open {}", text::harmless(&page.to_string_lossy()));
}

pub fn is_special_season(assignment: &Assignment) -> bool {
    assignment.native().is_some() && assignment.name == "tetris-especial"
}

pub fn only_tetris(command: &str, assignment: &Assignment) -> Result<()> {
    let name = &assignment.name;
    ensure!(
        assignment.native().is_some() && name == "tetris",
        "{command} plays Tetris, so it does not take --assignment {name}"
    );
    Ok(())
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok();
    let seconds = seconds.filter(|seconds| (0.001..=MOST_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!(
        "it must be a number of seconds from 0.001 to {MOST_SECONDS}"
    ))
}
