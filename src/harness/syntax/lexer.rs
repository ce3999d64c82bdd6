//! Where each token of Common Lisp's standard syntax ends.

use super::{Delimited, Kind, Origin, Prefix};

/// Whether a symbol or a number in data stops before this character.
pub fn ends_token(c: char) -> bool {
    Origin::Data.ends_word(c)
}

impl Origin {
    /// What `rest` starts with, and its length in bytes. A token that opens a node has the
    /// kind of that node.
    pub(super) fn first_token(self, rest: &str) -> Option<(Kind, usize)> {
        let until = |end: Option<usize>| end.unwrap_or(rest.len());
        let delimited = |kind, what, end: Option<usize>| {
            end.map_or((Kind::Unfinished(what), rest.len()), |end| (kind, end))
        };
        let word = |kind, from| delimited(kind, Delimited::Symbol, self.word_end(rest, from));
        Some(match rest.as_bytes() {
            [] => return None,
            [b'(', ..] => (Kind::List, 1),
            [b')', ..] => (Kind::Close, 1),
            [b'\'', ..] => (Kind::Prefixed(Prefix::Quote), 1),
            [b'`', ..] => (Kind::Prefixed(Prefix::Backquote), 1),
            [b',', b'@' | b'.', ..] => (Kind::Prefixed(Prefix::Comma), 2),
            [b',', ..] => (Kind::Prefixed(Prefix::Comma), 1),
            [b';', ..] => (Kind::Comment, until(rest.find(|c| self.ends_line(c)))),
            [b'"', ..] => delimited(Kind::String, Delimited::String, quoted_end(rest, 0)),
            [b'#', b'|', ..] => delimited(Kind::Comment, Delimited::Comment, comment_end(rest)),
            [b'#', b'\'', ..] => (Kind::Prefixed(Prefix::Function), 2),
            [b'#', b'+' | b'-', ..] => (Kind::Conditional, 2),
            [b'#', b'\\', ..] => match rest[2..].chars().next() {
                Some(c) if self.ends_word(c) => (Kind::Character, 2 + c.len_utf8()),
                first => word(Kind::Character, 2 + first.map_or(0, char::len_utf8)),
            },
            [b'#', ..] if let Some(end) = self.sharp_end(rest) => {
                (Kind::Prefixed(Prefix::Sharp), end)
            }
            _ => match until(rest.find(|c| !self.is_blank(c))) {
                0 => word(Kind::Word, 0),
                end => (Kind::Blank, end),
            },
        })
    }

    fn is_blank(self, c: char) -> bool {
        c.is_whitespace() && (c.is_ascii() || self == Self::Data)
    }

    fn ends_line(self, c: char) -> bool {
        c == '\n' || (c == '\r' && self == Self::Data)
    }

    fn ends_word(self, c: char) -> bool {
        self.is_blank(c) || matches!(c, '(' | ')' | '\'' | '"' | ';' | '`' | ',')
    }

    /// The end of the marker that `text` starts with, unless its `#` starts a word.
    fn sharp_end(self, text: &str) -> Option<usize> {
        let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let letter = text.len() - rest.len();
        match rest.chars().next().map(|c| c.to_ascii_uppercase()) {
            Some('.' | '=' | 'A' | 'S' | 'P' | 'C') => Some(letter + 1),
            Some(c) if !self.ends_word(c) => None,
            _ => Some(letter),
        }
    }

    fn word_end(self, text: &str, mut at: usize) -> Option<usize> {
        let is_special = |c| self.ends_word(c) || c == '|' || c == '\\';
        while let Some(offset) = text[at..].find(is_special) {
            at += offset;
            at = match text.as_bytes()[at] {
                b'|' => quoted_end(text, at)?,
                b'\\' => text.ceil_char_boundary(at + 2),
                _ => return Some(at),
            };
        }
        Some(text.len())
    }
}

/// The end of a run that the byte at `start` both opens and closes.
fn quoted_end(text: &str, start: usize) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), start + 1);
    loop {
        match *bytes.get(at)? {
            b'\\' => at += 2,
            byte if byte == bytes[start] => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn comment_end(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0_usize, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"#|" => (depth, at) = (depth + 1, at + 2),
            b"|#" if depth == 1 => return Some(at + 2),
            b"|#" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}
