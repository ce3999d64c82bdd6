//! Who competes with whom for a place in the beam.
//!
//! Boards that have cleared different rows are hard to compare: clearing early tidies a board, and
//! costs points much later. So boards compete only with those of the same [`Standing`], in a heat,
//! and each heat gets a share of the beam by the most that it could still win.

use std::cmp::Reverse;

use super::surface::{Surface, Tariff};
use crate::solver::board::{Board, Move};
use crate::solver::outlook::Standing;
use crate::tetris::Peca;

/// A heat's share halves for every so many points less that it can hope for.
const HALVING: f64 = 40.0;

/// The points that a unit of mess counts as, between heats.
const MESS_IN_POINTS: f64 = 0.1;

/// A position of the layer before, which of its moves was made, and the row where it landed.
#[derive(Clone, Copy)]
pub struct Step(u32);

impl Step {
    fn new(parent: usize, play: usize, landing: usize) -> Self {
        Self((parent << 12 | play << 6 | landing) as u32)
    }

    pub fn parent(self) -> usize {
        self.0 as usize >> 12
    }

    pub fn play(self) -> usize {
        self.0 as usize >> 6 & 63
    }

    pub fn landing(self) -> usize {
        self.0 as usize & 63
    }
}

/// The boards of one standing, rated but not built.
pub struct Heat {
    pub standing: Standing,
    tariff: Tariff,
    /// The mess of each in the high half, so that the tidiest sorts first, and its step.
    entrants: Vec<u64>,
    least_mess: i32,
}

impl Heat {
    fn add(&mut self, mess: i32, step: Step) {
        self.least_mess = self.least_mess.min(mess);
        self.entrants
            .push((mess as u64) << u32::BITS | u64::from(step.0));
    }

    pub fn tidiest(&mut self, count: usize) -> impl Iterator<Item = Step> {
        if self.entrants.len() > count {
            self.entrants.select_nth_unstable(count);
            self.entrants.truncate(count);
        }
        self.entrants.sort_unstable();
        self.entrants.iter().map(|&entrant| Step(entrant as u32))
    }
}

#[derive(Default)]
pub struct Heats(pub Vec<Heat>);

impl Heats {
    /// Enters the board after each move of `piece` that does not lose.
    pub fn enter(&mut self, parent: usize, board: &Board, standing: Standing, piece: Peca) {
        let heights = board.heights();
        let usual = standing.after(piece, 0).filter(|_| !board.has_full_row());
        let usual = usual.map(|standing| {
            let heat = self.find(standing);
            (heat, Surface::new(&heights, &self.0[heat].tariff))
        });
        for (index, play) in Move::all(piece).iter().enumerate() {
            let Some(y) = play.landing(&heights) else {
                continue;
            };
            let step = Step::new(parent, index, y);
            if let Some((heat, surface)) = &usual
                && !board.is_completed_by(play, y)
            {
                let heat = &mut self.0[*heat];
                heat.add(surface.mess_after(play, y, &heat.tariff), step);
            } else {
                let (board, cleared) = board.after(play, y);
                if let Some(standing) = standing.after(piece, cleared) {
                    let heat = self.find(standing);
                    let heat = &mut self.0[heat];
                    heat.add(heat.tariff.mess(&board.heights()), step);
                }
            }
        }
    }

    fn find(&mut self, standing: Standing) -> usize {
        let known = self.0.iter().rposition(|heat| heat.standing == standing);
        known.unwrap_or_else(|| {
            self.0.push(Heat {
                standing,
                tariff: Tariff::new(standing.cells),
                entrants: Vec::new(),
                least_mess: i32::MAX,
            });
            self.0.len() - 1
        })
    }

    pub fn merge(mut self, other: Self) -> Self {
        for theirs in other.0 {
            let ours = self.find(theirs.standing);
            let ours = &mut self.0[ours];
            ours.entrants.extend(theirs.entrants);
            ours.least_mess = ours.least_mess.min(theirs.least_mess);
        }
        self
    }

    /// Drops the heats that cannot win `need` points, puts the most hopeful first, and weighs each.
    pub fn weigh(&mut self, hope: impl Fn(Standing) -> i32, need: i32) -> Vec<f64> {
        let heats = &mut self.0;
        heats.retain(|heat| !heat.entrants.is_empty() && hope(heat.standing) >= need);
        heats.sort_by_key(|heat| {
            (
                Reverse(hope(heat.standing)),
                heat.standing.cells,
                heat.least_mess,
            )
        });
        let best = heats.first().map_or(0, |heat| hope(heat.standing));
        let weigh = |heat: &Heat| {
            let behind =
                f64::from(best - hope(heat.standing)) + MESS_IN_POINTS * f64::from(heat.least_mess);
            (-behind / HALVING).exp2().max(1e-9)
        };
        let mut weights: Vec<f64> = heats.iter().map(weigh).collect();
        // Until there is a plan, half of the beam plays safe.
        let danger =
            |&index: &usize| heats[index].least_mess + 2 * heats[index].standing.cells as i32;
        if let Some(safest) = (0..heats.len()).min_by_key(danger).filter(|_| need == 0) {
            weights[safest] += weights.iter().sum::<f64>();
        }
        weights
    }
}
