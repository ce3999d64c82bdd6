//! The field as the players see it.

use std::io::Write;

use anyhow::Result;

use crate::companions::bpgame::{
    Campo, Celda, Direccion, Jugador, STEPS, ruta_a_estrella, ruta_backtracking,
};

const LEGEND: &str = "@ ball   # obstacle   1 2 goals   * A*   + backtracking   x both";

/// Draws the field with each player's route from the ball, and then spells the routes out.
pub fn write(campo: &Campo, ball: Celda, out: &mut dyn Write) -> Result<()> {
    let cheapest = ruta_a_estrella(campo, ball, Jugador::Uno.goal())?;
    let shortest = ruta_backtracking(campo, ball, Jugador::Dos.goal())?;
    let by_a_star = cheapest.as_ref().map_or(&[][..], |(_, cells)| cells);
    let by_backtracking = follow(campo, ball, shortest.as_deref().unwrap_or(""));
    let mark = |celda| match Jugador::scoring_on(celda) {
        _ if !campo.is_free(celda) => "  #",
        _ if celda == ball => "  @",
        Some(Jugador::Uno) => "  1",
        Some(Jugador::Dos) => "  2",
        None => match (by_a_star.contains(&celda), by_backtracking.contains(&celda)) {
            (true, true) => "  x",
            (true, false) => "  *",
            (false, true) => "  +",
            (false, false) => "  .",
        },
    };
    let (_, columns) = campo.size();
    let numbers = String::from_iter((0..columns).map(|column| format!("{column:3}")));
    writeln!(out, " {numbers}")?;
    for (row, marks) in campo.map::<_, String>(mark).iter().enumerate() {
        writeln!(out, "{row}{marks}")?;
    }
    writeln!(out, "{LEGEND}\n")?;

    let cheapest = cheapest.map(|(cost, cells)| {
        format!(
            "cost {cost}, {}",
            Vec::from_iter(cells.into_iter().map(cell)).join(" ")
        )
    });
    for (whose, route) in [("1, by A*", cheapest), ("2, by backtracking", shortest)] {
        writeln!(
            out,
            "Player {whose}: {}",
            route.as_deref().unwrap_or("no route")
        )?;
    }
    Ok(())
}

pub fn cell((row, column): Celda) -> String {
    format!("({row} {column})")
}

pub fn direction_of(letter: char) -> Option<Direccion> {
    let step = STEPS.iter().find(|(known, _)| *known == letter);
    step.map(|&(_, direccion)| direccion)
}

/// The cells that a route of letters enters.
fn follow(campo: &Campo, from: Celda, route: &str) -> Vec<Celda> {
    let step = |celda: &mut Celda, letter| {
        *celda = campo.step(*celda, direction_of(letter)?)?;
        Some(*celda)
    };
    route.chars().scan(from, step).collect()
}
