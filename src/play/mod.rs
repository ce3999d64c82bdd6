//! The companion assignments as programs: `gabarito play NAME`.

mod bpgame;
mod forca;
mod pokemon;
mod prompt;
mod puzzle;
mod rastros;

use std::io::{BufRead, Write};

#[derive(clap::Subcommand)]
pub enum Program {
    Rastros(rastros::Args),
    Forca(forca::Args),
    Bpgame(bpgame::Args),
    Puzzle(puzzle::Args),
    Pokemon(pokemon::Args),
}

impl Program {
    pub fn run(self, input: &mut dyn BufRead, out: &mut dyn Write) -> anyhow::Result<()> {
        match self {
            Self::Rastros(args) => rastros::run(args, input, out),
            Self::Forca(args) => forca::run(args, input, out),
            Self::Bpgame(args) => bpgame::run(args, input, out),
            Self::Puzzle(args) => puzzle::run(args, input, out),
            Self::Pokemon(args) => pokemon::run(args, input, out),
        }
    }
}
