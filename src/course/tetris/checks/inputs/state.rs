//! States: the kinds worth trying, their cuts, and the Lisp that builds them.

use super::board::{TOP, drawn_by, flipped, live_board, near_miss};
use super::{between, in_turn, one_of, spaced};
use crate::course::season::Piece;
use crate::harness::assignment::{Input, Picture, without_each};
use crate::random::Random;
use crate::tetris::{COLUMNS, Estado, Peca, Tabuleiro};

pub fn pieces<P: Piece>(random: &mut Random, count: usize) -> Vec<P> {
    (0..count).map(|_| one_of(random, P::ALL)).collect()
}

/// A state on `board` whose lists are often empty or short, and sometimes long.
pub fn state_on<P: Piece>(random: &mut Random, board: Tabuleiro) -> Estado<P> {
    let mut list = || {
        let count = one_of(random, &[0, 1, 1, 2, 3, 4, 7, 25]);
        pieces(random, count)
    };
    let (pecas_por_colocar, pecas_colocadas) = (list(), list());
    Estado {
        pontos: 100 * one_of(random, &[0, 0, 1, 3, 5, 8, 14, 27, 1234]),
        pecas_por_colocar,
        pecas_colocadas,
        tabuleiro: board,
    }
}

/// In turn: lost or not, with pieces left or not. The cell that loses visits every column.
pub fn any_state(random: &mut Random, number: usize) -> Estado {
    let mut board = live_board(random, number / 4);
    if number % 2 == 1 {
        board = flipped(&board, (TOP, number / 4 % COLUMNS));
    }
    let left = in_turn(number / 2, &[between(random, 1..=5), 0]);
    Estado {
        pecas_por_colocar: pieces(random, left),
        ..state_on(random, board)
    }
}

/// `state` with a small change to one slot, each slot in its turn, or with its lists swapped.
pub fn near_state(random: &mut Random, state: &Estado, number: usize) -> Estado {
    let mut other = state.clone();
    let turn = number / 5;
    match number % 5 {
        0 => other.pontos += in_turn(turn, &[100, 800]),
        1 => disturb(random, &mut other.pecas_por_colocar, turn),
        2 => disturb(random, &mut other.pecas_colocadas, turn),
        3 => other.tabuleiro = near_miss(random, &state.tabuleiro, turn),
        _ => std::mem::swap(&mut other.pecas_por_colocar, &mut other.pecas_colocadas),
    }
    other
}

fn disturb(random: &mut Random, list: &mut Vec<Peca>, number: usize) {
    let piece = one_of(random, &Peca::ALL);
    match (number % 4, list.as_mut_slice()) {
        (0, [first, ..]) => *first = piece,
        (1, [.., last]) => *last = piece,
        (2, [.., one, other]) => std::mem::swap(one, other),
        _ => list.push(piece),
    }
}

/// A form for a new list, which the submission is free to change.
pub fn list_form<P: Piece>(pieces: &[P]) -> String {
    match pieces {
        [] => "nil".to_owned(),
        _ => format!(
            "(list {})",
            spaced(pieces, |piece| format!("'{}", piece.symbol()))
        ),
    }
}

pub fn state_form<P: Piece>(state: &Estado<P>) -> String {
    format!(
        "(make-estado :pontos {} :pecas-por-colocar {} :pecas-colocadas {} :tabuleiro {})",
        state.pontos,
        list_form(&state.pecas_por_colocar),
        list_form(&state.pecas_colocadas),
        drawn_by("board", &state.tabuleiro)
    )
}

/// The steps that look at each slot of the state in `variable`.
pub fn expect_slots(variable: &str) -> String {
    format!(
        "(expect (estado-pontos {variable}))
         (expect (estado-pecas-por-colocar {variable}))
         (expect (estado-pecas-colocadas {variable}))
         (expect (rows (estado-tabuleiro {variable})))"
    )
}

impl<P: Piece> Input for Estado<P> {
    fn smaller(&self) -> Vec<Self> {
        let mut states = Vec::new();
        let mut add = |change: &dyn Fn(&mut Self)| {
            let mut state = self.clone();
            change(&mut state);
            states.push(state);
        };
        for points in [0, 100].into_iter().filter(|&it| it < self.pontos) {
            add(&|state| state.pontos = points);
        }
        for list in without_each(&self.pecas_colocadas) {
            add(&|state| state.pecas_colocadas.clone_from(&list));
        }
        for list in without_each(&self.pecas_por_colocar) {
            add(&|state| state.pecas_por_colocar.clone_from(&list));
        }
        for board in self.tabuleiro.smaller() {
            add(&|state| state.tabuleiro = board);
        }
        states
    }

    /// An empty board says nothing about a state.
    fn scene(&self) -> Vec<Picture> {
        if self.tabuleiro == Tabuleiro::default() {
            Vec::new()
        } else {
            self.tabuleiro.scene()
        }
    }
}
