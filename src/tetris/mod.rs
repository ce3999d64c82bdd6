//! The Tetris assignment: a game whose pieces are known in advance, to be played by search.
//!
//! The source follows the statement, and reads best in its order:
//!
//! | File | Clauses | What it defines |
//! |---|---|---|
//! | `peca.rs` | | The seven pieces ([`Peca`]) and their orientations |
//! | `accao.rs` | ACC | A move ([`Accao`]): a [`Shape`] and a column |
//! | `tabuleiro.rs` | TAB | The board ([`Tabuleiro`]) |
//! | `estado.rs` | EST | A moment of a game ([`Estado`]) |
//! | `jogo.rs` | JOG | The rules: [`accoes`], [`resultado`] and the costs |
//! | `utils.rs` | UTL | The support file: random games, drawing and replaying |
//!
//! A Portuguese name is the statement's, with `_` for `-`, `_para_` for `->` and no final `!`.
//! The documentation's search box knows the Lisp spellings. An English name has no counterpart
//! in Lisp. Where the statement leaves a point open, the choice made here cites an OPEN number.
//! Predicates return `bool`, whose truth stands for `T` (OPEN-2).
//!
//! **TAB-12** Only the board functions, TAB-1 to TAB-11, may look inside a board. All other code
//! must keep working when they are replaced by ones with another representation, on which
//! `equalp` still works. `procura-best` is exempt, and so is a helper that only it or the board
//! functions reach.
//!
//! With [`procura`](crate::procura), the game plays itself:
//!
//! ```
//! use gabarito::procura::{Problema, procura_a_estrela};
//! use gabarito::tetris::*;
//!
//! let estado = Estado::new("######....,######....".parse()?, vec![Peca::O, Peca::O]);
//! let problema = Problema {
//!     estado_inicial: copia_estado(&estado),
//!     solucao: &|estado| Ok(solucao(estado)),
//!     accoes: &|estado| Ok(accoes(estado)),
//!     resultado: &resultado,
//!     custo_caminho: &|estado| Ok(custo_oportunidade(estado)),
//! };
//! let plan = procura_a_estrela(&problema, |_| Ok(0))?.ok_or("every plan loses")?;
//!
//! assert_eq!(plan, [cria_accao(8, PECA_O0), cria_accao(6, PECA_O0)]);
//! assert_eq!(executa_jogadas(&estado, &plan, None)?, 300);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accao;
mod error;
mod estado;
mod jogo;
mod notation;
mod peca;
mod shape;
mod tabuleiro;
mod utils;

pub use crate::random::Random;
pub use accao::*;
pub use error::*;
pub use estado::*;
pub use jogo::*;
pub use peca::*;
pub use shape::*;
pub use tabuleiro::*;
pub use utils::*;

#[cfg(test)]
mod tests;
