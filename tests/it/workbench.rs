//! `bless`, `snapshot` and `repl`.

use std::fs;

use insta::assert_snapshot;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::course::{folders, printed_output};
use crate::fixtures::Source;
use crate::support::{Ran, command, gabarito, root, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        bless_fills_and_refreshes_and_keeps_the_rest,
        bless_keeps_how_a_file_was_saved,
        bless_changes_nothing_after_an_error,
        bless_leaves_the_embedded_cases_alone,
        bless_gives_the_courses_outputs: CourseTests,
        a_snapshot_shows_what_an_edit_moved: Clisp,
        a_snapshot_of_the_first_format_opens,
        a_bad_snapshot_is_refused_and_kept,
        the_repl_draws_and_goes_on_after_errors,
    ]
}

const CASES: &str = r##";; My own cases.
(case tall :clause tab-4 :says "Heights."   ; keep me
  (setf b (board 3 "#.........") )
  (expect (tabuleiro-altura-coluna b 0)   2)  #| stale |#
  (expect (tabuleiro-altura-coluna b 1) #x0)
  (expect (tabuleiro-topo-preenchido-p b))
  (expect (rows (board "#........." ".#........" "..#......." "...#......" "....#....." ".....#...." "......#..."))))
"##;

fn bless_fills_and_refreshes_and_keeps_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.lisp");
    write(&file, CASES);
    let checked = gabarito(&folder, &["bless", "--check", "mine.lisp"]);
    assert_eq!(
        (checked.status, &*fs::read_to_string(&file).unwrap()),
        (1, CASES)
    );
    assert_snapshot!("bless", gabarito(&folder, &["bless", "mine.lisp"]));
    assert_eq!(gabarito(&folder, &["check", "mine.lisp"]).status, 0);
    let again = gabarito(&folder, &["bless", "--check", "mine.lisp"]);
    assert_eq!(
        (again.status, &*again.stdout),
        (0, "0 of 1 file would change\n")
    );
}

fn bless_keeps_how_a_file_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |value: &str| {
        let text = format!(
            "; ac\u{e7}\u{e3}o\r\n(case a :clause jog-7 :says \"A.\" (expect (+ 1 2){value}))\r\n"
        );
        text.chars().map(|latin| latin as u8).collect::<Vec<u8>>()
    };
    write(folder.path().join("a.lisp"), saved(""));
    assert_eq!(gabarito(&folder, &["bless", "."]).status, 0);
    assert_eq!(fs::read(folder.path().join("a.lisp")).unwrap(), saved(" 3"));
}

fn bless_changes_nothing_after_an_error() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("a.lisp"), CASES);
    let mut messages = String::new();
    for step in [
        "(expect (car 1))",
        "(expect (cria-tabuleiro))",
        "(expect-error 1)",
    ] {
        write(
            folder.path().join("b.lisp"),
            format!("(case b :clause tab-1 :says \"B.\"\n  {step})"),
        );
        let ran = gabarito(&folder, &["bless", "a.lisp", "b.lisp"]);
        assert_eq!(ran.status, 2);
        assert_eq!(
            fs::read_to_string(folder.path().join("a.lisp")).unwrap(),
            CASES
        );
        messages += &ran.stderr;
    }
    assert_snapshot!("bless_errors", messages);
}

fn bless_leaves_the_embedded_cases_alone() {
    let ran = gabarito(root("conformance"), &["bless", "--check", "tetris"]);
    assert_eq!(ran.status, 0, "{ran}");
}

fn bless_gives_the_courses_outputs() {
    for with_outputs in [false, true] {
        let scratch = tempfile::tempdir().unwrap();
        let copy = |number: usize, name| scratch.path().join(format!("test{number}/{name}"));
        for (number, folder) in folders().iter().enumerate() {
            for name in &["input", "output"][..1 + usize::from(with_outputs)] {
                write(copy(number, *name), fs::read(folder.join(name)).unwrap());
            }
        }
        assert_eq!(gabarito(&scratch, &["bless", "."]).status, 0);
        assert_eq!(
            gabarito(&scratch, &["bless", "."]).stdout,
            "0 of 26 files changed\n"
        );
        for (number, folder) in folders().iter().enumerate() {
            let published = fs::read_to_string(folder.join("output")).unwrap();
            let wanted = if with_outputs {
                published
            } else {
                printed_output(folder)
            };
            assert_eq!(fs::read_to_string(copy(number, "output")).unwrap(), wanted);
        }
    }
}

fn a_snapshot_shows_what_an_edit_moved() {
    let folder = tempfile::tempdir().unwrap();
    let snapshot = |source: Source, flags: &[&str]| {
        write(folder.path().join("projeto.lisp"), source.text());
        let usual = [
            "snapshot",
            "projeto.lisp",
            "--delivery",
            "1",
            "--effort",
            "0.02",
        ];
        gabarito(&folder, &[&usual, flags].concat())
    };
    assert!(
        snapshot(Source::solution(), &[])
            .stdout
            .starts_with("Recorded")
    );
    // Another representation moves nothing.
    let refactored = snapshot(Source::style("bit-masks"), &[]);
    assert!(
        refactored.stdout.starts_with("Nothing moved"),
        "{refactored}"
    );

    let faulty = || Source::solution().with_fault("top-row-stays");
    assert_snapshot!("snapshot_moves", snapshot(faulty(), &[]));
    assert_eq!(snapshot(faulty(), &[]).status, 1);
    assert_eq!(snapshot(faulty(), &["--accept"]).status, 0);
    assert_eq!(snapshot(faulty(), &[]).status, 0);
}

/// As the first release wrote one, but for the outcome of the last step.
const FIRST_FORMAT: &str = r##"{"format":1,"assignment":"tetris","entries":2}
{"case":"a","steps":[{"form":"(setf b (board \"#.........\"))"},{"form":"(rows b)","observed":true,"outcome":"(\"#.........\")"}]}
{"case":"b","slow":true,"steps":[{"form":"(car 1)","outcome":"!error"},{"form":"(+ 1 2)","observed":true,"outcome":"4"}]}
"##;

fn a_snapshot_of_the_first_format_opens() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tetris.snap");
    write(&file, FIRST_FORMAT);
    let ran = gabarito(&folder, &["snapshot", "--accept", "--effort", "0"]);
    assert!(
        ran.stdout.contains("was: 4\n    now: 3\n\n1 case moved"),
        "{ran}"
    );
    assert_eq!(
        fs::read_to_string(file).unwrap(),
        FIRST_FORMAT.replace("\"4\"", "\"3\"")
    );
}

fn a_bad_snapshot_is_refused_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tetris.snap");
    for (old, new, message) in [
        (
            "\"format\":1",
            "\"format\":2",
            "tetris.snap:1: a newer gabarito",
        ),
        (
            "{\"format\"",
            "(defun",
            "tetris.snap:1: this is not a snapshot",
        ),
        ("\"tetris\"", "\"forca\"", "needs --assignment forca"),
        ("\"entries\":2", "\"entries\":3", "3 entries, not 2"),
        ("(car 1)", "(car 1", "tetris.snap:3: (car 1 is not one form"),
    ] {
        let text = FIRST_FORMAT.replace(old, new);
        write(&file, &text);
        let ran = gabarito(&folder, &["snapshot", "--accept", "--effort", "0"]);
        assert!(ran.status == 2 && ran.stderr.contains(message), "{ran}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

fn the_repl_draws_and_goes_on_after_errors() {
    let typed = "t1\n(resultado e1\n  (cria-accao 0 peca-i1))\n(car 1) \"next\"\n)\n\
                 (tabuleiro->array t1)\n(print nil)\n(quit)\n'never";
    assert_snapshot!("repl", Ran::of(&mut command(root(""), &["repl"]), typed));
}
