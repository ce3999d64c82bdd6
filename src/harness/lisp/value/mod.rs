//! Values as a running program holds them: shared, mutable, and with identity.

mod array;
mod convert;
mod data;
mod equality;
mod handle;
pub(super) mod letters;
mod structure;

use std::cell::RefCell;
use std::rc::Rc;

use super::eval::Function;
use super::{Number, Result, Signal, budget};
pub use array::Array;
pub use convert::{FromLisp, Grid, IntoLisp, Optional};
pub use handle::{Handle, Opaque};
pub use structure::Structure;

/// A Lisp object. A clone is the same object, as `eq` sees it.
#[derive(Clone, Default)]
pub enum Value {
    /// False, and the empty list.
    #[default]
    Nil,
    /// Any other symbol.
    Symbol(Symbol),
    /// A number.
    Number(Number),
    /// A character.
    Character(char),
    /// A pair.
    Cons(Rc<Cons>),
    /// An array, a vector or a string.
    Array(Rc<Array>),
    /// An instance of a [`Structure`].
    Structure(Rc<structure::Instance>),
    /// A native function or a closure.
    Function(Function),
    /// A Rust value that only native functions can look into.
    Handle(Rc<dyn handle::AnyHandle>),
}

/// A symbol's name, in upper case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(Rc<str>);

impl Symbol {
    pub(super) fn new(name: &str) -> Self {
        Self(name.into())
    }

    /// The name, with its colon if this is a keyword.
    pub fn name(&self) -> &str {
        &self.0
    }

    pub(super) fn evaluates_to_itself(&self) -> bool {
        self.name() == "T" || self.name().starts_with(':')
    }
}

/// The two halves of a pair.
pub struct Cons {
    pub(super) car: Cell,
    pub(super) cdr: Cell,
}

/// A place that holds a value. Every link between values passes through one.
pub struct Cell(RefCell<Value>);

impl Cell {
    pub(super) fn new(value: Value) -> Self {
        budget::cell_made();
        Self(RefCell::new(value))
    }

    pub(super) fn get(&self) -> Value {
        self.0.borrow().clone()
    }

    /// Stores the value and returns it, as `setf` does.
    pub(super) fn set(&self, value: Value) -> Value {
        self.0.replace(value.clone());
        value
    }
}

/// Frees a list in a loop and anything else on a stack that grows, so no depth can overflow.
impl Drop for Cell {
    fn drop(&mut self) {
        budget::cell_dropped();
        if matches!(
            self.0.get_mut(),
            Value::Nil | Value::Symbol(_) | Value::Number(_)
        ) {
            return;
        }
        let mut value = self.0.take();
        budget::with_stack(move || {
            while let Value::Cons(cons) = value {
                value = Rc::into_inner(cons).map_or(Value::Nil, |cons| cons.cdr.0.take());
            }
        });
    }
}

impl Value {
    /// The symbol with this name in any case.
    pub fn symbol(name: &str) -> Self {
        Self::exact_symbol(&name.to_ascii_uppercase())
    }

    pub(super) fn exact_symbol(name: &str) -> Self {
        if name == "NIL" {
            Self::Nil
        } else {
            Self::Symbol(Symbol::new(name))
        }
    }

    /// A new pair.
    pub fn cons(car: Self, cdr: Self) -> Self {
        Self::Cons(Rc::new(Cons {
            car: Cell::new(car),
            cdr: Cell::new(cdr),
        }))
    }

    /// A new list.
    pub fn list(items: Vec<Self>) -> Self {
        Self::dotted(items, Self::Nil)
    }

    pub(super) fn dotted(items: Vec<Self>, tail: Self) -> Self {
        items
            .into_iter()
            .rev()
            .fold(tail, |rest, item| Self::cons(item, rest))
    }

    /// Whether this is `NIL`.
    pub fn is_nil(&self) -> bool {
        matches!(self, Self::Nil)
    }

    /// Converts to a Rust value.
    pub fn to<T: FromLisp>(&self) -> Result<T> {
        T::from_lisp(self)
    }

    /// The first half of a pair, or `NIL` of `NIL`.
    pub fn car(&self) -> Result<Self> {
        Ok(self.first_cons()?.map_or(Self::Nil, |cons| cons.car.get()))
    }

    /// The second half of a pair, or `NIL` of `NIL`.
    pub fn cdr(&self) -> Result<Self> {
        Ok(self.first_cons()?.map_or(Self::Nil, |cons| cons.cdr.get()))
    }

    fn first_cons(&self) -> Result<Option<&Cons>> {
        match self {
            Self::Nil => Ok(None),
            Self::Cons(cons) => Ok(Some(cons)),
            _ => Err(Signal::expected("a list", self)),
        }
    }

    /// The items of a list, and the atom that ends it.
    pub(super) fn items_and_tail(&self) -> Result<(Vec<Self>, Self)> {
        let mut items = Vec::new();
        let mut rest = self.clone();
        while let Self::Cons(cons) = rest {
            if items.len() > budget::MAX_CELLS / 2 {
                return Err(Signal::memory("a list is circular"));
            }
            items.push(cons.car.get());
            rest = cons.cdr.get();
        }
        budget::spend(items.len())?;
        Ok((items, rest))
    }

    /// The items of a proper list.
    pub(super) fn items(&self) -> Result<Vec<Self>> {
        match self.items_and_tail()? {
            (items, Self::Nil) => Ok(items),
            _ => Err(Signal::expected("a list", self)),
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        if truth {
            Self::exact_symbol("T")
        } else {
            Self::Nil
        }
    }
}
