//! What tells one season of Tetris from another, for code that serves both.

use std::fmt::Debug;

use crate::tetris::{Accao, Error, Estado, Shape};
use crate::{especial, tetris};

/// A season's pieces, and with them its rules.
pub trait Piece: Copy + Debug + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];

    /// Its Lisp symbol, in lower case.
    fn symbol(self) -> String;
    fn shapes(self) -> &'static [Shape];
    fn accoes(estado: &Estado<Self>) -> Vec<Accao>;
    fn resultado(estado: &Estado<Self>, accao: &Accao) -> Result<Estado<Self>, Error>;

    fn from_symbol(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|it| it.symbol().eq_ignore_ascii_case(name))
    }

    /// Each shape's name, which is that of its constant less `peca-`.
    fn named_shapes(self) -> impl Iterator<Item = (String, &'static Shape)> {
        let symbol = self.symbol();
        self.shapes()
            .iter()
            .enumerate()
            .map(move |(turns, shape)| match symbol.len() {
                1 => (format!("{symbol}{turns}"), shape),
                _ => (symbol.clone(), shape),
            })
    }

    /// The piece that has a shape, and the shape's name.
    fn with_shape(shape: &Shape) -> Option<(Self, String)> {
        let piece = Self::ALL.iter().find(|it| it.shapes().contains(shape))?;
        let (name, _) = piece.named_shapes().find(|(_, known)| *known == shape)?;
        Some((*piece, name))
    }
}

impl Piece for tetris::Peca {
    const ALL: &'static [Self] = &Self::ALL;

    fn symbol(self) -> String {
        self.letter().into()
    }

    fn shapes(self) -> &'static [Shape] {
        self.orientations()
    }

    fn accoes(estado: &Estado) -> Vec<Accao> {
        tetris::accoes(estado)
    }

    fn resultado(estado: &Estado, accao: &Accao) -> Result<Estado, Error> {
        tetris::resultado(estado, accao)
    }
}

impl Piece for especial::Peca {
    const ALL: &'static [Self] = {
        use especial::Peca::{Bomba, Ordinary, U};
        use tetris::Peca::{I, J, L, O, S, T, Z};
        &[
            Ordinary(I),
            Ordinary(L),
            Ordinary(J),
            Ordinary(O),
            Ordinary(S),
            Ordinary(Z),
            Ordinary(T),
            U,
            Bomba,
        ]
    };

    fn symbol(self) -> String {
        match self {
            Self::Ordinary(peca) => peca.symbol(),
            Self::U => "u".into(),
            Self::Bomba => "bomba".into(),
        }
    }

    fn shapes(self) -> &'static [Shape] {
        self.orientations()
    }

    fn accoes(estado: &especial::Estado) -> Vec<Accao> {
        especial::accoes(estado)
    }

    fn resultado(estado: &especial::Estado, accao: &Accao) -> Result<especial::Estado, Error> {
        especial::resultado(estado, accao)
    }
}
