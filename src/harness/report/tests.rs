//! The output folder, for a small class that is built here.

use std::fs;
use std::path::Path;

use insta::assert_snapshot;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::folder::Folder;
use super::terminal::{self, Feedback, Row};
use super::{Heading, Notice, SubmissionReport};
use crate::cli::built_in::tetris;
use crate::harness::finding::{Behaviour, Reason};

const HOSTILE: &str = "=1+1\"<b>&]]>\u{1b}[2J";

/// A report with full marks, but for `fields`.
fn report(name: &str, fields: Value) -> SubmissionReport {
    let pass = |id, function| json!({"id": id, "verdict": "pass", "score": 1.5, "max_score": 1.5, "function": function});
    let mut report = json!({
        "name": name, "score": 3, "max_score": 3, "faulty": [], "files": ["p.lisp"], "review": false,
        "problems": [], "warnings": [], "notes": [],
        "cases": [pass("top-row", "tabuleiro-remove-linha!"), pass("drop", "resultado")],
    });
    report
        .as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    report["final_score"] = report["score"].clone();
    serde_json::from_value(report).unwrap()
}

/// A report that fails one case, with `text` wherever a case has text.
fn failing(name: &str, text: &str, hidden: bool) -> SubmissionReport {
    let shown = |title, row| json!({"text": text, "picture": {"title": title, "rows": [row]}});
    let mut report = report(
        name,
        json!({"score": 1.5, "faulty": ["tabuleiro-remove-linha!"]}),
    );
    report.cases[0] = serde_json::from_value(json!({
        "id": text, "verdict": "wrong", "score": 0, "max_score": 1.5, "hidden": hidden,
        "function": "tabuleiro-remove-linha!", "clause": "TAB-7", "says": text, "message": text,
        "example": {
            "scene": [], "form": text, "paste": text, "shrunk": true,
            "expected": shown("expected", "..."), "actual": shown("actual", ".#."),
        },
    }))
    .unwrap();
    report
}

fn class() -> Vec<SubmissionReport> {
    let ours = json!({"id": "drop", "verdict": "grader-error", "score": 0, "max_score": 3, "function": "resultado", "message": "/home/teacher is full"});
    vec![
        failing(HOSTILE, HOSTILE, false),
        report(
            "Conceição; Lda",
            json!({"review": true, "notes": [{"message": "old.lisp may be the one"}]}),
        ),
        report(
            "unlucky",
            json!({"score": null, "cases": [ours], "problems": [{"message": "the grader failed: /home/teacher is full"}]}),
        ),
    ]
}

fn write(path: &Path, class: Vec<SubmissionReport>) {
    let folder = Folder {
        path,
        heading: &Heading::of(tetris()),
        gradebook: None,
    };
    folder.write(class.into_iter().map(Ok)).unwrap();
}

fn written<const N: usize>(class: Vec<SubmissionReport>, files: [&str; N]) -> [String; N] {
    let out = tempfile::tempdir().unwrap();
    write(out.path(), class);
    files.map(|file| fs::read_to_string(out.path().join(file)).unwrap())
}

fn pages(out: &Path) -> Vec<String> {
    let entries = out.join("feedback").read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_small_class_in_each_format() {
    let [english, portuguese, xml, json] = written(
        class(),
        ["marks.csv", "marks-pt.csv", "junit.xml", "report.json"],
    );
    let sheets =
        [english, portuguese].map(|sheet| sheet.strip_prefix('\u{feff}').unwrap().to_owned());
    assert_snapshot!("csv", sheets.join("\n"));
    assert_snapshot!("xml", xml);
    assert_snapshot!("json", json);
}

#[test]
fn hostile_text_stays_text_in_pages() {
    for page in written(class(), ["index.html", "feedback/1-1-b-2J.html"]) {
        assert!(page.contains("=1+1&quot;&lt;b&gt;&amp;]]&gt;\u{fffd}[2J"));
        assert!(!page.contains("\"<b>") && !page.contains('\u{1b}'));
    }
}

#[test]
fn hostile_text_stays_text_in_a_terminal() {
    let (report, mut out) = (failing(HOSTILE, HOSTILE, false), Vec::new());
    Feedback {
        out: &mut out,
        assignment: tetris(),
        all: true,
    }
    .submission(&report)
    .unwrap();
    terminal::table(&mut out, &[Row::of(&report)]).unwrap();
    let text = String::from_utf8(out).unwrap();
    assert!(text.contains("\u{fffd}[2J") && !text.contains("\u{1b}[2J"));
}

#[test]
fn a_hidden_case_shows_only_its_function() {
    let page = |hidden| {
        let mut report = failing("ana", "SECRET", hidden);
        let (form, text) = ("(f SECRET)".into(), "1".into());
        let prints = Reason::Behaviour(Behaviour::Prints { form, text });
        report.warnings.push(Notice::of(&prints.into()));
        written(vec![report], ["feedback/ana.html", "index.html"])
    };
    let ([open, _], [hidden, overview]) = (page(false), page(true));
    for telling in ["SECRET", "<svg", "TAB-7"] {
        assert_eq!(
            [&open, &hidden, &overview].map(|page| page.contains(telling)),
            [true, false, true],
            "{telling}"
        );
    }
    assert!(
        hidden.contains("a hidden case was lost") && hidden.contains("tabuleiro-remove-linha!")
    );
}

#[test]
fn what_is_the_teachers_stays_in_the_overview() {
    let [overview, first, second] = written(
        class(),
        [
            "index.html",
            "feedback/Conceicao-Lda.html",
            "feedback/unlucky.html",
        ],
    );
    for private in ["may be the one", "teacher is full", "=1+1"] {
        assert_eq!(
            [&overview, &first, &second].map(|page| page.contains(private)),
            [true, false, false],
            "{private}"
        );
    }
    assert!(second.contains("No mark yet"));
}

#[test]
fn page_names_are_safe_and_distinct() {
    let (out, long) = (tempfile::tempdir().unwrap(), "x".repeat(300));
    let names = ["../up", "Ana", "ana", "ana~2", "aná", "COM1", "...", &long];
    write(out.path(), names.map(|name| report(name, json!({}))).into());
    let stems = [
        "Ana",
        "_",
        "_COM1",
        "ana~2",
        "ana~2~2",
        "ana~3",
        "up",
        &long[..80],
    ];
    assert_eq!(pages(out.path()), stems.map(|stem| format!("{stem}.html")));
}

#[test]
fn only_the_pages_of_submissions_that_are_gone_are_removed() {
    let out = tempfile::tempdir().unwrap();
    let page = |name| out.path().join("feedback").join(name);
    write(
        out.path(),
        vec![report("gone", json!({})), report("stays", json!({}))],
    );
    fs::copy(page("gone.html"), page("gone-annotated.html")).unwrap();
    fs::write(page("mine.html"), "<p>Mine").unwrap();
    write(out.path(), vec![failing("stays", "new", false)]);
    assert_eq!(
        pages(out.path()),
        ["gone-annotated.html", "mine.html", "stays.html"]
    );
    assert!(
        fs::read_to_string(page("stays.html"))
            .unwrap()
            .contains("Fix this first")
    );
}

#[test]
fn the_distribution_leaves_out_submissions_with_no_mark() {
    let [page] = written(class(), ["index.html"]);
    for expected in [
        "Median</dt><dd>2.25",
        "From 0: 0 submissions",
        "From 1: 1 submission",
        "From 3: 1 submission",
        "failed by 1 of 3",
    ] {
        assert!(page.contains(expected), "{expected}");
    }
}
