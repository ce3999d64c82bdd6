//! `gabarito replay`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Status;
use super::games::{self, Effort};
use super::solve::summary;
use crate::course::games::{Replay, read_plans};
use crate::course::report::reels::{self, Reel};
use crate::course::report::replay;
use crate::course::report::templates;
use crate::course::season::{Piece, Solver};
use crate::especial;
use crate::harness::assignment::Assignment;
use crate::harness::files::{guard, write_atomically};
use crate::harness::report::html;
use crate::harness::text::{self, counted};
use crate::solver;
use crate::tetris::Accao;

/// Show a plan move by move, in the terminal or as a page
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  echo '######....,######.... llt' | gabarito replay -\n  \
    gabarito replay games.txt plan.lisp --game 3 --out replay.html\n\n\
    Exit status: 1 when the plan is illegal, loses or leaves a piece unplaced."
)]
pub struct Args {
    /// A file of games, written as for `solve`, or - for standard input
    games: PathBuf,
    /// What `solve` printed, or a list of actions as your Lisp prints it [default: solve the game]
    plan: Option<PathBuf>,
    /// Which of the games, and which of several plans
    #[arg(long, value_name = "N", default_value = "1")]
    game: NonZeroUsize,
    /// Write an HTML page with step and play controls
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    if games::is_special_season(assignment) {
        return show(especial::search::solve, &args, out);
    }
    games::only_tetris("replay", assignment)?;
    show(solver::solve, &args, out)
}

fn show<P: Piece>(solver: Solver<P>, args: &Args, out: &mut dyn Write) -> Result<Status> {
    args.check_paths()?;
    let game = args.pick(games::read::<P>(&args.games)?, &args.games, "game")?;
    let plan = match &args.plan {
        Some(path) => args.read_plan::<P>(path)?,
        None => {
            let solution = solver(
                &game.tabuleiro,
                &game.pecas_por_colocar,
                args.effort.limits(),
            );
            say!("Game {}: {}", args.game, summary(&solution));
            solution.plan.unwrap_or_default()
        }
    };
    let replay = Replay::of(&game, &plan);
    if let Some(path) = &args.out {
        let reel = Reel::new(args.game.get(), &game, &replay, replay.verdict());
        let page = reels::replays(&templates()?, "Replay", &[reel], None)?;
        write_atomically(path, |out| out.write_all(page.as_bytes()))?;
        games::say_open(path);
    } else {
        replay::write(out, &replay)?;
    }
    writeln!(out, "{}", replay.verdict())?;
    Ok(replay.fault.map_or(Status::Passed, |_| Status::Failed))
}

impl Args {
    fn check_paths(&self) -> Result<()> {
        let inputs = [Some(&self.games), self.plan.as_ref()];
        ensure!(
            inputs
                .iter()
                .any(|path| path.is_none_or(|path| path != "-")),
            "the games and the plan cannot both come from standard input"
        );
        Ok(self
            .out
            .iter()
            .try_for_each(|it| guard(it, html::is_ours))?)
    }

    /// A plan that is alone in its file goes with whichever game is chosen.
    fn read_plan<P: Piece>(&self, path: &Path) -> Result<Vec<Accao>> {
        let plans = read_plans::<P>(&path.display().to_string(), &text::read(path)?)?;
        match <[_; 1]>::try_from(plans) {
            Ok([plan]) => Ok(plan),
            Err(plans) => self.pick(plans, path, "plan"),
        }
    }

    fn pick<T>(&self, all: Vec<T>, path: &Path, noun: &str) -> Result<T> {
        let (number, count) = (self.game.get(), counted(all.len(), noun));
        all.into_iter().nth(number - 1).with_context(|| {
            format!(
                "{}: there is no {noun} {number}; it has {count}",
                path.display()
            )
        })
    }
}
