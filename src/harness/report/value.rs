//! A value of the reference, with its boards drawn.

use super::pictures::{Panel, side_by_side};
use crate::harness::assignment::{Assignment, Picture};
use crate::harness::lisp::Datum;

const MOST_SIDE_BY_SIDE: usize = 4;

/// The picture of a value, or those of the opaque objects in it, which look like `appearances`.
pub fn drawing(assignment: &Assignment, value: &Datum, appearances: &[Datum]) -> Option<String> {
    // NIL would pass for an empty board.
    let own = Some(value).filter(|value| !value.is_nil());
    let drawable = own.into_iter().chain(appearances);
    let pictures = drawable
        .filter_map(|it| assignment.draw(it))
        .take(MOST_SIDE_BY_SIDE);
    drawn(&pictures.collect::<Vec<_>>())
}

pub fn drawn(pictures: &[Picture]) -> Option<String> {
    let panel = |picture| Panel {
        picture,
        against: None,
    };
    let panels: Vec<Panel> = pictures.iter().map(panel).collect();
    let lines = side_by_side(&panels)
        .into_iter()
        .filter(|line| !line.is_empty());
    (!panels.is_empty()).then(|| lines.collect::<Vec<_>>().join("\n"))
}

/// The value as Lisp prints it, and then its drawing. A large array is only drawn.
pub fn shown(assignment: &Assignment, value: &Datum, appearances: &[Datum]) -> String {
    match (value, drawing(assignment, value, appearances)) {
        (Datum::Array { .. }, Some(drawing)) if value.readable().contains('\n') => drawing,
        (_, Some(drawing)) => format!("{}\n{drawing}", value.readable()),
        (_, None) => value.readable(),
    }
}
