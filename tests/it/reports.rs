//! `grade --out` and `--gradebook`.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::support::{Ran, gabarito, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_class_goes_from_files_to_the_gradebook: Clisp,
        the_files_do_not_depend_on_the_run: Clisp,
        a_bad_gradebook_is_refused_before_grading,
        the_teachers_gradebook_is_never_replaced,
    ]
}

const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum grade\n\
    Participant 1,Both,,20.00\nParticipant 2,One,,20.00\nParticipant 3,Absent,,20.00\n";

/// A suite of two cases, and a class in `class/` with these names and bodies for `accao-coluna`.
pub fn class(submissions: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let case = |column| {
        format!(
            "(case column-{column} :of accao-coluna :clause acc-2 :says \"It is kept.\"\n  (expect (accao-coluna (cons {column} peca-o0)) {column}))\n"
        )
    };
    write(folder.path().join("suite/cases.lisp"), case(1) + &case(2));
    for (name, body) in submissions {
        let source = format!(";; A fixture.\n(defun accao-coluna (accao) {body})\n");
        write(folder.path().join(format!("class/{name}.lisp")), source);
    }
    folder
}

pub fn grade(folder: impl AsRef<Path>, arguments: &[&str]) -> Ran {
    gabarito(
        folder,
        &[&["grade", "class", "--suite", "suite"], arguments].concat(),
    )
}

fn three() -> TempDir {
    class(&[
        ("both", "(car accao)"),
        ("one", "(min 1 (car accao))"),
        ("stray", "accao"),
    ])
}

fn a_class_goes_from_files_to_the_gradebook() {
    let folder = three();
    write(folder.path().join("export.csv"), WORKSHEET);
    let ran = grade(
        &folder,
        &[
            "--out",
            "out",
            "--gradebook",
            "export.csv",
            "--format",
            "json",
        ],
    );
    assert_eq!(
        ran.stderr,
        "Not in the gradebook:\n  submission stray: no row has that name\n  \
        line 4, Absent: no submission matches\nOpen out/index.html, then upload out/gradebook-filled.csv\n"
    );
    assert_eq!(ran.status, 1);
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    assert_eq!(
        read("out/gradebook-filled.csv"),
        WORKSHEET
            .replace("Both,", "Both,20.00")
            .replace("One,", "One,10.00")
    );
    assert_eq!(read("export.csv"), WORKSHEET);
    assert_eq!(read("out/report.json"), ran.stdout);
}

fn the_files_do_not_depend_on_the_run() {
    let folder = three();
    let files = |out: &str, jobs| {
        grade(&folder, &["--out", out, "--jobs", jobs]);
        [
            "report.json",
            "marks.csv",
            "marks-pt.csv",
            "junit.xml",
            "index.html",
            "feedback/one.html",
        ]
        .map(|file| fs::read_to_string(folder.path().join(out).join(file)).unwrap())
    };
    let first = files("first", "1");
    assert_eq!(files("second", "3"), first);
    assert_eq!(files("first", "2"), first);
}

fn a_bad_gradebook_is_refused_before_grading() {
    let folder = three();
    write(
        folder.path().join("export.csv"),
        WORKSHEET.replace("One,,20.00", "One,,"),
    );
    let ran = grade(&folder, &["--out", "out", "--gradebook", "export.csv"]);
    assert_eq!(
        (ran.status, &*ran.stderr),
        (
            2,
            "error: export.csv:3: the maximum \"\" is not a number above zero\n"
        )
    );
    assert!(!folder.path().join("out").exists());
}

fn the_teachers_gradebook_is_never_replaced() {
    let folder = three();
    write(folder.path().join("marks.csv"), WORKSHEET);
    let ran = grade(&folder, &["--out", ".", "--gradebook", "marks.csv"]);
    assert_eq!(
        (ran.status, &*ran.stderr),
        (
            2,
            "error: ./marks.csv: gabarito did not write this, and will not replace it; move it or name another\n"
        )
    );
}
