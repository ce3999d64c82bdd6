//! A competition's ranking, as a table and as a page that links to every replay.

use std::io;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::reels::{self, Reel};
use super::table::{Cell, Table};
use crate::course::games::{Replay, game_line};
use crate::course::study::Optimum;
use crate::course::study::competition::{Competitor, Contest, Play};
use crate::harness::files::write_atomically;
use crate::harness::report::html::Templates;
use crate::harness::report::pages::Pages;
use crate::harness::text::counted;

pub const PAGE: &str = "competition.html";
const REPLAYS: &str = "replays";

/// The solver's line, and then the competitors' from first to last.
#[derive(Serialize)]
pub struct Ranking<'a> {
    #[serde(skip)]
    contest: &'a Contest,
    games: Vec<String>,
    limit: f64,
    optimum: Optimum,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    place: Option<usize>,
    name: String,
    /// `None` after a fault of ours.
    score: Option<Score>,
    /// `None` for the solver.
    eligible: Option<bool>,
    note: String,
    /// The link to its replays, once they are written.
    page: String,
    #[serde(skip)]
    plays: Vec<Play>,
}

#[derive(Serialize)]
struct Score {
    points: i64,
    share: f64,
    seconds: f64,
    /// `None` for a game that went wrong.
    by_game: Vec<Option<i64>>,
}

impl<'a> Ranking<'a> {
    pub fn new(contest: &'a Contest, mut competitors: Vec<Competitor>) -> Self {
        let optimum = Optimum::of(&contest.best);
        competitors.sort_by_key(Competitor::rank);
        let ranks: Vec<_> = competitors.iter().map(Competitor::rank).collect();
        let mut lines = vec![Line::of_solver(contest, optimum)];
        for (competitor, rank) in competitors.into_iter().zip(&ranks) {
            let place = ranks.partition_point(|other| other < rank) + 1;
            lines.push(Line::of(competitor, place, optimum));
        }
        Self {
            contest,
            games: contest.games.iter().map(game_line).collect(),
            limit: contest.limit.as_secs_f64(),
            optimum,
            lines,
        }
    }

    pub fn table(&self) -> Table {
        let row = |line: &Line| {
            let score =
                |cell: fn(&Score) -> Cell| line.score.as_ref().map_or(Cell::number(""), cell);
            vec![
                Cell::maybe(line.place),
                Cell::text(&line.name),
                score(|it| Cell::number(it.points)),
                score(|it| Cell::decimal(it.share, 1)),
                score(|it| Cell::decimal(it.seconds, 2)),
                Cell::text(line.eligible.map_or("", |it| if it { "yes" } else { "no" })),
                Cell::text(&line.note),
            ]
        };
        let headings = [
            "Place",
            "Name",
            "Points",
            "% of best",
            "Seconds",
            "Eligible",
            "Notes",
        ];
        Table::new(&headings, self.lines.iter().map(row))
    }

    pub fn save(&mut self, folder: &Path) -> io::Result<()> {
        let (templates, mut pages) = (super::templates()?, Pages::open(folder, REPLAYS)?);
        for line in self.lines.iter_mut().filter(|line| line.score.is_some()) {
            let page = pages.write(&line.name, |file| {
                line.replays(&templates, self.contest, file)
            });
            line.page = page?;
        }
        self.sheet().save(folder, "competition")?;
        let page = templates.render(PAGE, self)?;
        write_atomically(&folder.join(PAGE), |out| out.write_all(page.as_bytes()))?;
        pages.remove_the_rest()
    }

    /// The table, with each line's link and its points in each game.
    fn sheet(&self) -> Table {
        let (mut table, games) = (self.table(), 0..self.games.len());
        table.headings.push("Replays".to_owned());
        table
            .headings
            .extend(games.clone().map(|game| format!("Game {}", game + 1)));
        for (row, line) in table.rows.iter_mut().zip(&self.lines) {
            let points = |game: usize| line.score.as_ref()?.by_game[game];
            row.push(Cell::text(&line.page));
            row.extend(games.clone().map(points).map(Cell::maybe));
        }
        table
    }
}

impl Line {
    fn of_solver(contest: &Contest, optimum: Optimum) -> Self {
        let plays: Vec<_> = contest.best.iter().map(Play::from).collect();
        let (name, note) = match optimum.unproved {
            0 => ("optimum", "proved".to_owned()),
            games => (
                "best known",
                format!("not proved in {}", counted(games, "game")),
            ),
        };
        Self {
            place: None,
            name: format!("({name})"),
            score: Some(Score::new(
                optimum.points,
                contest.best_time,
                &plays,
                optimum,
            )),
            eligible: None,
            note,
            page: String::new(),
            plays,
        }
    }

    fn of(competitor: Competitor, place: usize, optimum: Optimum) -> Self {
        let (points, time) = (competitor.points(), competitor.time());
        let (score, notes, plays) = match competitor.plays {
            Ok(plays) => {
                let failed = plays.iter().filter(|play| play.points.is_err()).count();
                let failed =
                    (failed > 0).then(|| format!("no legal plan in {}", counted(failed, "game")));
                let notes = competitor.objection.iter().cloned().chain(failed).collect();
                (
                    Some(Score::new(points, time, &plays, optimum)),
                    notes,
                    plays,
                )
            }
            Err(fault) => (
                None,
                vec![format!("the grader failed: {fault}")],
                Vec::new(),
            ),
        };
        Self {
            place: score.is_some().then_some(place),
            name: competitor.name,
            eligible: score.is_some().then_some(competitor.objection.is_none()),
            score,
            note: notes.join("; "),
            page: String::new(),
            plays,
        }
    }

    fn replays(&self, templates: &Templates, contest: &Contest, file: &str) -> io::Result<String> {
        let games = contest.games.iter().zip(&self.plays);
        let replays: Vec<_> = games
            .clone()
            .map(|(game, play)| Replay::of(game, &play.plan))
            .collect();
        let mut reels = Vec::new();
        for (index, (game, play)) in games.enumerate() {
            let (replay, best) = (&replays[index], contest.best[index].points);
            let verdict = match (&play.points, best) {
                (Err(what), _) => format!("No points: {what}"),
                (Ok(_), None) if replay.fault.is_some() => "Every plan loses.".to_owned(),
                (Ok(points), best) => {
                    format!("{points} points; the solver wins {}.", best.unwrap_or(0))
                }
            };
            reels.push(Reel::new(index + 1, game, replay, verdict));
        }
        reels::replays(templates, &self.name, &reels, Some(file))
    }
}

impl Score {
    fn new(points: i64, time: Duration, plays: &[Play], optimum: Optimum) -> Self {
        Self {
            points,
            share: optimum.share(points),
            seconds: time.as_secs_f64(),
            by_game: plays.iter().map(|play| play.points.clone().ok()).collect(),
        }
    }
}
