//! `procura-best` for the special season: ever wider beams, on the plain rules.
//!
//! A bomb undoes the reasoning behind the ordinary solver's bounds. So this search has none, and
//! claims a proof only for a beam that was wide enough to drop no position.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Peca;
use super::jogo::play;
use crate::solver::{Limits, Solution};
use crate::tetris::{
    Accao, Array, COLUMNS, Tabuleiro, array_para_tabuleiro, placements, tabuleiro_para_array,
    tabuleiro_topo_preenchido_p,
};

/// What [`procura_best`] may spend: enough to expand all that a game of four pieces has.
const REPRODUCIBLE: Limits = Limits {
    time: None,
    nodes: Some(60_000),
    threads: 1,
};
/// Width times pieces. This keeps a search within about 400 MB.
const MOST_KEPT: usize = 4_000_000;
const MOST_POINTS_A_MOVE: i64 = 800;
const WIDENING: usize = 16;

/// Plans a whole game (PRO-5). The plan is the best there is for up to four pieces.
///
/// ```
/// # use gabarito::especial::*;
/// # use gabarito::tetris::{cria_accao, tabuleiro_para_array};
/// let array = tabuleiro_para_array(&"###.......,###.......".parse()?);
/// assert_eq!(procura_best(&array, &[Peca::Bomba]), Some(vec![cria_accao(1, PECA_BOMBA)]));
/// # Ok::<(), gabarito::tetris::ParseError>(())
/// ```
#[doc(alias = "procura-best")]
pub fn procura_best(array: &Array, pecas: &[Peca]) -> Option<Vec<Accao>> {
    solve(&array_para_tabuleiro(array), pecas, REPRODUCIBLE).plan
}

/// Searches on one thread until the best plan is proved or a limit is reached.
pub(crate) fn solve(board: &Tabuleiro, pieces: &[Peca], limits: Limits) -> Solution {
    let found = search(board, pieces, limits);
    let (plan, points) = found.best.unzip();
    let most = MOST_POINTS_A_MOVE * pieces.len() as i64;
    Solution {
        plan,
        points,
        optimal: found.is_proved,
        bound: if found.is_proved { points } else { Some(most) },
        nodes: found.expanded,
        peak_frontier: found.widest,
    }
}

#[derive(Default)]
struct Found {
    /// A plan and its points.
    best: Option<(Vec<Accao>, i64)>,
    /// No plan is better, or without one, every plan loses.
    is_proved: bool,
    expanded: u64,
    widest: usize,
}

/// The first beam is one position wide, and always finishes.
fn search(board: &Tabuleiro, pieces: &[Peca], limits: Limits) -> Found {
    let (mut found, began) = (Found::default(), Instant::now());
    let time_left = || limits.time.map(|time| time.saturating_sub(began.elapsed()));
    let is_spent = |expanded| {
        time_left() == Some(Duration::ZERO) || limits.nodes.is_some_and(|most| expanded > most)
    };
    let (mut width, widest) = (1, MOST_KEPT / pieces.len().max(1));
    loop {
        let pass_began = Instant::now();
        let is_whole = beam(board, pieces, width, &mut found, &|count| {
            width > 1 && is_spent(count)
        });
        found.is_proved = is_whole == Some(true);
        // A wide beam cannot be stopped at once, so none is begun that would not finish.
        let affordable = time_left().map_or(f64::MAX, |left| {
            left.div_duration_f64(pass_began.elapsed()) / 2.0
        });
        let wider = widest.min(width * WIDENING.min(affordable as usize));
        if is_whole != Some(false) || wider <= width {
            return found;
        }
        width = wider;
    }
}

#[derive(Clone, Copy)]
struct Position {
    board: Tabuleiro,
    points: i64,
    /// The index of the position before it, and of the move that led here.
    origin: (usize, usize),
}

/// Improves `found`, and tells whether no position was dropped, unless it was stopped.
fn beam(
    board: &Tabuleiro,
    pieces: &[Peca],
    width: usize,
    found: &mut Found,
    is_enough: &dyn Fn(u64) -> bool,
) -> Option<bool> {
    let moves: Vec<_> = pieces
        .iter()
        .map(|it| placements(it.orientations()))
        .collect();
    let start = Position {
        board: *board,
        points: 0,
        origin: (0, 0),
    };
    let mut positions = Vec::from_iter((!tabuleiro_topo_preenchido_p(board)).then_some(start));
    let (mut origins, mut is_whole) = (Vec::<Vec<_>>::new(), true);
    for (number, actions) in (1..).zip(&moves) {
        let is_last = number == moves.len();
        let mut layer = Layer::default();
        for (parent, position) in positions.iter().enumerate() {
            found.expanded += 1;
            if is_enough(found.expanded) {
                return None;
            }
            for (action, accao) in actions.iter().enumerate() {
                let mut board = position.board;
                let points = position.points + play(&mut board, accao, number).ok()?;
                if !tabuleiro_topo_preenchido_p(&board) {
                    // After the last move only the points matter, so all boards count as one.
                    let board = if is_last { Tabuleiro::default() } else { board };
                    layer.add(Position {
                        board,
                        points,
                        origin: (parent, action),
                    });
                }
            }
            if layer.positions.len() > 2 * width {
                is_whole &= layer.keep_best(width);
            }
        }
        is_whole &= layer.keep_best(width);
        positions = layer.positions;
        found.widest = found.widest.max(positions.len());
        origins.push(positions.iter().map(|it| it.origin).collect());
    }
    if let Some(end) = positions.first()
        && found
            .best
            .as_ref()
            .is_none_or(|(_, points)| end.points > *points)
    {
        found.best = Some((plan(&origins, &moves), end.points));
    }
    Some(is_whole)
}

/// The moves that lead to the first position of the last layer.
fn plan(origins: &[Vec<(usize, usize)>], moves: &[Vec<Accao>]) -> Vec<Accao> {
    let (mut plan, mut index) = (Vec::new(), 0);
    for (layer, actions) in origins.iter().zip(moves).rev() {
        let (parent, action) = layer[index];
        plan.push(actions[action].clone());
        index = parent;
    }
    plan.reverse();
    plan
}

/// The positions after one move, each board with the most points that reach it.
#[derive(Default)]
struct Layer {
    positions: Vec<Position>,
    places: HashMap<Tabuleiro, usize>,
}

impl Layer {
    fn add(&mut self, position: Position) {
        let place = *self
            .places
            .entry(position.board)
            .or_insert(self.positions.len());
        match self.positions.get_mut(place) {
            Some(known) if known.points < position.points => *known = position,
            Some(_) => {}
            None => self.positions.push(position),
        }
    }

    /// Tells whether that was all of them.
    fn keep_best(&mut self, width: usize) -> bool {
        if self.positions.len() <= width {
            return true;
        }
        self.positions
            .sort_by_cached_key(|it| Reverse(it.points + promise(&it.board)));
        self.positions.truncate(width);
        self.places = self.positions.iter().map(|it| it.board).zip(0..).collect();
        false
    }
}

/// A guess at the points to come: filled cells bring them, and holes, steps and height cost.
fn promise(board: &Tabuleiro) -> i64 {
    let rows = tabuleiro_para_array(board);
    let (mut promise, mut previous) = (0, None);
    for column in 0..COLUMNS {
        let height = rows
            .iter()
            .rposition(|row| row[column])
            .map_or(0, |row| row as i64 + 1);
        let filled = rows.iter().filter(|row| row[column]).count() as i64;
        let step = (height - previous.replace(height).unwrap_or(height)).abs();
        promise += 12 * filled - 60 * (height - filled) - 8 * step - (height - 6).max(0).pow(2);
    }
    promise
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::especial::{Estado, accoes, resultado};
    use crate::tetris::{Random, cria_tabuleiro_aleatorio, solucao, tabuleiro_remove_linha};

    fn brute_force(estado: &Estado) -> Option<i64> {
        let after = |accao| brute_force(&resultado(estado, &accao).unwrap());
        let won = solucao(estado).then_some(estado.pontos);
        won.or_else(|| accoes(estado).into_iter().filter_map(after).max())
    }

    /// Low, high and nearly lost boards in turn, with many bombs.
    fn game(number: usize) -> Estado {
        let mut random = Random::new(number as u64);
        let mut board = cria_tabuleiro_aleatorio(1.0, [0.2, 0.03, 0.01][number % 3], &mut random);
        for _ in 0..[0, 4, 2][number % 3] {
            tabuleiro_remove_linha(&mut board, 0).unwrap();
        }
        let ordinary = crate::tetris::Peca::ALL.map(Peca::Ordinary);
        let choices = [&ordinary[..], &[Peca::U], &[Peca::Bomba; 4]].concat();
        let pieces = (0..number % 5).map(|_| *random.pick(&choices).unwrap());
        Estado::new(board, pieces.collect())
    }

    #[test]
    fn a_proof_agrees_with_brute_force_up_to_four_pieces() {
        let mut lost = 0;
        for estado in (0..45).map(game) {
            let found = search(&estado.tabuleiro, &estado.pecas_por_colocar, REPRODUCIBLE);
            assert!(found.is_proved, "{estado:?}");
            let replayed = found.best.map(|(plan, points)| {
                let end = plan
                    .iter()
                    .fold(estado.clone(), |now, it| resultado(&now, it).unwrap());
                assert!(solucao(&end) && end.pontos == points, "{estado:?}");
                points
            });
            assert_eq!(replayed, brute_force(&estado), "{estado:?}");
            lost += usize::from(replayed.is_none());
        }
        assert!((1..20).contains(&lost), "{lost} games were lost");
    }

    #[test]
    fn a_search_that_is_stopped_has_a_plan_and_no_proof() {
        let found = search(
            &Tabuleiro::default(),
            &[Peca::U; 3],
            Limits {
                nodes: Some(0),
                ..REPRODUCIBLE
            },
        );
        assert!(found.best.is_some() && !found.is_proved);
    }
}
