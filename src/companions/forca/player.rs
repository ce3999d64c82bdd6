//! The player, who keeps the words that could still be the secret.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::positions;

/// Keeps the words of `n` letters.
///
/// **FOR-5** The candidates are the words that could be the secret, in the vocabulary's order.
/// `(filtrar-tamanho palavras n)` returns the first ones: the words of length `n`. After an answer,
/// `(filtrar-letra palavras letra posicoes)` returns those that have the letter at each of the
/// positions, and nowhere else.
///
/// ```
/// # use gabarito::companions::forca::*;
/// assert_eq!(filtrar_tamanho(&["sol", "bala", "pão"], 3), ["sol", "pão"]);
/// ```
#[doc(alias = "filtrar-tamanho")]
pub fn filtrar_tamanho<'a>(palavras: &[&'a str], n: usize) -> Vec<&'a str> {
    let words = palavras.iter().copied();
    words.filter(|word| word.chars().count() == n).collect()
}

/// Keeps the words that have a letter at just these positions (FOR-5).
///
/// ```
/// # use gabarito::companions::forca::*;
/// assert_eq!(filtrar_letra(&["bala", "bola", "bolo"], 'a', &[3]), ["bola"]);
/// ```
#[doc(alias = "filtrar-letra")]
pub fn filtrar_letra<'a>(palavras: &[&'a str], letra: char, posicoes: &[usize]) -> Vec<&'a str> {
    let fits = |word: &&str| positions(word, letra).eq(posicoes.iter().copied());
    palavras.iter().copied().filter(fits).collect()
}

/// Counts the untried letters, best first.
///
/// **FOR-6** `(frequencias palavras tentadas)` returns `((letter count) ...)` for the letters of
/// the words that are not in the list `tentadas`. Every occurrence counts, so `"arara"` adds 3 to
/// `a`. The highest count comes first, and equal counts are in the order in which the letters first
/// appear in the words. `(escolher-letra palavras tentadas)` returns the first of those letters, or
/// `nil` if there is none.
///
/// ```
/// # use gabarito::companions::forca::*;
/// assert_eq!(frequencias(&["sol", "bolo"], &['l']), [('o', 3), ('s', 1), ('b', 1)]);
/// ```
pub fn frequencias(palavras: &[&str], tentadas: &[char]) -> Vec<(char, usize)> {
    let mut tallies = BTreeMap::new();
    for (place, letter) in palavras.iter().flat_map(|word| word.chars()).enumerate() {
        let (count, _first_place) = tallies.entry(letter).or_insert((0, place));
        *count += 1;
    }
    for letter in tentadas {
        tallies.remove(letter);
    }
    let mut ranking = Vec::from_iter(tallies);
    ranking.sort_by_key(|&(_, (count, first_place))| (Reverse(count), first_place));
    (ranking
        .into_iter()
        .map(|(letter, (count, _))| (letter, count)))
    .collect()
}

/// Chooses the letter to try (FOR-6).
///
/// ```
/// # use gabarito::companions::forca::*;
/// assert_eq!(escolher_letra(&["sol", "bolo"], &['o', 'l']), Some('s'));
/// assert_eq!(escolher_letra(&["ovo"], &['o', 'v']), None);
/// ```
#[doc(alias = "escolher-letra")]
pub fn escolher_letra(palavras: &[&str], tentadas: &[char]) -> Option<char> {
    let ranking = frequencias(palavras, tentadas);
    ranking.first().map(|&(letter, _)| letter)
}
