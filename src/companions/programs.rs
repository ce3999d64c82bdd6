//! The companion assignments as programs: `gabarito play NAME`.

use std::io::{BufRead, Write};

use super::{bpgame, forca, pokemon, puzzle, rastros};

#[derive(clap::Subcommand)]
pub enum Program {
    Rastros(rastros::program::Args),
    Forca(forca::program::Args),
    Bpgame(bpgame::program::Args),
    Puzzle(puzzle::program::Args),
    Pokemon(pokemon::program::Args),
}

impl Program {
    pub fn run(self, input: &mut dyn BufRead, out: &mut dyn Write) -> anyhow::Result<()> {
        match self {
            Self::Rastros(args) => rastros::program::run(args, input, out),
            Self::Forca(args) => forca::program::run(args, input, out),
            Self::Bpgame(args) => bpgame::program::run(args, input, out),
            Self::Puzzle(args) => puzzle::program::run(args, input, out),
            Self::Pokemon(args) => pokemon::program::run(args, input, out),
        }
    }
}
