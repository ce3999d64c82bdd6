//! The files of an assignment, by their paths from its manifest.

use std::collections::BTreeMap;

use include_dir::Dir;

use crate::harness::language::Language;
use crate::harness::text::{TextFile, decode};

pub const MANIFEST: &str = "assignment.toml";
pub const STATEMENT: &str = "statement.md";
pub const MODEL: &str = "model.lisp";
pub const HELPERS: &str = "helpers.lisp";
pub const CASES: &str = "cases/";
pub const SUPPORT: &str = "support/";
pub const WRONG: &str = "wrong/";
pub const HARMLESS: &str = "harmless.txt";

pub fn statement_in(language: Language) -> String {
    format!("statement.{}.md", language.code())
}

pub fn sentences_in(language: Language) -> String {
    format!("sentences.{}.toml", language.code())
}

/// The statement, and every translation.
pub fn prose() -> impl Iterator<Item = String> {
    let translations = Language::ALL.map(|it| [statement_in(it), sentences_in(it)]);
    translations.into_iter().flatten().chain([STATEMENT.into()])
}

/// For each path, what messages call the file, and its bytes.
#[derive(Clone, Default)]
pub struct Folder(BTreeMap<String, (String, Vec<u8>)>);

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
        let mut folder = Self::default();
        folder.insert(MANIFEST, MANIFEST.to_owned(), manifest.into());
        folder.mount(CASES, cases);
        folder.mount("", lisp);
        folder
    }

    fn mount(&mut self, at: &str, (origin, dir): (&str, &Dir)) {
        let origin = origin.trim_start_matches("$CARGO_MANIFEST_DIR/");
        for file in dir.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            self.insert(
                &format!("{at}{path}"),
                format!("{origin}/{path}"),
                file.contents().into(),
            );
        }
        dir.dirs().for_each(|dir| self.mount(at, (origin, dir)));
    }

    pub(super) fn insert(&mut self, path: &str, name: String, bytes: Vec<u8>) {
        self.0.insert(path.to_owned(), (name, bytes));
    }

    pub fn file(&self, path: &str) -> Option<TextFile> {
        let (name, bytes) = self.0.get(path.trim_start_matches("./"))?;
        Some(TextFile {
            name: name.clone(),
            text: decode(bytes),
        })
    }

    /// The path and the bytes of each file in a folder, in order.
    pub fn under(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self
            .0
            .iter()
            .filter(move |(path, _)| path.starts_with(folder));
        files.map(|(path, (_, bytes))| (path.as_str(), bytes.as_slice()))
    }

    pub fn lisp_under(&self, folder: &str) -> impl Iterator<Item = TextFile> {
        let is_lisp = |path: &&str| path.to_lowercase().ends_with(".lisp");
        self.under(folder)
            .map(|(path, _)| path)
            .filter(is_lisp)
            .filter_map(|it| self.file(it))
    }

    /// Adds the files of `other`, which replace their namesakes.
    pub fn cover_with(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    pub fn append(&mut self, path: &str, text: &str) {
        let mut file = self.file(path).unwrap_or_default();
        // Or a comment on the last line would swallow the next.
        if !file.text.ends_with('\n') {
            file.text.push('\n');
        }
        file.text += text;
        self.insert(path, file.name, file.text.into());
    }
}
