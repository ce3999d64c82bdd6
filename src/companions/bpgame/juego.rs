//! The game's own field: its goals, its obstacles, and how the ball moves on it.

use super::{Campo, Celda, Direccion, Error, crear_campo};
use crate::companions::Seed;

/// The rows and columns of the game's field.
pub(crate) const SIZE: (usize, usize) = (9, 14);

/// As many obstacles as fit, with the same number in each half.
pub(crate) const MOST_OBSTACLES: usize = 122;

/// Where the ball starts.
///
/// **BPG-2** The game's field has 9 rows and 14 columns. The ball starts on `(4 7)`. It is a goal
/// for player 1 on `(3 13)`, and for player 2 on `(3 0)`.
pub const KICK_OFF: Celda = (4, 7);

/// A player. `as u8` gives the player's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jugador {
    /// Player 1, who attacks the right side.
    Uno = 1,
    /// Player 2, the computer, who attacks the left.
    Dos = 2,
}

impl Jugador {
    /// The cell on which this player scores (BPG-2).
    pub fn goal(self) -> Celda {
        match self {
            Self::Uno => (3, 13),
            Self::Dos => (3, 0),
        }
    }

    pub(crate) fn scoring_on(celda: Celda) -> Option<Self> {
        let players = [Self::Uno, Self::Dos];
        players.into_iter().find(|player| player.goal() == celda)
    }
}

/// Makes the game's field, with obstacles at random.
///
/// **BPG-3** A seed is an integer from 1 to 2147483646. To draw a number below `m`, multiply the
/// seed by 48271 modulo 2147483647, and take this new seed modulo `m`.
///
/// **BPG-4** `(colocar-jugadores n semilla)` returns a 9 by 14 field with `n` obstacles, or one
/// more if `n` is odd, and 122 at most. The first half go in columns 0 to 6, and the rest in 7 to
/// 13. Each draws its column within its half (below 7), and then its row (below 9). It draws both
/// again if they give an obstacle, a goal or `(4 7)`. Nothing keeps the goals within reach.
///
/// ```
/// # use gabarito::companions::{Seed, bpgame::*};
/// let campo = colocar_jugadores(3, Seed::new(1)?)?;
/// assert!([(6, 6), (4, 5), (5, 8), (5, 7)].iter().all(|&celda| !campo.is_free(celda)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "colocar-jugadores")]
pub fn colocar_jugadores(n: usize, mut semilla: Seed) -> Result<Campo, Error> {
    if n > MOST_OBSTACLES {
        return Err(Error::TooManyObstacles(n));
    }
    let (rows, columns) = SIZE;
    let mut campo = crear_campo(rows, columns);
    for left_edge in [0, columns / 2] {
        let mut missing = n.div_ceil(2);
        while missing > 0 {
            let column = left_edge + semilla.draw(columns / 2);
            let celda = (semilla.draw(rows), column);
            if campo.is_free(celda) && celda != KICK_OFF && Jugador::scoring_on(celda).is_none() {
                campo.block(celda);
                missing -= 1;
            }
        }
    }
    Ok(campo)
}

/// Shoots the ball, and returns where it stops and who has scored.
///
/// **BPG-9** `(tirar campo balon direccion fuerza)` moves the ball up to `fuerza` cells, each time
/// by `direccion`: a list `(drow dcolumn)` of -1, 0 or 1. The ball stops short of an obstacle or
/// the border. It stops on a goal as it enters, and that goal's player scores, whoever shot. The
/// result is `(cell scorer)`, where the scorer is 1, 2 or `nil`.
///
/// ```
/// # use gabarito::companions::bpgame::*;
/// let campo = crear_campo(9, 14);
/// assert_eq!(tirar(&campo, (3, 10), (0, 1), 9)?, ((3, 13), Some(Jugador::Uno)));
/// assert_eq!(tirar(&campo, KICK_OFF, (-1, 1), 9)?, ((0, 11), None));
/// # Ok::<(), Error>(())
/// ```
pub fn tirar(
    campo: &Campo,
    mut balon: Celda,
    direccion: Direccion,
    fuerza: usize,
) -> Result<(Celda, Option<Jugador>), Error> {
    campo.check(balon)?;
    if direccion == (0, 0) || !matches!(direccion, (-1..=1, -1..=1)) {
        return Err(Error::NoSuchDirection);
    }
    if fuerza == 0 {
        return Err(Error::NoStrength);
    }
    for _ in 0..fuerza {
        let Some(next) = campo.step(balon, direccion) else {
            break;
        };
        balon = next;
        if let Some(scorer) = Jugador::scoring_on(balon) {
            return Ok((balon, Some(scorer)));
        }
    }
    Ok((balon, None))
}
