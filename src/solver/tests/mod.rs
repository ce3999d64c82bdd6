//! The solver's plans, judged by playing them.

mod properties;

use std::time::Duration;

use pretty_assertions::assert_eq;

use super::{Limits, procura_best, solve};
use crate::tetris::*;

fn unlimited(threads: usize) -> Limits {
    Limits {
        time: None,
        nodes: None,
        threads,
    }
}

fn game(board: &str, pieces: &str) -> Estado {
    let pieces = pieces.chars().filter_map(Peca::from_letter);
    Estado::new(board.parse().unwrap(), pieces.collect())
}

/// The points of a plan, which must win the game.
fn played(estado: &Estado, plan: &[Accao]) -> i64 {
    let end = plan.iter().fold(estado.clone(), |estado, accao| {
        assert!(accoes(&estado).contains(accao));
        resultado(&estado, accao).unwrap()
    });
    assert!(solucao(&end));
    end.pontos
}

fn solved(estado: &Estado) -> Option<i64> {
    let array = tabuleiro_para_array(&estado.tabuleiro);
    procura_best(&array, &estado.pecas_por_colocar).map(|plan| played(estado, &plan))
}

/// The most points of any winning plan, found by trying them all.
fn optimum(estado: &Estado) -> Option<i64> {
    if solucao(estado) {
        return Some(estado.pontos);
    }
    let best_after = |accao| optimum(&resultado(estado, &accao).unwrap());
    accoes(estado).into_iter().filter_map(best_after).max()
}

#[test]
fn short_games_score_the_optimum() {
    let mut random = Random::new(2015);
    for game in 0..60 {
        let decay = [0.06, 0.1, 0.3][game % 3];
        let tabuleiro = cria_tabuleiro_aleatorio(1.0, decay, &mut random);
        let estado = Estado::new(tabuleiro, random_pecas(game % 4, &mut random));
        assert_eq!(solved(&estado), optimum(&estado), "{estado:?}");
    }
}

#[test]
fn a_game_that_cannot_be_won_has_no_plan() {
    for (height, pecas) in [(17, vec![Peca::O]), (17, vec![Peca::O; 9]), (18, vec![])] {
        let tabuleiro = vec!["#.#.#.#.#."; height].join(",").parse().unwrap();
        assert_eq!(solved(&Estado::new(tabuleiro, pecas)), None);
    }
}

#[test]
fn rows_that_start_full_go_with_the_first_move() {
    let full = "##########";
    // An upright t completes two rows, and is paid for three.
    let board = format!("{full},####.#####,####..####");
    assert_eq!(solved(&game(&board, "t")), Some(500));
    assert_eq!(solved(&game(&[full; 6].join(","), "oo")), Some(800));
}

#[test]
fn a_move_that_reaches_the_top_clears_nothing() {
    let board = [".#########"; 14].join(",") + ",#########.,#########.,#########.";
    assert_eq!(solved(&game(&board, "i")), None);
}

#[test]
fn a_long_game_is_played_well() {
    let pecas = random_pecas(100, &mut Random::new(2015));
    // The 40 rows are worth 4,000 one by one, and 8,000 in fours.
    assert!(solved(&Estado::new(cria_tabuleiro(), pecas)) >= Some(7500));
}

#[test]
fn threads_prove_the_same_points() {
    for estado in [
        game("-", "jotjsztj"),
        game("##..######,##..######,##...#####", "ootjlosz"),
    ] {
        let proved = [1, 2, 5].map(|threads| {
            let solution = solve(
                &estado.tabuleiro,
                &estado.pecas_por_colocar,
                unlimited(threads),
            );
            assert!(solution.optimal);
            played(&estado, &solution.plan.unwrap())
        });
        assert_eq!(proved, [proved[0]; 3]);
    }
}

#[test]
fn a_search_with_no_time_has_a_plan_and_claims_no_proof() {
    let estado = game("-", "tissiotzoijlzs");
    let limits = Limits {
        time: Some(Duration::ZERO),
        ..unlimited(2)
    };
    let solution = solve(&estado.tabuleiro, &estado.pecas_por_colocar, limits);
    let points = played(&estado, &solution.plan.unwrap());
    assert!(
        !solution.optimal && Some(points) < solution.bound,
        "{points}"
    );
}

#[test]
fn an_odd_number_of_t_cannot_empty_the_board_in_fours() {
    let bound =
        |pieces| super::beam(&cria_tabuleiro(), &game("-", pieces).pecas_por_colocar, 1).bound;
    assert_eq!(bound("ooolltjoti"), Some(800));
    assert_eq!(bound("ooolljjoti"), Some(600));
}
