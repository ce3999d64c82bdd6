//! Reads the forms of a syntax tree as data, and refuses what is outside the subset.

mod atoms;

use super::form::Origin;
use super::{Datum, Form, Position};
use crate::harness::syntax::{Delimited, Kind, Node, Positions, Prefix, Problem, Tree};
pub(super) use atoms::CHARACTER_NAMES;

/// How deeply data can nest. It bounds every recursion over a [`Datum`].
pub const MAX_NESTING: usize = 120;

/// The most dimensions that an array can have.
pub const MAX_RANK: usize = 7;

/// The most tokens in one top-level form.
const MAX_TOKENS: usize = 1_000_000;

const ENDS_EARLY: &str = "the text ends before this form does";
const MISPLACED_DOT: &str = "a dot belongs between the items of a list and one last item";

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
    read_forms(text, false)
}

/// The same for a real Lisp. What is outside the subset is kept as it is written.
pub fn read_any(text: &str) -> Result<Vec<Form>, ReadError> {
    read_forms(text, true)
}

fn read_forms(whole: &str, keeps_unknown: bool) -> Result<Vec<Form>, ReadError> {
    let text = whole.trim_start_matches('\u{feff}');
    let tree = Tree::of_data(text);
    let mut reader = Reader {
        text,
        offset: whole.len() - text.len(),
        tree: &tree,
        positions: Positions::new(text),
        tokens: 0,
        keeps_unknown,
    };
    let forms = tree.root().children().map(|node| {
        reader.tokens = 0;
        let (datum, origin) = reader.form(node, 0)?;
        Ok(Form::new(datum, Some(origin)))
    });
    forms.collect()
}

struct Reader<'a> {
    text: &'a str,
    /// The length of the byte order mark before the text.
    offset: usize,
    tree: &'a Tree,
    positions: Positions<'a>,
    /// How many the current top-level form has had.
    tokens: usize,
    keeps_unknown: bool,
}

/// What the subset lets a marker do to the datum after it.
enum Marker {
    Operator(&'static str),
    Array { rank: usize },
    Structure,
}

/// What a node is read as.
enum Meaning {
    Atom(Datum),
    List,
    Marked(Marker),
    Damaged,
}

impl Reader<'_> {
    fn form(&mut self, node: Node, depth: usize) -> Result<(Datum, Origin), ReadError> {
        let span = node.span();
        let position = self.positions.at(span.start);
        let error = |message: String| ReadError::new(position, message);
        let mut origin = Origin {
            position,
            span: span.start + self.offset..span.end + self.offset,
            items: Vec::new(),
        };
        self.tokens += if node.kind() == Kind::List { 2 } else { 1 };
        if self.tokens > MAX_TOKENS {
            return Err(error(format!("a form has more than {MAX_TOKENS} tokens")));
        }
        let datum = match self
            .meaning(node)
            .or_else(|refusal| self.verbatim(node).ok_or(error(refusal)))?
        {
            Meaning::Atom(datum) => datum,
            Meaning::Damaged => return Err(self.damage()),
            _ if depth >= MAX_NESTING => {
                let message = format!("forms are nested more than {MAX_NESTING} deep");
                return Err(error(message));
            }
            Meaning::List => self.list(node, depth + 1, &mut origin.items)?,
            Meaning::Marked(marker) => {
                let inner = node.marked().ok_or_else(|| self.damage())?;
                let (datum, place) = self.form(inner, depth + 1)?;
                if let Marker::Operator(_) = marker {
                    origin.items = vec![origin.clone(), place];
                }
                marker.apply(datum).map_err(|it| error(it.into()))?
            }
        };
        Ok((datum, origin))
    }

    fn meaning(&self, node: Node) -> Result<Meaning, String> {
        let text = node.text();
        Ok(match node.kind() {
            Kind::List => Meaning::List,
            Kind::String => Meaning::Atom(atoms::string(text)),
            Kind::Character => Meaning::Atom(atoms::character(&text[2..])?),
            Kind::Prefixed(Prefix::Quote) => Meaning::Marked(Marker::Operator("QUOTE")),
            Kind::Prefixed(Prefix::Function) => Meaning::Marked(Marker::Operator("FUNCTION")),
            Kind::Prefixed(Prefix::Backquote | Prefix::Comma) => {
                return Err("backquote and comma are outside the supported subset of Lisp".into());
            }
            Kind::Word if text == "." => return Err(MISPLACED_DOT.into()),
            Kind::Word if !text.starts_with('#') || text.starts_with("#:") => {
                Meaning::Atom(atoms::word(text)?)
            }
            Kind::Word | Kind::Prefixed(Prefix::Sharp) | Kind::Conditional => self.sharp(node)?,
            _ => Meaning::Damaged,
        })
    }

    fn verbatim(&self, node: Node) -> Option<Meaning> {
        let is_syntax = node
            .word()
            .is_none_or(|word| word.starts_with(|c: char| c == '#' || c.is_ascii_digit()));
        let symbols = node
            .walk()
            .filter_map(Node::word)
            .map(str::to_ascii_uppercase);
        (self.keeps_unknown && is_syntax).then(|| match node.is_whole() {
            true => Meaning::Atom(Datum::Verbatim(node.text().to_owned(), symbols.collect())),
            false => Meaning::Damaged,
        })
    }

    fn sharp(&self, node: Node) -> Result<Meaning, String> {
        let after = &self.text[node.span().start + 1..];
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &after[..after.len() - rest.len()];
        let letter = rest.chars().next().ok_or("nothing follows this #")?;
        let integer = |radix| atoms::integer(&node.text()[2..], radix).map(Meaning::Atom);
        match (digits, letter.to_ascii_uppercase()) {
            ("", '(') => Ok(Meaning::Marked(Marker::Array { rank: 1 })),
            ("", 'S') => Ok(Meaning::Marked(Marker::Structure)),
            ("", 'B') => integer(2),
            ("", 'O') => integer(8),
            ("", 'X') => integer(16),
            (_, 'A') => match digits.parse() {
                Ok(rank @ ..=MAX_RANK) => Ok(Meaning::Marked(Marker::Array { rank })),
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

    fn list(
        &mut self,
        list: Node,
        depth: usize,
        origins: &mut Vec<Origin>,
    ) -> Result<Datum, ReadError> {
        let (mut items, mut dot) = (Vec::new(), None);
        for node in list.children() {
            if node.word() == Some(".") && dot.is_none() && !items.is_empty() {
                dot = Some((items.len(), self.positions.at(node.span().start)));
            } else {
                let (item, origin) = self.form(node, depth)?;
                items.push(item);
                origins.push(origin);
            }
        }
        if !list.is_whole() {
            return Err(self.damage());
        }
        let Some((before, position)) = dot else {
            return Ok(Datum::List(items));
        };
        match (items.pop(), origins.pop()) {
            (Some(tail), Some(origin)) if items.len() == before => {
                origins.extend(origin.items);
                Ok(Datum::dotted(items, tail))
            }
            _ => Err(ReadError::new(position, MISPLACED_DOT)),
        }
    }

    /// Reading stops at the first damage that it meets, which is the tree's first error.
    fn damage(&mut self) -> ReadError {
        let first = self.tree.errors().first();
        let (problem, at) = first.map_or((Problem::EndsEarly, 0), |it| (it.problem, it.at));
        let message = match problem {
            Problem::StrayClose => "this parenthesis closes nothing",
            Problem::MissingForm => "a form is missing before this parenthesis",
            Problem::EndsEarly => ENDS_EARLY,
            Problem::UnclosedList => "this parenthesis is never closed",
            Problem::Unfinished(Delimited::String) => "this string is never closed",
            Problem::Unfinished(Delimited::Symbol) => "the | in this symbol is never closed",
            Problem::Unfinished(Delimited::Comment) => "this comment is never closed",
        };
        ReadError::new(self.positions.at(at), message)
    }
}

impl Marker {
    fn apply(self, datum: Datum) -> Result<Datum, &'static str> {
        match self {
            Self::Operator(name) => Ok(Datum::List(vec![Datum::symbol(name), datum])),
            Self::Array { rank } => {
                Datum::array(rank, datum).ok_or("an array's rows must be lists of one length")
            }
            Self::Structure => {
                structure(&datum).ok_or("a structure is written #S(NAME :SLOT value ...)")
            }
        }
    }
}

/// The structure that is written `#S` and then `contents`.
pub fn structure(contents: &Datum) -> Option<Datum> {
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
