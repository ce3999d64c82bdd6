//! The page, in a browser.

use itertools::Itertools;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use super::{class, replaced, style};
use crate::chromium::Chromium;
use crate::support::{run, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        the_page_shows_one_pair_and_its_text_stays_text: Chromium,
    ]
}

fn the_page_shows_one_pair_and_its_text_stays_text() {
    let (name, markup) = (
        "<img src=x>",
        "</script></style><img src=x><script>alert(1)</script>",
    );
    let inside = format!("(defun {name} () ; {markup}\n (print \"{markup}\")");
    let copy = replaced(
        &style("beginner"),
        &[(r"\(defun resultado \(e acc\)", &inside)],
    );
    let folder = class(&[
        (&format!("class/{name}.lisp"), &copy),
        ("class/beginner.lisp", &copy),
    ]);
    for _ in 0..2 {
        run(&folder, "similar class --out out").shows(0, &["Open out/similar.html"]);
    }
    let mut tab = Chromium::start();
    tab.open(&format!(
        "file://{}/out/similar.html",
        folder.path().display()
    ));
    assert!(tab.text("main").contains("The closest pairs"));
    tab.click("#pairs a");
    tab.wait_for("location.hash == '#pair-1'");
    let shown = tab.text("main");
    assert!(shown.contains(&format!("{name} and beginner")) && shown.contains(markup));
    assert!(!shown.contains("The closest pairs"));
    assert_eq!(
        tab.value("document.images.length + document.scripts.length"),
        0
    );
    let colours = "[...document.querySelectorAll('#pair-1 .match')].slice(0, 8)
        .map((it) => getComputedStyle(it.querySelector('.shared')).backgroundColor)";
    let colours = tab.value(colours);
    assert_eq!(colours.as_array().unwrap().iter().unique().count(), 8);
}
