//! The rules: whose turn it is, where the piece may go, and who has won.

use std::str::FromStr;

use super::{Casa, Error, Jogador};

/// A game: a series of legal moves. The default is a new game, and `"d4 e4".parse()` plays two.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let jogo: Jogo = "d4 e4".parse()?;
/// assert_eq!(jogo.moves(), ["d4".parse()?, "e4".parse()?]);
/// assert!("d4 e5".parse::<Jogo>().is_err());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Jogo(Vec<Casa>);

impl Jogo {
    /// Plays `moves` from the start.
    pub fn from_moves(moves: &[Casa]) -> Result<Self, Error> {
        (moves.iter()).try_fold(Self::default(), |jogo, &casa| jogar(&jogo, casa))
    }

    /// The moves, oldest first.
    pub fn moves(&self) -> &[Casa] {
        &self.0
    }

    pub(crate) fn position(&self) -> Position {
        self.0
            .iter()
            .copied()
            .fold(Position::START, Position::after)
    }
}

impl FromStr for Jogo {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let moves: Result<Vec<_>, _> = text.split_whitespace().map(str::parse).collect();
        Self::from_moves(&moves?)
    }
}

/// All that the rules need to know of the moves so far.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub piece: Casa,
    pub mover: Jogador,
    /// The squares that the piece has been on, its own among them.
    trail: u64,
}

impl Position {
    const START: Self = Self {
        piece: Casa::START,
        mover: Jogador::Um,
        trail: Casa::START.bit(),
    };

    pub fn after(self, casa: Casa) -> Self {
        Self {
            piece: casa,
            mover: self.mover.other(),
            trail: self.trail | casa.bit(),
        }
    }

    pub fn has_visited(self, casa: Casa) -> bool {
        self.trail & casa.bit() != 0
    }

    pub fn moves(self) -> impl Iterator<Item = Casa> {
        let goes_on = Jogador::owning(self.piece).is_none();
        (self.piece.surroundings()).filter(move |&casa| goes_on && !self.has_visited(casa))
    }

    pub fn winner(self) -> Option<Jogador> {
        let is_stuck = || self.moves().next().is_none();
        Jogador::owning(self.piece).or_else(|| is_stuck().then_some(self.mover.other()))
    }
}

/// Tells whose turn it is.
///
/// **RAS-1** The board has 8 columns, `a` to `h`, and 8 rows, `1` to `8`. The piece starts on
/// `e5`. Player 1, whose goal is `a1`, moves first, and then takes turns with player 2, whose goal
/// is `h8`. A game is the list of its moves, oldest first, such as `("d4" "e4")`.
/// `(jogador-atual jogo)` returns 1 or 2: the player to move.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// assert_eq!(jogador_atual(&"d4".parse()?), Jogador::Dois);
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "jogador-atual")]
pub fn jogador_atual(jogo: &Jogo) -> Jogador {
    jogo.position().mover
}

/// Tells whether a move is legal.
///
/// **RAS-2** While the game goes on, the piece may step to any of the 8 squares around it on which
/// it has never been, `e5` included. `(jogada-valida-p jogo casa)` tells whether it may step to
/// `casa`. `(jogar jogo casa)` returns the game with that move at its end, and signals an error
/// if the move is illegal.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let jogo = "d4".parse()?;
/// assert!(jogada_valida_p(&jogo, "e4".parse()?));
/// assert!(!jogada_valida_p(&jogo, "e5".parse()?));
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "jogada-valida-p")]
pub fn jogada_valida_p(jogo: &Jogo, casa: Casa) -> bool {
    jogadas_possiveis(jogo).contains(&casa)
}

/// Makes a move, or says why it is illegal (RAS-2).
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let jogo = jogar(&Jogo::default(), "d4".parse()?)?;
/// assert_eq!(jogo, "d4".parse()?);
/// assert!(matches!(jogar(&jogo, "h1".parse()?), Err(Error::TooFar { .. })));
/// # Ok::<(), Error>(())
/// ```
pub fn jogar(jogo: &Jogo, casa: Casa) -> Result<Jogo, Error> {
    let position = jogo.position();
    if position.moves().any(|legal| legal == casa) {
        Ok(Jogo([jogo.moves(), &[casa]].concat()))
    } else if position.winner().is_some() {
        Err(Error::GameOver(casa))
    } else if position.has_visited(casa) {
        Err(Error::Visited(casa))
    } else {
        Err(Error::TooFar {
            from: position.piece,
            to: casa,
        })
    }
}

/// Names the winner, once there is one.
///
/// **RAS-3** When the piece is on a goal, the goal's owner has won, no matter who moved it there.
/// Anywhere else, a player who cannot move has lost. `(fim-de-jogo jogo)` returns the winner, 1 or
/// 2, or 0 while the game goes on.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// assert_eq!(fim_de_jogo(&"d4 c3 b2".parse()?), None);
/// assert_eq!(fim_de_jogo(&"d4 c3 b2 a1".parse()?), Some(Jogador::Um));
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "fim-de-jogo")]
pub fn fim_de_jogo(jogo: &Jogo) -> Option<Jogador> {
    jogo.position().winner()
}

/// Lists the legal moves.
///
/// **RAS-4** `(jogadas-possiveis jogo)` returns the legal moves, lowest row first and from left to
/// right within a row. A game that is over has none.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let moves = jogadas_possiveis(&"f4 g3 h2 h1".parse()?);
/// assert_eq!(moves, ["g1".parse()?, "g2".parse()?]);
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "jogadas-possiveis")]
pub fn jogadas_possiveis(jogo: &Jogo) -> Vec<Casa> {
    jogo.position().moves().collect()
}

/// Goes back to the end of round `n`, which must have begun (RAS-11). Round 0 is the new game.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// let jogo = "d4 e4 e3".parse()?;
/// assert_eq!(pos(&jogo, 1)?, "d4 e4".parse()?);
/// assert_eq!(pos(&jogo, 2)?, jogo);
/// assert!(pos(&jogo, 3).is_err());
/// # Ok::<(), Error>(())
/// ```
pub fn pos(jogo: &Jogo, n: usize) -> Result<Jogo, Error> {
    let last = jogo.moves().len().div_ceil(2);
    if n > last {
        return Err(Error::NoSuchRound { round: n, last });
    }
    Ok(Jogo(jogo.moves().iter().copied().take(2 * n).collect()))
}
