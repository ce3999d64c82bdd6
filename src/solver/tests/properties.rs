//! The fast board against the reference, and the proofs against trying every plan.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{played, unlimited};
use crate::solver::beam::Beam;
use crate::solver::board::{Board, FULL, Move, Row, SAFE_ROWS, STEP, points_for};
use crate::solver::bound::most_points;
use crate::solver::budget::Budget;
use crate::solver::exact::Proof;
use crate::solver::{beam, solve};
use crate::tetris::*;

/// Boards of so many rows, with a well, covered holes, runs of equal rows, and now and then a
/// row that is full from the start.
fn boards(heights: RangeInclusive<usize>) -> impl Strategy<Value = Tabuleiro> {
    let rows = |well: usize| {
        let gap = |left: usize, width: usize| FULL & !(((1 << width) - 1) << left);
        let row = prop_oneof![
            12 => Just(gap(well, 1)),
            12 => (0..2_usize, 2..5_usize)
                .prop_map(move |(shift, width)| gap(well.saturating_sub(shift), width)),
            8 => (0..COLUMNS, 1..4_usize).prop_map(move |(left, width)| gap(left, width)),
            6 => (0..COLUMNS).prop_map(move |left| gap(left, 1) & gap(well, 1)),
            6 => (0..=FULL, 0..=FULL).prop_map(move |(one, two)| (one | two) & gap(well, 1)),
            4 => 0..=FULL,
            1 => Just(FULL),
        ];
        let run = (row, select(&[1, 1, 1, 2, 3, 5])).prop_map(|(row, times)| vec![row; times]);
        vec(run, SAFE_ROWS)
    };
    ((0..COLUMNS).prop_flat_map(rows), heights).prop_map(|(runs, height)| {
        let rows: Vec<Row> = runs.concat();
        let cells = |y| std::array::from_fn(|x| y < height && rows[y] >> x & 1 == 1);
        array_para_tabuleiro(&std::array::from_fn(cells))
    })
}

fn games(
    heights: RangeInclusive<usize>,
    pieces: RangeInclusive<usize>,
) -> impl Strategy<Value = Estado> {
    (boards(heights), vec(select(&Peca::ALL), pieces))
        .prop_map(|(board, pieces)| Estado::new(board, pieces))
}

/// The most points of any plan, with nothing left out but boards that repeat.
fn brute_force(start: Board, pieces: &[Peca]) -> Option<i32> {
    let mut layer = vec![(start, 0)];
    for (number, &piece) in (1..).zip(pieces) {
        let mut next = HashMap::new();
        for (board, points) in layer {
            let heights = board.heights();
            for play in Move::all(piece) {
                if let Some(y) = play.landing(&heights) {
                    let (board, cleared) = board.after(play, y);
                    let key = (number < pieces.len()).then(|| board.packed());
                    let best = next.entry(key).or_insert((board, 0));
                    best.1 = best.1.max(points + points_for(cleared));
                }
            }
        }
        layer = next.into_values().collect();
    }
    layer.into_iter().map(|(_, points)| points).max()
}

/// The points of the first plan of at least `need` that the exact search finds, with no beam to
/// find it instead.
fn exact_alone(game: &Estado, need: i32) -> Option<i32> {
    let (board, budget) = (Board::new(&game.tabuleiro)?, Budget::new(unlimited(1)));
    let mut proof = Proof::new(board, &game.pecas_por_colocar, need, u64::MAX, &budget).unwrap();
    let mut effort = 64;
    while proof.bound().is_some() {
        if let Some(plan) = proof.advance(need, effort, &budget) {
            assert_eq!(played(game, &plan.actions()), i64::from(plan.points));
            return Some(plan.points);
        }
        effort *= 2;
    }
    None
}

fn agrees_with_brute_force(game: &Estado) {
    let (board, pieces) = (
        Board::new(&game.tabuleiro).unwrap(),
        &game.pecas_por_colocar,
    );
    let optimum = brute_force(board, pieces);
    let need = optimum.unwrap_or(0);
    assert_eq!(exact_alone(game, need), optimum);
    assert_eq!(exact_alone(game, need + STEP), None);
    assert!(most_points(&board, pieces) >= need);
    let hope = Beam::new(board, pieces, &Budget::new(unlimited(1))).hope();
    assert!(optimum.is_none_or(|optimum| hope >= optimum));

    let solution = solve(&game.tabuleiro, pieces, unlimited(1));
    assert!(solution.optimal);
    assert_eq!(solution.points, optimum.map(i64::from));
    assert_eq!(
        solution.plan.map(|plan| played(game, &plan)),
        solution.points
    );
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2015),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_move_is_the_reference_s(game in games(0..=SAFE_ROWS, 1..=1)) {
        let (board, piece) = (Board::new(&game.tabuleiro).unwrap(), game.pecas_por_colocar[0]);
        prop_assert_eq!(accoes(&game).len(), Move::all(piece).len());
        for (accao, play) in accoes(&game).iter().zip(Move::all(piece)) {
            let next = resultado(&game, accao).unwrap();
            let expected = Board::new(&next.tabuleiro).map(|board| (board, next.pontos));
            let after = play.landing(&board.heights()).map(|y| board.after(play, y));
            let actual = after.map(|(board, cleared)| (board, points_for(cleared).into()));
            prop_assert_eq!((&play.action, actual), (accao, expected));
        }
    }

    #[test]
    fn short_games_are_proved_right(game in games(0..=SAFE_ROWS, 0..=3)) {
        agrees_with_brute_force(&game);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn nearly_lost_games_are_proved_right(game in games(SAFE_ROWS - 1..=SAFE_ROWS, 4..=5)) {
        agrees_with_brute_force(&game);
    }

    /// Past the reach of brute force, a plan that exists must still never be refuted.
    #[test]
    fn what_a_beam_finds_is_never_refuted(game in games(0..=12, 5..=7)) {
        if let Some(points) = beam(&game.tabuleiro, &game.pecas_por_colocar, 200).points {
            prop_assert!(exact_alone(&game, points as i32) >= Some(points as i32));
        }
    }
}
