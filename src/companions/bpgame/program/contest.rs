//! A match between a person and the computer.

use std::io::{BufRead, Write};

use anyhow::{Context, Result};

use super::drawing::{self, cell, direction_of};
use crate::companions::bpgame::{
    Campo, Celda, Direccion, Jugador, KICK_OFF, ruta_backtracking, tirar,
};
use crate::companions::prompt::{ask, complain};
use crate::harness::text::counted;

const HOW_TO_SHOOT: &str = "type a direction and a strength, such as UR 3 or -1 1 3";

/// Where a shot left the ball, and who scored.
type Outcome = (Celda, Option<Jugador>);

/// **BPG-10** The players shoot in turn, player 1 first. After a goal the ball returns to `(4 7)`,
/// and the first to score the agreed number wins. The computer, player 2, finds its route of BPG-5
/// and shoots as far as the route's first turn. With no route, it passes.
pub fn play(campo: &Campo, goals: u32, input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    let target = counted(goals as usize, "goal");
    writeln!(
        out,
        "You are player 1, and the first to score {target} wins."
    )?;
    writeln!(out, "To shoot, {HOW_TO_SHOOT}. Q leaves.")?;
    let (mut ball, mut score) = (KICK_OFF, [0, 0]);
    for player in [Jugador::Uno, Jugador::Dos].into_iter().cycle() {
        let outcome = match player {
            Jugador::Uno => person_shoots(campo, ball, input, out)?,
            Jugador::Dos => Some(computer_shoots(campo, ball, out)?),
        };
        let Some((stop, scorer)) = outcome else {
            writeln!(out, "\nThe match is left at {}-{}.", score[0], score[1])?;
            break;
        };
        ball = stop;
        if let Some(scorer) = scorer.map(|scorer| scorer as usize) {
            ball = KICK_OFF;
            score[scorer - 1] += 1;
            writeln!(out, "Goal for player {scorer}: {}-{}.", score[0], score[1])?;
            if score[scorer - 1] == goals {
                writeln!(out, "Player {scorer} wins.")?;
                break;
            }
        }
    }
    Ok(())
}

/// Asks until there is a shot, or the person has left.
fn person_shoots(
    campo: &Campo,
    ball: Celda,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
) -> Result<Option<Outcome>> {
    writeln!(out)?;
    drawing::write(campo, ball, out)?;
    while let Some(line) = ask("shot> ", input, out)? {
        let line = line.to_uppercase();
        let shoot = || -> Result<_> {
            let (direction, strength) =
                read_shot(&line).with_context(|| format!("that is no shot: {HOW_TO_SHOOT}"))?;
            Ok(tirar(campo, ball, direction, strength)?)
        };
        match line.as_str() {
            "Q" => break,
            "" => {}
            _ => match shoot() {
                Ok(outcome) => {
                    writeln!(out, "You shoot the ball to {}.", cell(outcome.0))?;
                    return Ok(Some(outcome));
                }
                Err(error) => complain(error),
            },
        }
    }
    Ok(None)
}

/// `UR 3`, `-1 1 3` or `(-1 1) 3`.
fn read_shot(line: &str) -> Option<(Direccion, usize)> {
    let line = line.replace(['(', ')', ','], " ");
    match Vec::from_iter(line.split_whitespace())[..] {
        [letters, strength] => {
            let add = |(down, right): Direccion, letter| {
                direction_of(letter).map(|step| (down + step.0, right + step.1))
            };
            Some((
                letters.chars().try_fold((0, 0), add)?,
                strength.parse().ok()?,
            ))
        }
        [down, right, strength] => Some((
            (down.parse().ok()?, right.parse().ok()?),
            strength.parse().ok()?,
        )),
        _ => None,
    }
}

fn computer_shoots(campo: &Campo, ball: Celda, out: &mut dyn Write) -> Result<Outcome> {
    let route = ruta_backtracking(campo, ball, Jugador::Dos.goal())?.unwrap_or_default();
    let first = route.chars().next();
    let Some((letter, direction)) = first.zip(first.and_then(direction_of)) else {
        writeln!(out, "The computer has no route, and passes.")?;
        return Ok((ball, None));
    };
    let strength = route.chars().take_while(|&it| it == letter).count();
    let outcome = tirar(campo, ball, direction, strength)?;
    writeln!(
        out,
        "The computer shoots {letter} {strength}, to {}.",
        cell(outcome.0)
    )?;
    Ok(outcome)
}
