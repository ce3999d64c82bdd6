//! How untidy a board is: the beam's guess at which of two boards will play better.

use crate::solver::board::{Heights, Move};
use crate::tetris::{COLUMNS, ROWS};

const HOLE: i32 = 50;

/// The cost of a step between two columns, by its height. Past three, only an `i` fills it.
fn step(left: u8, right: u8) -> i32 {
    const COSTS: [i32; 5] = [0, 4, 15, 26, 37];
    COSTS[usize::from(left.abs_diff(right).min(4))]
}

/// The costs for boards of one number of cells.
pub struct Tariff {
    cells: usize,
    /// By its height, what a column costs if it is all holes, and for towering over the others.
    column: [i32; ROWS],
}

impl Tariff {
    pub fn new(cells: usize) -> Self {
        // A tidy board is level, but for one empty column.
        let level = (cells + COLUMNS / 2 - 1) / (COLUMNS - 1);
        let cost = |height: usize| {
            HOLE * height as i32 + 3 * height.saturating_sub(level).pow(2) as i32 / 2
        };
        Self {
            cells,
            column: std::array::from_fn(cost),
        }
    }

    pub fn mess(&self, heights: &Heights) -> i32 {
        Surface::new(heights, self).left_of[COLUMNS] - HOLE * self.cells as i32
    }
}

/// A board's heights with running totals, so that rating a move looks at its own columns only.
pub struct Surface<'a> {
    heights: &'a Heights,
    /// The cost of the columns left of each, and of the steps between them.
    left_of: [i32; COLUMNS + 1],
}

impl<'a> Surface<'a> {
    pub fn new(heights: &'a Heights, tariff: &Tariff) -> Self {
        let mut left_of = [0; _];
        for x in 0..COLUMNS {
            let rise = step(heights[x.saturating_sub(1)], heights[x]);
            left_of[x + 1] = left_of[x] + rise + tariff.column[usize::from(heights[x])];
        }
        Self { heights, left_of }
    }

    /// The mess after `play` lands in row `y` and clears nothing. `tariff` is for that board.
    pub fn mess_after(&self, play: &Move, y: usize, tariff: &Tariff) -> i32 {
        let (heights, right) = (self.heights, play.left + play.width);
        let mut mess = self.left_of[play.left] - HOLE * tariff.cells as i32;
        let mut last = match play.left {
            0 => y as u8 + play.tops[0],
            left => heights[left - 1],
        };
        for top in &play.tops[..play.width] {
            let height = y as u8 + top;
            mess += step(last, height) + tariff.column[usize::from(height)];
            last = height;
        }
        if right < COLUMNS {
            mess += self.left_of[COLUMNS] - self.left_of[right];
            mess += step(last, heights[right]) - step(heights[right - 1], heights[right]);
        }
        mess
    }
}
