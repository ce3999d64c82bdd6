//! What a schedule sees of the board once some rows have gone, with none of its loose cells.

use super::finish::Finish;
use super::position::{Position, Rules};
use crate::solver::board::{FULL, PIECE, Row, SAFE_ROWS, count, ones};

/// The cells that a piece left over a shaft: a column in which rows have their only gap. Those
/// rows must wait until the lid has gone.
#[derive(Clone, Copy, Default)]
pub struct Lid {
    /// The rows that it lies in, as they were numbered at the start.
    pub rows: u64,
    pub shaft: Row,
}

/// Sets of rows have one bit for each, numbered as they now lie.
pub struct View {
    /// The gaps that nothing covers.
    pub open: [Row; SAFE_ROWS + PIECE],
    /// The cells under each row that are filled, or could be without completing their row.
    ground: [Row; SAFE_ROWS + PIECE],
    /// The rows of the goal that have no covered gap.
    pub ready: u64,
    /// The rows that one more cell completes.
    brittle: u64,
    /// How many cells the goal has room for without completing a row.
    pub room: usize,
    goal: u64,
    /// Where each row was at the start.
    origin: [u8; SAFE_ROWS],
}

impl View {
    pub fn new(Position { board, goal }: &Position, rules: Rules, gone: u64, lid: Lid) -> Self {
        let mut view = Self {
            open: [0; _],
            ground: [FULL; _],
            ready: 0,
            brittle: 0,
            room: 0,
            goal: 0,
            origin: [0; _],
        };
        // A piece that completes a row lies within three rows of it, and rests on a fourth.
        let near = goal.floor().saturating_sub(PIECE)..goal.ceiling() + PIECE - 1;
        let mut y = near.end - gone.count_ones() as usize;
        let (mut open, mut shut) = (FULL, 0);
        for origin in near.rev().filter(|y| gone >> y & 1 == 0) {
            y -= 1;
            if y >= SAFE_ROWS {
                continue;
            }
            let gaps = board.gaps(origin);
            open &= gaps;
            (view.open[y], view.origin[y]) = (open, origin as u8);
            if goal.has(origin) {
                view.goal |= 1 << y;
                view.ready |= u64::from(open == gaps && gaps != shut) << y;
                view.room += count(open) - usize::from(open == gaps);
            }
            // A sketch has forgotten some gaps of the other rows.
            if gaps.is_power_of_two() && (goal.has(origin) || rules == Rules::Real) {
                view.brittle |= 1 << y;
                view.ground[y + 1] = !gaps;
            }
            if lid.rows >> origin & 1 == 1 {
                shut = lid.shaft;
            }
        }
        view
    }

    /// The columns from which `finish` could complete its group from row `y` up, and no other row.
    pub fn columns_for(&self, finish: &Finish, y: usize) -> Row {
        match y.checked_sub(finish.depth) {
            Some(bottom) if self.brittle >> bottom & finish.idle == 0 => {
                finish.columns(&self.open[bottom..], &self.ground[bottom..])
            }
            _ => 0,
        }
    }

    /// The same rows, as they were numbered at the start.
    pub fn origins(&self, rows: u64) -> u64 {
        ones(rows).fold(0, |all, y| all | 1 << self.origin[y])
    }

    /// The gap of the nearest brittle row of the goal under row `y`, or no column.
    pub fn shaft_under(&self, y: usize) -> Row {
        let under = self.brittle & self.goal & ((1 << y) - 1);
        let gap = |y: u32| !self.ground[y as usize + 1];
        under.checked_ilog2().map_or(0, gap)
    }
}
