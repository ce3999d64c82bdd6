//! Which of an assignment's helpers a piece of code leads to.

use std::collections::BTreeSet;

use crate::harness::assignment::Helpers;
use crate::harness::syntax::{Node, Outline, TopLevel};

/// In words. Any two programs share a shorter form.
const SHORTEST_BODY: usize = 5;

/// The helpers that some lower-case names lead to, and every name on the way.
pub struct Reach {
    pub helpers: Vec<TopLevel>,
    pub names: BTreeSet<String>,
}

impl Reach {
    pub fn of(all: &Helpers, names: impl IntoIterator<Item = String>) -> Self {
        let mut names = BTreeSet::from_iter(names);
        let helpers = Vec::from_iter(all.needed_by(names.iter().cloned()).into_iter().cloned());
        names.extend(helpers.iter().flat_map(TopLevel::mentions));
        Self { helpers, names }
    }

    /// Whether a helper has the body of one of `model`'s functions in it, word for word.
    pub fn repeats(&self, model: &Outline) -> bool {
        let words = |node: Node| {
            let words = node.walk().filter_map(Node::word);
            Vec::from_iter(words.map(str::to_lowercase))
        };
        let functions = model.forms.iter().filter(|it| it.head() == Some("DEFUN"));
        let bodies = functions.filter_map(|it| it.node().children().last().map(words));
        let bodies = Vec::from_iter(bodies.filter(|it| it.len() >= SHORTEST_BODY));
        let mut forms = self.helpers.iter().flat_map(|it| it.node().walk());
        forms.any(|form| bodies.contains(&words(form)))
    }

    /// Less the helpers that `other` has too.
    pub fn beyond(mut self, other: &Self) -> Self {
        let is_there = |form: &TopLevel| other.helpers.iter().any(|it| it.text == form.text);
        self.helpers.retain(|form| !is_there(form));
        self
    }
}
