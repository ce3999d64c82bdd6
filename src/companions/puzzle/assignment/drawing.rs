//! Sets of tiles as pictures: a row for each set, and a column for each tile.

use crate::companions::puzzle::representacion;
use crate::harness::assignment::{Axes, Picture};
use crate::harness::lisp::Datum;

/// Draws an individual.
pub fn draw(value: &Datum) -> Option<Picture> {
    let row = |row: &Datum| u32::try_from(row.as_integer()?).ok();
    let individual: Vec<u32> = value.as_list()?.iter().map(row).collect::<Option<_>>()?;
    let tiles = representacion(&individual).ok()?.len();
    Some(picture("", &individual, tiles))
}

pub fn picture(title: &str, sets: &[u32], tiles: usize) -> Picture {
    let row = |set: &u32| {
        let mark = |tile: usize| if (set >> tile) & 1 == 1 { '#' } else { '.' };
        (0..tiles).map(mark).collect()
    };
    Picture::new(title, sets.iter().map(row).collect()).axes(Axes::Downward)
}
