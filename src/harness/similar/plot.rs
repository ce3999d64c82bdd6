//! All scores as a histogram, with a bar for each percent.

use itertools::Itertools;
use serde::Serialize;

use super::ranking::Pair;

#[derive(Serialize)]
pub struct Bar {
    percent: usize,
    pairs: usize,
    /// In percent of the tallest. It is logarithmic, or a lone outlier could not be seen.
    height: f64,
}

pub fn bars(pairs: &[Pair]) -> Vec<Bar> {
    let counts = pairs.iter().map(Pair::percent).counts();
    let height = |pairs: usize| (pairs as f64).ln_1p();
    let tallest = height(counts.values().copied().max().unwrap_or(1));
    let bar = |(percent, pairs)| Bar {
        percent,
        pairs,
        height: 100.0 * height(pairs) / tallest,
    };
    counts.into_iter().sorted().map(bar).collect()
}
