//! A close look at two submissions: which passages match, and how much that says.
//!
//! Evidence is counted in tokens of code that nobody else has, less a discount for small matches.

use std::cmp::Ordering;

use super::index::{Held, Index, Rarity};
use super::phrases::{Sort, Spelling};
use super::work::{RUN_LENGTHS, Work};

/// A match of this many tokens counts for half, since short functions come out alike by chance.
const SMALL_MATCH: f32 = 50.0;
/// All oddities together count for less than this. Two people may paste the same statement.
const MOST_FROM_ODDITIES: f32 = 15.0;
/// How rare a phrase must be to be an oddity.
const ODD: f32 = 0.75;

pub struct Matcher<'a> {
    works: &'a [Work],
    index: &'a Index,
    rarity: Rarity,
    /// The rare code in each passage of each submission.
    sizes: Vec<Vec<f32>>,
}

/// A passage of each submission.
pub struct Match {
    pub passages: [usize; 2],
    pub evidence: f32,
}

/// A phrase of each submission.
pub struct Oddity {
    pub phrases: [usize; 2],
    pub sort: Sort,
}

/// A detail of each submission.
pub struct Echo {
    pub details: [usize; 2],
    pub rarity: f32,
}

/// A run that both have.
struct Hit {
    passages: (u32, u32),
    /// Its place among the runs of each.
    runs: [usize; 2],
    size: f32,
}

impl<'a> Matcher<'a> {
    pub fn new(works: &'a [Work], index: &'a Index, rarity: Rarity) -> Self {
        let mut sizes = Vec::from_iter(works.iter().map(|it| vec![0.0; it.passages.len()]));
        for (sizes, contents) in sizes.iter_mut().zip(&index.contents) {
            for &run in &contents.runs {
                sizes[run.place as usize] += size(run, &rarity);
            }
        }
        Self {
            works,
            index,
            rarity,
            sizes,
        }
    }

    pub fn rarity(&self) -> &Rarity {
        &self.rarity
    }

    /// The evidence that an exact copy of this submission would give.
    pub fn whole(&self, work: usize) -> f32 {
        let sizes = self.sizes[work].iter();
        sizes.map(|&size| evidence(size, [size; 2])).sum()
    }

    /// The strongest first. A passage may be in several, as when a helper was cut out of it, but
    /// each run counts once.
    pub fn matches(&self, pair: [usize; 2]) -> Vec<Match> {
        let mut hits = self.hits(pair);
        hits.sort_unstable_by_key(|hit| (hit.passages, hit.runs[0]));
        let weigh = |hits: &[Hit], shared: f32| {
            let passages = <[u32; 2]>::from(hits[0].passages).map(|it| it as usize);
            let sizes = [0, 1].map(|side| self.sizes[pair[side]][passages[side]]);
            let evidence = evidence(shared, sizes);
            Match { passages, evidence }
        };
        let mut rivals = Vec::from_iter(
            (hits.chunk_by(|a, b| a.passages == b.passages))
                .map(|hits| (weigh(hits, hits.iter().map(|it| it.size).sum()), hits)),
        );
        rivals.sort_by(|a, b| stronger(&a.0, &b.0));

        let mut spent = pair.map(|it| vec![false; self.index.contents[it].runs.len()]);
        let mut matches = Vec::new();
        for (_, hits) in rivals {
            let mut shared = 0.0;
            for &Hit {
                runs: [a, b], size, ..
            } in hits
            {
                if !spent[0][a] && !spent[1][b] {
                    (spent[0][a], spent[1][b]) = (true, true);
                    shared += size;
                }
            }
            matches.extend((shared > 0.0).then(|| weigh(hits, shared)));
        }
        matches.sort_by(stronger);
        matches
    }

    fn hits(&self, pair: [usize; 2]) -> Vec<Hit> {
        let [ours, theirs] = pair.map(|it| self.index.contents[it].runs.as_slice());
        let mut hits = Vec::new();
        for_each_shared(ours, theirs, |a, b| {
            hits.push(Hit {
                passages: (ours[a].place, theirs[b].place),
                runs: [a, b],
                size: size(ours[a], &self.rarity),
            });
        });
        hits
    }

    pub fn echoes(&self, pair: [usize; 2]) -> Vec<Echo> {
        let [ours, theirs] = pair.map(|it| self.index.contents[it].details.as_slice());
        let mut echoes = Vec::new();
        for_each_shared(ours, theirs, |a, b| {
            echoes.push(Echo {
                details: [ours[a], theirs[b]].map(|it| it.place as usize),
                rarity: self.rarity.of(ours[a]),
            });
        });
        echoes
    }

    pub fn oddities(&self, pair: [usize; 2], spelling: &Spelling) -> Vec<Oddity> {
        let [ours, theirs] = pair.map(|it| self.index.contents[it].phrases.as_slice());
        let (work, mut oddities) = (&self.works[pair[0]], Vec::new());
        for_each_shared(ours, theirs, |a, b| {
            if self.rarity.of(ours[a]) < ODD {
                return;
            }
            let phrases = [ours[a], theirs[b]].map(|it| it.place as usize);
            let phrase = &work.phrases[phrases[0]];
            let text = &work.files[phrase.file].text[phrase.span.clone()];
            let sort = match phrase.sort {
                Sort::Name if spelling.is_wrong(text) => Sort::Misspelling,
                sort => sort,
            };
            oddities.push(Oddity { phrases, sort });
        });
        oddities
    }
}

pub fn evidence_of_matches(matches: &[Match]) -> f32 {
    matches.iter().map(|it| it.evidence).sum()
}

pub fn evidence_of_oddities(oddities: &[Oddity]) -> f32 {
    let worth: f32 = oddities.iter().map(|it| it.sort.worth()).sum();
    MOST_FROM_ODDITIES * worth / (worth + MOST_FROM_ODDITIES)
}

/// Independent work shares scraps here and there. A copy shares most of a long passage.
fn evidence(shared: f32, [ours, theirs]: [f32; 2]) -> f32 {
    if shared <= 0.0 {
        return 0.0;
    }
    let likeness = shared / (ours * theirs).sqrt();
    shared * likeness.sqrt() * shared / (shared + SMALL_MATCH)
}

/// Each token starts one run of each length.
fn size(run: Held, rarity: &Rarity) -> f32 {
    rarity.of(run) / RUN_LENGTHS.len() as f32
}

fn stronger(one: &Match, other: &Match) -> Ordering {
    other.evidence.total_cmp(&one.evidence)
}

/// Tells `visit` of each two places in the sorted lists that hold the same piece.
fn for_each_shared(ours: &[Held], theirs: &[Held], mut visit: impl FnMut(usize, usize)) {
    let mut start = 0;
    for (a, held) in ours.iter().enumerate() {
        while theirs.get(start).is_some_and(|it| it.piece < held.piece) {
            start += 1;
        }
        let same = (start..theirs.len()).take_while(|&b| theirs[b].piece == held.piece);
        same.for_each(|b| visit(a, b));
    }
}
