//! Which files are compared, and with which.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use super::{class, model, outliers, pairs, renamed, style};
use crate::support::{folder_of, read, run, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        earlier_years_are_compared_with_the_class_alone,
        it_chooses_files_as_grade_does,
        other_homework_needs_no_assignment,
        bad_input_is_named,
    ]
}

fn earlier_years_are_compared_with_the_class_alone() {
    let (old, other) = (renamed(&style("beginner")), model("vector-racer"));
    let folder = class(&[
        ("2014/solution.lisp", &old),
        ("2014/one.lisp", &other),
        ("2014/two.lisp", &other),
    ]);
    let pairs = pairs(&folder, "class --against 2014");
    assert_eq!(outliers(&pairs), ["beginner 2014/solution"]);
    assert_eq!(pairs.iter().filter(|it| it["earlier"] == true).count(), 12);
    assert_eq!(pairs.len(), 6 + 12);
}

fn it_chooses_files_as_grade_does() {
    let moodle = "class/Ana Dias_7_assignsubmission_file_";
    let folder = class(&[
        (&format!("{moodle}/projeto.lisp"), &style("bit-masks")),
        (&format!("{moodle}/old/draft.lisp"), &style("beginner")),
        ("policy.toml", "[files]\n'Ana Dias' = ['draft.lisp']"),
        (
            "out/adjustments.toml",
            "format = 1\n[[choose]]\nwho = 'Ana Dias'\nfiles = ['draft.lisp']",
        ),
    ]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["Ana Dias bit-masks"]);
    for arguments in ["class --policy policy.toml", "class --out out"] {
        assert_eq!(outliers(&pairs(&folder, arguments)), ["Ana Dias beginner"]);
    }
}

fn other_homework_needs_no_assignment() {
    let (racer, sets) = (model("vector-racer"), model("sets"));
    let folder = folder_of(&[
        ("class/ana/a.lisp", &sets),
        ("class/ana/z.lisp", &racer),
        ("class/eva.lisp", &model("fill-a-pix")),
        ("class/rui.lisp", &racer.to_uppercase()),
    ]);
    assert_eq!(outliers(&pairs(&folder, "class")), ["ana rui"]);
}

fn bad_input_is_named() {
    let deep = format!("(defun f (x) {}", "(car ".repeat(20_000));
    let folder = class(&[
        ("class/binary.lisp", "\0\0\u{1}\u{2}"),
        ("class/notes.txt", "No code."),
        ("class/deep.lisp", &deep),
        ("class/deeper.lisp", &deep),
        ("empty/notes.txt", "No code."),
        ("mine/similar.html", "My own notes."),
    ]);
    for (arguments, status, says) in [
        ("class --out out", 1, "binary is not compared: binary.lisp"),
        ("class", 1, "notes is not compared: notes.txt"),
        ("nowhere", 2, "nowhere"),
        ("class/beginner.lisp", 2, "beginner.lisp: there is no pair"),
        ("class --base empty", 2, "empty: it holds no Lisp source"),
        ("class --against 1999", 2, "1999"),
        (
            "class --out mine",
            2,
            "similar.html: gabarito did not write",
        ),
    ] {
        run(&folder, &format!("similar {arguments}")).shows(status, &[says]);
    }
    assert_eq!(
        read(folder.path().join("mine/similar.html")),
        "My own notes."
    );
}
