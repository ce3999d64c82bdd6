//! The classes whose copies were disguised blind. The figures of `docs/accuracy.md` follow from
//! these ranks.

use itertools::Itertools;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use tempfile::TempDir;

use super::{names, outliers, pairs};
use crate::support::{folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        the_tuning_class_keeps_its_ranks,
        the_held_out_class_keeps_its_ranks,
        the_page_quotes_the_details_of_a_rewritten_copy,
    ]
}

/// The Lisp files of these folders of fixtures, in `class`.
fn class_of(fixtures: &[&str]) -> TempDir {
    let folder = folder_of(&[]);
    for name in fixtures {
        let files = root(&format!("tests/fixtures/similar/{name}")).read_dir();
        for file in files.unwrap().map(Result::unwrap) {
            if file.path().extension().is_some_and(|it| it == "lisp") {
                let path = folder.path().join("class").join(file.file_name());
                write(path, read(file.path()));
            }
        }
    }
    folder
}

/// The ranks of the copies, and how many pairs stand out.
fn judged(copies: &str) -> (Vec<usize>, usize) {
    let key = read(root(&format!("tests/fixtures/similar/{copies}/copies.txt")));
    let key = key.replace(".lisp", "");
    let pairs = pairs(&class_of(&["independent", copies]), "class");
    let ranks = pairs.iter().positions(|it| key.contains(&names(it)));
    (ranks.map(|it| it + 1).collect(), outliers(&pairs).len())
}

fn the_tuning_class_keeps_its_ranks() {
    assert_eq!(judged("tuning"), (vec![1, 2, 3, 4, 5, 13, 36, 173], 4));
}

fn the_held_out_class_keeps_its_ranks() {
    assert_eq!(judged("held-out"), (vec![1, 2, 3, 4, 5, 6, 7, 11], 6));
}

fn the_page_quotes_the_details_of_a_rewritten_copy() {
    let folder = class_of(&["independent", "tuning"]);
    run(&folder, "similar class --out out").shows(0, &["s02  ~  s16"]);
    let page = read(folder.path().join("out/similar.html"));
    for quote in ["(ceiling largura 2))", "(ceiling size 2))"] {
        assert!(page.contains(&format!("<code>{quote}</code>")), "{quote}");
    }
}
