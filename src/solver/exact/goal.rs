//! Goals: which rows a plan clears, named before it makes a move.
//!
//! Every plan clears some set of rows, so searching each set in turn misses none. Knowing the set
//! tells which cells are wasted, and that a wasted cell must never cover a gap in one of its rows.

use crate::solver::board::{Board, FULL, PIECE, Row, SAFE_ROWS, count, ones};
use crate::tetris::Peca;

/// A set of rows, one bit each. It can hold rows above the board, which come down as others go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(pub u64);

impl Goal {
    pub fn has(self, y: usize) -> bool {
        self.0 >> y & 1 == 1
    }

    pub fn rows(self) -> impl Iterator<Item = usize> {
        ones(self.0)
    }

    pub fn floor(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The row above the highest.
    pub fn ceiling(self) -> usize {
        (u64::BITS - self.0.leading_zeros()) as usize
    }

    /// How many rows between its lowest and its highest are left out.
    pub fn skipped(self) -> u32 {
        let from_lowest = self.0.checked_shr(self.0.trailing_zeros()).unwrap_or(0);
        from_lowest.count_zeros() - from_lowest.leading_zeros()
    }

    /// The same rows, once row `y` has been removed from the board.
    pub fn without(self, y: usize) -> Self {
        let below = (1 << y) - 1;
        Self(self.0 & below | self.0 >> 1 & !below)
    }
}

/// Calls `visit` with each goal of at least `fewest` rows that `pieces` could complete,
/// for as long as it returns true. Tells whether it saw them all.
pub fn each_goal(
    board: &Board,
    pieces: &[Peca],
    fewest: usize,
    visit: &mut dyn FnMut(Goal) -> bool,
) -> bool {
    let mut walk = Walk {
        board,
        top: board.heights().into_iter().fold(0, u8::max).into(),
        uprights: pieces.iter().filter(|&&piece| piece == Peca::I).count(),
        fewest,
        visit,
    };
    (fewest > 0 || (walk.visit)(Goal(0))) && walk.extend(Goal(0), 0, PIECE * pieces.len())
}

struct Walk<'a> {
    board: &'a Board,
    /// The height of the tallest column.
    top: usize,
    /// How many of the pieces are an `i`.
    uprights: usize,
    fewest: usize,
    visit: &'a mut dyn FnMut(Goal) -> bool,
}

impl Walk<'_> {
    /// Adds higher rows to `goal`, whose rows have gaps in the columns `open`.
    fn extend(&mut self, goal: Goal, open: Row, mut cells: usize) -> bool {
        let size = goal.0.count_ones() as usize;
        if size + self.most_rows(goal.ceiling(), cells) < self.fewest {
            return true;
        }
        for y in goal.ceiling()..SAFE_ROWS + size {
            let gaps = self.board.gaps(y);
            if let Some(cells) = cells.checked_sub(count(gaps)) {
                let goal = Goal(goal.0 | 1 << y);
                let is_buried = (open | gaps) & self.board.columns_above(y) != 0;
                let wanted = size + 1 < self.fewest || is_buried || (self.visit)(goal);
                if !wanted || !self.extend(goal, open | gaps, cells) {
                    return false;
                }
            }
            // A row left out stays for good. It must cover no gap, and hold up the rows above.
            if open & !gaps != 0 || cells == 0 || !self.passes(goal, y) {
                break;
            }
            cells -= usize::from(y >= self.top);
        }
        true
    }

    /// Whether `goal` can be cleared through row `y`, which stays. If that row has a single gap,
    /// only an upright `i` gets through, and each fills the next four rows of the shaft.
    fn passes(&self, goal: Goal, y: usize) -> bool {
        let gap = self.board.gaps(y);
        if goal.0 == 0 || !gap.is_power_of_two() {
            return true;
        }
        let is_open = |&y: &usize| self.board.gaps(y) & gap != 0;
        let bottom = y - (0..y).rev().take_while(is_open).count();
        let uprights = (goal.ceiling() - bottom).div_ceil(PIECE);
        let filled = bottom..bottom + PIECE * uprights;
        uprights <= self.uprights
            && filled.end <= y
            && filled
                .into_iter()
                .all(|y| goal.has(y) == (self.board.gaps(y) == gap))
    }

    /// No fewer rows than `cells` cells can complete from row `from` up.
    fn most_rows(&self, from: usize, cells: usize) -> usize {
        let begun = self.top.saturating_sub(from).min(cells);
        begun + (cells - begun) / count(FULL)
    }
}
