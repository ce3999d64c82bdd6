//! Checks of the computer player, one for each rule of POK-9.

use super::Subject;
use super::creatures::around;
use super::duel::{Duel, check, spent};
use crate::companions::pokemon::calcula_dano;
use crate::harness::assignment::Generator;
use crate::harness::assignment::choices::one_of;
use crate::random::Random;

const SUBJECT: Subject = ("melhor-ataque", "POK-9");

#[derive(PartialEq)]
enum Rule {
    Struggle,
    LowHp,
    Knockouts,
    Otherwise,
}

pub fn checks() -> Vec<Generator> {
    vec![
        check(
            "no-pp",
            SUBJECT,
            "With no PP left, the choice is Struggle.",
            10,
            spent,
            |it| choosing(it, Rule::Struggle),
        ),
        check(
            "low-hp",
            SUBJECT,
            "Below a fifth of its HP, a Pokémon takes the highest estimate.",
            100,
            close_calls,
            |it| choosing(it, Rule::LowHp),
        ),
        check(
            "knockouts",
            SUBJECT,
            "Of two or more knockouts, it takes the most accurate, then the one with most PP.",
            150,
            close_calls,
            |it| choosing(it, Rule::Knockouts),
        ),
        check(
            "best-on-average",
            SUBJECT,
            "With enough HP and at most one knockout, it takes the highest estimate times accuracy.",
            150,
            close_calls,
            |it| choosing(it, Rule::Otherwise),
        ),
    ]
}

/// Makes moves tie, and puts both HPs on the edge of a rule.
fn close_calls(duel: &mut Duel, random: &mut Random) {
    let attacker = &mut duel.attacker;
    if random.chance(0.6) {
        let types = [attacker.tipo1, duel.defender.tipo1];
        for ataque in &mut attacker.ataques {
            ataque.tipo = one_of(random, &types);
            ataque.acu = one_of(random, &[50, 70, 100]);
            ataque.pwr = one_of(random, &[40, 41, 80]);
        }
    }
    if random.chance(0.5) {
        attacker.hp_max = around(random, 5 * attacker.hp).min(999);
    }
    let estimates = estimates(duel);
    if let Some(&estimate) = random.pick(&estimates).filter(|_| random.chance(0.8)) {
        duel.defender.hp = around(random, estimate).clamp(1, 999);
        duel.defender.hp_max = duel.defender.hp_max.max(duel.defender.hp);
    }
}

fn estimates(it: &Duel) -> Vec<u32> {
    let estimate = |(id, _)| calcula_dano(&it.attacker, &it.defender, id, false, 85);
    it.attacker.usable_moves().flat_map(estimate).collect()
}

/// The steps, if this rule decides and has a choice to make.
fn choosing(it: &Duel, rule: Rule) -> Option<String> {
    let estimates = estimates(it);
    let knockouts = estimates
        .iter()
        .filter(|&&estimate| estimate >= it.defender.hp);
    let decider = match estimates.len() {
        0 => Rule::Struggle,
        1 if it.attacker.ataques.len() == 1 => return None,
        _ if 5 * it.attacker.hp < it.attacker.hp_max => Rule::LowHp,
        _ if knockouts.count() >= 2 => Rule::Knockouts,
        _ => Rule::Otherwise,
    };
    (decider == rule).then(|| format!("(expect (melhor-ataque {}))", it.pair()))
}
