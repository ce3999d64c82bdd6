//! The assignment's Lisp names, each bound to the Rust function that mirrors it.
//!
//! Functions that do not care what a piece is take states of any symbols. So a season with other
//! pieces starts from [`library`] and redefines only those that take a plain `Estado`.

mod searches;
#[cfg(test)]
mod tests;
pub mod values;

use num_bigint::BigInt;

use super::drawing::shape_datum;
use crate::course::season::{Piece, named_shapes};
use crate::harness::lisp::{
    Grid, Handle, Interpreter, Library, Optional, Result, Symbol, Value, budget, read,
};
use crate::tetris::{self, Accao, Estado, Peca, Shape, Tabuleiro};
pub use searches::spend_on_plan;
use values::{BoardArray, Checked, ESTADO, Score};

/// The sample board, state and problem of UTL-4.
const SAMPLES: &str = "
    (setf t1 (cria-tabuleiro))
    (dotimes (coluna 9) (tabuleiro-preenche! t1 0 coluna) (tabuleiro-preenche! t1 1 coluna))
    (setf e1 (make-estado :tabuleiro t1 :pecas-por-colocar (list 'i 'o 'j 'l 't 'i)))
    (setf p1 (make-problema :estado-inicial e1 :solucao #'solucao :accoes #'accoes
                            :resultado #'resultado :custo-caminho #'custo-oportunidade))";

/// Every name of ACC, TAB, EST, PRB, JOG, PRO and UTL.
pub fn library() -> Library {
    let mut library = Library::default();
    actions(&mut library);
    boards(&mut library);
    states(&mut library);
    game(&mut library);
    searches::define(&mut library);
    support(&mut library);
    library.with_prelude(read(SAMPLES).unwrap_or_default())
}

/// An action is a Lisp pair that holds the very array it was given, so nothing is converted back.
fn actions(library: &mut Library) {
    library.function(
        "cria-accao coluna peca",
        |coluna: usize, peca: Checked<Shape>| (coluna, peca.value),
    );
    library.function("accao-coluna accao", |accao: Accao| {
        tetris::accao_coluna(&accao)
    });
    library.function("accao-peca accao", |accao: Checked<Accao>| {
        accao.value.cdr()
    });
}

fn boards(library: &mut Library) {
    library.function("cria-tabuleiro", tetris::cria_tabuleiro);
    library.function("copia-tabuleiro tabuleiro", |b: Tabuleiro| {
        tetris::copia_tabuleiro(&b)
    });
    library.function(
        "tabuleiro-preenchido-p tabuleiro linha coluna",
        |b: Tabuleiro, linha: usize, coluna: usize| {
            tetris::tabuleiro_preenchido_p(&b, linha, coluna)
        },
    );
    library.function(
        "tabuleiro-altura-coluna tabuleiro coluna",
        |b: Tabuleiro, coluna: usize| tetris::tabuleiro_altura_coluna(&b, coluna),
    );
    library.function(
        "tabuleiro-linha-completa-p tabuleiro linha",
        |b: Tabuleiro, linha: usize| tetris::tabuleiro_linha_completa_p(&b, linha),
    );
    library.function(
        "tabuleiro-preenche! tabuleiro linha coluna",
        |b: Handle<Tabuleiro>, linha: BigInt, coluna: BigInt| {
            b.update(|b| tetris::tabuleiro_preenche(b, linha, coluna))
        },
    );
    library.function(
        "tabuleiro-remove-linha! tabuleiro linha",
        |b: Handle<Tabuleiro>, linha: usize| {
            b.update(|b| tetris::tabuleiro_remove_linha(b, linha))
                .map(|()| true)
        },
    );
    library.function("tabuleiro-topo-preenchido-p tabuleiro", |b: Tabuleiro| {
        tetris::tabuleiro_topo_preenchido_p(&b)
    });
    library.function("tabuleiros-iguais-p a b", |a: Tabuleiro, b: Tabuleiro| {
        tetris::tabuleiros_iguais_p(&a, &b)
    });
    library.function("tabuleiro->array tabuleiro", |b: Tabuleiro| {
        Grid(tetris::tabuleiro_para_array(&b).map(Vec::from).into())
    });
    library.function("array->tabuleiro array", |BoardArray(array): BoardArray| {
        tetris::array_para_tabuleiro(&array)
    });
}

fn states(library: &mut Library) {
    library.structure(ESTADO, &[("PONTOS", 0.into())]);
    library.function("copia-estado estado", |e: Estado<Symbol>| {
        tetris::copia_estado(&e)
    });
    library.function(
        "estados-iguais-p a b",
        |a: Estado<Symbol>, b: Estado<Symbol>| tetris::estados_iguais_p(&a, &b),
    );
    library.function("estado-final-p estado", |e: Estado<Symbol>| {
        tetris::estado_final_p(&e)
    });
}

fn game(library: &mut Library) {
    library.function("solucao estado", |e: Estado<Symbol>| tetris::solucao(&e));
    library.function("accoes estado", |e: Estado| tetris::accoes(&e));
    library.function("resultado estado accao", |e: Estado, accao: Accao| {
        tetris::resultado(&e, &accao)
    });
    library.function("qualidade estado", |Score(e): Score<Symbol>| {
        tetris::qualidade(&e)
    });
    library.function("custo-oportunidade estado", |Score(e): Score<Peca>| {
        tetris::custo_oportunidade(&e)
    });
}

pub fn define_shapes<P: Piece>(library: &mut Library) {
    for (name, shape) in named_shapes::<P>() {
        library.constant(&format!("peca-{name}"), shape_datum(shape));
    }
}

fn support(library: &mut Library) {
    define_shapes::<Peca>(library);
    library.function("ignore-value x", |x: Value| {
        Value::symbol(tetris::ignore_value(x))
    });
    library.function(
        "random-element list",
        |lisp: &mut Interpreter, list: Vec<Value>| {
            tetris::random_element(&list, lisp.random()).cloned()
        },
    );
    library.function("random-pecas n", |lisp: &mut Interpreter, n: usize| {
        budget::reserve(n).map(|()| tetris::random_pecas(n, lisp.random()))
    });
    library.function(
        "cria-tabuleiro-aleatorio &optional p decay",
        cria_tabuleiro_aleatorio,
    );
    library.function(
        "executa-jogadas estado accoes &optional desenha",
        executa_jogadas,
    );
    library.function(
        "desenha-estado estado &optional accao",
        |lisp: &mut Interpreter, e: Estado, accao: Option<Accao>| {
            lisp.print(&tetris::desenha_estado(&e, accao.as_ref()))
        },
    );
}

fn cria_tabuleiro_aleatorio(
    lisp: &mut Interpreter,
    p: Optional<f64>,
    decay: Optional<f64>,
) -> Result<Tabuleiro> {
    budget::spend(tetris::ROWS * tetris::COLUMNS)?;
    Ok(tetris::cria_tabuleiro_aleatorio(
        p.0.unwrap_or(1.0),
        decay.0.unwrap_or(0.05),
        lisp.random(),
    ))
}

/// Prints the drawings one after another, where the course's version waits for Enter.
fn executa_jogadas(
    lisp: &mut Interpreter,
    estado: Estado,
    accoes: Vec<Accao>,
    desenha: Optional<bool>,
) -> Result<i64> {
    // Every move copies the state's lists.
    budget::spend(
        accoes
            .len()
            .saturating_mul(estado.pecas_por_colocar.len() + estado.pecas_colocadas.len())
            / 16,
    )?;
    let mut printed = Ok(());
    let mut print = |drawing: String| {
        if printed.is_ok() {
            printed = lisp.print(&drawing);
        }
    };
    let pontos = tetris::executa_jogadas(
        &estado,
        &accoes,
        desenha.0.unwrap_or(true).then_some(&mut print),
    )?;
    printed.map(|()| pontos)
}
