//! Damage, and one attack.

use std::sync::LazyLock;

use num_rational::Ratio;

use super::quantity::{C, H, R};
use super::{Ataque, Error, Pokemon, Tipo, efetividade};

/// The id of the move that is left when all others are spent.
///
/// **POK-6** Move 0 is Struggle, a Normal move of accuracy 100 and power 50 that costs no PP. An
/// attack with it is an error while any move has PP. Its user loses half of the damage, rounded
/// down, and that is half of the whole damage even when the defender had less HP to lose.
pub const STRUGGLE: usize = 0;

static STRUGGLING: LazyLock<Ataque> = LazyLock::new(|| Ataque {
    nome: "Struggle".to_owned(),
    tipo: Tipo::Normal,
    acu: 100,
    pwr: 50,
    pp: 0,
});

/// Works out what a hit would do.
///
/// **POK-4** `(calcula-dano atacante defensor id critico r)` is
/// `floor(((2L+10)/250 * A/D * power + 2) * S * E * K * r/100)`, where nothing is rounded before
/// that floor. `L` is the attacker's level. `A` and `D` are attack and defence for a physical move,
/// and the two specials for a special one; if `D` is 0, it is taken as 1. `S` is 3/2 when the
/// attacker has the move's type, `E` comes from POK-3, and `K` is `(2L+5)/(L+5)` for a critical
/// hit; `S` and `K` are otherwise 1. `r` goes from 85 to 100. PP plays no part.
///
/// ```
/// # use gabarito::companions::pokemon::*;
/// let ox = le_pokemon("Ox\n20\n90\n60\n30\n10\n10\n0\n16\n1\nButt\n0\n90\n70\n5")?;
/// // (50/250 * 60/30 * 70 + 2) * 3/2
/// assert_eq!(calcula_dano(&ox, &ox, 1, false, 100)?, 45);
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "calcula-dano")]
pub fn calcula_dano(
    atacante: &Pokemon,
    defensor: &Pokemon,
    id: usize,
    critico: bool,
    r: u32,
) -> Result<u32, Error> {
    Ok(exact_damage(atacante, defensor, id, critico, r)?.to_integer() as u32)
}

/// The damage before its floor.
pub(crate) fn exact_damage(
    atacante: &Pokemon,
    defensor: &Pokemon,
    id: usize,
    critico: bool,
    r: u32,
) -> Result<Ratio<u64>, Error> {
    atacante.check()?;
    defensor.check()?;
    R.check(r)?;
    let over = |above: u32, below: u32| Ratio::new(u64::from(above), u64::from(below));
    let (&Ataque { tipo, pwr, .. }, l) = (atacante.move_with(id)?, atacante.nivel);
    let (a, d) = if tipo.is_special() {
        (atacante.spc, defensor.spc)
    } else {
        (atacante.atk, defensor.def)
    };
    let has_type = atacante.tipo1 == tipo || atacante.tipo2 == Some(tipo);
    let s = if has_type { over(3, 2) } else { Ratio::ONE };
    let e = over(efetividade(tipo, defensor.tipo1, defensor.tipo2), 100);
    let k = if critico {
        over(2 * l + 5, l + 5)
    } else {
        Ratio::ONE
    };
    let base = over(2 * l + 10, 250) * over(a, d.max(1)) * u64::from(pwr) + 2;
    Ok(base * s * e * k * over(r, 100))
}

/// Carries out one attack.
///
/// **POK-5** `(realiza-ataque atacante defensor id h c r)` returns `(attacker defender)` as they
/// are afterwards. The move spends 1 PP whether or not it hits; one that has no PP, or does not
/// exist, is an error. It hits when `h`, from 0 to 99, is below its accuracy. The hit is critical
/// when `c`, from 0 to 511, is below the attacker's speed. HP stops at 0.
///
/// ```
/// # use gabarito::companions::pokemon::*;
/// let ox = le_pokemon("Ox\n20\n90\n60\n30\n10\n10\n0\n16\n1\nButt\n0\n90\n70\n5")?;
/// let (attacker, defender) = realiza_ataque(&ox, &ox, 1, 89, 10, 100)?;
/// assert_eq!((attacker.ataques[0].pp, defender.hp), (4, 45));
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "realiza-ataque")]
pub fn realiza_ataque(
    atacante: &Pokemon,
    defensor: &Pokemon,
    id: usize,
    h: u32,
    c: u32,
    r: u32,
) -> Result<(Pokemon, Pokemon), Error> {
    let (mut atacante, mut defensor) = (atacante.clone(), defensor.clone());
    strike(&mut atacante, &mut defensor, id, [h, c, r])?;
    Ok((atacante, defensor))
}

/// What an attack came to.
pub(crate) enum Blow {
    Miss,
    Hit {
        damage: u32,
        critical: bool,
        recoil: u32,
    },
}

/// [`realiza_ataque`], in place. An error changes nothing.
pub(super) fn strike(
    atacante: &mut Pokemon,
    defensor: &mut Pokemon,
    id: usize,
    [h, c, r]: [u32; 3],
) -> Result<Blow, Error> {
    let hits = H.check(h)? < atacante.legal_move(id)?.acu;
    let critical = C.check(c)? < atacante.spd;
    let damage = calcula_dano(atacante, defensor, id, critical, r)?;
    if id != STRUGGLE {
        atacante.ataques[id - 1].pp -= 1;
    }
    if !hits {
        return Ok(Blow::Miss);
    }
    let recoil = if id == STRUGGLE { damage / 2 } else { 0 };
    defensor.hp = defensor.hp.saturating_sub(damage);
    atacante.hp = atacante.hp.saturating_sub(recoil);
    Ok(Blow::Hit {
        damage,
        critical,
        recoil,
    })
}

impl Pokemon {
    /// The move with this id, which may be Struggle.
    pub(crate) fn move_with(&self, id: usize) -> Result<&Ataque, Error> {
        match id {
            STRUGGLE => Ok(&STRUGGLING),
            _ => self.ataques.get(id - 1).ok_or(Error::NoSuchMove(id)),
        }
    }

    /// The same, if it may be used now.
    pub(crate) fn legal_move(&self, id: usize) -> Result<&Ataque, Error> {
        let ataque = self.move_with(id)?;
        match id {
            STRUGGLE if self.usable_moves().next().is_some() => Err(Error::EarlyStruggle),
            1.. if ataque.pp == 0 => Err(Error::NoPp(id)),
            _ => Ok(ataque),
        }
    }
}
