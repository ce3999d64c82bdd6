//! Reading, binding and assigning variables: lexical, global and special.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use super::Interpreter;
use super::scope::{Binding, Scope};
use crate::harness::lisp::standard::STANDARD;
use crate::harness::lisp::value::Cell;
use crate::harness::lisp::{Datum, Result, Signal, Symbol, Value};

/// The variables and constants that a fresh CLISP has.
static RESERVED: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("reserved.txt").split_whitespace().collect());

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

    pub fn is_constant(&self, name: &Symbol) -> bool {
        self.constants.contains(name)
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
            if is_reserved(name) {
                return Err(Signal::unsupported(name.name()));
            }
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

    pub(super) fn check_changeable(&self, name: &Symbol) -> Result<()> {
        let is_reserved = is_reserved(name);
        if self.globals.is_constant(name)
            || self.library.constant_named(name.name()).is_some()
            || (is_reserved && STANDARD.constant_named(name.name()).is_some())
        {
            return Err(Signal::error(format!("{} is a constant", name.name())));
        }
        if is_reserved && !is_inert(name.name()) {
            return Err(Signal::unsupported(name.name()));
        }
        Ok(())
    }
}

pub(super) fn is_reserved(name: &Symbol) -> bool {
    RESERVED.contains(name.name())
}

/// Whether one of CLISP's own names is a variable that nothing in the subset depends on.
fn is_inert(name: &str) -> bool {
    let is_variable = name.starts_with('*') || !name.contains('-') || name == "-";
    let matters = [
        "*PRINT-",
        "*PPRINT-",
        "*READ-",
        "*STANDARD-",
        "*FLOATING-",
        "*DEFAULT-FLOAT",
        "*PACKAGE*",
    ];
    is_variable && !matters.iter().any(|prefix| name.starts_with(prefix))
}
