//! Which expressions run on the failing inputs and on the passing ones, and what they give.

use std::collections::BTreeSet;

use super::code::{Change, Code, is_function, is_marked};
use super::sample::Sample;
use super::trials::Trials;
use crate::harness::host::Sight;
use crate::harness::lisp::Fault;
use crate::harness::syntax::mends::{Sort, Sorts};

const MOST_FAILING: usize = 3;
const MOST_PASSING: usize = 6;

/// Expressions are known by their indices in the [`Code`].
pub struct Coverage {
    /// For each input, what ran.
    failing: Vec<BTreeSet<usize>>,
    passing: Vec<BTreeSet<usize>>,
    pub sorts: Vec<Sorts>,
    /// Where the first failing input met an error.
    pub error: Option<usize>,
}

impl Coverage {
    pub fn of(code: &Code, sample: &Sample, trials: &mut Trials) -> Result<Self, Fault> {
        let mut coverage = Self {
            failing: Vec::new(),
            passing: Vec::new(),
            sorts: vec![Sorts::new(); code.expressions.len()],
            error: None,
        };
        let marked = code.marked();
        // A macro that we misread would make the marked code do something else.
        let witness = sample.passing.first().unwrap_or(&sample.failing[0]);
        let is_error = |trials: &mut Trials, patch| {
            let trouble = trials.run(patch, &[witness])?.pop().flatten();
            Ok::<_, Fault>(
                trouble.is_some_and(|it| !it.actual.is_stop() && it.actual.value().is_err()),
            )
        };
        if is_error(trials, Some(&marked))? && !is_error(trials, None)? {
            return Ok(coverage);
        }
        for script in sample.failing.iter().take(MOST_FAILING) {
            let sights = trials.observe(&marked, script)?;
            let ran = coverage.take_in(&sights);
            coverage.failing.extend((!ran.is_empty()).then_some(ran));
            let mut errors = sights.iter().filter_map(|it| match *it {
                Sight::Erred(index) if index < code.expressions.len() => Some(index),
                _ => None,
            });
            coverage.error = coverage.error.or(errors.next());
        }
        let step = sample.passing.len().div_ceil(MOST_PASSING).max(1);
        for script in sample.passing.iter().step_by(step) {
            let ran = coverage.take_in(&trials.observe(&marked, script)?);
            coverage.passing.push(ran);
        }
        Ok(coverage)
    }

    fn take_in(&mut self, sights: &[Sight]) -> BTreeSet<usize> {
        let mut ran = BTreeSet::new();
        for sight in sights {
            if let Sight::Ran(index, sort) = sight
                && let Some(sorts) = self.sorts.get_mut(*index)
            {
                ran.insert(*index);
                sorts.extend(sort.as_deref().map(|name| match name {
                    "number" => Sort::Number,
                    "list" => Sort::List,
                    "symbol" => Sort::Symbol,
                    "function" => Sort::Function,
                    _ => Sort::Object,
                }));
            }
        }
        ran
    }

    /// What ran on the first failing input.
    pub fn ran(&self) -> impl Iterator<Item = usize> {
        self.failing.first().into_iter().flatten().copied()
    }

    /// From 0 to 1: by how much more often an expression ran on failing inputs than on passing ones.
    pub fn suspicion(&self, index: usize) -> f64 {
        let share = |runs: &[BTreeSet<usize>]| {
            runs.iter().filter(|it| it.contains(&index)).count() as f64 / runs.len() as f64
        };
        match self.passing.is_empty() || self.failing.is_empty() {
            true => 0.0,
            false => (share(&self.failing) - share(&self.passing)).max(0.0),
        }
    }

    /// The suspicion of the code around a change, unless the first failing input never comes there.
    pub fn at(&self, code: &Code, change: &Change) -> Option<f64> {
        let Some(ran) = self.failing.first() else {
            return Some(0.0);
        };
        let form = code.definitions[change.definition];
        if !is_function(form) {
            let name = form.node().child(1)?.text();
            let is_used = |&index: &usize| {
                code.expressions[index]
                    .1
                    .node
                    .children()
                    .any(|it| it.is_one_of(&[name]))
            };
            let is_in_a_table = code.definitions.iter().any(|it| {
                !is_function(it)
                    && it
                        .node()
                        .children()
                        .skip(2)
                        .flat_map(|it| it.walk())
                        .any(|it| it.is_one_of(&[name]))
            });
            return (is_in_a_table || ran.iter().any(is_used)).then_some(0.0);
        }
        let own = code.expressions.iter().enumerate();
        let mut own =
            own.filter(|(_, (definition, it))| *definition == change.definition && is_marked(it));
        let span = &change.edit.span;
        let around = own.clone().rfind(|(_, (_, it))| {
            it.node.span().start <= span.start && span.end <= it.node.span().end
        });
        let (index, _) = around.or_else(|| own.next())?;
        ran.contains(&index).then(|| self.suspicion(index))
    }
}
