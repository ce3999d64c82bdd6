//! What tells one season of Tetris from another, for code that serves both.

use std::fmt::Debug;

use crate::solver::{Limits, Solution};
use crate::tetris::{Accao, Error, Estado, Shape, Tabuleiro};
use crate::{especial, tetris};

/// A season's search for the best plan.
pub type Solver<P> = fn(&Tabuleiro, &[P], Limits) -> Solution;

/// A season's pieces, and with them its rules.
pub trait Piece: Copy + Debug + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];

    /// Its Lisp symbol, in lower case.
    fn symbol(self) -> String;
    fn shapes(self) -> &'static [Shape];
    fn accoes(estado: &Estado<Self>) -> Vec<Accao>;
    fn resultado(estado: &Estado<Self>, accao: &Accao) -> Result<Estado<Self>, Error>;

    /// Its letter in a game line.
    fn letter(self) -> char {
        self.symbol().chars().next().unwrap_or_default()
    }

    fn from_symbol(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|it| it.symbol().eq_ignore_ascii_case(name))
    }

    fn with_shape(shape: &Shape) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|it| it.shapes().contains(shape))
    }
}

/// Every shape of a season, each with the name of its constant less `peca-`.
pub fn named_shapes<P: Piece>() -> impl Iterator<Item = (String, &'static Shape)> {
    P::ALL.iter().flat_map(|piece| {
        let symbol = piece.symbol();
        // The bomb, whose name is a word, has one shape and no number.
        let name = move |turns| match symbol.len() {
            1 => format!("{symbol}{turns}"),
            _ => symbol.clone(),
        };
        (0_usize..).map(name).zip(piece.shapes())
    })
}

/// A shape's name, or its drawing if no piece has it.
pub fn shape_name<P: Piece>(shape: &Shape) -> String {
    let known = named_shapes::<P>().find(|(_, known)| *known == shape);
    known.map_or_else(|| shape.to_string(), |(name, _)| name)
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
