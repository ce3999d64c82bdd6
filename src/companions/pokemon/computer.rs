//! The computer player.

use std::cmp::Reverse;

use super::{Ataque, Error, Pokemon, STRUGGLE, calcula_dano};

/// Chooses a move.
///
/// **POK-9** `(melhor-ataque atacante defensor)` weighs only the moves that have PP, and returns 0
/// if there are none. A move's *estimate* is its damage with `r` at 85 and no critical hit. An
/// attacker whose `5*HP` is below its maximum HP takes the highest estimate. Otherwise, if at least
/// two estimates reach the defender's HP, it takes the most accurate of those moves, and then the
/// one with most PP. Otherwise it takes the highest estimate times accuracy. A tie that is left
/// goes to the lowest id.
///
/// ```
/// # use gabarito::companions::pokemon::*;
/// let moves = "2\nGore\n0\n50\n90\n5\nKick\n0\n100\n60\n5";
/// let mut ox = le_pokemon(&format!("Ox\n20\n90\n60\n30\n10\n10\n0\n16\n{moves}"))?;
/// let foe = ox.clone();
/// assert_eq!(melhor_ataque(&ox, &foe)?, 2);
/// ox.hp = 17;
/// assert_eq!(melhor_ataque(&ox, &foe)?, 1);
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "melhor-ataque")]
pub fn melhor_ataque(atacante: &Pokemon, defensor: &Pokemon) -> Result<usize, Error> {
    atacante.check()?;
    defensor.check()?;
    let mut choices = Vec::new();
    for (id, ataque) in atacante.usable_moves() {
        let estimate = calcula_dano(atacante, defensor, id, false, 85)?;
        choices.push(Choice {
            id,
            ataque,
            estimate,
        });
    }
    let is_knockout = |choice: &Choice| choice.estimate >= defensor.hp;
    Ok(if 5 * atacante.hp < atacante.hp_max {
        highest(&choices, |it| it.estimate)
    } else if choices.iter().filter(|it| is_knockout(it)).count() >= 2 {
        highest(&choices, |it| {
            (is_knockout(it), it.ataque.acu, it.ataque.pp)
        })
    } else {
        highest(&choices, |it| it.estimate * it.ataque.acu)
    })
}

struct Choice<'a> {
    id: usize,
    ataque: &'a Ataque,
    estimate: u32,
}

fn highest<Merit: Ord>(choices: &[Choice], merit: impl Fn(&Choice) -> Merit) -> usize {
    let best = choices.iter().max_by_key(|it| (merit(it), Reverse(it.id)));
    best.map_or(STRUGGLE, |choice| choice.id)
}
