//! A whole battle.

use std::cmp::Ordering;

use super::attack::{Blow, strike};
use super::{Error, Pokemon, melhor_ataque};
use crate::companions::Seed;

pub(crate) const MOST_ATTACKS: usize = 1000;

/// One of the two Pokémon. Over HTTP, the first is the client's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// 1 in Lisp.
    First,
    /// 2 in Lisp.
    Second,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` is a draw, and 0 in Lisp.
    pub winner: Option<Side>,
    /// What the first Pokémon and the second have left.
    pub hp: [u32; 2],
    /// How many attacks there were, with those that missed.
    pub attacks: usize,
}

/// Lets the computer play both sides.
///
/// **POK-7** `(batalha p1 p2 semente)` returns `(winner hp1 hp2 attacks)`. The Pokémon with more
/// speed opens, and from then on they take turns, each choosing as POK-9 says. The battle is over
/// once one has no HP. The winner is 1 or 2, or 0 for a draw: when both have no HP, or when 1000
/// attacks have been made.
///
/// **POK-8** All chance comes from a seed `s` between 1 and 2147483646. To `draw(n)`, replace `s`
/// by `48271*s mod 2147483647`, and take that modulo `n`. If the speeds are equal, and only then,
/// `draw(2)` says who opens: 0 stands for the first Pokémon. Each attack, even one that misses,
/// draws `h = draw(100)`, then `c = draw(512)`, then `r = 85 + draw(16)`.
///
/// ```
/// # use gabarito::companions::{Seed, pokemon::*};
/// // Struggle cannot touch a Ghost.
/// let wisp = le_pokemon("Wisp\n5\n20\n9\n9\n9\n9\n8\n16\n0")?;
/// let ending = batalha(&wisp, &wisp, Seed::new(1)?)?;
/// assert_eq!(ending, Ending { winner: None, hp: [20, 20], attacks: 1000 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn batalha(p1: &Pokemon, p2: &Pokemon, semente: Seed) -> Result<Ending, Error> {
    p1.check()?;
    p2.check()?;
    let mut battle = Battle::new([p1.clone(), p2.clone()], semente);
    loop {
        if let Some(ending) = battle.ending() {
            return Ok(ending);
        }
        let [attacker, defender] = battle.facing();
        battle.attack(melhor_ataque(attacker, defender)?)?;
    }
}

impl Side {
    /// A pair that is in the order of the sides, with this side's half first.
    pub(crate) fn own_first<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        match self {
            Self::First => [first, second],
            Self::Second => [second, first],
        }
    }
}

impl Ending {
    /// The ending, if the battle is over after so many attacks.
    pub(crate) fn of([first, second]: &[Pokemon; 2], attacks: usize) -> Option<Self> {
        let hp = [first.hp, second.hp];
        let winner = match (first.hp, second.hp) {
            (1.., 1..) if attacks < MOST_ATTACKS => return None,
            (1.., 0) => Some(Side::First),
            (0, 1..) => Some(Side::Second),
            _ => None,
        };
        Some(Self {
            winner,
            hp,
            attacks,
        })
    }
}

/// A battle under way, whoever chooses the moves.
#[derive(Clone)]
pub(crate) struct Battle {
    fighters: [Pokemon; 2],
    turn: Side,
    attacks: usize,
    seed: Seed,
}

impl Battle {
    pub fn new(fighters: [Pokemon; 2], mut seed: Seed) -> Self {
        let turn = match fighters[0].spd.cmp(&fighters[1].spd) {
            Ordering::Greater => Side::First,
            Ordering::Less => Side::Second,
            Ordering::Equal => [Side::First, Side::Second][seed.draw(2)],
        };
        Self {
            fighters,
            turn,
            attacks: 0,
            seed,
        }
    }

    pub fn fighters(&self) -> &[Pokemon; 2] {
        &self.fighters
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The Pokémon whose turn it is, and then the other.
    pub fn facing(&self) -> [&Pokemon; 2] {
        self.turn.own_first(self.fighters.each_ref())
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.fighters, self.attacks)
    }

    /// Plays a turn. An illegal move changes nothing.
    pub fn attack(&mut self, id: usize) -> Result<Blow, Error> {
        let mut seed = self.seed;
        let draws = [seed.draw(100), seed.draw(512), 85 + seed.draw(16)].map(|draw| draw as u32);
        let [attacker, defender] = self.turn.own_first(self.fighters.each_mut());
        let [_, next] = self.turn.own_first([Side::First, Side::Second]);
        let blow = strike(attacker, defender, id, draws)?;
        (self.seed, self.turn, self.attacks) = (seed, next, self.attacks + 1);
        Ok(blow)
    }
}
