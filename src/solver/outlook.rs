//! The most that a game can still win, on a board that is little more than a number of cells.

use super::board::{Board, FULL, PIECE, SAFE_ROWS, points_for};
use super::bound::{IMPOSSIBLE, MOST_CELLS, most_rows};
use crate::tetris::{COLUMNS, Peca};

/// How a board's cells would split between the colours of a chessboard.
///
/// Only a `t` covers three of one colour, and four rows in a block leave every colour as it was.
/// So if nothing else is cleared, an empty board is empty again only after an even number of `t`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Colours {
    Even,
    Odd,
    Unknown,
}

/// How far a game has come, whatever the shape of its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub points: i32,
    pub cells: usize,
    colours: Colours,
}

impl Standing {
    pub fn at_start(board: &Board) -> Self {
        let cells = board.cells();
        Self {
            points: 0,
            cells,
            colours: if cells == 0 {
                Colours::Even
            } else {
                Colours::Unknown
            },
        }
    }

    /// The standing after `piece` clears so many rows, unless no board allows that.
    pub fn after(self, piece: Peca, cleared: usize) -> Option<Self> {
        let cells = (self.cells + PIECE).checked_sub(COLUMNS * cleared)?;
        let colours = match (self.colours, piece) {
            (Colours::Even, Peca::T) => Colours::Odd,
            (Colours::Odd, Peca::T) => Colours::Even,
            (colours, _) => colours,
        };
        let colours = match (cells, cleared) {
            // The top of an `s` or `z` completes no row.
            (0, _) if colours == Colours::Odd || matches!(piece, Peca::S | Peca::Z) => return None,
            (0, _) => Colours::Even,
            (_, 0 | PIECE) => colours,
            _ => Colours::Unknown,
        };
        (cells <= MOST_CELLS).then_some(Self {
            points: self.points + points_for(cleared),
            cells,
            colours,
        })
    }
}

/// By the moves made, the tens of cells and the colours, the most points still to come.
pub struct Outlook(Vec<[[i32; 3]; SAFE_ROWS + 1]>);

impl Outlook {
    /// Plays the game backwards, from every standing.
    pub fn new(start: &Board, pieces: &[Peca]) -> Self {
        let most_rows = Peca::ALL.map(most_rows);
        let full_rows = start.rows.iter().filter(|&&row| row == FULL).count();
        let mut outlook = Self(vec![[[0; _]; _]; pieces.len() + 1]);
        for (made, &piece) in pieces.iter().enumerate().rev() {
            let units = (start.cells() + made * PIECE) % COLUMNS;
            let most_rows = most_rows[piece as usize] + if made == 0 { full_rows } else { 0 };
            let best = |tens, colours| {
                let from = Standing {
                    points: 0,
                    cells: tens * COLUMNS + units,
                    colours,
                };
                let next = (0..=most_rows).filter_map(|cleared| from.after(piece, cleared));
                let best = next.map(|next| outlook.hope(made + 1, next)).max();
                best.filter(|&best| best >= 0).unwrap_or(IMPOSSIBLE)
            };
            outlook.0[made] = std::array::from_fn(|tens| {
                [Colours::Even, Colours::Odd, Colours::Unknown].map(|colours| best(tens, colours))
            });
        }
        outlook
    }

    /// No plan that is at `standing` after `made` moves ends with more points. Negative when
    /// every such plan loses.
    pub fn hope(&self, made: usize, standing: Standing) -> i32 {
        standing.points + self.0[made][standing.cells / COLUMNS][standing.colours as usize]
    }
}
