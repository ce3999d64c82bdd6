//! The bound: could a goal's rows be cleared in an order, and at moves, that wins enough?
//!
//! Pieces are treated as loose cells, four to a move, except for the piece that completes a group
//! of rows, which must fit. A gap takes no cell until the rows over it have gone.

use super::MOST_PIECES;
use super::finish::{Finish, Group};
use super::position::{Position, Rules};
use super::view::{Lid, View};
use crate::solver::board::{PIECE, count, ones, points_for};
use crate::solver::bound::{IMPOSSIBLE, most_rows};
use crate::tetris::Peca;

/// More rows than [`MOST_PIECES`] pieces can clear.
pub const MOST_ROWS: usize = 32;

/// What the order of the pieces allows.
pub struct Timetable<'a> {
    pub pieces: &'a [Peca],
    /// By the moves made, the most points for clearing exactly so many more rows.
    most: Vec<[i32; MOST_ROWS]>,
}

impl<'a> Timetable<'a> {
    pub fn new(pieces: &'a [Peca]) -> Self {
        debug_assert!(pieces.len() <= MOST_PIECES);
        let mut most = vec![[IMPOSSIBLE; MOST_ROWS]; pieces.len() + 1];
        most[pieces.len()][0] = 0;
        for (made, &piece) in pieces.iter().enumerate().rev() {
            let (next, at_once) = (most[made + 1], most_rows(piece));
            most[made] = std::array::from_fn(|rows| {
                let with = |now| points_for(now) + next[rows - now];
                (0..=at_once.min(rows)).map(with).fold(IMPOSSIBLE, i32::max)
            });
        }
        Self { pieces, most }
    }

    /// The most points for clearing exactly `rows` rows after `made` moves, whatever the board.
    pub fn most(&self, made: usize, rows: usize) -> i32 {
        self.most[made][rows]
    }

    /// False only if no plan from move `made` on clears the goal for `need` points. After
    /// `patience` stages it gives the position the benefit of the doubt.
    pub fn allows(
        &self,
        at: &Position,
        made: usize,
        need: i32,
        rules: Rules,
        patience: u32,
    ) -> bool {
        let stage = Stage {
            gone: 0,
            rows: at.goal.0.count_ones() as usize,
            lack: at.lack(),
            made,
            placed: 0,
            need,
            lid: Lid::default(),
        };
        let mut attempt = Attempt {
            timetable: self,
            at,
            rules,
            patience,
            failures: Vec::new(),
        };
        self.has_room(&stage)
            && made + at.fewest_pieces() <= self.pieces.len()
            && attempt.finishes(&stage)
    }

    fn has_room(&self, stage: &Stage) -> bool {
        self.most(stage.made, stage.rows) >= stage.need.max(0)
            && stage.lack <= stage.placed + PIECE * (self.pieces.len() - stage.made)
    }
}

/// A point in a schedule, just after a group of rows has gone.
#[derive(Clone, Copy)]
struct Stage {
    /// The rows cleared so far, one bit each.
    gone: u64,
    /// How many rows of the goal are left, and how many cells they lacked at the start.
    rows: usize,
    lack: usize,
    made: usize,
    /// The most cells that can have gone into those rows so far.
    placed: usize,
    need: i32,
    lid: Lid,
}

impl Stage {
    /// Whether it can do all that `other` can with the same rows, if only by waiting.
    fn outdoes(&self, other: &Self) -> bool {
        self.made <= other.made
            && self.need <= other.need
            && self.placed + PIECE * (other.made - self.made) >= other.placed
    }
}

struct Attempt<'a> {
    timetable: &'a Timetable<'a>,
    at: &'a Position,
    rules: Rules,
    patience: u32,
    /// The stages that led nowhere, each with what [`Self::remains`] of it.
    failures: Vec<(u64, Stage)>,
}

impl Attempt<'_> {
    /// Whether the schedule can go on from `stage` to the end.
    fn finishes(&mut self, stage: &Stage) -> bool {
        if stage.rows == 0 || self.patience == 0 {
            return true;
        }
        let remains = self.remains(stage.gone);
        let is_no_better =
            |(other, failed): &(u64, Stage)| *other == remains && failed.outdoes(stage);
        if self.failures.iter().any(is_no_better) {
            return false;
        }
        self.patience -= 1;
        let view = View::new(self.at, self.rules, stage.gone, stage.lid);
        for y in ones(view.ready) {
            // Each subset of the three rows above, the largest first.
            let above = view.ready >> y & 0b1110;
            let subsets =
                std::iter::successors(Some(above), |&it| Some(it.checked_sub(1)? & above));
            for subset in subsets {
                if self.clears(stage, &view, y, subset | 1) {
                    return true;
                }
            }
        }
        if stage.gone != 0 && stage.lid.rows & !stage.gone == 0 {
            self.failures.push((remains, *stage));
        }
        false
    }

    /// A number that two stages share only if the same rows remain, whichever of a run of equal
    /// rows went.
    fn remains(&self, gone: u64) -> u64 {
        let Position { board, goal } = self.at;
        let is_repeat = |y: usize| y > 0 && goal.has(y - 1) && board.gaps(y - 1) == board.gaps(y);
        let run_start = |y| (0..=y).rfind(|&y| !is_repeat(y)).unwrap_or(0);
        ones(gone).map(|y| 1 << run_start(y)).sum()
    }

    /// Whether the schedule can go on by clearing `group` from row `y` up.
    fn clears(&mut self, stage: &Stage, view: &View, y: usize, group: Group) -> bool {
        let rows = ones(group << y).count();
        let lack: usize = ones(group << y).map(|y| count(view.open[y])).sum();
        let shaft = view.shaft_under(y);
        let soonest = stage.made + lack.saturating_sub(stage.placed + 1) / PIECE;
        // A later move does no better, unless it leaves another lid or none.
        let mut lids_tried = 0_u128;
        for (turn, &piece) in self.timetable.pieces.iter().enumerate().skip(soonest) {
            let loose = stage.placed + PIECE * (turn - stage.made);
            let next = Stage {
                gone: stage.gone | view.origins(group << y),
                rows: stage.rows - rows,
                lack: stage.lack - lack,
                made: turn + 1,
                placed: (view.room + rows).min(loose + PIECE) - lack,
                need: stage.need - points_for(rows),
                lid: stage.lid,
            };
            if !self.timetable.has_room(&next) {
                break;
            }
            let finishes = Finish::all(piece, group).iter();
            for finish in finishes.filter(|finish| loose + finish.useful >= lack) {
                for left in ones(view.columns_for(finish, y).into()) {
                    let lid = finish.leaves_in(shaft >> left);
                    if lid == 0 {
                        return self.finishes(&next);
                    }
                    let tried = 1 << (lid << (PIECE - 1 - finish.depth));
                    let rows = view.origins(lid << (y - finish.depth));
                    // A lid in a row that stays would shut the shaft for good.
                    if lids_tried & tried == 0 && rows & !self.at.goal.0 == 0 {
                        lids_tried |= tried;
                        let lid = Lid { rows, shaft };
                        if self.finishes(&Stage { lid, ..next }) {
                            return true;
                        }
                    }
                }
            }
        }
        false
    }
}
