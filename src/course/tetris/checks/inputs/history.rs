//! A board and the changes that are then made to it.

use super::board::{TOP, any_board, cell_in_turn, every_cell, filled_cells, full_rows, height};
use super::{between, in_turn, one_of};
use crate::course::tetris::drawing::board_picture;
use crate::harness::assignment::{Input, Picture, without_each};
use crate::random::Random;
use crate::tetris::{
    COLUMNS, ROWS, Tabuleiro, tabuleiro_para_array, tabuleiro_preenche, tabuleiro_remove_linha,
};

#[derive(Clone, Copy)]
pub enum Edit {
    Fill(usize, usize),
    /// A fill of a row and column that are not both on the board.
    Miss(isize, isize),
    Remove(usize),
}

/// Draws an edit for a board. The number says whose turn it is among the edit's aims.
pub type Editor = fn(&mut Random, &Tabuleiro, usize) -> Edit;

impl Edit {
    /// A cell that is filled already, the last gap of a row, a covered hole, or any cell.
    pub fn fill(random: &mut Random, board: &Tabuleiro, number: usize) -> Self {
        let cells = tabuleiro_para_array(board);
        let gaps = |row: usize| cells[row].iter().filter(|&&filled| !filled).count();
        let is_covered = |row: usize, column: usize| cells[row..].iter().any(|it| it[column]);
        let is_aim = |&(row, column): &(usize, usize)| match number % 6 {
            1 => cells[row][column] && gaps(row) <= 1,
            3 => !cells[row][column] && gaps(row) == 1,
            5 => !cells[row][column] && is_covered(row, column),
            _ => (row, column) == cell_in_turn(number / 2),
        };
        let aims: Vec<_> = every_cell().filter(is_aim).collect();
        let anywhere = (random.below(ROWS), random.below(COLUMNS));
        let (row, column) = random.pick(&aims).copied().unwrap_or(anywhere);
        Self::Fill(row, column)
    }

    /// Just past each edge, and far past it.
    pub fn miss(random: &mut Random, _: &Tabuleiro, number: usize) -> Self {
        let row = random.below(ROWS).cast_signed();
        let column = random.below(COLUMNS).cast_signed();
        let rows = [-1, 18, 19, 20, -18, 100].map(|row| (row, column));
        let columns = [-1, 10, 11, 17, -10, 100].map(|column| (row, column));
        let corners = [(-1, -1), (18, 10), (-1, 10), (18, -1), (17, 10), (0, -1)];
        let (row, column) = in_turn(number, &[rows, columns, corners].concat());
        Self::Miss(row, column)
    }

    /// Each row in its turn, a full one, or one at the top of the stack or just over it.
    pub fn remove(random: &mut Random, board: &Tabuleiro, number: usize) -> Self {
        let near_the_top = (height(board) + random.below(3)).saturating_sub(1).min(TOP);
        Self::Remove(match number % 4 {
            1 => near_the_top,
            3 => *random.pick(&full_rows(board)).unwrap_or(&0),
            _ => TOP - number / 2 % ROWS,
        })
    }

    /// What play does: removals, and fills on top of the stack or anywhere else.
    pub fn any(random: &mut Random, board: &Tabuleiro, _: usize) -> Self {
        let number = random.below(ROWS * COLUMNS);
        match (random.below(8), filled_cells(board).last()) {
            (0..3, _) => Self::remove(random, board, number),
            (3, _) => Self::Fill(one_of(random, &[TOP, TOP - 1]), random.below(COLUMNS)),
            (4, Some(&(row, column))) if row < TOP => Self::Fill(row + 1, column),
            (5, _) => Self::Miss(ROWS.cast_signed(), random.below(COLUMNS).cast_signed()),
            _ => Self::fill(random, board, number),
        }
    }

    pub fn after(self, mut board: Tabuleiro) -> Tabuleiro {
        match self {
            Self::Fill(row, column) => drop(tabuleiro_preenche(&mut board, row, column)),
            Self::Remove(row) => drop(tabuleiro_remove_linha(&mut board, row)),
            Self::Miss(..) => {}
        }
        board
    }

    /// The step that makes this edit to the board in `variable`.
    pub fn step(self, variable: &str) -> String {
        match self {
            Self::Fill(row, column) => format!("(tabuleiro-preenche! {variable} {row} {column})"),
            Self::Miss(row, column) => format!("(tabuleiro-preenche! {variable} {row} {column})"),
            Self::Remove(row) => format!("(tabuleiro-remove-linha! {variable} {row})"),
        }
    }

    /// The same edit, one row down.
    fn lowered(self) -> Option<Self> {
        Some(match self {
            Self::Fill(row, column) => Self::Fill(row.checked_sub(1)?, column),
            Self::Remove(row) => Self::Remove(row.checked_sub(1)?),
            Self::Miss(..) => self,
        })
    }
}

#[derive(Clone)]
pub struct History {
    pub board: Tabuleiro,
    pub edits: Vec<Edit>,
}

impl History {
    /// Any board, and up to `most` edits. The first takes its aims in turn.
    pub fn draw(random: &mut Random, number: usize, editor: Editor, most: usize) -> Self {
        let kind = random.below(ROWS * COLUMNS);
        let mut history = Self {
            board: any_board(random, kind),
            edits: Vec::new(),
        };
        let mut aim = number;
        for _ in 0..between(random, most.div_ceil(2)..=most) {
            history.edits.push(editor(random, &history.outcome(), aim));
            aim = random.below(ROWS * COLUMNS);
        }
        history
    }

    pub fn outcome(&self) -> Tabuleiro {
        let edits = self.edits.iter();
        edits.fold(self.board, |board, edit| edit.after(board))
    }

    /// Everything one row down, so that the edits still meet the same cells.
    fn lowered(&self) -> Option<Self> {
        let edits = self.edits.iter().map(|edit| edit.lowered());
        let moves = |edit: &Edit| !matches!(edit, Edit::Miss(..));
        self.edits.iter().any(moves).then_some(Self {
            board: Edit::Remove(0).after(self.board),
            edits: edits.collect::<Option<_>>()?,
        })
    }
}

impl Input for History {
    fn smaller(&self) -> Vec<Self> {
        let of = |board, edits: &[Edit]| Self {
            board,
            edits: edits.to_vec(),
        };
        let mut histories = Vec::new();
        for edits in without_each(&self.edits) {
            histories.push(of(self.board, &edits));
        }
        if let [first, rest @ ..] = self.edits.as_slice() {
            histories.push(of(first.after(self.board), rest));
        }
        let boards = self.board.smaller().into_iter();
        histories.extend(boards.map(|board| of(board, &self.edits)));
        histories.extend(self.lowered());
        histories
    }

    fn scene(&self) -> Vec<Picture> {
        if self.edits.is_empty() {
            self.board.scene()
        } else {
            vec![board_picture("before", &self.board)]
        }
    }
}
