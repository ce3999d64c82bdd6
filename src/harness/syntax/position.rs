//! Lines and columns.

use std::fmt;

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

impl Position {
    /// Where a text begins.
    pub const START: Self = Self { line: 1, column: 1 };
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.line, self.column)
    }
}

/// A place in a named file.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub position: Position,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.position)
    }
}

/// Turns byte offsets into positions. Rising offsets cost one pass over the text in all.
pub struct Positions<'a> {
    text: &'a str,
    byte: usize,
    position: Position,
}

impl<'a> Positions<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            byte: 0,
            position: Position::START,
        }
    }

    pub fn at(&mut self, byte: usize) -> Position {
        if byte < self.byte {
            *self = Self::new(self.text);
        }
        for character in self.text[self.byte..byte].chars() {
            self.position.column += 1;
            if character == '\n' {
                self.position.line += 1;
                self.position.column = 1;
            }
        }
        self.byte = byte;
        self.position
    }
}
