//! What a person sees of a battle, and how they take part in it.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};

use crate::companions::Seed;
use crate::companions::pokemon::{
    Battle, Blow, Ending, MOST_ATTACKS, Pokemon, STRUGGLE, Side, melhor_ataque,
};
use crate::companions::prompt::{ask, complain};
use crate::harness::text::{harmless, one_line};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Player {
    Person,
    Computer,
}

pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
}

impl Console<'_> {
    /// Names come from files and from the network, so every line goes through here.
    pub fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{}", harmless(line))?;
        self.out.flush()
    }

    pub fn introduce(&mut self, fighters: &[Pokemon; 2], seed: Option<Seed>) -> io::Result<()> {
        let seed = seed.map_or(String::new(), |seed| format!(", with seed {}", seed.get()));
        self.say(&format!("{}{seed}.", standing(fighters, Side::First)))
    }

    /// A legal move for one side.
    pub fn choose(&mut self, player: Player, fighters: &[Pokemon; 2], side: Side) -> Result<usize> {
        let [own, foe] = side.own_first(fighters.each_ref());
        if let Player::Computer = player {
            return Ok(melhor_ataque(own, foe)?);
        }
        self.say(&format!("\n{}", standing(fighters, side)))?;
        self.list_moves(own)?;
        loop {
            let line = ask("Your move? ", self.input, self.out)?;
            let line = line.context("the input ended before the battle did")?;
            match line.parse().map(|id| own.legal_move(id).map(|_| id)) {
                Ok(Ok(id)) => return Ok(id),
                Ok(Err(illegal)) => complain(illegal),
                Err(_) => complain(format!(
                    "type the number of a move, not {:?}",
                    one_line(&line, 30)
                )),
            }
        }
    }

    fn list_moves(&mut self, own: &Pokemon) -> io::Result<()> {
        let lengths = own.ataques.iter().map(|it| it.nome.chars().count());
        let width = lengths.max().unwrap_or(0).min(40);
        for (id, it) in own.moves() {
            let (name, pp, tipo) = (&it.nome, it.pp, it.tipo);
            let figures = format!("{tipo:?}, power {}, accuracy {}", it.pwr, it.acu);
            self.say(&format!("  {id}  {name:width$}  {pp:3} PP  ({figures})"))?;
        }
        match own.legal_move(STRUGGLE) {
            Ok(struggle) => self.say(&format!("  {STRUGGLE}  {}", struggle.nome)),
            Err(_) => Ok(()),
        }
    }

    /// Plays a turn and tells of it, and of the ending if it brings one.
    pub fn attack(&mut self, battle: &mut Battle, id: usize) -> Result<()> {
        let side = battle.turn();
        let blow = battle.attack(id)?;
        let [own, foe] = side.own_first(battle.fighters().each_ref());
        let [name, foe_name] = side.own_first(names(battle.fighters()));
        let effect = match blow {
            Blow::Miss => "misses.".to_owned(),
            Blow::Hit {
                damage,
                critical,
                recoil,
            } => {
                let critical = if critical { "a critical " } else { "" };
                let recoil = if recoil > 0 {
                    format!(", at a cost of {recoil}")
                } else {
                    String::new()
                };
                format!(
                    "deals {critical}{damage}{recoil}. {foe_name} has {} HP left.",
                    foe.hp
                )
            }
        };
        self.say(&format!(
            "{name} uses {} and {effect}",
            own.move_with(id)?.nome
        ))?;
        if let Some(ending) = battle.ending() {
            self.conclude(battle.fighters(), ending)?;
        }
        Ok(())
    }

    pub fn conclude(&mut self, fighters: &[Pokemon; 2], ending: Ending) -> io::Result<()> {
        self.say(&match ending.winner {
            Some(side) => {
                let ([name, _], [hp, _]) =
                    (side.own_first(names(fighters)), side.own_first(ending.hp));
                format!("{name} wins, with {hp} HP left.")
            }
            None if ending.hp == [0, 0] => "It is a draw: both have fainted.".to_owned(),
            None => format!("It is a draw: {MOST_ATTACKS} attacks have been made."),
        })
    }
}

/// The two names, numbered when they are the same.
pub fn names([first, second]: &[Pokemon; 2]) -> [String; 2] {
    if first.nome == second.nome {
        [1, 2].map(|number| format!("{} {number}", first.nome))
    } else {
        [first.nome.clone(), second.nome.clone()]
    }
}

fn standing(fighters: &[Pokemon; 2], side: Side) -> String {
    let [name, foe_name] = side.own_first(names(fighters));
    let [own, foe] = side.own_first(fighters.each_ref());
    format!("{name} ({} HP) against {foe_name} ({} HP)", own.hp, foe.hp)
}
