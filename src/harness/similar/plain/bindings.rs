//! The forms that bring in names.

use foldhash::HashMap;

use super::control::{binding, sequence};
use super::reader::name_of;
use super::{Reader, Term};
use crate::harness::syntax::Node;

/// A larger value stays where it is bound, or a chain of them could nest without end.
const LARGEST_POSTPONED: usize = 60;

impl Reader<'_> {
    /// A variable that is never used drops out, and one that is used once gives way to its value.
    pub(super) fn scope(&mut self, whole: Node, variables: Node, body: &[Node]) -> Term {
        let (mentions, mut steps) = (mentions(whole), Vec::new());
        let name = |variable: Node| name_of(variable.head().unwrap_or(variable));
        for variable in variables.children() {
            let value = self.initial_value(variable);
            let name = name(variable).unwrap_or_default();
            let is_bare = variable.head().is_none();
            match mentions.get(&name).map_or(0, |it| it - i32::from(is_bare)) {
                0 => {}
                1 if value.size() <= LARGEST_POSTPONED => {
                    self.postponed.insert(name, value);
                }
                _ => steps.push(binding(value).written_at(variable.span().start)),
            }
        }
        steps.extend(self.forms(body));
        for name in variables.children().filter_map(name) {
            self.postponed.remove(&name);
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

/// How often each word occurs, other than at the head of a list.
fn mentions(form: Node) -> HashMap<String, i32> {
    let mut counts = HashMap::default();
    for node in form.walk() {
        if let Some(name) = name_of(node) {
            *counts.entry(name).or_default() += 1;
        } else if let Some(name) = node.head().and_then(name_of) {
            *counts.entry(name).or_default() -= 1;
        }
    }
    counts
}
