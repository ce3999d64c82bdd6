//! Saying which files were used, what was left out, and what the teacher should look at.

use std::cell::LazyCell;

use super::Submission;
use super::format::Format;
use super::known::{self, Known};
use super::plan::{Plan, lacking, reached, target};
use super::source::Source;
use super::unpack::Contents;
use super::versions::Versions;
use crate::harness::finding::{Content, Files, Finding, Omission};

/// No more files than this get a finding each for one reason.
const MOST_TOLD: usize = 12;

pub fn explain(
    contents: &Contents,
    versions: &Versions,
    plan: &Plan,
    others: &[Known],
    submission: &mut Submission,
) {
    let mut remarks = Remarks {
        contents,
        plan,
        used: plan.used.iter().map(|&it| &contents.sources[it]).collect(),
        versions,
        flags: submission.notes.len(),
        submission,
    };
    if plan.used.is_empty() {
        remarks.nothing_to_grade();
        return remarks.unopened();
    }
    remarks.another_assignment();
    let owner = remarks.owner(others);
    if let Some(name) = owner {
        remarks.flag(Files::BelongsTo(name.to_owned()).found());
    }
    if plan.is_dictated {
        return remarks.note(Files::ChosenByPolicy.found());
    }
    remarks.unopened();
    remarks.doubts_about_the_used();
    if owner.is_none() {
        remarks.missing_parts();
    }
    remarks.sources_left_out();
    remarks.others_left_out();
}

struct Remarks<'a> {
    contents: &'a Contents<'a>,
    plan: &'a Plan,
    used: Vec<&'a Source>,
    versions: &'a Versions<'a>,
    /// How many of the notes are doubts. They come first.
    flags: usize,
    submission: &'a mut Submission,
}

impl Remarks<'_> {
    fn note(&mut self, finding: Finding) {
        self.submission.notes.push(finding);
    }

    fn flag(&mut self, doubt: Finding) {
        self.submission.review = true;
        self.submission.notes.insert(self.flags, doubt);
        self.flags += 1;
    }

    fn is_whole(&self) -> bool {
        self.contents.vocabulary.due.is_subset(&self.plan.api)
    }

    /// What is missing may be in what we could not open, and then no mark would be fair.
    fn unopened(&mut self) {
        let holds =
            |kinds: &[Content]| (self.contents.others.iter()).any(|it| kinds.contains(&it.what));
        let is_shut = !self.contents.refused.is_empty() || holds(&[Content::SealedArchive]);
        let may_be_work = holds(&[Content::Link, Content::TooLarge, Content::Binary]);
        let (asked, written) = (&self.contents.vocabulary.asked, &self.plan.written);
        let lacks_some = !self.is_whole() || asked.is_disjoint(written);
        if (is_shut && lacks_some) || (may_be_work && self.used.is_empty()) {
            self.submission.problems.push(Files::Unopened.found());
            self.submission.review = true;
        }
    }

    fn owner<'a>(&self, others: &'a [Known]) -> Option<&'a str> {
        // With none of our functions to go by, the choice of files means nothing.
        let work = match self.plan.api.is_empty() {
            true => self.contents.sources.iter().collect(),
            false => self.used.clone(),
        };
        known::owner(&work, self.contents.vocabulary, others)
    }

    fn nothing_to_grade(&mut self) {
        let support = (self.contents.sources.iter()).map(|it| (&it.file.name, Content::Support));
        let others = self.contents.others.iter().map(|it| (&it.path, it.what));
        let problems = &mut self.submission.problems;
        let only = |(path, what)| Files::NoSource(Some(what)).found().at(path);
        problems.extend(support.chain(others).take(MOST_TOLD).map(only));
        if problems.is_empty() {
            problems.push(Files::NoSource(None).found());
        }
    }

    /// Work that was begun and not finished starts at the start, and has few other functions.
    fn another_assignment(&mut self) {
        let (parts, api) = (&self.contents.vocabulary.parts, &self.plan.api);
        let own: usize = self.used.iter().map(|source| source.own_functions).sum();
        let has_begun = parts.first().is_some_and(|part| api.contains(part.name()));
        let most_own = if has_begun {
            4 * api.len() + 4
        } else {
            api.len()
        };
        let is_foreign = api.is_empty() || (api.len() * 4 <= parts.len() && own > most_own);
        if is_foreign && !parts.is_empty() && self.submission.problems.is_empty() {
            let (defined, asked) = (api.len(), parts.len());
            let problem = Files::AnotherAssignment {
                defined,
                asked,
                others: own,
            };
            self.submission.problems.push(problem.found());
        }
    }

    fn doubts_about_the_used(&mut self) {
        let (sources, asked) = (&self.contents.sources, &self.contents.vocabulary.asked);
        for &file in &self.plan.used {
            let (source, path) = (&sources[file], &sources[file].file.name);
            let versions = self.versions;
            let has_better_named_rival = (0..sources.len())
                .filter(|&other| !self.plan.used.contains(&other) && !versions.is_ill_named(other))
                .filter(|&other| !sources[other].api.is_disjoint(&(&source.api & asked)))
                .any(|other| !source.is_within(&sources[other]));
            if has_better_named_rival && versions.model[file] {
                self.flag(Files::NamedLikeModel.found().at(path));
            } else if has_better_named_rival && versions.spare[file] {
                self.flag(Files::NamedLikeSpare.found().at(path));
            }
            let earlier = self.plan.used.range(..file).map(|&it| &sources[it]);
            let mut repeats = earlier.filter_map(|other| {
                let mut shared = other.api.intersection(&source.api);
                Some((other, shared.find(|name| !source.agrees_on(name, other))?))
            });
            if let Some((other, name)) = repeats.next() {
                let (function, also_in) = (name.clone(), other.file.name.clone());
                self.flag(Files::DefinedTwice { function, also_in }.found().at(path));
            }
        }
        if self.plan.roots.len() > 1 {
            let files = self.submission.files.iter().map(|it| it.name.clone());
            self.note(Files::LoadedInOrder(files.collect()).found());
        }
    }

    /// A load that leads nowhere matters only when some of the API is missing.
    fn missing_parts(&mut self) {
        let (sources, vocabulary) = (&self.contents.sources, self.contents.vocabulary);
        if self.is_whole() {
            return;
        }
        for source in self.used.clone() {
            let missing: Vec<String> = (source.loads.iter().map(|load| load.path.clone()))
                .filter(|path| matches!(Format::of_name(path), Format::Lisp | Format::Compiled))
                .filter(|path| !vocabulary.names_support(path))
                .filter(|path| target(sources, source, path).is_none())
                .collect();
            if !missing.is_empty() {
                self.flag(
                    Files::LoadsWhatIsAbsent(missing)
                        .found()
                        .at(&source.file.name),
                );
            }
        }
    }

    fn sources_left_out(&mut self) {
        let (sources, plan) = (&self.contents.sources, self.plan);
        let lacking = lacking(sources, plan);
        let reached = LazyCell::new(|| reached(sources, plan));
        for file in (0..sources.len()).filter(|file| !plan.used.contains(file)) {
            let (source, path) = (&sources[file], &sources[file].file.name);
            let matters = |name: &&String| {
                let is_used_at_once = self.used.iter().any(|it| it.uses_at_once.contains(*name));
                !source.api.contains(*name) && (is_used_at_once || reached.contains(*name))
            };
            let needed = source.supplies(&lacking).find(matters);
            let (why, is_close) = self.reason_to_leave(file);
            match needed.filter(|_| !self.versions.spare[file]).cloned() {
                Some(name) => self.flag(Files::LeftOutThoughUsed { why, name }.found().at(path)),
                None if is_close => self.flag(Files::LeftOutNarrowly(why).found().at(path)),
                None => self.note(Files::LeftOut(why).found().at(path)),
            }
        }
    }

    /// Why, and whether it could as well have been graded.
    fn reason_to_leave(&self, file: usize) -> (Omission, bool) {
        let (sources, versions) = (&self.contents.sources, self.versions);
        let source = &sources[file];
        let shared = |&other: &usize| Vec::from_iter(&sources[other].api & &source.api);
        let rivals = self.plan.used.iter().filter(|it| !shared(it).is_empty());
        if source.is_support {
            (Omission::Support, false)
        } else if let Some(twin) = self.used.iter().find(|it| it.file.text == source.file.text) {
            (Omission::SameAs(twin.file.name.clone()), false)
        } else if let Some(&rival) = rivals.max_by_key(|it| shared(it).len()) {
            let why = Omission::Rival {
                file: sources[rival].file.name.clone(),
                shared: shared(&rival),
                ground: versions.ground(rival, file),
            };
            (why, self.is_close(rival, file))
        } else {
            (Omission::Unneeded, false)
        }
    }

    fn is_close(&self, graded: usize, left: usize) -> bool {
        let (sources, versions) = (&self.contents.sources, self.versions);
        let written = &sources[left].written & &self.contents.vocabulary.asked;
        let has_more = !written.is_subset(&self.plan.written);
        if versions.is_for_another_delivery(left) || sources[left].is_within(&sources[graded]) {
            false
        } else if versions.is_ill_named(left) || written.is_empty() {
            has_more
        } else {
            has_more || versions.is_close(graded, left)
        }
    }

    /// Beside a whole solution, nothing else is likely to be the one that was meant.
    fn others_left_out(&mut self) {
        let is_whole = self.is_whole();
        let others = self.contents.others.iter();
        let (suspects, rest): (Vec<_>, Vec<_>) = others.partition(|it| it.is_suspect && !is_whole);
        for other in suspects.iter().take(MOST_TOLD) {
            self.flag(Files::LeftOutAs(other.what).found().at(&other.path));
        }
        let rest: Vec<_> = rest.iter().map(|it| (it.path.clone(), it.what)).collect();
        if !rest.is_empty() {
            self.note(Files::OthersLeftOut(rest).found());
        }
    }
}
