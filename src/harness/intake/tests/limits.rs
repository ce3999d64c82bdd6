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
    said(&class[0].problems)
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
