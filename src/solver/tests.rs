//! The solver's plans, judged by playing them.

use pretty_assertions::assert_eq;

use super::procura_best;
use crate::tetris::*;

/// The points of the solver's plan, which must win the game.
fn solved(estado: &Estado) -> Option<i64> {
    let plan = procura_best(
        &tabuleiro_para_array(&estado.tabuleiro),
        &estado.pecas_por_colocar,
    )?;
    let end = plan.iter().fold(estado.clone(), |estado, accao| {
        assert!(accoes(&estado).contains(accao));
        resultado(&estado, accao).unwrap()
    });
    assert!(solucao(&end));
    Some(end.pontos)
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
fn a_long_game_is_survived() {
    let pecas = random_pecas(200, &mut Random::new(2015));
    // Of 800 cells, at most 170 stay on the board: the rest left in rows of 100 points or more.
    assert!(solved(&Estado::new(cria_tabuleiro(), pecas)) >= Some(6300));
}
