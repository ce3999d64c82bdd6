//! Weighing two files that define the same functions: which is the one to grade, and how surely.

use std::cmp::Ordering;
use std::time::Duration;

use super::naming::{self, base};
use super::plan::target;
use super::source::{Api, Source};
use super::unpack::Contents;
use crate::harness::finding::Ground;

/// Files that were copied or unpacked together differ in date by less than this.
const SAME_SITTING: Duration = Duration::from_secs(120);

/// What is known of each source, apart from what it defines.
pub struct Versions<'a> {
    contents: &'a Contents<'a>,
    /// It is named as a backup, a test or a skeleton.
    pub spare: Vec<bool>,
    /// It is named as the staff's solution might be.
    pub model: Vec<bool>,
    /// Another file loads it, or a script names it.
    pub loaded: Vec<bool>,
}

impl<'a> Versions<'a> {
    pub fn of(contents: &'a Contents) -> Self {
        let sources = contents.sources.as_slice();
        let paths = naming::less_shared_folders(sources.iter().map(|it| &*it.file.name).collect());
        let named = |is_so: &dyn Fn(&str) -> bool| {
            Vec::from_iter(paths.iter().map(|path| paths.len() > 1 && is_so(path)))
        };
        let words = paths.iter().flat_map(|path| naming::words(path)).collect();
        let spare = named(&|path| naming::is_spare_among(path, &words));
        let is_scripted = |it: &Source| contents.place_in_script(it).is_some();
        let mut loaded: Vec<bool> = sources.iter().map(is_scripted).collect();
        for (loader, _) in sources.iter().zip(&spare).filter(|(_, spare)| !**spare) {
            let loads = loader.loads.iter();
            (loads.filter_map(|load| target(sources, loader, &load.path)))
                .for_each(|file| loaded[file] = true);
        }
        Self {
            contents,
            model: named(&naming::is_model),
            spare,
            loaded,
        }
    }

    /// Whether its name says that it is not the student's solution.
    pub fn is_ill_named(&self, file: usize) -> bool {
        self.spare[file] || self.model[file]
    }

    /// Which sources have a better version among the others.
    pub fn superseded(&self) -> Vec<bool> {
        let files = 0..self.contents.sources.len();
        let mut standing: Vec<usize> = Vec::new();
        for file in files.clone() {
            if !standing.iter().any(|&other| self.supersedes(other, file)) {
                standing.retain(|&other| !self.supersedes(file, other));
                standing.push(file);
            }
        }
        files.map(|file| !standing.contains(&file)).collect()
    }

    fn supersedes(&self, one: usize, other: usize) -> bool {
        let sources = &self.contents.sources;
        let loads = |loader: usize, file| {
            let mut loads = sources[loader].loads.iter();
            loads.any(|load| target(sources, &sources[loader], &load.path) == Some(file))
        };
        let [own, others] = [one, other].map(|it| &sources[it].api & &self.contents.vocabulary.due);
        let shared = own.intersection(&others).count();
        // A whole backup is not a version of one part: the parts stand against it together.
        let is_backup = self.spare[one] && !self.spare[other] && own.len() > others.len();
        (shared > 0 && shared * 2 >= own.len().max(others.len()))
            && !(is_backup || sources[one].is_support)
            && self.ground(one, other).is_some()
            && !(loads(one, other) || loads(other, one))
    }

    /// The weightiest evidence that tells them apart, if it is for `one`.
    pub fn ground(&self, one: usize, other: usize) -> Option<Ground> {
        let (ground, side) = self.evidence(one, other).next()?;
        side.is_gt().then_some(ground)
    }

    /// Whether a teacher might well have graded `other`, and not `one`.
    pub fn is_close(&self, one: usize, other: usize) -> bool {
        let mut against = self.evidence(one, other).filter(|(_, side)| side.is_lt());
        match self.ground(one, other) {
            Some(Ground::Completeness) if self.is_far_ahead(one, other) => false,
            Some(Ground::Delivery | Ground::Staff | Ground::Spare) => false,
            Some(Ground::Loaded) => {
                against.any(|(ground, _)| !matches!(ground, Ground::Depth | Ground::Number))
            }
            Some(Ground::Completeness | Ground::Final | Ground::Date) => against.next().is_some(),
            Some(Ground::Depth | Ground::Number) | None => true,
        }
    }

    /// All that tells them apart, the weightiest first. What is greater is for `one`.
    fn evidence(&self, one: usize, other: usize) -> impl Iterator<Item = (Ground, Ordering)> {
        let sources = &self.contents.sources;
        let by = |has: &dyn Fn(usize) -> bool| has(one).cmp(&has(other));
        let beats = |test: &dyn Fn(usize, usize) -> bool| test(one, other).cmp(&test(other, one));
        let path = |file: usize| sources[file].file.name.as_str();
        let depth = |file| path(file).matches('/').count();
        let is_newer = |one: usize, other: usize| {
            let dates = sources[one].saved.zip(sources[other].saved);
            dates.is_some_and(|(one, other)| {
                one.duration_since(other).is_ok_and(|it| it > SAME_SITTING)
            })
        };
        let is_own = |one: usize, other: usize| {
            self.model[other] && !self.model[one] && !self.spare[one] && self.written(one).0 > 0
        };
        let numbers = |file| naming::numbers(path(file));
        [
            (
                Ground::Delivery,
                by(&|it| !self.is_for_another_delivery(it)),
            ),
            (Ground::Staff, beats(&is_own)),
            (
                Ground::Completeness,
                beats(&|one, other| self.is_far_ahead(one, other)),
            ),
            (Ground::Loaded, by(&|it| self.loaded[it])),
            (Ground::Spare, by(&|it| !self.spare[it])),
            (
                Ground::Completeness,
                self.written(one).cmp(&self.written(other)),
            ),
            (Ground::Final, by(&|it| naming::is_final(path(it)))),
            (Ground::Date, beats(&is_newer)),
            (Ground::Depth, depth(other).cmp(&depth(one))),
            (Ground::Number, numbers(one).cmp(&numbers(other))),
        ]
        .into_iter()
        .filter(|(_, side)| side.is_ne())
    }

    fn written(&self, file: usize) -> (usize, usize) {
        (self.contents.vocabulary).progress(&self.contents.sources[file].written)
    }

    /// A skeleton's functions may return a made-up value, but it has little code.
    fn is_far_ahead(&self, one: usize, other: usize) -> bool {
        let (own, others) = (self.written(one).0, self.written(other).0);
        let sources = &self.contents.sources;
        let shared = &sources[one].api & &sources[other].api;
        let has_far_more = |counts: &dyn Fn(&String) -> bool| {
            let size = |file: usize| {
                let sizes = sources[file].sizes.iter().filter(|(name, _)| counts(name));
                sizes.map(|(_, size)| size).sum::<usize>()
            };
            size(one) > 3 * size(other)
        };
        own * 4 > others * 5
            || (own >= others && has_far_more(&|_| true) && has_far_more(&|it| shared.contains(it)))
    }

    /// Its name has the number of the last delivery that it defines, which is not being marked.
    pub fn is_for_another_delivery(&self, file: usize) -> bool {
        let (source, vocabulary) = (&self.contents.sources[file], self.contents.vocabulary);
        let last = |api: &Api| {
            let parts = vocabulary.parts.iter().filter(|it| api.contains(it.name()));
            parts.map(|part| part.delivery()).max()
        };
        let numbers = naming::numbers(&source.file.name);
        (vocabulary.delivery.zip(last(&source.api))).is_some_and(|(marked, last)| {
            last != marked && numbers.iter().any(|it| it.to_string() == last.to_string())
        })
    }
}

impl Contents<'_> {
    /// Where the shell scripts first name it.
    pub fn place_in_script(&self, source: &Source) -> Option<usize> {
        let name = base(&source.file.name).to_lowercase();
        let is_in_a_name = |c: char| c.is_alphanumeric() || "-_".contains(c);
        let mut places = self.scripts.match_indices(&name).map(|(at, _)| at);
        places.find(|&at| !self.scripts[..at].ends_with(is_in_a_name))
    }
}
