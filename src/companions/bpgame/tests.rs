//! The searches agree with slower ways to the same answers.

use std::collections::BTreeMap;

use pretty_assertions::assert_eq;

use super::*;
use crate::companions::Seed;

fn fields() -> impl Iterator<Item = Campo> {
    (1..=60).map(|n| colocar_jugadores(n, Seed::new(n as i64).unwrap()).unwrap())
}

/// The search that BPG-5 describes: the best route so far to each cell.
fn backtrack(campo: &Campo, celda: Celda, route: String, best: &mut BTreeMap<Celda, String>) {
    if best
        .get(&celda)
        .is_none_or(|known| route.len() < known.len())
    {
        best.insert(celda, route.clone());
        for (letter, direccion) in STEPS {
            if let Some(next) = campo.step(celda, direccion) {
                backtrack(campo, next, format!("{route}{letter}"), best);
            }
        }
    }
}

#[test]
fn breadth_first_finds_the_route_that_backtracking_does() {
    for campo in fields() {
        let mut best = BTreeMap::new();
        backtrack(&campo, KICK_OFF, String::new(), &mut best);
        for goal in [Jugador::Uno.goal(), Jugador::Dos.goal(), (8, 1)] {
            let route = ruta_backtracking(&campo, KICK_OFF, goal).unwrap();
            assert_eq!(route.as_ref(), best.get(&goal), "\n{campo}");
        }
    }
}

#[test]
fn a_star_finds_the_least_cost() {
    for campo in fields() {
        let mut costs = BTreeMap::new();
        let mut pending = std::collections::VecDeque::from([(KICK_OFF, 0)]);
        while let Some((celda, cost)) = pending.pop_front() {
            if costs.get(&celda).is_none_or(|&known| cost < known) {
                costs.insert(celda, cost);
                for step @ (down, right) in DIRECTIONS {
                    let cost = cost + if down * right == 0 { 10 } else { 14 };
                    pending.extend(campo.step(celda, step).map(|next| (next, cost)));
                }
            }
        }
        let goal = Jugador::Uno.goal();
        let route = ruta_a_estrella(&campo, KICK_OFF, goal).unwrap();
        assert_eq!(
            route.map(|(cost, _)| cost),
            costs.get(&goal).copied(),
            "\n{campo}"
        );
    }
}

#[test]
fn the_fullest_field_leaves_one_spare_cell() {
    let seed = Seed::new(1).unwrap();
    let fullest = colocar_jugadores(MOST_OBSTACLES, seed).unwrap();
    assert_eq!(fullest.to_string().matches('1').count(), 4);
    assert_eq!(
        colocar_jugadores(123, seed),
        Err(Error::TooManyObstacles(123))
    );
}
