//! Small ways of choosing and writing, for any assignment's generators.

use std::ops::RangeInclusive;

use crate::random::Random;

/// The least of `range` when it is empty.
pub fn between(random: &mut Random, range: RangeInclusive<usize>) -> usize {
    range.start() + random.below(range.clone().count())
}

/// One of `choices`, which are never none.
pub fn one_of<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

/// The choice whose turn it is in trial `number`.
pub fn in_turn<T: Clone>(number: usize, choices: &[T]) -> T {
    choices[number % choices.len()].clone()
}

/// `items`, each as `write` has it, with spaces between.
pub fn spaced<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(" ")
}
