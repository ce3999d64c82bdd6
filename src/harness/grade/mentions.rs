//! What the assignment's own Lisp may call, as its text shows. A submission is watched instead.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::assignment::Assignment;
use crate::harness::syntax::Outline;

/// For each name that a file defines, the symbols in its definitions.
pub struct Mentions(BTreeMap<String, BTreeSet<String>>);

impl Mentions {
    pub fn of(outline: &Outline) -> Self {
        let mut mentions = BTreeMap::<_, BTreeSet<_>>::new();
        for form in &outline.forms {
            let symbols: BTreeSet<String> = form.mentions().collect();
            for definition in form.definitions() {
                mentions
                    .entry(definition.name().to_owned())
                    .or_default()
                    .extend(symbols.iter().cloned());
            }
        }
        Self(mentions)
    }

    /// Every name that `start` leads to. A name of the API is reached, but not followed.
    pub fn reach(
        &self,
        assignment: &Assignment,
        start: impl IntoIterator<Item = String>,
    ) -> BTreeSet<String> {
        let mut reached = BTreeSet::new();
        let mut pending: Vec<String> = start.into_iter().collect();
        while let Some(name) = pending.pop() {
            if reached.insert(name.clone()) && assignment.part(&name).is_none() {
                pending.extend(self.inside(&name));
            }
        }
        reached
    }

    fn inside(&self, name: &str) -> impl Iterator<Item = String> {
        self.0.get(name).into_iter().flatten().cloned()
    }
}
