//! A board with a goal: what a move wastes, and what can be forgotten.

use super::goal::Goal;
use crate::solver::board::{Board, FULL, Move, PIECE, Row, SAFE_ROWS, count, ones};

/// The game in which a position is being played.
#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Real = 1,
    /// See [`Position::sketch`].
    Sketch = 2,
}

/// A board, and the rows of it that are still to be cleared.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub board: Board,
    pub goal: Goal,
}

impl Position {
    /// How many cells the goal lacks.
    pub fn lack(&self) -> usize {
        self.goal.rows().map(|y| count(self.board.gaps(y))).sum()
    }

    /// No fewer pieces can fill the goal's gaps.
    ///
    /// Where no row from the goal's lowest to its highest is open on both sides of a line between
    /// two columns, no piece fills gaps on both sides. So each pit takes whole pieces.
    pub fn fewest_pieces(&self) -> usize {
        let gaps = |y| self.board.gaps(y);
        let rows = self.goal.floor()..self.goal.ceiling();
        let joined = rows.map(gaps).fold(0, |all, gaps| all | gaps & gaps >> 1);
        let (mut pieces, mut left) = (0, 0);
        for right in ones((FULL & !joined).into()) {
            let pit = (2 << right) - (1 << left);
            let lack: usize = self.goal.rows().map(|y| count(gaps(y) & pit)).sum();
            pieces += lack.div_ceil(PIECE);
            left = right + 1;
        }
        pieces
    }

    /// For each row, the columns in which the goal has a gap lower down.
    pub fn open_below(&self) -> [Row; SAFE_ROWS] {
        let mut open = 0;
        std::array::from_fn(|y| {
            let below = open;
            if self.goal.has(y) {
                open |= self.board.gaps(y);
            }
            below
        })
    }

    /// How many cells `play` puts outside the goal from row `y` up, unless one buries a gap.
    pub fn waste(&self, play: &Move, y: usize, mut open_below: Row) -> Option<usize> {
        let mut waste = 0;
        for (row, cells) in (y..).zip(play.rows) {
            if self.goal.has(row) {
                open_below |= FULL & !(self.board.rows[row] | cells);
            } else if cells & open_below == 0 {
                waste += count(cells);
            } else {
                return None;
            }
        }
        Some(waste)
    }

    /// The position after `play` lands in row `y`, and how many rows of the goal that removed.
    pub fn after(mut self, play: &Move, y: usize) -> (Self, usize) {
        self.board.place(play, y);
        let mut removed = 0;
        for row in (y..y + PIECE).rev() {
            if self.board.rows[row] == FULL && self.goal.has(row) {
                self.board.remove(row);
                self.goal = self.goal.without(row);
                removed += 1;
            }
        }
        (self, removed)
    }

    /// Forgets what cannot matter to the goal, so that more positions are alike: the holes under
    /// a cell that stays for good, and all heights past two rows over the ceiling.
    pub fn sketch(mut self) -> Self {
        let highest = self.goal.ceiling() + 1;
        let mut buried = 0;
        for (y, row) in self.board.rows[..SAFE_ROWS].iter_mut().enumerate().rev() {
            if !self.goal.has(y) {
                buried |= *row;
                *row = if y > highest { 0 } else { buried };
            }
        }
        self
    }
}
