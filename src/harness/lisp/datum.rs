//! Plain immutable Lisp data: what is read, printed and compared.

use super::Number;

/// A Lisp value without identity. Equality is structural: `1` is not `1.0`, nor `"a"` `"A"`.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// A symbol other than `NIL`, in upper case. A keyword keeps its colon.
    Symbol(String),
    /// An integer, a ratio or a float.
    Number(Number),
    /// A character.
    Character(char),
    /// A string.
    String(String),
    /// A proper list. `NIL` is the empty one.
    List(Vec<Datum>),
    /// Items and a tail that is not a list. Build one with [`Datum::dotted`].
    Dotted(Vec<Datum>, Box<Datum>),
    /// An array of any rank.
    Array {
        /// The size along each axis.
        dimensions: Vec<usize>,
        /// The elements in row-major order.
        cells: Vec<Datum>,
    },
    /// An instance of a structure.
    Structure {
        /// The structure's name.
        name: String,
        /// Each slot's name, without a colon, and its value.
        slots: Vec<(String, Datum)>,
    },
    /// Something that cannot be read back, as it prints: `#<FUNCTION>`.
    Opaque(String),
    /// Syntax that only a real Lisp can read, such as a backquote, and the symbols in it.
    Verbatim(String, Vec<String>),
}

impl Datum {
    /// False, and the empty list.
    pub const NIL: Self = Self::List(Vec::new());

    /// The symbol with this name in any case.
    pub fn symbol(name: &str) -> Self {
        Self::exact_symbol(name.to_ascii_uppercase())
    }

    pub(super) fn exact_symbol(name: String) -> Self {
        if name == "NIL" {
            Self::NIL
        } else {
            Self::Symbol(name)
        }
    }

    /// `(operator arguments…)`.
    pub fn call(operator: &str, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::List(
            [Self::symbol(operator)]
                .into_iter()
                .chain(arguments)
                .collect(),
        )
    }

    /// The same for an operator of another package.
    pub fn call_in(
        package: &str,
        operator: &str,
        arguments: impl IntoIterator<Item = Self>,
    ) -> Self {
        Self::call(&format!("{package}::{operator}"), arguments)
    }

    /// A form whose value is this.
    pub fn quoted(self) -> Self {
        match &self {
            Self::Symbol(name) if name == "T" || name.starts_with(':') => self,
            Self::Number(_) | Self::Character(_) | Self::String(_) => self,
            _ => Self::call("quote", [self]),
        }
    }

    /// `(items… . tail)`, which is a proper list when the tail is one.
    pub fn dotted(mut items: Vec<Self>, tail: Self) -> Self {
        match tail {
            tail if items.is_empty() => tail,
            Self::List(rest) => {
                items.extend(rest);
                Self::List(items)
            }
            Self::Dotted(rest, tail) => {
                items.extend(rest);
                Self::Dotted(items, tail)
            }
            tail => Self::Dotted(items, Box::new(tail)),
        }
    }

    /// Whether this is `NIL`.
    pub fn is_nil(&self) -> bool {
        self.as_list().is_some_and(<[Self]>::is_empty)
    }

    /// The value of an integer that fits 64 bits.
    pub fn as_integer(&self) -> Option<i64> {
        match self {
            Self::Number(number) => number.as_integer(),
            _ => None,
        }
    }

    /// The name of a symbol other than `NIL`.
    pub fn as_symbol(&self) -> Option<&str> {
        match self {
            Self::Symbol(name) => Some(name),
            _ => None,
        }
    }

    /// The text of a string.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a proper list.
    pub fn as_list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    /// The name of every symbol inside, in reading order.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        let names = self.atoms().flat_map(|atom| match atom {
            Self::Symbol(name) => std::slice::from_ref(name),
            Self::Verbatim(_, names) => names,
            _ => &[],
        });
        names.map(String::as_str)
    }

    /// The first thing inside that cannot be read back.
    pub fn first_opaque(&self) -> Option<&Self> {
        self.atoms().find(|atom| matches!(atom, Self::Opaque(_)))
    }

    pub fn has_verbatim(&self) -> bool {
        self.atoms().any(|atom| matches!(atom, Self::Verbatim(..)))
    }

    fn atoms(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            loop {
                match pending.pop()? {
                    Self::List(items) | Self::Array { cells: items, .. } => {
                        pending.extend(items.iter().rev())
                    }
                    Self::Dotted(items, tail) => {
                        pending.push(tail);
                        pending.extend(items.iter().rev());
                    }
                    Self::Structure { slots, .. } => {
                        pending.extend(slots.iter().rev().map(|(_, value)| value))
                    }
                    atom => return Some(atom),
                }
            }
        })
    }

    /// The array of this rank whose contents are these nested lists, if they are rectangular.
    pub(super) fn array(rank: usize, contents: Self) -> Option<Self> {
        let mut dimensions = Vec::new();
        let mut cells = vec![contents];
        for _ in 0..rank {
            let size = cells
                .first()
                .map_or(Some(0), |row| Some(row.as_list()?.len()))?;
            dimensions.push(size);
            for row in std::mem::take(&mut cells) {
                match row {
                    Self::List(items) if items.len() == size => cells.extend(items),
                    _ => return None,
                }
            }
        }
        Some(Self::Array { dimensions, cells })
    }
}

impl From<i64> for Datum {
    fn from(integer: i64) -> Self {
        Self::Number(integer.into())
    }
}

impl From<bool> for Datum {
    fn from(truth: bool) -> Self {
        if truth { Self::symbol("T") } else { Self::NIL }
    }
}
