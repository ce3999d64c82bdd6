//! The pages in a real browser.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::reports::{class, grade};
use crate::support::{Ran, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![the_table_sorts_and_hostile_text_stays_text: Clisp & Chromium]
}

const NAME: &str = "<img src=x onerror=document.title=1>";
const MESSAGE: &str = "</pre><img src=x><script>document.title=1</script>";

fn the_table_sorts_and_hostile_text_stays_text() {
    let signals = format!("(error \"{MESSAGE} ~a\" accao)");
    let folder = class(&[
        ("g10", "(min 1 (car accao))"),
        ("g9", "(car accao)"),
        (NAME, &signals),
    ]);
    grade(&folder, &["--out", "out"]);
    let inertness = format!(
        "[document.images.length, document.title == 1, document.body.innerText.includes({})]",
        json!(MESSAGE).to_string().replace('/', "\\/")
    );
    let script = format!(
        "const links = () => [...document.querySelectorAll('#marks tbody a')];
         const press = (column) => {{
           const button = document.querySelectorAll('#marks th button')[column];
           button.focus();
           document.activeElement.click();
           return [button.parentNode.ariaSort, ...links().map((link) => link.textContent)];
         }};
         return [links()[0].getAttribute('href'), press(1), press(1), press(0), {inertness}[0]];"
    );
    let overview = evaluate(&folder.path().join("out/index.html"), &script);
    let link = "feedback/img-src-x-onerror-document-title-1.html";
    assert_eq!(
        overview,
        json!([
            link,
            ["ascending", NAME, "g10", "g9"],
            ["descending", "g9", "g10", NAME],
            ["ascending", NAME, "g9", "g10"],
            0
        ])
    );
    let script = format!("return [document.querySelector('h1').textContent, {inertness}];");
    assert_eq!(
        evaluate(&folder.path().join("out").join(link), &script),
        json!([NAME, [0, false, true]])
    );
}

/// What the body of a JavaScript function returns, run in a copy of the page once it has loaded.
pub fn evaluate(page: &Path, body: &str) -> Value {
    let scratch = tempfile::tempdir().unwrap();
    let copy = scratch.path().join("page.html");
    let probe = format!(
        "<script>onload = () => {{
           const bytes = new TextEncoder().encode(JSON.stringify((() => {{ {body} }})()));
           document.body.textContent = `ANSWER[${{bytes}}]ANSWER`;
         }}</script>"
    );
    write(&copy, fs::read_to_string(page).unwrap() + &probe);
    let mut chromium = Command::new("timeout");
    chromium
        .args(["-s", "KILL", "120", "chromium", "--headless", "--dump-dom"])
        .args([
            "--disable-gpu",
            "--disable-quic",
            "--disable-sync",
            "--no-first-run",
        ])
        .args([
            "--disable-background-networking",
            "--disable-component-update",
        ])
        .arg(format!(
            "--user-data-dir={}/profile",
            scratch.path().display()
        ))
        // Chromium will not start its sandbox as root.
        .args((copy.metadata().unwrap().uid() == 0).then_some("--no-sandbox"))
        .arg(&copy);
    let ran = Ran::of(&mut chromium, "");
    let bytes = ran
        .stdout
        .split("ANSWER")
        .nth(1)
        .and_then(|it| serde_json::from_str::<Vec<u8>>(it).ok());
    serde_json::from_slice(&bytes.unwrap_or_else(|| panic!("{ran}"))).unwrap()
}
