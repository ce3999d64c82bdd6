//! The special season: Tetris under the rules of the resit.
//!
//! It adds two pieces, `u` and a bomb, and after every second move the bottom row is doubled.
//! This module holds only what differs. Actions, boards, states, `solucao`, `qualidade` and the
//! two searches are those of [`tetris`](crate::tetris) and [`procura`](crate::procura).
//!
//! ```
//! use gabarito::especial::{Estado, PECA_BOMBA, Peca, resultado};
//! use gabarito::tetris::cria_accao;
//!
//! let start = Estado::new("###.......,###.......".parse()?, vec![Peca::Bomba; 2]);
//! let first = resultado(&start, &cria_accao(1, PECA_BOMBA))?;
//! assert_eq!((first.pontos, first.tabuleiro.to_string()), (40, "###.......".into()));
//!
//! let second = resultado(&first, &cria_accao(9, PECA_BOMBA))?;
//! assert_eq!(second.tabuleiro.to_string(), "###.......,###.......");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod jogo;
mod peca;
pub(crate) mod search;
mod tabuleiro;

pub use jogo::*;
pub use peca::*;
pub use search::procura_best;
pub use tabuleiro::*;

/// A state whose pieces are this season's.
pub type Estado = crate::tetris::Estado<Peca>;
