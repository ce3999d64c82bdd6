//! The assignment's Lisp names, each bound to the Rust function that mirrors it.

use crate::companions::Seed;
use crate::companions::bpgame::{self, Campo, Celda};
use crate::harness::lisp::{FromLisp, Grid, IntoLisp, Library, Result, Signal, Value, budget};

/// About what a search spends on each cell of its field.
const STEPS_A_CELL: usize = 20;

pub fn library() -> Library {
    let mut library = Library::default();
    library.function("crear-campo filas columnas", bpgame::crear_campo);
    library.function("colocar-jugadores n semilla", |n: usize, semilla: Seed| {
        bpgame::colocar_jugadores(n, semilla).map_err(Signal::error)
    });
    library.function(
        "ruta-backtracking campo origen destino",
        |campo: Campo, Cell(origen): Cell, Cell(destino): Cell| {
            charge_for_search(&campo)?;
            bpgame::ruta_backtracking(&campo, origen, destino).map_err(Signal::error)
        },
    );
    library.function(
        "heuristica celda destino",
        |Cell(celda): Cell, Cell(destino): Cell| bpgame::heuristica(celda, destino),
    );
    library.function(
        "ruta-a-estrella campo origen destino",
        |campo: Campo, Cell(origen): Cell, Cell(destino): Cell| -> Result<_> {
            charge_for_search(&campo)?;
            let route = bpgame::ruta_a_estrella(&campo, origen, destino).map_err(Signal::error)?;
            Ok(route.map(|(cost, cells)| (cost, [Vec::from_iter(cells.into_iter().map(Cell))])))
        },
    );
    library.function(
        "tirar campo balon direccion fuerza",
        |campo: Campo, Cell(balon): Cell, direccion: [isize; 2], fuerza: usize| -> Result<_> {
            let (celda, scorer) =
                bpgame::tirar(&campo, balon, direccion.into(), fuerza).map_err(Signal::error)?;
            Ok((Cell(celda), [scorer.map(|scorer| scorer as u8)]))
        },
    );
    library
}

fn charge_for_search(campo: &Campo) -> Result<()> {
    let (rows, columns) = campo.size();
    budget::spend(rows * columns * STEPS_A_CELL)
}

/// The list `(row column)`.
struct Cell(Celda);

impl FromLisp for Cell {
    fn from_lisp(value: &Value) -> Result<Self> {
        let [row, column] = value.to::<[u32; 2]>()?;
        Ok(Self((row as usize, column as usize)))
    }
}

impl IntoLisp for Cell {
    fn into_lisp(self) -> Result<Value> {
        <[usize; 2]>::from(self.0).into_lisp()
    }
}

/// 1 for a free cell, or 0.
struct Free(bool);

impl FromLisp for Free {
    fn from_lisp(value: &Value) -> Result<Self> {
        match value.to::<u8>() {
            Ok(digit @ (0 | 1)) => Ok(Self(digit == 1)),
            _ => Err(Signal::expected("0 or 1", value)),
        }
    }
}

impl FromLisp for Campo {
    fn from_lisp(value: &Value) -> Result<Self> {
        let Grid(rows) = value.to::<Grid<Free>>()?;
        let size = (rows.len(), rows.first().map_or(0, Vec::len));
        Ok(Self::from_fn(size, |(row, column)| rows[row][column].0))
    }
}

impl IntoLisp for Campo {
    fn into_lisp(self) -> Result<Value> {
        let (rows, columns) = self.size();
        budget::reserve(rows.saturating_mul(columns.max(1)))?;
        Grid(self.map(|celda| u8::from(self.is_free(celda)))).into_lisp()
    }
}
