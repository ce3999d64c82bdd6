//! `gabarito solve`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use serde::Serialize;

use super::games::{self, Effort};
use super::{Format, Status};
use crate::course::games::{lisp_plan, named_moves};
use crate::course::season::{Piece, Solver};
use crate::especial;
use crate::harness::assignment::Assignment;
use crate::solver::{self, Solution};

/// Find the best plan for each game, and prove it where time allows
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  echo '######....,######.... llt' | gabarito solve -\n  \
    gabarito solve games.txt --time 2 --format json"
)]
pub struct Args {
    /// A file of games, or - for standard input
    ///
    /// A game is one line: its rows from the bottom up in # and . with commas between them, or -
    /// for an empty board, then a space and a letter for each piece. It can also be a Lisp array
    /// and a list of pieces.
    games: PathBuf,
    #[command(flatten)]
    effort: Effort,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    if games::is_special_season(assignment) {
        return solve_each(especial::search::solve, &args, out);
    }
    games::only_tetris("solve", assignment)?;
    solve_each(solver::solve, &args, out)
}

fn solve_each<P: Piece>(solver: Solver<P>, args: &Args, out: &mut dyn Write) -> Result<Status> {
    for (number, game) in (1..).zip(games::read::<P>(&args.games)?) {
        let began = Instant::now();
        let solution = solver(
            &game.tabuleiro,
            &game.pecas_por_colocar,
            args.effort.limits(),
        );
        let ms = began.elapsed().as_millis();
        let plan = solution.plan.as_deref().unwrap_or_default();
        match args.format {
            Format::Text => {
                writeln!(out, ";; Game {number}: {} ({ms} ms)", summary(&solution))?;
                writeln!(out, "{}", lisp_plan::<P>(plan))?;
            }
            Format::Json => {
                let line = Line {
                    points: solution.points,
                    optimal: solution.optimal,
                    plan: named_moves::<P>(plan),
                    ms,
                    bound: solution.bound,
                    nodes: solution.nodes,
                };
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
            }
        }
    }
    Ok(Status::Passed)
}

/// A game's line of JSON.
#[derive(Serialize)]
struct Line {
    points: Option<i64>,
    optimal: bool,
    plan: Vec<(usize, String)>,
    ms: u128,
    bound: Option<i64>,
    nodes: u64,
}

pub fn summary(solution: &Solution) -> String {
    match (solution.points, solution.bound) {
        (None, None) => "every plan loses".to_owned(),
        (None, Some(bound)) => format!("no plan found in time; none wins more than {bound} points"),
        (Some(points), Some(bound)) if bound > points => {
            let gap = bound - points;
            format!("{points} points, not proved: the best is at most {gap} more")
        }
        (Some(points), _) => format!("{points} points, proved optimal"),
    }
}
