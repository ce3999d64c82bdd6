//! The judge, who knows the secret.

use super::Error;

/// Answers a letter with its positions in the secret, and the lives that are then left.
///
/// **FOR-3** `(tentar-letra segredo vidas letra)` returns `(positions lives)`. The positions are
/// those of the letter in the secret, from 0 and in rising order. When there are none, a life is
/// lost, even the last. It signals an error when `vidas` is already 0.
///
/// ```
/// # use gabarito::companions::forca::*;
/// assert_eq!(tentar_letra("bala", 5, 'a'), Ok((vec![1, 3], 5)));
/// assert_eq!(tentar_letra("bala", 5, 'o'), Ok((vec![], 4)));
/// ```
#[doc(alias = "tentar-letra")]
pub fn tentar_letra(segredo: &str, vidas: u32, letra: char) -> Result<(Vec<usize>, u32), Error> {
    if vidas == 0 {
        return Err(Error::NoLives);
    }
    let answer: Vec<_> = positions(segredo, letra).collect();
    let cost = u32::from(answer.is_empty());
    Ok((answer, vidas - cost))
}

/// Answers a word, which ends the game.
///
/// **FOR-4** `(tentar-palavra segredo vidas palavra)` is true when the word is the secret and a
/// life is left. Naming the word is the only way to win, and a wrong word loses at once.
///
/// ```
/// # use gabarito::companions::forca::*;
/// assert!(tentar_palavra("bala", 1, "bala"));
/// assert!(!tentar_palavra("bala", 0, "bala"));
/// ```
#[doc(alias = "tentar-palavra")]
pub fn tentar_palavra(segredo: &str, vidas: u32, palavra: &str) -> bool {
    vidas > 0 && palavra == segredo
}

pub(super) fn positions(word: &str, letter: char) -> impl Iterator<Item = usize> {
    let letters = word.chars().enumerate();
    letters.filter_map(move |(position, found)| (found == letter).then_some(position))
}
