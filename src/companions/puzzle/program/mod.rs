//! `gabarito play puzzle`.
//!
//! **PUZ-12** The program takes a picture, `F`, `C` and a seed. For each generation it prints the
//! fitness and the tile order of the best individual. It then writes the picture as the best of
//! the whole run arranges it; among equals, that is the earliest.

mod file;
mod sunset;
mod tiles;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::value_parser;

use crate::companions::Seed;
use crate::companions::puzzle::{Best, Grid, evolucionar, tiles_in};
use crate::harness::text::harmless;
use file::Destination;
use tiles::Tiles;

const LONGEST_BAR: usize = 30;

/// Cut a picture into tiles, and let a genetic algorithm put them back
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gabarito play puzzle photo.jpg --rows 4 --columns 4 --out best.png"
)]
pub struct Args {
    /// A PNG, JPEG or PPM file [default: a sunset that is drawn for you]
    picture: Option<PathBuf>,

    /// Rows of tiles, 2 or more
    #[arg(long, value_name = "F", default_value_t = 3)]
    rows: usize,

    /// Columns of tiles; there are at most 32 tiles in all
    #[arg(long, value_name = "C", default_value_t = 3)]
    columns: usize,

    /// Fixes the run, from 1 to 2147483646
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: i64,

    /// How many generations to breed
    #[arg(long, value_name = "N", default_value_t = 25)]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    generations: u32,

    /// Where to write the best arrangement, as .png, .jpg or .ppm
    #[arg(long, value_name = "FILE", default_value = "puzzle-best.png")]
    out: PathBuf,
}

pub fn run(args: Args, _input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    let (grid, seed) = (Grid::new(args.rows, args.columns)?, Seed::new(args.seed)?);
    let destination = Destination::new(&args.out)?;
    let tiles = match &args.picture {
        None => Tiles::new(sunset::draw(), grid)?,
        Some(path) => {
            let name = path.display();
            ensure!(
                !destination.is(path),
                "{name}: --out would replace the picture itself"
            );
            let tiles = file::read(path).and_then(|picture| Tiles::new(picture, grid));
            tiles.context(name.to_string())?
        }
    };

    let generations = args.generations as usize;
    let bests = evolucionar(&tiles.colours(), args.rows, args.columns, generations, seed)?;
    let champion = bests.iter().enumerate().min_by_key(|(_, best)| best.0);
    let (generation, (fitness, individual)) = champion.context("there was no generation")?;
    let order: Vec<_> = individual.iter().flat_map(|&row| tiles_in(row)).collect();
    destination.write(&tiles.arranged(&order))?;

    chart(&bests, grid, out)?;
    let floor = 3 * grid.tiles() * (grid.columns() - 1) / 2;
    let verdict = match (order.is_sorted(), *fitness == floor) {
        (true, _) => "It is the true picture.".to_owned(),
        (false, true) => "It ties with the true picture, since tiles are alike.".to_owned(),
        (false, false) => format!("The true picture scores {floor}."),
    };
    writeln!(
        out,
        "\nThe best is generation {generation}, with fitness {fitness}. {verdict}"
    )?;
    writeln!(out, "Wrote {}.", harmless(&args.out.to_string_lossy()))?;
    Ok(())
}

/// A line for each generation, which ends in a bar as long as its fitness.
fn chart(bests: &[Best], grid: Grid, out: &mut dyn Write) -> io::Result<()> {
    let worst = bests.iter().map(|best| best.0).fold(1, usize::max);
    let width = (grid.tiles() - 1).to_string().len();
    let row = |&row: &u32| {
        let tiles = tiles_in(row).map(|tile| format!("{tile:width$}"));
        Vec::from_iter(tiles).join(" ")
    };
    writeln!(out, "generation  fitness  tiles")?;
    for (generation, (fitness, individual)) in bests.iter().enumerate() {
        let rows = Vec::from_iter(individual.iter().map(row)).join(" | ");
        let bar = "#".repeat((fitness * LONGEST_BAR).div_ceil(worst));
        let line = format!("{generation:10}  {fitness:7}  {rows}  {bar}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
