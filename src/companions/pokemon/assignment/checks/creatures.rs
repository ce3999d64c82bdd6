//! Pokémon to check with: drawn at random, made plainer, and written as Lisp.

use crate::companions::pokemon::assignment::bindings::figures;
use crate::companions::pokemon::{Ataque, Pokemon, Tipo};
use crate::harness::assignment::choices::{between, one_of, spaced};
use crate::harness::assignment::without_each;
use crate::harness::lisp::Datum;
use crate::random::Random;

/// What shrinking moves towards. No type is strong or weak against Bird.
const PLAIN_NAME: &str = "A";
const PLAIN_TYPE: Tipo = Tipo::Bird;

/// A number in a range. Now and then it is at an end.
pub fn figure(random: &mut Random, least: u32, most: u32) -> u32 {
    if random.chance(0.1) {
        one_of(random, &[least, most])
    } else {
        between(random, least as usize..=most as usize) as u32
    }
}

/// `number`, or one of its neighbours.
pub fn around(random: &mut Random, number: u32) -> u32 {
    (number + random.below(3) as u32).saturating_sub(1)
}

/// A Pokémon that may have been hurt, and whose stats are at most `most`.
pub fn any_pokemon(random: &mut Random, most: u32) -> Pokemon {
    let [atk, def, spd, spc] = [(); 4].map(|()| figure(random, 0, most));
    let (hp_max, tipo1) = (figure(random, 1, most), one_of(random, &Tipo::ALL));
    let other = one_of(random, &Tipo::ALL);
    // Whether a type that is given twice counts twice is not for a check to settle.
    let tipo2 = (other != tipo1 && random.chance(0.6)).then_some(other);
    let own_types = [tipo1, tipo2.unwrap_or(tipo1)];
    Pokemon {
        nome: PLAIN_NAME.to_owned(),
        nivel: figure(random, 1, 100),
        hp: figure(random, 1, hp_max),
        hp_max,
        atk,
        def,
        spd,
        spc,
        tipo1,
        tipo2,
        ataques: (0..one_of(random, &[0, 1, 2, 3, 3, 4, 4, 4]))
            .map(|_| any_move(random, &own_types))
            .collect(),
    }
}

fn any_move(random: &mut Random, own_types: &[Tipo]) -> Ataque {
    let types = if random.chance(0.4) {
        own_types
    } else {
        &Tipo::ALL
    };
    Ataque {
        nome: PLAIN_NAME.to_owned(),
        tipo: one_of(random, types),
        acu: figure(random, 0, 100),
        pwr: figure(random, 0, 255),
        pp: one_of(random, &[0, 1, 2, 10, 35, 255]),
    }
}

/// The same with fewer moves, or with one thing in it made plain.
pub fn plainer(pokemon: &Pokemon) -> Vec<Pokemon> {
    const CHANGES: [fn(&mut Pokemon); 12] = [
        |it| it.nome = PLAIN_NAME.to_owned(),
        |it| it.tipo2 = None,
        |it| it.tipo1 = PLAIN_TYPE,
        |it| it.nivel = 20,
        |it| (it.hp, it.hp_max) = (100, 100),
        |it| it.hp_max = it.hp.max(1),
        |it| it.atk = 100,
        |it| it.def = 100,
        |it| it.spd = 100,
        |it| it.spc = 100,
        |it| it.ataques.iter_mut().for_each(|it| it.tipo = Tipo::Normal),
        |it| {
            it.ataques
                .iter_mut()
                .for_each(|it| it.nome = PLAIN_NAME.to_owned())
        },
    ];
    const MOVE_CHANGES: [fn(&mut Ataque); 3] =
        [|it| it.acu = 100, |it| it.pwr = 50, |it| it.pp = 10];
    let changed = |change: &dyn Fn(&mut Pokemon)| {
        let mut copy = pokemon.clone();
        change(&mut copy);
        copy
    };
    let fewer = without_each(&pokemon.ataques).into_iter();
    let mut plainer = Vec::from_iter(fewer.map(|ataques| Pokemon {
        ataques,
        ..pokemon.clone()
    }));
    plainer.extend(CHANGES.map(|change| changed(&change)));
    for index in 0..pokemon.ataques.len() {
        plainer.extend(MOVE_CHANGES.map(|change| changed(&|it| change(&mut it.ataques[index]))));
    }
    plainer.retain(|it| it != pokemon && it.tipo2 != Some(it.tipo1));
    plainer
}

pub fn string(text: &str) -> String {
    Datum::String(text.to_owned()).source()
}

/// The name and the four numbers of a move.
pub fn move_items(it: &Ataque) -> String {
    let (name, tipo) = (string(&it.nome), Tipo::number(it.tipo));
    format!("{name} {tipo} {} {} {}", it.acu, it.pwr, it.pp)
}

pub fn literal(it: &Pokemon) -> String {
    let moves = spaced(&it.ataques, |it| format!("({})", move_items(it)));
    let figures = spaced(figures(it), |figure| figure.to_string());
    format!("({} {figures} ({moves}))", string(&it.nome))
}

/// Steps that look at the Pokémon in `place` a half at a time, since feedback cuts long values.
pub fn expect_halves(place: &str) -> String {
    format!("(expect (butlast {place})) (expect (nth 10 {place}))")
}
