//! Checks of the functions that make or change a board: TAB-1, 2, 6, 7 and 11.

use super::Subject;
use super::inputs::board::{any_board, drawn_by, full_rows};
use super::inputs::history::{Edit, Editor, History};
use super::inputs::spaced;
use super::views::{Build, View};
use crate::harness::assignment::Generator;
use crate::random::Random;
use crate::tetris::{COLUMNS, Tabuleiro, tabuleiro_altura_coluna, tabuleiro_topo_preenchido_p};

const CREATE: Subject = ("cria-tabuleiro", "TAB-1");
const COPY: Subject = ("copia-tabuleiro", "TAB-2");
const FILL: Subject = ("tabuleiro-preenche!", "TAB-6");
const REMOVE: Subject = ("tabuleiro-remove-linha!", "TAB-7");
const CONVERT: Subject = ("array->tabuleiro", "TAB-11");

pub fn checks() -> Vec<Generator> {
    let checks = [creating(), filling(), converting(), copying(), removing()];
    checks.into_iter().flatten().collect()
}

fn creating() -> Vec<Generator> {
    let steps = |old: &Tabuleiro| {
        let old = Build::Filled.form(old);
        format!("(setf old {old}) (setf b (cria-tabuleiro))")
    };
    let empty = |view: View| {
        let look = view.step("b", &Tabuleiro::default());
        made(CREATE, view, "A new board", 2, move |old| {
            format!("{} {look}", steps(old))
        })
    };
    let like_converted = Generator::new(
        "cria-tabuleiro/like-converted",
        CREATE,
        "A new board equals one that is made from an empty array.",
        1,
        |_, _| Tabuleiro::default(),
        |_| {
            Some("(expect (tabuleiros-iguais-p (cria-tabuleiro) (array->tabuleiro (grid))))".into())
        },
    );
    let mut checks = vec![separate_rows(), like_converted];
    checks.extend(View::ALL.map(empty));
    checks
}

/// Rows or boards that are one object show only once a cell is filled, and look like a fault of the filling.
/// Sharing alone is no fault, since a board may copy a row before changing it.
fn separate_rows() -> Generator {
    let steps = "
        (setf b (cria-tabuleiro))
        (expect (and (eq b (cria-tabuleiro)) 'one-object-serves-as-every-board) nil)
        (tabuleiro-preenche! b 0 0)
        (expect (and (or (tabuleiro-preenchido-p b 1 0) (tabuleiro-preenchido-p b 0 1))
                     (ignore-errors (let ((*print-circle* t)) (find #\\= (prin1-to-string b))))
                     'one-object-serves-as-several-rows)
                nil)";
    let says =
        "A new board and each of its rows is its own object, or filling one would fill the others.";
    let draw = |_: &mut _, _| Tabuleiro::default();
    let mut check = Generator::new(
        "cria-tabuleiro/separate-rows",
        CREATE,
        says,
        1,
        draw,
        |_| Some(steps.to_owned()),
    );
    check.is_conclusive = true;
    check
}

fn filling() -> Vec<Generator> {
    let fill = |build, view| {
        let after = "After a cell is filled, the board";
        edited(FILL, (build, view), after, 44, Edit::fill)
    };
    let mut checks = vec![
        fill(Build::Filled, View::Cells),
        after_edits(
            (FILL, "off-the-board"),
            "A row or column out of range changes nothing and is no error.",
            (18, Edit::miss, 1),
            |history| then_everything(&Build::Filled.form(&history.board), history),
        ),
        fill(Build::Converted, View::Array),
    ];
    checks.extend(View::ALL[1..].iter().map(|&view| fill(Build::Filled, view)));
    checks.push(up_to_date());
    checks
}

/// A board may remember its heights and full rows, and work them out afresh after a removal. If
/// they are wrong until an empty row is removed, their readers are right and the filling is not.
fn up_to_date() -> Generator {
    let write = |history: &History| {
        let board = history.outcome();
        let heights = (0..COLUMNS).flat_map(|column| tabuleiro_altura_coluna(&board, column));
        let heights = spaced(heights, |height| height.to_string());
        let full = spaced(full_rows(&board), |row| row.to_string());
        (!tabuleiro_topo_preenchido_p(&board)).then(|| {
            format!(
                "(setf new (list (heights (cria-tabuleiro)) (full-rows (cria-tabuleiro))))
                 (setf b {}) {}
                 (setf before (list (heights b) (full-rows b)))
                 (tabuleiro-remove-linha! b 17)
                 (setf right '(({heights}) ({full})))
                 (expect (if (and (equal (list (heights b) (full-rows b)) right)
                                  (equal new '((0 0 0 0 0 0 0 0 0 0) ())))
                             before
                             right))",
                Build::Filled.form(&history.board),
                edits(history, "b"),
            )
        })
    };
    let says = "Filling keeps the heights and the full rows up to date, as removing a row does.";
    // Some families of boards always reach the top, so the family is drawn too.
    let draw = |random: &mut Random, _| {
        let family = random.below(100);
        History::draw(random, family, Edit::fill, 2)
    };
    let mut check = Generator::new(
        "tabuleiro-preenche!/up-to-date",
        FILL,
        says,
        12,
        draw,
        write,
    );
    check.is_conclusive = true;
    check
}

fn converting() -> Vec<Generator> {
    let same = |view: View| {
        made(CONVERT, view, "A board made from an array", 20, move |it| {
            let form = Build::Converted.form(it);
            format!("(setf b {form}) {}", view.step("b", it))
        })
    };
    let start = |history: &History| {
        let array = drawn_by("grid", &history.board);
        format!("(setf a {array}) (setf b (array->tabuleiro a))")
    };
    let mut checks = Vec::from(View::ALL.map(same));
    checks.extend([
        after_edits(
            (CONVERT, "array-is-left-alone"),
            "Neither making the board nor changing it changes the array.",
            (12, Edit::fill, 3),
            move |it| format!("{} {} (expect (grid-rows a))", start(it), edits(it, "b")),
        ),
        after_edits(
            (CONVERT, "board-is-left-alone"),
            "Changing the array afterwards leaves the board alone.",
            (12, Edit::fill, 3),
            move |it| format!("{} {} (expect (rows b))", start(it), array_edits(it)),
        ),
        after_edits(
            (CONVERT, "then-changed"),
            "A board made from an array can be changed like any other.",
            (12, Edit::any, 6),
            |history| then_everything(&Build::Converted.form(&history.board), history),
        ),
    ]);
    checks
}

fn copying() -> Vec<Generator> {
    let copy = |board: &Tabuleiro| format!("(copia-tabuleiro {})", Build::Filled.form(board));
    let same = |view: View| {
        made(COPY, view, "A copy of a board", 20, move |board| {
            format!("(setf b {}) {}", copy(board), view.step("b", board))
        })
    };
    let apart = |name, says, changed: &'static str, other: &'static str| {
        after_edits((COPY, name), says, (12, Edit::any, 6), move |history| {
            format!(
                "(setf b {}) (setf copy (copia-tabuleiro b)) {} {}",
                Build::Filled.form(&history.board),
                edits(history, changed),
                View::all_steps(other, &history.board)
            )
        })
    };
    let mut checks = Vec::from(View::ALL.map(same));
    checks.extend([
        apart(
            "original-is-left-alone",
            "Neither making a copy nor changing it changes the original.",
            "copy",
            "b",
        ),
        apart(
            "copy-is-left-alone",
            "Changing the original leaves its copy alone.",
            "b",
            "copy",
        ),
        after_edits(
            (COPY, "then-changed"),
            "A copy can be changed like any other board.",
            (16, Edit::any, 6),
            move |history| then_everything(&copy(&history.board), history),
        ),
    ]);
    checks
}

fn removing() -> Vec<Generator> {
    let remove = |build, view| {
        let after = "After a row is removed, the board";
        edited(REMOVE, (build, view), after, 36, Edit::remove)
    };
    let mut checks = Vec::from(View::ALL.map(|view| remove(Build::Filled, view)));
    checks.extend([
        remove(Build::Converted, View::Array),
        after_edits(
            (REMOVE, "then-changed"),
            "After a row is removed, the board can be changed like any other.",
            (40, Edit::any, 10),
            |history| then_everything(&Build::Filled.form(&history.board), history),
        ),
    ]);
    checks
}

/// A check of one view of the board that a function makes from any other.
fn made(
    subject: Subject,
    view: View,
    which: &str,
    trials: usize,
    steps: impl Fn(&Tabuleiro) -> String + Send + Sync + 'static,
) -> Generator {
    let id = format!("{}/{}", subject.0, view.name());
    let says = format!("{which} {}.", view.says());
    let write = move |board: &Tabuleiro| Some(steps(board));
    Generator::new(id, subject, says, trials, any_board, write)
}

/// A check of one view of a board, after each of a few edits of one kind.
fn edited(
    subject: Subject,
    (build, view): (Build, View),
    after: &str,
    trials: usize,
    editor: Editor,
) -> Generator {
    let name = format!("{}-{}", build.name(), view.name());
    let says = format!("{after} {}.", view.says());
    after_edits((subject, &name), &says, (trials, editor, 2), move |it| {
        let mut board = it.board;
        let steps = spaced(&it.edits, |edit| {
            board = edit.after(board);
            format!("{} {}", edit.step("b"), view.step("b", &board))
        });
        format!("(setf b {}) {steps}", build.form(&it.board))
    })
}

/// A check on histories of at most `most` edits.
pub fn after_edits(
    (subject, name): (Subject, &str),
    says: &str,
    (trials, editor, most): (usize, Editor, usize),
    steps: impl Fn(&History) -> String + Send + Sync + 'static,
) -> Generator {
    Generator::new(
        format!("{}/{name}", subject.0),
        subject,
        says,
        trials,
        move |random, number| History::draw(random, number, editor, most),
        move |history| (!history.edits.is_empty()).then(|| steps(history)),
    )
}

/// Makes the edits to the board that `form` gives, and looks at it in every way.
fn then_everything(form: &str, history: &History) -> String {
    let look = View::all_steps("b", &history.outcome());
    format!("(setf b {form}) {} {look}", edits(history, "b"))
}

pub fn edits(history: &History, variable: &str) -> String {
    spaced(&history.edits, |edit| edit.step(variable))
}

/// The steps that flip, in the array `a`, each cell that the history fills.
pub fn array_edits(history: &History) -> String {
    spaced(&history.edits, |edit| match edit {
        Edit::Fill(row, column) => {
            format!("(setf (aref a {row} {column}) (not (aref a {row} {column})))")
        }
        Edit::Miss(..) | Edit::Remove(_) => String::new(),
    })
}
