//! Boards as pictures, and the helpers as plain Lisp.

use crate::companions::rastros::{Jogo, SIDE, mostrar_tabuleiro};
use crate::harness::assignment::{Axes, Picture};
use crate::harness::lisp::Datum;

/// Draws a board as the helper `lines` returns it.
pub fn draw(value: &Datum) -> Option<Picture> {
    let side = usize::from(SIDE);
    let row = |line: &Datum| {
        let is_row = |row: &&str| row.len() == side && row.chars().all(|it| it.is_ascii_graphic());
        line.as_str().filter(is_row).map(str::to_owned)
    };
    let rows: Vec<_> = value.as_list()?.iter().map(row).collect::<Option<_>>()?;
    (rows.len() == side).then(|| Picture::new("", rows).axes(Axes::Chess))
}

pub fn picture(jogo: &Jogo) -> Picture {
    let rows = mostrar_tabuleiro(jogo).lines().map(str::to_owned).collect();
    Picture::new("game", rows).axes(Axes::Chess)
}

/// What a call to a helper does, in a line of Lisp that needs nothing else.
pub fn plain(call: &[Datum]) -> Option<Datum> {
    let (helper, arguments) = call.split_first()?;
    match (helper.as_symbol()?, arguments) {
        ("LINES", [text]) => Some(text.clone()),
        ("TEXT", lines) => {
            let control = Datum::String("~@{~A~%~}".to_owned());
            let format = [Datum::symbol("format"), Datum::NIL, control];
            Some(Datum::List([&format, lines].concat()))
        }
        _ => None,
    }
}
