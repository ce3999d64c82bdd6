//! Splits text into tokens by Common Lisp's rules, which are not those of `lexpr`'s Scheme.

use super::ReadError;
use crate::harness::lisp::form::Origin;
use crate::harness::lisp::{Datum, Number, Position};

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

/// The most dimensions that an array can have.
pub const MAX_RANK: usize = 7;

pub enum Token {
    Open,
    Close,
    Dot,
    Prefix(Prefix),
    Atom(Datum),
}

/// Syntax that applies to the datum after it.
#[derive(Clone, Copy)]
pub enum Prefix {
    Quote,
    Function,
    Array { rank: usize },
    Structure,
}

pub struct Lexer<'a> {
    rest: &'a str,
    offset: usize,
    position: Position,
}

/// Whether a symbol or a number stops before this character.
pub fn ends_token(c: char) -> bool {
    c.is_whitespace() || matches!(c, '(' | ')' | '\'' | '"' | ';' | '`' | ',')
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let rest = text.trim_start_matches('\u{feff}');
        Self {
            rest,
            offset: text.len() - rest.len(),
            position: Position::START,
        }
    }

    /// The next token and its place, or `None` at the end of the text.
    pub fn next_token(&mut self) -> Result<Option<(Token, Origin)>, ReadError> {
        self.skip_blanks()?;
        let (position, start) = (self.position, self.offset);
        let Some(first) = self.peek() else {
            return Ok(None);
        };
        let token = self
            .token(first)
            .map_err(|message| ReadError::new(position, message))?;
        Ok(Some((
            token,
            Origin {
                position,
                span: start..self.offset,
                items: Vec::new(),
            },
        )))
    }

    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    fn bump(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let c = characters.next()?;
        self.rest = characters.as_str();
        self.offset += c.len_utf8();
        self.position.column += 1;
        if c == '\n' {
            self.position = Position {
                line: self.position.line + 1,
                column: 1,
            };
        }
        Some(c)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let text = self.rest;
        while self.peek().is_some_and(&wanted) {
            self.bump();
        }
        &text[..text.len() - self.rest.len()]
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.starts_with(text) && text.chars().all(|_| self.bump().is_some())
    }

    fn skip_blanks(&mut self) -> Result<(), ReadError> {
        loop {
            self.take_while(char::is_whitespace);
            let start = self.position;
            if self.eat(";") {
                self.take_while(|c| c != '\n' && c != '\r');
            } else if self.eat("#|") {
                self.skip_block_comment()
                    .ok_or_else(|| ReadError::new(start, "this comment is never closed"))?;
            } else {
                return Ok(());
            }
        }
    }

    fn skip_block_comment(&mut self) -> Option<()> {
        let mut depth = 1_usize;
        while depth > 0 {
            if self.eat("|#") {
                depth -= 1;
            } else if self.eat("#|") {
                depth += 1;
            } else {
                self.bump()?;
            }
        }
        Some(())
    }

    fn token(&mut self, first: char) -> Result<Token, String> {
        if !ends_token(first) && (first != '#' || self.rest.starts_with("#:")) {
            return self.word();
        }
        self.bump();
        match first {
            '(' => Ok(Token::Open),
            ')' => Ok(Token::Close),
            '\'' => Ok(Token::Prefix(Prefix::Quote)),
            '#' => self.after_hash(),
            '"' => Ok(Token::Atom(Datum::String(
                self.until('"').ok_or("this string is never closed")?,
            ))),
            _ => Err("backquote and comma are outside the supported subset of Lisp".into()),
        }
    }

    /// The text up to a closing delimiter. A backslash only protects the character after it.
    fn until(&mut self, delimiter: char) -> Option<String> {
        let mut text = String::new();
        loop {
            match self.bump()? {
                '\\' => text.push(self.bump()?),
                '\r' if self.peek() == Some('\n') => {}
                c if c == delimiter => return Some(text),
                c => text.push(c),
            }
        }
    }

    /// A symbol, a number or the dot of a pair.
    fn word(&mut self) -> Result<Token, String> {
        let mut name = String::new();
        let mut escaped = false;
        loop {
            name += &self
                .take_while(|c| !ends_token(c) && c != '|' && c != '\\')
                .to_ascii_uppercase();
            if self.eat("|") {
                name += &self
                    .until('|')
                    .ok_or("the | in this symbol is never closed")?;
            } else if self.eat("\\") {
                name.push(self.bump().ok_or("nothing follows this backslash")?);
            } else {
                break;
            }
            escaped = true;
        }
        // CLISP's reader refuses these, and the submission would be blamed for it.
        let is_unseen = |c: &char| {
            c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        };
        if let Some(unseen) = name.chars().find(is_unseen) {
            return Err(format!(
                "this name has an invisible character, U+{:04X}",
                u32::from(unseen)
            ));
        }
        Ok(match Number::parse(&name) {
            Some(number) if !escaped => Token::Atom(Datum::Number(number?)),
            _ if name == "." && !escaped => Token::Dot,
            _ => Token::Atom(Datum::exact_symbol(name)),
        })
    }

    fn after_hash(&mut self) -> Result<Token, String> {
        if self.peek() == Some('(') {
            return Ok(Token::Prefix(Prefix::Array { rank: 1 }));
        }
        let digits = self.take_while(|c| c.is_ascii_digit());
        let letter = self.bump().ok_or("nothing follows this #")?;
        match (digits, letter.to_ascii_uppercase()) {
            ("", '\'') => Ok(Token::Prefix(Prefix::Function)),
            ("", 'S') => Ok(Token::Prefix(Prefix::Structure)),
            ("", '\\') => Ok(Token::Atom(Datum::Character(self.character()?))),
            ("", 'B') => self.integer(2),
            ("", 'O') => self.integer(8),
            ("", 'X') => self.integer(16),
            (_, 'A') => match digits.parse() {
                Ok(rank @ ..=MAX_RANK) => Ok(Token::Prefix(Prefix::Array { rank })),
                _ => Err(format!(
                    "an array needs a rank from 0 to {MAX_RANK}, as in #2A"
                )),
            },
            _ => Err(format!(
                "#{digits}{} is outside the supported subset of Lisp",
                letter.escape_debug()
            )),
        }
    }

    fn integer(&mut self, radix: u32) -> Result<Token, String> {
        let digits = self.take_while(|c| !ends_token(c));
        Ok(Token::Atom(Datum::Number(Number::parse_ratio(
            digits, "1", radix,
        )?)))
    }

    fn character(&mut self) -> Result<char, String> {
        let first = self.bump().ok_or("nothing follows this #\\")?;
        let rest = self.take_while(|c| !ends_token(first) && !ends_token(c));
        if rest.is_empty() {
            return Ok(first);
        }
        let name = format!("{first}{rest}");
        let named = CHARACTER_NAMES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name));
        named
            .map(|(_, c)| *c)
            .ok_or_else(|| format!("no character is named {}", name.escape_debug()))
    }
}
