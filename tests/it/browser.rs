//! The pages in a real browser.

use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::chromium::Chromium;
use crate::reports::{class, grade};
use crate::support::tests;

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
        json!(MESSAGE)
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

/// What the body of a JavaScript function returns, once the page has loaded.
pub fn evaluate(page: &Path, body: &str) -> Value {
    let mut tab = Chromium::start();
    tab.open(&format!("file://{}", page.display()));
    tab.value(&format!("(() => {{ {body} }})()"))
}
