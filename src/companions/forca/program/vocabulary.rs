//! Reading a list of words.

use std::collections::HashSet;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::harness::text::{self, InputError, harmless};

const BUILT_IN: &str = include_str!("words.txt");

/// The most letters in a word.
pub const MOST_LETTERS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    AsWritten,
    /// **FOR-9** The reference vocabulary comes from the list `brazilian` of Debian's `wbrazilian`
    /// 3.0~beta4-24. The accent or cedilla is taken off each of `àáâãçéêíóôõúü`. Words that still
    /// hold anything but `a` to `z` are dropped, capitalised ones too. The rest are sorted by their
    /// bytes, without repeats. That leaves 254,384, from `a` to `zurrou`.
    Plain,
}

impl Spelling {
    /// An accented letter is one letter, even where it was saved as a letter and an accent.
    pub fn of(self, word: &str) -> String {
        match self {
            _ if word.is_ascii() => word.to_owned(),
            Self::AsWritten => word.nfc().collect(),
            Self::Plain => word.nfc().map(unaccented).collect(),
        }
    }
}

fn unaccented(letter: char) -> char {
    match letter {
        'à' | 'á' | 'â' | 'ã' => 'a',
        'ç' => 'c',
        'é' | 'ê' => 'e',
        'í' => 'i',
        'ó' | 'ô' | 'õ' => 'o',
        'ú' | 'ü' => 'u',
        _ => letter,
    }
}

/// The words of a file, or the built-in ones: at least one, and each only where it first appears.
pub fn load(file: Option<&Path>, spelling: Spelling) -> Result<Vec<String>, InputError> {
    match file {
        Some(path) => parse(&path.display().to_string(), &text::read(path)?, spelling),
        None => parse("the built-in list", BUILT_IN, spelling),
    }
}

fn parse(file: &str, text: &str, spelling: Spelling) -> Result<Vec<String>, InputError> {
    let mut words = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let word = spelling.of(line.trim());
        let is_dropped =
            spelling == Spelling::Plain && word.contains(|it: char| !it.is_ascii_lowercase());
        if !word.is_empty() && !is_dropped {
            check(&word).map_err(|cause| InputError::new(format!("{file}:{number}"), cause))?;
            words.push(word);
        }
    }
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.clone()));
    if spelling == Spelling::Plain {
        words.sort();
    }
    match spelling {
        _ if !words.is_empty() => Ok(words),
        Spelling::AsWritten => Err(InputError::new(file, "there is no word in it")),
        Spelling::Plain => Err(InputError::new(
            file,
            "it has no word of the letters a to z alone",
        )),
    }
}

fn check(word: &str) -> Result<(), String> {
    if word.contains(char::is_whitespace) {
        Err("this line has more than one word".to_owned())
    } else if harmless(word) != word {
        Err("this word has a control character".to_owned())
    } else if word.chars().count() > MOST_LETTERS {
        Err(format!(
            "this word is over the limit of {MOST_LETTERS} letters"
        ))
    } else {
        Ok(())
    }
}
