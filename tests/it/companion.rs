//! What the tests of the companion assignments share.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::support::{Ran, command, gabarito, root};

/// What `gabarito run` prints for the last of some forms, on one line.
pub fn value_of(assignment: &str, forms: &str) -> String {
    let arguments = ["run", "--assignment", assignment, "-"];
    let ran = Ran::of(&mut command(".", &arguments), &format!("(progn {forms}\n)"));
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{forms}");
    Vec::from_iter(ran.stdout.split_whitespace()).join(" ")
}

/// Grades a sample in CLISP. Just these functions must be blamed, and only they may lose marks.
pub fn assert_marks(assignment: &str, sample: &str, faulty: &[&str]) {
    let samples = root(&format!("lisp-fixtures/{assignment}/samples"));
    let arguments = [
        "grade",
        sample,
        "--assignment",
        assignment,
        "--format",
        "json",
    ];
    let ran = gabarito(samples, &arguments);
    let report = &ran.json()["submissions"][0];
    assert_eq!(report["faulty"], json!(faulty));
    assert_eq!(report["max_score"], 12.0);
    assert_eq!(report["score"] == 12.0, faulty.is_empty());
    assert_eq!(ran.status, i32::from(!faulty.is_empty()));
    for case in report["cases"].as_array().unwrap() {
        let is_faulty = faulty.iter().any(|name| case["function"] == *name);
        assert!(is_faulty || case["verdict"] == "pass", "{case}");
    }
}
