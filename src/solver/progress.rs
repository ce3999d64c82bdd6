//! Sharing a budget between the beam and the exact search, and keeping the best of both.

use super::Solution;
use super::beam::{Beam, NARROWEST, WIDEST};
use super::board::{Board, Plan, STEP};
use super::bound::most_points;
use super::budget::Budget;
use super::exact::{MOST_PIECES, Proof};
use crate::tetris::Peca;

/// The width of the beam whose plan the exact search first sets out to beat.
const FIRST_WIDTH: usize = 32;

/// The nodes of the exact search's first round.
const FIRST_EFFORT: u64 = 1 << 10;

/// Points are lost at a few tight spots. The beam is this much wider for so many moves up to one.
const TIGHT_WIDENING: usize = 32;
const TIGHT_MOVES: usize = 20;

/// The best plan so far, and the most that any plan could win.
pub struct Progress<'a> {
    board: Board,
    pieces: &'a [Peca],
    budget: &'a Budget,
    beam: Beam<'a>,
    best: Option<Plan>,
    /// Negative once it is known that every plan loses.
    bound: i32,
    peak: usize,
}

impl<'a> Progress<'a> {
    pub fn new(board: Board, pieces: &'a [Peca], budget: &'a Budget) -> Self {
        let beam = Beam::new(board, pieces, budget);
        Self {
            board,
            pieces,
            budget,
            best: None,
            bound: most_points(&board, pieces).min(beam.hope()),
            beam,
            peak: 0,
        }
    }

    pub fn search(&mut self) {
        self.run_beam(NARROWEST);
        if self.goes_on() {
            self.run_beam(FIRST_WIDTH);
        }
        if self.goes_on() && self.pieces.len() <= MOST_PIECES {
            self.prove();
        }
        self.widen();
    }

    /// Runs ever longer rounds of the exact search, with a wider beam between them.
    fn prove(&mut self) {
        let (mut effort, mut width, mut proof) = (FIRST_EFFORT, FIRST_WIDTH, None);
        let mut spent = 0;
        while self.goes_on() {
            let deserved = self.width_beside(spent + effort);
            if deserved > 3 * width || (deserved == WIDEST && width < WIDEST) {
                width = deserved;
                self.run_beam(width);
            } else {
                let before = self.budget.nodes();
                self.run_round(&mut proof, effort);
                spent += self.budget.nodes() - before;
                effort = effort.saturating_mul(2).min(u32::MAX.into());
            }
        }
    }

    /// How wide a beam should go with so many nodes of the exact search. The longer the game, the
    /// more those cost, and the less likely they are to end in a proof.
    fn width_beside(&self, nodes: u64) -> usize {
        let width = nodes * self.pieces.len().pow(2) as u64 / 256;
        width.min(WIDEST as u64) as usize
    }

    fn run_round(&mut self, proof: &mut Option<Proof<'a>>, effort: u64) {
        // The better the plan to beat, the fewer the goals, so listing them is worth another try.
        if proof.is_none() {
            *proof = Proof::new(
                self.board,
                self.pieces,
                self.need(),
                8 * effort,
                self.budget,
            );
        }
        if let Some(proof) = proof {
            let plan = proof.advance(self.need(), effort, self.budget);
            self.offer(plan, proof.peak);
            self.bound = self.bound.min(proof.bound().unwrap_or(self.need() - STEP));
        }
    }

    /// Runs ever wider beams, widest where the earlier ones lost points.
    fn widen(&mut self) {
        let (mut width, mut widening) = (FIRST_WIDTH, vec![1; self.pieces.len()]);
        while self.goes_on() && width < WIDEST {
            width *= 3;
            let widths: Vec<_> = widening.iter().map(|it| WIDEST.min(it * width)).collect();
            let pass = self.beam.pass(&widths, self.need());
            for &setback in &pass.setbacks {
                widening[setback.saturating_sub(TIGHT_MOVES)..=setback].fill(TIGHT_WIDENING);
            }
            self.offer(pass.plan, pass.peak);
        }
    }

    pub fn run_beam(&mut self, width: usize) {
        let pass = self.beam.pass(&vec![width; self.pieces.len()], self.need());
        self.offer(pass.plan, pass.peak);
    }

    fn offer(&mut self, plan: Option<Plan>, peak: usize) {
        self.peak = self.peak.max(peak);
        if plan.as_ref().is_some_and(|plan| plan.points >= self.need()) {
            self.best = plan;
        }
    }

    /// The points that a plan must win to be the best so far.
    fn need(&self) -> i32 {
        self.best.as_ref().map_or(0, |plan| plan.points + STEP)
    }

    fn is_proved(&self) -> bool {
        self.need() > self.bound
    }

    fn goes_on(&self) -> bool {
        !self.is_proved() && !self.budget.is_spent()
    }

    pub fn solution(&self) -> Solution {
        Solution {
            plan: self.best.as_ref().map(Plan::actions),
            points: self.best.as_ref().map(|plan| plan.points.into()),
            optimal: self.is_proved(),
            bound: (self.bound >= 0).then_some(self.bound.into()),
            nodes: self.budget.nodes(),
            peak_frontier: self.peak,
        }
    }
}
