//! No run loses what an earlier one found, or what the teacher wrote.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

use crate::reports::class;
use crate::support::{Ran, command, program, read, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_late_file_joins_the_class: Clisp,
        only_a_regrade_of_the_same_class_removes_anyone: Clisp,
        marks_on_another_scale_do_not_join: Clisp,
        the_teachers_files_are_never_replaced: Clisp,
        a_folder_of_the_first_release_is_joined: Clisp,
        a_full_stderr_loses_no_mark: Clisp,
        an_old_bubblewrap_still_bounds_the_disk: Clisp,
        a_deadline_keeps_what_was_earned: Clisp,
    ]
}

const RIGHT: &str = ";; A fixture.\n(defun accao-coluna (accao) (car accao))";

fn graded() -> TempDir {
    let folder = class(&[("ana", "(car accao)"), ("rui", "(min 1 (car accao))")]);
    grade(&folder, "class").shows(1, &[]);
    folder
}

fn grade(folder: impl AsRef<Path>, path: &str) -> Ran {
    run(folder, &format!("grade {path} --suite suite --out out"))
}

fn marks(folder: &TempDir) -> String {
    let report: Value = serde_json::from_str(&read(folder.path().join("out/report.json"))).unwrap();
    let all = report["submissions"].as_array().unwrap().iter();
    let marks = all.map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["score"]));
    Vec::from_iter(marks).join(", ")
}

fn a_late_file_joins_the_class() {
    let folder = graded();
    write(folder.path().join("eva.lisp"), RIGHT);
    write(folder.path().join("rui.lisp"), RIGHT);
    grade(&folder, "eva.lisp").shows(0, &["Added to the class: eva", "2 submissions"]);
    assert_eq!(marks(&folder), "ana 2.0, eva 2.0, rui 1.0");
    grade(&folder, "class").shows(1, &["2 of 2 unchanged"]);
    grade(&folder, "rui.lisp").shows(0, &["Replaced in the class: rui"]);
    assert_eq!(marks(&folder), "ana 2.0, eva 2.0, rui 2.0");
    assert_eq!(read(folder.path().join("out/marks.csv")).lines().count(), 4);
    assert_eq!(
        folder
            .path()
            .join("out/feedback")
            .read_dir()
            .unwrap()
            .count(),
        3
    );
}

fn only_a_regrade_of_the_same_class_removes_anyone() {
    let folder = graded();
    for name in ["eva", "ivo"] {
        fs::remove_dir_all(folder.path().join("late")).ok();
        write(folder.path().join(format!("late/{name}.lisp")), RIGHT);
        grade(&folder, "late").shows(0, &[name]);
    }
    fs::remove_file(folder.path().join("class/rui.lisp")).unwrap();
    grade(&folder, "class").shows(0, &["gone from what you graded: rui"]);
    assert_eq!(marks(&folder), "ana 2.0, eva 2.0, ivo 2.0");
}

fn marks_on_another_scale_do_not_join() {
    let folder = graded();
    write(folder.path().join("eva.lisp"), RIGHT);
    run(&folder, "grade eva.lisp --effort 0 --out out")
        .shows(2, &["out holds ana", "other functions or weights"]);
    for (policy, how) in [
        ("scoring = 'all-or-nothing'", "another method of scoring"),
        ("strict = true", "without --strict"),
        ("hidden = ['column-2']", "other cases hidden"),
    ] {
        write(folder.path().join("policy.toml"), policy);
        grade(&folder, "eva.lisp --policy policy.toml").shows(2, &["out holds ana", how]);
    }
    let cases = folder.path().join("suite/cases.lisp");
    write(&cases, read(&cases).replace("column-2", "column-two"));
    grade(&folder, "eva.lisp").shows(2, &["out holds ana", "on other cases"]);
    assert_eq!(marks(&folder), "ana 2.0, rui 1.0");
}

fn the_teachers_files_are_never_replaced() {
    for file in [
        "marks.csv",
        "marks-pt.csv",
        "index.html",
        "report.json",
        "junit.xml",
    ] {
        let folder = class(&[("ana", "(car accao)")]);
        write(folder.path().join("out").join(file), "mine");
        grade(&folder, "class").shows(2, &[file, "did not write this"]);
        assert_eq!(read(folder.path().join("out").join(file)), "mine");
    }
    let folder = graded();
    let (sheet, page) = (
        folder.path().join("out/marks.csv"),
        folder.path().join("out/feedback/ana.html"),
    );
    write(&page, "mine");
    grade(&folder, "class").shows(1, &[]);
    assert_eq!(read(page), "mine");
    write(&sheet, read(&sheet).replace("\"rui\",1", "\"rui\",2"));
    grade(&folder, "class").shows(2, &["marks.csv", "did not write this"]);
}

fn a_folder_of_the_first_release_is_joined() {
    let released = || {
        let folder = graded();
        for newer in ["class", "written"] {
            fs::remove_file(folder.path().join("out/.results").join(newer)).unwrap();
        }
        write(folder.path().join("eva.lisp"), RIGHT);
        folder
    };
    let folder = released();
    grade(&folder, "eva.lisp").shows(0, &[]);
    assert_eq!(marks(&folder), "ana 2.0, eva 2.0, rui 1.0");

    let folder = released();
    let sheet = folder.path().join("out/marks.csv");
    write(&sheet, read(&sheet).replace("\"rui\",1", "\"rui\",2"));
    grade(&folder, "eva.lisp").shows(2, &["did not write this"]);
}

fn a_full_stderr_loses_no_mark() {
    let folder = graded();
    fs::remove_file(folder.path().join("out/report.json")).unwrap();
    let mut grade = command(
        &folder,
        &["grade", "class", "--suite", "suite", "--out", "out"],
    );
    let ran = Ran::of(grade.stderr(File::create("/dev/full").unwrap()), "");
    ran.shows(1, &["ana  2 / 2"]);
    assert_eq!(marks(&folder), "ana 2.0, rui 1.0");
}

fn an_old_bubblewrap_still_bounds_the_disk() {
    let hoard =
        "(dotimes (n 200 accao) (with-open-file (out (format nil \"f~D\" n) :direction :output)
      (write-string (make-string 1000000 :initial-element #\\x) out)) (sleep 0.002))";
    let folder = class(&[("fair", "(car accao)"), ("hoarder", hoard)]);
    // The sandbox may start as another user.
    fs::set_permissions(&folder, PermissionsExt::from_mode(0o755)).unwrap();
    let old = folder.path().join("bin/bwrap");
    let script =
        "#!/bin/sh\ncase \" $* \" in *' --help '*) exit ;; *' --size '*) exit 1 ;; esac\nexec ";
    write(
        &old,
        format!("{script}{:?} \"$@\"", program("bwrap").unwrap()),
    );
    fs::set_permissions(&old, PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!(
        "{}/bin:{}",
        folder.path().display(),
        std::env::var("PATH").unwrap()
    );
    let mut grade = command(&folder, &["grade", "class", "--suite", "suite"]);
    Ran::of(grade.env("PATH", path), "")
        .shows(1, &["fair  2 / 2", "wrote files past the size limit"]);
}

fn a_deadline_keeps_what_was_earned() {
    let folder = class(&[(
        "slow",
        "(when (> (car accao) 1) (loop (sleep 1))) (car accao)",
    )]);
    let case = |number| {
        format!(
            "(case more-{number} :of accao-coluna :clause acc-2 :says \"Kept.\" (expect (accao-coluna '(3)) 3))"
        )
    };
    write(
        folder.path().join("suite/more.lisp"),
        String::from_iter((0..50).map(case)),
    );
    write(
        folder.path().join("policy.toml"),
        "effort = 0\n[limits]\nwall-seconds = 8",
    );
    let ran = run(
        &folder,
        "grade class --suite suite --policy policy.toml --format json",
    );
    let report = &ran.json()["submissions"][0];
    assert_eq!(
        (&report["score"], &report["faulty"]),
        (&1.0.into(), &Value::Array(Vec::new()))
    );
    assert_eq!(
        report["cases"][51]["message"],
        "the submission had used up its total time"
    );
}
