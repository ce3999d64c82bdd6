//! Boards built around a move, so that it lands where and how a check wants.

use std::array::from_fn;
use std::ops::Range;

use super::board::{TOP, changed, flipped, full_rows, skyline, stack};
use super::{between, one_of};
use crate::random::Random;
use crate::tetris::{
    Accao, COLUMNS, Peca, Shape, Tabuleiro, accao_coluna, accao_peca, cria_accao, placements,
    tabuleiro_preenche,
};

/// A board, and a move to make on it.
pub type Landing = (Tabuleiro, Accao);

pub fn shapes() -> impl Iterator<Item = &'static Shape> {
    Peca::ALL.into_iter().flat_map(Peca::orientations)
}

/// Every shape in every column.
pub fn every_action() -> Vec<Accao> {
    placements(&Vec::from_iter(shapes().cloned()))
}

/// `shape` against either wall, or anywhere between.
fn somewhere(random: &mut Random, shape: &Shape) -> Accao {
    let last = COLUMNS - shape.width();
    let any = between(random, 0..=last);
    cria_accao(one_of(random, &[0, last, any, any]), shape.clone())
}

fn columns(action: &Accao) -> Range<usize> {
    accao_coluna(action)..accao_coluna(action) + accao_peca(action).width()
}

/// The rows that `shape` fills in its column `x`.
fn span(shape: &Shape, x: usize) -> Range<usize> {
    let rows = || shape.filled_cells().filter(move |cell| cell.1 == x);
    let lowest = rows().next().map_or(0, |(row, _)| row);
    lowest..lowest + rows().count()
}

/// Each shape with each run of heights under it, from the lowest of them. The steps go past
/// those of any underside, so every way to touch and to miss is here.
pub fn surfaces() -> Vec<(&'static Shape, Vec<usize>)> {
    let under = |shape: &'static Shape| {
        let width = shape.width() as u32;
        let levels: usize = if shape.height() == 1 { 3 } else { 4 };
        let heights = move |code: usize| (0..width).map(move |x| code / levels.pow(x) % levels);
        (0..levels.pow(width))
            .map(move |code| (shape, Vec::from_iter(heights(code))))
            .filter(|(_, heights)| heights.contains(&0))
    };
    shapes().flat_map(under).collect()
}

/// `shape` over this surface, which is on the floor or raised.
pub fn on_surface(random: &mut Random, shape: &Shape, surface: &[usize]) -> Landing {
    let action = somewhere(random, shape);
    let raised = between(random, 2..=13);
    let base = one_of(random, &[0, 0, 1, raised]);
    let mut heights = from_fn(|_| random.below(base + 5));
    for (column, step) in columns(&action).zip(surface) {
        heights[column] = base + step;
    }
    (stack(random, heights), action)
}

/// `shape` over one cell, with room under that cell for all of it.
pub fn on_overhang(random: &mut Random, shape: &Shape) -> Landing {
    let action = somewhere(random, shape);
    let floor = random.below(5);
    let roof = between(random, floor + shape.height()..=TOP - 1 - shape.height());
    let column = accao_coluna(&action) + random.below(shape.width());
    (flipped(&skyline(random, floor), (roof, column)), action)
}

/// Each shape with each set of its rows, the empty set included, that one drop can complete.
pub fn completions() -> Vec<(&'static Shape, Vec<usize>)> {
    let of = |shape: &'static Shape| {
        // A cell over the shape would have stopped it.
        let tops = (0..shape.width()).map(|x| span(shape, x).end);
        let open = tops.min().unwrap_or(0);
        let rows = move |set: usize| (0..open).filter(move |row| set >> row & 1 == 1);
        (0..1 << open).map(move |set| (shape, rows(set).collect()))
    };
    shapes().flat_map(of).collect()
}

/// `shape` comes to rest with its row 0 in row `bottom`, and completes just these of its rows.
pub fn completing(random: &mut Random, shape: &Shape, bottom: usize, rows: &[usize]) -> Landing {
    let action = somewhere(random, shape);
    let left = accao_coluna(&action);
    let highest = (bottom + shape.height() + random.below(4)).min(TOP);
    let support = random.below(shape.width());
    let board = changed(&skyline(random, highest), |cells| {
        for row in rows.iter().filter(|&row| bottom + row < TOP) {
            cells[bottom + row].fill(true);
        }
        for x in 0..shape.width() {
            let underside = (bottom + span(shape, x).start).min(TOP);
            for row in &mut cells[underside..] {
                row[left + x] = false;
            }
            if let Some(row) = underside.checked_sub(1) {
                cells[row][left + x] |= x == support;
            }
        }
    });
    let mut landed = board;
    for (row, x) in shape.filled_cells() {
        tabuleiro_preenche(&mut landed, bottom + row, left + x);
    }
    let beside = Vec::from_iter((0..COLUMNS).filter(|it| !columns(&action).contains(it)));
    let unwanted = full_rows(&landed)
        .into_iter()
        .filter(|&full| !rows.iter().any(|row| bottom + row == full));
    let holed = |board, row| flipped(&board, (row, one_of(random, &beside)));
    (unwanted.fold(board, holed), action)
}
