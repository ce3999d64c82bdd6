//! The two searches.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::iter::successors;

use super::{Campo, Celda, Direccion, Error};

/// The steps of BPG-5, in dictionary order.
pub(crate) const STEPS: [(char, Direccion); 4] =
    [('U', (-1, 0)), ('L', (0, -1)), ('R', (0, 1)), ('D', (1, 0))];

pub(crate) const DIRECTIONS: [Direccion; 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

const STRAIGHT: usize = 10;
const DIAGONAL: usize = 14;

/// Finds the shortest route of straight steps.
///
/// **BPG-5** `(ruta-backtracking campo origen destino)` returns a shortest route over free cells,
/// as a string of the steps `U` (up a row), `L`, `R` and `D`. Of the shortest routes it returns
/// the first in dictionary order, where `U < L < R < D`. One way is a depth-first search in that
/// order, which gives up on a cell that it has already reached in no more steps.
///
/// Here the search is breadth-first, which meets the same route first and visits each cell once.
///
/// ```
/// # use gabarito::companions::bpgame::*;
/// let campo = "111\n101\n111".parse()?;
/// assert_eq!(ruta_backtracking(&campo, (0, 0), (2, 2))?.as_deref(), Some("RRDD"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "ruta-backtracking")]
pub fn ruta_backtracking(
    campo: &Campo,
    origen: Celda,
    destino: Celda,
) -> Result<Option<String>, Error> {
    let mut pending = VecDeque::from_iter(ends_are_free(campo, origen, destino)?.then_some(origen));
    let mut arrivals = BTreeMap::from([(origen, None)]);
    while let Some(celda) = pending.pop_front() {
        if celda == destino {
            let back: Vec<_> = successors(arrivals[&celda], |(_, from)| arrivals[from]).collect();
            return Ok(Some(back.iter().rev().map(|&(letter, _)| letter).collect()));
        }
        for (letter, direccion) in STEPS {
            if let Some(next) = campo.step(celda, direccion)
                && !arrivals.contains_key(&next)
            {
                arrivals.insert(next, Some((letter, celda)));
                pending.push_back(next);
            }
        }
    }
    Ok(None)
}

/// Gives the cost of going from one cell to another with nothing in the way.
///
/// **BPG-6** A* steps in eight directions, at a cost of 10 straight and 14 diagonally. A step needs
/// only the cell that it lands on to be free, so it can slip between two obstacles.
/// `(heuristica celda destino)` is 10 times the greater of the distances in rows and in columns,
/// plus 4 times the lesser.
///
/// ```
/// # use gabarito::companions::bpgame::*;
/// assert_eq!(heuristica((4, 7), (3, 13)), 64);
/// ```
pub fn heuristica(celda: Celda, destino: Celda) -> usize {
    let (rows, columns) = (celda.0.abs_diff(destino.0), celda.1.abs_diff(destino.1));
    let along = STRAIGHT.saturating_mul(rows.max(columns));
    along.saturating_add((DIAGONAL - STRAIGHT).saturating_mul(rows.min(columns)))
}

/// Finds the cheapest route, with its cost.
///
/// **BPG-7** `(ruta-a-estrella campo origen destino)` returns `(cost cells)`, with both ends among
/// the cells. It always closes the open cell with the least `f = g + h`, and among those the one in
/// the least row, then the least column. A cell changes its parent only for a strictly smaller `g`.
/// The search ends when it closes `destino`.
///
/// ```
/// # use gabarito::companions::bpgame::*;
/// let route = ruta_a_estrella(&"111\n101\n111".parse()?, (0, 0), (2, 2))?;
/// assert_eq!(route, Some((34, vec![(0, 0), (0, 1), (1, 2), (2, 2)])));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "ruta-a-estrella")]
pub fn ruta_a_estrella(
    campo: &Campo,
    origen: Celda,
    destino: Celda,
) -> Result<Option<(usize, Vec<Celda>)>, Error> {
    let rank = |g: usize, celda| (g.saturating_add(heuristica(celda, destino)), celda);
    let mut open =
        BTreeSet::from_iter(ends_are_free(campo, origen, destino)?.then_some(rank(0, origen)));
    let mut costs = BTreeMap::from([(origen, 0)]);
    let mut parents = BTreeMap::new();
    while let Some((_, celda)) = open.pop_first() {
        if celda == destino {
            let mut cells: Vec<_> =
                successors(Some(celda), |it| parents.get(it).copied()).collect();
            cells.reverse();
            return Ok(Some((costs[&celda], cells)));
        }
        for next in DIRECTIONS.iter().filter_map(|&it| campo.step(celda, it)) {
            // Between neighbours, the estimate is the step's own cost.
            let g = costs[&celda] + heuristica(celda, next);
            if costs.get(&next).is_none_or(|&known| g < known) {
                if let Some(known) = costs.insert(next, g) {
                    open.remove(&rank(known, next));
                }
                open.insert(rank(g, next));
                parents.insert(next, celda);
            }
        }
    }
    Ok(None)
}

/// BPG-8.
fn ends_are_free(campo: &Campo, origen: Celda, destino: Celda) -> Result<bool, Error> {
    campo.check(origen)?;
    campo.check(destino)?;
    Ok(campo.is_free(origen) && campo.is_free(destino))
}
