//! Upper bounds that only count: cells as they arrive, and the rows that each piece can clear.

use super::board::{Board, FULL, Move, PIECE, SAFE_ROWS, count, points_for};
use crate::tetris::{COLUMNS, Peca};

/// The value of what cannot happen. It stays negative when a game's points are added to it.
pub const IMPOSSIBLE: i32 = i32::MIN / 4;

/// The most cells on a board after a move, when every row has a gap.
pub const MOST_CELLS: usize = (COLUMNS - 1) * SAFE_ROWS;

/// The most rows that one move of `piece` completes.
pub fn most_rows(piece: Peca) -> usize {
    let rows = |shape: &Move| shape.completing_rows().count_ones() as usize;
    Move::shapes(piece).map(rows).fold(0, usize::max)
}

/// The most points that `pieces` can win on `board`.
///
/// By each move only so many cells have arrived, and at best they went to the fullest rows.
pub fn most_points(board: &Board, pieces: &[Peca]) -> i32 {
    let mut lacks: Vec<usize> = (0..SAFE_ROWS).map(|y| count(board.gaps(y))).collect();
    lacks.sort_unstable();
    let mut lacks = lacks
        .into_iter()
        .chain(std::iter::repeat(COLUMNS))
        .peekable();
    let mut free = board.rows.iter().filter(|&&row| row == FULL).count();
    let most_rows = Peca::ALL.map(most_rows);
    // The most points with each number of rows cleared, from `fewest` rows up.
    let (mut best, mut fewest) = (vec![0], 0);
    let (mut spare, mut cells) = (0, board.cells());
    for &piece in pieces {
        spare += PIECE;
        cells += PIECE;
        while let Some(lack) = lacks.next_if(|&lack| lack <= spare) {
            spare -= lack;
            best.push(IMPOSSIBLE);
        }
        let most = most_rows[piece as usize] + std::mem::take(&mut free);
        for rows in (1..best.len()).rev() {
            let with = |cleared| best[rows - cleared] + points_for(cleared);
            best[rows] = (0..=most.min(rows)).map(with).fold(IMPOSSIBLE, i32::max);
        }
        // What was not cleared must fit on the board.
        if cells > COLUMNS * fewest + MOST_CELLS && best.len() > 1 {
            best.remove(0);
            fewest += 1;
        }
    }
    best.into_iter().fold(0, i32::max)
}
