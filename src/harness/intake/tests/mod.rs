//! Tests on folders and archives that are built on the spot. None needs a Lisp.

mod choosing;
mod classes;
mod limits;
mod versions;

use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::{Occasion, Submission, find_submissions};
use crate::cli::built_in::tetris;
use crate::harness::assignment::Assignment;
use crate::harness::finding::{Files, Finding};
use crate::harness::report::Notice;

const SOLUTION: &str = include_str!("../../../../lisp-fixtures/tetris/samples/solution.lisp");
const SUPPORT: &str = include_str!("../../../../lisp-fixtures/tetris/utils.lisp");

/// The solution in three: its boards, its game and its searches.
fn thirds() -> [&'static str; 3] {
    let (boards, rest) = SOLUTION.split_at(SOLUTION.find(";;; States").unwrap());
    let (game, searches) = rest.split_at(rest.find(";;; Searches").unwrap());
    [boards, game, searches]
}

fn folder(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (path, contents) in files {
        let path = root.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    root
}

fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tar_gz(path: &str, contents: &[u8]) -> Vec<u8> {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(vec![], Default::default()));
    let mut header = tar::Header::new_gnu();
    header.set_size(contents.len() as u64);
    tar.append_data(&mut header, path, contents).unwrap();
    tar.into_inner().unwrap().finish().unwrap()
}

fn open(paths: &[&Path], single: bool) -> Vec<Submission> {
    open_for(tetris(), Occasion::default(), paths, single)
}

fn open_for(
    assignment: &Assignment,
    occasion: Occasion,
    paths: &[&Path],
    single: bool,
) -> Vec<Submission> {
    let paths: Vec<_> = paths.iter().map(|path| path.to_path_buf()).collect();
    let entries = find_submissions(assignment, &paths, single, occasion).unwrap();
    let open = |entry: &super::Entry| entry.open(assignment, None).unwrap();
    entries.iter().map(open).collect()
}

/// The same functions in other code.
fn revised(text: &str) -> String {
    format!("{text}\n(defun revised () (list 1))")
}

fn one(files: &[(&str, impl AsRef<[u8]>)]) -> Submission {
    open(&[folder(files).path()], true).remove(0)
}

fn class_in_zip(bytes: Vec<u8>) -> Vec<Submission> {
    let root = folder(&[("class.zip", bytes)]);
    open(&[&root.path().join("class.zip")], false)
}

fn names(class: &[Submission]) -> Vec<&str> {
    class.iter().map(|it| it.name.as_str()).collect()
}

fn files(submission: &Submission) -> Vec<&str> {
    submission.files.iter().map(|it| it.name.as_str()).collect()
}

fn said(notices: &[Finding]) -> String {
    let lines: Vec<_> = notices
        .iter()
        .map(|it| Notice::of(it).to_string())
        .collect();
    lines.join("\n")
}
