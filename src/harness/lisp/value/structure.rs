//! Structures, as `defstruct` would define them.

use std::rc::Rc;

use super::{Cell, FromLisp, Value};
use crate::harness::lisp::{Result, Signal};

/// A structure type. [`Library::structure`](crate::harness::lisp::Library::structure) defines its functions.
#[derive(Clone, Copy, PartialEq)]
pub struct Structure {
    /// Its name, in upper case.
    pub name: &'static str,
    /// The names of its slots, in upper case.
    pub slots: &'static [&'static str],
}

/// An object of a structure type.
pub struct Instance {
    pub(super) structure: Structure,
    cells: Vec<Cell>,
}

impl Instance {
    pub(super) fn values(&self) -> Vec<Value> {
        self.cells.iter().map(Cell::get).collect()
    }
}

impl Structure {
    /// A new instance with these values in its slots, in order. Any left over are `NIL`.
    pub fn instance(self, values: impl IntoIterator<Item = Value>) -> Value {
        let mut values = values.into_iter();
        let cells = self
            .slots
            .iter()
            .map(|_| Cell::new(values.next().unwrap_or_default()))
            .collect();
        Value::Structure(Rc::new(Instance {
            structure: self,
            cells,
        }))
    }

    /// Reads a slot of an instance as a Rust value.
    pub fn get<T: FromLisp>(self, instance: &Value, slot: &str) -> Result<T> {
        self.cell(instance, slot)?
            .get()
            .to()
            .map_err(|signal| signal.about(format!("slot {slot}")))
    }

    pub(in crate::harness::lisp) fn set(
        self,
        instance: &Value,
        slot: &str,
        value: Value,
    ) -> Result<Value> {
        Ok(self.cell(instance, slot)?.set(value))
    }

    pub(in crate::harness::lisp) fn copy(self, instance: &Value) -> Result<Value> {
        Ok(self.instance(self.check(instance)?.values()))
    }

    pub(in crate::harness::lisp) fn check(self, value: &Value) -> Result<&Instance> {
        match value {
            Value::Structure(instance) if instance.structure.name == self.name => Ok(instance),
            _ => Err(Signal::expected(format!("of type {}", self.name), value)),
        }
    }

    fn cell<'a>(self, instance: &'a Value, slot: &str) -> Result<&'a Cell> {
        let mut cells = self.slots.iter().zip(&self.check(instance)?.cells);
        let cell = cells.find_map(|(name, cell)| (*name == slot).then_some(cell));
        cell.ok_or_else(|| Signal::error(format!("{} has no slot {slot}", self.name)))
    }
}
