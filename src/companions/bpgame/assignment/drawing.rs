//! Fields as pictures, and as the arguments of the helpers `field` and `pitch`.

use crate::companions::bpgame::{Campo, Celda, SIZE};
use crate::harness::assignment::choices::spaced;
use crate::harness::assignment::{Axes, Picture};
use crate::harness::lisp::Datum;

const MOST_CELLS_ON_A_LINE: usize = 30;

/// Draws an array of the game's size, with `#` for an obstacle.
pub fn draw(value: &Datum) -> Option<Picture> {
    let (rows, columns) = SIZE;
    let mark = |cell: &Datum| match cell.as_integer() {
        Some(0) => '#',
        Some(1) => '.',
        _ => '?',
    };
    match value {
        Datum::Array { dimensions, cells } if *dimensions == [rows, columns] => {
            let rows = cells
                .chunks(columns)
                .map(|row| row.iter().map(mark).collect());
            Some(Picture::new("", rows.collect()).axes(Axes::Downward))
        }
        _ => None,
    }
}

/// A field with some of its free cells marked.
pub fn picture(title: &str, campo: &Campo, marks: &[(Celda, char)]) -> Picture {
    let mark = |celda| match marks.iter().find(|(marked, _)| *marked == celda) {
        _ if !campo.is_free(celda) => '#',
        Some(&(_, mark)) => mark,
        None => '.',
    };
    Picture::new(title, campo.map(mark)).axes(Axes::Downward)
}

pub fn field_form(campo: &Campo) -> String {
    let rows = spaced(campo.to_string().lines(), |row| format!("\"{row}\""));
    format!("(field {rows})")
}

/// A field of the game's size, by its obstacles.
pub fn pitch_form(campo: &Campo) -> String {
    let cells = campo
        .obstacles()
        .map(|(row, column)| format!(" '({row} {column})"));
    format!("(pitch{})", String::from_iter(cells))
}

/// A call to `field` as the array that it makes, if that fits on a line.
pub fn plain(call: &[Datum]) -> Option<Datum> {
    let (helper, rows) = call.split_first()?;
    helper.as_symbol().filter(|&name| name == "FIELD")?;
    let rows: Vec<_> = rows.iter().map(Datum::as_str).collect::<Option<_>>()?;
    let campo: Campo = rows.join("\n").parse().ok()?;
    if rows.concat().len() > MOST_CELLS_ON_A_LINE {
        return None;
    }
    let digit = |celda| Datum::from(i64::from(campo.is_free(celda)));
    Some(Datum::Array {
        dimensions: <[usize; 2]>::from(campo.size()).into(),
        cells: campo.map::<_, Vec<_>>(digit).concat(),
    })
}
