//! The searches that are compared, and measuring one on a game.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::heuristic::{Cost, Heuristic};
use crate::procura::{Problema, procura_a_estrela, procura_pp};
use crate::solver::{self, Limits, Solution};
use crate::tetris::{Accao, Estado, accoes, executa_jogadas, resultado, solucao};

const BEAM_WIDTH: usize = 100;

/// A tree search gives up before its frontier takes about this much memory.
const MOST_FRONTIER_BYTES: usize = 1 << 30;
const NODE_BYTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    DepthFirst,
    Greedy(Heuristic),
    AStar(Cost, Heuristic),
    Beam,
    Exact,
}

/// What one search did on one game.
#[derive(Default)]
pub struct Run {
    /// `None` when it found no plan.
    pub points: Option<i64>,
    /// The positions whose moves it tried.
    pub nodes: u64,
    pub peak_frontier: usize,
    pub time: Duration,
}

/// A search met its limit.
struct GaveUp;

type Plan = Result<Option<Vec<Accao>>, GaveUp>;

impl Method {
    pub fn all() -> Vec<Self> {
        // Greedy with no heuristic is depth-first search.
        let informed = Heuristic::ALL
            .into_iter()
            .filter(|&it| it != Heuristic::Zero);
        let a_star = |cost| Heuristic::ALL.map(|heuristic| Self::AStar(cost, heuristic));
        std::iter::once(Self::DepthFirst)
            .chain(informed.map(Self::Greedy))
            .chain(Cost::ALL.into_iter().flat_map(a_star))
            .chain([Self::Beam, Self::Exact])
            .collect()
    }

    pub fn search_name(self) -> String {
        match self {
            Self::DepthFirst => "depth-first".to_owned(),
            Self::Greedy(_) => "greedy".to_owned(),
            Self::AStar(cost, _) => format!("A* {}", cost.name()),
            Self::Beam => format!("beam of {BEAM_WIDTH}"),
            Self::Exact => "exact".to_owned(),
        }
    }

    pub fn heuristic_name(self) -> &'static str {
        match self {
            Self::Greedy(heuristic) | Self::AStar(_, heuristic) => heuristic.name(),
            _ => "",
        }
    }

    pub fn run(self, game: &Estado, most_nodes: u64) -> Run {
        let (board, pieces) = (&game.tabuleiro, &game.pecas_por_colocar);
        let limits = Limits {
            time: None,
            nodes: Some(most_nodes),
            threads: 1,
        };
        let began = Instant::now();
        let run = match self {
            Self::DepthFirst => tree_search(game, most_nodes, |_| 0, procura_pp),
            Self::Greedy(heuristic) => {
                let estimate = |estado: &_| Ok(heuristic.estimate(estado, Cost::CustoOportunidade));
                tree_search(
                    game,
                    most_nodes,
                    |_| 0,
                    |problema| procura_a_estrela(problema, estimate),
                )
            }
            Self::AStar(cost, heuristic) => {
                // Nothing is left to pay at a goal, whatever its board looks like.
                let estimate = |estado: &_| match solucao(estado) {
                    true => Ok(0),
                    false => Ok(heuristic.estimate(estado, cost)),
                };
                let search =
                    |problema: &Problema<_, _, _, _>| procura_a_estrela(problema, estimate);
                tree_search(game, most_nodes, |estado| cost.of(estado), search)
            }
            Self::Beam => solver::beam(board, pieces, BEAM_WIDTH).into(),
            Self::Exact => solver::solve(board, pieces, limits).into(),
        };
        Run {
            time: began.elapsed(),
            ..run
        }
    }
}

impl From<Solution> for Run {
    fn from(solution: Solution) -> Self {
        Self {
            points: solution.points,
            nodes: solution.nodes,
            peak_frontier: solution.peak_frontier,
            ..Self::default()
        }
    }
}

/// Runs one of the reference's searches, and counts its work from the calls that it makes.
fn tree_search(
    game: &Estado,
    most_nodes: u64,
    cost: impl Fn(&Estado) -> i64,
    search: impl FnOnce(&Problema<Estado, Accao, i64, GaveUp>) -> Plan,
) -> Run {
    let most_waiting = MOST_FRONTIER_BYTES / (NODE_BYTES + game.pecas_por_colocar.len());
    let (nodes, waiting, peak) = (Cell::new(0), Cell::new(1), Cell::new(1));
    let expand = |estado: &Estado| {
        if nodes.get() >= most_nodes || waiting.get() > most_waiting {
            return Err(GaveUp);
        }
        let actions = accoes(estado);
        nodes.update(|nodes| nodes + 1);
        waiting.update(|waiting| waiting - 1 + actions.len());
        peak.update(|peak| peak.max(waiting.get()));
        Ok(actions)
    };
    let plan = search(&Problema {
        estado_inicial: game.clone(),
        solucao: &|estado| Ok(solucao(estado)),
        accoes: &expand,
        resultado: &|estado, accao| resultado(estado, accao).or(Err(GaveUp)),
        custo_caminho: &|estado| Ok(cost(estado)),
    });
    let plan = plan.ok().flatten();
    Run {
        points: plan.and_then(|plan| executa_jogadas(game, &plan, None).ok()),
        nodes: nodes.get(),
        peak_frontier: peak.get(),
        ..Run::default()
    }
}
