//! Checks of `resultado`: JOG-3 to JOG-6.

use super::inputs::aims::{
    Aim, any_ending, clearing, every_column, every_surface, foreign_shapes, just_under_the_top,
    losing, overhangs,
};
use super::inputs::board::{skyline, without_full_rows};
use super::inputs::in_turn;
use super::inputs::play::{Ending, Play, action_form};
use super::inputs::state::{expect_slots, state_form};
use super::states::empty_cell;
use crate::course::season::Piece;
use crate::harness::assignment::Generator;
use crate::random::Random;
use crate::tetris::Peca;

const BOARD: &str = "(expect (rows (estado-tabuleiro next)))";
const POINTS: &str = "(expect (estado-pontos next))";
const LOST: &str = "(expect (tabuleiro-topo-preenchido-p (estado-tabuleiro next)))";
pub const LISTS: &str =
    "(expect (estado-pecas-por-colocar next)) (expect (estado-pecas-colocadas next))";

/// The simplest faults first, since the first check that fails leads the feedback.
pub fn checks() -> Vec<Generator> {
    [falling(), ending(), bookkeeping()]
        .into_iter()
        .flatten()
        .collect()
}

fn falling() -> Vec<Generator> {
    let check = |name, says, aim| {
        one_move((name, "JOG-4"), says, aim, |play| {
            ends(play, Ending::Rests).then(|| BOARD.to_owned())
        })
    };
    vec![
        check(
            "any-surface",
            "The shape falls straight down and stops at first contact.",
            every_surface(),
        ),
        check(
            "any-column",
            "Each shape can be dropped in every column where it fits.",
            every_column(),
        ),
        check(
            "overhang",
            "The shape never passes a filled cell to reach a gap below.",
            overhangs(),
        ),
    ]
}

fn ending() -> Vec<Generator> {
    vec![
        one_move(
            ("no-full-row", "JOG-6"),
            "A move that completes no row wins nothing, however near the top it ends.",
            just_under_the_top(),
            |play| ends(play, Ending::Rests).then(|| format!("{BOARD} {POINTS}")),
        ),
        one_move(
            ("full-rows", "JOG-6"),
            "Every full row is removed, and one to four rows score 100, 300, 500 or 800.",
            clearing(),
            |play| ends(play, Ending::Scores).then(|| format!("{BOARD} {POINTS}")),
        ),
        one_move(
            ("losing", "JOG-5"),
            "A move that reaches row 17 loses: it removes no row and wins no points.",
            losing(),
            |play| ends(play, Ending::Loses).then(|| format!("{LOST} {POINTS}")),
        ),
    ]
}

fn bookkeeping() -> Vec<Generator> {
    let check = |name, says, count, steps: fn(&Play) -> Option<String>| {
        one_move((name, "JOG-3"), says, any_ending(count), move |play| {
            steps(play).filter(|_| play.has_own_shapes())
        })
    };
    vec![
        check(
            "piece-lists",
            "The next piece moves to the front of pecas-colocadas, also on a losing move.",
            36,
            |_| Some(LISTS.to_owned()),
        ),
        check(
            "state-is-left-alone",
            "resultado never changes the state that it is given.",
            24,
            |_| Some(expect_slots("e")),
        ),
        check(
            "own-board",
            "The new state has a board of its own.",
            9,
            |play| {
                let (row, column) = empty_cell(&play.state);
                Some(format!(
                    "(tabuleiro-preenche! (estado-tabuleiro next) {row} {column})
                     (expect (rows (estado-tabuleiro e)))"
                ))
            },
        ),
        check(
            "second-call",
            "The same move from the same state gives the same result again.",
            12,
            |play| {
                let action = action_form::<Peca>("cria-accao", play.actions.first()?)?;
                let look = look_after(*play.endings()?.first()?);
                Some(format!("(setf next (resultado e {action})) {look} {LISTS}"))
            },
        ),
        one_move(
            ("foreign-shape", "JOG-3"),
            "The shape used is the action's, even when it is not a shape of the next piece.",
            foreign_shapes(),
            |play| {
                let look = look_after(*play.endings()?.first()?);
                (!play.has_own_shapes()).then(|| format!("{look} {LISTS}"))
            },
        ),
        long_games::<Peca>(),
    ]
}

fn ends(play: &Play, ending: Ending) -> bool {
    play.has_own_shapes() && play.endings() == Some(vec![ending])
}

/// Of a lost board, only row 17 is specified (OPEN-5).
pub fn look_after(ending: Ending) -> String {
    let board = if ending == Ending::Loses { LOST } else { BOARD };
    format!("{board} {POINTS}")
}

/// A check of a move from `e` to `next`, after which come `steps`.
fn one_move(
    (name, clause): (&str, &'static str),
    says: &str,
    Aim(trials, draw): Aim,
    steps: impl Fn(&Play) -> Option<String> + Send + Sync + 'static,
) -> Generator {
    let id = format!("resultado/{name}");
    Generator::new(id, ("resultado", clause), says, trials, draw, move |play| {
        play.endings()?;
        let (steps, state) = (steps(play)?, state_form(&play.state));
        let action = action_form::<Peca>("cria-accao", play.actions.first()?)?;
        Some(format!(
            "(setf e {state}) (setf next (resultado e {action})) {steps}"
        ))
    })
}

pub fn long_games<P: Piece>() -> Generator {
    let draw = |random: &mut Random, number| {
        let board = skyline(random, in_turn(number, &[0, 4, 9, 13]));
        let board = without_full_rows(random, &board);
        Play::game(random, board, 30)
    };
    let write = |play: &Play<P>| {
        let endings = play.endings().filter(|_| play.has_own_shapes())?;
        let mut steps = format!("(setf next {})", state_form(&play.state));
        for action in &play.actions {
            let action = action_form::<P>("cria-accao", action)?;
            steps += &format!("(setf next (resultado next {action}))");
        }
        Some(format!("{steps} {} {LISTS}", look_after(*endings.last()?)))
    };
    let says = "A state that resultado returns can be played on, move after move.";
    let subject = ("resultado", "JOG-3");
    Generator::new("resultado/long-game", subject, says, 8, draw, write)
}
