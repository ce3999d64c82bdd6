//! Finding the submissions in what a teacher hands over.

use std::path::PathBuf;

use super::report::{Notice, Student};
use crate::assignment::Assignment;
use crate::host::Outline;
use crate::text::{self, InputError};

/// One student's or group's work, ready to load.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub name: String,
    pub student: Option<Student>,
    /// The files that make up the solution.
    pub files: Vec<SourceFile>,
    /// Their top-level forms, in the order in which they load.
    pub outline: Outline,
    /// Why something could not be read.
    pub problems: Vec<Notice>,
    /// How the files were chosen.
    pub notes: Vec<Notice>,
    /// The choice was a close call.
    pub review: bool,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path within the submission.
    pub name: String,
    pub text: String,
    /// The encoding, when the bytes alone break REG-2: a BOM, or UTF-16.
    pub saved_as: Option<&'static str>,
}

/// A submission that has been found, and is read only when its turn comes.
pub struct Entry {
    pub name: String,
    path: PathBuf,
}

impl Entry {
    /// Reads it. `chosen` is the teacher's own list of its files, in the order to load them.
    pub fn open(
        &self,
        _: &Assignment,
        _chosen: Option<&[String]>,
    ) -> Result<Submission, InputError> {
        let name = self
            .path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let file = SourceFile {
            name,
            text: text::read(&self.path)?,
            saved_as: None,
        };
        let outline = Outline::of(&file.name, &file.text);
        Ok(Submission {
            name: self.name.clone(),
            files: vec![file],
            outline,
            ..Submission::default()
        })
    }
}

/// Each file among `paths`, or directly in one of them, is a submission. They sort by name.
pub fn find_submissions(
    _: &Assignment,
    paths: &[PathBuf],
    _single: bool,
) -> Result<Vec<Entry>, InputError> {
    let mut files = Vec::new();
    for path in paths {
        match path.read_dir() {
            Ok(entries) => files.extend(entries.flatten().map(|entry| entry.path())),
            Err(_) => files.push(path.clone()),
        }
    }
    let entry = |path: PathBuf| Entry {
        name: path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned(),
        path,
    };
    let mut entries: Vec<Entry> = files.into_iter().map(entry).collect();
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(entries)
}
