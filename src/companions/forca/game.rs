//! The strategy, against one secret and against them all.

use std::collections::BTreeMap;

use super::{
    Error, escolher_letra, filtrar_letra, filtrar_tamanho, positions, tentar_letra, tentar_palavra,
};

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Partida {
    /// Whether the word was the secret.
    pub won: bool,
    /// The letters tried, in order.
    pub letters: String,
    /// The word that the player named.
    pub word: String,
    /// The lives that were left just before that.
    pub lives: u32,
}

/// Plays one game.
///
/// **FOR-7** The player tries the letter of FOR-6 until one candidate or one life is left. Then it
/// names the candidate whose index, from 0, is `k` modulo their number.
/// `(jogar-forca palavras segredo vidas k)` returns `(won letters word lives)`: whether it won, the
/// letters that it tried as one string, the word that it named, and its lives just before that. It
/// signals an error when the secret is not among the words.
///
/// ```
/// # use gabarito::companions::forca::*;
/// let game = jogar_forca(&["bala", "bola", "bolo", "cola", "mala", "sol"], "cola", 5, 0)?;
/// assert_eq!((game.won, &*game.letters, &*game.word, game.lives), (true, "aolb", "cola", 4));
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "jogar-forca")]
pub fn jogar_forca(
    palavras: &[&str],
    segredo: &str,
    vidas: u32,
    k: usize,
) -> Result<Partida, Error> {
    if !palavras.contains(&segredo) {
        return Err(Error::UnknownSecret);
    }
    let mut player = Player::new(filtrar_tamanho(palavras, segredo.chars().count()), vidas);
    while let Some(letter) = player.next_letter() {
        let (answer, lives) = tentar_letra(segredo, player.lives, letter)?;
        player = player.after(
            letter,
            filtrar_letra(&player.candidates, letter, &answer),
            lives,
        );
    }
    // The secret is always a candidate, so there is at least one.
    let word = player.candidates[k % player.candidates.len()];
    Ok(Partida {
        won: tentar_palavra(segredo, player.lives, word),
        letters: String::from_iter(player.tried),
        word: word.to_owned(),
        lives: player.lives,
    })
}

/// Counts the secrets that the player finds.
///
/// **FOR-8** `(contar-vitorias palavras vidas)` returns how many games the player of FOR-7 wins
/// when each word is the secret once. Any `k` gives the same count: secrets that get the same
/// answers end among the same candidates, and just one of them is named.
///
/// ```
/// # use gabarito::companions::forca::*;
/// let palavras = ["bala", "bola", "bolo", "cola", "mala", "sol"];
/// assert_eq!([contar_vitorias(&palavras, 5), contar_vitorias(&palavras, 1)], [6, 2]);
/// ```
#[doc(alias = "contar-vitorias")]
pub fn contar_vitorias(palavras: &[&str], vidas: u32) -> usize {
    match vidas {
        0 => 0,
        _ => last_candidates(palavras, vidas).len(),
    }
}

/// Each list of candidates that a game can end on. A word is in the one that its own game ends on.
pub(crate) fn last_candidates<'a>(words: &[&'a str], lives: u32) -> Vec<Vec<&'a str>> {
    let by_length = grouped(words, |word| word.chars().count()).into_values();
    let mut players: Vec<_> = by_length.map(|words| Player::new(words, lives)).collect();
    let mut endings = Vec::new();
    while let Some(player) = players.pop() {
        let Some(letter) = player.next_letter() else {
            endings.push(player.candidates);
            continue;
        };
        let answer_to = |word: &str| Vec::from_iter(positions(word, letter));
        for (answer, candidates) in grouped(&player.candidates, answer_to) {
            let lives = player.lives - u32::from(answer.is_empty());
            players.push(player.after(letter, candidates, lives));
        }
    }
    endings
}

/// What the player knows in the middle of a game.
struct Player<'a> {
    candidates: Vec<&'a str>,
    tried: Vec<char>,
    lives: u32,
}

impl<'a> Player<'a> {
    fn new(candidates: Vec<&'a str>, lives: u32) -> Self {
        Self {
            candidates,
            tried: Vec::new(),
            lives,
        }
    }

    /// `None` when it is time to name a word.
    fn next_letter(&self) -> Option<char> {
        let can_learn = self.candidates.len() > 1 && self.lives > 1;
        can_learn.then(|| escolher_letra(&self.candidates, &self.tried))?
    }

    fn after(&self, letter: char, candidates: Vec<&'a str>, lives: u32) -> Self {
        Self {
            candidates,
            tried: [&self.tried[..], &[letter]].concat(),
            lives,
        }
    }
}

fn grouped<'a, K: Ord>(words: &[&'a str], key: impl Fn(&str) -> K) -> BTreeMap<K, Vec<&'a str>> {
    let mut groups = BTreeMap::<K, Vec<_>>::new();
    for &word in words {
        groups.entry(key(word)).or_default().push(word);
    }
    groups
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::companions::Seed;

    #[test]
    fn splitting_the_vocabulary_agrees_with_playing_each_game() {
        let mut seed = Seed::new(1).unwrap();
        let mut words = Vec::new();
        while words.len() < 80 {
            let letters = 0..=seed.draw(3);
            let word = String::from_iter(letters.map(|_| ['a', 'A', 'ç', 'l', 'o'][seed.draw(5)]));
            words.extend((!words.contains(&word)).then_some(word));
        }
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        for (lives, k) in [(0, 0), (1, 0), (2, 1), (3, 7), (5, 2)] {
            let mut wins = 0;
            for candidates in last_candidates(&words, lives) {
                for secret in &candidates {
                    let game = jogar_forca(&words, secret, lives, k).unwrap();
                    assert_eq!(game.word, candidates[k % candidates.len()]);
                    wins += usize::from(game.won);
                }
            }
            assert_eq!(contar_vitorias(&words, lives), wins);
        }
    }

    #[test]
    fn a_word_that_is_listed_twice_still_ends_the_game() {
        assert!(jogar_forca(&["ovo", "ovo"], "ovo", 5, 1).unwrap().won);
    }
}
