//! Families of moves, each of which goes through its cases in turn.

use super::board::{TOP, skyline};
use super::landing::{
    Landing, completing, completions, every_action, on_overhang, on_surface, shapes, surfaces,
};
use super::play::Play;
use super::{between, in_turn, one_of};
use crate::random::Random;
use crate::tetris::{Peca, Shape, accao_peca};

/// How many plays go once through a family, and how to draw each.
pub struct Aim(pub usize, pub Box<Draw>);
type Draw = dyn Fn(&mut Random, usize) -> Play + Send + Sync;

/// `rounds` plays for each of `cases`. `land` is told which round it is.
fn each<T: Clone + Send + Sync + 'static>(
    cases: Vec<T>,
    rounds: usize,
    land: fn(&mut Random, T, usize) -> Landing,
) -> Aim {
    let count = cases.len() * rounds;
    let draw = move |random: &mut Random, number| {
        let round = number / cases.len() % rounds;
        let landing = land(random, in_turn(number, &cases), round);
        Play::of(random, landing)
    };
    Aim(count, Box::new(draw))
}

pub fn every_surface() -> Aim {
    each(surfaces(), 1, |random, (shape, surface), _| {
        on_surface(random, shape, &surface)
    })
}

pub fn every_column() -> Aim {
    each(every_action(), 1, |random, action, _| {
        let highest = random.below(TOP - accao_peca(&action).height());
        (skyline(random, highest), action)
    })
}

pub fn overhangs() -> Aim {
    each(shapes().collect(), 2, |random, shape, _| {
        on_overhang(random, shape)
    })
}

/// The highest row where `shape` can rest without losing.
fn highest_safe(shape: &Shape) -> usize {
    TOP - shape.height()
}

pub fn just_under_the_top() -> Aim {
    each(shapes().collect(), 2, |random, shape, round| {
        completing(random, shape, highest_safe(shape) - round, &[])
    })
}

/// Every set of rows that a shape can complete: on the floor, at the very top, and between.
pub fn clearing() -> Aim {
    let mut cases = completions();
    cases.retain(|(_, rows)| !rows.is_empty());
    each(cases, 3, |random, (shape, rows), round| {
        let middle = between(random, 1..=highest_safe(shape) - 1);
        let bottom = in_turn(round, &[0, highest_safe(shape), middle]);
        completing(random, shape, bottom, &rows)
    })
}

/// Shapes that just reach row 17, most of them completing rows, and shapes that stick out.
pub fn losing() -> Aim {
    let lowest = completions()
        .into_iter()
        .map(|(shape, rows)| (shape, rows, 1));
    let higher = shapes().flat_map(|it| (2..=it.height()).map(move |by| (it, vec![0], by)));
    let cases = lowest.chain(higher).collect();
    each(cases, 1, |random, (shape, rows, excess), _| {
        completing(random, shape, highest_safe(shape) + excess, &rows)
    })
}

/// Moves that rest, score and lose, in turn.
pub fn any_ending(count: usize) -> Aim {
    let draw = |random: &mut Random, number| {
        let shape = one_of(random, &Vec::from_iter(shapes()));
        let safe = between(random, 0..=highest_safe(shape));
        let endings: [(_, &[_]); 3] = [(safe, &[]), (safe, &[0]), (highest_safe(shape) + 1, &[0])];
        let (bottom, rows) = in_turn(number, &endings);
        let landing = completing(random, shape, bottom, rows);
        Play::of(random, landing)
    };
    Aim(count, Box::new(draw))
}

/// The same, with any piece next.
pub fn foreign_shapes() -> Aim {
    let Aim(count, own) = any_ending(21);
    let draw = move |random: &mut Random, number| {
        let mut play = own(random, number);
        play.state.pecas_por_colocar[0] = in_turn(number, &Peca::ALL);
        play
    };
    Aim(count, Box::new(draw))
}
