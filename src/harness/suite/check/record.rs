//! The choices behind one input of a check, and how to make them simpler.
//!
//! The shrinker edits the record and has the givens drawn again from it, so it can only ever
//! find an input that the teacher's generator could have made.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// The longest run of choices that is cut out with no regard to what they stand for.
const LONGEST_RUN: usize = 5;
/// How many places are tried for the choices that a lowered length leaves over.
const MOST_PLACES: usize = 16;
/// How far apart two choices may be, to be swapped or to share an amount.
const REACH: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Record {
    /// Each is 0 at its simplest.
    pub choices: Vec<u64>,
    /// The indices of those that picked a number, unlike those that say whether a list goes on.
    pub numbers: Vec<usize>,
    /// The choices of each item of a list, in order.
    pub items: Vec<Range<usize>>,
}

/// Tries edited records. An error ends the shrinking.
pub trait Trier {
    type Stop;

    /// The choices that the givens really make on these, unless they are rejected.
    fn replay(&mut self, choices: &[u64]) -> Result<Option<Record>, Self::Stop>;

    /// Whether the input that was last replayed still fails.
    fn fails(&mut self) -> Result<bool, Self::Stop>;
}

/// Edits `record` until no edit gives a simpler one that fails.
pub fn shrink<T: Trier>(record: Record, trier: &mut T) -> Result<(), T::Stop> {
    let mut shrinker = Shrinker {
        best: record,
        lengths: HashMap::new(),
        passing: BTreeSet::new(),
        trier,
    };
    let bold = [
        Shrinker::drop_items,
        Shrinker::zero_numbers,
        Shrinker::lower_each,
        Shrinker::lower_equals,
    ];
    let patient = [
        Shrinker::drop_and_renumber,
        Shrinker::drop_runs,
        Shrinker::reorder,
        Shrinker::redistribute,
    ];
    loop {
        let before = shrinker.best.choices.clone();
        bold.iter().try_for_each(|pass| pass(&mut shrinker))?;
        if shrinker.best.choices == before {
            patient.iter().try_for_each(|pass| pass(&mut shrinker))?;
        }
        if shrinker.best.choices == before {
            return Ok(());
        }
    }
}

struct Shrinker<'a, T> {
    best: Record,
    /// For each edit that was tried, how many choices the givens made on it.
    lengths: HashMap<Vec<u64>, Option<usize>>,
    passing: BTreeSet<Vec<u64>>,
    trier: &'a mut T,
}

impl<T: Trier> Shrinker<'_, T> {
    /// Keeps an edit that fails and is simpler: shorter, or else lower where it first differs.
    fn keep(&mut self, choices: Vec<u64>) -> Result<bool, T::Stop> {
        if choices == self.best.choices || self.lengths.contains_key(&choices) {
            return Ok(false);
        }
        let made = self.trier.replay(&choices)?;
        self.lengths
            .insert(choices, made.as_ref().map(|it| it.choices.len()));
        let best = (self.best.choices.len(), &self.best.choices);
        let simpler = made.filter(|it| (it.choices.len(), &it.choices) < best);
        let Some(made) = simpler.filter(|it| !self.passing.contains(&it.choices)) else {
            return Ok(false);
        };
        let fails = self.trier.fails()?;
        if fails {
            self.best = made;
        } else {
            self.passing.insert(made.choices);
        }
        Ok(fails)
    }

    /// Calls `edit` on each index that `count` allows. It stays on one for as long as that helps.
    fn sweep(
        &mut self,
        count: fn(&Record) -> usize,
        mut edit: impl FnMut(&mut Self, usize) -> Result<bool, T::Stop>,
    ) -> Result<(), T::Stop> {
        let mut index = 0;
        while index < count(&self.best) {
            index += usize::from(!edit(self, index)?);
        }
        Ok(())
    }

    fn keep_any(&mut self, edits: impl IntoIterator<Item = Vec<u64>>) -> Result<bool, T::Stop> {
        for edit in edits {
            if self.keep(edit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Cuts out an item of a list with all that follow it, or with half of them, and so on.
    fn drop_items(&mut self) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.items.len(),
            |this, index| {
                let best = &this.best;
                let run = best.siblings_from(index);
                let cut = |count: usize| without(&best.choices, run[0].start..run[count - 1].end);
                this.keep_any(
                    halvings(run.len() as u64)
                        .map(|it| cut(it as usize))
                        .collect::<Vec<_>>(),
                )
            },
        )
    }

    fn zero_numbers(&mut self) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.numbers.len(),
            |this, index| {
                let rest = &this.best.numbers[index..];
                let zeroed = |count| this.best.with(&rest[..count as usize], 0);
                let is_zero = this.best.choices[rest[0]] == 0;
                this.keep_any(
                    halvings(if is_zero { 0 } else { rest.len() as u64 })
                        .map(zeroed)
                        .collect::<Vec<_>>(),
                )
            },
        )
    }

    fn lower_each(&mut self) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.numbers.len(),
            |this, index| this.lower(&[this.best.numbers[index]]),
        )
    }

    /// Some failures need two numbers to stay equal.
    fn lower_equals(&mut self) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.numbers.len(),
            |this, index| {
                let Record {
                    choices, numbers, ..
                } = &this.best;
                let mut equals = numbers[index..].to_vec();
                equals.retain(|&at| choices[at] == choices[numbers[index]]);
                Ok(this.lower(&equals)? || this.lower(&equals[..equals.len().min(2)])?)
            },
        )
    }

    /// Lowers equal choices by all that they have, or by half of it, and so on.
    fn lower(&mut self, places: &[usize]) -> Result<bool, T::Stop> {
        let (value, length) = (self.best.choices[places[0]], self.best.choices.len());
        for less in halvings(value).chain((value > 2).then_some(2)) {
            let edit = self.best.with(places, value - less);
            if self.keep(edit.clone())? {
                return Ok(true);
            }
            // If it was a length, the choices to go with it may not be the last ones.
            let made = self.lengths.get(&edit).copied().flatten();
            if let spare @ 1.. = length.saturating_sub(made.unwrap_or(length)) {
                let starts = (places[0] + 1..=length - spare).take(MOST_PLACES);
                if self.keep_any(starts.map(|start| without(&edit, start..start + spare)))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Numbers may be indices, which must move down when an item before them goes.
    fn drop_and_renumber(&mut self) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.choices.len(),
            |this, start| {
                let best = &this.best;
                let item = best.items.iter().find(|item| item.start == start);
                let cut = item.cloned().unwrap_or(start..start + 1);
                let less_one = |places: &[usize]| {
                    let mut edit = best.choices.clone();
                    places
                        .iter()
                        .for_each(|&at| edit[at] = edit[at].saturating_sub(1));
                    without(&edit, cut.clone())
                };
                let last = best.numbers.rchunks(1).take(2);
                this.keep_any(
                    last.chain([&best.numbers[..]])
                        .map(less_one)
                        .collect::<Vec<_>>(),
                )
            },
        )
    }

    /// Among other things, this joins two lists that follow each other.
    fn drop_runs(&mut self) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.choices.len(),
            |this, start| {
                let choices = this.best.choices.clone();
                let ends = (start + 1..=choices.len().min(start + LONGEST_RUN)).rev();
                this.keep_any(ends.map(|end| without(&choices, start..end)))
            },
        )
    }

    fn reorder(&mut self) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.items.len(),
            |this, index| {
                let run = this.best.siblings_from(index);
                let mut edit = this.best.choices.clone();
                if let [first, second, ..] = &run[..] {
                    edit[first.start..second.end].rotate_left(first.len());
                }
                Ok(edit < this.best.choices && this.keep(edit)?)
            },
        )?;
        self.edit_pairs(|earlier, later| (later, earlier))
    }

    /// Some failures need a sum or a difference to stay as it is.
    fn redistribute(&mut self) -> Result<(), T::Stop> {
        self.edit_pairs(|earlier, later| (0, later.saturating_add(earlier)))?;
        self.edit_pairs(|earlier, later| (earlier.saturating_sub(1), later + 1))?;
        self.edit_pairs(|earlier, later| (earlier - earlier.min(later), later - earlier.min(later)))
    }

    fn edit_pairs(&mut self, change: fn(u64, u64) -> (u64, u64)) -> Result<(), T::Stop> {
        self.sweep(
            |it| it.numbers.len(),
            |this, index| {
                let Record {
                    choices, numbers, ..
                } = this.best.clone();
                let edit = |&later: &usize| {
                    let (mut edit, earlier) = (choices.clone(), numbers[index]);
                    (edit[earlier], edit[later]) = change(edit[earlier], edit[later]);
                    Some(edit).filter(|edit| *edit < choices)
                };
                this.keep_any(numbers[index + 1..].iter().take(REACH).filter_map(edit))
            },
        )
    }
}

impl Record {
    /// An item, and those that follow it in its list.
    fn siblings_from(&self, index: usize) -> Vec<Range<usize>> {
        let next = |item: &Range<usize>| {
            let found = self.items.binary_search_by_key(&item.end, |it| it.start);
            found.ok().map(|index| self.items[index].clone())
        };
        std::iter::successors(Some(self.items[index].clone()), next).collect()
    }

    fn with(&self, places: &[usize], value: u64) -> Vec<u64> {
        let mut choices = self.choices.clone();
        places.iter().for_each(|&at| choices[at] = value);
        choices
    }
}

fn without(choices: &[u64], cut: Range<usize>) -> Vec<u64> {
    [&choices[..cut.start], &choices[cut.end..]].concat()
}

/// `whole`, its half, and so on down to 1.
fn halvings(whole: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(whole), |it| Some(it / 2)).take_while(|&it| it > 0)
}
