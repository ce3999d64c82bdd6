//! Checks of the functions that look at a board: TAB-3, 4, 5, 8, 9 and 10.

use super::Subject;
use super::board_writers::{after_edits, array_edits, edits};
use super::inputs::board::{TOP, any_board, changed, flipped, live_board, near_miss};
use super::inputs::history::{Edit, History};
use super::inputs::{Pair, spaced};
use super::views::{Build, View};
use crate::harness::assignment::Generator;
use crate::random::Random;
use crate::tetris::{COLUMNS, ROWS, Tabuleiro};

const ARRAY: Subject = ("tabuleiro->array", "TAB-10");
const EQUAL: Subject = ("tabuleiros-iguais-p", "TAB-9");

/// A function that takes one board.
struct Reader {
    subject: Subject,
    says: &'static str,
    trials: usize,
    draw: fn(&mut Random, usize) -> Tabuleiro,
    /// The forms that ask it all it can tell about `b`.
    forms: fn() -> Vec<String>,
}

const READERS: [Reader; 5] = [
    Reader {
        subject: ("tabuleiro-preenchido-p", "TAB-3"),
        says: "tabuleiro-preenchido-p is true of the filled cells, and of no others.",
        trials: 40,
        draw: any_board,
        forms: || vec!["(rows b)".to_owned()],
    },
    Reader {
        subject: ARRAY,
        says: "The array has T where the board is filled, and NIL elsewhere.",
        trials: 30,
        draw: any_board,
        forms: || vec!["(grid-rows (tabuleiro->array b))".to_owned()],
    },
    Reader {
        subject: ("tabuleiro-altura-coluna", "TAB-4"),
        says: "A column's height is one more than its highest filled row, or 0.",
        trials: 60,
        draw: any_board,
        forms: || Vec::from_iter((0..COLUMNS).map(|x| format!("(tabuleiro-altura-coluna b {x})"))),
    },
    Reader {
        subject: ("tabuleiro-linha-completa-p", "TAB-5"),
        says: "A row is full when all ten of its cells are filled.",
        trials: 36,
        draw: with_a_row_at_stake,
        forms: || Vec::from_iter((0..ROWS).map(|y| format!("(tabuleiro-linha-completa-p b {y})"))),
    },
    Reader {
        subject: ("tabuleiro-topo-preenchido-p", "TAB-8"),
        says: "The top is filled when any cell of row 17 is.",
        trials: 60,
        draw: with_the_top_at_stake,
        forms: || vec!["(tabuleiro-topo-preenchido-p b)".to_owned()],
    },
];

pub fn checks() -> Vec<Generator> {
    let mut checks = Vec::new();
    for reader in &READERS {
        checks.extend(Build::BOTH.map(|build| reader.answers(build)));
        checks.push(reader.only_looks());
    }
    checks.extend(array_is_apart());
    checks.extend(Build::BOTH.map(comparing));
    checks.push(comparing_only_looks());
    checks
}

impl Reader {
    fn answers(&self, build: Build) -> Generator {
        let id = format!("{}/{}", self.subject.0, build.name());
        let looks = spaced((self.forms)(), |form| format!("(expect {form})"));
        let write = move |it: &Tabuleiro| Some(format!("(setf b {}) {looks}", build.form(it)));
        Generator::new(id, self.subject, self.says, self.trials, self.draw, write)
    }

    fn only_looks(&self) -> Generator {
        let id = format!("{}/only-looks", self.subject.0);
        let says = "Looking at a board does not change it.";
        let calls = (self.forms)().join(" ");
        let write = move |board: &Tabuleiro| {
            let (form, look) = (Build::Filled.form(board), View::Cells.step("b", board));
            Some(format!("(setf b {form}) {calls} {look}"))
        };
        Generator::new(id, self.subject, says, 8, self.draw, write)
    }
}

/// Each row in turn is full, and then lacks one cell, in each column in turn.
fn with_a_row_at_stake(random: &mut Random, number: usize) -> Tabuleiro {
    changed(&any_board(random, number), |cells| {
        let row = &mut cells[number / 2 % ROWS];
        row.fill(true);
        row[number / 2 % COLUMNS] = number.is_multiple_of(2);
    })
}

/// In turn: row 17 is empty, has one cell, in each column in turn, or is left to chance.
fn with_the_top_at_stake(random: &mut Random, number: usize) -> Tabuleiro {
    let turn = number / 3;
    match number % 3 {
        0 => live_board(random, turn),
        1 => flipped(&live_board(random, turn), (TOP, turn % COLUMNS)),
        _ => any_board(random, turn),
    }
}

fn array_is_apart() -> [Generator; 3] {
    let check = |name, says, rest: fn(&History) -> String| {
        after_edits((ARRAY, name), says, (12, Edit::fill, 3), move |history| {
            let form = Build::Filled.form(&history.board);
            let rest = rest(history);
            format!("(setf b {form}) (setf a (tabuleiro->array b)) {rest}")
        })
    };
    [
        check(
            "board-is-left-alone",
            "Changing the array leaves the board alone.",
            |it| format!("{} (expect (rows b))", array_edits(it)),
        ),
        check(
            "array-is-left-alone",
            "Changing the board afterwards leaves the array alone.",
            |it| format!("{} (expect (grid-rows a))", edits(it, "b")),
        ),
        check("is-new", "Each call returns a new array.", |it| {
            let again = View::Array.step("b", &it.board);
            format!("{} {again} (expect (grid-rows a))", array_edits(it))
        }),
    ]
}

/// One pair in three is equal. The others differ as little as they can.
fn pair(random: &mut Random, number: usize) -> Pair<Tabuleiro> {
    let board = any_board(random, number);
    match number % 3 {
        2 => Pair(board, board),
        rest => Pair(board, near_miss(random, &board, number / 3 * 2 + rest)),
    }
}

fn set_pair(build: Build, Pair(one, other): &Pair<Tabuleiro>) -> String {
    let (one, other) = (build.form(one), build.form(other));
    format!("(setf b {one}) (setf other {other})")
}

fn comparing(build: Build) -> Generator {
    let id = format!("{}/{}", EQUAL.0, build.name());
    let says = "Two boards are equal when the same cells are filled, and only then.";
    Generator::new(id, EQUAL, says, 48, pair, move |pair| {
        Some(format!(
            "{} (expect (tabuleiros-iguais-p b other)) (expect (tabuleiros-iguais-p other b))",
            set_pair(build, pair)
        ))
    })
}

fn comparing_only_looks() -> Generator {
    let id = format!("{}/only-looks", EQUAL.0);
    let says = "Comparing two boards changes neither.";
    Generator::new(id, EQUAL, says, 8, pair, |pair| {
        Some(format!(
            "{} (tabuleiros-iguais-p b other) (expect (rows b)) (expect (rows other))",
            set_pair(Build::Filled, pair)
        ))
    })
}
