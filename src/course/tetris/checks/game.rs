//! Checks of the game's functions of one state: JOG-1, 2, 7 and 8.

use super::Subject;
use super::inputs::board::live_board;
use super::inputs::in_turn;
use super::inputs::state::{any_state, expect_slots, state_form, state_on};
use super::states::{answers, only_looks};
use crate::harness::assignment::Generator;
use crate::random::Random;
use crate::tetris::{Estado, Peca, estado_final_p};

const SOLUTION: Subject = ("solucao", "JOG-1");
const ACTIONS: Subject = ("accoes", "JOG-2");
const QUALITY: Subject = ("qualidade", "JOG-7");
const COST: Subject = ("custo-oportunidade", "JOG-8");

pub fn checks() -> Vec<Generator> {
    vec![
        answers(
            SOLUTION,
            "A state is a solution when row 17 is empty and no piece is left.",
        ),
        only_looks(SOLUTION),
        listing(),
        listing_only_looks(),
        listing_nothing(),
        answers(QUALITY, "The quality of a state is its points, negated."),
        only_looks(QUALITY),
        answers(
            COST,
            "The cost is the most that the placed pieces could have scored, minus the points.",
        ),
        only_looks(COST),
    ]
}

/// A game that goes on, with each piece next in its turn.
fn live_state(random: &mut Random, number: usize) -> Estado {
    let board = live_board(random, number / Peca::ALL.len());
    let mut state = state_on(random, board);
    let next = in_turn(number, &Peca::ALL);
    state.pecas_por_colocar.insert(0, next);
    state
}

fn on_live_states(id: &str, says: &str, trials: usize, steps: String) -> Generator {
    Generator::new(id, ACTIONS, says, trials, live_state, move |state| {
        (!estado_final_p(state)).then(|| format!("(setf e {}) {steps}", state_form(state)))
    })
}

fn listing() -> Generator {
    let says = "The actions are each orientation in turn, in every column from left to right.";
    let steps = "(expect (moves (accoes e)))".to_owned();
    on_live_states("accoes/any-piece", says, 49, steps)
}

fn listing_only_looks() -> Generator {
    let says = "accoes does not change its state, and a second call is like the first.";
    let slots = expect_slots("e");
    let steps = format!("(accoes e) {slots} (expect (moves (accoes e)))");
    on_live_states("accoes/only-looks", says, 7, steps)
}

fn listing_nothing() -> Generator {
    let mut check = Generator::new(
        "accoes/final-state",
        ACTIONS,
        "A final state has no actions.",
        30,
        |random, number| any_state(random, number / 3 * 4 + number % 3 + 1),
        |state| {
            let form = state_form(state);
            estado_final_p(state).then(|| format!("(setf e {form}) (expect (moves (accoes e)))"))
        },
    );
    check.delivery = "2".parse().ok();
    check
}
