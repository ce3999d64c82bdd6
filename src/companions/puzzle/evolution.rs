//! A run of the genetic algorithm.

use super::fitness::check_colours;
use super::{Colour, Error, Grid, calcular_fitness, crear_hijo, crear_individuo};
use crate::companions::Seed;

const POPULATION: usize = 11;
const FIRST_TO_STAGNATE: usize = 4;

/// The best of a generation: its fitness, and the individual.
pub type Best = (usize, Vec<u32>);

/// Runs the algorithm, and returns the best of each generation.
///
/// **PUZ-10** `(evolucionar colores filas columnas generaciones semilla)` returns one `(fitness
/// individual)` for each generation, from 0 on. A generation has 11 individuals, and those of the
/// first are random (PUZ-5). Every later one is the child (PUZ-7) of `a` and `b`, which are picked
/// from the generation before by `draw(11)`, in that order, however fit they are. The best of a
/// generation has the lowest fitness; among equals it is the last.
///
/// **PUZ-11** A generation from 4 on is *stagnant* when the two before it have the same best
/// individual. Each of its children then starts with `draw(2)`: on 1, `a` is that best, and on 0
/// it is a new random individual. `b` is picked afterwards, as in any generation.
///
/// ```
/// # use gabarito::companions::{Seed, puzzle::*};
/// let colour = |k: u32| [30 * k, 255 - 30 * k, 7 * k * k].map(|it| it as u8);
/// let colores: Vec<Colour> = (0..9).map(colour).collect();
/// let bests = evolucionar(&colores, 3, 3, 25, Seed::new(1)?)?;
/// assert_eq!(bests[0], (635, vec![14, 97, 400]));
/// assert_eq!(bests[7], (27, vec![7, 56, 448]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn evolucionar(
    colores: &[Colour],
    filas: usize,
    columnas: usize,
    generaciones: usize,
    mut semilla: Seed,
) -> Result<Vec<Best>, Error> {
    let grid = Grid::new(filas, columnas)?;
    check_colours(grid, colores)?;
    let (mut bests, mut previous) = (Vec::new(), Vec::new());
    for _ in 0..generaciones {
        let (mut generation, mut best) = (Vec::new(), (usize::MAX, Vec::new()));
        for _ in 0..POPULATION {
            let individuo;
            (individuo, semilla) = if previous.is_empty() {
                crear_individuo(filas, columnas, semilla)?
            } else {
                offspring(grid, &previous, stagnant_best(&bests), semilla)?
            };
            let fitness = calcular_fitness(&individuo, colores, columnas)?;
            if fitness <= best.0 {
                best = (fitness, individuo.clone());
            }
            generation.push(individuo);
        }
        bests.push(best);
        previous = generation;
    }
    Ok(bests)
}

/// The individual that makes the generation after `bests` stagnant, if there is one.
fn stagnant_best(bests: &[Best]) -> Option<&[u32]> {
    let [(_, older), (_, newer)] = bests.last_chunk()?;
    (bests.len() >= FIRST_TO_STAGNATE && older == newer).then_some(newer)
}

fn offspring(
    grid: Grid,
    previous: &[Vec<u32>],
    stagnant_best: Option<&[u32]>,
    mut semilla: Seed,
) -> Result<(Vec<u32>, Seed), Error> {
    let newcomer;
    let a = match stagnant_best {
        None => &previous[semilla.draw(POPULATION)],
        Some(best) if semilla.draw(2) == 1 => best,
        Some(_) => {
            (newcomer, semilla) = crear_individuo(grid.rows(), grid.columns(), semilla)?;
            &newcomer
        }
    };
    let b = &previous[semilla.draw(POPULATION)];
    crear_hijo(a, b, grid.columns(), semilla)
}
