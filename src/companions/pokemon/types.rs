//! The types, and what each does to the others.

use super::Error;
use super::quantity::{SECOND_TYPE, TYPE};

/// The type of a move or of a Pokémon.
///
/// **POK-2** The types are numbered from 0: Normal, Fighting, Flying, Poison, Ground, Rock, Bird,
/// Bug and Ghost, which are *physical*, and from 9 Fire, Water, Grass, Electric, Psychic, Ice and
/// Dragon, which are *special*. 16 is Blank. It says that a Pokémon has no second type, and is an
/// error anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Tipo {
    Normal,
    Fighting,
    Flying,
    Poison,
    Ground,
    Rock,
    Bird,
    Bug,
    Ghost,
    Fire,
    Water,
    Grass,
    Electric,
    Psychic,
    Ice,
    Dragon,
}

use Tipo::*;

impl Tipo {
    pub(crate) const ALL: [Self; 16] = [
        Normal, Fighting, Flying, Poison, Ground, Rock, Bird, Bug, Ghost, Fire, Water, Grass,
        Electric, Psychic, Ice, Dragon,
    ];

    pub(crate) fn new(number: u32) -> Result<Self, Error> {
        Ok(Self::ALL[TYPE.check(number)? as usize])
    }

    /// A second type, which may be Blank.
    pub(crate) fn second(number: u32) -> Result<Option<Self>, Error> {
        Ok(Self::ALL.get(SECOND_TYPE.check(number)? as usize).copied())
    }

    pub(crate) fn number(tipo: impl Into<Option<Self>>) -> u32 {
        tipo.into()
            .map_or(Self::ALL.len() as u32, |tipo| tipo as u32)
    }

    pub(super) fn is_special(self) -> bool {
        self >= Fire
    }

    /// The types on which a move of this one does double damage, half, and none.
    #[rustfmt::skip]
    fn matchups(self) -> [&'static [Self]; 3] {
        match self {
            Normal => [&[], &[Rock], &[Ghost]],
            Fighting => [&[Normal, Rock, Ice], &[Flying, Poison, Bug, Psychic], &[Ghost]],
            Flying => [&[Fighting, Bug, Grass], &[Rock, Electric], &[]],
            Poison => [&[Bug, Grass], &[Poison, Ground, Rock, Ghost], &[]],
            Ground => [&[Poison, Rock, Fire, Electric], &[Bug, Grass], &[Flying]],
            Rock => [&[Flying, Bug, Fire, Ice], &[Fighting, Ground], &[]],
            Bird => [&[], &[], &[]],
            Bug => [&[Poison, Grass, Psychic], &[Fighting, Flying, Ghost, Fire], &[]],
            Ghost => [&[Ghost], &[], &[Normal, Psychic]],
            Fire => [&[Bug, Grass, Ice], &[Rock, Fire, Water, Dragon], &[]],
            Water => [&[Ground, Rock, Fire], &[Water, Grass, Dragon], &[]],
            Grass => [&[Ground, Rock, Water], &[Flying, Poison, Bug, Fire, Grass, Dragon], &[]],
            Electric => [&[Flying, Water], &[Grass, Electric, Dragon], &[Ground]],
            Psychic => [&[Fighting, Poison], &[Psychic], &[]],
            Ice => [&[Flying, Ground, Grass, Dragon], &[Water, Ice], &[]],
            Dragon => [&[Dragon], &[], &[]],
        }
    }

    /// Twice the multiplier, which makes it whole.
    fn halves_against(self, defender: Self) -> u32 {
        match self.matchups().map(|types| types.contains(&defender)) {
            [true, _, _] => 4,
            [_, true, _] => 1,
            [_, _, true] => 0,
            _ => 2,
        }
    }
}

/// Tells how well a move works on a defender, as a percentage.
///
/// **POK-3** The course's table has a multiplier of 0, 1/2, 1 or 2 for each type of move (its row)
/// on each type of defender (its column). `E` multiplies those of the defender's types, leaving out
/// Blank, and `(efetividade tipo tipo1 tipo2)` returns the integer `100*E`. The table keeps the
/// quirks of the first games: Ghost, for one, does nothing to Psychic.
///
/// ```
/// # use gabarito::companions::pokemon::{Tipo::*, *};
/// assert_eq!(efetividade(Electric, Grass, Some(Poison)), 50);
/// assert_eq!(efetividade(Ghost, Psychic, None), 0);
/// ```
pub fn efetividade(tipo: Tipo, tipo1: Tipo, tipo2: Option<Tipo>) -> u32 {
    let defenders = std::iter::once(tipo1).chain(tipo2);
    defenders.fold(100, |percent, defender| {
        percent * tipo.halves_against(defender) / 2
    })
}
