//! A Pokémon and its moves.

use super::quantity::{ACCURACY, ATTACK, DEFENCE, HP, LEVEL, MOVES, POWER, PP, SPECIAL, SPEED};
use super::{Error, Tipo};

/// A Pokémon. In Lisp it is the list of these fields, in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pokemon {
    /// Its name.
    pub nome: String,
    /// Its level.
    pub nivel: u32,
    /// The hit points that it has left.
    pub hp: u32,
    /// Those that it started with.
    pub hp_max: u32,
    /// Its attack, for physical moves.
    pub atk: u32,
    /// Its defence against them.
    pub def: u32,
    /// Its speed.
    pub spd: u32,
    /// Its attack and its defence, for special moves.
    pub spc: u32,
    /// Its first type.
    pub tipo1: Tipo,
    /// Its second type. `None` is Blank.
    pub tipo2: Option<Tipo>,
    /// Its moves. The first has id 1.
    pub ataques: Vec<Ataque>,
}

/// A move. In Lisp it is the list of these fields, in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ataque {
    /// Its name.
    pub nome: String,
    /// Its type.
    pub tipo: Tipo,
    /// Its accuracy, as a percentage.
    pub acu: u32,
    /// Its power.
    pub pwr: u32,
    /// How many more times it can be used.
    pub pp: u32,
}

impl Pokemon {
    /// Holds it to the ranges of POK-1, except that it may have fainted.
    pub(super) fn check(&self) -> Result<(), Error> {
        check_name(&self.nome)?;
        LEVEL.check(self.nivel)?;
        HP.check(self.hp)?;
        HP.check(self.hp_max)?;
        ATTACK.check(self.atk)?;
        DEFENCE.check(self.def)?;
        SPEED.check(self.spd)?;
        SPECIAL.check(self.spc)?;
        MOVES.check_count(&self.ataques)?;
        for ataque in &self.ataques {
            check_name(&ataque.nome)?;
            ACCURACY.check(ataque.acu)?;
            POWER.check(ataque.pwr)?;
            PP.check(ataque.pp)?;
        }
        Ok(())
    }

    /// Each move with its id.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (usize, &Ataque)> {
        (1..).zip(&self.ataques)
    }

    /// Those that have PP left.
    pub(crate) fn usable_moves(&self) -> impl Iterator<Item = (usize, &Ataque)> {
        self.moves().filter(|(_, ataque)| ataque.pp > 0)
    }
}

pub(super) fn check_name(name: &str) -> Result<&str, Error> {
    let is_unwritable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    if name.trim().is_empty() || name.contains(is_unwritable) {
        return Err(Error::BadName);
    }
    Ok(name)
}
