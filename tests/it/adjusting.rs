//! From automatic marks to final ones: `adjustments.toml` and `gabarito report`.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

use crate::reports::{class, grade};
use crate::support::{Ran, command, folder_of, read, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        adjustments_reach_every_report_and_outlive_regrades: Clisp,
        a_broken_file_leaves_the_reports_as_they_were: Clisp,
        the_worksheet_says_who_was_late: Clisp,
        the_policy_chooses_how_much_a_fault_costs: Clisp,
        a_folder_of_the_first_release_is_reported_again,
    ]
}

pub const FULL: &str = "(car accao)";
pub const HALF: &str = "(min 1 (car accao))";
const APPEAL: &str = "format = 1\n\n# By e-mail.\n[[adjust]]\nwho = 'rui'\nfunction = 'accao-coluna'\n\
    set = '1,5'\nreason = 'Appeal <upheld>.'\n\n[[comment]]\nwho = 'rui'\ntext = 'Mind the bound.'\n";

/// Each name with its automatic mark and its final one.
pub fn marks(folder: impl AsRef<Path>) -> String {
    let report = read(folder.as_ref().join("out/report.json"));
    let report: Value = serde_json::from_str(&report).unwrap();
    let told = |it: &Value| {
        let name = it["name"].as_str().unwrap();
        format!("{name} {}>{}", it["score"], it["final_score"])
    };
    Vec::from_iter(report["submissions"].as_array().unwrap().iter().map(told)).join(", ")
}

fn graded() -> TempDir {
    let folder = class(&[("madalena", FULL), ("rui", HALF)]);
    grade(&folder, &["--out", "out"]).shows(1, &[]);
    folder
}

/// `report`, where no Lisp can be found.
fn report(folder: &TempDir, adjustments: &str) -> Ran {
    write(folder.path().join("out/adjustments.toml"), adjustments);
    Ran::of(command(folder, &["report", "out"]).env("PATH", ""), "")
}

fn adjustments_reach_every_report_and_outlive_regrades() {
    let folder = graded();
    let out = |file| read(folder.path().join("out").join(file));
    report(&folder, APPEAL).shows(0, &["rui: 1 to 1.5 (accao-coluna +0.5: Appeal <upheld>.)"]);
    assert_eq!(marks(&folder), "madalena 2.0>2.0, rui 1.0>1.5");
    assert!(out("marks.csv").contains("\"rui\",1.5,") && out("marks.csv").contains("<upheld>"));
    assert!(out("index.html").contains("Appeal &lt;upheld&gt;."));
    let page = out("feedback/rui.html");
    for shown in ["Appeal &lt;upheld&gt;.", "Mind the bound.", "defun"] {
        assert!(page.contains(shown), "{shown}");
    }
    assert!(!page.contains("madalena"));

    let ran = grade(&folder, &["--out", "out", "--seed", "7"]);
    assert!(!ran.shows(1, &[]).stderr.contains("rui"), "{ran}");
    fs::copy(
        folder.path().join("class/rui.lisp"),
        folder.path().join("eva.lisp"),
    )
    .unwrap();
    run(&folder, "grade eva.lisp --suite suite --out out").shows(1, &[]);
    assert_eq!(marks(&folder), "eva 1.0>1.0, madalena 2.0>2.0, rui 1.0>1.5");

    write(
        folder.path().join("class/rui.lisp"),
        "(defun accao-coluna (accao) accao)",
    );
    write(
        folder.path().join("class/madalena.lisp"),
        read(folder.path().join("eva.lisp")),
    );
    grade(&folder, &["--out", "out"]).shows(
        1,
        &[
            "madalena: 2 to 1 (other code was graded: accao-coluna 2 to 1)",
            "rui: the work has changed since this adjustment",
        ],
    );
    assert_eq!(marks(&folder), "eva 1.0>1.0, madalena 1.0>1.0, rui 0.0>1.5");
    assert_eq!(out("adjustments.toml"), APPEAL);

    let waiver = "[[waive]]\ncase = 'column-2'\nreason = 'Unfair.'";
    report(&folder, waiver).shows(
        0,
        &["eva: 1 to 2 (accao-coluna +1: Unfair.)", "rui: 1.5 to 1"],
    );
}

fn a_broken_file_leaves_the_reports_as_they_were() {
    let folder = graded();
    let reports = || {
        let files = [
            "report.json",
            "marks.csv",
            "index.html",
            "feedback/rui.html",
        ];
        files.map(|file| read(folder.path().join("out").join(file)))
    };
    let before = reports();
    write(
        folder.path().join("class/rui.lisp"),
        "(defun accao-coluna (accao) accao)",
    );
    for (from, to, told) in [
        ("'1,5'", "1,5", ["adjustments.toml:7:", "as 1.5"]),
        (
            "'rui'",
            "'Riu'",
            ["adjustments.toml:5:", "the nearest is \"rui\""],
        ),
    ] {
        report(&folder, &APPEAL.replace(from, to)).shows(2, &told);
        grade(&folder, &["--out", "out"]).shows(2, &told);
        assert_eq!(reports(), before);
    }
}

fn the_worksheet_says_who_was_late() {
    let folder = class(&[("ana", FULL), ("eva", FULL), ("rui", FULL)]);
    let row = |number, name, day| {
        format!("Participant {number},{name},,20.00,\"{day} December 2015, 10:02 AM\"\n")
    };
    let worksheet = "Identifier,Full name,Grade,Maximum grade,Last modified (submission)\n"
        .to_owned()
        + &row(1, "Ana", "Monday, 14")
        + &row(2, "Eva", "Wednesday, 16")
        + &row(3, "Rui", "Wednesday, 16");
    write(folder.path().join("export.csv"), worksheet);
    grade(&folder, &["--out", "out", "--gradebook", "export.csv"]).shows(0, &[]);
    let late = "[late]\ndeadline = 2015-12-14\nrate = '10%'\nextensions = { eva = 2015-12-15 }";
    report(&folder, late).shows(0, &["rui: 2 to 1.6 (total -0.4: Handed in 2 days late.)"]);
    let filled = read(folder.path().join("out/gradebook-filled.csv"));
    let grades = Vec::from_iter(filled.lines().filter_map(|row| row.split(',').nth(2)));
    assert_eq!(grades, ["Grade", "20.00", "18.00", "16.00"]);
}

fn the_policy_chooses_how_much_a_fault_costs() {
    let case = |id, clause, n| {
        format!("(case {id} :clause {clause} :says \"It doubles.\" (expect (twice {n})))\n")
    };
    let cases = [
        ("a", "t-1", 1),
        ("b", "t-1", 2),
        ("c", "t-2", 0),
        ("d", "t-2", -1),
    ];
    let cases = String::from_iter(cases.map(|(id, clause, n)| case(id, clause, n)));
    let manifest = "format = 1\nname = 'twice'\n\
        function = [{ name = 'twice', clauses = ['T-1', 'T-2'], weight = 4 }]";
    let folder = folder_of(&[
        ("a/assignment.toml", manifest),
        (
            "a/statement.md",
            "**T-1** It doubles.\n\n**T-2** Below 1 too.",
        ),
        ("a/model.lisp", "(defun twice (n) (* 2 n))"),
        ("a/cases/all.lisp", &cases),
        ("rui.lisp", "(defun twice (n) (* 2 (abs n)))"),
    ]);
    let grade = "grade rui.lisp --assignment a --policy policy.toml --out out";
    for (method, mark, said) in [
        ("function", 3, "3 / 4"),
        ("clause", 2, "1 of 1 unchanged"),
        ("all-or-nothing", 0, "rui: 2 to 0"),
    ] {
        write(
            folder.path().join("policy.toml"),
            format!("scoring = '{method}'"),
        );
        run(&folder, grade).shows(1, &[said]);
        assert_eq!(marks(&folder), format!("rui {mark}.0>{mark}.0"));
    }
    report(&folder, "[[waive]]\ncase = 'd'\nreason = 'Unfair.'").shows(0, &["rui: 0 to 4"]);
}

/// Its JSON is all that the first release kept of a class.
fn a_folder_of_the_first_release_is_reported_again() {
    let json = r#"{"format":1,"submissions":[
        {"name":"rui","score":1.0,"max_score":2.0,"faulty":["accao-coluna"],"files":["rui.lisp"],
         "problems":[],"warnings":[],"notes":[],"review":false,"cases":[
           {"id":"column-1","verdict":"pass","score":1.0,"max_score":1.0,"function":"accao-coluna","clause":"ACC-2"},
           {"id":"column-2","verdict":"wrong","score":0.0,"max_score":1.0,"function":"accao-coluna","clause":"ACC-2",
            "says":"It is kept.","message":"expected 2, got 1"}]}]}"#;
    let junit =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"tetris\">\n</testsuites>";
    let folder = folder_of(&[("out/report.json", json), ("out/junit.xml", junit)]);
    report(&folder, APPEAL).shows(0, &["rui: 1 to 1.5"]);
    report(&folder, "").shows(0, &["rui: 1.5 to 1"]);
    assert!(read(folder.path().join("out/feedback/rui.html")).contains("expected 2, got 1"));
}
