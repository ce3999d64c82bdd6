//! What the checks draw.

use super::drawing::picture;
use crate::companions::Seed;
use crate::companions::bpgame::{Campo, Celda, DIRECTIONS, Direccion, Jugador, SIZE};
use crate::companions::seed::smaller_seeds;
use crate::harness::assignment::choices::{between, in_turn, one_of};
use crate::harness::assignment::{Input, Picture, without_each};
use crate::random::Random;

/// Two sizes, or the two halves of a cell.
impl Input for (usize, usize) {
    fn smaller(&self) -> Vec<Self> {
        let &(first, second) = self;
        let firsts = (0..first).map(|first| (first, second));
        firsts
            .chain((0..second).map(|second| (first, second)))
            .collect()
    }
}

/// A cell, and the one that it is to reach.
pub struct Ends(pub Celda, pub Celda);

impl Input for Ends {
    fn smaller(&self) -> Vec<Self> {
        let origins = self.0.smaller().into_iter().map(|it| Self(it, self.1));
        origins
            .chain(self.1.smaller().into_iter().map(|it| Self(self.0, it)))
            .collect()
    }
}

/// How many obstacles to place, and from what seed.
pub struct Placing(pub usize, pub Seed);

impl Input for Placing {
    fn smaller(&self) -> Vec<Self> {
        let counts = (0..self.0).map(|count| Self(count, self.1));
        counts
            .chain(smaller_seeds(self.1).map(|seed| Self(self.0, seed)))
            .collect()
    }
}

pub struct Journey {
    pub campo: Campo,
    pub from: Celda,
    pub to: Celda,
}

impl Journey {
    /// Open fields are full of ties, and crowded ones of detours and dead ends.
    pub fn any(random: &mut Random, number: usize) -> Self {
        let size = match number % 7 {
            0 => SIZE,
            1 => (between(random, 10..=11), between(random, 1..=4)),
            _ => (between(random, 2..=7), between(random, 2..=8)),
        };
        let (from, to) = (any_cell(random, size), any_cell(random, size));
        let crowding = in_turn(number, &[0.05, 0.2, 0.3, 0.35, 0.5]);
        let is_free = |celda| celda == from || celda == to || !random.chance(crowding);
        let campo = Campo::from_fn(size, is_free);
        Self { campo, from, to }
    }

    /// One whose end is an obstacle, is outside the field, or is its start.
    pub fn odd(random: &mut Random, number: usize) -> Self {
        let Self { campo, from, to } = Self::any(random, number);
        let (rows, columns) = campo.size();
        let blocked = Campo::from_fn(campo.size(), |celda| celda != to && campo.is_free(celda));
        let (campo, from, to) = match number % 6 {
            0 => (blocked, from, to),
            1 => (blocked, to, from),
            2 => (blocked, to, to),
            3 => (campo, to, to),
            4 => (
                campo,
                from,
                one_of(random, &[(rows, to.1), (to.0, columns)]),
            ),
            _ => (campo, one_of(random, &[(rows, to.1), (to.0, columns)]), to),
        };
        Self { campo, from, to }
    }

    /// Without one row (`axis` 0) or column, unless an end is on it.
    fn without_line(&self, axis: usize, line: usize) -> Option<Self> {
        let shifted = |celda: Celda, by: isize| {
            let mut parts = <[usize; 2]>::from(celda);
            if parts[axis] >= line {
                parts[axis] = parts[axis].saturating_add_signed(by);
            }
            Celda::from(parts)
        };
        let is_on_it = |celda: Celda| <[usize; 2]>::from(celda)[axis] == line;
        let size = shifted(self.campo.size(), -1);
        (!is_on_it(self.from) && !is_on_it(self.to)).then(|| Self {
            campo: Campo::from_fn(size, |celda| self.campo.is_free(shifted(celda, 1))),
            from: shifted(self.from, -1),
            to: shifted(self.to, -1),
        })
    }
}

impl Input for Journey {
    fn smaller(&self) -> Vec<Self> {
        let (rows, columns) = self.campo.size();
        let lines = (0..rows)
            .map(|row| (0, row))
            .chain((0..columns).map(|column| (1, column)));
        let cropped = lines.filter_map(|(axis, line)| self.without_line(axis, line));
        let cleared = with_fewer_obstacles(&self.campo).map(|campo| Self { campo, ..*self });
        cropped.chain(cleared).collect()
    }

    fn scene(&self) -> Vec<Picture> {
        let marks = [(self.from, 'A'), (self.to, 'B')];
        vec![picture("from A to B", &self.campo, &marks)]
    }
}

#[derive(Clone)]
pub struct Shot {
    pub campo: Campo,
    pub ball: Celda,
    pub direction: Direccion,
    pub strength: usize,
}

impl Shot {
    /// On the game's field. Every other shot is in line with a goal.
    pub fn any(random: &mut Random, number: usize) -> Self {
        let direction @ (down, right) = one_of(random, &DIRECTIONS);
        let goal = one_of(random, &[Jugador::Uno, Jugador::Dos]).goal();
        let (empty, mut ball) = (Campo::from_fn(SIZE, |_| true), goal);
        match number % 2 {
            0 => ball = any_cell(random, SIZE),
            _ => (0..between(random, 1..=13))
                .for_each(|_| ball = empty.step(ball, (-down, -right)).unwrap_or(ball)),
        }
        let crowding = in_turn(number, &[0.0, 0.1, 0.3]);
        let is_kept_free = |celda| celda == ball || Jugador::scoring_on(celda).is_some();
        Self {
            campo: Campo::from_fn(SIZE, |celda| {
                is_kept_free(celda) || !random.chance(crowding)
            }),
            ball,
            direction,
            strength: one_of(random, &[1, 2, 3, 4, 5, 7, 13, 20]),
        }
    }
}

impl Input for Shot {
    fn smaller(&self) -> Vec<Self> {
        let cleared = with_fewer_obstacles(&self.campo).map(|campo| Self { campo, ..*self });
        let weaker = (1..self.strength).map(|strength| Self {
            strength,
            ..self.clone()
        });
        cleared.chain(weaker).collect()
    }

    fn scene(&self) -> Vec<Picture> {
        let marks = [
            (self.ball, '@'),
            (Jugador::Uno.goal(), '1'),
            (Jugador::Dos.goal(), '2'),
        ];
        vec![picture("field", &self.campo, &marks)]
    }
}

pub fn any_cell(random: &mut Random, (rows, columns): (usize, usize)) -> Celda {
    (random.below(rows), random.below(columns))
}

fn with_fewer_obstacles(campo: &Campo) -> impl Iterator<Item = Campo> {
    let fewer = without_each(&Vec::from_iter(campo.obstacles())).into_iter();
    fewer.map(|kept| Campo::from_fn(campo.size(), |celda| !kept.contains(&celda)))
}
