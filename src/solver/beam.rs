//! Beam search: after each move, keep only the most promising positions.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::tetris::{
    Accao, COLUMNS, Peca, Tabuleiro, placements, play, tabuleiro_para_array,
    tabuleiro_topo_preenchido_p,
};

// What each flaw of a board is reckoned to cost, in points.
const HOLE: i64 = 120;
const STEP: i64 = 15;
const HEIGHT: i64 = 8;

/// A board, its points, and the move that led to it from a position in the layer before.
struct Position {
    board: Tabuleiro,
    points: i64,
    parent: usize,
    action: Option<Accao>,
}

/// The best plan found by keeping `width` positions after each move.
pub(super) fn search(board: Tabuleiro, pieces: &[Peca], width: usize) -> Option<Vec<Accao>> {
    if tabuleiro_topo_preenchido_p(&board) {
        return None;
    }
    let mut layers = vec![vec![Position {
        board,
        points: 0,
        parent: 0,
        action: None,
    }]];
    for (piece, to_come) in pieces.iter().zip((0..pieces.len()).rev()) {
        let actions = placements(piece.orientations());
        let positions = successors(layers.last()?, &actions);
        let layer = match to_come {
            0 => vec![positions.max_by_key(|position| position.points)?],
            _ => most_promising(positions.collect(), width),
        };
        layers.push(layer);
    }
    plan(&layers)
}

/// Where each of `actions` leads from each position of `layer`, unless it loses.
fn successors(layer: &[Position], actions: &[Accao]) -> impl Iterator<Item = Position> {
    layer.iter().enumerate().flat_map(move |(parent, from)| {
        actions.iter().filter_map(move |action| {
            let mut board = from.board;
            let points = from.points + play(&mut board, action).ok()?;
            let position = Position {
                board,
                points,
                parent,
                action: Some(action.clone()),
            };
            (!tabuleiro_topo_preenchido_p(&board)).then_some(position)
        })
    })
}

/// The best `width` positions, each board only once and with its most points.
fn most_promising(mut positions: Vec<Position>, width: usize) -> Vec<Position> {
    positions.sort_by_cached_key(|position| Reverse(position.points - flaws(&position.board)));
    let mut seen = HashSet::new();
    let distinct = positions
        .into_iter()
        .filter(|position| seen.insert(position.board));
    let mut kept: Vec<_> = distinct.take(width).collect();
    kept.shrink_to_fit();
    kept
}

/// What a board's covered cells, uneven surface and height are likely to cost later.
fn flaws(board: &Tabuleiro) -> i64 {
    let mut heights = [0_i64; COLUMNS];
    let mut filled = 0;
    for (height, row) in (1..).zip(tabuleiro_para_array(board)) {
        for (column, _) in heights.iter_mut().zip(row).filter(|&(_, cell)| cell) {
            *column = height;
            filled += 1;
        }
    }
    let height: i64 = heights.iter().sum();
    let steps: i64 = heights
        .iter()
        .zip(&heights[1..])
        .map(|(left, right)| (left - right).abs())
        .sum();
    HOLE * (height - filled) + STEP * steps + HEIGHT * height
}

/// The actions that lead to the first position of the last layer.
fn plan(layers: &[Vec<Position>]) -> Option<Vec<Accao>> {
    let mut actions = Vec::new();
    let mut at = 0;
    for layer in layers.iter().rev() {
        let position = layer.get(at)?;
        actions.extend(position.action.clone());
        at = position.parent;
    }
    actions.reverse();
    Some(actions)
}
