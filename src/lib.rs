//! The answer key to a course assignment: a Tetris player in Common Lisp that knows its pieces in
//! advance, and searches for the moves that score most.
//!
//! Each Lisp function of the assignment is a Rust function here, with the same arguments, and its
//! documentation states the rule. This page walks through them in the statement's order. The search
//! box knows the Lisp spellings, and `gabarito explain NAME` shows the same rules in a terminal.
//!
//! # 1. Pieces and actions
//!
//! There are seven pieces ([`tetris::Peca`]), each with one to four orientations. An *action* is an
//! orientation and the leftmost column that it is dropped in.
//!
//! ```
//! use gabarito::tetris::*;
//!
//! assert_eq!(Peca::I.orientations(), [PECA_I0, PECA_I1]);
//! let accao = cria_accao(6, PECA_I1);
//! assert_eq!(accao_peca(&accao).to_string(), "####");
//! ```
//!
//! # 2. Boards
//!
//! A board has 18 rows, counted from the bottom, and 10 columns. How it is stored is the student's
//! choice, so all other code goes through the eleven board functions.
//!
//! ```
//! # use gabarito::tetris::*;
//! let mut tabuleiro = cria_tabuleiro();
//! tabuleiro_preenche(&mut tabuleiro, 2, 0);
//! assert_eq!(tabuleiro_altura_coluna(&tabuleiro, 0), Ok(3));
//! tabuleiro_remove_linha(&mut tabuleiro, 0)?;
//! assert_eq!(tabuleiro.to_string(), "..........,#........."); // bottom row first
//! # Ok::<(), Error>(())
//! ```
//!
//! # 3. States and the game
//!
//! A *state* is a board, the points, and the pieces placed and still to place. [`tetris::accoes`]
//! lists the moves of the next piece. [`tetris::resultado`] makes one: the piece falls, full rows go
//! and score, and a cell in the top row loses the game.
//!
//! ```
//! # use gabarito::tetris::*;
//! let estado = Estado::new("######....".parse()?, vec![Peca::I]);
//! assert_eq!(accoes(&estado).len(), 17);
//! let next = resultado(&estado, &cria_accao(6, PECA_I1))?;
//! assert!(solucao(&next) && next.pontos == 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # 4. Problems and searches
//!
//! A *problem* is an initial state and four functions. The two searches see nothing else, so they
//! work on any game. Depth-first search takes the first plan that survives. A\* takes the cheapest,
//! and with [`tetris::custo_oportunidade`] cheap means that few points were missed.
//!
//! ```
//! # use gabarito::tetris::*;
//! use gabarito::procura::{Problema, procura_a_estrela, procura_pp};
//!
//! let estado = Estado::new("....######".parse()?, vec![Peca::I]);
//! let problema = Problema {
//!     estado_inicial: copia_estado(&estado),
//!     solucao: &|estado| Ok(solucao(estado)),
//!     accoes: &|estado| Ok(accoes(estado)),
//!     resultado: &resultado,
//!     custo_caminho: &|estado| Ok(custo_oportunidade(estado)),
//! };
//! assert_eq!(procura_pp(&problema)?, Some(vec![cria_accao(6, PECA_I1)]));
//! assert_eq!(procura_a_estrela(&problema, |_| Ok(0))?, Some(vec![cria_accao(0, PECA_I1)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # 5. The best plan
//!
//! With up to 34 moves a piece, those searches end at a handful of pieces. For
//! [`solver::procura_best`] any method will do, and the points decide.
//!
//! ```
//! # use gabarito::tetris::*;
//! let tabuleiro: Tabuleiro = ["######.###"; 4].join(",").parse()?;
//! let pecas = vec![Peca::L, Peca::I];
//! let plan = gabarito::solver::procura_best(&tabuleiro_para_array(&tabuleiro), &pecas);
//! let plan = plan.ok_or("every plan loses")?;
//! assert_eq!(executa_jogadas(&Estado::new(tabuleiro, pecas), &plan, None)?, 800);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # From Lisp to Rust
//!
//! | Lisp | Rust | Clauses |
//! |---|---|---|
//! | `cria-accao` | [`tetris::cria_accao`] | ACC-1 |
//! | `accao-coluna` | [`tetris::accao_coluna`] | ACC-2 |
//! | `accao-peca` | [`tetris::accao_peca`] | ACC-2 |
//! | `cria-tabuleiro` | [`tetris::cria_tabuleiro`] | TAB-1 |
//! | `copia-tabuleiro` | [`tetris::copia_tabuleiro`] | TAB-2 |
//! | `tabuleiro-preenchido-p` | [`tetris::tabuleiro_preenchido_p`] | TAB-3 |
//! | `tabuleiro-altura-coluna` | [`tetris::tabuleiro_altura_coluna`] | TAB-4 |
//! | `tabuleiro-linha-completa-p` | [`tetris::tabuleiro_linha_completa_p`] | TAB-5 |
//! | `tabuleiro-preenche!` | [`tetris::tabuleiro_preenche`] | TAB-6 |
//! | `tabuleiro-remove-linha!` | [`tetris::tabuleiro_remove_linha`] | TAB-7 |
//! | `tabuleiro-topo-preenchido-p` | [`tetris::tabuleiro_topo_preenchido_p`] | TAB-8 |
//! | `tabuleiros-iguais-p` | [`tetris::tabuleiros_iguais_p`] | TAB-9 |
//! | `tabuleiro->array` | [`tetris::tabuleiro_para_array`] | TAB-10 |
//! | `array->tabuleiro` | [`tetris::array_para_tabuleiro`] | TAB-11 |
//! | `estado` | [`tetris::Estado`] | EST-1 |
//! | `copia-estado` | [`tetris::copia_estado`] | EST-2 |
//! | `estados-iguais-p` | [`tetris::estados_iguais_p`] | EST-3 |
//! | `estado-final-p` | [`tetris::estado_final_p`] | EST-4 |
//! | `problema` | [`procura::Problema`] | PRB-1 |
//! | `solucao` | [`tetris::solucao`] | JOG-1 |
//! | `accoes` | [`tetris::accoes`] | JOG-2 |
//! | `resultado` | [`tetris::resultado`] | JOG-3, JOG-4, JOG-5, JOG-6 |
//! | `qualidade` | [`tetris::qualidade`] | JOG-7 |
//! | `custo-oportunidade` | [`tetris::custo_oportunidade`] | JOG-8 |
//! | `procura-pp` | [`procura::procura_pp`] | PRO-1, PRO-2, PRO-3 |
//! | `procura-A*` | [`procura::procura_a_estrela`] | PRO-1, PRO-2, PRO-4 |
//! | `procura-best` | [`solver::procura_best`] | PRO-5 |
//! | `ignore-value` | [`tetris::ignore_value`] | UTL-1 |
//! | `random-element` | [`tetris::random_element`] | UTL-2 |
//! | `random-pecas` | [`tetris::random_pecas`] | UTL-2 |
//! | `cria-tabuleiro-aleatorio` | [`tetris::cria_tabuleiro_aleatorio`] | UTL-2 |
//! | `executa-jogadas` | [`tetris::executa_jogadas`] | UTL-3 |
//! | `desenha-estado` | [`tetris::desenha_estado`] | UTL-3 |
//!
//! [`especial`] is the same game under the resit's rules, and [`companions`] has five smaller
//! assignments from other courses.

pub mod companions;
pub mod especial;
pub mod procura;
pub mod solver;
pub mod tetris;

mod cli;
mod course;
mod harness;
mod random;

pub use cli::conformance;
#[doc(hidden)]
pub use cli::main;
