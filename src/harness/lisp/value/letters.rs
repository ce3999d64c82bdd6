//! Letters and their cases, as CLISP knows them. Its Unicode is older than Rust's.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::harness::lisp::{Result, Signal};

/// Where the two agree on every letter: most of the Latin, Greek, Cyrillic, Armenian, Hebrew,
/// Arabic, Japanese, Chinese and Korean scripts.
const AGREED: [RangeInclusive<u32>; 17] = [
    0..=0x17f,
    0x181..=0x199,
    0x19c..=0x220,
    0x222..=0x233,
    0x380..=0x3ce,
    0x400..=0x4bf,
    0x4d0..=0x4f5,
    0x530..=0x55f,
    0x561..=0x587,
    0x5c8..=0x5ee,
    0x621..=0x63a,
    0x1e00..=0x1e9b,
    0x1ea0..=0x1ef9,
    0x1f00..=0x1f7f,
    0x303b..=0x312c,
    0x4e00..=0x9fa5,
    0xac00..=0xd7a3,
];

/// Thai marks, which only CLISP counts as letters.
const THAI_MARKS: RangeInclusive<char> = '\u{e47}'..='\u{e4e}';

/// The zero of the first digits after ASCII's.
const ARABIC_ZERO: char = '\u{660}';

pub fn is_letter(c: char) -> Result<bool> {
    if c.is_alphabetic() || THAI_MARKS.contains(&c) {
        agreed(c).map(|()| true)
    } else {
        Ok(false)
    }
}

pub fn digit(c: char) -> Result<Option<u32>> {
    if c >= ARABIC_ZERO && c.is_numeric() {
        return Err(refusal(c));
    }
    Ok(c.to_digit(10))
}

pub fn upcase(c: char) -> Result<char> {
    if c.is_ascii() {
        return Ok(c.to_ascii_uppercase());
    }
    let upper = only(c.to_uppercase()).filter(|it| *it != c && only(it.to_lowercase()) == Some(c));
    upper.map_or(Ok(c), |other| agreed(c).map(|()| other))
}

pub fn downcase(c: char) -> Result<char> {
    let lower = only(c.to_lowercase()).filter(|it| *it != c && only(it.to_uppercase()) == Some(c));
    lower.map_or(Ok(c), |other| agreed(c).map(|()| other))
}

/// A symbol's name as CLISP has it. Our reader raises only ASCII, so a name that still has
/// lower-case ASCII was written between bars.
pub fn name_as_read(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || name.contains(|c: char| c.is_ascii_lowercase()) {
        return name.into();
    }
    name.chars().map(|c| upcase(c).unwrap_or(c)).collect()
}

/// Whether the two differ at most in case.
pub fn same(a: char, b: char) -> Result<bool> {
    let may_pair = || a.to_uppercase().eq(b.to_uppercase());
    Ok(a == b || (may_pair() && upcase(a)? == upcase(b)?))
}

/// Lisp changes a letter's case only when the other case is one letter, which changes back.
fn only(mut letters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    letters.next().filter(|_| letters.len() == 0)
}

fn agreed(c: char) -> Result<()> {
    if AGREED.iter().any(|range| range.contains(&c.into())) {
        Ok(())
    } else {
        Err(refusal(c))
    }
}

fn refusal(c: char) -> Signal {
    Signal::unsupported(format!("classifying the character U+{:04X}", u32::from(c)))
}
