//! Depth-first search and A*: one loop, and two ways to rank its frontier.

use std::ops::Add;

use super::Problema;
use super::frontier::Frontier;
use super::trail::Trail;

/// Searches depth first.
///
/// **PRO-3** `(procura-pp problema)` always takes from the frontier the node that was added
/// last. So, of a state's actions, it tries the last one first.
///
/// It never calls `custo_caminho` (OPEN-9), and does not test a node for the goal as it generates
/// it (OPEN-10).
///
/// # Errors
/// The first error from one of the problem's functions.
///
/// ```
/// # use gabarito::procura::*;
/// let count_to_5: Problema<u32, u32, ()> = Problema {
///     estado_inicial: 0,
///     solucao: &|&n| Ok(n == 5),
///     accoes: &|&n| Ok(if n < 5 { vec![1, 2] } else { vec![] }),
///     resultado: &|n, step| Ok(n + step),
///     custo_caminho: &|_| Ok(()),
/// };
/// assert_eq!(procura_pp(&count_to_5), Ok(Some(vec![2, 2, 1])));
/// ```
#[doc(alias = "procura-pp")]
pub fn procura_pp<S: Clone, A, C, E>(problema: &Problema<S, A, C, E>) -> Result<Option<Vec<A>>, E> {
    // When every node ranks the same, the tie-break alone decides: last in, first out.
    best_first(problema, |_| Ok(()))
}

/// Searches with A*.
///
/// **PRO-4** `(procura-A* problema heuristica)` takes from the frontier the node whose state has
/// the lowest sum of `custo-caminho` and `heuristica`. Among equal sums it takes the node that
/// was added last. Costs may be negative or fractional.
///
/// Sums that cannot be compared, such as a NaN, count as equal.
///
/// # Errors
/// The first error from `heuristica` or from one of the problem's functions.
///
/// ```
/// # use gabarito::procura::*;
/// // A state is a position and the fare paid so far. A step of n costs n squared.
/// let walk_to_3: Problema<(i32, i32), i32, i32> = Problema {
///     estado_inicial: (0, 0),
///     solucao: &|&(at, _)| Ok(at == 3),
///     accoes: &|_| Ok(vec![1, 2, 3]),
///     resultado: &|(at, fare), step| Ok((at + step, fare + step * step)),
///     custo_caminho: &|&(_, fare)| Ok(fare),
/// };
/// let plan = procura_a_estrela(&walk_to_3, |(at, _)| Ok((3 - at).abs()));
/// assert_eq!(plan, Ok(Some(vec![1, 1, 1])));
/// ```
#[doc(alias = "procura-A*")]
pub fn procura_a_estrela<S: Clone, A, C: PartialOrd + Add<Output = C>, E>(
    problema: &Problema<S, A, C, E>,
    mut heuristica: impl FnMut(&S) -> Result<C, E>,
) -> Result<Option<Vec<A>>, E> {
    best_first(problema, |estado| {
        Ok((problema.custo_caminho)(estado)? + heuristica(estado)?)
    })
}

/// The tree search of PRO-2, which expands the node of lowest `rank` first.
fn best_first<S: Clone, A, C, E, R: PartialOrd>(
    problema: &Problema<S, A, C, E>,
    mut rank: impl FnMut(&S) -> Result<R, E>,
) -> Result<Option<Vec<A>>, E> {
    let mut trail = Trail::new();
    let mut frontier = Frontier::new();
    let start = problema.estado_inicial.clone();
    frontier.push(rank(&start)?, (start, None));

    while let Some((estado, last_step)) = frontier.pop() {
        let here = last_step.map(|(parent, accao)| trail.extend(parent, accao));
        if (problema.solucao)(&estado)? {
            return Ok(Some(trail.into_plan(here)));
        }
        for accao in (problema.accoes)(&estado)? {
            let child = (problema.resultado)(&estado, &accao)?;
            frontier.push(rank(&child)?, (child, Some((here, accao))));
        }
    }
    Ok(None)
}
