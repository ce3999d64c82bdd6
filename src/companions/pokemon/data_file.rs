//! The file that describes a Pokémon.

use super::creature::check_name;
use super::quantity::{
    ACCURACY, ATTACK, DEFENCE, FULL_HP, LEVEL, MOVES, POWER, PP, Quantity, SECOND_TYPE, SPECIAL,
    SPEED, TYPE,
};
use super::{Ataque, Error, Pokemon, Tipo};

/// Reads the text of a data file. Blank lines, and blanks around a value, are ignored.
///
/// **POK-1** `(le-pokemon texto)` reads a value from each line: name, level, HP, attack, defence,
/// speed, special, two types, and how many moves follow. Each move is five more lines: name, type,
/// accuracy, power and PP. A name may have spaces in it. The level is 1 to 100, the HP 1 to 999,
/// and the other four figures 0 to 999. There are at most 4 moves, with an accuracy up to 100, and
/// power and PP up to 255. Anything else is an error. The result is `(nome nivel hp hp-max atk def
/// spd spc tipo1 tipo2 ataques)`, where a move is `(nome tipo acu pwr pp)` and the first has id 1.
///
/// ```
/// # use gabarito::companions::pokemon::*;
/// let owl = le_pokemon("Barn Owl\n20\n55\n30\n25\n40\n35\n2\n16\n1\nPeck\n2\n100\n35\n30\n")?;
/// assert_eq!((owl.hp, owl.hp_max, owl.tipo2), (55, 55, None));
/// assert_eq!(owl.ataques[0].pwr, 35);
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "le-pokemon")]
pub fn le_pokemon(texto: &str) -> Result<Pokemon, Error> {
    let mut lines = Lines((1..).zip(texto.lines()));
    let (nome, nivel, hp) = (lines.name()?, lines.number(LEVEL)?, lines.number(FULL_HP)?);
    let pokemon = Pokemon {
        nome,
        nivel,
        hp,
        hp_max: hp,
        atk: lines.number(ATTACK)?,
        def: lines.number(DEFENCE)?,
        spd: lines.number(SPEED)?,
        spc: lines.number(SPECIAL)?,
        tipo1: Tipo::new(lines.number(TYPE)?)?,
        tipo2: Tipo::second(lines.number(SECOND_TYPE)?)?,
        ataques: (0..lines.number(MOVES)?)
            .map(|_| read_move(&mut lines))
            .collect::<Result<_, _>>()?,
    };
    match lines.next() {
        Some((line, _)) => {
            Err(Error::Malformed("the text goes on after its last move".into()).on_line(line))
        }
        None => Ok(pokemon),
    }
}

fn read_move(lines: &mut Lines) -> Result<Ataque, Error> {
    Ok(Ataque {
        nome: lines.name()?,
        tipo: Tipo::new(lines.number(TYPE)?)?,
        acu: lines.number(ACCURACY)?,
        pwr: lines.number(POWER)?,
        pp: lines.number(PP)?,
    })
}

/// The lines that are left, each with its number.
struct Lines<'a>(std::iter::Zip<std::ops::RangeFrom<usize>, std::str::Lines<'a>>);

impl<'a> Lines<'a> {
    fn next(&mut self) -> Option<(usize, &'a str)> {
        let (line, text) = self.0.find(|(_, text)| !text.trim().is_empty())?;
        Some((line, text.trim()))
    }

    fn expect(&mut self, what: &str) -> Result<(usize, &'a str), Error> {
        self.next()
            .ok_or_else(|| Error::Malformed(format!("the text ends before {what}")))
    }

    fn name(&mut self) -> Result<String, Error> {
        let (line, text) = self.expect("a name")?;
        check_name(text)
            .map(str::to_owned)
            .map_err(|error| error.on_line(line))
    }

    fn number(&mut self, quantity: Quantity) -> Result<u32, Error> {
        let (line, text) = self.expect(quantity.name())?;
        quantity.parse(text).map_err(|error| error.on_line(line))
    }
}
