//! Games and depths at which `jog` has something to see, and the time to see it.

use super::games::{Asked, finished_game, first_moves};
use crate::companions::rastros::{Position, jog};
use crate::harness::assignment::choices::in_turn;
use crate::random::Random;

/// The most positions that a `jog` that does not prune is made to visit.
const MOST_POSITIONS: usize = 500;
const DEPTHS: [usize; 8] = [1, 2, 3, 4, 5, 6, 7, 8];

pub fn near_the_end(random: &mut Random, number: usize) -> Asked<usize> {
    any_of(last_turns(random, number), random)
}

/// A turn at which the depth decides the move, if this game has one.
pub fn at_the_horizon(random: &mut Random, number: usize) -> Asked<usize> {
    let mut turns = last_turns(random, number);
    turns.retain(depends_on_depth);
    any_of(turns, random)
}

/// Whether looking one move more, or one less, would change the choice.
pub fn depends_on_depth(Asked(jogo, depth): &Asked<usize>) -> bool {
    let choice = jog(jogo, *depth);
    let others = [depth.saturating_sub(1), depth + 1];
    others.into_iter().any(|other| jog(jogo, other) != choice)
}

pub fn is_fair(Asked(jogo, depth): &Asked<usize>) -> bool {
    *depth > 0 && positions_left(jogo.position(), *depth, MOST_POSITIONS).is_some()
}

/// The turns of a finished game from the last back, for as long as they are fair.
fn last_turns(random: &mut Random, number: usize) -> Vec<Asked<usize>> {
    let (depth, ending) = (in_turn(number, &DEPTHS), random.below(5));
    let jogo = finished_game(random, ending);
    let counts = (0..jogo.moves().len()).rev().take(depth + 2);
    let turns = counts.map(|count| Asked(first_moves(&jogo, count), depth));
    turns.take_while(is_fair).collect()
}

/// With none to pick, a depth of 0, which every check declines.
fn any_of(turns: Vec<Asked<usize>>, random: &mut Random) -> Asked<usize> {
    random.pick(&turns).cloned().unwrap_or_default()
}

/// What is left of `allowance` after a visit to every position within `depth` moves, if any is.
fn positions_left(position: Position, depth: usize, allowance: usize) -> Option<usize> {
    let mut moves = position.moves().filter(|_| depth > 0);
    moves.try_fold(allowance, |left, casa| {
        positions_left(position.after(casa), depth - 1, left.checked_sub(1)?)
    })
}
