//! `gabarito play forca`: one game, a sample of games, or all of them.

mod trace;
mod vocabulary;

use std::io::{BufRead, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::companions::forca::{contar_vitorias, last_candidates};
use crate::harness::text::{nearest, one_line};
use crate::random::Random;
use vocabulary::Spelling;

/// Watch the automatic player at hangman, or measure how often it wins
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("mode"))]
#[command(after_help = "Example:\n  gabarito play forca --secret forca\n  \
    gabarito play forca --games 1000\n  \
    gabarito play forca /usr/share/dict/brazilian --normalise --exact")]
pub struct Args {
    /// A vocabulary, one word a line [default: a short list of Portuguese words]
    file: Option<PathBuf>,

    /// Trace the game for this word [default: one drawn by the seed]
    #[arg(long, value_name = "WORD", group = "mode")]
    secret: Option<String>,

    /// Play this many random games, and report the share won
    #[arg(long, value_name = "N", group = "mode")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,

    /// Count the wins with every word as the secret
    #[arg(long, group = "mode")]
    exact: bool,

    /// Take the accents off, drop words with anything else but a to z, and sort
    #[arg(long, alias = "normalize")]
    normalise: bool,

    /// The player's lives
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=99))]
    lives: u32,

    /// In a trace, which of the last candidates to name, from 0
    #[arg(short, default_value_t = 0, conflicts_with_all = ["games", "exact"])]
    k: usize,

    /// Fixes the random secrets and guesses
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with_all = ["secret", "exact"])]
    seed: u64,
}

/// **FOR-11** The program reads a vocabulary. It traces the game for one secret, or plays a number
/// of seeded random games and reports the share won, or reports the count of FOR-8.
///
/// **FOR-10** On the vocabulary of FOR-9 and with 5 lives, that count is 245,545 of 254,384, or
/// 96.53%.
pub fn run(args: Args, _input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    let spelling = match args.normalise {
        true => Spelling::Plain,
        false => Spelling::AsWritten,
    };
    let words = vocabulary::load(args.file.as_deref(), spelling)?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut random = Random::new(args.seed);
    if args.exact {
        report(contar_vitorias(&words, args.lives), words.len(), out)
    } else if let Some(games) = args.games {
        let games = games as usize;
        report(sample(&words, args.lives, games, &mut random), games, out)
    } else {
        let secret = match &args.secret {
            Some(secret) => find(&spelling.of(secret), &words)?,
            None => words[random.below(words.len())],
        };
        trace::write(&words, secret, args.lives, args.k, out)
    }
}

/// The wins in random games. A secret always leads to the same last candidates, so those are
/// found once for all, and a game is then two draws: its secret, and the word named.
fn sample(words: &[&str], lives: u32, games: usize, random: &mut Random) -> usize {
    let endings = last_candidates(words, lives);
    let secrets: Vec<_> = (endings.iter())
        .flat_map(|candidates| candidates.iter().map(move |secret| (secret, candidates)))
        .collect();
    let mut wins = || {
        let drawn = random.pick(&secrets);
        drawn.is_some_and(|&(secret, candidates)| random.pick(candidates) == Some(secret))
    };
    (0..games).filter(|_| wins()).count()
}

fn report(wins: usize, games: usize, out: &mut dyn Write) -> Result<()> {
    let percent = 100.0 * wins as f64 / games as f64;
    Ok(writeln!(out, "won {wins} of {games} ({percent:.2}%)")?)
}

fn find<'a>(secret: &str, words: &[&'a str]) -> Result<&'a str> {
    if let Some(word) = words.iter().find(|&&word| word == secret) {
        return Ok(word);
    }
    let secret = one_line(secret, vocabulary::MOST_LETTERS);
    let alike = (words.iter().copied()).filter(|word| word.len().abs_diff(secret.len()) <= 1);
    match nearest(&secret, alike) {
        Some(word) => bail!("\"{secret}\" is not in the vocabulary, but \"{word}\" is"),
        None => bail!("\"{secret}\" is not in the vocabulary"),
    }
}
