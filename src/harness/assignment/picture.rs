//! Values drawn as rows of cells.

use serde::{Deserialize, Serialize};

/// A grid of characters. `.` is an empty cell, `#` a filled one and `@` one in motion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub title: String,
    /// Top row first. With the usual axes, empty rows above the first may be left out.
    pub rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Axes::is_usual")]
    pub axes: Axes,
}

/// What an assignment calls its rows and columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Axes {
    /// Row 0 is at the bottom.
    #[default]
    Upward,
    /// Row 0 is at the top.
    Downward,
    /// Row 1 is at the bottom, and columns are letters.
    Chess,
}

impl Axes {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

impl Picture {
    pub fn new(title: impl Into<String>, rows: Vec<String>) -> Self {
        Self {
            title: title.into(),
            rows,
            axes: Axes::default(),
        }
    }

    pub fn axes(self, axes: Axes) -> Self {
        Self { axes, ..self }
    }

    /// The assignment's number for a row counted from the bottom.
    pub fn row_name(&self, row: usize) -> usize {
        match self.axes {
            Axes::Upward => row,
            Axes::Downward => self.rows.len().saturating_sub(row + 1),
            Axes::Chess => row + 1,
        }
    }

    pub fn column_name(&self, column: usize) -> String {
        match ('a'..='z').nth(column) {
            Some(letter) if self.axes == Axes::Chess => letter.to_string(),
            _ => column.to_string(),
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
