//! What the plain form leaves out: comments, strings and names. A rare one that two submissions
//! share is evidence of its own.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use serde::Serialize;

use super::plain::{digest, is_fixed};
use crate::harness::syntax::{Kind, Node, Tree};

/// Anything shorter, two people may well both think of.
const FEWEST_WORDS: usize = 4;
const FEWEST_LETTERS: usize = 5;

pub struct Phrase {
    pub print: u64,
    pub sort: Sort,
    pub file: usize,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Comment,
    String,
    #[serde(rename = "misspelt name")]
    Misspelling,
    Name,
}

impl Sort {
    /// What sharing one is worth, in tokens of rare code.
    pub fn worth(self) -> f32 {
        match self {
            Self::Comment | Self::String | Self::Misspelling => 4.0,
            Self::Name => 0.1,
        }
    }
}

/// Each phrase of these files, once.
pub fn of(trees: &[Tree], api: &HashSet<String>) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for (file, tree) in trees.iter().enumerate() {
        for node in tree.root().walk() {
            let found = match node.kind() {
                Kind::Comment => sentences(node, file, Sort::Comment),
                Kind::String => sentences(node, file, Sort::String),
                Kind::Word => Vec::from_iter(name(node, file, api)),
                _ => continue,
            };
            phrases.extend(found);
        }
    }
    phrases.into_iter().unique_by(|it| it.print).collect()
}

/// Each line is a phrase, whatever its case and punctuation.
fn sentences(node: Node, file: usize, sort: Sort) -> Vec<Phrase> {
    let mut end = node.span().start;
    let sentence = |line: &str| {
        end += line.len();
        let words = Vec::from_iter(words(line));
        (words.len() >= FEWEST_WORDS).then(|| Phrase {
            print: digest(&deunicode::deunicode(&words.join(" ").to_lowercase())),
            sort,
            file,
            span: end - line.len()..end,
        })
    };
    let lines = node.text().split_inclusive('\n');
    lines.filter_map(sentence).collect()
}

fn name(node: Node, file: usize, api: &HashSet<String>) -> Option<Phrase> {
    let name = node.text().trim_start_matches(':').to_lowercase();
    (name.len() >= FEWEST_LETTERS && !is_fixed(&name, api)).then(|| Phrase {
        print: digest(&name),
        sort: Sort::Name,
        file,
        span: node.span(),
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty())
}

/// The words that much of the class uses. It needs no dictionary, and so knows every language.
pub struct Spelling(HashSet<String>);

impl Spelling {
    const MOST_LETTERS: usize = 30;

    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let (mut users, mut count) = (HashMap::<String, usize>::default(), 0);
        for text in texts {
            count += 1;
            for word in HashSet::from_iter(Self::long_words(&text.to_lowercase())) {
                *users.entry(word.to_owned()).or_default() += 1;
            }
        }
        users.retain(|_, users| *users >= 3 && *users * 5 >= count);
        Self(users.into_keys().collect())
    }

    /// Whether a word of `name` is one slip away from a usual word. Another ending is only grammar.
    pub fn is_wrong(&self, name: &str) -> bool {
        let stem = |word: &str| {
            word.trim_end_matches(['a', 'e', 'o', 's', 'r', 'd'])
                .to_owned()
        };
        let is_slip = |word: &str, usual: &str| {
            word.len().abs_diff(usual.len()) <= 1
                && word.bytes().next() == usual.bytes().next()
                && strsim::osa_distance(word, usual) == 1
                && stem(word) != stem(usual)
        };
        Self::long_words(&name.to_lowercase())
            .any(|word| !self.0.contains(word) && self.0.iter().any(|it| is_slip(word, it)))
    }

    fn long_words(text: &str) -> impl Iterator<Item = &str> {
        words(text).filter(|word| (FEWEST_LETTERS..=Self::MOST_LETTERS).contains(&word.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_judged_by_the_words_of_the_class() {
        let texts = ["(column-HEIGHT x)", "; height of a column", "column height"];
        let spelling = Spelling::of(texts.into_iter());
        for (name, is_wrong) in [
            ("max-heigth", true),
            ("COLLUMN", true),
            ("column-height", false),
            ("heights", false),
            ("weight", false),
        ] {
            assert_eq!(spelling.is_wrong(name), is_wrong, "{name}");
        }
    }
}
