//! The teacher's guide, carried out as it is written.
//!
//! A block after a line that ends in `` `PATH`: `` is that file. A `sh` block is run, and each line
//! of a `text` block after it must have been printed.

use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;
use regex_lite::Regex;

use crate::support::{Ran, folder_of, read, root, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![the_guide_runs: Clisp, the_readme_shows_the_sets_example_whole]
}

fn the_guide_runs() {
    let blocks = Regex::new(r"(?s)(?:`([^`\s]+)`:\n\n)?```(\w+)\n(.*?)```").unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_gabarito")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let (folder, mut printed, mut checked) = (folder_of(&[]), String::new(), 0);
    for block in blocks.captures_iter(&read(root("docs/guide.md"))) {
        match (block.get(1), &block[2], &block[3]) {
            (Some(file), _, text) => write(folder.path().join(file.as_str()), text),
            (_, "sh", script) => {
                let mut shell = Command::new("bash");
                shell
                    .args(["-ec", script])
                    .current_dir(&folder)
                    .env("PATH", &path);
                let ran = Ran::of(&mut shell, "");
                assert!(ran.status < 2, "{script}{ran}");
                printed = ran.to_string();
            }
            (_, "text", lines) => {
                for line in lines.lines() {
                    assert!(
                        printed.contains(line.trim()),
                        "{line:?} is not in\n{printed}"
                    );
                    checked += 1;
                }
            }
            _ => {}
        }
    }
    assert!(checked > 10);
}

fn the_readme_shows_the_sets_example_whole() {
    let files = ["assignment.toml", "statement.md", "cases/sets.lisp"];
    let texts = files.map(|file| read(root("examples/sets").join(file)));
    assert!(texts.concat().lines().count() <= 40);
    assert!(
        texts
            .iter()
            .all(|text| read(root("README.md")).contains(text))
    );
}
