//! A state and the moves that are made from it.

use super::board::{filled_cells, full_rows};
use super::landing::Landing;
use super::state::{pieces, state_on};
use crate::course::season::{Piece, named_shapes};
use crate::course::tetris::drawing::{board_picture, move_picture};
use crate::harness::assignment::{Input, Picture};
use crate::random::Random;
use crate::tetris::{
    Accao, Estado, Peca, Tabuleiro, accao_coluna, accao_peca, cria_accao,
    tabuleiro_topo_preenchido_p,
};

/// What a move comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Rests,
    Scores,
    Loses,
}

#[derive(Clone)]
pub struct Play<P = Peca> {
    pub state: Estado<P>,
    pub actions: Vec<Accao>,
}

impl<P: Piece> Play<P> {
    /// One move in the middle of some game, with the shape's own piece next.
    pub fn of(random: &mut Random, (board, action): Landing) -> Self {
        let mut state = state_on(random, board);
        let piece = P::with_shape(accao_peca(&action));
        state.pecas_por_colocar.splice(..0, piece);
        Self {
            state,
            actions: vec![action],
        }
    }

    /// A game of up to `length` moves that keep the stack low, so that many rows are removed.
    pub fn game(random: &mut Random, board: Tabuleiro, length: usize) -> Self {
        let state = Estado::new(board, pieces(random, length));
        let (mut now, mut actions) = (state.clone(), Vec::new());
        let weight = |state: &Estado<P>| -> usize {
            let cells = filled_cells(&state.tabuleiro);
            cells.iter().map(|(row, _)| row + 1).sum()
        };
        while let Some((next, action)) = P::accoes(&now)
            .into_iter()
            .filter_map(|action| Some((P::resultado(&now, &action).ok()?, action)))
            .min_by_key(|(next, _)| weight(next))
        {
            now = next;
            actions.push(action);
        }
        Self { state, actions }
    }

    /// How each move ends, unless the rules leave one of them open (OPEN-3, OPEN-6).
    pub fn endings(&self) -> Option<Vec<Ending>> {
        let mut now = self.state.clone();
        let ending = |action| {
            let next = P::resultado(&now, action).ok()?;
            let before = std::mem::replace(&mut now, next);
            Some(if tabuleiro_topo_preenchido_p(&now.tabuleiro) {
                Ending::Loses
            } else if now.pontos > before.pontos {
                Ending::Scores
            } else {
                Ending::Rests
            })
        };
        let endings = self.actions.iter().map(ending).collect::<Option<_>>();
        endings.filter(|_| full_rows(&self.state.tabuleiro).is_empty())
    }

    /// Whether each shape is one of the piece whose turn it is.
    pub fn has_own_shapes(&self) -> bool {
        let mut turns = self.actions.iter().zip(&self.state.pecas_por_colocar);
        turns.all(|(action, piece)| piece.shapes().contains(accao_peca(action)))
    }

    /// The same play from the position after `count` moves.
    fn skipping(&self, count: usize) -> Option<Self> {
        let (played, rest) = self.actions.split_at_checked(count)?;
        let step = |state, action| P::resultado(&state, action).ok();
        Some(Self {
            state: played.iter().try_fold(self.state.clone(), step)?,
            actions: rest.to_vec(),
        })
    }
}

impl<P: Piece> Input for Play<P> {
    fn smaller(&self) -> Vec<Self> {
        let length = self.actions.len();
        let of = |state, actions: &[Accao]| Self {
            state,
            actions: actions.to_vec(),
        };
        let ended = (1..length).map(|end| of(self.state.clone(), &self.actions[..end]));
        let begun = (1..length).rev().filter_map(|count| self.skipping(count));
        let states = self.state.smaller().into_iter();
        let simpler = states.map(|state| of(state, &self.actions));
        ended.chain(begun).chain(simpler).collect()
    }

    fn scene(&self) -> Vec<Picture> {
        const MOST_MOVES_DRAWN: usize = 3;
        let moves = self.actions.iter().map(move_picture);
        let moves = moves.filter(|_| self.actions.len() <= MOST_MOVES_DRAWN);
        let before = board_picture("before", &self.state.tabuleiro);
        [before].into_iter().chain(moves).collect()
    }
}

impl Input for Accao {
    fn smaller(&self) -> Vec<Self> {
        let at = |column| cria_accao(column, accao_peca(self).clone());
        (0..accao_coluna(self)).map(at).collect()
    }
}

/// A call to `constructor` with the action's column and the constant for its shape.
pub fn action_form<P: Piece>(constructor: &str, action: &Accao) -> Option<String> {
    let (shape, _) = named_shapes::<P>().find(|(_, it)| *it == accao_peca(action))?;
    Some(format!(
        "({constructor} {} peca-{shape})",
        accao_coluna(action)
    ))
}
