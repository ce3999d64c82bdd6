//! `gabarito play bpgame`: a field with its two routes, and a match on it.

mod contest;
mod drawing;

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::companions::Seed;
use crate::companions::bpgame::{BadField, Campo, KICK_OFF, SIZE, colocar_jugadores};
use crate::harness::text::{self, InputError};

/// Far more than a field's text, however it is padded.
const MOST_BYTES: usize = 64 << 10;

/// Draw a table football field with both routes, or play a match on it
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gabarito play bpgame --obstacles 30 --seed 7\n  \
    gabarito play bpgame field.txt --match 3"
)]
pub struct Args {
    /// A field of 9 lines of 14 digits, 1 for a free cell and 0 for an obstacle
    #[arg(conflicts_with_all = ["obstacles", "seed"])]
    file: Option<PathBuf>,

    /// How many obstacles to place at random, up to 122
    #[arg(long, value_name = "N", default_value_t = 30)]
    obstacles: usize,

    /// Fixes where they go, from 1 to 2147483646
    #[arg(long, value_name = "N", default_value_t = 7)]
    seed: i64,

    /// Play against the computer until someone has this many goals
    #[arg(long = "match", value_name = "GOALS", value_parser = clap::value_parser!(u32).range(1..))]
    goals: Option<u32>,
}

/// **BPG-11** The program makes a field from a count and a seed, or reads one from a file. It prints
/// the field with both routes from the ball, or plays a match on it.
pub fn run(args: Args, input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    let campo = match &args.file {
        Some(path) => load(path)?,
        None => colocar_jugadores(args.obstacles, Seed::new(args.seed)?)?,
    };
    let Some(goals) = args.goals else {
        writeln!(out, "{campo}")?;
        return drawing::write(&campo, KICK_OFF, out);
    };
    ensure!(
        campo.is_free(KICK_OFF),
        "a match starts on {}, and this field has an obstacle there",
        drawing::cell(KICK_OFF)
    );
    contest::play(&campo, goals, input, out)
}

fn load(path: &Path) -> Result<Campo, InputError> {
    let (file, text, (rows, columns)) = (path.display(), text::read(path)?, SIZE);
    let misfit = |found: String| {
        InputError::new(
            &file,
            format!("a field is {rows} rows by {columns} columns, not {found}"),
        )
    };
    if text.len() > MOST_BYTES {
        return Err(misfit(format!("{} KiB of text", text.len() >> 10)));
    }
    let campo: Campo = text.parse().map_err(|error: BadField| {
        InputError::new(format!("{file}:{}", error.line), error.cause)
    })?;
    match campo.size() {
        SIZE => Ok(campo),
        (rows, columns) => Err(misfit(format!("{rows} by {columns}"))),
    }
}
