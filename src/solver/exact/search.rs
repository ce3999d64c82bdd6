//! Depth-first search for a plan that clears one goal and wins enough.
//!
//! Each position is first played as a sketch: an easier game, in which a piece that lands wholly
//! above the goal vanishes. All the ways to throw a piece away are then one move. What a sketch
//! cannot win, the real game cannot either, and that is how nearly every position is refuted.
//!
//! A vanished piece lay only on columns where the goal has no gap. It could have held an `l` or
//! `j` a row higher, but unless that buries a gap, the piece fills the same one either way.

use super::position::{Position, Rules};
use super::schedule::Timetable;
use super::table::{Key, Table};
use crate::solver::board::{Heights, Move, PIECE, Plan, points_for};
use crate::solver::budget::Budget;

/// How many stages the bound may try for one position.
const PATIENCE: u32 = 24;

/// How many nodes go by between looks at the clock.
const BATCH: u64 = 32;

/// For this many moves, the members of a team try the choices in different orders.
const TEAM_MOVES: usize = 5;

/// One thread's go at a goal.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    pub nodes: u64,
    /// Which of the threads on this goal it is. They share what they learn through the table.
    pub member: usize,
    pub team: usize,
}

/// The search ran out of nodes or time before it knew the answer.
pub struct Unfinished;

/// A move that keeps the goal within reach.
#[derive(Clone, Copy)]
struct Choice {
    play: &'static Move,
    y: usize,
    /// Lower is tried sooner.
    rank: usize,
}

pub struct Search<'a> {
    timetable: &'a Timetable<'a>,
    table: &'a Table,
    budget: &'a Budget,
    nodes: u64,
    turn: Turn,
    /// The moves still to try, of every position on the current path.
    choices: Vec<Choice>,
    pub peak: usize,
}

impl<'a> Search<'a> {
    pub fn new(timetable: &'a Timetable<'a>, table: &'a Table, budget: &'a Budget) -> Self {
        Self {
            timetable,
            table,
            budget,
            nodes: 0,
            turn: Turn::default(),
            choices: Vec::new(),
            peak: 0,
        }
    }

    /// The moves from `made` on of a plan that clears just the goal, for at least `need` points.
    pub fn run(
        &mut self,
        start: &Position,
        made: usize,
        need: i32,
        turn: Turn,
    ) -> Result<Option<Plan>, Unfinished> {
        (self.nodes, self.turn) = (0, turn);
        self.choices.clear();
        let outcome = self.real(start, made, need);
        self.budget.spend(self.nodes % BATCH);
        outcome
    }

    fn real(&mut self, at: &Position, made: usize, need: i32) -> Result<Option<Plan>, Unfinished> {
        if !self.sketch(&at.sketch(), made, need)? {
            return Ok(None);
        }
        if made == self.timetable.pieces.len() {
            let moves = Vec::new();
            return Ok(Some(Plan { moves, points: 0 }));
        }
        let key = Key::new(at, made, Rules::Real);
        if self.table.get(&key, need) == Some(false) {
            return Ok(None);
        }
        let first = self.expand(at, made, Rules::Real)?;
        while let Some(Choice { play, y, .. }) = self.next_choice(first) {
            let (next, cleared) = at.after(play, y);
            // A plan that completes any other row belongs to another goal.
            if next.board.has_full_row() {
                continue;
            }
            let points = points_for(cleared);
            if let Some(mut plan) = self.real(&next, made + 1, need - points)? {
                plan.moves.insert(0, play);
                plan.points += points;
                return Ok(Some(plan));
            }
        }
        self.table.put(key, need, false);
        Ok(None)
    }

    fn sketch(&mut self, at: &Position, made: usize, need: i32) -> Result<bool, Unfinished> {
        if at.goal.0 == 0 {
            return Ok(need <= 0);
        }
        if !self
            .timetable
            .allows(at, made, need, Rules::Sketch, PATIENCE)
        {
            return Ok(false);
        }
        let key = Key::new(at, made, Rules::Sketch);
        if let Some(known) = self.table.get(&key, need) {
            return Ok(known);
        }
        let first = self.expand(at, made, Rules::Sketch)?;
        let mut can_win = false;
        while !can_win && let Some(Choice { play, y, .. }) = self.next_choice(first) {
            can_win = if y >= at.goal.ceiling() {
                self.sketch(at, made + 1, need)?
            } else {
                let (next, cleared) = at.after(play, y);
                self.sketch(&next.sketch(), made + 1, need - points_for(cleared))?
            };
        }
        self.choices.truncate(first);
        self.table.put(key, need, can_win);
        Ok(can_win)
    }

    /// Stacks the moves worth trying, the best on top, and tells where they begin.
    fn expand(&mut self, at: &Position, made: usize, rules: Rules) -> Result<usize, Unfinished> {
        self.count_node()?;
        let first = self.choices.len();
        let (heights, open_below) = (at.board.heights(), at.open_below());
        let ceiling = at.goal.ceiling();
        let slack = (PIECE * (self.timetable.pieces.len() - made)).saturating_sub(at.lack());
        let mut discarded = false;
        for play in Move::all(self.timetable.pieces[made]) {
            if let Some(y) = play.landing(&heights)
                && let Some(waste) = at.waste(play, y, open_below[y])
                && waste <= slack
                && (rules == Rules::Real || y < ceiling || !std::mem::replace(&mut discarded, true))
            {
                let rank = 8 * holes_under(play, y, &heights) + 4 * waste + y;
                self.choices.push(Choice { play, y, rank });
            }
        }
        self.peak = self.peak.max(self.choices.len());
        let choices = &mut self.choices[first..];
        choices.sort_unstable_by_key(|choice| std::cmp::Reverse(choice.rank));
        if made < TEAM_MOVES {
            choices.rotate_right(choices.len() * self.turn.member / self.turn.team);
        }
        Ok(first)
    }

    fn next_choice(&mut self, first: usize) -> Option<Choice> {
        let is_left = self.choices.len() > first;
        self.choices.pop_if(|_| is_left)
    }

    fn count_node(&mut self) -> Result<(), Unfinished> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) {
            self.budget.spend(BATCH);
            if self.nodes >= self.turn.nodes || self.budget.is_spent() {
                return Err(Unfinished);
            }
        }
        Ok(())
    }
}

/// How many empty cells a move leaves under itself.
fn holes_under(play: &Move, y: usize, heights: &Heights) -> usize {
    let holes = |x| y + usize::from(play.bottoms[x]) - usize::from(heights[play.left + x]);
    (0..play.width).map(holes).sum()
}
