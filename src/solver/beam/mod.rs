//! Beam search: after each move, keep only the most promising positions.

mod heat;
mod surface;

use std::collections::HashSet;
use std::time::Instant;

use super::board::{Board, Move, Plan, hash};
use super::budget::{Budget, in_parallel};
use super::outlook::{Outlook, Standing};
use crate::tetris::Peca;
use heat::{Heats, Step};

/// The widest beam, and the most positions over all its moves. They bound its memory.
pub const WIDEST: usize = 1 << 17;
const MOST_POSITIONS: u64 = 1 << 24;

/// A beam that is out of time still finishes its game, at this width.
pub const NARROWEST: usize = 6;

/// Fewer positions than this are not worth a thread, nor a look at the clock.
const BATCH: usize = 512;

/// The positions after some move, the most hopeful first.
type Layer = Vec<(Board, Standing)>;

/// What one pass of the beam found.
#[derive(Default)]
pub struct Pass {
    pub plan: Option<Plan>,
    /// The moves after which it could hope for less than before.
    pub setbacks: Vec<usize>,
    /// The most positions that it held at once.
    pub peak: usize,
}

pub struct Beam<'a> {
    start: Board,
    pieces: &'a [Peca],
    outlook: Outlook,
    budget: &'a Budget,
}

impl<'a> Beam<'a> {
    pub fn new(start: Board, pieces: &'a [Peca], budget: &'a Budget) -> Self {
        Self {
            start,
            pieces,
            outlook: Outlook::new(&start, pieces),
            budget,
        }
    }

    /// No plan wins more.
    pub fn hope(&self) -> i32 {
        self.outlook.hope(0, Standing::at_start(&self.start))
    }

    /// Looks for a plan that wins `need` points, keeping so many positions after each move, or
    /// fewer in proportion where the budget would not last.
    pub fn pass(&self, widths: &[usize], need: i32) -> Pass {
        let mut layer = vec![(self.start, Standing::at_start(&self.start))];
        let (mut pass, mut history) = (Pass::default(), Vec::new());
        let (mut pace, mut hope) = (Pace::new(widths), self.hope());
        for (made, &width) in widths.iter().enumerate() {
            // Only the first plan is worth going over the limit for.
            if layer.is_empty() || need > 0 && self.budget.is_spent() {
                return pass;
            }
            let width = pace.afford(width, self.budget);
            let mut heats = self.rate(&layer, made);
            pace.spend(layer.len(), self.budget);
            let weights = heats.weigh(|standing| self.outlook.hope(made + 1, standing), need);
            let steps;
            (layer, steps) = self.select(&layer, made, heats, &weights, width);
            history.push(steps);
            pass.peak = pass.peak.max(layer.len());
            let best = layer.first().map(|&(_, standing)| standing);
            let now = best.map_or(-1, |best| self.outlook.hope(made + 1, best));
            if now < std::mem::replace(&mut hope, now) {
                pass.setbacks.push(made);
            }
        }
        pass.plan = layer
            .first()
            .map(|(_, best)| self.plan(&history, best.points));
        pass
    }

    /// Rates every move of every position.
    fn rate(&self, layer: &Layer, made: usize) -> Heats {
        let threads = self.budget.threads.min(layer.len() / BATCH).max(1);
        let shares = in_parallel(threads, |thread| {
            let mut heats = Heats::default();
            let batches = layer
                .chunks(BATCH)
                .enumerate()
                .skip(thread)
                .step_by(threads);
            let in_time = |&(number, _): &_| number == 0 || !self.budget.is_spent();
            for (number, batch) in batches.take_while(in_time) {
                for (parent, (board, standing)) in (number * BATCH..).zip(batch) {
                    heats.enter(parent, board, *standing, self.pieces[made]);
                }
            }
            heats
        });
        shares.into_iter().reduce(Heats::merge).unwrap_or_default()
    }

    /// The tidiest different boards of each heat, `width` in all, and the step to each.
    fn select(
        &self,
        layer: &Layer,
        made: usize,
        heats: Heats,
        weights: &[f64],
        width: usize,
    ) -> (Layer, Vec<Step>) {
        let moves = Move::all(self.pieces[made]);
        let (mut next, mut steps) = (Vec::with_capacity(width), Vec::with_capacity(width));
        // Two boards with one hash cost the beam a position, and nothing worse.
        let mut seen = HashSet::with_capacity(width);
        for (index, mut heat) in heats.0.into_iter().enumerate() {
            // What a heat leaves unused goes to those after it.
            let share = weights[index] / weights[index..].iter().sum::<f64>();
            let quota = (share * width.saturating_sub(next.len()) as f64).round() as usize;
            let quota = quota.max((index == 0).into());
            let standing = heat.standing;
            let build = |step: Step| {
                let (board, _) = layer[step.parent()]
                    .0
                    .after(&moves[step.play()], step.landing());
                seen.insert(hash(&board.packed())).then_some((board, step))
            };
            for (board, step) in heat.tidiest(2 * quota).filter_map(build).take(quota) {
                next.push((board, standing));
                steps.push(step);
            }
        }
        (next, steps)
    }

    /// The moves that lead to the first position of the last layer.
    fn plan(&self, history: &[Vec<Step>], points: i32) -> Plan {
        let (mut moves, mut at) = (Vec::new(), 0);
        for (steps, &piece) in history.iter().zip(self.pieces).rev() {
            moves.push(&Move::all(piece)[steps[at].play()]);
            at = steps[at].parent();
        }
        moves.reverse();
        Plan { moves, points }
    }
}

/// How fast a pass goes, and how much of it is left.
struct Pace {
    began: Instant,
    expanded: u64,
    wanted: u64,
}

impl Pace {
    fn new(widths: &[usize]) -> Self {
        Self {
            began: Instant::now(),
            expanded: 0,
            wanted: widths.iter().map(|&width| width as u64).sum(),
        }
    }

    /// As much of the next `width` as leaves the like share for the moves after it.
    fn afford(&mut self, width: usize, budget: &Budget) -> usize {
        let seconds_each =
            self.began.elapsed().as_secs_f64() / (self.expanded + BATCH as u64) as f64;
        let in_time = budget.time_left().as_secs_f64() / seconds_each;
        let in_memory = MOST_POSITIONS.saturating_sub(self.expanded);
        let affordable = budget.nodes_left().min(in_time as u64).min(in_memory);
        let share = affordable * width as u64 / self.wanted.max(1);
        self.wanted -= width as u64;
        (share as usize).clamp(NARROWEST, WIDEST).min(width)
    }

    fn spend(&mut self, nodes: usize, budget: &Budget) {
        self.expanded += nodes as u64;
        budget.spend(nodes as u64);
    }
}
