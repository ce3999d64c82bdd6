//! Finding the submissions in what a teacher hands over.

use std::path::{Path, PathBuf};

use super::report::Notice;
use crate::assignment::Assignment;
use crate::host::Outline;
use crate::text::{self, InputError};

/// One student's or group's work, ready to load.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub name: String,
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

/// Each `.lisp` file among `paths`, or directly in one of them, is a submission.
pub fn find_submissions(_: &Assignment, paths: &[PathBuf]) -> Result<Vec<Submission>, InputError> {
    let mut files = Vec::new();
    for path in paths {
        match path.read_dir() {
            Ok(entries) => files.extend(entries.flatten().map(|entry| entry.path())),
            Err(_) => files.push(path.clone()),
        }
    }
    files.sort();
    files.iter().map(|path| read(path)).collect()
}

fn read(path: &Path) -> Result<Submission, InputError> {
    let part =
        |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    let file = SourceFile {
        name: part(path.file_name()),
        text: text::read(path)?,
        saved_as: None,
    };
    let outline = Outline::of(&file.name, &file.text);
    Ok(Submission {
        name: part(path.file_stem()),
        files: vec![file],
        outline,
        ..Submission::default()
    })
}
