//! The assignment's Lisp names, each bound to the Rust function that mirrors it.

use crate::companions::Seed;
use crate::companions::puzzle::{self, Colour};
use crate::harness::lisp::{IntoLisp, Library, Result, Signal, Value, budget};

/// About what one generation costs, in the evaluator's steps.
const STEPS_A_GENERATION: usize = 1000;

impl From<puzzle::Error> for Signal {
    fn from(error: puzzle::Error) -> Self {
        Self::error(error)
    }
}

pub fn library() -> Library {
    let mut library = Library::default();
    library.function("representacion individuo", |individuo: Vec<u32>| {
        puzzle::representacion(&individuo)
    });
    library.function(
        "completar-fila fila usadas filas columnas semilla",
        |fila: u32, usadas: u32, filas: usize, columnas: usize, semilla: Seed| {
            list_of(puzzle::completar_fila(
                fila, usadas, filas, columnas, semilla,
            )?)
        },
    );
    library.function(
        "crear-individuo filas columnas semilla",
        |filas: usize, columnas: usize, semilla: Seed| {
            list_of(puzzle::crear_individuo(filas, columnas, semilla)?)
        },
    );
    library.function("cruzar-filas madre padre columnas", puzzle::cruzar_filas);
    library.function(
        "crear-hijo a b columnas semilla",
        |a: Vec<u32>, b: Vec<u32>, columnas: usize, semilla: Seed| {
            list_of(puzzle::crear_hijo(&a, &b, columnas, semilla)?)
        },
    );
    library.function(
        "calcular-fitness individuo colores columnas",
        |individuo: Vec<u32>, colores: Vec<Colour>, columnas: usize| {
            puzzle::calcular_fitness(&individuo, &colores, columnas)
        },
    );
    library.function(
        "evolucionar colores filas columnas generaciones semilla",
        |colores: Vec<Colour>,
         filas: usize,
         columnas: usize,
         generaciones: usize,
         semilla: Seed| {
            budget::spend(generaciones.saturating_mul(STEPS_A_GENERATION))?;
            let bests = puzzle::evolucionar(&colores, filas, columnas, generaciones, semilla)?;
            bests.into_iter().map(list_of).collect::<Result<Vec<_>>>()
        },
    );
    library
}

/// A list of two, where a Rust pair would become a dotted one.
fn list_of((first, second): (impl IntoLisp, impl IntoLisp)) -> Result<[Value; 2]> {
    Ok([first.into_lisp()?, second.into_lisp()?])
}
