//! Whole submissions, made of a solution and overlays, and what the command says about them.
//!
//! An overlay holds only the definitions that differ from a solution's.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Index;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde::Deserialize;

use crate::support::{gabarito, root, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        an_overlay_replaces_in_place_and_adds_before,
        each_faulty_sample_is_the_solution_with_its_overlay,
    ]
}

/// The text of `lisp-fixtures/tetris/PATH.lisp`.
pub fn fixture(path: &str) -> String {
    let path = root(&format!("lisp-fixtures/tetris/{path}.lisp"));
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

/// The names of the fixtures in a folder of `lisp-fixtures/tetris`, in order.
pub fn fixtures_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(root("lisp-fixtures/tetris").join(folder)).unwrap();
    let name =
        |entry: fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(".lisp")?.into());
    let mut names: Vec<String> = entries.map(Result::unwrap).filter_map(name).collect();
    names.sort();
    assert!(!names.is_empty(), "{folder} has no fixtures");
    names
}

/// A Lisp file, cut at each line that is not indented.
#[derive(Clone)]
pub struct Source(Vec<String>);

impl Source {
    pub fn new(text: &str) -> Self {
        let mut pieces: Vec<String> = Vec::new();
        for line in text.lines().map(|line| format!("{line}\n")) {
            match pieces.last_mut() {
                Some(piece) if line.starts_with(' ') => *piece += &line,
                _ => pieces.push(line),
            }
        }
        Self(pieces)
    }

    /// `samples/solution.lisp`.
    pub fn solution() -> Self {
        Self::new(&fixture("samples/solution"))
    }

    /// A solution in `styles`.
    pub fn style(name: &str) -> Self {
        Self::new(&fixture(&format!("styles/{name}")))
    }

    /// With an overlay from `faults`.
    pub fn with_fault(self, name: &str) -> Self {
        self.with(&fixture(&format!("faults/{name}")))
    }

    /// With each definition of `overlay` in place of its namesake. A new definition goes before
    /// the next one that has a namesake, or else at the end.
    pub fn with(mut self, overlay: &str) -> Self {
        let mut new = Vec::new();
        for form in Self::new(overlay).forms() {
            new.push(form.to_owned());
            if let Some(index) = defined(form).and_then(|name| self.position(name)) {
                self.0.splice(index..=index, new.drain(..));
            }
        }
        self.0.extend(new);
        self
    }

    /// With the only occurrence of `old` rewritten.
    pub fn edited(self, old: &str, new: &str) -> Self {
        let text = self.text();
        assert_eq!(text.matches(old).count(), 1, "occurrences of {old}");
        Self::new(&text.replace(old, new))
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.remove(self.position(name).expect(name));
        self
    }

    /// All that comes before a definition.
    pub fn up_to(mut self, name: &str) -> Self {
        self.0.truncate(self.position(name).expect(name));
        self
    }

    pub fn text(&self) -> String {
        self.0.concat()
    }

    pub fn forms(&self) -> impl Iterator<Item = &str> {
        let pieces = self.0.iter().map(String::as_str);
        pieces.filter(|piece| piece.starts_with('('))
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|piece| defined(piece) == Some(name))
    }
}

/// The name in `(defun NAME …)`, `(defstruct (NAME …) …)` and the like.
fn defined(form: &str) -> Option<&str> {
    let words = form.strip_prefix("(def")?.split([' ', '\n', '(', ')']);
    words.filter(|word| !word.is_empty()).nth(1)
}

/// Grades named sources in one run of the command.
pub fn grade(
    sources: impl IntoIterator<Item = (impl AsRef<str>, Source)>,
    options: &[&str],
) -> Class {
    let scratch = tempfile::tempdir().unwrap();
    let mut files = Vec::new();
    for (name, source) in sources {
        let file = format!("{}.lisp", name.as_ref());
        write(scratch.path().join(&file), source.text());
        files.push(file);
    }
    let files: Vec<&str> = files.iter().map(String::as_str).collect();
    let arguments = [&["grade", "--format=json", "--hints=none"], options, &files].concat();
    let ran = gabarito(&scratch, &arguments);
    assert!(matches!(ran.status, 0 | 1), "{ran}");
    let reports = Vec::<Report>::deserialize(&ran.json()["submissions"]).unwrap();
    assert_eq!(reports.len(), files.len());
    let by_name = reports.into_iter().map(|it| (it.name.clone(), it));
    Class {
        status: ran.status,
        reports: by_name.collect(),
    }
}

/// What one run reported. Index it by the name of a source.
pub struct Class {
    pub status: i32,
    pub reports: BTreeMap<String, Report>,
}

impl Index<&str> for Class {
    type Output = Report;

    fn index(&self, name: &str) -> &Report {
        &self.reports[name]
    }
}

/// The JSON as a script would read it, apart from the command's own types.
#[derive(Debug, Deserialize)]
pub struct Report {
    pub name: String,
    pub score: f64,
    pub max_score: f64,
    pub faulty: Vec<String>,
    pub review: bool,
    pub warnings: Vec<Warning>,
    pub cases: Vec<Case>,
}

#[derive(Debug, Deserialize)]
pub struct Warning {
    pub rule: Option<String>,
    pub place: Option<String>,
    pub message: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Case {
    pub id: String,
    pub verdict: String,
    pub score: f64,
    pub max_score: f64,
    pub carried: bool,
    pub function: Option<String>,
    pub clause: String,
    pub causes: Vec<String>,
    pub message: String,
    pub example: Option<Example>,
}

#[derive(Debug, Deserialize)]
pub struct Example {
    pub scene: Vec<Picture>,
    pub paste: String,
    pub shrunk: bool,
}

#[derive(Debug, Deserialize)]
pub struct Picture {
    pub rows: Vec<String>,
}

impl Report {
    /// The cases that mark a function, or the case with that id if it marks none.
    pub fn cases_of(&self, function: &str) -> Vec<&Case> {
        let cases = self.cases.iter();
        cases.filter(|case| case.subject() == function).collect()
    }

    pub fn failures(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| case.verdict != "pass")
    }

    /// The subjects of the cases of some kind, in order.
    pub fn subjects(&self, is_wanted: impl Fn(&Case) -> bool) -> Vec<&str> {
        let cases = self.cases.iter().filter(|case| is_wanted(case));
        let mut subjects: Vec<&str> = cases.map(Case::subject).collect();
        subjects.sort_unstable();
        subjects.dedup();
        subjects
    }

    /// What has a case that did not pass.
    pub fn failing(&self) -> Vec<&str> {
        self.subjects(|case| case.verdict != "pass")
    }

    /// What earns less than full marks, weak play included.
    pub fn losing(&self) -> Vec<&str> {
        self.subjects(|case| case.score < case.max_score)
    }

    pub fn carried(&self) -> Vec<&str> {
        self.subjects(|case| case.carried)
    }
}

impl Case {
    fn subject(&self) -> &str {
        self.function.as_deref().unwrap_or(&self.id)
    }
}

fn an_overlay_replaces_in_place_and_adds_before() {
    let base = Source::new(";; Header\n(defun a ()\n  1)\n(defstruct b x)\n(defun c () 3)");
    let overlay = ";; Why\n(defun new () 0)\n(defstruct (b (:copier nil))\n  y)\n(print 4)";
    assert_eq!(
        base.with(overlay).text(),
        ";; Header\n(defun a ()\n  1)\n(defun new () 0)\n(defstruct (b (:copier nil))\n  y)\n\
         (defun c () 3)\n(print 4)\n"
    );
}

fn each_faulty_sample_is_the_solution_with_its_overlay() {
    let code = |source: Source| source.forms().collect::<String>();
    for name in fixtures_in("samples").iter().filter(|it| *it != "solution") {
        assert_eq!(
            code(Source::new(&fixture(&format!("samples/{name}")))),
            code(Source::solution().with_fault(name)),
            "{name}"
        );
    }
}
