//! Splits any Common Lisp source into tokens, without reading or running it.

use std::ops::Range;

/// The few kinds of token that the outline of a file depends on.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Open,
    Close,
    /// A symbol, number or character, in upper case.
    Atom(String),
    /// The contents of a string.
    Text(String),
    /// `'`, `#'`, `#2A` and the like, which belong to the datum that follows.
    Prefix,
    /// `#+` or `#-`, which two data follow.
    Conditional,
    /// A string, symbol in bars or block comment that the file ends in the middle of.
    Unfinished(&'static str),
}

/// The tokens of `text` from the byte `start` on, each with its place.
pub fn tokens(text: &str, start: usize) -> impl Iterator<Item = (Token, Range<usize>)> {
    let mut at = start;
    std::iter::from_fn(move || {
        loop {
            let (token, length) = first_token(text.get(at..)?)?;
            let span = at..at + length;
            at = span.end;
            if let Some(token) = token {
                return Some((token, span));
            }
        }
    })
}

/// What `rest` starts with and its length in bytes. Blanks and comments are no token.
fn first_token(rest: &str) -> Option<(Option<Token>, usize)> {
    let unfinished = |what| (Some(Token::Unfinished(what)), rest.len());
    Some(match rest.as_bytes() {
        [] => return None,
        [byte, ..] if is_blank(*byte) => (None, 1),
        [b';', ..] => (None, rest.find('\n').unwrap_or(rest.len())),
        [b'#', b'|', ..] => {
            comment_length(rest).map_or(unfinished("#| comment"), |end| (None, end))
        }
        [b'(', ..] => (Some(Token::Open), 1),
        [b')', ..] => (Some(Token::Close), 1),
        [b'#', b'+' | b'-', ..] => (Some(Token::Conditional), 2),
        [b'#', b'\'' | b'.', ..] | [b',', b'@', ..] => (Some(Token::Prefix), 2),
        [b'\'' | b'`' | b',', ..] => (Some(Token::Prefix), 1),
        [b'"', ..] => match quoted_length(rest.as_bytes()) {
            Some(end) => (
                Some(Token::Text(rest[1..end - 1].replace("\\\\", "\\"))),
                end,
            ),
            None => unfinished("string"),
        },
        _ => match atom_length(rest.as_bytes()) {
            Some(end) if is_dispatch(&rest[..end]) => (Some(Token::Prefix), end),
            Some(end) => (Some(Token::Atom(rest[..end].to_uppercase())), end),
            None => unfinished("|symbol|"),
        },
    })
}

fn is_blank(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

/// `#`, `#2A`, `#S`, `#P`, `#C` or `#1=`.
fn is_dispatch(atom: &str) -> bool {
    atom.strip_prefix('#').is_some_and(|rest| {
        let letter = rest
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .to_uppercase();
        ["", "A", "S", "P", "C", "="].contains(&letter.as_str())
    })
}

fn comment_length(rest: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        match rest.as_bytes().get(at..at + 2)? {
            b"#|" => (depth, at) = (depth + 1, at + 2),
            b"|#" if depth == 1 => return Some(at + 2),
            b"|#" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// The length of a run that the first byte both opens and closes.
fn quoted_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match bytes.get(at)? {
            b'\\' => at += 2,
            byte if Some(byte) == bytes.first() => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn atom_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\\' => at += 2,
            b'|' => at += quoted_length(&bytes[at..])?,
            _ if is_blank(byte) || b"()\";'`,".contains(&byte) => break,
            _ => at += 1,
        }
    }
    Some(at.min(bytes.len()))
}
