//! The two new pieces.

use crate::tetris::{self, Shape, shapes};

/// A piece of the special season.
///
/// **ESP-1** There is a piece `u`, which can score at most 500 points. Its orientations, bottom
/// row first, are `peca-u0` `###/#.#/#.#`, `peca-u1` `###/#../###`, `peca-u2` `#.#/#.#/###` and
/// `peca-u3` `###/..#/###`.
///
/// **ESP-2** There is a piece `bomba`, which can score at most 640 points. Its one shape,
/// `peca-bomba`, is a single cell.
///
/// ```
/// # use gabarito::especial::*;
/// assert_eq!(Peca::U.orientations(), [PECA_U0, PECA_U1, PECA_U2, PECA_U3]);
/// assert_eq!(Peca::Bomba.most_points(), 640);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peca {
    /// One of the usual seven.
    Ordinary(tetris::Peca),
    /// Seven cells, in the shape of the letter.
    U,
    /// One cell, which explodes where it lands.
    Bomba,
}

impl Peca {
    /// Its shapes, from orientation 0 on.
    pub const fn orientations(self) -> &'static [Shape] {
        match self {
            Self::Ordinary(peca) => peca.orientations(),
            Self::U => const { &[PECA_U0, PECA_U1, PECA_U2, PECA_U3] },
            Self::Bomba => const { &[PECA_BOMBA] },
        }
    }

    /// The most that the statement reckons one move with it can score.
    pub const fn most_points(self) -> i64 {
        match self {
            Self::Ordinary(peca) => peca.most_points(),
            Self::U => 500,
            Self::Bomba => 640,
        }
    }
}

shapes! {
    PECA_U0 "peca-u0" "###/#.#/#.#"
    PECA_U1 "peca-u1" "###/#../###"
    PECA_U2 "peca-u2" "#.#/#.#/###"
    PECA_U3 "peca-u3" "###/..#/###"

    PECA_BOMBA "peca-bomba" "#"
}
