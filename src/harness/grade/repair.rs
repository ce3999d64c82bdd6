//! Correct code to put in place of a submission's faulty functions.

use std::collections::BTreeMap;

use super::calls::{CallGraph, Mentions, Parts, parts_among};
use crate::harness::assignment::{Assignment, Kind};
use crate::harness::syntax::Outline;

/// A set of stand-ins. The empty one leaves a submission as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Repair<'a> {
    /// Each replaced part, and the parts that its stand-in calls.
    pub replaced: BTreeMap<&'a str, Parts<'a>>,
    /// Indices of the workshop's definitions.
    definitions: Vec<usize>,
    /// A whole other representation.
    pub stranger: Option<&'a str>,
}

struct StandIn<'a> {
    part: &'a str,
    calls: Parts<'a>,
    /// Its definition and those of its helpers.
    definitions: Vec<usize>,
    /// It works only with the model's own representation.
    needs_model: bool,
}

/// The stand-ins that an assignment offers.
pub struct Workshop<'a> {
    assignment: &'a Assignment,
    source: Outline,
    stand_ins: Vec<StandIn<'a>>,
}

impl<'a> Workshop<'a> {
    pub fn new(assignment: &'a Assignment) -> Self {
        let detours = Outline::of("detours", &assignment.lisp.detours);
        let model = Outline::of("model", &assignment.lisp.model.text);
        let mut stand_ins = stand_ins_in(assignment, &detours, 0);
        stand_ins.extend(
            stand_ins_in(assignment, &model, detours.forms.len())
                .into_iter()
                .map(|stand_in| StandIn {
                    needs_model: representation(assignment).contains(&stand_in.part),
                    ..stand_in
                }),
        );
        let source = Outline {
            forms: [detours.forms, model.forms].concat(),
            flaws: Vec::new(),
        };
        Self {
            assignment,
            source,
            stand_ins,
        }
    }

    /// Replaces as many of `wanted` as can be without changing the submission's representation.
    /// No stand-in may lead back to itself, nor a detour through a part that is `unsound`.
    pub fn in_place(
        &self,
        mut repair: Repair<'a>,
        wanted: &Parts<'a>,
        unsound: &Parts<'a>,
        missing: &Parts<'a>,
        calls: &CallGraph<'a>,
    ) -> Repair<'a> {
        loop {
            let is_own = |name: &str| !repair.replaced.contains_key(name);
            let is_left = |name: &&str| wanted.contains(name) && is_own(name);
            let is_sound = |stand_in: &StandIn<'a>| {
                let is_detour = representation(self.assignment).contains(&stand_in.part);
                let spoils = |name: &&str| {
                    is_detour && (is_left(name) || unsound.contains(name) && is_own(name))
                };
                let reached = calls.reach(stand_in.calls.clone(), &repair.replaced);
                !reached.contains(stand_in.part) && !reached.iter().any(spoils)
            };
            // Compiled code has a structure's layout built in, so only a missing one can be supplied.
            let can_fit = |part| match self.assignment.part(part).map(|part| &part.kind) {
                Some(Kind::Structure(_)) => missing.contains(part),
                _ => true,
            };
            let mut usable = self
                .stand_ins
                .iter()
                .filter(|it| is_left(&it.part) && !it.needs_model && can_fit(it.part));
            match usable.find(|stand_in| is_sound(stand_in)) {
                Some(stand_in) => repair.add(stand_in),
                None => return repair,
            }
        }
    }

    /// Replaces the whole representation with the model's.
    pub fn whole_layer(&self) -> Repair<'a> {
        let mut repair = Repair::default();
        self.stand_ins
            .iter()
            .filter(|stand_in| stand_in.needs_model)
            .for_each(|stand_in| repair.add(stand_in));
        repair
    }

    /// Replaces it with one that no submission would guess.
    pub fn stranger(&self, code: &'a str) -> Repair<'a> {
        let replaced = representation(self.assignment)
            .iter()
            .map(|&name| (name, Parts::new()))
            .collect();
        Repair {
            replaced,
            definitions: Vec::new(),
            stranger: Some(code),
        }
    }

    /// The Lisp that carries out a repair.
    pub fn code(&self, repair: &Repair<'a>) -> String {
        let definitions = repair
            .definitions
            .iter()
            .map(|&index| self.source.forms[index].text.as_str());
        repair
            .stranger
            .into_iter()
            .chain(definitions)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

impl<'a> Repair<'a> {
    fn add(&mut self, stand_in: &StandIn<'a>) {
        self.replaced.insert(stand_in.part, stand_in.calls.clone());
        self.definitions.extend(&stand_in.definitions);
        self.definitions.sort_unstable();
        self.definitions.dedup();
    }
}

/// The functions that may look inside the assignment's abstract type.
pub fn representation(assignment: &Assignment) -> Parts<'_> {
    let functions = assignment.abstraction.iter().flat_map(|it| &it.functions);
    functions.map(String::as_str).collect()
}

/// One stand-in for each definition of a part. `offset` is added to the indices of forms.
fn stand_ins_in<'a>(
    assignment: &'a Assignment,
    outline: &Outline,
    offset: usize,
) -> Vec<StandIn<'a>> {
    let mentions = Mentions::of(outline);
    let defined = |index: usize| {
        outline.forms[index]
            .definitions()
            .next()
            .map(|it| it.name().to_owned())
    };
    let stand_in = |index: usize| {
        let part = assignment.part(&defined(index)?)?;
        let is_structure = matches!(part.kind, Kind::Structure(_));
        let names = mentions.reach(
            assignment,
            outline.forms[index].mentions().filter(|_| !is_structure),
        );
        // A helper structure is used through its constructor and accessors.
        let is_used = |helper: &str| {
            let is_its = |name: &String| {
                name.strip_prefix("make-") == Some(helper)
                    || name.starts_with(&format!("{helper}-"))
            };
            names.contains(helper) || names.iter().any(is_its)
        };
        let is_needed = |&other: &usize| {
            other == index
                || defined(other)
                    .is_some_and(|name| assignment.part(&name).is_none() && is_used(&name))
        };
        Some(StandIn {
            part: part.name(),
            calls: parts_among(assignment, &names)
                .map(|it| it.name())
                .filter(|&name| name != part.name())
                .collect(),
            definitions: (0..outline.forms.len())
                .filter(is_needed)
                .map(|index| index + offset)
                .collect(),
            needs_model: false,
        })
    };
    (0..outline.forms.len()).filter_map(stand_in).collect()
}
