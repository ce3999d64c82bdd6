//! A form made ready to run: its literals are live values, so each keeps one identity.

use std::rc::Rc;

use crate::harness::lisp::form::Origin;
use crate::harness::lisp::{Datum, Library, Position, Result, Signal, Symbol, Value};

#[derive(Clone)]
pub struct Code {
    pub shape: Shape,
    pub position: Option<Position>,
}

#[derive(Clone)]
pub enum Shape {
    /// A quoted form, or one that evaluates to itself.
    Literal(Value),
    Name(Symbol),
    /// A list that is not empty.
    List(Rc<[Code]>),
    Dotted,
}

impl Code {
    pub fn new(datum: &Datum, origin: Option<&Origin>, library: &Library) -> Result<Self> {
        let position = origin.map(|origin| origin.position);
        let literal =
            |datum| Value::from_datum(datum, library).map_err(|signal| signal.at(position));
        let shape = match datum {
            Datum::List(items) if !items.is_empty() => match items.as_slice() {
                [Datum::Symbol(head), quoted] if head == "QUOTE" => {
                    Shape::Literal(literal(quoted)?)
                }
                _ => {
                    let mut origins = origin.into_iter().flat_map(|origin| &origin.items);
                    Shape::List(
                        items
                            .iter()
                            .map(|item| Self::new(item, origins.next(), library))
                            .collect::<Result<_>>()?,
                    )
                }
            },
            Datum::Dotted(..) => Shape::Dotted,
            atom => match literal(atom)? {
                Value::Symbol(symbol) if !symbol.evaluates_to_itself() => Shape::Name(symbol),
                value => Shape::Literal(value),
            },
        };
        Ok(Self { shape, position })
    }

    /// This as the name of a variable or a function.
    pub fn name(&self) -> Result<&Symbol> {
        match &self.shape {
            Shape::Name(name) => Ok(name),
            Shape::Literal(value) => Err(self.error(format!(
                "{value} is a constant and cannot be used as a name"
            ))),
            _ => Err(Signal::unsupported("a list in place of a name").at(self.position)),
        }
    }

    /// This as a list of syntax, such as the bindings of a `let`.
    pub fn list(&self) -> Result<&[Self]> {
        match &self.shape {
            Shape::List(items) => Ok(items),
            Shape::Literal(Value::Nil) => Ok(&[]),
            _ => Err(self.error("a list is needed here")),
        }
    }

    /// This as an unevaluated atom, such as a key of `case` or the name of a block.
    pub fn atom(&self) -> Result<Value> {
        match &self.shape {
            Shape::Name(name) => Ok(Value::Symbol(name.clone())),
            Shape::Literal(value) => Ok(value.clone()),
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
            _ => Ok((self.name()?, &[])),
        }
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Signal {
        Signal::error(message).at(self.position)
    }
}
