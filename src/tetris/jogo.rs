//! The rules of the game, as the functions that a search problem needs.

use super::{
    Accao, COLUMNS, Error, Estado, ROWS, Shape, Tabuleiro, accao_coluna, accao_peca,
    copia_tabuleiro, cria_accao, estado_final_p, tabuleiro_altura_coluna,
    tabuleiro_linha_completa_p, tabuleiro_preenche, tabuleiro_remove_linha,
    tabuleiro_topo_preenchido_p,
};

/// Tells whether the game is won.
///
/// **JOG-1** `(solucao estado)` is true when no piece is left to place and row 17 is empty. The
/// points do not matter.
///
/// ```
/// # use gabarito::tetris::*;
/// let mut estado = Estado::default();
/// assert!(solucao(&estado));
/// tabuleiro_preenche(&mut estado.tabuleiro, 17, 0);
/// assert!(!solucao(&estado));
/// ```
pub fn solucao<P>(estado: &Estado<P>) -> bool {
    estado.pecas_por_colocar.is_empty() && !tabuleiro_topo_preenchido_p(&estado.tabuleiro)
}

/// Lists the moves open to the next piece.
///
/// **JOG-2** `(accoes estado)` lists the next piece's orientation 0 in each column where it fits
/// between the walls, from left to right, then its orientation 1 likewise, and so on. Actions
/// that lose the game are listed too. For a final state the list is `NIL`.
///
/// ```
/// # use gabarito::tetris::*;
/// let list = accoes(&Estado::new(cria_tabuleiro(), vec![Peca::I]));
/// assert_eq!(list.len(), 10 + 7);
/// assert_eq!(list[9..11], [cria_accao(9, PECA_I0), cria_accao(0, PECA_I1)]);
/// ```
pub fn accoes(estado: &Estado) -> Vec<Accao> {
    match estado.pecas_por_colocar.first() {
        Some(peca) if !estado_final_p(estado) => placements(peca.orientations()),
        _ => Vec::new(),
    }
}

/// Each of `shapes` in turn, in every column where it fits.
pub(crate) fn placements(shapes: &[Shape]) -> Vec<Accao> {
    let mut accoes = Vec::with_capacity(shapes.len() * COLUMNS);
    for shape in shapes {
        for coluna in (0..COLUMNS).take_while(|&coluna| fits(shape, coluna)) {
            accoes.push(cria_accao(coluna, shape.clone()));
        }
    }
    accoes
}

fn fits(shape: &Shape, coluna: usize) -> bool {
    shape.width() <= COLUMNS.saturating_sub(coluna)
}

/// Makes a move.
///
/// **JOG-3** `(resultado estado accao)` returns a new state and leaves `estado` as it was. The
/// next piece goes from `pecas-por-colocar` to the front of `pecas-colocadas`, even when the move
/// loses. What falls is the action's shape, even if it is not a shape of that piece.
///
/// The shape lands ([JOG-4](drop_shape)), and then either loses the game ([JOG-5](play)) or
/// clears the full rows and scores for them ([JOG-6](clear_full_rows)).
///
/// # Errors
/// When the state is final, or the shape does not fit between the walls (OPEN-3).
///
/// ```
/// # use gabarito::tetris::*;
/// let before = Estado::new("########..".parse()?, vec![Peca::O, Peca::T]);
/// let after = resultado(&before, &cria_accao(8, PECA_O0))?;
/// assert_eq!(after.pontos, 100);
/// assert_eq!(after.pecas_por_colocar, [Peca::T]);
/// assert_eq!(after.pecas_colocadas, [Peca::O]);
/// assert_eq!(after.tabuleiro.to_string(), "........##");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn resultado(estado: &Estado, accao: &Accao) -> Result<Estado, Error> {
    let mut next = take_piece(estado)?;
    let pontos = play(&mut next.tabuleiro, accao)?;
    next.pontos = next.pontos.saturating_add(pontos);
    Ok(next)
}

/// A copy of `estado` in which the next piece counts as placed.
pub(crate) fn take_piece<P: Copy>(estado: &Estado<P>) -> Result<Estado<P>, Error> {
    if tabuleiro_topo_preenchido_p(&estado.tabuleiro) {
        return Err(Error::GameLost);
    }
    let (&peca, rest) = estado
        .pecas_por_colocar
        .split_first()
        .ok_or(Error::NoPieceLeft)?;
    Ok(Estado {
        pontos: estado.pontos,
        pecas_por_colocar: rest.to_vec(),
        pecas_colocadas: [&[peca], estado.pecas_colocadas.as_slice()].concat(),
        tabuleiro: copia_tabuleiro(&estado.tabuleiro),
    })
}

/// Drops an action's shape, and returns the row where its bottom came to rest.
///
/// **JOG-4** In `resultado`, the shape comes from above the board, falls straight down, and stops
/// as soon as it touches a filled cell or the floor. It never goes through a filled cell to get
/// to a gap further down.
///
/// Floor and walls stop the shape's whole rectangle, even an edge of it with no filled cell.
///
/// # Errors
/// When the shape does not fit between the walls (OPEN-3).
pub fn drop_shape(tabuleiro: &mut Tabuleiro, accao: &Accao) -> Result<usize, Error> {
    let (left, shape) = (accao_coluna(accao), accao_peca(accao));
    if !fits(shape, left) {
        return Err(Error::PastTheWall {
            column: left,
            width: shape.width(),
        });
    }
    // Each cell must end up above all that its column holds.
    let mut bottom = 0;
    for (linha, coluna) in shape.filled_cells() {
        let altura = tabuleiro_altura_coluna(tabuleiro, left + coluna)?;
        bottom = bottom.max(altura.saturating_sub(linha));
    }
    for (linha, coluna) in shape.filled_cells() {
        tabuleiro_preenche(tabuleiro, bottom + linha, left + coluna);
    }
    Ok(bottom)
}

/// Plays an action on a board, and returns the points that it wins.
///
/// **JOG-5** In `resultado`, if row 17 has a filled cell once the shape has landed, the game is
/// lost. No row is removed, not even a full one, and no points are won. Any part of the shape
/// above row 17 is discarded.
///
/// The rest of the shape stays on the lost board (OPEN-5).
///
/// # Errors
/// When the shape does not fit between the walls (OPEN-3).
pub fn play(tabuleiro: &mut Tabuleiro, accao: &Accao) -> Result<i64, Error> {
    drop_shape(tabuleiro, accao)?;
    if tabuleiro_topo_preenchido_p(tabuleiro) {
        return Ok(0);
    }
    clear_full_rows(tabuleiro)
}

/// Removes the full rows, and returns the points for them.
///
/// **JOG-6** In `resultado`, a move that does not lose the game removes every full row. It wins
/// 100 points for one row, 300 for two, 500 for three and 800 for four.
///
/// Rows that were full before the move go too, and more than four still score 800 (OPEN-6).
pub fn clear_full_rows(tabuleiro: &mut Tabuleiro) -> Result<i64, Error> {
    let mut removed = 0;
    // From the top down, so that a removal moves no row that is still to be looked at.
    for linha in (0..ROWS).rev() {
        if tabuleiro_linha_completa_p(tabuleiro, linha)? {
            tabuleiro_remove_linha(tabuleiro, linha)?;
            removed += 1;
        }
    }
    Ok(match removed {
        0 => 0,
        1 => 100,
        2 => 300,
        3 => 500,
        _ => 800,
    })
}

/// Rates a state by its points, as a cost to minimise.
///
/// **JOG-7** `(qualidade estado)` is the state's points with the sign changed, so that more
/// points make a lower cost.
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(qualidade(&Estado { pontos: 300, ..Estado::default() }), -300);
/// ```
pub fn qualidade<P>(estado: &Estado<P>) -> i64 {
    estado.pontos.saturating_neg()
}

/// Rates a state by the points that it has missed.
///
/// **JOG-8** `(custo-oportunidade estado)` adds up the most that each piece in `pecas-colocadas`
/// could have scored, and subtracts the state's points. That most is 800 for `i`, 500 for `l` and
/// `j`, and 300 for `o`, `s`, `z` and `t`.
///
/// ```
/// # use gabarito::tetris::*;
/// let pecas_colocadas = vec![Peca::I, Peca::O];
/// let estado = Estado { pontos: 100, pecas_colocadas, ..Estado::default() };
/// assert_eq!(custo_oportunidade(&estado), 800 + 300 - 100);
/// ```
#[doc(alias = "custo-oportunidade")]
pub fn custo_oportunidade(estado: &Estado) -> i64 {
    let most: i64 = estado
        .pecas_colocadas
        .iter()
        .map(|peca| peca.most_points())
        .sum();
    most.saturating_sub(estado.pontos)
}
