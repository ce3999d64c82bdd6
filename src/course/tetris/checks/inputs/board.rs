//! Boards: the kinds worth trying, their cuts, and the Lisp that builds them.

use std::array::from_fn;
use std::collections::HashSet;

use super::{between, in_turn, one_of, spaced};
use crate::course::tetris::drawing::{board_picture, board_rows};
use crate::harness::assignment::{Input, Picture, without_each};
use crate::random::Random;
use crate::tetris::{Array, COLUMNS, ROWS, Tabuleiro, array_para_tabuleiro, tabuleiro_para_array};

pub const TOP: usize = ROWS - 1;

/// A row and a column.
pub type Cell = (usize, usize);

pub fn board_where(mut is_filled: impl FnMut(Cell) -> bool) -> Tabuleiro {
    array_para_tabuleiro(&from_fn(|row| from_fn(|column| is_filled((row, column)))))
}

/// `board`, after `change` to its cells.
pub fn changed(board: &Tabuleiro, change: impl FnOnce(&mut Array)) -> Tabuleiro {
    let mut cells = tabuleiro_para_array(board);
    change(&mut cells);
    array_para_tabuleiro(&cells)
}

pub fn flipped(board: &Tabuleiro, (row, column): Cell) -> Tabuleiro {
    changed(board, |cells| cells[row][column] ^= true)
}

pub fn every_cell() -> impl Iterator<Item = Cell> {
    (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)))
}

pub fn filled_cells(board: &Tabuleiro) -> Vec<Cell> {
    let cells = tabuleiro_para_array(board);
    every_cell()
        .filter(|&(row, column)| cells[row][column])
        .collect()
}

pub fn full_rows(board: &Tabuleiro) -> Vec<usize> {
    let cells = tabuleiro_para_array(board);
    (0..ROWS)
        .filter(|&row| !cells[row].contains(&false))
        .collect()
}

/// The height of the highest column.
pub fn height(board: &Tabuleiro) -> usize {
    filled_cells(board).last().map_or(0, |(row, _)| row + 1)
}

/// The corners first, and then a walk that soon has been in every row and column.
pub fn cell_in_turn(number: usize) -> Cell {
    let corners = [(0, 0), (TOP, COLUMNS - 1), (0, COLUMNS - 1), (TOP, 0)];
    let walk = (number % ROWS, (number + number / ROWS) % COLUMNS);
    corners.get(number).copied().unwrap_or(walk)
}

/// Columns of these heights, solid or with covered holes.
pub fn stack(random: &mut Random, heights: [usize; COLUMNS]) -> Tabuleiro {
    let density = one_of(random, &[1.0, 0.8, 0.5, 0.1]);
    board_where(|(row, column)| {
        row + 1 == heights[column] || (row < heights[column] && random.chance(density))
    })
}

/// A stack of which some column is `highest` high, and none higher.
pub fn skyline(random: &mut Random, highest: usize) -> Tabuleiro {
    let lowest = highest.saturating_sub(one_of(random, &[1, 3, ROWS]));
    let mut heights = from_fn(|_| between(random, lowest..=highest));
    heights[random.below(COLUMNS)] = one_of(random, &[0, lowest]);
    heights[random.below(COLUMNS)] = highest;
    stack(random, heights)
}

/// Rows that are full, lack one cell, or are empty.
fn layers(random: &mut Random, height: usize) -> Tabuleiro {
    changed(&Tabuleiro::default(), |cells| {
        for row in cells.iter_mut().take(height) {
            *row = [random.chance(0.85); COLUMNS];
            row[random.below(COLUMNS)] &= random.chance(0.4);
        }
    })
}

/// Any board at all, each kind in its turn.
pub fn any_board(random: &mut Random, number: usize) -> Tabuleiro {
    let middling = between(random, 3..=14);
    let highest = in_turn(number, &[middling, ROWS, 2, TOP, 15, 1, 16]);
    match number % 5 {
        0 | 2 => skyline(random, highest),
        1 | 3 => layers(random, highest),
        _ if number % 20 == 4 => Tabuleiro::default(),
        _ if number % 20 == 14 => board_where(|_| true),
        _ => board_where(|_| random.chance(0.03)),
    }
}

/// `board` with a hole in each full row, which is how play leaves a board (OPEN-6).
pub fn without_full_rows(random: &mut Random, board: &Tabuleiro) -> Tabuleiro {
    let holed = |board, row| flipped(&board, (row, random.below(COLUMNS)));
    full_rows(board).into_iter().fold(*board, holed)
}

/// A board on which the game goes on.
pub fn live_board(random: &mut Random, number: usize) -> Tabuleiro {
    let board = changed(&any_board(random, number), |cells| cells[TOP].fill(false));
    without_full_rows(random, &board)
}

/// A board that is `board` but for one cell, or for where one cell is.
pub fn near_miss(random: &mut Random, board: &Tabuleiro, number: usize) -> Tabuleiro {
    let (row, column) = cell_in_turn(number);
    let cells = tabuleiro_para_array(board);
    let other = flipped(board, (row, column));
    let opposite = (0..COLUMNS).find(|&it| cells[row][it] != cells[row][column]);
    match opposite.filter(|_| number > ROWS + 4 && random.chance(0.5)) {
        Some(column) => flipped(&other, (row, column)),
        None => other,
    }
}

/// A call to `helper`, which is `board` or `grid`, for these cells.
pub fn drawn_by(helper: &str, board: &Tabuleiro) -> String {
    let run = |rows: &[String]| match rows {
        [row] => format!("{row:?}"),
        _ => format!("{} {:?}", rows.len(), rows[0]),
    };
    let picture = spaced(board_rows(board).chunk_by(|a, b| a == b), run);
    format!("({helper} {picture})")
}

impl Input for Tabuleiro {
    /// Without some rows, so that the rest come down; then without some columns, or cells.
    fn smaller(&self) -> Vec<Self> {
        let cells = tabuleiro_para_array(self);
        let mut boards = Vec::new();
        for rows in without_each(&cells[..height(self)]) {
            boards.push(board_where(|(row, column)| {
                rows.get(row).is_some_and(|cells| cells[column])
            }));
        }
        for kept in without_each(&Vec::from_iter(0..COLUMNS)) {
            boards.push(board_where(|(row, column)| {
                cells[row][column] && kept.contains(&column)
            }));
        }
        for kept in without_each(&filled_cells(self)) {
            boards.push(board_where(|cell| kept.binary_search(&cell).is_ok()));
        }
        let mut seen = HashSet::from([*self]);
        boards.retain(|board| seen.insert(*board));
        boards
    }

    fn scene(&self) -> Vec<Picture> {
        vec![board_picture("board", self)]
    }
}
