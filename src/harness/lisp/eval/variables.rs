//! Reading, binding and assigning variables: lexical, global and special.

use std::collections::{HashMap, HashSet};

use super::Interpreter;
use super::scope::{Binding, Scope};
use crate::harness::lisp::standard::STANDARD;
use crate::harness::lisp::value::Cell;
use crate::harness::lisp::{Datum, Result, Signal, Symbol, Value};

/// The variables that no scope holds.
#[derive(Default)]
pub struct Globals {
    values: HashMap<Symbol, Value>,
    specials: HashSet<Symbol>,
    constants: HashSet<Symbol>,
    /// The values that dynamic bindings are hiding, innermost last.
    hidden: Vec<(Symbol, Option<Value>)>,
}

impl Globals {
    pub fn is_bound(&self, name: &Symbol) -> bool {
        self.values.contains_key(name)
    }

    pub fn make_special(&mut self, name: &Symbol) {
        self.specials.insert(name.clone());
    }

    pub fn make_constant(&mut self, name: &Symbol, value: Value) {
        self.constants.insert(name.clone());
        self.values.insert(name.clone(), value);
    }

    pub fn mark(&self) -> usize {
        self.hidden.len()
    }

    /// Undoes the dynamic bindings made since `mark`.
    pub fn unwind(&mut self, mark: usize) {
        while self.hidden.len() > mark {
            match self.hidden.pop() {
                Some((name, Some(value))) => self.values.insert(name, value),
                Some((name, None)) => self.values.remove(&name),
                None => None,
            };
        }
    }
}

impl Interpreter {
    pub(super) fn variable(&mut self, name: &Symbol, scope: &Scope) -> Result<Value> {
        if let Some(value) = scope
            .variable(name)
            .map(Cell::get)
            .or_else(|| self.globals.values.get(name).cloned())
        {
            return Ok(value);
        }
        let Some(datum) = self.library_constant(name) else {
            refuse_standard_variable(name)?;
            return Err(Signal::error(format!(
                "the variable {} has no value",
                name.name()
            )));
        };
        let value = self.value_of(datum)?;
        self.globals.make_constant(name, value.clone());
        Ok(value)
    }

    /// Binds a variable until the current form or call ends.
    pub(super) fn bind(&mut self, name: &Symbol, value: Value, scope: &mut Scope) -> Result<()> {
        self.check_changeable(name)?;
        if self.globals.specials.contains(name) {
            let hidden = self.globals.values.insert(name.clone(), value);
            self.globals.hidden.push((name.clone(), hidden));
        } else {
            *scope = scope.with(Binding::Variable(name.clone(), Cell::new(value)));
        }
        Ok(())
    }

    /// Assigns to a variable. One that is not bound becomes global, as in CLISP.
    pub(super) fn assign(&mut self, name: &Symbol, value: Value, scope: &Scope) -> Result<Value> {
        if let Some(cell) = scope.variable(name) {
            return Ok(cell.set(value));
        }
        self.check_changeable(name)?;
        self.globals.values.insert(name.clone(), value.clone());
        Ok(value)
    }

    fn library_constant(&self, name: &Symbol) -> Option<&Datum> {
        self.library
            .constant_named(name.name())
            .or_else(|| STANDARD.constant_named(name.name()))
    }

    fn check_changeable(&self, name: &Symbol) -> Result<()> {
        if self.globals.constants.contains(name) || self.library_constant(name).is_some() {
            return Err(Signal::error(format!("{} is a constant", name.name())));
        }
        refuse_standard_variable(name)
    }
}

/// Setting one of these would silently do nothing here, and something in a real Lisp.
fn refuse_standard_variable(name: &Symbol) -> Result<()> {
    if ["*PRINT-", "*READ-", "*STANDARD-"]
        .iter()
        .any(|prefix| name.name().starts_with(prefix))
    {
        return Err(Signal::unsupported(name.name()));
    }
    Ok(())
}
