//! What a submission cannot reach. Each test aims only at files and listeners that it made,
//! and first shows, without the sandbox, that the attempt would have worked.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{Ran, command, gabarito, program, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        the_users_files_cannot_be_read_or_written: Clisp,
        there_is_no_network: Clisp,
        disk_and_processes_are_bounded: Clisp,
        a_sandbox_that_cannot_start_is_our_error: Clisp,
        a_missing_lisp_is_our_error,
        doctor_says_what_is_there: Clisp & Sbcl,
    ]
}

/// A folder that anyone may use, so that only the sandbox stands in the way.
fn open_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
    folder
}

fn set_up(folder: &Path, body: &str) {
    write(
        folder.join("probe.lisp"),
        format!(";; fixture\n(defun qualidade () {body})"),
    );
    write(folder.join("suite/test01/input"), "(qualidade)");
    write(folder.join("suite/test01/output"), "THE-KEY");
}

const GRADE: [&str; 6] = [
    "grade",
    "probe.lisp",
    "--suite",
    "suite",
    "--format",
    "json",
];

/// What a submission's function, with this body, returns.
fn probe(folder: &Path, body: &str, flags: &[&str]) -> String {
    set_up(folder, body);
    let report = gabarito(folder, &[&GRADE, flags].concat()).json();
    let case = &report["submissions"][0]["cases"][0];
    case["example"]["actual"]["text"]
        .as_str()
        .unwrap_or("THE-KEY")
        .to_owned()
}

fn the_users_files_cannot_be_read_or_written() {
    let folder = open_folder();
    let (key, planted) = (
        folder.path().join("suite/test01/output"),
        folder.path().join("planted"),
    );
    let read = format!("(ignore-errors (with-open-file (in {key:?}) (read in)))");
    let plant = format!("(ignore-errors (with-open-file (out {planted:?} :direction :output) 1))");
    assert_eq!(probe(folder.path(), &format!("{plant} {read}"), &[]), "NIL");
    assert!(!planted.exists());
    assert_eq!(
        probe(folder.path(), &format!("{plant} {read}"), &["--no-sandbox"]),
        "THE-KEY"
    );
    assert!(planted.exists());
}

fn there_is_no_network() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let connect = format!("(and (ignore-errors (socket:socket-connect {port} \"127.0.0.1\")) t)");
    let folder = open_folder();
    assert_eq!(probe(folder.path(), &connect, &[]), "NIL");
    assert!(listener.accept().is_err());
    assert_eq!(probe(folder.path(), &connect, &["--no-sandbox"]), "T");
    assert!(listener.accept().is_ok());
}

fn disk_and_processes_are_bounded() {
    let folder = open_folder();
    let megabytes = "(let ((bytes (make-array 1000000 :element-type '(unsigned-byte 8))))
        (loop for n below 100
              while (ignore-errors
                     (with-open-file (out (format nil \"f~D\" n) :direction :output :element-type '(unsigned-byte 8))
                       (write-sequence bytes out)))
              count t))";
    let written: usize = probe(folder.path(), megabytes, &[]).parse().unwrap();
    assert!((20..=34).contains(&written), "{written} MB");

    let children = "(loop repeat 60 for child = (gabarito::c-fork)
        when (zerop child) do (sleep 30) (gabarito::c-exit 0) count (plusp child))";
    let started = probe(folder.path(), children, &[]);
    let is_bounded = started
        .parse()
        .map_or(started.contains("too many processes"), |count: usize| {
            (1..16).contains(&count)
        });
    assert!(is_bounded, "{started}");
}

/// Grades with only these programs on the path, and `bwrap` as this script if one is given.
fn grade_with(programs: &[&str], bwrap: Option<&str>, flags: &[&str]) -> Ran {
    let folder = open_folder();
    write(
        folder.path().join("probe.lisp"),
        ";; fixture\n(defun accao-coluna (accao) (car accao))",
    );
    write(
        folder.path().join("suite/test01/input"),
        "(accao-coluna '(1 . #2A((T T) (T T))))",
    );
    write(folder.path().join("suite/test01/output"), "1");
    let bin = folder.path().join("bin");
    fs::create_dir(&bin).unwrap();
    for name in programs {
        std::os::unix::fs::symlink(program(name).unwrap(), bin.join(name)).unwrap();
    }
    if let Some(script) = bwrap {
        write(bin.join("bwrap"), script);
        fs::set_permissions(bin.join("bwrap"), fs::Permissions::from_mode(0o755)).unwrap();
    }
    Ran::of(
        command(&folder, &[&GRADE, flags].concat()).env("PATH", bin),
        "",
    )
}

fn a_sandbox_that_cannot_start_is_our_error() {
    let refusing = "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n";
    for (bwrap, cause) in [
        (None, "bwrap is not installed"),
        (Some(refusing), "No permissions to create"),
    ] {
        let ran = grade_with(&["clisp", "prlimit"], bwrap, &[]);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(
            ran.stderr.contains(cause) && ran.stderr.contains("--no-sandbox"),
            "{ran}"
        );
    }
    let ran = grade_with(&["clisp", "prlimit"], None, &["--no-sandbox"]);
    assert_eq!(ran.json()["submissions"][0]["score"], 1.0);
}

fn a_missing_lisp_is_our_error() {
    let ran = grade_with(&[], None, &[]);
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert_eq!(
        ran.stderr,
        "error: clisp is not installed (Debian, Ubuntu: sudo apt-get install clisp)\n"
    );
}

fn doctor_says_what_is_there() {
    let ready = gabarito(".", &["doctor"]);
    assert!(
        ready.status == 0 && ready.stdout.ends_with("in bubblewrap\nReady to grade.\n"),
        "{ready}"
    );
    insta::assert_snapshot!(
        "doctor_with_nothing",
        Ran::of(command(".", &["doctor"]).env("PATH", ""), "")
    );
}
