//! The range of every number in the statement, once for the data file, the XML and the arguments.

use super::Error;
use crate::harness::text::one_line;

pub const LEVEL: Quantity = Quantity("the level", 1, 100);
pub const FULL_HP: Quantity = Quantity("the HP", 1, 999);
pub const HP: Quantity = Quantity("the HP", 0, 999);
pub const ATTACK: Quantity = Quantity("the attack", 0, 999);
pub const DEFENCE: Quantity = Quantity("the defence", 0, 999);
pub const SPEED: Quantity = Quantity("the speed", 0, 999);
pub const SPECIAL: Quantity = Quantity("the special", 0, 999);
pub const TYPE: Quantity = Quantity("a type", 0, 15);
pub const SECOND_TYPE: Quantity = Quantity("the second type", 0, 16);
pub const MOVES: Quantity = Quantity("the number of moves", 0, 4);
pub const MOVE_ID: Quantity = Quantity("a move's id", 1, 4);
pub const ACCURACY: Quantity = Quantity("a move's accuracy", 0, 100);
pub const POWER: Quantity = Quantity("a move's power", 0, 255);
pub const PP: Quantity = Quantity("a move's PP", 0, 255);
pub const FIGHTERS: Quantity = Quantity("the number of Pokémon", 1, 2);
pub const H: Quantity = Quantity("h", 0, 99);
pub const C: Quantity = Quantity("c", 0, 511);
pub const R: Quantity = Quantity("r", 85, 100);

/// What a number is called, the least that it may be, and the most.
#[derive(Clone, Copy)]
pub struct Quantity(&'static str, u32, u32);

impl Quantity {
    pub fn check(self, number: u32) -> Result<u32, Error> {
        if !(self.1..=self.2).contains(&number) {
            return Err(self.refuse(&number.to_string()));
        }
        Ok(number)
    }

    pub fn check_count<T>(self, items: &[T]) -> Result<u32, Error> {
        self.check(items.len().try_into().unwrap_or(u32::MAX))
    }

    pub fn parse(self, text: &str) -> Result<u32, Error> {
        self.check(text.parse().map_err(|_| self.refuse(text))?)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    fn refuse(self, found: &str) -> Error {
        let (Self(what, least, most), found) = (self, one_line(found, 30));
        Error::BadNumber {
            what,
            least,
            most,
            found,
        }
    }
}
