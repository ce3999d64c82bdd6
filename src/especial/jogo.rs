//! The functions of the game that the new rules touch.

use super::{Estado, PECA_BOMBA, tabuleiro_linha_inferior_duplicada, tabuleiro_remove_bomba};
use crate::tetris::{
    Accao, Error, Tabuleiro, accao_coluna, accao_peca, clear_full_rows, drop_shape, estado_final_p,
    placements, tabuleiro_topo_preenchido_p, take_piece,
};

/// Lists the moves open to the next piece, in the usual order (JOG-2).
///
/// ```
/// # use gabarito::especial::*;
/// assert_eq!(accoes(&Estado::new(Default::default(), vec![Peca::U])).len(), 4 * 8);
/// ```
pub fn accoes(estado: &Estado) -> Vec<Accao> {
    match estado.pecas_por_colocar.first() {
        Some(peca) if !estado_final_p(estado) => placements(peca.orientations()),
        _ => Vec::new(),
    }
}

/// Makes a move, and leaves `estado` as it was (JOG-3).
///
/// # Errors
/// When the state is final, or the shape does not fit between the walls (OPEN-3).
///
/// ```
/// # use gabarito::especial::*;
/// # use gabarito::tetris::cria_accao;
/// let before = Estado::new(".#.#######".parse()?, vec![Peca::U]);
/// assert_eq!(resultado(&before, &cria_accao(0, PECA_U2))?.pontos, 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn resultado(estado: &Estado, accao: &Accao) -> Result<Estado, Error> {
    let mut next = take_piece(estado)?;
    let pontos = play(&mut next.tabuleiro, accao, next.pecas_colocadas.len())?;
    next.pontos = next.pontos.saturating_add(pontos);
    Ok(next)
}

/// Plays the game's move with this `number`, from 1, and returns the points that it wins.
///
/// **ESP-5** `resultado` drops the piece, and if row 17 then has a filled cell it does no more.
/// Otherwise a bomb explodes, and any other piece removes the full rows. Last, if the new
/// `pecas-colocadas` has an even length, row 0 is doubled, even when that loses the game.
pub(super) fn play(tabuleiro: &mut Tabuleiro, accao: &Accao, number: usize) -> Result<i64, Error> {
    let linha = drop_shape(tabuleiro, accao)?;
    if tabuleiro_topo_preenchido_p(tabuleiro) {
        return Ok(0);
    }
    let pontos = if *accao_peca(accao) == PECA_BOMBA {
        tabuleiro_remove_bomba(tabuleiro, linha, accao_coluna(accao))?
    } else {
        clear_full_rows(tabuleiro)?
    };
    if number.is_multiple_of(2) {
        *tabuleiro = tabuleiro_linha_inferior_duplicada(tabuleiro);
    }
    Ok(pontos)
}

/// Rates a state by the points that it has missed (JOG-8).
///
/// ```
/// # use gabarito::especial::*;
/// let mut estado = Estado::new(Default::default(), Vec::new());
/// (estado.pontos, estado.pecas_colocadas) = (40, vec![Peca::U, Peca::Bomba]);
/// assert_eq!(custo_oportunidade(&estado), 500 + 640 - 40);
/// ```
#[doc(alias = "custo-oportunidade")]
pub fn custo_oportunidade(estado: &Estado) -> i64 {
    let most: i64 = estado
        .pecas_colocadas
        .iter()
        .map(|it| it.most_points())
        .sum();
    most.saturating_sub(estado.pontos)
}
