//! Boards as pictures, and as the arguments of the helpers `board` and `grid`.

use crate::harness::assignment::Picture;
use crate::harness::lisp::{self, Datum};
use crate::tetris::{Accao, COLUMNS, ROWS, Shape, Tabuleiro, accao_coluna, accao_peca};

const EMPTY_ROW: &str = "..........";

/// Draws an 18 by 10 array, or a board as the helper `rows` returns it.
pub fn draw(value: &Datum) -> Option<Picture> {
    let rows = match value {
        Datum::Array { dimensions, cells } if *dimensions == [ROWS, COLUMNS] => {
            let mark = |cell: &Datum| match cell.as_symbol() {
                Some("T") => '#',
                _ if cell.is_nil() => '.',
                _ => '?',
            };
            cells
                .chunks(COLUMNS)
                .rev()
                .map(|row| row.iter().map(mark).collect())
                .collect()
        }
        _ => expand(value.as_list()?)?,
    };
    Some(picture("", rows))
}

/// The rows of a list such as `("#........." 16 "..........")`, each written out.
pub fn expand(mut items: &[Datum]) -> Option<Vec<String>> {
    let mut rows = Vec::new();
    while !items.is_empty() {
        let (count, row);
        (count, row, items) = match items {
            [Datum::String(row), rest @ ..] => (1, row, rest),
            [count, Datum::String(row), rest @ ..] => {
                (usize::try_from(count.as_integer()?).ok()?, row, rest)
            }
            _ => return None,
        };
        let is_row = row.len() == COLUMNS && row.chars().all(|cell| "#.?".contains(cell));
        if !is_row || count > ROWS - rows.len() {
            return None;
        }
        rows.extend(std::iter::repeat_n(row.clone(), count));
    }
    Some(rows)
}

/// The board that such a list draws.
pub fn read_board(items: &[Datum]) -> Option<Tabuleiro> {
    let rows: Vec<String> = expand(items)?.into_iter().rev().collect();
    if rows.is_empty() {
        Some(Tabuleiro::default())
    } else {
        rows.join(",").parse().ok()
    }
}

/// The rows of a board, top first, up to its highest filled cell.
pub fn board_rows(board: &Tabuleiro) -> Vec<String> {
    board
        .to_string()
        .rsplit(',')
        .filter(|&row| row != "-")
        .map(str::to_owned)
        .collect()
}

pub fn board_picture(title: &str, board: &Tabuleiro) -> Picture {
    picture(title, board_rows(board))
}

/// An action's shape over its columns.
pub fn move_picture(accao: &Accao) -> Picture {
    let left = accao_coluna(accao);
    let row = |cells: &Vec<bool>| {
        let is_filled =
            |column: usize| column.checked_sub(left).and_then(|x| cells.get(x)) == Some(&true);
        (0..COLUMNS)
            .map(|column| if is_filled(column) { '@' } else { '.' })
            .collect()
    };
    Picture::new(
        "move",
        accao_peca(accao).rows().iter().rev().map(row).collect(),
    )
}

fn picture(title: &str, rows: Vec<String>) -> Picture {
    let mut rows: Vec<String> = rows
        .into_iter()
        .skip_while(|row| row == EMPTY_ROW)
        .collect();
    if rows.is_empty() {
        rows.push(EMPTY_ROW.to_owned());
    }
    Picture::new(title, rows)
}

/// A shape as its Lisp array.
pub fn shape_datum(shape: &Shape) -> Datum {
    let cells = shape.rows().concat().into_iter().map(Datum::from).collect();
    Datum::Array {
        dimensions: vec![shape.height(), shape.width()],
        cells,
    }
}

/// What a call to a helper does, in a line of Lisp that needs nothing else.
pub fn plain(call: &[Datum]) -> Option<Datum> {
    let (helper, arguments) = call.split_first()?;
    let text = match (helper.as_symbol()?, arguments) {
        ("BOARD", picture) => filling("(cria-tabuleiro)", "(tabuleiro-preenche! it y x)", picture)?,
        ("GRID", picture) => filling(
            "(make-array '(18 10) :initial-element nil)",
            "(setf (aref it y x) t)",
            picture,
        )?,
        ("ROWS", [board]) => asking(board, |it| {
            format!(
                "(loop for y from 17 downto 0 collect (format nil \"~{{~:[.~;#~]~}}\" \
                 (loop for x below 10 collect (tabuleiro-preenchido-p {it} y x))))"
            )
        }),
        ("HEIGHTS", [board]) => asking(board, |it| {
            format!("(loop for x below 10 collect (tabuleiro-altura-coluna {it} x))")
        }),
        ("FULL-ROWS", [board]) => asking(board, |it| {
            format!("(loop for y below 18 when (tabuleiro-linha-completa-p {it} y) collect y)")
        }),
        ("GRID-ROWS" | "MOVES", [value]) => return Some(value.clone()),
        ("SHAPE", [text]) => return Some(shape_datum(&text.as_str()?.parse().ok()?)),
        _ => return None,
    };
    Some(lisp::read(&text).ok()?.first()?.datum().clone())
}

/// The value of `empty`, after `fill` in each cell of `picture`, from the bottom up. The cells
/// are filled one by one or drawn, whichever is shorter.
fn filling(empty: &str, fill: &str, picture: &[Datum]) -> Option<String> {
    let rows = expand(picture)?;
    let cells = rows.iter().rev().enumerate().flat_map(|(y, row)| {
        let columns = row.match_indices('#');
        columns.map(move |(x, _)| format!("{y} {x}"))
    });
    let cells: Vec<_> = cells.collect();
    if cells.is_empty() {
        return Some(empty.to_owned());
    }
    let ways: [String; 2] = [
        cells.iter().map(|cell| fill.replace("y x", cell)).collect(),
        format!(
            "(let ((picture '(\"{}\"))) (dotimes (y {}) (dotimes (x 10) \
             (when (char= (char (nth y (reverse picture)) x) #\\#) {fill}))))",
            rows.join("\" \""),
            rows.len()
        ),
    ];
    let shortest = ways.into_iter().min_by_key(String::len)?;
    Some(format!("(let ((it {empty})) {shortest} it)"))
}

/// A `question` about `board`, which is evaluated once and cannot be captured.
fn asking(board: &Datum, question: impl Fn(&str) -> String) -> String {
    match board.as_symbol() {
        Some(variable) if !["X", "Y"].contains(&variable) => question(variable),
        _ => format!("(let ((it {board})) {})", question("it")),
    }
}
