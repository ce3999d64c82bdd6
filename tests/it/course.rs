//! The course's own public tests, against the reference and against the Lisp solution.

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{data, gabarito, root, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        run_prints_each_output_byte_for_byte: CourseTests,
        check_passes_them_all: CourseTests,
        check_names_an_altered_value: CourseTests,
        the_solution_passes_them_in_clisp: CourseTests & Clisp,
        the_solution_passes_them_in_sbcl: CourseTests & Sbcl,
    ]
}

pub fn course() -> PathBuf {
    data("GABARITO_COURSE_TESTS")
        .unwrap()
        .canonicalize()
        .unwrap()
}

/// The 26 `testNN` folders.
pub fn folders() -> Vec<PathBuf> {
    let children = |folder: PathBuf| {
        fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_dir())
    };
    let folders: Vec<_> = children(course()).flat_map(children).collect();
    assert_eq!(folders.len(), 26);
    folders
}

/// A test's `output` as the course's driver printed it. Three of the published files were edited
/// afterwards: their twins in the second delivery have the same lines, unedited.
pub fn printed_output(folder: &Path) -> String {
    let published = fs::read_to_string(folder.join("output")).unwrap();
    match published.lines().next().unwrap() {
        ";;; Teste 8" => published.replace(";;retorna (", ";;retorna '("),
        ";;; Teste 12" => published + "\n",
        ";;; Teste 14" => published.replace(";;deve retornar (", ";;deve retornar '("),
        _ => published,
    }
}

fn run_prints_each_output_byte_for_byte() {
    for folder in folders() {
        let ran = gabarito(&folder, &["run", "input"]);
        assert_eq!(ran.stdout, printed_output(&folder), "{folder:?}");
        assert_eq!(ran.status, 0);
    }
}

fn check_passes_them_all() {
    let ran = gabarito(course(), &["check", "."]);
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (0, "26 passed, 0 failed\n")
    );
}

fn check_names_an_altered_value() {
    let scratch = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(course().join("entrega1/test04").join(name)).unwrap();
    write(scratch.path().join("test04/input"), read("input"));
    write(
        scratch.path().join("test04/output"),
        read("output").replace("\n6", "\n7"),
    );
    let ran = gabarito(&scratch, &["check", "."]);
    assert_eq!(ran.status, 1);
    for wanted in [
        "FAIL test04  ./test04/input:18:1",
        "(tabuleiro-altura-coluna",
        "expected: 7",
        "actual:   6",
    ] {
        assert!(ran.stdout.contains(wanted), "{wanted} is not in {ran}");
    }
}

fn the_solution_passes_them_in(lisp: &str) {
    let solution = root("lisp-fixtures/tetris/samples/solution.lisp");
    let ran = gabarito(
        course(),
        &[
            "grade",
            solution.to_str().unwrap(),
            "--suite",
            ".",
            "--lisp",
            lisp,
            "--format",
            "json",
        ],
    );
    let report = &ran.json()["submissions"][0];
    assert_eq!(
        (
            ran.status,
            report["score"].as_f64(),
            report["max_score"].as_f64()
        ),
        (0, Some(26.0), Some(26.0)),
        "{ran}"
    );
    assert_eq!(report["cases"][0]["id"], "entrega1/test02");
}

fn the_solution_passes_them_in_clisp() {
    the_solution_passes_them_in("clisp");
}

fn the_solution_passes_them_in_sbcl() {
    the_solution_passes_them_in("sbcl");
}
