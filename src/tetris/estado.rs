//! States: all there is to know about one moment of a game.

use super::{Peca, Tabuleiro, cria_tabuleiro, tabuleiro_topo_preenchido_p};

/// A moment of a game.
///
/// **EST-1** `estado` is a structure, with `make-estado`, `estado-p` and accessors that `setf`
/// can change. Its slots are `pontos`, `pecas-por-colocar` (a list of symbols, the next piece
/// first), `pecas-colocadas` (the most recent piece first) and `tabuleiro`.
///
/// `P` is the kind of piece, so that a variant of the game can bring its own. The default state
/// has no points, no pieces (OPEN-4) and an empty board.
///
/// ```
/// # use gabarito::tetris::*;
/// let mut estado = Estado { pecas_por_colocar: vec![Peca::I, Peca::O], ..Estado::default() };
/// estado.pontos += 100;
/// assert_eq!((estado.pontos, estado.pecas_colocadas), (100, vec![]));
/// ```
#[doc(alias = "make-estado", alias = "estado-p")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Estado<P = Peca> {
    /// The points won so far.
    #[doc(alias = "estado-pontos")]
    pub pontos: i64,
    /// The pieces still to place, the next one first.
    #[doc(alias = "estado-pecas-por-colocar")]
    pub pecas_por_colocar: Vec<P>,
    /// The pieces already placed, the most recent first.
    #[doc(alias = "estado-pecas-colocadas")]
    pub pecas_colocadas: Vec<P>,
    /// The board.
    #[doc(alias = "estado-tabuleiro")]
    pub tabuleiro: Tabuleiro,
}

impl<P> Estado<P> {
    /// The start of a game: no points, and no piece placed yet.
    pub fn new(tabuleiro: Tabuleiro, pecas_por_colocar: Vec<P>) -> Self {
        Self {
            pontos: 0,
            pecas_por_colocar,
            pecas_colocadas: Vec::new(),
            tabuleiro,
        }
    }
}

impl Default for Estado {
    fn default() -> Self {
        Self::new(cria_tabuleiro(), Vec::new())
    }
}

/// Copies a state.
///
/// **EST-2** `(copia-estado estado)` returns a state with the same content. A later change to a
/// slot, to a list of pieces or to the board of one of the two does not show in the other.
///
/// ```
/// # use gabarito::tetris::*;
/// let original = Estado::new(cria_tabuleiro(), vec![Peca::I]);
/// let mut copy = copia_estado(&original);
/// copy.pecas_por_colocar[0] = Peca::O;
/// assert_eq!(original.pecas_por_colocar, [Peca::I]);
/// ```
#[doc(alias = "copia-estado")]
pub fn copia_estado<P: Clone>(estado: &Estado<P>) -> Estado<P> {
    estado.clone()
}

/// Compares two states.
///
/// **EST-3** `(estados-iguais-p a b)` is true when the two states have the same points, the same
/// pieces in the same order in each list, and boards with the same cells filled.
///
/// ```
/// # use gabarito::tetris::*;
/// let estado = Estado::default();
/// assert!(estados_iguais_p(&estado, &copia_estado(&estado)));
/// assert!(!estados_iguais_p(&estado, &Estado { pontos: 100, ..Estado::default() }));
/// ```
#[doc(alias = "estados-iguais-p")]
pub fn estados_iguais_p<P: PartialEq>(a: &Estado<P>, b: &Estado<P>) -> bool {
    a == b
}

/// Tells whether the game is over, won or lost.
///
/// **EST-4** `(estado-final-p estado)` is true when row 17 of the board has a filled cell, and
/// also when `pecas-por-colocar` is empty.
///
/// ```
/// # use gabarito::tetris::*;
/// let mut estado = Estado::new(cria_tabuleiro(), vec![Peca::I]);
/// assert!(!estado_final_p(&estado));
/// tabuleiro_preenche(&mut estado.tabuleiro, 17, 0);
/// assert!(estado_final_p(&estado));
/// ```
#[doc(alias = "estado-final-p")]
pub fn estado_final_p<P>(estado: &Estado<P>) -> bool {
    tabuleiro_topo_preenchido_p(&estado.tabuleiro) || estado.pecas_por_colocar.is_empty()
}
