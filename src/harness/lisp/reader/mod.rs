//! Reads Common Lisp text into forms, through `lexpr`.
//!
//! `lexpr` reads Scheme: it misreads `1+`, ratios and strings, lacks `#2A` and `#'`, and keeps
//! places only in quadratic time. So the lexer reads the atoms, and `lexpr` parses a skeleton in
//! which each token is its own index: `(a . 'b)` becomes `(0 1 . #(3 4))`. The indices then lead
//! back to the atoms and their places.

mod lexer;

use std::fmt::Write;

use lexpr::Value;

use super::form::Origin;
use super::{Datum, Form, Position};
pub(super) use lexer::{CHARACTER_NAMES, MAX_RANK, ends_token};
use lexer::{Lexer, Prefix, Token};

/// How deeply data can nest. `lexpr` stops at 127.
pub(super) const MAX_NESTING: usize = 120;

/// The most tokens in one top-level form.
const MAX_TOKENS: usize = 1_000_000;

/// `lexpr` drops a list recursively, with a stack frame for each element.
const STACK_PER_TOKEN: usize = 256;

const ENDS_EARLY: &str = "the text ends before this form does";

/// Why a text is not Lisp. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{position}: {message}")]
pub struct ReadError {
    /// Where the trouble starts.
    pub position: Position,
    /// What it is.
    pub message: String,
}

impl ReadError {
    /// Whether more text could mend it.
    pub fn is_unfinished(&self) -> bool {
        self.message == ENDS_EARLY || self.message.ends_with("is never closed")
    }

    fn new(position: Position, message: impl Into<String>) -> Self {
        Self {
            position,
            message: message.into(),
        }
    }
}

/// Reads every form of a text.
pub fn read(text: &str) -> Result<Vec<Form>, ReadError> {
    let mut lexer = Lexer::new(text);
    let mut forms = Vec::new();
    while let Some(skeleton) = Skeleton::scan(&mut lexer)? {
        forms.push(skeleton.parse()?);
    }
    Ok(forms)
}

/// One top-level form, ready for `lexpr`.
#[derive(Default)]
struct Skeleton {
    /// One line for each token, so that the line of an error tells the token.
    text: String,
    tokens: Vec<(Token, Origin)>,
    /// The indices of the parentheses and prefixes that are still open.
    open: Vec<usize>,
}

impl Skeleton {
    fn scan(lexer: &mut Lexer<'_>) -> Result<Option<Self>, ReadError> {
        let mut skeleton = Self::default();
        while let Some((token, origin)) = lexer.next_token()? {
            let position = origin.position;
            skeleton
                .push(token, origin)
                .map_err(|message| ReadError::new(position, message))?;
            if skeleton.open.is_empty() {
                return Ok(Some(skeleton));
            }
        }
        let mut open = skeleton.open.iter().map(|&index| &skeleton.tokens[index]);
        match (
            open.find(|(token, _)| matches!(token, Token::Open)),
            skeleton.tokens.first(),
        ) {
            (Some((_, origin)), _) => Err(ReadError::new(
                origin.position,
                "this parenthesis is never closed",
            )),
            (None, Some((_, origin))) => Err(ReadError::new(origin.position, ENDS_EARLY)),
            (None, None) => Ok(None),
        }
    }

    fn push(&mut self, token: Token, origin: Origin) -> Result<(), String> {
        let index = self.tokens.len();
        let in_list = matches!(self.innermost(), Some(Token::Open));
        match token {
            Token::Open | Token::Prefix(_) => {
                let opener = if matches!(token, Token::Open) {
                    "("
                } else {
                    "#("
                };
                let _ = write!(self.text, "{opener}{index}");
                self.open.push(index);
            }
            Token::Atom(_) => {
                let _ = write!(self.text, "{index}");
                self.close_prefixes(origin.span.end);
            }
            Token::Close if in_list => {
                self.close(origin.span.end);
                self.close_prefixes(origin.span.end);
            }
            Token::Dot if in_list && self.follows_an_item() => self.text.push_str(". "),
            Token::Close if self.open.is_empty() => {
                return Err("this parenthesis closes nothing".into());
            }
            Token::Close => return Err("a form is missing before this parenthesis".into()),
            Token::Dot => return Err(MISPLACED_DOT.into()),
        }
        self.text.push('\n');
        self.tokens.push((token, origin));
        if self.open.len() > MAX_NESTING {
            return Err(format!("forms are nested more than {MAX_NESTING} deep"));
        }
        if index >= MAX_TOKENS {
            return Err(format!("a form has more than {MAX_TOKENS} tokens"));
        }
        Ok(())
    }

    fn innermost(&self) -> Option<&Token> {
        self.open.last().map(|&index| &self.tokens[index].0)
    }

    fn follows_an_item(&self) -> bool {
        matches!(self.tokens.last(), Some((Token::Atom(_) | Token::Close, _)))
    }

    fn close(&mut self, end: usize) {
        if let Some(index) = self.open.pop() {
            self.tokens[index].1.span.end = end;
            self.text.push(')');
        }
    }

    fn close_prefixes(&mut self, end: usize) {
        while matches!(self.innermost(), Some(Token::Prefix(_))) {
            self.close(end);
        }
    }

    fn parse(mut self) -> Result<Form, ReadError> {
        let stack = 512 * 1024 + STACK_PER_TOKEN * self.tokens.len();
        stacker::maybe_grow(stack, stack, || {
            let tree = lexpr::from_str(&self.text).map_err(|error| {
                self.misplaced_dot(error.location().map_or(usize::MAX, |place| place.line()))
            })?;
            let (datum, origin) = self.flesh_out(&tree)?;
            Ok(Form::new(datum, Some(origin)))
        })
    }

    /// Parentheses are known to balance, so all that `lexpr` can object to is a dot.
    fn misplaced_dot(&self, line: usize) -> ReadError {
        let mut dots = self
            .tokens
            .iter()
            .take(line)
            .filter(|(token, _)| matches!(token, Token::Dot));
        ReadError::new(
            dots.next_back()
                .map_or(Position::START, |(_, origin)| origin.position),
            MISPLACED_DOT,
        )
    }

    fn take(&mut self, index: Option<&Value>) -> Result<(Token, Origin), ReadError> {
        let index = index
            .and_then(Value::as_u64)
            .and_then(|index| usize::try_from(index).ok());
        match index.and_then(|index| self.tokens.get_mut(index)) {
            Some((token, origin)) => Ok((std::mem::replace(token, Token::Close), origin.clone())),
            None => Err(self.misplaced_dot(usize::MAX)),
        }
    }

    fn flesh_out(&mut self, tree: &Value) -> Result<(Datum, Origin), ReadError> {
        let (index, rest) = match tree {
            Value::Cons(cell) => (Some(cell.car()), Some(cell.cdr())),
            Value::Vector(parts) => (parts.first(), parts.get(1)),
            atom => (Some(atom), None),
        };
        match (self.take(index)?, rest) {
            ((Token::Atom(datum), origin), _) => Ok((datum, origin)),
            ((Token::Open, origin), Some(rest)) => self.list(rest, origin),
            ((Token::Prefix(prefix), origin), Some(rest)) => {
                prefixed(prefix, origin, self.flesh_out(rest)?)
            }
            ((_, origin), _) => Err(ReadError::new(origin.position, MISPLACED_DOT)),
        }
    }

    fn list(&mut self, mut rest: &Value, mut origin: Origin) -> Result<(Datum, Origin), ReadError> {
        let mut items = Vec::new();
        // In `(a . (b))`, `lexpr` splices the inner list, so its own index turns up as an item.
        while let Some(cell) = rest.as_cons().filter(|cell| !self.is_opener(cell.car())) {
            let (item, place) = self.flesh_out(cell.car())?;
            items.push(item);
            origin.items.push(place);
            rest = cell.cdr();
        }
        if rest.is_null() {
            return Ok((Datum::List(items), origin));
        }
        let (tail, place) = self.flesh_out(rest)?;
        origin.items.extend(place.items);
        Ok((Datum::dotted(items, tail), origin))
    }

    fn is_opener(&self, index: &Value) -> bool {
        let token = index
            .as_u64()
            .and_then(|index| self.tokens.get(usize::try_from(index).ok()?));
        matches!(token, Some((Token::Open, _)))
    }
}

const MISPLACED_DOT: &str = "a dot belongs between the items of a list and one last item";

fn prefixed(
    prefix: Prefix,
    mut origin: Origin,
    (datum, place): (Datum, Origin),
) -> Result<(Datum, Origin), ReadError> {
    let datum = match prefix {
        Prefix::Quote | Prefix::Function => {
            let operator = if matches!(prefix, Prefix::Quote) {
                "QUOTE"
            } else {
                "FUNCTION"
            };
            origin.items = vec![origin.clone(), place];
            Ok(Datum::List(vec![Datum::symbol(operator), datum]))
        }
        Prefix::Array { rank } => {
            Datum::array(rank, datum).ok_or("an array's rows must be lists of one length")
        }
        Prefix::Structure => {
            structure(&datum).ok_or("a structure is written #S(NAME :SLOT value ...)")
        }
    };
    let datum = datum.map_err(|message| ReadError::new(origin.position, message))?;
    Ok((datum, origin))
}

fn structure(contents: &Datum) -> Option<Datum> {
    let (name, slots) = contents.as_list()?.split_first()?;
    let slots = slots.chunks(2).map(|pair| match pair {
        [Datum::Symbol(slot), value] => Some((slot.trim_start_matches(':').into(), value.clone())),
        _ => None,
    });
    Some(Datum::Structure {
        name: name.as_symbol()?.into(),
        slots: slots.collect::<Option<_>>()?,
    })
}

#[cfg(test)]
mod tests;
