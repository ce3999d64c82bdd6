//! This build beside an earlier one, which `GABARITO_BASELINE` names. See `scripts/compare`.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use regex_lite::Regex;

use crate::fixtures::{Source, fixture, fixtures_in};
use crate::support::{Ran, data, gabarito, root, tests, write};

const BASELINE: &str = "GABARITO_BASELINE";
const OTHERS: [&str; 6] = [
    "tetris-especial",
    "rastros",
    "forca",
    "bpgame",
    "puzzle",
    "pokemon",
];

pub fn tests() -> Vec<Trial> {
    tests![
        every_fixture_of_tetris_is_marked_alike: Clisp & Data(BASELINE),
        every_other_sample_is_marked_alike: Clisp & Data(BASELINE),
        every_command_and_flag_is_still_there: Data(BASELINE),
        what_it_stored_still_opens: Clisp & Data(BASELINE),
    ]
}

fn baseline(folder: impl AsRef<Path>, arguments: &[&str]) -> Ran {
    let mut command = Command::new(data(BASELINE).unwrap());
    Ran::of(command.current_dir(folder).args(arguments), "")
}

/// A line for each submission's mark and faults, and one for each of its cases.
fn marks(ran: &Ran) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for it in ran.json()["submissions"].as_array().unwrap() {
        let name = &it["name"];
        lines.insert(format!("{name} {} {}", it["score"], it["faulty"]));
        let cases = it["cases"].as_array().unwrap().iter();
        lines.extend(cases.map(|it| format!("{name} {} {}", it["id"], it["verdict"])));
    }
    lines
}

fn assert_marked_alike(class: &Path, assignment: &str) {
    let grade = ["grade", ".", "--format", "json", "--assignment", assignment];
    let (was, now) = (
        marks(&baseline(class, &grade)),
        marks(&gabarito(class, &grade)),
    );
    assert!(!was.is_empty());
    assert_eq!(&was - &now, &now - &was);
}

fn every_fixture_of_tetris_is_marked_alike() {
    let class = tempfile::tempdir().unwrap();
    for folder in ["samples", "styles", "faults", "open", "awkward"] {
        for name in fixtures_in(folder) {
            let text = fixture(&format!("{folder}/{name}"));
            let whole = match folder {
                "samples" | "styles" => text,
                _ => Source::solution().with(&text).text(),
            };
            write(class.path().join(format!("{folder}-{name}.lisp")), whole);
        }
    }
    assert_marked_alike(class.path(), "tetris");
}

fn every_other_sample_is_marked_alike() {
    for name in OTHERS {
        assert_marked_alike(&root(&format!("lisp-fixtures/{name}/samples")), name);
    }
}

fn every_command_and_flag_is_still_there() {
    let flag = Regex::new(r"(?m)(^ +-\w|--[a-z-]+)\b").unwrap();
    let subcommand = Regex::new(r"(?m)^  ([a-z]+)  ").unwrap();
    let flags =
        |help: &str| BTreeSet::from_iter(flag.find_iter(help).map(|it| it.as_str().to_owned()));
    let mut pending = vec![String::new()];
    while let Some(command) = pending.pop() {
        let asked: Vec<_> = command.split_whitespace().chain(["--help"]).collect();
        let (was, now) = (baseline("/", &asked), gabarito("/", &asked));
        assert_eq!(now.status, 0, "{command}");
        assert_eq!(
            &flags(&was.stdout) - &flags(&now.stdout),
            [].into(),
            "{command}"
        );
        let listed = was
            .stdout
            .split("\n\n")
            .find(|it| it.starts_with("Commands:"));
        let names = subcommand
            .captures_iter(listed.unwrap_or_default())
            .filter(|it| &it[1] != "help");
        pending.extend(names.map(|it| format!("{command} {}", &it[1])));
    }
}

fn what_it_stored_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let policy = "effort = 0.2\nhidden = ['generated/*']\n[weights]\nresultado = 3";
    write(folder.path().join("policy.toml"), policy);
    write(
        folder.path().join("p.lisp"),
        fixture("samples/top-row-stays"),
    );
    write(folder.path().join("games.txt"), "######....,######.... llt");
    for command in [
        "snapshot",
        "snapshot p.lisp --policy policy.toml",
        "grade p.lisp --policy policy.toml --out marks",
        "export gradescope autograder.zip --policy policy.toml",
        "replay games.txt --out replay.html",
        "study --games games.txt --out study",
    ] {
        let arguments: Vec<_> = command.split(' ').collect();
        let (was, now) = (baseline(&folder, &arguments), gabarito(&folder, &arguments));
        assert!(
            was.status < 2 && now.status == was.status,
            "{command}: {now}"
        );
    }
}
