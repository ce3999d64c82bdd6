//! The ways in which one piece can complete a group of rows.

use std::sync::LazyLock;

use crate::solver::board::{Move, PIECE, Row, count, ones};
use crate::tetris::Peca;

/// Rows that one move clears, one bit each, with the lowest of them in bit 0.
pub type Group = u64;

/// A shape, and which of its rows complete a group.
pub struct Finish {
    /// How many rows of the shape lie under the group.
    pub depth: usize,
    /// How many of its cells go into the group.
    pub useful: usize,
    /// The rows of the shape that complete nothing, one bit each.
    pub idle: u64,
    cells: [Cell; PIECE],
}

#[derive(Clone, Copy, Default)]
struct Cell {
    y: u8,
    x: u8,
    /// All ones for the lowest cell of a column, which is what the shape rests on.
    foot: Row,
}

impl Finish {
    pub fn all(piece: Peca, group: Group) -> &'static [Self] {
        static ALL: LazyLock<[[Vec<Finish>; 1 << PIECE]; 7]> = LazyLock::new(|| {
            Peca::ALL.map(|piece| std::array::from_fn(|group| Finish::list(piece, group as Group)))
        });
        &ALL[piece as usize][group as usize]
    }

    fn list(piece: Peca, group: Group) -> Vec<Self> {
        let shapes = Move::shapes(piece);
        let all = shapes.flat_map(|shape| (0..PIECE).map(move |depth| (shape, depth)));
        all.filter(|(shape, depth)| group << depth & !shape.completing_rows() == 0)
            .map(|(shape, depth)| Self::new(shape, depth, group << depth))
            .collect()
    }

    fn new(shape: &Move, depth: usize, completed: u64) -> Self {
        let mut cells = [Cell::default(); PIECE];
        let filled = (0..PIECE).flat_map(|y| ones(shape.rows[y].into()).map(move |x| (y, x)));
        for (cell, (y, x)) in cells.iter_mut().zip(filled) {
            let is_foot = usize::from(shape.bottoms[x]) == y;
            *cell = Cell {
                y: y as u8,
                x: x as u8,
                foot: if is_foot { Row::MAX } else { 0 },
            };
        }
        Self {
            depth,
            useful: ones(completed).map(|y| count(shape.rows[y])).sum(),
            idle: ((1 << shape.height) - 1) & !completed,
            cells,
        }
    }

    /// The columns from which the shape lies within `open` and rests on `ground`. Both start at
    /// the shape's bottom row, and a row of `ground` tells what could be just under that row.
    pub fn columns(&self, open: &[Row], ground: &[Row]) -> Row {
        let (mut inside, mut resting) = (Row::MAX, 0);
        for Cell { y, x, foot } in self.cells {
            inside &= open[usize::from(y)] >> x;
            resting |= ground[usize::from(y)] >> x & foot;
        }
        inside & resting
    }

    /// The rows of the shape that leave a cell in `columns`, counted from its left edge.
    pub fn leaves_in(&self, columns: Row) -> u64 {
        let row = |cell: &Cell| u64::from(columns >> cell.x & 1) << cell.y;
        self.cells.iter().fold(0, |rows, cell| rows | row(cell)) & self.idle
    }
}
