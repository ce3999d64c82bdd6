//! Correct code to put in place of a submission's functions.

use std::collections::BTreeMap;

use super::trail::Parts;
use crate::harness::assignment::{Assignment, Kind, Part};
use crate::harness::suite::Script;
use crate::harness::syntax::{Outline, TopLevel};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StandIn {
    /// Written through the API, so that it suits any representation. The detours define the
    /// same function so many more times after this one.
    Detour {
        later: usize,
    },
    /// The model's. It may assume the model's representation.
    Model,
    Stranger,
    /// The submission's own structure, given the slots that it misspells or lacks.
    Mended,
    /// No correct function, but one that always gives this value, to compare with.
    Constant(String),
}

/// A set of stand-ins. The empty one leaves a submission as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repair<'a> {
    pub stand_ins: BTreeMap<&'a str, StandIn>,
    /// The source of a whole other representation.
    pub stranger: Option<&'a str>,
    /// A form that edits the submission's own definitions before any other runs.
    pub patch: Option<String>,
}

impl<'a> Repair<'a> {
    pub fn replaces(&self, part: &str) -> bool {
        self.stand_ins.contains_key(part)
    }

    pub fn has_detour_for(&self, part: &str) -> bool {
        matches!(self.stand_ins.get(part), Some(StandIn::Detour { .. }))
    }

    /// With the model's function for each of `parts`.
    pub fn with_model(mut self, parts: &Parts<'a>) -> Self {
        let stand_ins = parts.iter().map(|&part| (part, StandIn::Model));
        self.stand_ins.extend(stand_ins);
        self
    }

    pub fn without(mut self, parts: &Parts<'a>) -> Self {
        self.stand_ins.retain(|part, _| !parts.contains(part));
        self
    }
}

/// The stand-ins that an assignment offers.
pub struct Workshop<'a> {
    pub assignment: &'a Assignment,
    /// For each part, what each of its detours calls.
    detours: BTreeMap<&'a str, Vec<Parts<'a>>>,
    model: Outline,
    helpers: Outline,
}

impl<'a> Workshop<'a> {
    pub fn new(assignment: &'a Assignment) -> Self {
        let outline = Outline::of("detours", &assignment.lisp.detours);
        let mut helpers = outline.clone();
        (helpers.forms).retain(|form| part_defined(assignment, form).is_none());
        let mut detours = BTreeMap::<_, Vec<_>>::new();
        for form in &outline.forms {
            if let Some(part) = part_defined(assignment, form) {
                let mut calls = parts_reached(assignment, &helpers, form.mentions().collect());
                calls.remove(part.name());
                detours.entry(part.name()).or_default().push(calls);
            }
        }
        Self {
            assignment,
            detours,
            model: Outline::of("model", &assignment.lisp.model.text),
            helpers: Outline::of("helpers", &assignment.lisp.helpers.text),
        }
    }

    /// The stand-in that leaves the submission's representations as they are, if there is one.
    /// Of several detours, it is the one that leans least on what is `shaky`.
    pub fn in_place(&self, name: &str, shaky: &Parts<'a>, is_missing: bool) -> Option<StandIn> {
        let detours = self
            .detours
            .get(name)
            .into_iter()
            .flatten()
            .rev()
            .enumerate();
        let best = detours.max_by_key(|(_, calls)| std::cmp::Reverse((*calls & shaky).len()));
        match best {
            Some((later, _)) => Some(StandIn::Detour { later }),
            None if self.is_structure(name) && !is_missing => Some(StandIn::Mended),
            None => self.type_of(name).is_empty().then_some(StandIn::Model),
        }
    }

    /// What the detour that replaces `name` calls, if a detour does.
    pub fn detour_calls(&self, repair: &Repair, name: &str) -> Option<&Parts<'a>> {
        let &StandIn::Detour { later } = repair.stand_ins.get(name)? else {
            return None;
        };
        self.detours.get(name)?.iter().nth_back(later)
    }

    /// A representation that no submission would guess.
    pub fn stranger(&self, source: &'a str) -> Repair<'a> {
        let abstraction = self.assignment.abstraction.iter();
        let functions = abstraction.flat_map(|it| &it.functions);
        Repair {
            stand_ins: functions.map(|it| (&**it, StandIn::Stranger)).collect(),
            stranger: Some(source),
            patch: None,
        }
    }

    /// The functions that share an opaque type with this one, itself included.
    pub fn type_of(&self, name: &str) -> Parts<'a> {
        let types = self.assignment.types.iter();
        let own = types.filter(|it| it.functions.iter().any(|it| it == name));
        own.flat_map(|it| &it.functions).map(|it| &**it).collect()
    }

    pub fn is_structure(&self, name: &str) -> bool {
        self.assignment.part(name).is_some_and(Part::is_structure)
    }

    /// The parts that are not structures.
    pub fn functions(&self) -> Parts<'a> {
        let functions = self.assignment.marked().filter(|it| !it.is_structure());
        functions.map(Part::name).collect()
    }

    /// The model, less the structures that the submission defines for itself.
    pub fn model(&self, missing: &Parts<'a>) -> String {
        let is_theirs = |part: &Part| part.is_structure() && !missing.contains(part.name());
        let forms = self.model.forms.iter();
        let forms =
            forms.filter(|form| !part_defined(self.assignment, form).is_some_and(is_theirs));
        Vec::from_iter(forms.map(|form| form.text.as_str())).join("\n")
    }

    /// The parts that a script calls itself, or through the helpers of cases.
    pub fn used_by(&self, script: &Script) -> Parts<'a> {
        let symbols: Parts = script.symbols().collect();
        let names = symbols.into_iter().map(str::to_lowercase).collect();
        parts_reached(self.assignment, &self.helpers, names)
    }
}

fn part_defined<'a>(assignment: &'a Assignment, form: &TopLevel) -> Option<&'a Part> {
    assignment.part(form.definitions().next()?.name())
}

/// The parts that `names` lead to, as the text of the assignment's own `helpers` shows.
fn parts_reached<'a>(
    assignment: &'a Assignment,
    helpers: &Outline,
    mut names: Vec<String>,
) -> Parts<'a> {
    let needed = helpers.needed_by(names.iter().cloned(), |_| true);
    names.extend(needed.into_iter().flat_map(TopLevel::mentions));
    let parts = names.into_iter().filter_map(|name| assignment.part(&name));
    let parts = parts.filter(|part| part.kind != Kind::Support);
    parts.map(Part::name).collect()
}
