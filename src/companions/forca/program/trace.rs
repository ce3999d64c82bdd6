//! One game, a line for each guess.

use std::io::Write;

use anyhow::Result;

use crate::companions::forca::{filtrar_letra, filtrar_tamanho, jogar_forca, tentar_letra};

/// Candidates are listed once they are this few.
const MOST_LISTED: usize = 6;

pub fn write(
    words: &[&str],
    secret: &str,
    mut lives: u32,
    k: usize,
    out: &mut dyn Write,
) -> Result<()> {
    let game = jogar_forca(words, secret, lives, k)?;
    let mut known = vec!['_'; secret.chars().count()];
    let mut candidates = filtrar_tamanho(words, known.len());
    let width = known.len().max("word".len());
    let row = |letter: char, known: &[char], lives: u32, candidates: &[&str]| {
        let (known, count) = (String::from_iter(known), candidates.len());
        let listed = match count {
            ..=MOST_LISTED => format!(": {}", candidates.join(" ")),
            _ => String::new(),
        };
        format!("{letter:6}  {known:width$}  {lives:<5}  {count}{listed}")
    };
    writeln!(out, "letter  {:width$}  lives  candidates", "word")?;
    writeln!(out, "{}", row(' ', &known, lives, &candidates))?;
    for letter in game.letters.chars() {
        let positions;
        (positions, lives) = tentar_letra(secret, lives, letter)?;
        candidates = filtrar_letra(&candidates, letter, &positions);
        for position in positions {
            known[position] = letter;
        }
        writeln!(out, "{}", row(letter, &known, lives, &candidates))?;
    }
    match game.won {
        true => writeln!(out, "guessed {}, and won", game.word)?,
        false => writeln!(
            out,
            "guessed {}, and lost: the secret was {secret}",
            game.word
        )?,
    }
    Ok(())
}
