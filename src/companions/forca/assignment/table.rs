//! What the checks draw: a vocabulary, and all else that a function can be asked about it.

use crate::harness::assignment::choices::{between, in_turn, one_of, spaced};
use crate::harness::assignment::{Input, without_each};
use crate::random::Random;

/// Few letters make for ties and repeats, and many for misses. None is in alphabetical order.
const ALPHABETS: [&str; 5] = ["oa", "slao", "rtaoecmi", "aAbBo", "zxvutsrqponmljihgfedcba"];

#[derive(Clone)]
pub struct Table {
    pub words: Vec<String>,
    /// One of the words, until shrinking takes that one away.
    pub secret: String,
    pub lives: u32,
    pub k: usize,
    pub letter: char,
    pub tried: Vec<char>,
}

impl Table {
    pub fn any(random: &mut Random, number: usize) -> Self {
        let alphabet: Vec<char> = in_turn(number, &ALPHABETS).chars().collect();
        let words = match number % 3 {
            0 => rhymes(random, &alphabet),
            _ => unrelated(random, &alphabet),
        };
        let secret = one_of(random, &words);
        let letter = match random.chance(0.5) {
            true => one_of(random, &Vec::from_iter(secret.chars())),
            false => one_of(random, &alphabet),
        };
        let share = one_of(random, &[0.0, 0.2, 0.5, 0.9]);
        let mut tried = Vec::new();
        for letter in alphabet {
            if random.chance(share) {
                tried.insert(random.below(tried.len() + 1), letter);
            }
        }
        Self {
            words,
            secret,
            lives: one_of(random, &[1, 2, 2, 3, 3, 4, 5, 5, 7]),
            k: random.below(30),
            letter,
            tried,
        }
    }

    /// The words, as a list that a function is free to change.
    pub fn words_form(&self) -> String {
        list_form(self.words.iter().map(|word| format!("{word:?}")))
    }

    pub fn tried_form(&self) -> String {
        list_form(self.tried.iter().map(|letter| format!("\"{letter}\"")))
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    /// Without the letter at `position` of each word that has one there and is longer than that.
    fn without_position(&self, position: usize) -> Self {
        let cut = |word: &String| {
            let letters = word.chars().enumerate();
            let kept = letters.filter(|&(at, _)| at != position || word.len() == 1);
            kept.map(|(_, letter)| letter).collect()
        };
        self.with(|it| {
            it.words = distinct(self.words.iter().map(cut));
            it.secret = cut(&self.secret);
        })
    }
}

impl Input for Table {
    fn smaller(&self) -> Vec<Self> {
        let words = without_each(&self.words).into_iter();
        let tried = without_each(&self.tried).into_iter();
        let longest = self
            .words
            .iter()
            .chain([&self.secret])
            .map(String::len)
            .max();
        let positions = 0..longest.filter(|&length| length > 1).unwrap_or(0);
        (words.map(|words| self.with(|it| it.words = words)))
            .chain(tried.map(|tried| self.with(|it| it.tried = tried)))
            .chain(positions.map(|position| self.without_position(position)))
            .chain((0..self.k.min(4)).map(|k| self.with(|it| it.k = k)))
            .chain((1..self.lives).map(|lives| self.with(|it| it.lives = lives)))
            .collect()
    }
}

pub fn list_form(items: impl IntoIterator<Item = String>) -> String {
    match spaced(items, |item| item).as_str() {
        "" => "nil".to_owned(),
        items => format!("(list {items})"),
    }
}

fn word(random: &mut Random, alphabet: &[char], length: usize) -> String {
    (0..length).map(|_| one_of(random, alphabet)).collect()
}

/// Words of two or three lengths.
fn unrelated(random: &mut Random, alphabet: &[char]) -> Vec<String> {
    let (count, shortest) = (
        between(random, 1..=20),
        one_of(random, &[1, 2, 3, 4, 5, 10]),
    );
    distinct((0..count).map(|_| {
        let length = shortest + one_of(random, &[0, 0, 0, 1, 1, 2]);
        word(random, alphabet, length)
    }))
}

/// Words that differ in one place or two, which is where the player runs out of lives.
fn rhymes(random: &mut Random, alphabet: &[char]) -> Vec<String> {
    let (count, length) = (between(random, 4..=14), between(random, 2..=4));
    let endings = [(); 2].map(|()| word(random, alphabet, length));
    distinct((0..count).map(|_| word(random, alphabet, 1) + &endings[random.below(4) / 3]))
}

fn distinct(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    for word in words {
        if !kept.contains(&word) {
            kept.push(word);
        }
    }
    kept
}
