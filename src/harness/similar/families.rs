//! Versions of one work. A family counts once when rarity is judged, or a solution that many had
//! copied would pass for common code.

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::groups::leaders;
use super::index::Index;
use super::matching::{Matcher, evidence_of_matches};
use super::work::Work;

/// What two must have in common: a share of the larger, and so much evidence.
struct Kinship {
    share: f32,
    evidence: f32,
}

const BY_RARE_CODE: Kinship = Kinship {
    share: 0.4,
    evidence: 25.0,
};
/// When most of a class has one solution, none of it is rare.
const BY_ANY_CODE: Kinship = Kinship {
    share: 0.85,
    evidence: 75.0,
};

/// For each submission, the first member of its family.
pub fn families(
    works: &[Work],
    index: &Index,
    by_rarity: &Matcher,
    pairs: Vec<[usize; 2]>,
) -> Vec<usize> {
    let evenly = Matcher::new(works, index, index.all_rare());
    let are_kin = |&pair: &[usize; 2]| {
        BY_RARE_CODE.joins(pair, by_rarity) || BY_ANY_CODE.joins(pair, &evenly)
    };
    let kin: Vec<_> = pairs.into_par_iter().filter(are_kin).collect();
    leaders(works.len(), kin)
}

/// For each family, its best figure with each other family, the highest first.
pub fn best_with_strangers(
    pairs: impl Iterator<Item = ([usize; 2], f32)>,
    families: &[usize],
) -> HashMap<usize, Vec<f32>> {
    let highest_first = pairs.sorted_by(|a, b| b.1.total_cmp(&a.1));
    let sides = highest_first.flat_map(|(pair, figure)| {
        let [one, other] = pair.map(|it| families[it]);
        [(one, other, figure), (other, one, figure)]
    });
    let strangers = sides.filter(|it| it.0 != it.1).unique_by(|it| (it.0, it.1));
    strangers.map(|it| (it.0, it.2)).into_group_map()
}

impl Kinship {
    fn joins(&self, pair: [usize; 2], matcher: &Matcher) -> bool {
        let larger = matcher.whole(pair[0]).max(matcher.whole(pair[1]));
        evidence_of_matches(&matcher.matches(pair)) >= self.evidence.max(self.share * larger)
    }
}
