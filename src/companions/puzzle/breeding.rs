//! Making one individual out of two.

use super::grid::check_row;
use super::{Error, Grid, completar_fila, row_of, tiles_in};
use crate::companions::Seed;

/// Joins the low half of one row to the high half of another.
///
/// **PUZ-6** With `m` as half of `C`, rounded up, `(cruzar-filas madre padre columnas)` returns
/// the `m` lowest tiles of `madre` together with the tiles of `padre` that come after its own `m`
/// lowest. A tile that both give counts once, so the result may be short of `C` tiles.
///
/// ```
/// # use gabarito::companions::puzzle::*;
/// assert_eq!(cruzar_filas(0b000_111, 0b111_000, 3)?, 0b100_011);
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "cruzar-filas")]
pub fn cruzar_filas(madre: u32, padre: u32, columnas: usize) -> Result<u32, Error> {
    check_row(madre, columnas)?;
    check_row(padre, columnas)?;
    let half = columnas.div_ceil(2);
    Ok(row_of(tiles_in(madre).take(half)) | row_of(tiles_in(padre).skip(half)))
}

/// Breeds a child, row by row.
///
/// **PUZ-7** `(crear-hijo a b columnas semilla)` draws `p = draw(60)` for each row `i` but the
/// last. Below 50 the row is *inherited*: it is `a[i]` crossed with `b[i]` (PUZ-6) for an even
/// `p`, and `b[i]` with `a[i]` for an odd one. From 50 to 57 it *mutates*: a random row `z` is
/// drawn from all the tiles, and `a[i]` is crossed with `z` for an even `p`, or `z` with `b[i]`
/// for an odd one. At 58 and 59 it is *inverted*: it is the `C` lowest tiles still unused. The row
/// is then completed (PUZ-4), with the child's earlier rows as used. The last row gets the rest.
///
/// ```
/// # use gabarito::companions::{Seed, puzzle::*};
/// let (hijo, semilla) = crear_hijo(&[7, 56, 448], &[448, 56, 7], 3, Seed::new(1)?)?;
/// assert_eq!((hijo, semilla.get()), (vec![196, 56, 259], 407355683));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "crear-hijo")]
pub fn crear_hijo(
    a: &[u32],
    b: &[u32],
    columnas: usize,
    mut semilla: Seed,
) -> Result<(Vec<u32>, Seed), Error> {
    let grid = Grid::of(a, columnas)?;
    if Grid::of(b, columnas)? != grid {
        return Err(Error::UnlikeParents);
    }
    let (filas, mut hijo, mut usadas) = (grid.rows(), Vec::new(), 0);
    for (&a, &b) in a.iter().zip(b).take(filas - 1) {
        let p = semilla.draw(60);
        let is_even = p.is_multiple_of(2);
        let mut fila = match p {
            ..50 if is_even => cruzar_filas(a, b, columnas)?,
            ..50 => cruzar_filas(b, a, columnas)?,
            50..58 => {
                let z;
                (z, semilla) = completar_fila(0, 0, filas, columnas, semilla)?;
                let (madre, padre) = if is_even { (a, z) } else { (z, b) };
                cruzar_filas(madre, padre, columnas)?
            }
            58.. => row_of(tiles_in(grid.all_but(usadas)).take(columnas)),
        };
        (fila, semilla) = completar_fila(fila, usadas, filas, columnas, semilla)?;
        hijo.push(fila);
        usadas |= fila;
    }
    hijo.push(grid.all_but(usadas));
    Ok((hijo, semilla))
}
