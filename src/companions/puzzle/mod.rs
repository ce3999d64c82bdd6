//! Genetic Puzzle: a picture is cut into tiles, and a genetic algorithm looks for each tile's row.
//!
//! | File | Clauses | What it defines |
//! |---|---|---|
//! | `genes.rs` | PUZ-2, 4, 5 | Rows and individuals, and how to draw them at random |
//! | `breeding.rs` | PUZ-6, 7 | Crossing two rows, and the child of two individuals |
//! | `fitness.rs` | PUZ-8, 9 | How far an individual is from the true picture |
//! | `evolution.rs` | PUZ-10, 11 | A whole run |
//!
//! PUZ-1 and PUZ-12 are about pictures, and belong to `gabarito play puzzle`. Throughout, `F` is
//! the number of rows (`filas`), `C` that of columns (`columnas`), and `N = F*C` that of tiles.
//!
//! **PUZ-3** All chance comes from a seed `s` between 1 and 2147483646. To `draw(n)`, replace `s`
//! by `48271*s mod 2147483647`, and take that modulo `n`. The clauses fix the order of the draws.
//! Every function that draws, except `evolucionar`, returns a list of its value and the last seed.
//!
//! ```
//! use gabarito::companions::{Seed, puzzle::*};
//!
//! let colores = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [9, 9, 9]];
//! let bests = evolucionar(&colores, 2, 2, 25, Seed::new(1)?)?;
//! let (fitness, individuo) = bests.iter().min().ok_or("no generations")?;
//!
//! assert_eq!((*fitness, representacion(individuo)?), (6, vec![0, 1, 2, 3]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod assignment;
pub(crate) mod program;

mod breeding;
mod error;
mod evolution;
mod fitness;
mod genes;
mod grid;

pub use breeding::*;
pub use error::*;
pub use evolution::*;
pub use fitness::*;
pub use genes::*;
pub(crate) use grid::{Grid, MOST_TILES, row_of, tiles_in};

#[cfg(test)]
mod tests;
