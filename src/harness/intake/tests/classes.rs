//! Where one submission ends and the next begins, and what each is called.

use pretty_assertions::assert_eq;

use super::*;
use crate::harness::intake::Student;

fn class(paths: &[&str]) -> Vec<Submission> {
    let files: Vec<_> = paths.iter().map(|&path| (path, SOLUTION)).collect();
    let (zipped, on_disk) = (
        class_in_zip(zip(&files)),
        open(&[folder(&files).path()], false),
    );
    assert_eq!(names(&zipped), names(&on_disk));
    zipped
}

#[test]
fn wrappers_and_litter_are_undone() {
    let class = class(&[
        "__MACOSX/t/._a.lisp",
        "t/u/.DS_Store",
        "t/u/a.LISP",
        "t/u/a.LISP~",
        "t/u/a.fas",
        "t/u/b.2/p.lisp",
        "t/u/Joa\u{303}o.lisp",
        "t/u/out/.results/lock",
        "t/u/out/report.json",
    ]);
    assert_eq!(names(&class), ["João", "a", "b.2"]);
}

#[test]
fn repeated_names_are_numbered_around_real_ones() {
    let class = class(&["X.lisp", "x/p.lisp", "x.cl", "x~2.lisp"]);
    assert_eq!(names(&class), ["X", "x~2", "x~3", "x~4"]);
    assert_eq!(files(&class[2]), ["p.lisp"]);
}

#[test]
fn moodle_is_read_in_every_layout() {
    let class = class(&[
        "Ana_11_assignsubmission_file_/src/p.lisp",
        "Ana_12_assignsubmission_file/p.lisp",
        "Ana_12_assignsubmission_onlinetext/onlinetext.html",
        "Default team_assignsubmission_file/p.lisp",
        "Rui_13_assignsubmission_file_my_p.lisp",
        "Rui_13_assignsubmission_file_old.lisp",
    ]);
    assert_eq!(names(&class), ["Ana", "Ana~2", "Default team", "Rui"]);
    assert_eq!(files(&class[3]), ["my_p.lisp"]);
    let (name, id) = ("Ana".into(), Some("12".into()));
    assert_eq!(class[1].student, Some(Student::Moodle { name, id }));
}

#[test]
fn canvas_and_fenix_are_read_and_look_alikes_are_not() {
    let class = class(&[
        "12-ist170001-ist170002/p.lisp",
        "LATE_anon_aB3x9_5004_p.lisp",
        "grupo_1_LATE_77_5001_p.lisp",
        "grupo_1_LATE_77_5002_old.lisp",
        "grupo_1_78_5003_p.lisp",
        "ia_2015_11_ana.lisp",
        "ia_2015_12_rui.lisp",
    ]);
    let expected =
        "12-ist170001-ist170002 anon_aB3x9 grupo_1 grupo_1~2 ia_2015_11_ana ia_2015_12_rui";
    assert_eq!(names(&class).join(" "), expected);
    let (name, id, late) = ("grupo_1".into(), "77".into(), true);
    assert_eq!(class[3].student, Some(Student::Canvas { name, id, late }));
    assert!(matches!(&class[0].student, Some(Student::Fenix { group, .. }) if group == "12"));
}

#[test]
fn the_ids_in_a_canvas_name_are_the_leftmost_pair() {
    for (entry, name, id, late, file) in [
        (
            "lee_52_9001_tg_14_20151130_final.lisp",
            "lee",
            "52",
            false,
            "tg_14_20151130_final.lisp",
        ),
        (
            "lee_52_9001_20151130_p.lisp",
            "lee",
            "52",
            false,
            "20151130_p.lisp",
        ),
        ("lee_52_9001_LATE_p.lisp", "lee", "52", false, "LATE_p.lisp"),
        (
            "lee_LATE_52_9001_7_123456_p.lisp",
            "lee",
            "52",
            true,
            "7_123456_p.lisp",
        ),
        (
            "anon_7_9001_14_20151130_p.lisp",
            "anon_7",
            "7",
            false,
            "14_20151130_p.lisp",
        ),
    ] {
        let class = class(&[entry]);
        let (name, id) = (name.into(), id.into());
        assert_eq!(class[0].student, Some(Student::Canvas { name, id, late }));
        assert_eq!(files(&class[0]), [file]);
    }
    assert_eq!(class(&["lee_52_90_tg_14_20151130_p.lisp"])[0].student, None);
}

#[test]
fn work_whose_name_starts_with_a_dot_is_work() {
    let files_of = |path: &'static str| {
        [
            (path, SOLUTION),
            ("z.lisp", SOLUTION),
            (".gitignore", "*.fas"),
            (".clisprc.lisp", "(defvar *a* 1)"),
        ]
    };
    for (path, name, file) in [
        (".ana.lisp", ".ana", ".ana.lisp"),
        (".lisp", ".lisp", ".lisp"),
        (".projeto", ".projeto", ".projeto"),
        ("ana/.p.lisp", "ana", ".p.lisp"),
        ("ana/.projeto", "ana", ".projeto"),
        ("Ana_1_assignsubmission_file/.lisp", "Ana", ".lisp"),
    ] {
        let class = class_in_zip(zip(&files_of(path)));
        assert_eq!(
            (names(&class), files(&class[0])),
            (vec![name, "z"], vec![file])
        );
    }
}

#[test]
fn a_class_of_one_is_not_taken_for_a_wrapper() {
    let moodle = [
        "Ana_1_assignsubmission_file/a.lisp",
        "Ana_1_assignsubmission_file/b.lisp",
    ];
    assert_eq!(names(&class(&moodle)), ["Ana"]);

    let [boards, game, _] = thirds();
    let root = folder(&[("ana/a.lisp", boards), ("ana/b.lisp", game)]);
    assert_eq!(names(&open(&[root.path()], false)), ["ana"]);
    let split = open(&[&root.path().join("ana")], false);
    assert_eq!(names(&split), ["a", "b"]);
    assert!(said(&split[0].notes).contains("--single"));
}

#[test]
fn the_support_file_among_a_class_is_nobody() {
    let root = folder(&[
        ("ana.lisp", SOLUTION),
        ("rui.lisp", SUPPORT),
        ("utils.lisp", SUPPORT),
    ]);
    assert_eq!(names(&open(&[root.path()], false)), ["ana", "rui"]);
}

#[test]
fn archives_nest_and_their_names_are_decoded() {
    let inner = zip(&[("p.tgz", tar_gz("src/p.lisp", SOLUTION.as_bytes()))]);
    let mut bytes = zip(&[("Jos?\\a.zip", inner), ("rui.lisp", SOLUTION.into())]);
    while let Some(at) = bytes.windows(4).position(|it| it == b"Jos?") {
        bytes[at + 3] = 0x82;
    }
    let class = class_in_zip(bytes);
    assert_eq!(names(&class), ["José", "rui"]);
    assert_eq!(files(&class[0]), ["a.zip/p.tgz/src/p.lisp"]);
}

#[test]
fn the_teachers_own_mistakes_are_errors() {
    let root = folder(&[("bad.zip", "PK"), ("empty/.DS_Store", "")]);
    for path in ["bad.zip", "empty", "missing"] {
        let found = find_submissions(
            tetris(),
            &[root.path().join(path)],
            false,
            Occasion::default(),
        );
        assert!(found.err().unwrap().to_string().contains(path));
    }
}
