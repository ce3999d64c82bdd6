//! `procura-best`: playing a whole game for as many points as possible.

mod beam;
#[cfg(test)]
mod tests;

use crate::tetris::{Accao, Array, Peca, array_para_tabuleiro};

/// Up to this many pieces, every plan is tried.
const EXHAUSTIVE_PIECES: usize = 4;

/// How many positions a longer game may expand, shared evenly among its pieces.
const POSITIONS: usize = 10_000;

/// How many positions are kept after each move, however long the game.
const NARROWEST_BEAM: usize = 8;

/// Plans a whole game.
///
/// **PRO-5** `(procura-best array pecas)` takes a board as an array and a list of pieces. It
/// returns actions that place all the pieces without losing, and that score as much as it can
/// find within the time limit. Several plans can be equally good, so a plan is judged by playing
/// it.
///
/// Up to four pieces the plan is the best there is, and `None` means that every plan loses
/// (OPEN-8). Beyond that it is the best that a beam search finds, and `None` means that the search
/// found no way to survive. The same game always gets the same plan.
///
/// ```
/// use gabarito::solver::procura_best;
/// use gabarito::tetris::*;
///
/// let estado = Estado::new("######....,######....".parse()?, vec![Peca::L, Peca::L]);
/// let array = tabuleiro_para_array(&estado.tabuleiro);
/// let plan = procura_best(&array, &estado.pecas_por_colocar).ok_or("every plan loses")?;
/// assert_eq!(executa_jogadas(&estado, &plan, None)?, 300);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "procura-best")]
pub fn procura_best(array: &Array, pecas: &[Peca]) -> Option<Vec<Accao>> {
    let width = match pecas.len() {
        0..=EXHAUSTIVE_PIECES => usize::MAX,
        moves => (POSITIONS / moves).max(NARROWEST_BEAM),
    };
    beam::search(array_para_tabuleiro(array), pecas, width)
}
