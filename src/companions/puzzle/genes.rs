//! Rows and individuals.

use super::grid::count;
use super::{Error, Grid, tiles_in};
use crate::companions::Seed;

/// Lists an individual's tiles as they are shown.
///
/// **PUZ-2** A row is an integer with `C` of its bits set, bit `k` standing for tile `k`. An
/// individual is a list of `F` rows in which every tile appears once. `(representacion
/// individuo)` returns its `N` tile numbers, row after row, and ascending within a row.
///
/// ```
/// # use gabarito::companions::puzzle::*;
/// assert_eq!(representacion(&[0b1010, 0b0101])?, [1, 3, 0, 2]);
/// # Ok::<(), Error>(())
/// ```
pub fn representacion(individuo: &[u32]) -> Result<Vec<usize>, Error> {
    Grid::of(individuo, individuo.first().map_or(0, |&fila| count(fila)))?;
    Ok(individuo.iter().flat_map(|&fila| tiles_in(fila)).collect())
}

/// Fills a partial row with tiles drawn at random.
///
/// **PUZ-4** `(completar-fila fila usadas filas columnas semilla)` first takes the tiles of the
/// bit set `usadas` out of `fila`. For as long as the row has fewer than `C` tiles, it then draws
/// `k = draw(N)`, and adds tile `k` if that is not in `usadas`. Completing 0 gives a *random row*.
///
/// ```
/// # use gabarito::companions::{Seed, puzzle::*};
/// let (fila, semilla) = completar_fila(0, 0, 3, 3, Seed::new(1)?)?;
/// assert_eq!((fila, semilla.get()), (0b0_1101_0000, 2078669041));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "completar-fila")]
pub fn completar_fila(
    mut fila: u32,
    usadas: u32,
    filas: usize,
    columnas: usize,
    mut semilla: Seed,
) -> Result<(u32, Seed), Error> {
    let grid = Grid::new(filas, columnas)?;
    grid.check_tiles(fila | usadas)?;
    if grid.tiles() - count(usadas) < columnas {
        return Err(Error::TooFewTiles);
    }
    fila &= !usadas;
    while count(fila) < columnas {
        fila |= (1 << semilla.draw(grid.tiles())) & !usadas;
    }
    Ok((fila, semilla))
}

/// Draws an individual at random.
///
/// **PUZ-5** `(crear-individuo filas columnas semilla)` draws a random row (PUZ-4) for each row
/// but the last, with the tiles of the earlier rows counted as used. The last row gets whatever
/// is left, and draws nothing.
///
/// ```
/// # use gabarito::companions::{Seed, puzzle::*};
/// let (individuo, semilla) = crear_individuo(3, 3, Seed::new(1)?)?;
/// assert_eq!((individuo, semilla.get()), (vec![208, 292, 11], 1596680831));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "crear-individuo")]
pub fn crear_individuo(
    filas: usize,
    columnas: usize,
    mut semilla: Seed,
) -> Result<(Vec<u32>, Seed), Error> {
    let grid = Grid::new(filas, columnas)?;
    let (mut individuo, mut usadas) = (Vec::new(), 0);
    for _ in 1..filas {
        let fila;
        (fila, semilla) = completar_fila(0, usadas, filas, columnas, semilla)?;
        individuo.push(fila);
        usadas |= fila;
    }
    individuo.push(grid.all_but(usadas));
    Ok((individuo, semilla))
}
