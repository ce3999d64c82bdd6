//! The order of the source's layers, and what the harness must never know.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use regex_lite::Regex;

use crate::support::{root, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        imports_point_one_way,
        the_harness_names_no_game_clause_or_support_file,
    ]
}

/// Each may import those before it.
const LAYERS: &[&str] = &[
    "random",
    "procura",
    "tetris",
    "solver",
    "especial",
    "harness::language",
    "harness::syntax",
    "harness::text",
    "harness::files",
    "harness::toml_file",
    "harness::finding",
    "harness::lisp",
    "harness::host",
    "harness::assignment",
    "harness::suite",
    "harness::intake",
    "harness::grade",
    "harness::audit",
    "harness::report",
    "harness::record",
    "harness::similar",
    "harness::review",
    "harness::export",
    "harness::draft",
    "harness::semester",
    "companions",
    "course",
    "cli",
];
const REFERENCES: [&str; 4] = ["procura", "tetris", "solver", "especial"];

/// Each file under `folder` of `src`, by its path from `src`, less its tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        if ["tests", "snapshots"].contains(&path.file_stem().unwrap().to_str().unwrap()) {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let name = path.strip_prefix(root("src")).unwrap().to_str().unwrap();
            found.push((name.to_owned(), code.to_owned()));
        }
    }
    found
}

fn layer(module: &str) -> Option<usize> {
    let holds = |layer: &&str| format!("{module}::").starts_with(&format!("{layer}::"));
    LAYERS.iter().position(holds)
}

/// The modules that code names, each by its path from the crate's root.
fn imports(module: &str, code: &str) -> Vec<String> {
    let paths = Regex::new(r"(crate::|(?:super::)+)((?:\w+::)*)(\w+|\{[^}]*\})").unwrap();
    let comments = Regex::new("//.*").unwrap();
    let mut imports = Vec::new();
    for found in paths.captures_iter(&comments.replace_all(code, "")) {
        let mut start: Vec<_> = module.split_inclusive("::").collect();
        start.truncate(match &found[1] {
            "crate::" => 0,
            supers => start.len() - supers.matches("super").count(),
        });
        let ends = found[3].trim_matches(['{', '}']).split(',');
        imports.extend(ends.map(|end| format!("{}{}{}", start.concat(), &found[2], end.trim())));
    }
    imports
}

fn imports_point_one_way() {
    let mut wrong = Vec::new();
    for (file, code) in sources(&root("src")) {
        let Some(path) = file.strip_suffix(".rs") else {
            continue;
        };
        let module = path.trim_end_matches("/mod").replace('/', "::");
        if ["lib", "main", "harness"].contains(&module.as_str()) {
            continue;
        }
        let own = layer(&module).unwrap_or_else(|| panic!("{module} is in no layer"));
        let is_harness = module.starts_with("harness");
        for import in imports(&module, &code) {
            let theirs = layer(&import).unwrap_or(0);
            if theirs > own || is_harness && REFERENCES.contains(&LAYERS[theirs]) {
                wrong.push(format!("{file} imports {import}"));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

fn the_harness_names_no_game_clause_or_support_file() {
    let games =
        "tetris|tabuleiro|procura|estado|rastros|forca|bpgame|puzzle|pok[eé]mon|racer|a-pix";
    let forbidden = Regex::new(&format!(r"(?i:{games}|utils)|\b[A-Z]{{3,4}}-[0-9]+\b")).unwrap();
    let mut named = Vec::new();
    for (file, code) in sources(&root("src/harness")) {
        let words = forbidden.find_iter(&code).map(|it| it.as_str());
        let words = words.filter(|word| !word.starts_with("UTF-") && !word.starts_with("ISO-"));
        named.extend(words.map(|word| format!("{file}: {word}")));
    }
    assert_eq!(named, [""; 0]);
}
