//! Checks of types, damage, attacks and battles: POK-3 to POK-8.

use super::creatures::{expect_halves, figure};
use super::duel::{Duel, check, spent, unaimed};
use crate::companions::pokemon::{Tipo, batalha, exact_damage, realiza_ataque};
use crate::harness::assignment::choices::{in_turn, one_of};
use crate::harness::assignment::{Generator, Input};
use crate::random::Random;

/// Longer battles show nothing more, and written cases go to the limit of POK-7.
const MOST_ATTACKS: usize = 40;

pub fn checks() -> Vec<Generator> {
    let (damage, attack) = (("calcula-dano", "POK-4"), ("realiza-ataque", "POK-5"));
    vec![
        matchups("whole-table", "Each entry of the table is right.", false),
        matchups(
            "two-types",
            "The multipliers of two types are multiplied.",
            true,
        ),
        check(
            "any-move",
            damage,
            "The damage follows the formula.",
            150,
            unaimed,
            damaging,
        ),
        check(
            "whole-number",
            damage,
            "A damage that is exactly whole loses nothing to rounding on the way.",
            80,
            round_figures,
            damaging_wholly,
        ),
        check(
            "struggle",
            ("calcula-dano", "POK-6"),
            "Move 0 is Normal, with power 50.",
            30,
            spent,
            damaging,
        ),
        check(
            "any-move",
            attack,
            "An attack spends 1 PP, and a hit takes its damage.",
            100,
            unaimed,
            attacking,
        ),
        check(
            "struggle",
            ("realiza-ataque", "POK-6"),
            "Struggle spends no PP, and costs its user half of the damage.",
            50,
            spent,
            attacking,
        ),
        check(
            "any-pair",
            ("batalha", "POK-7"),
            "The faster opens, and they take turns until one faints.",
            30,
            sturdy,
            |it| battling(it).filter(|_| it.attacker.spd != it.defender.spd),
        ),
        check(
            "equal-speeds",
            ("batalha", "POK-8"),
            "Between equal speeds, the first draw says who opens.",
            15,
            |it, random| {
                sturdy(it, random);
                it.defender.spd = it.attacker.spd;
            },
            |it| battling(it).filter(|_| it.attacker.spd == it.defender.spd),
        ),
    ]
}

/// A move's type, and a defender's.
struct Matchup(Tipo, Tipo, Option<Tipo>);

impl Input for Matchup {
    fn smaller(&self) -> Vec<Self> {
        Vec::new()
    }
}

fn matchups(name: &str, says: &str, has_two: bool) -> Generator {
    let count = Tipo::ALL.len();
    Generator::new(
        format!("efetividade/{name}"),
        ("efetividade", "POK-3"),
        says,
        count * count,
        move |random, number| {
            let (tipo, listed) = (
                in_turn(number / count, &Tipo::ALL),
                in_turn(number, &Tipo::ALL),
            );
            match has_two {
                true => Matchup(tipo, one_of(random, &Tipo::ALL), Some(listed)),
                false => Matchup(tipo, listed, None),
            }
        },
        |&Matchup(tipo, first, second)| {
            let [a, b, c] = [Some(tipo), Some(first), second].map(Tipo::number);
            (b != c).then(|| format!("(expect (efetividade {a} {b} {c}))"))
        },
    )
}

/// Figures whose damage is often whole, which is where floats come out a hair too low.
fn round_figures(duel: &mut Duel, random: &mut Random) {
    let mut round = |most: u32| 10 * figure(random, 1, most / 10);
    let (attacker, defender) = (&mut duel.attacker, &mut duel.defender);
    (attacker.nivel, attacker.atk, attacker.spc) = (round(100), round(300), round(300));
    (defender.def, defender.spc) = (round(100), round(100));
    attacker
        .ataques
        .iter_mut()
        .for_each(|it| it.pwr = round(250));
    duel.r = one_of(random, &[85, 90, 95, 100, 100]);
}

/// Enough HP, and little enough PP, for a battle to go through several rules of POK-9.
fn sturdy(duel: &mut Duel, random: &mut Random) {
    for fighter in [&mut duel.attacker, &mut duel.defender] {
        fighter.hp = figure(random, 200, 999);
        fighter.hp_max = fighter.hp.max(figure(random, 200, 999));
        fighter
            .ataques
            .iter_mut()
            .for_each(|it| it.pp = figure(random, 0, 4));
    }
}

fn damaging(it: &Duel) -> Option<String> {
    it.attacker.move_with(it.id).ok()?;
    let critical = if it.critical { "t" } else { "nil" };
    Some(format!(
        "(expect (calcula-dano {} {} {critical} {}))",
        it.pair(),
        it.id,
        it.r
    ))
}

fn damaging_wholly(it: &Duel) -> Option<String> {
    let exact = exact_damage(&it.attacker, &it.defender, it.id, it.critical, it.r).ok()?;
    damaging(it).filter(|_| exact.is_integer() && exact.to_integer() > 0)
}

fn attacking(it: &Duel) -> Option<String> {
    let &Duel { id, h, c, r, .. } = it;
    realiza_ataque(&it.attacker, &it.defender, id, h, c, r).ok()?;
    let halves = ["(first after)", "(second after)"]
        .map(expect_halves)
        .join(" ");
    let call = format!("(realiza-ataque {} {id} {h} {c} {r})", it.pair());
    Some(format!(
        "(setf after {call}) (expect (length after)) {halves}"
    ))
}

fn battling(it: &Duel) -> Option<String> {
    let ending = batalha(&it.attacker, &it.defender, it.seed).ok()?;
    (ending.attacks <= MOST_ATTACKS)
        .then(|| format!("(expect (batalha {} {}))", it.pair(), it.seed.get()))
}
