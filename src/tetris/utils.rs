//! The course's support file, `utils.lisp`: random games, drawing and replaying.

use super::notation::row_text;
use super::{
    Accao, COLUMNS, Error, Estado, Peca, ROWS, Random, Tabuleiro, accao_coluna, accao_peca,
    copia_estado, cria_tabuleiro, estado_final_p, resultado, tabuleiro_para_array,
    tabuleiro_preenche,
};

/// Discards a value, which is how a test keeps it out of the transcript.
///
/// **UTL-1** The support file defines a constant for each shape, from `peca-i0` to `peca-t3`. It
/// also defines `(ignore-value x)`, which returns the symbol `IGNORE` whatever `x` is.
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(ignore_value(cria_tabuleiro()), "IGNORE");
/// ```
#[doc(alias = "ignore-value")]
pub fn ignore_value<T>(_value: T) -> &'static str {
    "IGNORE"
}

/// Draws an element of a list, unless it is empty, as `random-element` does (UTL-2).
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(random_element(&["only"], &mut Random::new(1)), Some(&"only"));
/// ```
#[doc(alias = "random-element")]
pub fn random_element<'a, T>(list: &'a [T], random: &mut Random) -> Option<&'a T> {
    random.pick(list)
}

/// Draws `n` pieces, as `random-pecas` does (UTL-2).
///
/// ```
/// # use gabarito::tetris::*;
/// assert_eq!(random_pecas(5, &mut Random::new(1)).len(), 5);
/// ```
#[doc(alias = "random-pecas")]
pub fn random_pecas(n: usize, random: &mut Random) -> Vec<Peca> {
    (0..n)
        .filter_map(|_| random_element(&Peca::ALL, random).copied())
        .collect()
}

/// Draws a board that thins out towards the top and has no full row.
///
/// **UTL-2** `(random-element list)` returns a random element of the list, and `(random-pecas n)`
/// a list of n random pieces. `(cria-tabuleiro-aleatorio &optional (p 1.0) (decay 0.05))` returns
/// a board in which each row y has one random column left empty, and each of its other cells
/// filled with probability p - y * decay.
///
/// All three take their generator as a last argument here, so that a seed repeats a game.
///
/// ```
/// # use gabarito::tetris::*;
/// let tabuleiro = cria_tabuleiro_aleatorio(1.0, 1.0, &mut Random::new(1));
/// assert_eq!(tabuleiro.to_string().matches('#').count(), 9);
/// ```
#[doc(alias = "cria-tabuleiro-aleatorio")]
pub fn cria_tabuleiro_aleatorio(p: f64, decay: f64, random: &mut Random) -> Tabuleiro {
    let mut tabuleiro = cria_tabuleiro();
    for linha in 0..ROWS {
        let gap = random.below(COLUMNS);
        for coluna in 0..COLUMNS {
            if coluna != gap && random.chance(p - linha as f64 * decay) {
                tabuleiro_preenche(&mut tabuleiro, linha, coluna);
            }
        }
    }
    tabuleiro
}

/// Replays a plan, and returns the points at its end.
///
/// **UTL-3** `(executa-jogadas estado accoes &optional (desenha t))` plays the actions in order,
/// stops when none is left or the state is final, and returns the points. When `desenha` is true
/// it shows each step with `(desenha-estado estado &optional accao)` and waits for Enter.
///
/// Here `desenha` is a function that is handed each drawing, to show as it likes.
///
/// # Errors
/// When a shape does not fit between the walls (OPEN-3).
///
/// ```
/// # use gabarito::tetris::*;
/// let estado = Estado::new("######....".parse()?, vec![Peca::I]);
/// let plan = [cria_accao(6, PECA_I1)];
/// assert_eq!(executa_jogadas(&estado, &plan, None), Ok(100));
/// executa_jogadas(&estado, &plan, Some(&mut |drawing| println!("{drawing}")))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "executa-jogadas")]
pub fn executa_jogadas(
    estado: &Estado,
    accoes: &[Accao],
    mut desenha: Option<&mut dyn FnMut(String)>,
) -> Result<i64, Error> {
    let mut show = |estado: &Estado, accao| {
        if let Some(desenha) = &mut desenha {
            desenha(desenha_estado(estado, accao));
        }
    };
    let mut estado = copia_estado(estado);
    for accao in accoes {
        if estado_final_p(&estado) {
            break;
        }
        show(&estado, Some(accao));
        estado = resultado(&estado, accao)?;
    }
    show(&estado, None);
    Ok(estado.pontos)
}

/// Draws a state, with an action's shape about to fall, as `desenha-estado` does (UTL-3).
///
/// ```
/// # use gabarito::tetris::*;
/// let estado = Estado::new("###...####".parse()?, vec![Peca::T, Peca::I]);
/// let drawing = desenha_estado(&estado, Some(&cria_accao(3, PECA_T0)));
/// assert!(drawing.starts_with("     #\n    ###\n|..........|\n"));
/// assert!(drawing.ends_with("|###...####|\n+----------+\npontos: 0\npecas: ti\n"));
/// # Ok::<(), ParseError>(())
/// ```
#[doc(alias = "desenha-estado")]
pub fn desenha_estado(estado: &Estado, accao: Option<&Accao>) -> String {
    let mut lines = accao.map_or_else(Vec::new, draw_action);
    let array = tabuleiro_para_array(&estado.tabuleiro);
    lines.extend(array.iter().rev().map(|row| format!("|{}|", row_text(row))));
    let pecas: String = estado
        .pecas_por_colocar
        .iter()
        .map(|peca| peca.letter())
        .collect();
    lines.push(format!("+{}+", "-".repeat(COLUMNS)));
    lines.push(format!("pontos: {}", estado.pontos));
    lines.push(format!("pecas: {pecas}"));
    lines
        .iter()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

/// The rows of an action's shape, top first, each lined up with the board below it.
fn draw_action(accao: &Accao) -> Vec<String> {
    let margin = " ".repeat(1 + accao_coluna(accao).min(COLUMNS));
    let draw = |row: &Vec<bool>| margin.clone() + &row_text(row).replace('.', " ");
    accao_peca(accao).rows().iter().rev().map(draw).collect()
}
