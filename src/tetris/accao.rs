//! Actions: which way a piece is turned, and where it is dropped.

use super::Shape;

/// A move: a shape, and the column to drop it in. [`cria_accao`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Accao {
    coluna: usize,
    peca: Shape,
}

/// Makes an action.
///
/// **ACC-1** `(cria-accao coluna peca)` returns the pair `(coluna . peca)`. `peca` is the array
/// of a shape, and `coluna` is the leftmost column that the shape will occupy.
///
/// ```
/// # use gabarito::tetris::*;
/// // A flat i, over columns 6 to 9.
/// let accao = cria_accao(6, PECA_I1);
/// assert_ne!(accao, cria_accao(6, PECA_I0));
/// ```
#[doc(alias = "cria-accao")]
pub fn cria_accao(coluna: usize, peca: Shape) -> Accao {
    Accao { coluna, peca }
}

/// Reads an action's column.
///
/// **ACC-2** `(accao-coluna accao)` returns the column that the action was made with, and
/// `(accao-peca accao)` returns its shape.
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(accao_coluna(&cria_accao(3, PECA_T2)), 3);
/// ```
#[doc(alias = "accao-coluna")]
pub fn accao_coluna(accao: &Accao) -> usize {
    accao.coluna
}

/// Reads an action's shape, as `accao-peca` does (ACC-2).
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(accao_peca(&cria_accao(3, PECA_T2)), &PECA_T2);
/// ```
#[doc(alias = "accao-peca")]
pub fn accao_peca(accao: &Accao) -> &Shape {
    &accao.peca
}
