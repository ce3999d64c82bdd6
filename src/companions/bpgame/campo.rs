//! The field: a grid with obstacles.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::str::FromStr;

use super::{BadField, Error};

/// A cell: its row, from 0 at the top, and its column.
pub type Celda = (usize, usize);

/// A step to a cell's neighbour: what it adds to the row and to the column.
pub type Direccion = (isize, isize);

/// A field of any size. It prints and parses as a line of digits for each row.
///
/// ```
/// # use gabarito::companions::bpgame::*;
/// let campo: Campo = "110\n111".parse()?;
/// assert_eq!(campo.size(), (2, 3));
/// assert!(campo.is_free((0, 1)) && !campo.is_free((0, 2)));
/// # Ok::<(), BadField>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campo {
    rows: usize,
    columns: usize,
    obstacles: BTreeSet<Celda>,
}

/// Makes a field with no obstacles.
///
/// **BPG-1** A field is a two-dimensional array that holds 1 in a free cell and 0 in an obstacle.
/// A cell is the list `(row column)`. Both count from 0, and row 0 is at the top.
/// `(crear-campo filas columnas)` returns a field of that size whose cells are all free.
///
/// ```
/// # use gabarito::companions::bpgame::*;
/// assert_eq!(crear_campo(2, 3).to_string(), "111\n111\n");
/// ```
#[doc(alias = "crear-campo")]
pub fn crear_campo(filas: usize, columnas: usize) -> Campo {
    Campo {
        rows: filas,
        columns: columnas,
        obstacles: BTreeSet::new(),
    }
}

impl Campo {
    /// How many rows and columns it has.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// Whether a cell is on the field, and no obstacle.
    pub fn is_free(&self, celda: Celda) -> bool {
        self.check(celda).is_ok() && !self.obstacles.contains(&celda)
    }

    /// A field of this size with an obstacle in each cell for which `is_free` is false.
    pub(crate) fn from_fn(
        (rows, columns): (usize, usize),
        mut is_free: impl FnMut(Celda) -> bool,
    ) -> Self {
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        Self {
            obstacles: cells.filter(|&celda| !is_free(celda)).collect(),
            ..crear_campo(rows, columns)
        }
    }

    /// Each row, with what `mark` makes of each of its cells.
    pub(crate) fn map<T, Row: FromIterator<T>>(&self, mark: impl Fn(Celda) -> T) -> Vec<Row> {
        let row = |row| {
            (0..self.columns)
                .map(|column| mark((row, column)))
                .collect()
        };
        (0..self.rows).map(row).collect()
    }

    pub(crate) fn obstacles(&self) -> impl Iterator<Item = Celda> {
        self.obstacles.iter().copied()
    }

    pub(super) fn block(&mut self, celda: Celda) {
        self.obstacles.insert(celda);
    }

    pub(super) fn check(&self, celda @ (row, column): Celda) -> Result<(), Error> {
        let is_inside = row < self.rows && column < self.columns;
        is_inside.then_some(()).ok_or(Error::Outside(celda))
    }

    /// The next cell in a direction, if it is free.
    pub(crate) fn step(&self, (row, column): Celda, (down, right): Direccion) -> Option<Celda> {
        let next = (
            row.checked_add_signed(down)?,
            column.checked_add_signed(right)?,
        );
        self.is_free(next).then_some(next)
    }
}

impl fmt::Display for Campo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            for column in 0..self.columns {
                f.write_char(if self.is_free((row, column)) {
                    '1'
                } else {
                    '0'
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// Empty lines, and blanks around a row, mean nothing.
impl FromStr for Campo {
    type Err = BadField;

    fn from_str(text: &str) -> Result<Self, BadField> {
        let mut rows: Vec<&[u8]> = Vec::new();
        let lines = (1..).zip(text.lines().map(str::trim));
        for (line, row) in lines.filter(|(_, row)| !row.is_empty()) {
            let width = rows.first().map_or(row.len(), |first| first.len());
            if let Some(found) = row.chars().find(|digit| !matches!(digit, '0' | '1')) {
                let cause = format!("a cell is 0 or 1, not {found:?}");
                return Err(BadField { line, cause });
            }
            if row.len() != width {
                let cause = format!(
                    "this row has width {}, and the first has {width}",
                    row.len()
                );
                return Err(BadField { line, cause });
            }
            rows.push(row.as_bytes());
        }
        let size = (rows.len(), rows.first().map_or(0, |first| first.len()));
        Ok(Self::from_fn(size, |(row, column)| {
            rows[row][column] == b'1'
        }))
    }
}
