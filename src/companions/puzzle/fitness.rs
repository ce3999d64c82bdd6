//! How far an individual is from the true picture.

use super::{Error, Grid, tiles_in};

/// The red, green and blue of a tile.
pub type Colour = [u8; 3];

/// Scores an individual. Lower is better.
///
/// **PUZ-8** `(calcular-fitness individuo colores columnas)` treats red, green and blue apart. In
/// each, tile `k` is worth its colour plus `k mod C`. The *target* of row `i` is the worth of the
/// `C` tiles from `i*C` on. Its *sum* is the worth of the tiles that the individual has there,
/// each less its place in the row, counted from 0. The fitness adds up the distance between sum
/// and target, over every row and all three channels.
///
/// **PUZ-9** The true picture scores `3*F*C*(C-1)/2`, not 0, and nothing scores less. Another
/// arrangement may score the same, as when tiles are alike.
///
/// ```
/// # use gabarito::companions::puzzle::*;
/// let colores = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [9, 9, 9]];
/// assert_eq!(calcular_fitness(&[0b0011, 0b1100], &colores, 2)?, 6);
/// assert_eq!(calcular_fitness(&[0b1100, 0b0011], &colores, 2)?, 1512);
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "calcular-fitness")]
pub fn calcular_fitness(
    individuo: &[u32],
    colores: &[Colour],
    columnas: usize,
) -> Result<usize, Error> {
    check_colours(Grid::of(individuo, columnas)?, colores)?;
    let mut fitness = 0;
    for channel in [0, 1, 2] {
        let worth = |tile: usize| usize::from(colores[tile][channel]) + tile % columnas;
        for (i, &fila) in individuo.iter().enumerate() {
            let target: usize = (i * columnas..).take(columnas).map(worth).sum();
            let places: usize = (0..columnas).sum();
            // The sum can be negative, so the places go to the target's side.
            fitness += (target + places).abs_diff(tiles_in(fila).map(worth).sum());
        }
    }
    Ok(fitness)
}

pub(super) fn check_colours(grid: Grid, colores: &[Colour]) -> Result<(), Error> {
    let (tiles, colours) = (grid.tiles(), colores.len());
    if tiles != colours {
        return Err(Error::WrongColours { tiles, colours });
    }
    Ok(())
}
