//! Rastros: two players push one piece about a board, and it may never cross its own trail.
//!
//! The assignment is from the Universidade do Minho (2020).
//!
//! | File | Clauses | What it defines |
//! |---|---|---|
//! | `casa.rs` | RAS-1 | A square ([`Casa`]) and a player ([`Jogador`]) |
//! | `jogo.rs` | RAS-1 to 4, RAS-11 | A game ([`Jogo`]) and its rules |
//! | `text.rs` | RAS-5 to 7 | The board, the moves and a save file as text |
//! | `strategy.rs` | RAS-8, RAS-9 | The two computer players |
//!
//! RAS-10 to RAS-12 describe the program, `gabarito play rastros`.
//!
//! ```
//! use gabarito::companions::rastros::*;
//!
//! let mut jogo = Jogo::default();
//! while let Some(casa) = jog(&jogo, 8) {
//!     jogo = jogar(&jogo, casa)?;
//! }
//! assert!(movs(&jogo).starts_with("01: d4 d5\n02: c4 c5\n03: b4 a3\n"));
//! assert!(movs(&jogo).ends_with("26: c8\n"));
//! assert_eq!(fim_de_jogo(&jogo), Some(Jogador::Um));
//! # Ok::<(), Error>(())
//! ```

pub(crate) mod assignment;
pub(crate) mod program;

mod casa;
mod error;
mod jogo;
mod strategy;
mod text;

pub use casa::*;
pub use error::*;
pub use jogo::*;
pub use strategy::*;
pub use text::*;
