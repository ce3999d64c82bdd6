//! How pieces, shapes, actions, boards and states look from Lisp.

use std::marker::PhantomData;

use crate::course::season::Piece;
use crate::course::tetris::drawing::board_rows;
use crate::harness::lisp::{
    Datum, FromLisp, Grid, IntoLisp, Opaque, Result, Signal, Structure, Symbol, Value,
};
use crate::tetris::{self, Accao, Array, COLUMNS, Estado, Peca, ROWS, Shape, Tabuleiro};

pub const ESTADO: Structure = Structure {
    name: "ESTADO",
    slots: &[
        "PONTOS",
        "PECAS-POR-COLOCAR",
        "PECAS-COLOCADAS",
        "TABULEIRO",
    ],
};

impl From<tetris::Error> for Signal {
    fn from(error: tetris::Error) -> Self {
        Self::error(error)
    }
}

impl Opaque for Tabuleiro {
    const NAME: &'static str = "TABULEIRO";

    fn appearance(&self) -> Datum {
        Datum::List(board_rows(self).into_iter().map(Datum::String).collect())
    }
}

pub fn piece<P: Piece>(value: &Value) -> Result<P> {
    let symbol = value.to::<Symbol>().ok();
    symbol
        .and_then(|it| P::from_symbol(it.name()))
        .ok_or_else(|| {
            let mut names: Vec<_> = P::ALL.iter().map(|it| it.symbol().to_uppercase()).collect();
            let last = names.pop().unwrap_or_default();
            Signal::expected(format!("a piece: {} or {last}", names.join(", ")), value)
        })
}

impl FromLisp for Peca {
    fn from_lisp(value: &Value) -> Result<Self> {
        piece(value)
    }
}

impl IntoLisp for Peca {
    fn into_lisp(self) -> Result<Value> {
        Ok(Value::symbol(self.letter().encode_utf8(&mut [0; 4])))
    }
}

impl FromLisp for Shape {
    fn from_lisp(value: &Value) -> Result<Self> {
        Self::from_rows(&value.to::<Grid<bool>>()?.0).map_err(Signal::error)
    }
}

impl FromLisp for Accao {
    fn from_lisp(value: &Value) -> Result<Self> {
        value
            .to()
            .map(|(coluna, peca)| tetris::cria_accao(coluna, peca))
    }
}

impl IntoLisp for Accao {
    fn into_lisp(self) -> Result<Value> {
        (
            tetris::accao_coluna(&self),
            Grid(tetris::accao_peca(&self).rows()),
        )
            .into_lisp()
    }
}

impl<P: FromLisp> FromLisp for Estado<P> {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(Self {
            pontos: ESTADO.get(value, "PONTOS")?,
            pecas_por_colocar: ESTADO.get(value, "PECAS-POR-COLOCAR")?,
            pecas_colocadas: ESTADO.get(value, "PECAS-COLOCADAS")?,
            tabuleiro: ESTADO.get(value, "TABULEIRO")?,
        })
    }
}

impl<P: IntoLisp> IntoLisp for Estado<P> {
    fn into_lisp(self) -> Result<Value> {
        Ok(ESTADO.instance([
            self.pontos.into_lisp()?,
            self.pecas_por_colocar.into_lisp()?,
            self.pecas_colocadas.into_lisp()?,
            self.tabuleiro.into_lisp()?,
        ]))
    }
}

/// A state of which only the points and the placed pieces are read, so it needs no board.
pub struct Score<P>(pub Estado<P>);

impl<P: FromLisp> FromLisp for Score<P> {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(Self(Estado {
            pontos: ESTADO.get(value, "PONTOS")?,
            pecas_colocadas: ESTADO.get(value, "PECAS-COLOCADAS")?,
            ..Estado::new(tetris::cria_tabuleiro(), Vec::new())
        }))
    }
}

/// An array the size of a board.
pub struct BoardArray(pub Array);

impl FromLisp for BoardArray {
    fn from_lisp(value: &Value) -> Result<Self> {
        let rows: Option<Vec<_>> = value
            .to::<Grid<bool>>()?
            .0
            .into_iter()
            .map(|row| row.try_into().ok())
            .collect();
        let array = rows.and_then(|rows| rows.try_into().ok());
        array.map(Self).ok_or_else(|| {
            Signal::expected(
                format!("an array of {ROWS} rows by {COLUMNS} columns"),
                value,
            )
        })
    }
}

/// The Lisp object itself, once it is known to convert to a `T`.
pub struct Checked<T> {
    pub value: Value,
    converts_to: PhantomData<T>,
}

impl<T: FromLisp> FromLisp for Checked<T> {
    fn from_lisp(value: &Value) -> Result<Self> {
        value.to::<T>().map(|_| Self {
            value: value.clone(),
            converts_to: PhantomData,
        })
    }
}
