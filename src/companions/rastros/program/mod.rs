//! `gabarito play rastros`: the interpreter, and the bot.

mod interpreter;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::companions::rastros::{Jogo, fim_de_jogo, gr, jog, jogar, ler};
use crate::harness::files::write_atomically;
use crate::harness::text::{self, InputError};
use crate::random::Random;

/// How many moves ahead the program looks.
const DEPTH: usize = 8;

/// Play Rastros at a prompt, or make one move in a saved game
#[derive(clap::Args)]
#[command(after_help = "\
Commands at the prompt:
  d4        Move the piece to that square
  jog       Let minimax move
  jog2      Move at random
  movs      List the moves
  pos N     Go back to the end of round N
  gr FILE   Save the game
  ler FILE  Load a game
  Q         Leave

Example:
  gabarito play rastros
  gabarito play rastros before.txt after.txt")]
pub struct Args {
    /// A saved game for the bot to move in
    #[arg(value_name = "IN", requires = "after")]
    before: Option<PathBuf>,

    /// Where the bot saves the game
    #[arg(value_name = "OUT")]
    after: Option<PathBuf>,

    /// Make the moves of jog2 repeatable
    #[arg(long, value_name = "N", conflicts_with = "before")]
    seed: Option<u64>,
}

pub fn run(args: Args, input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    match args.before.zip(args.after) {
        Some((before, after)) => bot(&before, &after, out),
        None => {
            let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            Ok(interpreter::run(Random::new(seed), input, out)?)
        }
    }
}

/// **RAS-12** The bot takes two files, `IN` and `OUT`. It loads `IN` and, unless that game is over,
/// makes the move of `jog` at depth 8. It announces the winner if there now is one, and saves the
/// game as `OUT`. When `IN` does not load, it fails and writes nothing.
fn bot(before: &Path, after: &Path, out: &mut dyn Write) -> Result<()> {
    let mut jogo = load(before)?;
    if let Some(casa) = jog(&jogo, DEPTH) {
        jogo = jogar(&jogo, casa)?;
    }
    save(&jogo, after)?;
    Ok(announce_winner(&jogo, out)?)
}

fn load(path: &Path) -> Result<Jogo, InputError> {
    ler(&text::read(path)?)
        .map_err(|error| InputError::new(format!("{}:{}", path.display(), error.line), error.cause))
}

fn save(jogo: &Jogo, path: &Path) -> io::Result<()> {
    write_atomically(path, |file| file.write_all(gr(jogo).as_bytes()))
}

fn announce_winner(jogo: &Jogo, out: &mut dyn Write) -> io::Result<()> {
    match fim_de_jogo(jogo) {
        Some(winner) => writeln!(out, "Fim de jogo! O jogador {} venceu.", winner as u8),
        None => Ok(()),
    }
}
