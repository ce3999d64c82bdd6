//! Games: one to a line, or as the arguments of `procura-best`.

use super::{arguments_of, error_at, items_of, read_forms, unquoted};
use crate::course::season::Piece;
use crate::harness::lisp::{Datum, Form};
use crate::harness::text::{InputError, one_line};
use crate::tetris::{COLUMNS, Estado, ParseError, ROWS, Tabuleiro, tabuleiro_preenche};

/// The longest game that is read. A first plan for it still comes within a few hundredths of a second.
pub const MOST_PIECES: usize = 5000;

/// Reads the games of the file called `file`. There is at least one.
pub fn read_games<P: Piece>(file: &str, text: &str) -> Result<Vec<Estado<P>>, InputError> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with(';'));
    let games = if lines.clone().next().is_some_and(|(_, line)| is_lisp(line)) {
        from_lisp(file, &read_forms(file, text)?)?
    } else {
        let game = |(number, line)| {
            from_line(line).map_err(|cause| InputError::new(format!("{file}:{number}"), cause))
        };
        lines.map(game).collect::<Result<_, _>>()?
    };
    if games.is_empty() {
        let cause = "there is no game here; one is a line such as: ######....,######.... oo";
        return Err(InputError::new(file, cause));
    }
    Ok(games)
}

/// Whether a file that starts with this line is Lisp. A board's line starts with `-` or a row.
fn is_lisp(line: &str) -> bool {
    let after_hash = line.strip_prefix('#').and_then(|rest| rest.chars().next());
    line.starts_with(['(', '\''])
        || after_hash.is_some_and(|next| next.is_ascii_digit() || "|(".contains(next))
}

/// A game as a line that reads back.
pub fn game_line<P: Piece>(game: &Estado<P>) -> String {
    let pieces = game.pecas_por_colocar.iter();
    let letters: String = pieces.map(|piece| piece.letter()).collect();
    format!("{} {letters}", game.tabuleiro)
}

fn from_line<P: Piece>(line: &str) -> Result<Estado<P>, String> {
    let line = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let (board, letters) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
    let board = board
        .parse()
        .map_err(|error: ParseError| error.to_string())?;
    let letters = letters.chars().filter(|c| !c.is_whitespace());
    let piece = |letter: char| named(&letter.to_string(), |piece: P| piece.letter().to_string());
    match letters
        .map(piece)
        .take(MOST_PIECES + 1)
        .collect::<Result<Vec<_>, _>>()?
    {
        pieces if pieces.is_empty() => {
            Err("the board needs a space and its pieces after it".into())
        }
        pieces => game(board, pieces),
    }
}

/// The piece that goes by `name`, in either case.
fn named<P: Piece>(name: &str, name_of: fn(P) -> String) -> Result<P, String> {
    let mut all = P::ALL.iter().copied();
    all.find(|&piece| name_of(piece).eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            let names: Vec<_> = P::ALL.iter().copied().map(name_of).collect();
            let name = one_line(name, 20);
            format!(
                "{name:?} is not a piece; the pieces are {}",
                names.join(" ")
            )
        })
}

fn game<P>(board: Tabuleiro, pieces: Vec<P>) -> Result<Estado<P>, String> {
    if pieces.len() > MOST_PIECES {
        return Err(format!("a game has at most {MOST_PIECES} pieces"));
    }
    Ok(Estado::new(board, pieces))
}

/// Each array with the list after it, bare or in a call to `procura-best`.
fn from_lisp<P: Piece>(file: &str, forms: &[Form]) -> Result<Vec<Estado<P>>, InputError> {
    let mut forms = forms
        .iter()
        .flat_map(|form| arguments_of("PROCURA-BEST", form).unwrap_or(std::slice::from_ref(form)));
    let mut games = Vec::new();
    while let Some(array) = forms.next() {
        let board = board(unquoted(array).datum()).map_err(|cause| error_at(file, array, cause))?;
        let wanted = "the array needs a list of pieces after it, such as '(i o t)";
        let list = forms.next().ok_or_else(|| error_at(file, array, wanted))?;
        let piece = |form: &Form| {
            named(&form.to_string(), P::symbol).map_err(|cause| error_at(file, form, cause))
        };
        let pieces = items_of(list).ok_or_else(|| error_at(file, list, wanted))?;
        let pieces = pieces.map(piece).collect::<Result<_, _>>()?;
        games.push(game(board, pieces).map_err(|cause| error_at(file, list, cause))?);
    }
    Ok(games)
}

fn board(array: &Datum) -> Result<Tabuleiro, String> {
    let (rows, columns, cells) = match array {
        Datum::Array { dimensions, cells } if dimensions.len() == 2 => {
            (dimensions[0], dimensions[1], cells)
        }
        _ => return Err("a game in Lisp starts with its board, as in #2A((T NIL …) …)".into()),
    };
    if rows > ROWS || columns != COLUMNS {
        return Err(format!(
            "the array is {rows} by {columns}, and a board is {ROWS} by {COLUMNS}"
        ));
    }
    let mut board = Tabuleiro::default();
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_nil()) {
        let (row, column) = (index / COLUMNS, index % COLUMNS);
        if cell.as_symbol() != Some("T") {
            let cell = one_line(&cell.to_string(), 20);
            return Err(format!("row {row} has {cell}, but a cell is T or NIL"));
        }
        tabuleiro_preenche(&mut board, row, column);
    }
    Ok(board)
}
