//! `procura-best`: playing a whole game for as many points as possible.
//!
//! A beam search finds a good plan at once. An exact search then beats it or proves that nothing
//! can. `docs/solver.md` explains both.

mod beam;
mod board;
mod bound;
mod budget;
mod exact;
mod outlook;
mod progress;
#[cfg(test)]
mod tests;

use crate::tetris::{Accao, Array, Estado, Peca, Tabuleiro, array_para_tabuleiro};
use board::Board;
use budget::Budget;
pub(crate) use budget::Limits;
use progress::Progress;

/// What [`procura_best`] may spend.
const REPRODUCIBLE: Limits = Limits {
    time: None,
    nodes: Some(200_000),
    threads: 1,
};

/// Plans a whole game.
///
/// **PRO-5** `(procura-best array pecas)` takes a board as an array and a list of pieces. It
/// returns actions that place all the pieces without losing, and that score as much as it can
/// find within the time limit. Several plans can be equally good, so a plan is judged by playing
/// it.
///
/// The search runs on one thread and stops after a fixed number of positions, so the same game
/// always gets the same plan. That is enough to prove the best plan for games of the course's
/// size, where `None` means that every plan loses (OPEN-8). In a much longer game it can also
/// mean that the search found no way to survive.
///
/// ```
/// use gabarito::solver::procura_best;
/// use gabarito::tetris::*;
///
/// let estado = Estado::new("######....,######....".parse()?, vec![Peca::L, Peca::L]);
/// let array = tabuleiro_para_array(&estado.tabuleiro);
/// let plan = procura_best(&array, &estado.pecas_por_colocar).ok_or("every plan loses")?;
/// assert_eq!(executa_jogadas(&estado, &plan, None)?, 300);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "procura-best")]
pub fn procura_best(array: &Array, pecas: &[Peca]) -> Option<Vec<Accao>> {
    solve(&array_para_tabuleiro(array), pecas, REPRODUCIBLE).plan
}

/// The best plan that a search found, and what it knows about better ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solution {
    /// Actions that place every piece without losing, if any were found.
    pub plan: Option<Vec<Accao>>,
    /// What the plan wins.
    pub points: Option<i64>,
    /// Whether it is proved that no plan wins more or, without a plan, that every plan loses.
    pub optimal: bool,
    /// No plan wins more than this. `None` when every plan is known to lose.
    pub bound: Option<i64>,
    /// How many positions had their moves tried.
    pub nodes: u64,
    /// The most positions that were waiting at once.
    pub peak_frontier: usize,
}

impl Solution {
    /// The answer for a board whose top row is filled from the start.
    const LOST: Self = Self {
        plan: None,
        points: None,
        optimal: true,
        bound: None,
        nodes: 0,
        peak_frontier: 0,
    };
}

/// Searches until the best plan is proved or a limit is reached.
pub(crate) fn solve(board: &Tabuleiro, pieces: &[Peca], limits: Limits) -> Solution {
    let budget = Budget::new(limits);
    Board::new(board).map_or(Solution::LOST, |board| {
        let mut progress = Progress::new(board, pieces, &budget);
        progress.search();
        progress.solution()
    })
}

/// One beam search on one thread, keeping `width` positions after each move.
pub(crate) fn beam(board: &Tabuleiro, pieces: &[Peca], width: usize) -> Solution {
    let budget = Budget::new(Limits {
        nodes: None,
        ..REPRODUCIBLE
    });
    Board::new(board).map_or(Solution::LOST, |board| {
        let mut progress = Progress::new(board, pieces, &budget);
        progress.run_beam(width);
        progress.solution()
    })
}

/// No plan from `estado` wins more points than this, on top of those it has.
pub(crate) fn upper_bound(estado: &Estado) -> i64 {
    let most = |board| bound::most_points(&board, &estado.pecas_por_colocar);
    Board::new(&estado.tabuleiro).map_or(0, most).into()
}
