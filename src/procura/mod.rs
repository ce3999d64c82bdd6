//! Search problems and two ways to solve them. Nothing here knows any game.
//!
//! **PRO-1** `procura-pp` and `procura-A*` know a problem only through its five slots. They
//! assume nothing about states and actions, which need not be those of Tetris.
//!
//! **PRO-2** Both searches explore a tree, so they never check whether a state was seen before.
//! A node is tested for the goal when it leaves the frontier, and its children join the frontier
//! in the order of `accoes`. The answer lists the actions from first to last. It is `NIL` when
//! there is no solution, and when the initial state is one already.
//!
//! Rust keeps those two apart: `None` is no solution, and an empty plan is nothing left to do.
//!
//! A search leaves its problem unchanged (OPEN-11) and takes any states, costs and depth
//! (OPEN-9). It stops at the first error from one of the problem's functions, which is how a
//! caller sets a budget:
//!
//! ```
//! use gabarito::procura::{Problema, procura_pp};
//! use std::cell::Cell;
//!
//! let nodes = Cell::new(0);
//! let endless = Problema {
//!     estado_inicial: 0,
//!     solucao: &|_| Ok(false),
//!     accoes: &|_| Ok(vec![1]),
//!     resultado: &|n, step| {
//!         nodes.set(nodes.get() + 1);
//!         if nodes.get() > 1000 { Err("too many nodes") } else { Ok(n + step) }
//!     },
//!     custo_caminho: &|_| Ok(0),
//! };
//! assert_eq!(procura_pp(&endless), Err("too many nodes"));
//! ```

mod frontier;
mod problema;
mod search;
mod trail;

pub use problema::Problema;
pub use search::{procura_a_estrela, procura_pp};

#[cfg(test)]
mod tests;
