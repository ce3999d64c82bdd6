//! The searches, on problems small enough to follow by hand.

use std::cell::RefCell;
use std::rc::Rc;

use pretty_assertions::assert_eq;

use super::*;

/// A search's plan, and the states that it tested for the goal, in order.
type Run = (Option<String>, String);

/// Searches a graph of letters from `a`, by A* when `costs` are given. Capitals are goals, and an
/// action is the letter that it leads to.
fn run(edges: &[(char, &str)], costs: Option<&[(char, f64)]>) -> Run {
    let tested = RefCell::new(String::new());
    let problema: Problema<char, char, f64, &str> = Problema {
        estado_inicial: 'a',
        solucao: &|&state| {
            tested.borrow_mut().push(state);
            Ok(state.is_uppercase())
        },
        accoes: &|state| {
            let leaving = edges.iter().filter(|(from, _)| from == state);
            Ok(leaving.flat_map(|(_, to)| to.chars()).collect())
        },
        resultado: &|_, &to| Ok(to),
        custo_caminho: &|state| {
            let costs = costs.ok_or("depth-first search asked for a cost")?;
            Ok(costs
                .iter()
                .find(|(of, _)| of == state)
                .map_or(0.0, |&(_, cost)| cost))
        },
    };
    let plan = match costs {
        Some(_) => procura_a_estrela(&problema, |_| Ok(0.0)),
        None => procura_pp(&problema),
    };
    (plan.unwrap().map(String::from_iter), tested.take())
}

fn found(plan: &str, tested: &str) -> Run {
    (Some(plan.into()), tested.into())
}

/// A single path of `length` steps.
fn corridor(length: u32) -> Option<Vec<u32>> {
    let problema: Problema<u32, u32, ()> = Problema {
        estado_inicial: 0,
        solucao: &|&n| Ok(n == length),
        accoes: &|&n| Ok(vec![n]),
        resultado: &|n, _| Ok(n + 1),
        custo_caminho: &|_| Ok(()),
    };
    procura_pp(&problema).unwrap()
}

#[test]
fn depth_first_tries_the_last_action_first_and_backtracks() {
    let edges = [('a', "Xbc"), ('b', "Yd"), ('c', "ef")];
    assert_eq!(run(&edges, None), found("bY", "acfebdY"));
}

#[test]
fn a_state_reached_twice_is_expanded_twice() {
    let edges = [('a', "bc"), ('b', "d"), ('c', "d"), ('d', "e")];
    assert_eq!(run(&edges, None), (None, "acdebde".into()));
    assert_eq!(run(&edges, Some(&[])), (None, "acdebde".into()));
}

#[test]
fn a_star_breaks_ties_towards_the_newest_node_at_any_depth() {
    let edges = [('a', "Xbc"), ('b', "Y")];
    let costs = [('X', 1.0), ('b', 0.5), ('c', 1.0), ('Y', 1.0)];
    assert_eq!(run(&edges, Some(&costs)), found("bY", "abY"));
}

#[test]
fn a_star_passes_over_a_dear_goal_for_a_negative_cost() {
    let edges = [('a', "bX"), ('b', "Y")];
    let costs = [('X', 0.5), ('b', 0.25), ('Y', -3.0)];
    assert_eq!(run(&edges, Some(&costs)), found("bY", "abY"));
}

#[test]
fn costs_that_cannot_be_compared_tie() {
    assert_eq!(
        run(&[('a', "XY")], Some(&[('Y', f64::NAN)])),
        found("Y", "aY")
    );
}

#[test]
fn a_star_adds_the_heuristic_to_the_cost_and_passes_on_its_error() {
    let problema: Problema<i32, i32, i32, &str> = Problema {
        estado_inicial: 0,
        solucao: &|&n| Ok(n > 0),
        accoes: &|_| Ok(vec![1, 2, 3]),
        resultado: &|_, &n| Ok(n),
        custo_caminho: &|&n| Ok(3 * n),
    };
    // Cost alone prefers 1 and the heuristic alone 3. The sums are 11, 8 and 9.
    let estimate = |&n: &i32| Ok(2 * (3 - n) * (3 - n));
    assert_eq!(procura_a_estrela(&problema, estimate), Ok(Some(vec![2])));
    assert_eq!(procura_a_estrela(&problema, |_| Err("stop")), Err("stop"));
}

#[test]
fn a_solved_start_needs_an_empty_plan() {
    assert_eq!(corridor(0), Some(vec![]));
}

#[test]
fn a_very_long_path_overflows_no_stack() {
    assert!(corridor(500_000).unwrap().into_iter().eq(0..500_000));
}

#[test]
fn an_expanded_state_is_freed() {
    let problema: Problema<(u32, Rc<()>), usize, ()> = Problema {
        estado_inicial: (0, Rc::new(())),
        solucao: &|(depth, _)| Ok(*depth == 4),
        accoes: &|(_, shared)| Ok(vec![Rc::strong_count(shared)]),
        resultado: &|(depth, shared), _| Ok((depth + 1, Rc::clone(shared))),
        custo_caminho: &|_| Ok(()),
    };
    // Each action counts the living states: the problem's own, and the one being expanded.
    assert_eq!(procura_pp(&problema), Ok(Some(vec![2; 4])));
}
