//! Rust values that Lisp code holds without seeing inside.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::{FromLisp, IntoLisp, Value};
use crate::harness::lisp::{Datum, Result, Signal};

/// A Rust type that Lisp holds by handle: `eq` compares identity, and `equalp` content.
///
/// A native function takes a copy with a parameter of this type, or the object itself with a
/// [`Handle`]. Returning one makes a new object.
pub trait Opaque: Clone + PartialEq + 'static {
    /// The type's name in upper case. A handle prints as `#<NAME>`.
    const NAME: &'static str;

    /// Its content as data, for a person to look at. No form can get at this.
    fn appearance(&self) -> Datum;
}

/// The very object that Lisp holds, for a native function to change.
pub struct Handle<T>(Rc<RefCell<T>>);

impl<T> Handle<T> {
    /// Changes the object in place.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.0.borrow_mut())
    }
}

/// A handle whose type is forgotten.
pub trait AnyHandle: Any {
    /// Its [`Opaque::NAME`].
    fn name(&self) -> &'static str;
    /// Its [`Opaque::appearance`].
    fn appearance(&self) -> Datum;
    /// Whether the other has the same type and content.
    fn has_same_content(&self, other: &dyn Any) -> bool;
}

impl<T: Opaque> AnyHandle for RefCell<T> {
    fn name(&self) -> &'static str {
        T::NAME
    }

    fn appearance(&self) -> Datum {
        self.borrow().appearance()
    }

    fn has_same_content(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<T: Opaque> FromLisp for Handle<T> {
    fn from_lisp(value: &Value) -> Result<Self> {
        let object = match value {
            Value::Handle(handle) => (handle.clone() as Rc<dyn Any>).downcast().ok(),
            _ => None,
        };
        object
            .map(Self)
            .ok_or_else(|| Signal::expected(format!("of type {}", T::NAME), value))
    }
}

impl<T: Opaque> IntoLisp for Handle<T> {
    fn into_lisp(self) -> Result<Value> {
        Ok(Value::Handle(self.0))
    }
}

impl<T: Opaque> FromLisp for T {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(value.to::<Handle<T>>()?.0.borrow().clone())
    }
}

impl<T: Opaque> IntoLisp for T {
    fn into_lisp(self) -> Result<Value> {
        Handle(Rc::new(RefCell::new(self))).into_lisp()
    }
}
