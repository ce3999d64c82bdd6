//! Which of the API's parts each one may call, as the submission's source shows.

use std::collections::{BTreeMap, BTreeSet};

use crate::harness::assignment::{Assignment, Kind, Part};
use crate::harness::suite::Script;
use crate::harness::syntax::Outline;

/// Parts, by name.
pub type Parts<'a> = BTreeSet<&'a str>;

pub struct CallGraph<'a> {
    assignment: &'a Assignment,
    /// What each part mentions, itself or through helpers.
    callees: BTreeMap<&'a str, Parts<'a>>,
    /// The same for the helpers of cases.
    helpers: Mentions,
}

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

    pub fn inside(&self, name: &str) -> impl Iterator<Item = String> {
        self.0.get(name).into_iter().flatten().cloned()
    }
}

/// The parts that a submission defines, among these names.
pub fn parts_among<'a>(
    assignment: &'a Assignment,
    names: &BTreeSet<String>,
) -> impl Iterator<Item = &'a Part> {
    names
        .iter()
        .filter_map(|name| assignment.part(name))
        .filter(|part| part.kind != Kind::Support)
}

impl<'a> CallGraph<'a> {
    pub fn of(assignment: &'a Assignment, submission: &Outline) -> Self {
        let mentions = Mentions::of(submission);
        let callees = |part: &Part| {
            let names = mentions.reach(assignment, mentions.inside(part.name()));
            // A structure's slots, and variables, are often named after functions that they never call.
            let may_call = |callee: &&Part| match part.kind {
                Kind::Structure(_) => callee.stage < part.stage,
                _ => callee.stage <= part.stage,
            };
            parts_among(assignment, &names)
                .filter(may_call)
                .map(|callee| callee.name())
                .collect()
        };
        Self {
            assignment,
            callees: assignment
                .parts
                .iter()
                .map(|part| (part.name(), callees(part)))
                .collect(),
            helpers: Mentions::of(&Outline::of("helpers.lisp", &assignment.lisp.helpers.text)),
        }
    }

    /// The parts that a script calls itself.
    pub fn used_by(&self, script: &Script) -> Parts<'a> {
        let symbols: BTreeSet<&str> = script.symbols().collect();
        let names = self
            .helpers
            .reach(self.assignment, symbols.into_iter().map(str::to_lowercase));
        parts_among(self.assignment, &names)
            .map(|part| part.name())
            .collect()
    }

    /// `start` and all that it may call, where `replaced` parts call what their stand-ins do.
    pub fn reach(&self, start: Parts<'a>, replaced: &BTreeMap<&'a str, Parts<'a>>) -> Parts<'a> {
        let mut reached = Parts::new();
        let mut pending: Vec<_> = start.into_iter().collect();
        while let Some(name) = pending.pop() {
            if reached.insert(name) {
                pending.extend(
                    replaced
                        .get(name)
                        .or(self.callees.get(name))
                        .into_iter()
                        .flatten(),
                );
            }
        }
        reached
    }
}
