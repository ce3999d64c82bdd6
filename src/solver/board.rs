//! The solver's board: one word of bits for each row, and the moves that fall on it.

use std::sync::LazyLock;

use crate::tetris::{
    Accao, COLUMNS, Peca, ROWS, Tabuleiro, accao_coluna, accao_peca, placements,
    tabuleiro_para_array,
};

/// One bit for each column, the leftmost lowest.
pub type Row = u16;

pub const FULL: Row = (1 << COLUMNS) - 1;

/// How many rows can hold cells without losing the game.
pub const SAFE_ROWS: usize = ROWS - 1;

/// The cells in a piece, and so the most rows or columns that it spans.
pub const PIECE: usize = 4;

/// The points for removing `rows` rows in one move.
pub const fn points_for(rows: usize) -> i32 {
    match rows {
        0 => 0,
        1 => 100,
        2 => 300,
        3 => 500,
        _ => 800,
    }
}

/// Every score is a multiple of this.
pub const STEP: i32 = points_for(1);

/// How many cells a row has. A table is as fast as the instruction that some processors lack.
pub fn count(row: Row) -> usize {
    static COUNTS: [u8; 1 << COLUMNS] = {
        let mut counts = [0; 1 << COLUMNS];
        let mut row = 0;
        while row < counts.len() {
            counts[row] = row.count_ones() as u8;
            row += 1;
        }
        counts
    };
    COUNTS[usize::from(row & FULL)].into()
}

/// The positions of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The height of each column, padded so that any move can read four of them.
pub type Heights = [u8; 16];

/// A board that is not lost. The rows from [`SAFE_ROWS`] up are empty padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: [Row; SAFE_ROWS + PIECE - 1],
}

impl Board {
    /// The same cells, unless the game is already lost.
    pub fn new(tabuleiro: &Tabuleiro) -> Option<Self> {
        let mut rows = [0; _];
        for (row, cells) in rows.iter_mut().zip(tabuleiro_para_array(tabuleiro)) {
            *row = (0..COLUMNS).map(|x| Row::from(cells[x]) << x).sum();
        }
        (rows[SAFE_ROWS] == 0).then_some(Self { rows })
    }

    /// The empty cells of a row, which may be far above the board.
    pub fn gaps(&self, y: usize) -> Row {
        self.rows.get(y).map_or(FULL, |row| FULL & !row)
    }

    /// The columns that have a cell higher than row `y`.
    pub fn columns_above(&self, y: usize) -> Row {
        self.rows.iter().skip(y + 1).fold(0, |all, row| all | row)
    }

    pub fn cells(&self) -> usize {
        self.rows.iter().map(|&row| count(row)).sum()
    }

    pub fn has_full_row(&self) -> bool {
        self.rows.contains(&FULL)
    }

    pub fn heights(&self) -> Heights {
        let (mut heights, mut seen) = ([0; _], 0);
        for (y, &row) in self.rows[..SAFE_ROWS].iter().enumerate().rev() {
            for x in ones((row & !seen).into()) {
                heights[x] = y as u8 + 1;
            }
            seen |= row;
        }
        heights
    }

    /// Whether `play` completes a row, with its bottom in row `y`.
    pub fn is_completed_by(&self, play: &Move, y: usize) -> bool {
        let rows = self.rows[y..y + PIECE].iter().zip(play.rows);
        rows.fold(false, |any, (row, cells)| any | (row | cells == FULL))
    }

    /// Fills the cells of `play`, with its bottom in row `y`.
    pub fn place(&mut self, play: &Move, y: usize) {
        for (row, cells) in self.rows[y..y + PIECE].iter_mut().zip(play.rows) {
            *row |= cells;
        }
    }

    pub fn remove(&mut self, y: usize) {
        self.rows.copy_within(y + 1.., y);
    }

    /// The board after `play` lands in row `y`, and how many rows that removed.
    pub fn after(mut self, play: &Move, y: usize) -> (Self, usize) {
        self.place(play, y);
        let mut removed = 0;
        while let Some(full) = self.rows.iter().position(|&row| row == FULL) {
            self.remove(full);
            removed += 1;
        }
        (self, removed)
    }

    /// Every cell, in three words. The top 14 bits of the last are clear.
    pub fn packed(&self) -> [u64; 3] {
        let pack = |rows: &[Row]| {
            let append = |word, &row| word << COLUMNS | u64::from(row);
            rows.iter().fold(0, append)
        };
        let rows = &self.rows;
        [
            pack(&rows[..6]),
            pack(&rows[6..12]),
            pack(&rows[12..SAFE_ROWS]),
        ]
    }
}

/// Mixes words into one whose high bits depend on all of them.
pub fn hash(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash: u64, word| {
        (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

/// An action, with all that dropping it needs worked out.
#[derive(Debug)]
pub struct Move {
    pub action: Accao,
    /// Its cells, bottom row first, already in their columns.
    pub rows: [Row; PIECE],
    pub left: usize,
    pub width: usize,
    pub height: usize,
    /// In each of its columns, the row of its lowest cell; `u8::MAX` past its width.
    pub bottoms: [u8; PIECE],
    /// In each of its columns, one more than the row of its highest cell.
    pub tops: [u8; PIECE],
}

impl Move {
    /// The moves of a piece, in the order of `accoes`.
    pub fn all(piece: Peca) -> &'static [Self] {
        static MOVES: LazyLock<[Vec<Move>; 7]> = LazyLock::new(|| {
            let actions = |piece: Peca| placements(piece.orientations()).into_iter();
            Peca::ALL.map(|piece| actions(piece).map(Move::new).collect())
        });
        &MOVES[piece as usize]
    }

    /// One move for each of a piece's shapes, against the left wall.
    pub fn shapes(piece: Peca) -> impl Iterator<Item = &'static Self> {
        Self::all(piece).iter().filter(|play| play.left == 0)
    }

    fn new(action: Accao) -> Self {
        let (left, shape) = (accao_coluna(&action), accao_peca(&action));
        let (mut rows, mut bottoms, mut tops) = ([0; PIECE], [u8::MAX; PIECE], [0; PIECE]);
        for (y, x) in shape.filled_cells() {
            rows[y] |= 1 << (left + x);
            bottoms[x] = bottoms[x].min(y as u8);
            tops[x] = tops[x].max(y as u8 + 1);
        }
        Self {
            rows,
            left,
            width: shape.width(),
            height: shape.height(),
            bottoms,
            tops,
            action,
        }
    }

    /// The rows of its shape that can complete a row of the board, one bit each.
    ///
    /// The shape's lower cells fall through that row, so they must all lie under its own cells
    /// there. The top of an upright `s`, `z` or `t` fails this.
    pub fn completing_rows(&self) -> u64 {
        let spans = |&y: &usize| self.rows[..y].iter().all(|row| row & !self.rows[y] == 0);
        (0..self.height).filter(spans).map(|y| 1 << y).sum()
    }

    /// The row where its bottom comes to rest, unless that loses the game.
    pub fn landing(&self, heights: &Heights) -> Option<usize> {
        let below = &heights[self.left..self.left + PIECE];
        let rests = |x: usize| below[x].saturating_sub(self.bottoms[x]);
        let y = usize::from((0..PIECE).map(rests).fold(0, u8::max));
        (y + self.height <= SAFE_ROWS).then_some(y)
    }
}

/// A whole game's moves, and the points that they win.
#[derive(Clone, Debug)]
pub struct Plan {
    pub moves: Vec<&'static Move>,
    pub points: i32,
}

impl Plan {
    pub fn actions(&self) -> Vec<Accao> {
        self.moves.iter().map(|play| play.action.clone()).collect()
    }
}
