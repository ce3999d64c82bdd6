//! Checks of states and problems: EST-1 to EST-4, and PRB-1.

use super::Subject;
use super::inputs::Pair;
use super::inputs::board::{cell_in_turn, drawn_by, filled_cells};
use super::inputs::state::{any_state, expect_slots, list_form, near_state, state_form};
use super::inputs::tree::Tree;
use crate::harness::assignment::Generator;
use crate::random::Random;
use crate::tetris::{COLUMNS, Estado, ROWS};

const STATE: Subject = ("estado", "EST-1");
const COPY: Subject = ("copia-estado", "EST-2");
const EQUAL: Subject = ("estados-iguais-p", "EST-3");
const FINAL: Subject = ("estado-final-p", "EST-4");

pub fn checks() -> Vec<Generator> {
    vec![
        on_states(
            (STATE, "slots"),
            "Each slot of a state holds what make-estado was given.",
            8,
            |_| format!("(expect (estado-p e)) {}", expect_slots("e")),
        ),
        setting(),
        on_states(
            (COPY, "slots"),
            "A copy has the points, pieces and board of the original.",
            32,
            |_| format!("(setf copy (copia-estado e)) {}", expect_slots("copy")),
        ),
        on_states(
            (COPY, "original-is-left-alone"),
            "Neither making a copy nor changing it changes the original.",
            12,
            |state| changing_one(state, "copy", "e"),
        ),
        on_states(
            (COPY, "copy-is-left-alone"),
            "Changing the original leaves its copy alone.",
            12,
            |state| changing_one(state, "e", "copy"),
        ),
        comparing(),
        comparing_only_looks(),
        answers(
            FINAL,
            "A state is final when row 17 has a filled cell or no piece is left.",
        ),
        only_looks(FINAL),
        problem(),
    ]
}

/// A check on any state, which its steps find in `e`.
fn on_states(
    (subject, name): (Subject, &str),
    says: &str,
    trials: usize,
    steps: impl Fn(&Estado) -> String + Send + Sync + 'static,
) -> Generator {
    let id = format!("{}/{name}", subject.0);
    Generator::new(id, subject, says, trials, any_state, move |state| {
        Some(format!("(setf e {}) {}", state_form(state), steps(state)))
    })
}

/// A check of what a function of one state returns.
pub fn answers(subject: Subject, says: &str) -> Generator {
    on_states((subject, "any-state"), says, 48, move |_| {
        format!("(expect ({} e))", subject.0)
    })
}

/// A check that a function leaves a state as it was.
pub fn only_looks(subject: Subject) -> Generator {
    let says = format!("{} does not change its state.", subject.0);
    on_states((subject, "only-looks"), &says, 8, move |_| {
        format!("({} e) {}", subject.0, expect_slots("e"))
    })
}

fn setting() -> Generator {
    let says = "Each slot of a state can be changed with setf.";
    Generator::new("estado/setf", STATE, says, 8, any_state, |state| {
        Some(format!(
            "(setf e {})
             (setf (estado-pontos e) {})
             (setf (estado-pecas-por-colocar e) {})
             (setf (estado-pecas-colocadas e) {})
             (setf (estado-tabuleiro e) {}) {}",
            state_form(&Estado::default()),
            state.pontos,
            list_form(&state.pecas_por_colocar),
            list_form(&state.pecas_colocadas),
            drawn_by("board", &state.tabuleiro),
            expect_slots("e")
        ))
    })
}

/// Copies `e`, changes all that `changed` holds, and looks at `other`.
fn changing_one(state: &Estado, changed: &str, other: &str) -> String {
    let (row, column) = empty_cell(state);
    format!(
        "(setf copy (copia-estado e))
         (incf (estado-pontos {changed}) 100)
         (fill (estado-pecas-por-colocar {changed}) 'z)
         (fill (estado-pecas-colocadas {changed}) 'z)
         (tabuleiro-preenche! (estado-tabuleiro {changed}) {row} {column}) {}",
        expect_slots(other)
    )
}

/// A cell whose filling will show.
pub fn empty_cell(state: &Estado) -> (usize, usize) {
    let filled = filled_cells(&state.tabuleiro);
    let mut cells = (0..ROWS * COLUMNS).map(cell_in_turn);
    cells.find(|it| !filled.contains(it)).unwrap_or_default()
}

/// One pair in four is equal. The others differ as little as they can.
fn pair(random: &mut Random, number: usize) -> Pair<Estado> {
    let kind = random.below(ROWS * COLUMNS);
    let state = any_state(random, kind);
    let other = match number % 4 {
        3 => state.clone(),
        rest => near_state(random, &state, number / 4 * 3 + rest),
    };
    Pair(state, other)
}

fn on_pairs(name: &str, says: &str, trials: usize, steps: String) -> Generator {
    let id = format!("{}/{name}", EQUAL.0);
    Generator::new(id, EQUAL, says, trials, pair, move |Pair(one, other)| {
        let (one, other) = (state_form(one), state_form(other));
        Some(format!("(setf e {one}) (setf other {other}) {steps}"))
    })
}

fn comparing() -> Generator {
    let says = "Two states are equal when all four slots have the same content, and only then.";
    let steps = "(expect (estados-iguais-p e other)) (expect (estados-iguais-p other e))";
    on_pairs("any-pair", says, 80, steps.to_owned())
}

fn comparing_only_looks() -> Generator {
    let (one, other) = (expect_slots("e"), expect_slots("other"));
    let steps = format!("(estados-iguais-p e other) {one} {other}");
    on_pairs(
        "only-looks",
        "Comparing two states changes neither.",
        8,
        steps,
    )
}

fn problem() -> Generator {
    Generator::new(
        "problema/slots",
        ("problema", "PRB-1"),
        "Each slot of a problem holds what make-problema was given.",
        6,
        |random, _| Tree::draw(random, 4, 0.5, |random, _| (random.below(9) as i64, 0)),
        |tree| {
            Some(format!(
                "(setf tree '{}) (setf p (tree-problem tree))
                 (expect (problema-p p))
                 (expect (problema-estado-inicial p))
                 (expect (funcall (problema-solucao p) tree))
                 (expect (funcall (problema-accoes p) tree))
                 (expect (funcall (problema-resultado p) tree 'n1))
                 (expect (funcall (problema-custo-caminho p) tree))",
                tree.nested(1)
            ))
        },
    )
}
