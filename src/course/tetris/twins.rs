//! The reference's own versions of the helpers that turn pictures into boards and back.
//!
//! Generated checks call them thousands of times, and evaluating their Lisp would be most of
//! the cost of finding the expected values.

use super::drawing::{board_rows, read_board};
use crate::harness::lisp::{Datum, Grid, Interpreter, Library, Result, Signal};
use crate::tetris::{COLUMNS, ROWS, Tabuleiro, tabuleiro_para_array};

/// `library`, with `board`, `grid` and `rows` in Rust.
pub fn with_twins(mut library: Library) -> Library {
    library.function("board &rest picture", drawn);
    library.function("grid &rest picture", |picture: Vec<Datum>| {
        drawn(picture).map(|board| Grid(tabuleiro_para_array(&board).map(Vec::from).into()))
    });
    library.function("rows b", |lisp: &mut Interpreter, board: Tabuleiro| {
        lisp.value_of(&compressed(&board_rows(&board)))
    });
    library
}

fn drawn(picture: Vec<Datum>) -> Result<Tabuleiro> {
    read_board(&picture).ok_or_else(|| {
        Signal::error(format!(
            "a picture has at most {ROWS} rows, each of {COLUMNS} # or ."
        ))
    })
}

/// `rows`, with a count for each run of three or more.
fn compressed(rows: &[String]) -> Datum {
    let run = |rows: &[String]| {
        let mut items: Vec<_> = rows.iter().cloned().map(Datum::String).collect();
        if rows.len() >= 3 {
            items.splice(..rows.len() - 1, [Datum::from(rows.len() as i64)]);
        }
        items
    };
    let items: Vec<_> = rows.chunk_by(|a, b| a == b).flat_map(run).collect();
    if items.is_empty() {
        Datum::NIL
    } else {
        Datum::List(items)
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::super::checks::inputs::board::{any_board, drawn_by};
    use super::super::{bindings, folder};
    use super::*;
    use crate::harness::lisp::{Outcome, read};
    use crate::random::Random;

    #[test]
    fn twins_agree_with_the_lisp_helpers() {
        let helpers = read(&folder().file("helpers.lisp").unwrap().text).unwrap();
        let in_lisp = bindings::library().with_prelude(helpers);
        let in_rust = with_twins(in_lisp.clone());
        let mut random = Random::new(1);
        for number in 0..60 {
            let cells = any_board(&mut random, number);
            let (board, grid) = (drawn_by("board", &cells), drawn_by("grid", &cells));
            let text = format!("(list (rows {board}) (tabuleiro->array {board}) {grid})");
            let form = &read(&text).unwrap()[0];
            let outcome = |library| Interpreter::new(library).eval(form).outcome;
            assert!(matches!(outcome(&in_lisp), Outcome::Value(_)), "{text}");
            assert_eq!(outcome(&in_rust), outcome(&in_lisp), "{text}");
        }
    }
}
