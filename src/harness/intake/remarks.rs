//! Saying which files were used, what was left out, and what the teacher should look at.

use super::Submission;
use super::format::Format;
use super::plan::{Plan, lacking, spares, target};
use super::source::Source;
use super::unpack::Contents;
use crate::harness::grade::report::Notice;
use crate::harness::text::counted;

/// A longer list of files is cut short.
const MOST_LISTED: usize = 12;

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
        let notice = Notice::new("the files were chosen by the policy");
        return remarks.submission.notes.push(notice);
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
    fn note(&mut self, path: &str, message: impl Into<String>) {
        self.submission.notes.push(Notice::new(message).at(path));
    }

    fn flag(&mut self, path: &str, message: impl Into<String>) {
        self.submission.review = true;
        self.note(path, message);
    }

    fn nothing_to_grade(&mut self) {
        let support = (self.contents.sources.iter())
            .map(|source| (&source.file.name, "a copy of the support file"));
        let others = self.contents.others.iter().map(|it| (&it.path, it.what));
        let problems = &mut self.submission.problems;
        problems.extend(support.chain(others).take(MOST_LISTED).map(|(path, what)| {
            Notice::new(format!("there is no Lisp source to grade: this is {what}")).at(path)
        }));
        if problems.is_empty() {
            problems.push(Notice::new(
                "there is no Lisp source to grade: there are no files",
            ));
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
            self.submission.problems.push(Notice::new(format!(
                "this is probably another assignment: it defines {} of the {} that this one \
                 asks for, and {}",
                api.len(),
                counted(parts.len(), "name"),
                counted(own, "other function")
            )));
        }
    }

    fn doubts_about_the_used(&mut self) {
        let sources = &self.contents.sources;
        for &file in &self.plan.used {
            let (source, path) = (&sources[file], &sources[file].file.name);
            if self.spare[file] {
                self.flag(path, "graded, although it is named like a backup or a test");
            }
            let earlier = self.plan.used.range(..file).map(|&it| &sources[it]);
            let mut repeats =
                earlier.filter_map(|it| Some((it, it.api.intersection(&source.api).next()?)));
            if let Some((other, name)) = repeats.next() {
                let other = &other.file.name;
                self.flag(
                    path,
                    format!("{other} defines {name} too; the last loaded counts"),
                );
            }
        }
        if self.plan.roots.len() > 1 {
            let files = self.submission.files.iter().map(|it| it.name.as_str());
            let message = format!(
                "no one file loads the rest; loaded in order: {}",
                list(files)
            );
            self.submission.notes.push(Notice::new(message));
        }
    }

    /// A load that leads nowhere matters only when some of the API is missing.
    fn missing_parts(&mut self) {
        let (sources, vocabulary) = (&self.contents.sources, self.contents.vocabulary);
        if self.plan.api.len() == vocabulary.parts.len() {
            return;
        }
        for source in self.used.clone() {
            let paths = source.loads.iter().map(|load| load.path.as_str());
            let missing = list(
                paths
                    .filter(|path| matches!(Format::of_name(path), Format::Lisp | Format::Compiled))
                    .filter(|path| !vocabulary.names_support(path))
                    .filter(|path| target(sources, source, path).is_none()),
            );
            if !missing.is_empty() {
                let message = format!("it loads what is not in the submission: {missing}");
                self.flag(&source.file.name, message);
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
            let (reason, is_close) = self.reason_to_leave(source);
            match needed {
                Some(name) => self.flag(
                    path,
                    format!("left out: {reason}; but the solution uses its {name}"),
                ),
                None if is_close && !self.spare[file] => {
                    self.flag(path, format!("left out, in a close call: {reason}"));
                }
                None => self.note(path, format!("left out: {reason}")),
            }
        }
    }

    /// Why, and whether it could as well have been graded.
    fn reason_to_leave(&self, source: &Source) -> (String, bool) {
        let used = || self.used.iter();
        let rival = used().find(|it| !it.api.is_disjoint(&source.api));
        if source.is_support {
            (
                "the course's own support file is used instead".into(),
                false,
            )
        } else if let Some(twin) = used().find(|it| it.file.text == source.file.text) {
            (format!("it is the same as {}", twin.file.name), false)
        } else if let Some(rival) = rival {
            let shared = rival.api.intersection(&source.api).map(String::as_str);
            let what = match shared.clone().count() {
                ..=3 => list(shared),
                count => format!("{count} of the same names"),
            };
            let is_close = source.api.len() * 10 >= rival.api.len() * 9
                || !source.api.is_subset(&self.plan.api);
            let reason = format!("{} was preferred, and defines {what}", rival.file.name);
            (reason, is_close)
        } else {
            ("the solution does not need it".into(), false)
        }
    }

    fn others_left_out(&mut self) {
        let others = || self.contents.others.iter();
        for other in others().filter(|it| it.is_suspect).take(MOST_LISTED) {
            self.flag(&other.path, format!("left out: it is {}", other.what));
        }
        let rest = others().filter(|other| !other.is_suspect);
        let rest: Vec<_> = rest
            .map(|it| format!("{} ({})", it.path, it.what))
            .collect();
        if !rest.is_empty() {
            let message = format!("left out: {}", list(rest.iter().map(String::as_str)));
            self.submission.notes.push(Notice::new(message));
        }
    }
}

fn list<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let listed = names.by_ref().take(MOST_LISTED).collect::<Vec<_>>();
    match names.count() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}
