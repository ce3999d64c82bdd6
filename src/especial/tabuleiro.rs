//! The two new board functions.

use crate::tetris::{
    COLUMNS, Error, Tabuleiro, array_para_tabuleiro, empty_cell, tabuleiro_para_array,
    tabuleiro_preenchido_p,
};

/// Sets off a bomb, and returns the points for it.
///
/// **ESP-3** `(tabuleiro-remove-bomba! tabuleiro linha coluna)`, when the bomb fills that cell,
/// empties as much of the 3 by 3 square around it as is on the board. No cell falls. With n cells
/// emptied, the bomb's among them, it returns 5 * 2^(n - 1).
///
/// The bomb counts even if its cell was never filled (OPEN-3).
///
/// # Errors
/// When the board has no such row or column (OPEN-3).
///
/// ```
/// # use gabarito::especial::*;
/// let mut tabuleiro = "####......,.#........".parse()?;
/// assert_eq!(tabuleiro_remove_bomba(&mut tabuleiro, 1, 1), Ok(40));
/// assert_eq!(tabuleiro.to_string(), "...#......");
/// # Ok::<(), gabarito::tetris::ParseError>(())
/// ```
#[doc(alias = "tabuleiro-remove-bomba!")]
pub fn tabuleiro_remove_bomba(
    tabuleiro: &mut Tabuleiro,
    linha: usize,
    coluna: usize,
) -> Result<i64, Error> {
    tabuleiro_preenchido_p(tabuleiro, linha, coluna)?;
    empty_cell(tabuleiro, linha, coluna);
    let mut pontos = 5;
    for row in linha.saturating_sub(1)..=linha + 1 {
        for column in coluna.saturating_sub(1)..=coluna + 1 {
            if empty_cell(tabuleiro, row, column) {
                pontos *= 2;
            }
        }
    }
    Ok(pontos)
}

/// Raises the stack by repeating its bottom row.
///
/// **ESP-4** `(tabuleiro-linha-inferior-duplicada tabuleiro)` returns a new board that has row 0
/// twice, and every other row one higher. If row 0 is empty, it returns the very board that it
/// was given. It never changes that board.
///
/// ```
/// # use gabarito::especial::*;
/// let raised = tabuleiro_linha_inferior_duplicada(&"##........,#.........".parse()?);
/// assert_eq!(raised.to_string(), "##........,##........,#.........");
/// # Ok::<(), gabarito::tetris::ParseError>(())
/// ```
#[doc(alias = "tabuleiro-linha-inferior-duplicada")]
pub fn tabuleiro_linha_inferior_duplicada(tabuleiro: &Tabuleiro) -> Tabuleiro {
    let mut rows = tabuleiro_para_array(tabuleiro);
    if rows[0] != [false; COLUMNS] {
        rows.rotate_right(1);
        rows[0] = rows[1];
    }
    array_para_tabuleiro(&rows)
}
