//! The input of every check in which two Pokémon meet.

use super::Subject;
use super::creatures::{any_pokemon, around, figure, literal, plainer};
use crate::companions::Seed;
use crate::companions::pokemon::{Pokemon, STRUGGLE};
use crate::companions::seed::{any_seed, smaller_seeds};
use crate::harness::assignment::choices::one_of;
use crate::harness::assignment::{Generator, Input};
use crate::random::Random;

/// Each check writes the part that it needs.
#[derive(Clone)]
pub struct Duel {
    pub attacker: Pokemon,
    pub defender: Pokemon,
    pub id: usize,
    pub critical: bool,
    pub h: u32,
    pub c: u32,
    pub r: u32,
    pub seed: Seed,
}

impl Duel {
    /// `h` and `c` often lie on the edge of a hit and of a critical one.
    fn any(random: &mut Random) -> Self {
        let most = one_of(random, &[150, 300, 999]);
        let (attacker, defender) = (any_pokemon(random, most), any_pokemon(random, most));
        let id = 1 + random.below(attacker.ataques.len());
        let accuracy = attacker.move_with(id).map_or(100, |it| it.acu);
        let mut roll = |edge, most| {
            if random.chance(0.5) {
                around(random, edge).min(most)
            } else {
                figure(random, 0, most)
            }
        };
        Self {
            h: roll(accuracy, 99),
            c: roll(attacker.spd, 511),
            r: figure(random, 85, 100),
            critical: random.chance(0.5),
            seed: any_seed(random),
            attacker,
            defender,
            id,
        }
    }

    /// The two, as arguments.
    pub fn pair(&self) -> String {
        format!("'{} '{}", literal(&self.attacker), literal(&self.defender))
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }
}

impl Input for Duel {
    fn smaller(&self) -> Vec<Self> {
        let mut smaller = Vec::new();
        if self.id > 1 && self.id <= self.attacker.ataques.len() {
            smaller.push(self.with(|it| {
                it.attacker.ataques.drain(..it.id - 1);
                it.id = 1;
            }));
        }
        let (attackers, defenders) = (plainer(&self.attacker), plainer(&self.defender));
        smaller.extend(
            defenders
                .into_iter()
                .map(|plain| self.with(|it| it.defender = plain)),
        );
        smaller.extend(
            attackers
                .into_iter()
                .map(|plain| self.with(|it| it.attacker = plain)),
        );
        smaller.extend(self.critical.then(|| self.with(|it| it.critical = false)));
        smaller.extend((self.h != 0).then(|| self.with(|it| it.h = 0)));
        smaller.extend((self.c != 511).then(|| self.with(|it| it.c = 511)));
        smaller.extend((self.r != 100).then(|| self.with(|it| it.r = 100)));
        smaller.extend(smaller_seeds(self.seed).map(|seed| self.with(|it| it.seed = seed)));
        smaller
    }
}

/// A check on duels. `aim` turns any duel into one that is likely to be on the subject.
pub fn check(
    name: &str,
    subject: Subject,
    says: &str,
    trials: usize,
    aim: fn(&mut Duel, &mut Random),
    steps: fn(&Duel) -> Option<String>,
) -> Generator {
    let draw = move |random: &mut Random, _| {
        let mut duel = Duel::any(random);
        aim(&mut duel, random);
        duel
    };
    Generator::new(
        format!("{}/{name}", subject.0),
        subject,
        says,
        trials,
        draw,
        steps,
    )
}

pub fn unaimed(_: &mut Duel, _: &mut Random) {}

/// Leaves the attacker with nothing but Struggle.
pub fn spent(duel: &mut Duel, _: &mut Random) {
    duel.attacker.ataques.iter_mut().for_each(|it| it.pp = 0);
    duel.id = STRUGGLE;
}
