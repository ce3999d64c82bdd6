//! `gabarito semester`.

use std::fs;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::reports::{class, grade};
use crate::support::{Ran, folder_of, read, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_semester_gives_the_marks_worked_out_by_hand: Clisp,
        each_kind_of_name_finds_its_students,
        doubt_and_unmarked_work_are_never_a_zero,
        a_half_goes_up_whatever_the_weights,
        a_mistake_is_placed_and_nothing_is_written,
        only_our_own_sheets_are_replaced,
    ]
}

const ROSTER: &str = "Turma A;;\nNº;Nome;Grupo\n101;Ana Sá;1\n102;Rui Paz;1\n103;Eva Luz;2\n\
    104;Gil Vaz;2\n105;Inês Rei;3\n106;Zé Mota;4\n";
const ORALS: &str = "Número;Oral\n101;9,5\n102;7\n103;8\n104;\n105;7,5\n";
const WORKSHEET: &str = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n\
    Participant 1,Ana Sá,,20.00,\nParticipant 2,Rui Paz,,20.00,\nParticipant 3,Eva Luz,,20.00,\n\
    Participant 4,Gil Vaz,,20.00,\nParticipant 5,Inês Rei,,20.00,\nParticipant 6,Zé Mota,,20.00,\n";
const PLAN: &str = r#"format = 1
roster = "roster.csv"
gradebook = "worksheet.csv"
out-of = 20
round-to = 1

[[part]]
name = "delivery 1"
weight = 30
folder = "first"

[[part]]
name = "delivery 2"
weight = 50
folder = "second"

[[part]]
name = "resit"
replaces = ["delivery 1", "delivery 2"]
folder = "resit"
individual = true

[[part]]
name = "oral"
weight = 20
file = "orals.csv"
column = "Oral"
out-of = 10
"#;
const FULL: &str = "(car accao)";
const HALF: &str = "(min 1 (car accao))";

fn inputs() -> TempDir {
    folder_of(&[
        ("semester.toml", PLAN),
        ("roster.csv", ROSTER),
        ("orals.csv", ORALS),
        ("worksheet.csv", WORKSHEET),
    ])
}

fn semester(folder: &TempDir) -> Ran {
    run(folder, "semester semester.toml --out final")
}

/// The rows of the English sheet, less their quotes.
fn rows(folder: &TempDir) -> Vec<String> {
    let sheet = read(folder.path().join("final/semester.csv"));
    sheet
        .lines()
        .skip(1)
        .map(|row| row.replace('"', ""))
        .collect()
}

fn totals(folder: &TempDir) -> Vec<String> {
    let total = |row: &String| row.split(',').nth(3).unwrap().to_owned();
    rows(folder).iter().map(total).collect()
}

/// Out of 20, with the deliveries at 30% and 50% and the oral at 20%:
///
/// | Student | Deliveries          | Resit, at 80%  | Oral           | Total      |
/// |---------|---------------------|----------------|----------------|------------|
/// | Ana     | 6 + 10 = 16         |                | 19 × 0.2 = 3.8 | 19.8 → 20  |
/// | Rui     | 6 + 10 = 16         | 8, the worse   | 14 × 0.2 = 2.8 | 18.8 → 19  |
/// | Eva     | 3 + 5 = 8           | 16, the better | 16 × 0.2 = 3.2 | 19.2 → 19  |
/// | Gil     | 3 + 5 = 8           |                | none           | 8          |
/// | Inês    | 4.8 + nothing = 4.8 |                | 15 × 0.2 = 3   | 7.8 → 8    |
/// | Zé      | nothing             |                | none           | 0, absent  |
///
/// The group of Inês was two days late with its first delivery, which took 20 down to 16.
fn a_semester_gives_the_marks_worked_out_by_hand() {
    let folder = inputs();
    for (out, submissions) in [
        (
            "first",
            &[("grupo-1", FULL), ("G02", HALF), ("3", FULL)][..],
        ),
        ("second", &[("Ana Sá", FULL), ("Grupo 2", HALF)]),
        ("resit", &[("102", HALF), ("eva_luz", FULL)]),
    ] {
        let out = folder.path().join(out);
        let class = class(submissions);
        grade(&class, &["--out", out.to_str().unwrap()]).shows(1, &[]);
    }
    let late =
        "[late]\ndeadline = 2015-11-09\nrate = '10%'\nhanded-in = { 3 = 2015-11-11 09:00:00 }";
    write(folder.path().join("first/adjustments.toml"), late);
    assert_eq!(
        semester(&folder).shows(0, &[]).stdout,
        "Absent, with a total of 0:\n  Zé Mota (106)\n\
        Counted as 0:\n  Gil Vaz (104): oral: nothing handed in\n  \
        Inês Rei (105): delivery 2: nothing handed in\n\
        6 students. Open final/semester.csv, then upload final/semester-gradebook.csv\n"
    );
    assert_eq!(
        rows(&folder),
        [
            "Ana Sá,101,1,20,20,19.8,20,20,,19,",
            "Rui Paz,102,1,19,20,18.8,20,20,10,14,",
            "Eva Luz,103,2,19,20,19.2,10,10,20,16,resit replaces delivery 1 and delivery 2",
            "Gil Vaz,104,2,8,20,8,10,10,,0,oral: nothing handed in",
            "Inês Rei,105,3,8,20,7.8,16,0,,15,delivery 2: nothing handed in; \
            delivery 1: total -0.4: Handed in 2 days late.",
            "Zé Mota,106,4,0,20,0,0,0,,0,absent",
        ]
    );
    assert!(read(folder.path().join("final/semester-pt.csv")).contains("19,8"));
    let gradebook = read(folder.path().join("final/semester-gradebook.csv"));
    let grades = gradebook.lines().filter_map(|row| row.split(',').nth(2));
    assert_eq!(
        Vec::from_iter(grades),
        ["Grade", "20.00", "19.00", "19.00", "8.00", "8.00", "0.00"]
    );
    assert!(gradebook.contains("8.00,20.00,<p>oral: nothing handed in</p>"));
}

/// A semester of one folder, which holds these names, students and marks out of 20.
fn of_one_folder(roster: &str, more: &str, class: &[(&str, Value, Option<u8>)]) -> TempDir {
    let report = |(name, student, score): &(&str, Value, Option<u8>)| {
        json!({
            "name": name, "student": student, "score": score, "max_score": 20, "review": false,
            "faulty": [], "files": [], "problems": [], "warnings": [], "notes": [], "cases": [],
        })
    };
    let report = json!({"format": 1, "submissions": Vec::from_iter(class.iter().map(report))});
    let plan = format!(
        "format = 1\nroster = 'roster.csv'\nout-of = 20\n\
        [[part]]\nname = 'work'\nweight = 1\nfolder = 'graded'\n{more}"
    );
    folder_of(&[
        ("semester.toml", &plan),
        ("roster.csv", roster),
        ("graded/report.json", &report.to_string()),
    ])
}

fn each_kind_of_name_finds_its_students() {
    let roster = "First name,Last name,Username,Group,Later\nAna,Sá,ist101,9,A\nRui,Paz,ist102,9,B\n\
        Eva,Luz,ist103,9,A\nGil,Vaz,,9,Grupo 7\nInês,Rei,,9,C\nZé,Mota,,9,\nLia,Sul,,9,\n";
    let fenix = |group, user| json!({"from": "fenix", "group": group, "usernames": [user]});
    let moodle = |name| json!({"from": "moodle", "name": name, "id": "55"});
    let class = [
        ("a", fenix("1", "ist101"), Some(11)),
        ("b", moodle("B-Rui Paz"), Some(12)),
        ("c", fenix("7", "ist999"), Some(13)),
        ("d", moodle("C"), Some(14)),
        ("e", moodle("Zé Mota"), Some(15)),
    ];
    let folder = of_one_folder(roster, "group-column = 'Later'", &class);
    semester(&folder).shows(0, &[]);
    assert_eq!(totals(&folder), ["11", "12", "11", "13", "14", "15", "0"]);
}

fn doubt_and_unmarked_work_are_never_a_zero() {
    let roster = "Name,Number,Group\nAna,11,Grupo 1\nRui,12,\nRui,13,\nEva,14,Grupo 2\n\
        Gil,15,Grupo 2\nLia,3,\nZé,17,Grupo 3\n";
    let class = ["Rui", "Eva", "Gil", "3", "stranger"].map(|name| (name, Value::Null, Some(10)));
    let class = [&class[..], &[("1", Value::Null, None)]].concat();
    let folder = of_one_folder(roster, "", &class);
    semester(&folder).shows(
        1,
        &[
            "Ana (11): work: 1 has no mark",
            "Rui (13): work: Rui may be someone else's",
            "Gil (15): work: several match: Eva, Gil",
            "work: 3: in the roster, a student and a group have that name",
            "work: stranger: in the roster, no row has that name",
        ],
    );
    assert_eq!(totals(&folder), [""; 7]);
}

fn a_half_goes_up_whatever_the_weights() {
    let part = |name, weight| {
        format!(
            "[[part]]\nname = '{name}'\nweight = {weight}\nfile = 'a.csv'\ncolumn = '{name}'\nout-of = 20\n"
        )
    };
    let plan = "format = 1\nroster = 'roster.csv'\nout-of = 20\nround-to = 1\n".to_owned()
        + &part("A", 0.3)
        + &part("B", 0.7);
    let folder = folder_of(&[
        ("semester.toml", &plan),
        ("roster.csv", ROSTER),
        (
            "a.csv",
            "Group,A,B\nGrupo 1,9.5,9.5\n2,6,1.1E+01\n3,9.49,9.5\n4,13,8\n",
        ),
    ]);
    semester(&folder).shows(0, &[]);
    assert_eq!(totals(&folder), ["10", "10", "10", "10", "9", "10"]);
}

/// The inputs, with no submissions in any folder.
fn ungraded() -> TempDir {
    let folder = inputs();
    for name in ["first", "second", "resit"] {
        let report = folder.path().join(name).join("report.json");
        write(report, r#"{"format":1,"submissions":[]}"#);
    }
    folder
}

fn a_mistake_is_placed_and_nothing_is_written() {
    for (file, old, new, line, cause) in [
        ("orals.csv", "9,5", "faltou", 2, "is not a mark"),
        ("orals.csv", "9,5", "-1", 2, "is not a mark"),
        ("orals.csv", "7,5", "10,5", 6, "past the maximum of 10"),
        (
            "orals.csv",
            "Oral",
            "Nota",
            1,
            "no column is headed \"Oral\"",
        ),
        ("roster.csv", "104", "101", 6, "also on line 3"),
        ("semester.toml", "format = 1", "format = 2", 1, "format 1"),
        ("semester.toml", "to = 1", "to = 3", 5, "must divide 20"),
        (
            "semester.toml",
            "weight = 30",
            "wieght = 30",
            9,
            "unknown field",
        ),
        ("semester.toml", "= 30", "= nan", 9, "must be from 0"),
        ("semester.toml", "second", "third", 15, "has not written"),
        ("semester.toml", "2\"]", "1\"]", 19, "replaced twice"),
        ("semester.toml", "y 2\"]", "y2\"]", 19, "mean delivery 2?"),
        ("semester.toml", "out-of = 10", "", 24, "either `folder`"),
    ] {
        let folder = ungraded();
        let path = folder.path().join(file);
        write(&path, read(&path).replace(old, new));
        semester(&folder).shows(2, &[&format!("{file}:{line}:"), cause]);
        assert!(!folder.path().join("final").exists());
    }
}

fn only_our_own_sheets_are_replaced() {
    let folder = ungraded();
    let path = |name| folder.path().join(name);
    semester(&folder).shows(0, &[]);
    semester(&folder).shows(0, &[]);
    write(
        path("semester.toml"),
        PLAN.replace("worksheet.csv", "final/semester-gradebook.csv"),
    );
    semester(&folder).shows(2, &["semester-gradebook.csv", "will not replace"]);

    write(path("semester.toml"), PLAN);
    write(path("final/semester-pt.csv"), "edited");
    fs::remove_file(path("final/semester.csv")).unwrap();
    semester(&folder).shows(2, &["semester-pt.csv", "will not replace"]);
    assert!(!path("final/semester.csv").exists());
}
