//! BPGame: table football on a grid, where A* advises one player and backtracking moves the other.
//!
//! The assignment is from a data structures course taught in Spanish.
//!
//! | File | Clauses | What it defines |
//! |---|---|---|
//! | `campo.rs` | BPG-1 | The field ([`Campo`]) and its cells ([`Celda`]) |
//! | `juego.rs` | BPG-2 to 4, BPG-9 | The game's own field, its obstacles, and a shot |
//! | `rutas.rs` | BPG-5 to 8 | The two searches |
//!
//! BPG-10 and BPG-11 describe the program, `gabarito play bpgame`.
//!
//! **BPG-8** Each search returns `nil` when there is no route, or when either end is an obstacle.
//! It signals an error when an end is outside the field. From a free cell to itself, backtracking
//! returns `""` and A* returns `(0 (cell))`.
//!
//! ```
//! use gabarito::companions::{Seed, bpgame::*};
//!
//! let campo = colocar_jugadores(30, Seed::new(7)?)?;
//! let route = ruta_backtracking(&campo, KICK_OFF, Jugador::Dos.goal())?;
//! assert_eq!(route.as_deref(), Some("LLLDLLLLUU"));
//! assert_eq!(tirar(&campo, KICK_OFF, (0, -1), 3)?, ((4, 4), None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod assignment;
pub(crate) mod program;

mod campo;
mod error;
mod juego;
mod rutas;

pub use campo::*;
pub use error::*;
pub use juego::*;
pub use rutas::*;

#[cfg(test)]
mod tests;
