//! Saying which files were used, what was left out, and what the teacher should look at.

use super::Submission;
use super::format::Format;
use super::plan::{Plan, lacking, spares, target};
use super::source::Source;
use super::unpack::Contents;
use crate::harness::finding::{Content, Files, Finding, Omission};

/// No more files than this get a finding each for one reason.
const MOST_TOLD: usize = 12;

pub fn explain(contents: &Contents, plan: &Plan, submission: &mut Submission) {
    let mut remarks = Remarks {
        contents,
        plan,
        used: plan.used.iter().map(|&it| &contents.sources[it]).collect(),
        spare: spares(&contents.sources),
        submission,
    };
    if plan.used.is_empty() {
        return remarks.nothing_to_grade();
    }
    remarks.another_assignment();
    if plan.is_dictated {
        return remarks.note(Files::ChosenByPolicy.found());
    }
    remarks.doubts_about_the_used();
    remarks.missing_parts();
    remarks.sources_left_out();
    remarks.others_left_out();
}

struct Remarks<'a> {
    contents: &'a Contents<'a>,
    plan: &'a Plan,
    used: Vec<&'a Source>,
    spare: Vec<bool>,
    submission: &'a mut Submission,
}

impl Remarks<'_> {
    fn note(&mut self, finding: Finding) {
        self.submission.notes.push(finding);
    }

    fn flag(&mut self, path: &str, doubt: Files) {
        self.submission.review = true;
        self.note(doubt.found().at(path));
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
        let sources = &self.contents.sources;
        for &file in &self.plan.used {
            let (source, path) = (&sources[file], &sources[file].file.name);
            if self.spare[file] {
                self.flag(path, Files::NamedLikeSpare);
            }
            let earlier = self.plan.used.range(..file).map(|&it| &sources[it]);
            let mut repeats =
                earlier.filter_map(|it| Some((it, it.api.intersection(&source.api).next()?)));
            if let Some((other, name)) = repeats.next() {
                let (function, also_in) = (name.clone(), other.file.name.clone());
                self.flag(path, Files::DefinedTwice { function, also_in });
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
        if self.plan.api.len() == vocabulary.parts.len() {
            return;
        }
        for source in self.used.clone() {
            let missing: Vec<String> = (source.loads.iter().map(|load| load.path.clone()))
                .filter(|path| matches!(Format::of_name(path), Format::Lisp | Format::Compiled))
                .filter(|path| !vocabulary.names_support(path))
                .filter(|path| target(sources, source, path).is_none())
                .collect();
            if !missing.is_empty() {
                self.flag(&source.file.name, Files::LoadsWhatIsAbsent(missing));
            }
        }
    }

    fn sources_left_out(&mut self) {
        let lacking = lacking(&self.contents.sources, self.plan);
        let sources = self.contents.sources.iter().enumerate();
        for (file, source) in sources.filter(|(file, _)| !self.plan.used.contains(file)) {
            let path = &source.file.name;
            let needed = (source.defines.intersection(&lacking))
                .find(|name| !self.spare[file] && !source.api.contains(name.as_str()));
            let (why, is_close) = self.reason_to_leave(source);
            match needed.cloned() {
                Some(name) => self.flag(path, Files::LeftOutThoughUsed { why, name }),
                None if is_close && !self.spare[file] => {
                    self.flag(path, Files::LeftOutNarrowly(why))
                }
                None => self.note(Files::LeftOut(why).found().at(path)),
            }
        }
    }

    /// Why, and whether it could as well have been graded.
    fn reason_to_leave(&self, source: &Source) -> (Omission, bool) {
        let used = || self.used.iter();
        if source.is_support {
            (Omission::Support, false)
        } else if let Some(twin) = used().find(|it| it.file.text == source.file.text) {
            (Omission::SameAs(twin.file.name.clone()), false)
        } else if let Some(rival) = used().find(|it| !it.api.is_disjoint(&source.api)) {
            let (file, shared) = (
                rival.file.name.clone(),
                Vec::from_iter(&rival.api & &source.api),
            );
            let is_close = source.api.len() * 10 >= rival.api.len() * 9
                || !source.api.is_subset(&self.plan.api);
            (Omission::Rival { file, shared }, is_close)
        } else {
            (Omission::Unneeded, false)
        }
    }

    fn others_left_out(&mut self) {
        let others = || self.contents.others.iter();
        for other in others().filter(|it| it.is_suspect).take(MOST_TOLD) {
            self.flag(&other.path, Files::LeftOutAs(other.what));
        }
        let rest = others().filter(|other| !other.is_suspect);
        let rest: Vec<_> = rest.map(|it| (it.path.clone(), it.what)).collect();
        if !rest.is_empty() {
            self.note(Files::OthersLeftOut(rest).found());
        }
    }
}
