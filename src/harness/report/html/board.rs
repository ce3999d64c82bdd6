//! Pictures and examples, laid out for the macros of `parts.html`.

use serde::Serialize;

use crate::harness::assignment::Picture;
use crate::harness::report::Example;
use crate::harness::report::pictures::{Panel, panels, rows_to_draw};

#[derive(Serialize)]
pub struct Board<'a> {
    title: &'a str,
    width: usize,
    columns: Vec<String>,
    /// Top first. `None` stands for rows that are left out.
    rows: Vec<Option<Row>>,
}

#[derive(Serialize)]
struct Row {
    number: usize,
    text: String,
    /// The cells that are not empty: the column, and what is there.
    cells: Vec<(usize, char)>,
    /// The columns in which the other picture differs.
    differing: Vec<usize>,
}

/// An example with its pictures.
#[derive(Serialize)]
pub struct Drawn<'a> {
    example: &'a Example,
    boards: Vec<Board<'a>>,
}

impl<'a> Drawn<'a> {
    pub fn of(example: &'a Example) -> Self {
        Self {
            example,
            boards: boards(&panels(example)),
        }
    }
}

/// Boards that show the same rows, to stand side by side.
pub fn boards<'a>(panels: &[Panel<'a>]) -> Vec<Board<'a>> {
    let numbers = rows_to_draw(panels);
    panels.iter().map(|panel| board(panel, &numbers)).collect()
}

/// A board with no row left out.
pub fn whole(picture: &Picture) -> Board<'_> {
    let numbers: Vec<_> = (0..picture.rows.len()).rev().map(Some).collect();
    let against = None;
    board(&Panel { picture, against }, &numbers)
}

fn board<'a>(panel: &Panel<'a>, numbers: &[Option<usize>]) -> Board<'a> {
    Board {
        title: &panel.picture.title,
        width: panel.picture.width(),
        columns: (0..panel.picture.width())
            .map(|column| panel.picture.column_name(column))
            .collect(),
        rows: numbers
            .iter()
            .map(|number| number.map(|number| row(panel, number)))
            .collect(),
    }
}

fn row(panel: &Panel, number: usize) -> Row {
    let columns = 0..panel.picture.width();
    let text: String = columns
        .clone()
        .map(|column| panel.picture.cell(number, column))
        .collect();
    Row {
        number: panel.picture.row_name(number),
        cells: text
            .chars()
            .enumerate()
            .filter(|&(_, cell)| cell != '.')
            .collect(),
        differing: columns
            .filter(|&column| panel.differs(number, column))
            .collect(),
        text,
    }
}
