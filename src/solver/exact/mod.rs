//! The exact search: for every set of rows that could be cleared, beat the best plan or refute it.

mod finish;
mod goal;
mod position;
mod schedule;
mod search;
mod table;
mod view;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::Relaxed};

use super::board::{Board, Move, Plan, STEP, points_for};
use super::budget::{Budget, in_parallel};
use crate::tetris::Peca;
use goal::each_goal;
use position::{Position, Rules};
use schedule::{MOST_ROWS, Timetable};
use search::{Search, Turn, Unfinished};
use table::Table;

/// The longest game that is searched exactly. Keys and schedules are sized for it.
pub const MOST_PIECES: usize = 24;

/// A game with more goals left open than this is not attempted.
const MOST_TASKS: usize = 1 << 17;

/// How many stages the bound may try for a whole goal.
const PATIENCE: u32 = 256;

/// A round of fewer nodes than this is not worth a second thread.
const TEAM_EFFORT: u64 = 1 << 11;

/// The first move and its points, in a game that began with full rows.
type Opening = Option<(&'static Move, i32)>;

/// The moves made and the points won by an opening.
fn so_far(opening: Opening) -> (usize, i32) {
    opening.map_or((0, 0), |(_, points)| (1, points))
}

/// A goal that might beat the best plan.
struct Task {
    opening: Opening,
    start: Position,
    /// No plan with this goal wins more.
    bound: i32,
    refuted: AtomicBool,
}

impl Task {
    /// Finds ever better plans, raising `need` past each, until it is refuted or out of nodes.
    fn attempt(&self, search: &mut Search, need: &AtomicI32, turn: Turn) -> Option<Plan> {
        let (made, won) = so_far(self.opening);
        let mut best = None;
        while self.bound >= need.load(Relaxed) && !self.refuted.load(Relaxed) {
            match search.run(&self.start, made, need.load(Relaxed) - won, turn) {
                Ok(Some(mut plan)) => {
                    plan.moves.splice(..0, self.opening.map(|(play, _)| play));
                    plan.points += won;
                    need.fetch_max(plan.points + STEP, Relaxed);
                    best = Some(plan);
                }
                Ok(None) => self.refuted.store(true, Relaxed),
                Err(Unfinished) => break,
            }
        }
        best
    }
}

/// A proof in progress.
pub struct Proof<'a> {
    timetable: Timetable<'a>,
    table: Table,
    tasks: Vec<Task>,
    /// The most moves that a search has had waiting.
    pub peak: usize,
}

impl<'a> Proof<'a> {
    /// Lists the goals that might win `need` points, unless that takes over `effort` nodes.
    pub fn new(
        board: Board,
        pieces: &'a [Peca],
        need: i32,
        effort: u64,
        budget: &Budget,
    ) -> Option<Self> {
        let mut proof = Self {
            timetable: Timetable::new(pieces),
            table: Table::new(),
            tasks: Vec::new(),
            peak: 0,
        };
        let last_node = budget.nodes().saturating_add(effort);
        let may_go_on = || {
            budget.spend(1);
            budget.nodes() < last_node && !budget.is_spent()
        };
        match pieces.first() {
            // Full rows go with the first move, whatever it is, so goals are chosen after it.
            Some(&piece) if board.has_full_row() => {
                for play in Move::all(piece) {
                    if let Some(y) = play.landing(&board.heights()) {
                        let (board, cleared) = board.after(play, y);
                        let opening = Some((play, points_for(cleared)));
                        proof.add_goals(board, opening, need, &may_go_on)?;
                    }
                }
            }
            _ => proof.add_goals(board, None, need, &may_go_on)?,
        }
        let promise = |task: &Task| (task.start.goal.skipped(), Reverse(task.bound));
        proof.tasks.sort_by_cached_key(promise);
        Some(proof)
    }

    fn add_goals(
        &mut self,
        board: Board,
        opening: Opening,
        need: i32,
        may_go_on: &dyn Fn() -> bool,
    ) -> Option<()> {
        let (made, won) = so_far(opening);
        let (timetable, need) = (&self.timetable, (need - won).max(0));
        let Some(fewest) = (0..MOST_ROWS).find(|&rows| timetable.most(made, rows) >= need) else {
            return Some(());
        };
        let complete = each_goal(&board, &timetable.pieces[made..], fewest, &mut |goal| {
            let start = Position { board, goal };
            let scores = (need..).step_by(STEP as usize);
            let allowed =
                |&points: &_| timetable.allows(&start, made, points, Rules::Real, PATIENCE);
            if let Some(points) = scores.take_while(allowed).last() {
                self.tasks.push(Task {
                    opening,
                    start,
                    bound: won + points,
                    refuted: AtomicBool::new(false),
                });
            }
            self.tasks.len() < MOST_TASKS && may_go_on()
        });
        complete.then_some(())
    }

    /// The most that a plan not yet found could win. `None` when the proof is complete.
    pub fn bound(&self) -> Option<i32> {
        self.tasks.iter().map(|task| task.bound).max()
    }

    /// Spends about `effort` nodes on the open goals, and returns the best plan that it finds
    /// of at least `need` points.
    pub fn advance(&mut self, need: i32, effort: u64, budget: &Budget) -> Option<Plan> {
        let (need, next) = (AtomicI32::new(need), AtomicUsize::new(0));
        let threads = if effort < TEAM_EFFORT {
            1
        } else {
            budget.threads
        };
        // With too few goals to go round, all threads take each one together.
        let team = if self.tasks.len() < 3 * threads {
            threads
        } else {
            1
        };
        let results = in_parallel(threads, |_| {
            let mut search = Search::new(&self.timetable, &self.table, budget);
            let mut best = None;
            while !budget.is_spent() {
                let job = next.fetch_add(1, Relaxed);
                let Some(task) = self.tasks.get(job / team) else {
                    break;
                };
                let turn = Turn {
                    // Goals early in the list are the likeliest to succeed.
                    nodes: effort / (job / team + 4) as u64,
                    member: job % team,
                    team,
                };
                best = task.attempt(&mut search, &need, turn).or(best);
            }
            (best, search.peak)
        });
        let need = need.into_inner();
        self.tasks
            .retain(|task| task.bound >= need && !task.refuted.load(Relaxed));
        self.peak = results.iter().map(|it| it.1).fold(self.peak, usize::max);
        let plans = results.into_iter().filter_map(|(plan, _)| plan);
        plans.max_by_key(|plan| plan.points)
    }
}
