//! Shapes: the rectangles of cells that fall on the board.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::ParseError;
use super::notation::{parse_row, row_text};

/// A rectangle of filled and empty cells, whose cell (0, 0) is the bottom-left corner.
///
/// In Lisp it is a 2-D array of `T` and `NIL`. As text, rows run bottom first with `/` between
/// them, so `##./.##` is `#2A((T T NIL) (NIL T T))`. Cloning one of the `PECA_…` constants
/// allocates nothing.
///
/// ```
/// # use gabarito::tetris::*;
/// let shape: Shape = "##./.##".parse()?;
/// assert_eq!(shape, PECA_S0);
/// assert_eq!((shape.height(), shape.width()), (2, 3));
/// assert!(shape.filled_cells().eq([(0, 0), (0, 1), (1, 1), (1, 2)]));
/// # Ok::<(), ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shape {
    text: Cow<'static, str>,
    width: usize,
}

impl Shape {
    /// The shape that `text` draws, which the caller vouches is a rectangle.
    pub(crate) const fn drawn(text: &'static str) -> Self {
        let mut width = 0;
        while width < text.len() && text.as_bytes()[width] != b'/' {
            width += 1;
        }
        Self {
            text: Cow::Borrowed(text),
            width,
        }
    }

    /// Builds a shape from its rows, bottom first.
    ///
    /// # Errors
    /// When there are no cells, or the rows differ in length.
    pub fn from_rows(rows: &[impl AsRef<[bool]>]) -> Result<Self, ParseError> {
        let width = rows.first().map_or(0, |cells| cells.as_ref().len());
        if width == 0 {
            return Err(ParseError::NoCells);
        }
        let mut texts = Vec::new();
        for (row, cells) in rows.iter().map(AsRef::as_ref).enumerate() {
            if cells.len() != width {
                return Err(ParseError::WrongWidth {
                    row,
                    found: cells.len(),
                    expected: width,
                });
            }
            texts.push(row_text(cells));
        }
        Ok(Self {
            text: texts.join("/").into(),
            width,
        })
    }

    /// Its rows, bottom first.
    pub fn rows(&self) -> Vec<Vec<bool>> {
        let cells = |row: &str| row.chars().map(|cell| cell == '#').collect();
        self.text.split('/').map(cells).collect()
    }

    /// How many columns it spans.
    pub fn width(&self) -> usize {
        self.width
    }

    /// How many rows it spans.
    pub fn height(&self) -> usize {
        self.text.len().div_ceil(self.width + 1)
    }

    /// The row and column of each filled cell, bottom row first.
    pub fn filled_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let stride = self.width + 1;
        let cells = self.text.bytes().enumerate();
        cells
            .filter(|&(_, cell)| cell == b'#')
            .map(move |(at, _)| (at / stride, at % stride))
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let rows = text
            .split('/')
            .enumerate()
            .map(|(row, text)| parse_row(row, text));
        Self::from_rows(&rows.collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}
