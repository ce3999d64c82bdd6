//! The ways to build a board and to look at one.
//!
//! Checks cross them, so that a fault in one way shows against the others.

use super::inputs::board::drawn_by;
use super::inputs::spaced;
use crate::tetris::Tabuleiro;

#[derive(Clone, Copy)]
pub enum Build {
    Filled,
    Converted,
}

impl Build {
    pub const BOTH: [Self; 2] = [Self::Filled, Self::Converted];

    pub fn name(self) -> &'static str {
        match self {
            Self::Filled => "filled",
            Self::Converted => "converted",
        }
    }

    pub fn form(self, board: &Tabuleiro) -> String {
        match self {
            Self::Filled => drawn_by("board", board),
            Self::Converted => format!("(array->tabuleiro {})", drawn_by("grid", board)),
        }
    }
}

/// The last four matter because a board may keep such facts beside its cells.
#[derive(Clone, Copy)]
pub enum View {
    Cells,
    Array,
    Heights,
    FullRows,
    Top,
    Equality,
}

impl View {
    pub const ALL: [Self; 6] = [
        Self::Cells,
        Self::Array,
        Self::Heights,
        Self::FullRows,
        Self::Top,
        Self::Equality,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Array => "array",
            Self::Heights => "heights",
            Self::FullRows => "full-rows",
            Self::Top => "top",
            Self::Equality => "equality",
        }
    }

    /// The end of a sentence about a board that looks as it should.
    pub fn says(self) -> &'static str {
        match self {
            Self::Cells => "has the right cells",
            Self::Array => "converts to the right array",
            Self::Heights => "has the right column heights",
            Self::FullRows => "knows which rows are full",
            Self::Top => "knows whether row 17 has a filled cell",
            Self::Equality => "equals any other with the same cells",
        }
    }

    /// The step that looks at `variable`, which should hold `board`.
    pub fn step(self, variable: &str, board: &Tabuleiro) -> String {
        let form = match self {
            Self::Cells => format!("(rows {variable})"),
            Self::Array => format!("(grid-rows (tabuleiro->array {variable}))"),
            Self::Heights => format!("(heights {variable})"),
            Self::FullRows => format!("(full-rows {variable})"),
            Self::Top => format!("(tabuleiro-topo-preenchido-p {variable})"),
            Self::Equality => format!(
                "(tabuleiros-iguais-p {variable} {})",
                Build::Filled.form(board)
            ),
        };
        format!("(expect {form})")
    }

    pub fn all_steps(variable: &str, board: &Tabuleiro) -> String {
        spaced(Self::ALL, |view| view.step(variable, board))
    }
}
