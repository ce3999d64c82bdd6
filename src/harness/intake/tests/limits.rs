//! What is refused, and that it costs nobody else.

use pretty_assertions::assert_eq;

use super::*;

/// The problems of a submission that is this archive, in a class with a sound one.
fn problems_of(name: &str, archive: Vec<u8>) -> String {
    let class = class_in_zip(zip(&[(name, archive), ("z.lisp", SOLUTION.into())]));
    assert_eq!(
        (files(&class[1]), class[1].problems.len()),
        (vec!["z.lisp"], 0)
    );
    assert!(has_no_mark(&class[0]), "{name}");
    said(&class[0].problems)
}

fn has_no_mark(submission: &Submission) -> bool {
    submission.problems.contains(&Files::Unopened.found())
}

fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("lisp-fixtures/archives");
    std::fs::read(folder.join(name)).unwrap()
}

/// Overwrites a field of the first member, in its own header and in the index.
fn patched(mut zip: Vec<u8>, offset: usize, field: &[u8]) -> Vec<u8> {
    let index = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    for start in [offset, index + offset + 2] {
        zip[start..start + field.len()].copy_from_slice(field);
    }
    zip
}

#[test]
fn a_path_that_escapes_is_held_against_its_own_folder() {
    let paths = [
        "t/ana/../rui/p.lisp",
        "t/rui/p.lisp",
        "../x.lisp",
        "/y.lisp",
        "C:\\z.lisp",
    ];
    let class = class_in_zip(zip(&paths.map(|path| (path, SOLUTION))));
    assert_eq!(names(&class), ["ana", "rui", "x", "y", "z"]);
    for submission in class {
        let is_refused = said(&submission.problems).contains("leads out of");
        assert_eq!(is_refused, submission.name != "rui");
        assert_eq!(is_refused, submission.files.is_empty());
    }
}

#[test]
fn bad_archives_are_refused_by_cause() {
    let sound = || zip(&[("p.lisp", SOLUTION)]);
    let huge = || zip(&[("p.lisp", vec![b' '; 3 << 20])]);
    let names: Vec<_> = (0..5001).map(|n| format!("{n}.fas")).collect();
    let crowd: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
    for (archive, cause) in [
        (huge(), "limit of 2 MiB"),
        (patched(huge(), 22, &[9, 0, 0, 0]), "not read"),
        (patched(sound(), 6, &[1]), "password"),
        (patched(sound(), 14, &[0; 4]), "cannot be read"),
        (sound()[..200].to_vec(), "cannot be read"),
        (
            (0..4).fold(sound(), |inner, _| zip(&[("a.zip", inner)])),
            "limit of 4",
        ),
        (
            zip(&[(&format!("{}p.lisp", "a/".repeat(40)), SOLUTION)]),
            "limit of 32",
        ),
        (zip(&crowd), "limit of 5000"),
        (tar_gz("p.lisp", &vec![0; 33 << 20]), "limit of 32 MiB"),
    ] {
        let problems = problems_of("a.zip", archive);
        assert!(problems.contains(cause), "{cause}: {problems}");
    }
}

#[test]
fn a_7z_or_a_rar_is_read_with_its_dates() {
    for name in ["sound.7z", "sound.rar", "sound-rar4.rar"] {
        let submission = one(&[(name, fixture(name))]);
        assert_eq!(files(&submission), [format!("{name}/src/b.lisp")]);
        assert!(
            said(&submission.notes).ends_with("this one is older"),
            "{name}"
        );
    }
}

#[test]
fn a_7z_or_a_rar_has_the_limits_of_a_zip() {
    for kind in ["7z", "rar"] {
        let named = |stem| fixture(&format!("{stem}.{kind}"));
        let mut flipped = named("sound");
        flipped[70] ^= 0xff;
        for (archive, cause) in [
            (named("password"), "protected by a password"),
            (named("hidden-names"), "protected by a password"),
            (named("huge"), "limit of 32 MiB"),
            (named("sound")[..40].to_vec(), "cannot be read"),
            (flipped, "cannot be read"),
            (Vec::new(), "cannot be read"),
        ] {
            let problems = problems_of(&format!("a.{kind}"), archive);
            assert!(problems.contains(cause), "{kind}, {cause}: {problems}");
        }
    }
}

#[test]
fn there_is_no_mark_when_the_work_may_be_in_what_was_not_opened() {
    let part = thirds()[0];
    for (name, contents, beside, expected) in [
        ("a.tar.xz", "x", "", true),
        ("a.rar", "Rar!", "(defun try-it () (list 1))", true),
        ("a.7z", "7z", part, true),
        ("a.unknown", "\0\0\0", "", true),
        ("a.tar.xz", "x", SOLUTION, false),
        ("a.rar", "Rar!", SOLUTION, false),
        ("a.pdf", "%PDF-", "", false),
    ] {
        let submission = one(&[(name, contents), ("p.lisp", beside)]);
        assert_eq!(
            (has_no_mark(&submission), submission.review),
            (expected, expected),
            "{name}"
        );
    }
    let root = folder(&[("ana.rar", "Rar!")]);
    assert!(has_no_mark(
        &open(&[&root.path().join("ana.rar")], false)[0]
    ));
}

#[cfg(target_os = "linux")]
#[test]
fn links_are_not_followed_and_any_name_is_read() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let root = folder(&[("ana/notes.txt", "none"), ("rui/p.lisp", SOLUTION)]);
    symlink("../rui/p.lisp", root.path().join("ana/p.lisp")).unwrap();
    let latin1 = std::ffi::OsStr::from_bytes(b"z\xe9.lisp");
    std::fs::write(root.path().join(latin1), SOLUTION).unwrap();
    let class = open(&[root.path()], false);
    assert_eq!(names(&class), ["ana", "rui", "zé"]);
    assert!(class[0].files.is_empty() && said(&class[0].problems).contains("a link"));
}
