//! The files of an assignment, by their paths from its manifest.

use std::collections::BTreeMap;

use include_dir::Dir;

use crate::harness::text::{TextFile, decode};

pub const MANIFEST: &str = "assignment.toml";
const CASES: &str = "cases/";

#[derive(Clone, Default)]
pub struct Folder(BTreeMap<String, TextFile>);

/// The folder of a built-in assignment: the manifest beside the file that calls this, the case
/// files in one folder of the crate, and the other Lisp in another.
macro_rules! embedded {
    ($cases:tt, $lisp:tt) => {{
        static CASES: include_dir::Dir = include_dir::include_dir!($cases);
        static LISP: include_dir::Dir = include_dir::include_dir!($lisp);
        let manifest = include_str!("assignment.toml");
        $crate::harness::assignment::Folder::embedded(manifest, ($cases, &CASES), ($lisp, &LISP))
    }};
}
pub(crate) use embedded;

impl Folder {
    pub fn embedded(manifest: &str, cases: (&str, &Dir), lisp: (&str, &Dir)) -> Self {
        let (name, text) = (MANIFEST.to_owned(), manifest.to_owned());
        let mut folder = Self([(name.clone(), TextFile { name, text })].into());
        folder.mount(CASES, cases);
        folder.mount("", lisp);
        folder
    }

    fn mount(&mut self, at: &str, (origin, dir): (&str, &Dir)) {
        let origin = origin.trim_start_matches("$CARGO_MANIFEST_DIR/");
        for file in dir.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            let (name, text) = (format!("{origin}/{path}"), decode(file.contents()));
            self.0
                .insert(format!("{at}{path}"), TextFile { name, text });
        }
        dir.dirs().for_each(|dir| self.mount(at, (origin, dir)));
    }

    pub fn file(&self, path: &str) -> Option<&TextFile> {
        self.0.get(path)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn case_files(&self) -> impl Iterator<Item = &TextFile> {
        let files = self.0.iter().filter(|(path, _)| path.starts_with(CASES));
        files.map(|(_, file)| file)
    }

    /// Adds the files of `other`, which replace their namesakes.
    pub fn cover_with(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    pub fn append(&mut self, path: &str, text: &str) {
        self.0.entry(path.to_owned()).or_default().text += text;
    }
}
