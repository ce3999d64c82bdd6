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
//! **UTL-4** One edition of the support file also has three samples: `t1`, a board with rows 0
//! and 1 filled in columns 0 to 8; `e1`, a state with that board and the pieces `i o j l t i`;
//! and `p1`, its problem with `custo-oportunidade`. The grader's support file has none of them,
//! as a special variable `t1` would change the meaning of any parameter of that name, and it
//! calls no function of yours while it loads.
//!
//! # Left open
//!
//! A correct submission may do anything here, and no case takes a mark for it.
//!
//! **OPEN-1** What `tabuleiro-preenche!` and `tabuleiro-remove-linha!` return. The reference
//! returns `T`, or `NIL` for a cell that is off the board.
//!
//! **OPEN-2** Which value other than `NIL` a predicate returns for true. The course's own tests
//! print it and want `T`, so any other draws a warning.
//!
//! **OPEN-3** What happens with an invalid argument, apart from TAB-6, and with `resultado` on a
//! final state. The reference signals an error that names the argument.
//!
//! **OPEN-4** The value of a slot that a constructor is not given, except that an omitted
//! `pecas-colocadas` must work as the empty list. The reference has 0 points, and `NIL` elsewhere.
//!
//! **OPEN-5** The cells of a lost board, so long as row 17 has a filled one.
//!
//! **OPEN-6** What a move does with rows that were full before it. The reference removes them
//! too, and gives 800 points for more than four.
//!
//! **OPEN-7** Further slots in the structures, the names of helpers, how boards and states print,
//! and whether states share the tails of their lists or actions share their shapes.
//!
//! **OPEN-8** What `procura-best` returns when every plan loses. The reference returns `NIL`.
//!
//! **OPEN-9** Searches on a problem that has `NIL` as a state or action, a slot that is no
//! function, a cost that is inexact or beyond a million either way, or a path of over 200 actions.
//!
//! **OPEN-10** Whether `procura-pp` tests for the goal as soon as it makes a node, and so whether
//! it tests the initial state. When that state is a solution, a legal plan to another solution is
//! as good as `NIL`. The trees that it is marked on have the same answer either way.
//!
//! **OPEN-11** Whether a search changes its arguments, or the lists that `accoes` returns. The
//! problems that it is marked on build them afresh.
//!
//! # Course rules
//!
//! **REG-1** A submission is one `.lisp` file that CLISP compiles without warnings. Tests run on
//! the compiled file, each within a limit of time and memory.
//!
//! **REG-2** The file is all ASCII, comments too, and its first line is a comment that names the
//! group.
//!
//! **REG-3** The first delivery is ACC, TAB, EST, PRB and JOG, for 6 marks. The second adds the
//! searches and the quality of play, for 6 more.
//!
//! **REG-4** Students compare searches and heuristics over many games, and a competition ranks
//! the `procura-best` of those who pass every test.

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
