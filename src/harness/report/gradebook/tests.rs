//! Gradebooks as they are exported, as Excel saves them again, and as they go wrong.

use pretty_assertions::assert_eq;

use super::*;
use crate::harness::intake::Student;

const MOODLE: &str = "\
Identifier,Full name,Email address,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 1,Inês Sá,is1@example.org,,,20.00,Yes,-
Participant 2,Rui Paz,rp2@example.org,Team A,,20.00,Yes,-
Participant 3,Eva Luz,el3@example.org,Team A,,20.00,Yes,-
Participant 4,Rui Paz,rp4@example.org,,7.00,20.00,Yes,-
Participant 5,Gil Vaz,gv5@example.org,,3.00,20.00,No,-
";
const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Essay (7),Tetris (8),Final Score
,,,,Manual Posting,,
    Points Possible,,,,10.00,\"1,000.00\",(read only)
\"Sá, Inês\",11,is1,A,9.00,,90
\"Paz, Rui\",12,rp2,A,,,
\"Luz, Eva\",13,el3,A,,EX,
";

/// A submission with 9 out of 12.
fn by(name: &str, student: Option<Student>) -> Summary {
    Summary {
        name: name.to_owned(),
        student,
        score: Some(9.0),
        max_score: 12.0,
        ..Summary::default()
    }
}

fn moodle(name: &str, id: &str) -> Summary {
    by(
        name,
        Some(Student::Moodle {
            name: name.to_owned(),
            id: Some(id.to_owned()),
        }),
    )
}

fn fill(file: impl AsRef<[u8]>, column: Option<&str>, class: &[Summary]) -> (String, Vec<String>) {
    let filled = Gradebook::parse(file.as_ref(), column).unwrap().fill(class);
    let mut text = Vec::new();
    filled.table.write(&mut text).unwrap();
    (String::from_utf8(text).unwrap(), filled.unmatched)
}

/// The participants of `MOODLE` whose rows change.
fn marked(class: &[Summary]) -> Vec<usize> {
    let (text, _) = fill(MOODLE, None, class);
    let rows = text.lines().zip(MOODLE.lines()).enumerate();
    rows.filter(|(_, (new, old))| new != old)
        .map(|(id, _)| id)
        .collect()
}

#[test]
fn only_the_grade_changes_and_the_rest_is_listed() {
    let unmarked = Summary {
        score: None,
        ..moodle("Rui Paz", "4")
    };
    let class = [
        moodle("Inês Sá", "1"),
        unmarked,
        moodle("Gil Vaz", "5"),
        by("stranger", None),
        by("el3", None),
        by("el3~2", None),
    ];
    let (text, unmatched) = fill(MOODLE, None, &class);
    assert_eq!(text, MOODLE.replace("org,,,", "org,,15.00,"));
    assert_eq!(
        unmatched,
        [
            "submission stranger: no row has that name",
            "line 3, Rui Paz: no submission matches",
            "line 4, Eva Luz: several submissions match: el3, el3~2",
            "line 5, Rui Paz: Rui Paz has no mark",
            "line 6, Gil Vaz: its grade is locked or excused",
        ]
    );
}

#[test]
fn each_kind_of_name_finds_its_rows() {
    let fenix = Student::Fenix {
        group: "7".to_owned(),
        usernames: vec!["is1".to_owned(), "rp4".to_owned()],
    };
    for (submission, rows) in [
        (moodle("Team A", "1"), vec![2, 3]),
        (moodle("Team A-Rui Paz", "2"), vec![2]),
        (moodle("Paz Rui", "4"), vec![4]),
        (moodle("Participante", "3"), vec![3]),
        (moodle("Team B", "1"), vec![]),
        (moodle("Eva Luz", "99"), vec![]),
        (by("7-is1-rp4", Some(fenix)), vec![1, 4]),
        (by("INES_SA", None), vec![1]),
        (by("team-a", None), vec![2, 3]),
        (by("Rui Paz", None), vec![]),
        (by("---", None), vec![]),
    ] {
        let name = submission.name.clone();
        assert_eq!(marked(&[submission]), rows, "{name}");
    }
}

#[test]
fn portuguese_worksheets_keep_their_decimal_comma() {
    for (file, filled) in [
        (
            "Identificador,Nome completo,Nota,Nota máxima\nParticipante1,Inês Sá,,\"10,00\"\n",
            ",\"7,50\",",
        ),
        (
            "Identificador;Nome completo;Avaliação;Nota máxima\nParticipante 1;Inês Sá;;10\n",
            ";7,50;",
        ),
    ] {
        let expected = file.replace(",,", filled).replace(";;", filled);
        assert_eq!(
            fill(file, None, &[moodle("Inês Sá", "1")]),
            (expected, vec![])
        );
    }
}

#[test]
fn canvas_takes_marks_by_id_or_name_in_the_chosen_column() {
    let canvas = |id: &str| {
        Some(Student::Canvas {
            name: "x".to_owned(),
            id: id.to_owned(),
            late: false,
        })
    };
    let class = [
        by("sa", canvas("11")),
        by("Rui Paz", None),
        by("luz", canvas("13")),
    ];
    let expected = CANVAS
        .replace("9.00,,", "9.00,750.00,")
        .replace("A,,,", "A,,750.00,");
    for title in ["tetris", "Tetris (8)"] {
        let (text, unmatched) = fill(CANVAS, Some(title), &class);
        assert_eq!(text, expected);
        assert_eq!(
            unmatched,
            ["line 6, Luz, Eva: its grade is locked or excused"]
        );
    }
}

#[test]
fn a_name_matches_without_the_characters_that_moodle_deletes() {
    for (in_sheet, in_zip) in [
        ("P&B 2", "PB 2"),
        ("A & B", "A  B"),
        ("d'Os <3>", "dOs 3"),
        ("a/b_c", "ab c"),
    ] {
        let sheet = MOODLE.replace("Team A", in_sheet);
        let (text, _) = fill(&sheet, None, &[moodle(in_zip, "9")]);
        assert_eq!(
            text,
            sheet.replace(&format!("{in_sheet},,"), &format!("{in_sheet},15.00,"))
        );
    }
    for name in ["Inês d'Eça", "Inês d’Eça"] {
        let sheet = MOODLE.replace("Inês Sá", name);
        let (text, _) = fill(&sheet, None, &[moodle("Inês dEça", "1")]);
        assert_eq!(text, sheet.replace("org,,,", "org,,15.00,"));
    }
}

#[test]
fn groups_that_the_zip_cannot_tell_apart_get_no_mark() {
    let sheet = MOODLE.replacen("Team A", "P&B", 1).replace("Team A", "PB");
    let (text, unmatched) = fill(&sheet, None, &[moodle("PB", "9")]);
    assert_eq!(
        (text, &*unmatched[0]),
        (sheet, "submission PB: 2 groups have that name")
    );
}

#[test]
fn a_maximum_in_moodle_has_any_number_of_decimals() {
    for (maximum, mark) in [
        ("20", "15.00"),
        ("20.000", "15.00"),
        ("20.00000", "15.00"),
        ("\"20,000\"", "\"15,00\""),
    ] {
        let sheet = MOODLE.replace("20.00", maximum);
        let (text, _) = fill(&sheet, None, &[moodle("Inês Sá", "1")]);
        assert_eq!(text, sheet.replace("org,,,", &format!("org,,{mark},")));
    }
}

#[test]
fn canvas_may_give_the_name_in_two_columns() {
    let sheet =
        "LastName,FirstName,ID,Section,Tetris (8)\n    Points Possible,,,,20.00\nSá,Inês,11,A,\n";
    let filled = fill(sheet, None, &[by("Inês Sá", None)]);
    assert_eq!(filled, (sheet.replace("A,", "A,15.00"), vec![]));
}

#[test]
fn an_id_that_a_spreadsheet_gave_decimals_still_matches() {
    let (name, id, late) = ("sa".into(), "11".into(), false);
    let class = [by("sa", Some(Student::Canvas { name, id, late }))];
    let sheet = CANVAS.replace(",11,", ",11.0,");
    let (text, _) = fill(&sheet, Some("Tetris"), &class);
    assert_eq!(text, sheet.replace("9.00,,", "9.00,750.00,"));
}

#[test]
fn a_file_saved_again_reads_like_the_export() {
    let class = [moodle("Inês Sá", "1"), moodle("Team A", "9")];
    let (expected, _) = fill(MOODLE, None, &class);
    let windows = MOODLE.replace('\n', "\r\n");
    let unicode_text = format!("\u{feff}{}", windows.replace(',', "\t"));
    for bytes in [
        format!("\u{feff}{windows}\r\n,,,\r\n").into_bytes(),
        format!("sep=;\n{}", MOODLE.replace(',', ";")).into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        unicode_text
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ] {
        let (text, _) = fill(bytes, None, &class);
        assert_eq!(
            text.trim_start_matches('\u{feff}').replace(';', ","),
            expected
        );
    }
}

#[test]
fn a_bad_gradebook_is_refused_with_its_line() {
    for (file, line, cause) in [
        (String::new(), None, "found neither"),
        ("PK\x03\x04".to_owned(), None, "as CSV"),
        (
            MOODLE.replace(",Grade,", ",Score,"),
            Some(1),
            "headed \"Grade\"",
        ),
        (MOODLE.replace("Eva", "\"Eva"), Some(4), "never closed"),
        (MOODLE.replace("Eva", "Luz, Eva"), Some(4), "9 cells"),
        (
            MOODLE.replace("7.00,20.00", "7.00,lots"),
            Some(5),
            "not a number",
        ),
        (
            CANVAS.replace("10.00,\"1,000.00\"", "1.000,"),
            Some(3),
            "thousands or decimals",
        ),
        (
            CANVAS.to_owned(),
            Some(1),
            "--column: one of \"Essay (7)\", \"Tetris (8)\"",
        ),
    ] {
        let Flaw(at, message) = Gradebook::parse(file.as_bytes(), None).err().unwrap();
        assert_eq!((at, message.contains(cause)), (line, true), "{message}");
    }
}

const DATED: &str = "\
Identifier,Full name,Group,Grade,Maximum grade,Last modified (submission),Feedback comments
Participant 1,Inês Sá,,,20.00,-,
Participant 2,Rui Paz,Team A,,20.00,\"Tuesday, 15 December 2015, 12:10 AM\",- Tidy
Participant 3,Eva Luz,Team A,,20.00,\"Monday, 14 December 2015, 11:58 PM\",
";

#[test]
fn a_team_handed_in_when_its_last_member_did() {
    let class = [moodle("Inês Sá", "1"), moodle("Team A", "9")];
    let handed_in = |file: &str| {
        let gradebook = Gradebook::parse(file.as_bytes(), None).unwrap();
        gradebook.handed_in(&class)
    };
    assert_eq!(
        format!("{:?}", handed_in(DATED).unwrap().unwrap()),
        r#"{"Team A": 2015-12-15T00:10:00}"#
    );
    assert_eq!(handed_in(MOODLE).unwrap(), None);
    let error = handed_in(&DATED.replace(",-,", ",soon,")).unwrap_err();
    assert!(error.to_string().starts_with(":2: \"soon\" is not a date"));
}

#[test]
fn remarks_follow_the_comments_as_text_and_only_once() {
    let team = Summary {
        remarks: "=1 <b> &\nlate".to_owned(),
        ..moodle("Team A", "9")
    };
    let class = [moodle("Inês Sá", "1"), team];
    let (text, _) = fill(DATED, None, &class);
    let comments = text.lines().filter_map(|line| line.rsplit(',').next());
    let paragraph = "<p>=1 &lt;b&gt; &amp;<br>late</p>";
    assert_eq!(
        Vec::from_iter(comments.skip(1)),
        ["", &format!("<p>- Tidy</p>{paragraph}"), paragraph]
    );
    assert_eq!(fill(&text, None, &class).0, text);
}
