//! What reading, printing and replaying need to know about a kind of piece.

use crate::tetris::{self, Accao, Error, Estado, Peca, Shape};

/// The pieces of a variant of the game, with its rule for a move.
pub trait Piece: Copy + 'static {
    const ALL: &'static [Self];

    /// Its letter in a game line, in lower case.
    fn letter(self) -> char;

    fn orientations(self) -> &'static [Shape];

    fn resultado(estado: &Estado<Self>, accao: &Accao) -> Result<Estado<Self>, Error>;

    /// Its Lisp symbol, in lower case.
    fn symbol(self) -> String {
        self.letter().to_string()
    }

    /// The constant that holds an orientation, less `peca-`.
    fn shape_name(self, orientation: usize) -> String {
        format!("{}{orientation}", self.symbol())
    }
}

impl Piece for Peca {
    const ALL: &'static [Self] = &Self::ALL;

    fn letter(self) -> char {
        self.letter()
    }

    fn orientations(self) -> &'static [Shape] {
        self.orientations()
    }

    fn resultado(estado: &Estado, accao: &Accao) -> Result<Estado, Error> {
        tetris::resultado(estado, accao)
    }
}

/// Every shape of every piece, with its name.
pub fn shapes<P: Piece>() -> impl Iterator<Item = (String, &'static Shape)> {
    P::ALL.iter().flat_map(|&piece| {
        let shapes = piece.orientations().iter().enumerate();
        shapes.map(move |(number, shape)| (piece.shape_name(number), shape))
    })
}

/// A shape's name, or its drawing if no piece has it.
pub fn shape_name<P: Piece>(shape: &Shape) -> String {
    let known = shapes::<P>().find(|(_, known)| *known == shape);
    known.map_or_else(|| shape.to_string(), |(name, _)| name)
}
