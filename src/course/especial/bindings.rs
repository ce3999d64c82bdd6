//! The Lisp names that the special season adds or changes.

use crate::course::season::Piece;
use crate::course::tetris::bindings::values::{BoardArray, Score, piece};
use crate::course::tetris::bindings::{define_shapes, spend_on_plan};
use crate::especial::{self, Estado, Peca};
use crate::harness::assignment::choices::spaced;
use crate::harness::lisp::{
    FromLisp, Handle, Interpreter, IntoLisp, Library, Optional, Result, Value, budget,
};
use crate::tetris::{self, Accao, Tabuleiro};

pub fn redefine(library: &mut Library) {
    define_shapes::<Peca>(library);
    library.function(
        "tabuleiro-remove-bomba! tabuleiro linha coluna",
        |b: Handle<Tabuleiro>, linha: usize, coluna: usize| {
            b.update(|b| especial::tabuleiro_remove_bomba(b, linha, coluna))
        },
    );
    library.function(
        "tabuleiro-linha-inferior-duplicada tabuleiro",
        |b: Value| {
            let before: Tabuleiro = b.to()?;
            let has_bottom_row = tetris::tabuleiro_para_array(&before)[0].contains(&true);
            if has_bottom_row {
                especial::tabuleiro_linha_inferior_duplicada(&before).into_lisp()
            } else {
                Ok(b)
            }
        },
    );
    library.function("accoes estado", |e: Estado| especial::accoes(&e));
    library.function("resultado estado accao", |e: Estado, accao: Accao| {
        especial::resultado(&e, &accao)
    });
    library.function("custo-oportunidade estado", |Score(e): Score<Peca>| {
        especial::custo_oportunidade(&e)
    });
    library.function(
        "procura-best array pecas",
        |BoardArray(array): BoardArray, pecas: Vec<Peca>| {
            spend_on_plan(pecas.len()).map(|()| especial::procura_best(&array, &pecas))
        },
    );
    library.function(
        "executa-jogadas estado accoes &optional desenha",
        executa_jogadas,
    );
    library.function(
        "desenha-estado estado &optional accao",
        |lisp: &mut Interpreter, e: Estado, accao: Option<Accao>| {
            lisp.print(&drawing(&e, accao.as_ref()))
        },
    );
}

fn executa_jogadas(
    lisp: &mut Interpreter,
    mut estado: Estado,
    accoes: Vec<Accao>,
    desenha: Optional<bool>,
) -> Result<i64> {
    let mut show = |estado: &Estado, accao| match desenha.0 {
        Some(false) => budget::spend(estado.pecas_por_colocar.len() + estado.pecas_colocadas.len()),
        _ => lisp.print(&drawing(estado, accao)),
    };
    for accao in &accoes {
        if tetris::estado_final_p(&estado) {
            break;
        }
        show(&estado, Some(accao))?;
        estado = especial::resultado(&estado, accao)?;
    }
    show(&estado, None).map(|()| estado.pontos)
}

/// The ordinary drawing, whose last line lists the pieces, with this season's there.
fn drawing(estado: &Estado, accao: Option<&Accao>) -> String {
    let bare = tetris::Estado {
        pontos: estado.pontos,
        tabuleiro: estado.tabuleiro,
        ..Default::default()
    };
    let pieces = spaced(&estado.pecas_por_colocar, |it| it.symbol());
    format!(
        "{} {pieces}\n",
        tetris::desenha_estado(&bare, accao).trim_end()
    )
}

impl FromLisp for Peca {
    fn from_lisp(value: &Value) -> Result<Self> {
        piece(value)
    }
}

impl IntoLisp for Peca {
    fn into_lisp(self) -> Result<Value> {
        Ok(Value::symbol(&self.symbol()))
    }
}
