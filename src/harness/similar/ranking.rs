//! The pairs of a class in order, and where those begin that stand out.

use itertools::Itertools;
use rayon::prelude::*;

use super::chance::Chance;
use super::families::{best_with_strangers, families};
use super::groups::leaders;
use super::index::Index;
use super::matching::{Echo, Match, Matcher, Oddity, evidence_of_matches, evidence_of_oddities};
use super::phrases::Spelling;
use super::work::{Given, Work};

/// How many others each submission is compared with closely.
const NEAREST: usize = 30;
/// How many of those may be of its family.
const NEAREST_KIN: usize = 5;
/// Less evidence than this is a few lines, and makes no outlier.
const LEAST_EVIDENCE: f32 = 12.0;
/// An outlier has this many times the score that chance gives.
const STANDS_OUT: f64 = 4.0;
/// This score stands out in any class.
const ALWAYS_STANDS_OUT: f64 = 0.5;

pub struct Ranking<'a> {
    pub(super) works: &'a [Work],
    pub(super) given: &'a Given,
    /// The most alike first.
    pub(super) pairs: Vec<Pair>,
    /// The least score of an outlier, in whole percent.
    pub(super) threshold: usize,
    index: Index,
    families: Vec<usize>,
    spelling: Spelling,
}

pub struct Pair {
    pub works: [usize; 2],
    /// From 0 to 1.
    pub score: f64,
    /// Whether they share more rare details than is usual for them.
    pub(super) details_count: bool,
}

impl Pair {
    pub fn percent(&self) -> usize {
        (self.score * 10_000.0).round() as usize / 100
    }
}

impl<'a> Ranking<'a> {
    /// `works` has the class first, and then any earlier years.
    pub fn of(works: &'a [Work], given: &'a Given) -> Self {
        let index = Index::of(works, given);
        let class = works.partition_point(|it| !it.is_earlier);
        let rough = Matcher::new(works, &index, index.rarity(&Vec::from_iter(0..works.len())));
        let nearest = |one| index.nearest(one, class, NEAREST, rough.rarity());
        let nearest: Vec<_> = (0..class).into_par_iter().map(nearest).collect();
        let families = families(works, &index, &rough, pairs(&nearest, NEAREST_KIN));
        let files = works.iter().flat_map(|it| &it.files);
        let mut ranking = Self {
            spelling: Spelling::of(files.map(|it| it.text.as_str())),
            pairs: Vec::new(),
            threshold: 0,
            works,
            given,
            index,
            families,
        };
        let judge = ranking.judge();
        let weigh = |pair| (pair, judge.echoes(pair).iter().map(|it| it.rarity).sum());
        let echoing: Vec<_> = pairs(&nearest, NEAREST)
            .into_par_iter()
            .map(weigh)
            .collect();
        let chance = Chance::of(&echoing, &ranking.families);
        let score = |(pair, weight)| judge.score(pair, chance.evidence(pair, weight));
        let mut pairs: Vec<_> = echoing.into_par_iter().map(score).collect();
        pairs.sort_by(|one, other| other.score.total_cmp(&one.score));
        let threshold = threshold(&pairs, &ranking.families, judge.typical);
        (ranking.pairs, ranking.threshold) = (pairs, threshold);
        ranking
    }

    pub(super) fn judge(&self) -> Judge<'_> {
        let matcher = Matcher::new(self.works, &self.index, self.index.rarity(&self.families));
        let wholes = Vec::from_iter((0..self.works.len()).map(|it| matcher.whole(it)));
        let typical = median(wholes.iter().map(|&it| it.into())) as f32;
        Judge {
            typical: typical.max(2.0 * LEAST_EVIDENCE),
            spelling: &self.spelling,
            matcher,
            wholes,
        }
    }

    pub(super) fn outliers(&self) -> &[Pair] {
        let count = (self.pairs).partition_point(|it| it.percent() >= self.threshold);
        &self.pairs[..count]
    }

    /// The names in each group of three or more that outliers join.
    pub(super) fn clusters(&self) -> Vec<Vec<&str>> {
        let leaders = leaders(self.works.len(), self.outliers().iter().map(|it| it.works));
        let names = self.works.iter().map(|it| it.name.as_str());
        let groups = leaders.into_iter().zip(names).into_group_map();
        let clusters = groups.into_values().filter(|it| it.len() > 2);
        (clusters.sorted_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)))).collect()
    }

    /// How many are of this year, and how many of earlier ones.
    pub(super) fn headcount(&self) -> (usize, usize) {
        let class = self.works.partition_point(|it| !it.is_earlier);
        (class, self.works.len() - class)
    }
}

/// Scores any pair of one class.
pub struct Judge<'a> {
    matcher: Matcher<'a>,
    spelling: &'a Spelling,
    /// The evidence that an exact copy of each would give, and its median.
    wholes: Vec<f32>,
    typical: f32,
}

impl Judge<'_> {
    pub fn evidence(&self, pair: [usize; 2]) -> (Vec<Match>, Vec<Oddity>) {
        let oddities = self.matcher.oddities(pair, self.spelling);
        (self.matcher.matches(pair), oddities)
    }

    pub fn echoes(&self, pair: [usize; 2]) -> Vec<Echo> {
        self.matcher.echoes(pair)
    }

    /// What the two share, against what the smaller has besides. That rest is scaled to a typical
    /// submission, so a copied function scores the same in a long file as in a short one.
    /// Details take nothing from the rest, so they never make a copy whole.
    fn score(&self, works: [usize; 2], from_details: f32) -> Pair {
        let (matches, oddities) = self.evidence(works);
        let shared = evidence_of_matches(&matches) + evidence_of_oddities(&oddities);
        let smaller = self.wholes[works[0]].min(self.wholes[works[1]]);
        let smaller = smaller.max(self.typical / 3.0).max(2.0 * LEAST_EVIDENCE);
        let rest = self.typical * (1.0 - shared / smaller).max(0.0);
        let evidence = shared + from_details;
        let score = (f64::from(evidence / (evidence + rest)) * 10_000.0).round() / 10_000.0 + 0.0;
        Pair {
            works,
            score,
            details_count: from_details > 0.0,
        }
    }
}

/// Each submission with the `most` nearest to it.
fn pairs(nearest: &[Vec<usize>], most: usize) -> Vec<[usize; 2]> {
    let pairs = nearest.iter().enumerate().flat_map(|(one, others)| {
        let pair = move |&other: &usize| [one.min(other), one.max(other)];
        others.iter().take(most).map(pair)
    });
    pairs.sorted_unstable().dedup().collect()
}

/// What chance gives in this class shows in each family's best scores with others. The very best
/// is passed over, since it may be a copy.
fn threshold(pairs: &[Pair], families: &[usize], typical: f32) -> usize {
    let scores = pairs.iter().map(|it| (it.works, it.score as f32));
    let scores = best_with_strangers(scores, families).into_values();
    let usual = median(scores.filter_map(|it| it.get(1).map(|&it| it.into())));
    let least = (STANDS_OUT * usual).max(f64::from(LEAST_EVIDENCE / typical));
    (100.0 * least.min(ALWAYS_STANDS_OUT)).ceil() as usize
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values.sorted_by(f64::total_cmp));
    let middle = values.len().saturating_sub(1) / 2;
    values.get(middle).copied().unwrap_or_default()
}
