//! `gabarito study`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::class::progress_bar;
use super::games::{self, GameSet};
use crate::course::report::study::{PAGE, save, summary};
use crate::course::study::{Method, Optimum, Study};
use crate::harness::assignment::Assignment;
use crate::harness::files;
use crate::harness::grade::Settings;
use crate::harness::text::counted;

/// Compare searches and heuristics over a set of games
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito study\n  gabarito study --count 40 --pieces 6 --out estudo"
)]
pub struct Args {
    /// How many nodes a search may expand in one game
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Write a page with plots, and CSV files, in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    games: GameSet,
    /// The seed of the random games
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed, conflicts_with = "games")]
    seed: u64,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    games::only_tetris("study", assignment)?;
    let games = args.games.games(args.seed)?;
    args.out.as_deref().map(files::make_folder).transpose()?;
    let best = games::solve_all(&games, Settings::default().limits.play);
    let bar = progress_bar(Method::all().len());
    let study = Study::run(games, best, args.nodes, || bar.inc(1));
    bar.finish_and_clear();

    if let Some(folder) = &args.out {
        save(folder, &study)?;
        games::say_open(&folder.join(PAGE));
    }
    summary(&study).print(out)?;
    let Optimum { points, unproved } = Optimum::of(&study.best);
    let proof = match unproved {
        0 => "proved".to_owned(),
        _ => format!("not proved in {}", counted(unproved, "game")),
    };
    let (games, nodes) = (counted(study.games.len(), "game"), args.nodes);
    writeln!(out, "\nThe best is {points} points over {games}, {proof}.")?;
    writeln!(
        out,
        "A search that expands {nodes} nodes without a plan leaves that game unsolved."
    )?;
    Ok(Status::Passed)
}
