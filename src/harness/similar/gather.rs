//! Reading what is to be compared, through the same intake as grading.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Given, Work};
use crate::harness::assignment::Assignment;
use crate::harness::intake::{Entry, Occasion, SourceFile, find_submissions};
use crate::harness::report::Notice;
use crate::harness::text::{InputError, TextFile};

/// The assignment's names and support files, and every Lisp file in `base`.
pub fn given(assignment: &Assignment, base: &[PathBuf]) -> Result<Given, InputError> {
    let mut given = Given::new(assignment.api().map(str::to_owned).collect());
    let mut files = assignment.lisp.support.clone();
    for path in base {
        let (paths, before) = (std::slice::from_ref(path), files.len());
        for entry in find_submissions(assignment, paths, true, Occasion::default())? {
            files.extend(entry.lisp_files(assignment)?.into_iter().map(text_file));
        }
        if files.len() == before {
            return Err(InputError::new(path.display(), "it holds no Lisp source"));
        }
    }
    files.into_iter().for_each(|file| given.hand_out(file));
    Ok(given)
}

/// `chosen` has the teacher's own choices of files, by submission.
pub fn works(
    assignment: &Assignment,
    entries: &[Entry],
    chosen: &BTreeMap<String, Vec<String>>,
    given: &Given,
) -> Result<Vec<Work>, InputError> {
    let work = |entry: &Entry| {
        let chosen = chosen.get(&entry.name).map(Vec::as_slice);
        let submission = entry.open(assignment, chosen)?;
        let is_of_assignment =
            (submission.outline.definitions()).any(|it| assignment.part(it.name()).is_some());
        let mut files = submission.files;
        // In other homework, nothing tells the solution from the files beside it.
        if !is_of_assignment && chosen.is_none() {
            files.extend(submission.spares);
        }
        let files = files.into_iter().map(text_file).collect();
        let mut work = Work::of(submission.name, files, given);
        work.problem = submission.problems.first().map(Notice::of);
        Ok(work)
    };
    // Collected first, so that the error is the same one on every run.
    let works: Vec<_> = entries.par_iter().map(work).collect();
    works.into_iter().collect()
}

/// Adds the `year` that came from `path`. A name that is taken gets the path before it.
pub fn add_earlier(works: &mut Vec<Work>, year: Vec<Work>, path: &Path) {
    let taken = BTreeSet::from_iter(works.iter().map(|it| it.name.clone()));
    for mut work in year {
        if taken.contains(&work.name) {
            work.name = path.join(&work.name).display().to_string();
        }
        work.is_earlier = true;
        works.push(work);
    }
}

fn text_file(SourceFile { name, text, .. }: SourceFile) -> TextFile {
    TextFile { name, text }
}
