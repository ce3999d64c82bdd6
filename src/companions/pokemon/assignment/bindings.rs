//! The assignment's Lisp names, each bound to the Rust function that mirrors it.

use crate::companions::Seed;
use crate::companions::pokemon::{self, Ataque, Ending, Pokemon, Side, Tipo};
use crate::harness::lisp::{FromLisp, IntoLisp, Library, Result, Signal, Value, budget};

/// About what one attack of a battle costs, in the evaluator's steps.
const STEPS_AN_ATTACK: usize = 100;

pub fn library() -> Library {
    let mut library = Library::default();
    library.function("le-pokemon texto", |texto: String| {
        pokemon::le_pokemon(&texto)
    });
    library.function(
        "efetividade tipo tipo1 tipo2",
        |tipo: Tipo, tipo1: Tipo, tipo2: u32| {
            Tipo::second(tipo2).map(|tipo2| pokemon::efetividade(tipo, tipo1, tipo2))
        },
    );
    library.function(
        "calcula-dano atacante defensor id critico r",
        |atacante: Pokemon, defensor: Pokemon, id: usize, critico: bool, r: u32| {
            pokemon::calcula_dano(&atacante, &defensor, id, critico, r)
        },
    );
    library.function(
        "realiza-ataque atacante defensor id h c r",
        |atacante: Pokemon, defensor: Pokemon, id: usize, h: u32, c: u32, r: u32| {
            pokemon::realiza_ataque(&atacante, &defensor, id, h, c, r).map(<[Pokemon; 2]>::from)
        },
    );
    library.function(
        "melhor-ataque atacante defensor",
        |atacante: Pokemon, defensor: Pokemon| pokemon::melhor_ataque(&atacante, &defensor),
    );
    library.function(
        "batalha p1 p2 semente",
        |p1: Pokemon, p2: Pokemon, semente: Seed| {
            let ending = pokemon::batalha(&p1, &p2, semente)?;
            budget::spend(ending.attacks * STEPS_AN_ATTACK).map(|()| ending)
        },
    );
    library.function("cria-bs pokemons", |pokemons: Vec<Pokemon>| {
        pokemon::cria_bs(&pokemons)
    });
    library.function("le-bs texto", |texto: String| pokemon::le_bs(&texto));
    library
}

impl From<pokemon::Error> for Signal {
    fn from(error: pokemon::Error) -> Self {
        Self::error(error)
    }
}

impl FromLisp for Tipo {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(Self::new(value.to()?)?)
    }
}

impl FromLisp for Ataque {
    fn from_lisp(value: &Value) -> Result<Self> {
        let [nome, tipo, acu, pwr, pp] = value.to::<[Value; 5]>()?;
        Ok(Self {
            nome: nome.to()?,
            tipo: tipo.to()?,
            acu: acu.to()?,
            pwr: pwr.to()?,
            pp: pp.to()?,
        })
    }
}

impl IntoLisp for Ataque {
    fn into_lisp(self) -> Result<Value> {
        (
            self.nome,
            [Tipo::number(self.tipo), self.acu, self.pwr, self.pp],
        )
            .into_lisp()
    }
}

impl FromLisp for Pokemon {
    fn from_lisp(value: &Value) -> Result<Self> {
        let [
            nome,
            nivel,
            hp,
            hp_max,
            atk,
            def,
            spd,
            spc,
            tipo1,
            tipo2,
            ataques,
        ] = value.to::<[Value; 11]>()?;
        Ok(Self {
            nome: nome.to()?,
            nivel: nivel.to()?,
            hp: hp.to()?,
            hp_max: hp_max.to()?,
            atk: atk.to()?,
            def: def.to()?,
            spd: spd.to()?,
            spc: spc.to()?,
            tipo1: tipo1.to()?,
            tipo2: Tipo::second(tipo2.to()?)?,
            ataques: ataques.to()?,
        })
    }
}

impl IntoLisp for Pokemon {
    fn into_lisp(self) -> Result<Value> {
        let figures = figures(&self).map(u32::into_lisp);
        let items = [self.nome.into_lisp()]
            .into_iter()
            .chain(figures)
            .chain([self.ataques.into_lisp()]);
        items.collect::<Result<_>>().map(Value::list)
    }
}

/// The numbers between a Pokémon's name and its moves.
pub fn figures(it: &Pokemon) -> [u32; 9] {
    let (tipo1, tipo2) = (Tipo::number(it.tipo1), Tipo::number(it.tipo2));
    [
        it.nivel, it.hp, it.hp_max, it.atk, it.def, it.spd, it.spc, tipo1, tipo2,
    ]
}

impl IntoLisp for Ending {
    fn into_lisp(self) -> Result<Value> {
        let winner = match self.winner {
            None => 0,
            Some(Side::First) => 1,
            Some(Side::Second) => 2,
        };
        [winner, self.hp[0], self.hp[1], self.attacks as u32].into_lisp()
    }
}
