//! How many rare details two submissions share by chance, and what any more are worth.

use foldhash::HashMap;
use itertools::Itertools;

use super::families::best_with_strangers;

/// What a detail that nobody else has can be worth, in tokens of rare code.
const WORTH: f32 = 10.0;
/// In a class of up to this many, nothing tells a rare detail from a usual one.
const TOO_FEW: usize = 5;
/// From this many, details count in full.
const ENOUGH: usize = 20;
/// How many near strangers show what is usual for a family.
const WITNESSES: usize = 5;

pub struct Chance<'a> {
    families: &'a [usize],
    /// For each family, since some ways of writing are near everyone's.
    usual: HashMap<usize, f32>,
    worth: f32,
}

impl<'a> Chance<'a> {
    /// `shared` has the weight of the details that each pair has in common.
    pub fn of(shared: &[([usize; 2], f32)], families: &'a [usize]) -> Self {
        let best = best_with_strangers(shared.iter().copied(), families);
        // The very nearest is passed over, since it may be a copy.
        let usual = best.into_iter().filter_map(|(family, weights)| {
            Some((family, mean(weights.into_iter().skip(1).take(WITNESSES))?))
        });
        let size = families.iter().unique().count().clamp(TOO_FEW, ENOUGH);
        Self {
            families,
            usual: usual.collect(),
            worth: WORTH * (size - TOO_FEW) as f32 / (ENOUGH - TOO_FEW) as f32,
        }
    }

    /// A little more than usual is still mostly luck, so the excess counts by its share.
    pub fn evidence(&self, pair: [usize; 2], shared: f32) -> f32 {
        let usual = pair.map(|it| self.usual.get(&self.families[it]).copied());
        match mean(usual.into_iter().flatten()).map(|usual| shared - usual) {
            Some(excess) if excess > 0.0 => self.worth * excess * excess / shared,
            _ => 0.0,
        }
    }
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
