//! Writes data on one line, or with the line breaks of CLISP's pretty printer.

use std::fmt;

use super::reader::CHARACTER_NAMES;
use super::{Datum, Number};
use crate::harness::syntax::ends_token;

/// The right margin of the course's expected outputs, which is CLISP's default.
const MARGIN: usize = 79;

/// How atoms are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// For people, as `princ` and `~A` do.
    Plain,
    /// For CLISP to read back, as `prin1` and `~S` do.
    Readable,
    /// For any Lisp to read back.
    Portable,
    /// Portable, with symbols in lower case.
    Source,
}

impl Datum {
    /// What CLISP prints for `~A`, line breaks included, with no final newline.
    pub fn transcript(&self) -> String {
        self.pretty(Style::Plain)
    }

    /// The same for `~S`, which is how a Lisp's own prompt answers.
    pub fn readable(&self) -> String {
        self.pretty(Style::Readable)
    }

    /// One readable line with symbols in lower case, as people write code.
    pub fn source(&self) -> String {
        Layout::of(self, Style::Source).on_one_line()
    }

    pub(super) fn pretty(&self, style: Style) -> String {
        Layout::of(self, style).broken(0, 0)
    }
}

/// One line that a real Lisp reads back.
impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every form of every case goes this way, so the common ones skip the layout.
        match self {
            Self::Symbol(name) if !needs_bars(name) => f.write_str(name),
            Self::String(text) if !text.contains(['"', '\\']) => write!(f, "\"{text}\""),
            Self::List(items) => match items.as_slice() {
                [] => f.write_str("NIL"),
                [Self::Symbol(head), item] if head == "QUOTE" => write!(f, "'{item}"),
                [Self::Symbol(head), item] if head == "FUNCTION" => write!(f, "#'{item}"),
                [first, rest @ ..] => {
                    write!(f, "({first}")?;
                    rest.iter().try_for_each(|item| write!(f, " {item}"))?;
                    f.write_str(")")
                }
            },
            _ => f.write_str(&Layout::of(self, Style::Portable).on_one_line()),
        }
    }
}

/// A datum as text that has not yet been broken into lines.
enum Layout {
    Atom(String),
    Group {
        open: String,
        items: Vec<Layout>,
        close: &'static str,
        breaks: Breaks,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Breaks {
    /// As many items on each line as fit.
    Fill,
    /// All the items on one line, or each on its own.
    AllOrNothing,
}

impl Layout {
    fn of(datum: &Datum, style: Style) -> Self {
        let each = |items: &[Datum]| {
            items
                .iter()
                .map(|item| Self::of(item, style))
                .collect::<Vec<_>>()
        };
        match datum {
            Datum::Symbol(name) => Self::Atom(symbol(name, style)),
            Datum::Number(number) => Self::Atom(number.to_string()),
            Datum::Character(c) => Self::Atom(character(*c, style)),
            Datum::String(text) if style != Style::Plain => Self::Atom(delimited(text, '"')),
            Datum::String(text) | Datum::Opaque(text) | Datum::Verbatim(text, _) => {
                Self::Atom(text.clone())
            }
            Datum::List(items) => match items.as_slice() {
                [] => Self::Atom(symbol("NIL", style)),
                [Datum::Symbol(head), item] if head == "QUOTE" => {
                    Self::fill("'", vec![Self::of(item, style)], "")
                }
                [Datum::Symbol(head), item] if head == "FUNCTION" => {
                    Self::fill("#'", vec![Self::of(item, style)], "")
                }
                _ => Self::fill("(", each(items), ")"),
            },
            Datum::Dotted(items, tail) => {
                let mut items = each(items);
                items.extend([Self::Atom(".".into()), Self::of(tail, style)]);
                Self::fill("(", items, ")")
            }
            Datum::Array { dimensions, cells }
                if matches!(style, Style::Plain | Style::Readable)
                    && cells.is_empty()
                    && dimensions.len() > 1 =>
            {
                // CLISP's own notation, which keeps the dimensions that no element shows.
                let sizes = dimensions
                    .iter()
                    .map(|size| Self::Atom(size.to_string()))
                    .collect();
                let rows = Self::array("", dimensions, &mut std::iter::empty());
                Self::fill(
                    "#A(",
                    vec![Self::Atom("T".into()), Self::fill("(", sizes, ")"), rows],
                    ")",
                )
            }
            Datum::Array { dimensions, cells } => {
                let prefix = match dimensions.len() {
                    1 => "#".into(),
                    rank => format!("#{rank}A"),
                };
                Self::array(&prefix, dimensions, &mut each(cells).into_iter())
            }
            Datum::Structure { name, slots } => {
                let slots = slots.iter().map(|(slot, value)| {
                    let keyword = Self::Atom(format!(":{}", symbol(slot, style)));
                    Self::fill("", vec![keyword, Self::of(value, style)], "")
                });
                Self::fill(
                    "#S(",
                    std::iter::once(Self::Atom(symbol(name, style)))
                        .chain(slots)
                        .collect(),
                    ")",
                )
            }
        }
    }

    fn fill(open: &str, items: Vec<Self>, close: &'static str) -> Self {
        Self::Group {
            open: open.into(),
            items,
            close,
            breaks: Breaks::Fill,
        }
    }

    fn array(prefix: &str, dimensions: &[usize], cells: &mut impl Iterator<Item = Self>) -> Self {
        let open = format!("{prefix}(");
        match dimensions {
            [] => Self::fill(prefix, cells.collect(), ""),
            [size] => Self::fill(&open, cells.take(*size).collect(), ")"),
            [size, rest @ ..] => {
                let items = (0..*size).map(|_| Self::array("", rest, cells)).collect();
                Self::Group {
                    open,
                    items,
                    close: ")",
                    breaks: Breaks::AllOrNothing,
                }
            }
        }
    }

    fn on_one_line(self) -> String {
        match self {
            Self::Atom(text) => text,
            Self::Group {
                open, items, close, ..
            } => {
                let items: Vec<_> = items.into_iter().map(Self::on_one_line).collect();
                open + &items.join(" ") + close
            }
        }
    }

    /// The text when it starts at `column` and `trail` closing parentheses follow it.
    fn broken(self, column: usize, trail: usize) -> String {
        let (open, items, close, breaks) = match self {
            Self::Atom(text) => return text,
            Self::Group {
                open,
                items,
                close,
                breaks,
            } => (open, items, close, breaks),
        };
        let indent = column + open.len();
        let count = items.len();
        // CLISP lays each item out as if it began a line, wherever it lands afterwards.
        let items = items.into_iter().zip(1..).map(|(item, nth)| {
            let trail = if nth == count { trail + close.len() } else { 0 };
            Item::new(item.broken(indent, trail), trail)
        });
        open + &join(&items.collect::<Vec<_>>(), indent, breaks) + close
    }
}

/// An item of a group, laid out.
struct Item {
    text: String,
    /// The columns that it and its closing parentheses take. Several lines count as too many.
    width: usize,
}

impl Item {
    fn new(text: String, trail: usize) -> Self {
        let width = if text.contains('\n') {
            MARGIN + 1
        } else {
            text.chars().count() + trail
        };
        Self { text, width }
    }
}

fn join(items: &[Item], indent: usize, breaks: Breaks) -> String {
    let end_of_one_line = indent + items.iter().map(|item| item.width + 1).sum::<usize>();
    let may_share_lines = breaks == Breaks::Fill || end_of_one_line <= MARGIN + 1;
    let mut text = String::new();
    let mut column = indent;
    for (index, item) in items.iter().enumerate() {
        if index > 0 && may_share_lines && column + 1 + item.width <= MARGIN {
            text.push(' ');
            column += 1;
        } else if index > 0 {
            text.push('\n');
            text.push_str(&" ".repeat(indent));
            column = indent;
        }
        text.push_str(&item.text);
        column += item.width;
    }
    text
}

fn symbol(name: &str, style: Style) -> String {
    match style {
        Style::Plain => name.strip_prefix(':').unwrap_or(name).into(),
        _ if needs_bars(name) || (style == Style::Readable && is_ambiguous(name)) => {
            match name.strip_prefix(':') {
                Some(keyword) => format!(":{}", delimited(keyword, '|')),
                None => delimited(name, '|'),
            }
        }
        Style::Readable | Style::Portable => name.into(),
        Style::Source => name.to_ascii_lowercase(),
    }
}

fn needs_bars(name: &str) -> bool {
    name.chars().all(|c| c == '.')
        || name
            .chars()
            .any(|c| c.is_ascii_lowercase() || ends_token(c) || c == '|' || c == '\\')
        || (name.starts_with('#') && !name.starts_with("#:"))
        || Number::parse(name).is_some()
}

/// Whether CLISP puts bars around a name that reads back without them.
fn is_ambiguous(name: &str) -> bool {
    let name = name.strip_prefix(':').unwrap_or(name);
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic();
    let is_potential_number = name.starts_with(|c: char| c.is_ascii_digit() || "+-.^_".contains(c))
        && !name.ends_with(['+', '-'])
        && name.contains(|c: char| c.is_ascii_digit())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "+-/.^_".contains(c))
        && !name
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(is_letter));
    is_potential_number || name.is_empty()
}

fn character(c: char, style: Style) -> String {
    match CHARACTER_NAMES.iter().find(|(_, named)| *named == c) {
        _ if style == Style::Plain => c.into(),
        Some((name, _)) => format!("#\\{name}"),
        None => format!("#\\{c}"),
    }
}

fn delimited(text: &str, delimiter: char) -> String {
    let escaped = text
        .replace('\\', "\\\\")
        .replace(delimiter, &format!("\\{delimiter}"));
    format!("{delimiter}{escaped}{delimiter}")
}
