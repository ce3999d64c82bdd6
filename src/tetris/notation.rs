//! Rows and boards as text: `#` for a filled cell and `.` for an empty one.

use std::fmt;
use std::str::FromStr;

use super::{COLUMNS, ParseError, ROWS, Tabuleiro, array_para_tabuleiro, tabuleiro_para_array};

const EMPTY_BOARD: &str = "-";

pub(super) fn row_text(cells: &[bool]) -> String {
    cells
        .iter()
        .map(|&filled| if filled { '#' } else { '.' })
        .collect()
}

pub(super) fn parse_row(row: usize, text: &str) -> Result<Vec<bool>, ParseError> {
    let cell = |symbol| match symbol {
        '#' => Ok(true),
        '.' => Ok(false),
        found => Err(ParseError::NotACell { row, found }),
    };
    text.chars().map(cell).collect()
}

impl FromStr for Tabuleiro {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text == EMPTY_BOARD {
            return Ok(Self::default());
        }
        let mut array = [[false; COLUMNS]; ROWS];
        for (row, text) in text.split(',').enumerate() {
            let slot = array.get_mut(row).ok_or(ParseError::TooManyRows)?;
            let cells = parse_row(row, text)?;
            let (found, expected) = (cells.len(), COLUMNS);
            *slot = cells.try_into().or(Err(ParseError::WrongWidth {
                row,
                found,
                expected,
            }))?;
        }
        Ok(array_para_tabuleiro(&array))
    }
}

impl fmt::Display for Tabuleiro {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let array = tabuleiro_para_array(self);
        let Some(highest) = array.iter().rposition(|row| row.contains(&true)) else {
            return f.pad(EMPTY_BOARD);
        };
        let rows: Vec<_> = array[..=highest].iter().map(|row| row_text(row)).collect();
        f.pad(&rows.join(","))
    }
}

impl fmt::Debug for Tabuleiro {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Tabuleiro({self})")
    }
}
