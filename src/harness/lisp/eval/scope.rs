//! Lexical scope: the variables, local functions and blocks that a form can see.

use std::rc::Rc;

use super::function::{Function, Lambda};
use crate::harness::lisp::value::Cell;
use crate::harness::lisp::{Symbol, Value};

/// A chain of bindings, innermost first. Closures share it.
#[derive(Clone, Default)]
pub struct Scope(Option<Rc<Link>>);

struct Link {
    binding: Binding,
    outer: Scope,
}

pub enum Binding {
    Variable(Symbol, Cell),
    /// The functions of one `flet`, or of one `labels` if they see each other.
    Functions {
        lambdas: Vec<Rc<Lambda>>,
        see_each_other: bool,
    },
    Block {
        name: Value,
        id: u64,
    },
}

impl Scope {
    pub fn with(&self, binding: Binding) -> Self {
        Self(Some(Rc::new(Link {
            binding,
            outer: self.clone(),
        })))
    }

    fn links(&self) -> impl Iterator<Item = &Rc<Link>> {
        std::iter::successors(self.0.as_ref(), |link| link.outer.0.as_ref())
    }

    pub fn variable(&self, wanted: &Symbol) -> Option<&Cell> {
        self.links().find_map(|link| match &link.binding {
            Binding::Variable(name, cell) if name == wanted => Some(cell),
            _ => None,
        })
    }

    /// The closure is made here and not stored, so that `labels` leaves no cycle to leak.
    pub fn function(&self, wanted: &Symbol) -> Option<Function> {
        self.links().find_map(|link| {
            let Binding::Functions {
                lambdas,
                see_each_other,
            } = &link.binding
            else {
                return None;
            };
            let lambda = lambdas
                .iter()
                .find(|lambda| lambda.name.as_ref() == Some(wanted))?;
            let scope = if *see_each_other {
                Self(Some(link.clone()))
            } else {
                link.outer.clone()
            };
            Some(Function::Closure(lambda.clone(), scope))
        })
    }

    pub fn block(&self, wanted: &Value) -> Option<u64> {
        self.links().find_map(|link| match &link.binding {
            Binding::Block { name, id } if name.eql(wanted) => Some(*id),
            _ => None,
        })
    }
}

/// Unlinks in a loop: one `let` can make a chain too long to drop by recursion.
impl Drop for Scope {
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take().and_then(Rc::into_inner) {
            self.0 = link.outer.0.take();
        }
    }
}
