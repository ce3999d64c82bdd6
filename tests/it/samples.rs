//! Grading the sample submissions, as the README's first command does.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{gabarito, root, tests};

pub fn tests() -> Vec<Trial> {
    tests![the_samples_get_their_feedback: Clisp, each_delivery_is_worth_six: Clisp, sbcl_agrees: Sbcl]
}

fn the_samples_get_their_feedback() {
    insta::assert_snapshot!(
        "samples",
        gabarito(root("lisp-fixtures/tetris"), &["grade", "samples"])
    );
}

fn marks(arguments: &[&str]) -> (i32, Option<f64>, Option<f64>) {
    let arguments = [&["grade", "solution.lisp", "--format", "json"], arguments].concat();
    let ran = gabarito(root("lisp-fixtures/tetris/samples"), &arguments);
    let report = &ran.json()["submissions"][0];
    (
        ran.status,
        report["score"].as_f64(),
        report["max_score"].as_f64(),
    )
}

fn each_delivery_is_worth_six() {
    for delivery in ["1", "2"] {
        assert_eq!(
            marks(&["--delivery", delivery, "--effort", "0.1"]),
            (0, Some(6.0), Some(6.0))
        );
    }
}

fn sbcl_agrees() {
    assert_eq!(marks(&["--lisp", "sbcl"]), (0, Some(12.0), Some(12.0)));
}
