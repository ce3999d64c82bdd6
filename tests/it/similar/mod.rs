//! `gabarito similar`.

mod blind;
mod inputs;
mod page;
mod ranking;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use regex_lite::Regex;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{folder_of, read, root, run, write};

pub fn tests() -> Vec<Trial> {
    let tests = [ranking::tests, blind::tests, inputs::tests, page::tests];
    tests.iter().flat_map(|it| it()).collect()
}

fn style(name: &str) -> String {
    read(root(&format!("lisp-fixtures/tetris/styles/{name}.lisp")))
}

fn model(example: &str) -> String {
    read(root(&format!("examples/{example}/model.lisp")))
}

/// Four independent solutions in `class`, and these besides or instead.
fn class(more: &[(&str, &str)]) -> TempDir {
    let solution = read(root("lisp-fixtures/tetris/samples/solution.lisp"));
    let folder = folder_of(&[("class/solution.lisp", &solution)]);
    for name in ["beginner", "bit-masks", "cached-heights"] {
        write(
            folder.path().join(format!("class/{name}.lisp")),
            style(name),
        );
    }
    for (path, text) in more {
        write(folder.path().join(path), text);
    }
    folder
}

fn pairs(folder: &TempDir, arguments: &str) -> Vec<Value> {
    let ran = run(folder, &format!("similar {arguments} --format json"));
    let json = ran.shows(0, &[]).json();
    assert_eq!(json["format"], 1);
    json["pairs"].as_array().unwrap().clone()
}

fn names(pair: &Value) -> String {
    ["a", "b"].map(|it| pair[it].as_str().unwrap()).join(" ")
}

fn outliers(pairs: &[Value]) -> Vec<String> {
    let outliers = pairs.iter().filter(|it| it["outlier"] == true);
    outliers.map(names).collect()
}

/// Every replacement must change something.
fn replaced(source: &str, replacements: &[(&str, &str)]) -> String {
    replacements
        .iter()
        .fold(source.to_owned(), |text, (old, new)| {
            let changed = Regex::new(old).unwrap().replace_all(&text, *new);
            assert_ne!(changed, text, "{old}");
            changed.into_owned()
        })
}

fn renamed(source: &str) -> String {
    let names = r"([( ])(tab|lin|col|acc|novo|no|e|p|a|c|moves|bate|cai|limpa|insere)\b([ )\n])";
    replaced(source, &[(names, "${1}my-$2$3"), (names, "${1}my-$2$3")])
}
