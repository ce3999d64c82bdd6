//! Values drawn as rows of cells.

use serde::{Deserialize, Serialize};

/// A grid of characters. `.` is an empty cell, `#` a filled one and `@` one in motion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub title: String,
    /// Top row first. The last is row 0; empty rows above the first may be left out.
    pub rows: Vec<String>,
}

impl Picture {
    pub fn new(title: impl Into<String>, rows: Vec<String>) -> Self {
        Self {
            title: title.into(),
            rows,
        }
    }

    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0)
    }

    /// The cell in a row counted from the bottom.
    pub fn cell(&self, row: usize, column: usize) -> char {
        let line = self.rows.iter().rev().nth(row);
        line.and_then(|line| line.chars().nth(column))
            .unwrap_or('.')
    }
}
