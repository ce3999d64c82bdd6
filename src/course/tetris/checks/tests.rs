//! The checks cover the API, and their inputs meet their aims.

use std::collections::{BTreeSet, HashSet};

use pretty_assertions::assert_eq;

use super::all;
use super::inputs::aims::{self, Aim};
use super::inputs::board::{TOP, cell_in_turn, filled_cells, full_rows};
use super::inputs::landing::{completions, shapes};
use super::inputs::play::{Ending, Play};
use crate::cli::built_in::tetris;
use crate::harness::assignment::{Generator, Input, Kind};
use crate::harness::suite;
use crate::random::Random;
use crate::tetris::{
    COLUMNS, Peca, ROWS, Tabuleiro, accao_coluna, accao_peca, drop_shape, tabuleiro_altura_coluna,
};

fn steps(check: &Generator, seed: u64) -> Vec<String> {
    let trials = check.trials(seed, 1.0);
    trials.iter().map(|it| it.steps().to_owned()).collect()
}

fn plays(Aim(count, draw): Aim) -> Vec<Play> {
    let mut random = Random::new(1);
    (0..count).map(|number| draw(&mut random, number)).collect()
}

/// The row where the shape comes to rest, and the board before any row is removed.
fn landed(play: &Play) -> (usize, Tabuleiro) {
    let mut board = play.state.tabuleiro;
    (drop_shape(&mut board, &play.actions[0]).unwrap(), board)
}

#[test]
fn every_part_that_has_one_right_answer_has_a_check() {
    let parts = tetris().parts.iter();
    let parts = parts.filter(|part| !matches!(part.kind, Kind::Player | Kind::Support));
    assert_eq!(
        BTreeSet::from_iter(all().iter().map(|check| check.part.as_str())),
        BTreeSet::from_iter(parts.map(|part| part.name()))
    );
}

#[test]
fn each_check_has_its_own_id_and_cites_a_clause_of_its_part() {
    let (tetris, mut ids) = (tetris(), HashSet::new());
    for check in all() {
        let part = tetris.part(&check.part).unwrap();
        assert!(part.has_clause(&check.clause), "{}", check.id);
        assert!(ids.insert(check.id.clone()), "{}", check.id);
    }
}

#[test]
fn each_check_yields_all_its_trials() {
    for check in all() {
        for seed in 0..3 {
            assert_eq!(steps(&check, seed).len(), check.count(1.0), "{}", check.id);
        }
    }
}

#[test]
fn trials_depend_on_the_seed_alone() {
    let everything = |seed| Vec::from_iter(all().iter().map(|check| steps(check, seed)));
    let first = everything(7);
    assert!(first == everything(7));
    assert!(first != everything(8));
}

#[test]
fn the_reference_answers_smaller_trials_too() {
    let tetris = tetris();
    for check in all() {
        let trial = check.trials(1, 0.1).pop().unwrap();
        for smaller in trial.smaller().into_iter().step_by(7).take(8) {
            suite::script_of(tetris, smaller.into()).unwrap();
        }
    }
}

#[test]
fn shrinking_comes_to_an_end() {
    for check in all() {
        let first = check.trials(1, 0.1).swap_remove(0);
        let chain = std::iter::successors(Some(first), |it| it.smaller().into_iter().next());
        assert!(chain.take(300).count() < 300, "{}", check.id);
    }
}

#[test]
fn the_first_cells_visit_every_row_and_column() {
    let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = (0..22).map(cell_in_turn).unzip();
    assert_eq!((rows.len(), columns.len()), (ROWS, COLUMNS));
}

#[test]
fn every_shape_meets_every_surface() {
    let surface = |play: &Play| {
        let (left, shape) = (
            accao_coluna(&play.actions[0]),
            accao_peca(&play.actions[0]).clone(),
        );
        let height = |x| tabuleiro_altura_coluna(&play.state.tabuleiro, left + x).unwrap();
        let lowest = (0..shape.width()).map(height).min().unwrap();
        let steps = Vec::from_iter((0..shape.width()).map(|x| height(x) - lowest));
        (shape, steps)
    };
    let met: HashSet<_> = plays(aims::every_surface()).iter().map(surface).collect();
    for shape in shapes() {
        let count = met.iter().filter(|(other, _)| other == shape).count();
        assert_eq!(count, [1, 7, 37, 65][shape.width() - 1], "{shape}");
    }
}

#[test]
fn each_set_of_rows_is_cleared_on_the_floor_and_at_the_top() {
    let clear = |play: &Play| {
        assert_eq!(play.endings(), Some(vec![Ending::Scores]));
        let (shape, (bottom, board)) = (accao_peca(&play.actions[0]).clone(), landed(play));
        let rows = Vec::from_iter(full_rows(&board).iter().map(|row| row - bottom));
        (shape, rows, bottom)
    };
    let met: HashSet<_> = plays(aims::clearing()).iter().map(clear).collect();
    for (shape, rows) in completions().into_iter().filter(|it| !it.1.is_empty()) {
        for bottom in [0, TOP - shape.height()] {
            assert!(met.contains(&(shape.clone(), rows.clone(), bottom)));
        }
    }
    let sets: HashSet<_> = met.into_iter().map(|(_, rows, _)| rows).collect();
    assert_eq!(sets.len(), 15, "one to four rows, adjacent or not");
}

#[test]
fn losing_moves_complete_rows_and_stick_out() {
    let plays = plays(aims::losing());
    for play in &plays {
        assert_eq!(play.endings(), Some(vec![Ending::Loses]));
    }
    let completed = plays.iter().map(|play| full_rows(&landed(play).1).len());
    assert_eq!(BTreeSet::from_iter(completed), BTreeSet::from([0, 1, 2, 3]));
    assert!(plays.iter().any(|play| landed(play).0 == TOP));
}

#[test]
fn long_games_remove_many_rows() {
    let game = Play::<Peca>::game(&mut Random::new(1), Tabuleiro::default(), 30);
    let endings = game.endings().unwrap();
    assert_eq!(endings.len(), 30);
    assert!(endings.iter().filter(|&&it| it == Ending::Scores).count() >= 3);
}

#[test]
fn a_drop_onto_a_stack_shrinks_to_one_cell() {
    let is_raised = |play: &Play| play.endings().is_some() && landed(play).0 > 0;
    for play in plays(aims::overhangs()) {
        let smaller = |play: &Play| play.smaller().into_iter().find(is_raised);
        let smallest = std::iter::successors(Some(play), smaller).last().unwrap();
        assert_eq!(filled_cells(&smallest.state.tabuleiro).len(), 1);
    }
}
