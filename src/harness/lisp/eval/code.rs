//! A form made ready to run: its literals are live values, so each keeps one identity.

use std::rc::Rc;

use crate::harness::lisp::form::Origin;
use crate::harness::lisp::value::letters;
use crate::harness::lisp::{Datum, Library, Number, Position, Result, Signal, Symbol, Value};

#[derive(Clone)]
pub struct Code {
    pub shape: Shape,
    pub position: Option<Position>,
    /// Whether a literal was written `(quote …)`, which matters where it is not evaluated.
    pub is_quoted: bool,
}

#[derive(Clone)]
pub enum Shape {
    /// A quoted form, or one that evaluates to itself.
    Literal(Value),
    Name(Symbol),
    /// A list that is not empty.
    List(Rc<[Code]>),
    Dotted,
    /// Text that a real Lisp reads as something that the subset lacks.
    Refused(Rc<str>),
}

impl Code {
    pub fn new(datum: &Datum, origin: Option<&Origin>, library: &Library) -> Result<Self> {
        let position = origin.map(|origin| origin.position);
        let (data, is_quoted) = match datum.as_list() {
            Some([Datum::Symbol(head), quoted]) if head == "QUOTE" => (quoted, true),
            _ => (datum, false),
        };
        let shape = match data {
            Datum::List(items) if !is_quoted && !items.is_empty() => {
                let mut origins = origin.into_iter().flat_map(|origin| &origin.items);
                let items = items
                    .iter()
                    .map(|item| Self::new(item, origins.next(), library));
                Shape::List(items.collect::<Result<_>>()?)
            }
            Datum::Dotted(..) if !is_quoted => Shape::Dotted,
            _ if let Some(what) = foreign(data) => Shape::Refused(what.into()),
            _ => match Value::from_datum(data, library).map_err(|signal| signal.at(position))? {
                Value::Symbol(name) if !is_quoted && !name.evaluates_to_itself() => {
                    Shape::Name(name)
                }
                value => Shape::Literal(value),
            },
        };
        Ok(Self {
            shape,
            position,
            is_quoted,
        })
    }

    /// This as the name of a variable or a function.
    pub fn name(&self) -> Result<&Symbol> {
        match &self.shape {
            Shape::Name(name) => Ok(name),
            Shape::Literal(value) => Err(self.error(format!(
                "{value} is a constant and cannot be used as a name"
            ))),
            Shape::Refused(what) => Err(self.refusal(what)),
            _ => Err(self.refusal("a list in place of a name")),
        }
    }

    /// This as a list of syntax, such as the bindings of a `let`.
    pub fn list(&self) -> Result<&[Self]> {
        match &self.shape {
            Shape::List(items) => Ok(items),
            _ if self.is_quoted => Err(self.refusal("a quoted form in place of a list")),
            Shape::Dotted => Err(self.refusal("a dotted list in a special form")),
            Shape::Literal(Value::Nil) => Ok(&[]),
            _ => Err(self.error("a list is needed here")),
        }
    }

    /// This as an unevaluated atom, such as a key of `case` or the name of a block.
    pub fn atom(&self) -> Result<Value> {
        match &self.shape {
            Shape::Name(name) => Ok(Value::Symbol(name.clone())),
            Shape::Literal(value) => Ok(value.clone()),
            Shape::Refused(what) => Err(self.refusal(what)),
            _ => Err(self.error("an atom is needed here")),
        }
    }

    /// The operator's name and the operands, if this is a compound form.
    pub fn operation(&self) -> Option<(&Symbol, &[Self])> {
        match &self.shape {
            Shape::List(items) => match items.split_first()? {
                (
                    Self {
                        shape: Shape::Name(name),
                        ..
                    },
                    operands,
                ) => Some((name, operands)),
                _ => None,
            },
            _ => None,
        }
    }

    /// Splits `name`, `(name)` or `(name form…)`, as bindings and parameters are written.
    pub fn binding(&self, most_forms: usize) -> Result<(&Symbol, &[Self])> {
        match &self.shape {
            Shape::List(items) => match items.split_first() {
                Some((name, forms)) if forms.len() <= most_forms => Ok((name.name()?, forms)),
                _ => Err(self.error("this binding has too many parts")),
            },
            Shape::Dotted => Err(self.refusal("a dotted list in a special form")),
            _ if self.is_quoted => Err(self.refusal("a quoted form in place of a binding")),
            _ => Ok((self.name()?, &[])),
        }
    }

    pub fn refusal(&self, what: &str) -> Signal {
        Signal::unsupported(what).at(self.position)
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Signal {
        Signal::error(message).at(self.position)
    }
}

/// The first part of a datum that would mean something else in CLISP.
fn foreign(datum: &Datum) -> Option<String> {
    match datum {
        Datum::Number(Number::Float(float)) if !float.is_faithful => {
            Some(format!("the float {datum}"))
        }
        Datum::Symbol(name) if name.chars().any(|c| letters::upcase(c).is_err()) => {
            Some(format!("a letter of {name}"))
        }
        // Only bars could have given it a lower-case letter, and they make a colon ordinary.
        Datum::Symbol(name)
            if name.rfind(':') > Some(0) && !name.contains(|c: char| c.is_ascii_lowercase()) =>
        {
            Some(format!("the package marker in {name}"))
        }
        Datum::List(items) | Datum::Array { cells: items, .. } => items.iter().find_map(foreign),
        Datum::Dotted(items, tail) => items.iter().chain([&**tail]).find_map(foreign),
        Datum::Structure { slots, .. } => slots.iter().find_map(|(_, value)| foreign(value)),
        _ => None,
    }
}
