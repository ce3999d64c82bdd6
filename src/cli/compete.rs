//! `gabarito compete`.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Status;
use super::class::{ClassArgs, Ready, progress_bar};
use super::games::{self, GameSet};
use super::marking::Marking;
use crate::course::report::competition::{PAGE, Ranking};
use crate::course::study::competition::{Competitor, Contest};
use crate::harness::assignment::Assignment;
use crate::harness::files;
use crate::harness::intake::Entry;

/// Rank the submissions' procura-best on the same games
///
/// Each submission is also graded, since only those that pass every test are eligible. --seed
/// chooses the random games too.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gabarito compete turma.zip --pieces 6 --time 5 --out concurso")]
pub struct Args {
    #[command(flatten)]
    class: ClassArgs,
    /// The CPU time for each game [default: 20, or the policy's]
    #[arg(long, value_name = "SECONDS", value_parser = games::seconds)]
    time: Option<Duration>,
    /// Write the ranking, and a replay of every game, in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    games: GameSet,
    #[command(flatten)]
    marking: Marking,
}

pub fn run(assignment: &Assignment, args: Args, out: &mut dyn Write) -> Result<Status> {
    games::only_tetris("compete", assignment)?;
    ensure!(
        args.marking.delivery.is_none(),
        "compete takes no --delivery: to be eligible, a submission must pass both"
    );
    let ready = args.class.prepare(assignment, &args.marking)?;
    let settings = &ready.grader.settings;
    ready.grader.host()?;
    let games = args.games.games(settings.seed)?;
    args.out.as_deref().map(files::make_folder).transpose()?;

    let (limit, began) = (args.time.unwrap_or(settings.limits.play), Instant::now());
    let contest = Contest {
        best: games::solve_all(&games, limit),
        best_time: began.elapsed(),
        games,
        limit,
    };
    let competitors = enter_all(assignment, &ready, &contest)?;
    let worst = competitors.iter().map(status).max();

    let mut ranking = Ranking::new(&contest, competitors);
    if let Some(folder) = &args.out {
        ranking.save(folder)?;
        games::say_open(&folder.join(PAGE));
    }
    ranking.table().print(out)?;
    Ok(worst.unwrap_or(Status::Passed))
}

fn status(competitor: &Competitor) -> Status {
    match (&competitor.plays, &competitor.objection) {
        (Err(_), _) => Status::Broken,
        (_, Some(_)) => Status::Failed,
        _ => Status::Passed,
    }
}

fn enter_all(assignment: &Assignment, ready: &Ready, contest: &Contest) -> Result<Vec<Competitor>> {
    let bar = progress_bar(ready.entries.len());
    let enter = |entry: &Entry| {
        let chosen = ready.chosen.get(&entry.name).map(Vec::as_slice);
        let competitor = contest.enter(&ready.grader, &entry.open(assignment, chosen)?);
        bar.inc(1);
        Ok(competitor)
    };
    let entries = ready.entries.par_iter().with_max_len(1);
    let competitors = ready.pool.install(|| entries.map(enter).collect());
    bar.finish_and_clear();
    competitors
}
