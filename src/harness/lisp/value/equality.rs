//! Lisp's equalities, from the strictest to the loosest.

use std::rc::Rc;

use super::{Value, letters};
use crate::harness::lisp::{Result, budget};

impl Value {
    /// The same object, as `eq` tells.
    pub(in crate::harness::lisp) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.is(b),
            _ => self.eql(other),
        }
    }

    /// The same object, or the same number or character.
    pub fn eql(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Nil, Self::Nil) => true,
            (Self::Symbol(a), Self::Symbol(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Character(a), Self::Character(b)) => a == b,
            (Self::Cons(a), Self::Cons(b)) => Rc::ptr_eq(a, b),
            (Self::Array(a), Self::Array(b)) => Rc::ptr_eq(a, b) || a.names_the_same_symbol(b),
            (Self::Structure(a), Self::Structure(b)) => Rc::ptr_eq(a, b),
            (Self::Function(a), Self::Function(b)) => a.is(b),
            (Self::Handle(a), Self::Handle(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }

    /// Like [`eql`](Self::eql), but looks inside conses and strings.
    pub fn equal(&self, other: &Self) -> Result<bool> {
        same_tree(self, other, |a, b| match (a, b) {
            (Self::Array(a), Self::Array(b)) if a.is_string() && b.is_string() => {
                budget::spend(a.len() + b.len())?;
                Ok(a.text() == b.text())
            }
            _ => Ok(false),
        })
    }

    /// Looks inside everything, and ignores the case of letters and the kind of numbers.
    pub fn equalp(&self, other: &Self) -> Result<bool> {
        same_tree(self, other, |a, b| match (a, b) {
            (Self::Number(a), Self::Number(b)) => Ok(a.compare(b).is_eq()),
            (Self::Character(a), Self::Character(b)) => letters::same(*a, *b),
            (Self::Array(a), Self::Array(b)) if a.dimensions() == b.dimensions() => {
                all_equalp(&a.items(), &b.items())
            }
            (Self::Structure(a), Self::Structure(b)) if a.structure == b.structure => {
                all_equalp(&a.values(), &b.values())
            }
            (Self::Handle(a), Self::Handle(b)) => Ok(a.has_same_content(b.as_ref())),
            _ => Ok(false),
        })
    }
}

fn same_tree(a: &Value, b: &Value, same_leaf: fn(&Value, &Value) -> Result<bool>) -> Result<bool> {
    let (mut a, mut b) = (a.clone(), b.clone());
    while !a.eql(&b) {
        let (Value::Cons(left), Value::Cons(right)) = (&a, &b) else {
            return budget::nested(|| same_leaf(&a, &b));
        };
        if !budget::nested(|| same_tree(&left.car.get(), &right.car.get(), same_leaf))? {
            return Ok(false);
        }
        (a, b) = (left.cdr.get(), right.cdr.get());
    }
    Ok(true)
}

fn all_equalp(left: &[Value], right: &[Value]) -> Result<bool> {
    budget::spend(left.len())?;
    for (a, b) in left.iter().zip(right) {
        if !a.equalp(b)? {
            return Ok(false);
        }
    }
    Ok(true)
}
