//! Who has each run, detail and phrase. That tells how rare it is, and which pairs to look at.

use foldhash::HashMap;
use itertools::{Itertools, chain};
use rayon::prelude::*;

use super::work::{Given, Work};

/// Of the others who have a piece, a submission meets this many on each side of it in the list.
/// So the work grows with the class, and not with its pairs.
const REACH: usize = 12;
/// A run counts in this many of a submission's passages.
const MOST_REPEATS: usize = 8;

pub struct Index {
    /// The submissions that have each piece, in rising order.
    holders: Vec<Vec<u32>>,
    pub contents: Vec<Contents>,
}

/// What one submission has, in the order of the pieces.
pub struct Contents {
    pub runs: Vec<Held>,
    pub details: Vec<Held>,
    pub phrases: Vec<Held>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Held {
    pub piece: u32,
    /// Which of the submission's passages it is in, or which of its details or phrases it is.
    pub place: u32,
}

/// For each piece, from 1 when no third party has it down to nearly 0 when everyone has.
pub struct Rarity(Vec<f32>);

impl Rarity {
    pub fn of(&self, held: Held) -> f32 {
        self.0[held.piece as usize]
    }
}

impl Index {
    pub fn of(works: &[Work], given: &Given) -> Self {
        let (mut pieces, mut holders) = (HashMap::default(), Vec::<Vec<u32>>::new());
        let mut contents = Vec::new();
        for (holder, work) in (0..).zip(works) {
            let mut hold = |(print, place): (u64, u32)| {
                let piece = *pieces.entry(print).or_insert_with(|| {
                    holders.push(Vec::new());
                    holders.len() as u32 - 1
                });
                if holders[piece as usize].last() != Some(&holder) {
                    holders[piece as usize].push(holder);
                }
                Held { piece, place }
            };
            let runs = (work.passages.iter().zip(0..))
                .flat_map(|(it, place)| it.runs(given).map(move |(print, _)| (print, place)));
            let details = work.details.iter().map(|it| it.print).zip(0..);
            let phrases = work.phrases.iter().map(|it| it.print).zip(0..);
            contents.push(Contents {
                runs: runs.map(&mut hold).collect(),
                details: details.map(&mut hold).collect(),
                phrases: phrases.map(&mut hold).collect(),
            });
        }
        contents.par_iter_mut().for_each(Contents::tidy);
        Self { holders, contents }
    }

    pub fn all_rare(&self) -> Rarity {
        Rarity(vec![1.0; self.holders.len()])
    }

    /// A family counts as one holder.
    pub fn rarity(&self, families: &[usize]) -> Rarity {
        let everyone = families.iter().unique().count().max(2) as f32 + 1.0;
        let surprise = |holders: usize| (everyone / holders.max(2) as f32).ln();
        let mut last_seen_in = vec![usize::MAX; families.len()];
        let rarity = |(piece, holders): (usize, &Vec<u32>)| {
            let families = holders.iter().map(|&it| families[it as usize]);
            let is_new = |&it: &usize| std::mem::replace(&mut last_seen_in[it], piece) != piece;
            (surprise(families.filter(is_new).count()) / surprise(2)).powi(2)
        };
        Rarity(self.holders.iter().enumerate().map(rarity).collect())
    }

    /// The `most` others who share the most with `one`, nearest first. The submissions from
    /// `earlier` on are from other years, and the first few of those are always met.
    pub fn nearest(&self, one: usize, earlier: usize, most: usize, rarity: &Rarity) -> Vec<usize> {
        let mut shared = vec![0.0_f32; self.contents.len()];
        let has = &self.contents[one];
        let pieces = chain!(&has.runs, &has.details, &has.phrases);
        for &held in pieces.dedup_by(|a, b| a.piece == b.piece) {
            let holders = &self.holders[held.piece as usize];
            let (class, past) = holders.split_at(rank(holders, earlier));
            let own = rank(class, one);
            let around = &class[own.saturating_sub(REACH)..class.len().min(own + REACH + 1)];
            for &other in around.iter().chain(past.iter().take(REACH)) {
                shared[other as usize] += rarity.of(held);
            }
        }
        let others = (0..shared.len()).filter(|&other| other != one);
        let nearer = |&a: &usize, &b: &usize| shared[b].total_cmp(&shared[a]).then(a.cmp(&b));
        others.k_smallest_by(most, nearer).collect()
    }
}

fn rank(holders: &[u32], holder: usize) -> usize {
    holders.partition_point(|&it| (it as usize) < holder)
}

impl Contents {
    fn tidy(&mut self) {
        self.details.sort_unstable();
        self.phrases.sort_unstable();
        self.runs.sort_unstable();
        self.runs.dedup();
        let repeats = self.runs.chunk_by(|a, b| a.piece == b.piece);
        let kept = repeats.flat_map(|it| it.iter().take(MOST_REPEATS));
        self.runs = kept.copied().collect();
        self.runs.shrink_to_fit();
    }
}
