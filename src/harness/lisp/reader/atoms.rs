//! What the text of a token means.

use std::str::Chars;

use crate::harness::lisp::value::letters;
use crate::harness::lisp::{Datum, Number};

/// The characters that are written by name.
pub const CHARACTER_NAMES: [(&str, char); 9] = [
    ("Space", ' '),
    ("Newline", '\n'),
    ("Tab", '\t'),
    ("Return", '\r'),
    ("Page", '\x0c'),
    ("Backspace", '\x08'),
    ("Escape", '\x1b'),
    ("Rubout", '\x7f'),
    ("Null", '\0'),
];

/// A symbol or a number.
pub fn word(text: &str) -> Result<Datum, String> {
    let mut name = String::with_capacity(text.len());
    let mut is_escaped = false;
    let mut rest = text.chars();
    while let Some(c) = rest.next() {
        is_escaped |= c == '|' || c == '\\';
        match c {
            '|' => name.extend(until('|', &mut rest)),
            '\\' => name.push(rest.next().ok_or("nothing follows this backslash")?),
            _ => name.push(c.to_ascii_uppercase()),
        }
    }
    // CLISP's reader refuses these, and the submission would be blamed for it.
    let is_unseen =
        |c: &char| c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    if let Some(unseen) = name.chars().find(is_unseen) {
        return Err(format!(
            "this name has an invisible character, U+{:04X}",
            u32::from(unseen)
        ));
    }
    if is_escaped && letters::name_as_read(&name) != name {
        return Err(format!(
            "the name {text} is outside the supported subset of Lisp"
        ));
    }
    Ok(match Number::parse(&name) {
        Some(number) if !is_escaped => Datum::Number(number?),
        _ => Datum::exact_symbol(name),
    })
}

pub fn string(text: &str) -> Datum {
    Datum::String(until('"', &mut text[1..].chars()).collect())
}

/// The text up to a closing delimiter. A backslash only protects the character after it.
fn until(delimiter: char, rest: &mut Chars) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || match rest.next()? {
        '\\' => rest.next(),
        '\r' if rest.as_str().starts_with('\n') => rest.next(),
        c => (c != delimiter).then_some(c),
    })
}

pub fn integer(digits: &str, radix: u32) -> Result<Datum, String> {
    Ok(Datum::Number(Number::parse_ratio(digits, "1", radix)?))
}

/// The character that is written `#\name`.
pub fn character(name: &str) -> Result<Datum, String> {
    let first = name.chars().next().ok_or("nothing follows this #\\")?;
    if name.len() == first.len_utf8() {
        return Ok(Datum::Character(first));
    }
    let mut known = CHARACTER_NAMES.iter();
    let named = known.find(|(known, _)| known.eq_ignore_ascii_case(name));
    named
        .map(|(_, c)| Datum::Character(*c))
        .ok_or_else(|| format!("no character is named {}", name.escape_debug()))
}
