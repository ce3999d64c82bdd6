//! The forms that bring in names.

use foldhash::HashSet;

use super::control::{binding, sequence};
use super::reader::name_of;
use super::{Reader, Term};
use crate::harness::syntax::{Node, places};

/// A larger value stays where it is bound, or a chain of them could grow without end.
const LARGEST_INLINED: usize = 30;

impl Reader<'_> {
    /// A variable that is never assigned gives way to its value, so naming a step hides nothing.
    pub(super) fn scope(&mut self, variables: Node, body: &[Node]) -> Term {
        let assigned = body.iter().flat_map(|it| it.walk()).flat_map(places);
        let assigned = HashSet::from_iter(assigned.filter_map(name_of));
        let (mut steps, mut shadowed) = (Vec::new(), Vec::new());
        for variable in variables.children() {
            let value = self.initial_value(variable);
            let name = name_of(variable.head().unwrap_or(variable)).unwrap_or_default();
            let outer = if assigned.contains(&name) || value.size() > LARGEST_INLINED {
                steps.push(binding(value).written_at(variable.span().start));
                self.locals.remove(&name)
            } else {
                self.locals.insert(name.clone(), value)
            };
            shadowed.push((name, outer));
        }
        steps.extend(self.forms(body));
        for (name, outer) in shadowed.into_iter().rev() {
            self.locals.remove(&name);
            self.locals.extend(outer.map(|value| (name, value)));
        }
        sequence(&steps)
    }

    pub(super) fn local_functions(&mut self, functions: Node, body: &[Node]) -> Term {
        let mut steps = Vec::new();
        for function in functions.children() {
            let body = self.body(&Vec::from_iter(function.children().skip(2)));
            steps.push(binding(Term::new("lambda", [body])).written_at(function.span().start));
        }
        steps.extend(self.forms(body));
        sequence(&steps)
    }

    pub(super) fn structure(&mut self, slots: &[Node]) -> Term {
        Term::unordered("defstruct", slots.iter().map(|&it| self.initial_value(it)))
    }

    fn initial_value(&mut self, variable: Node) -> Term {
        variable.child(1).map_or_else(Term::nil, |it| self.form(it))
    }
}
