//! The faulty line, and a fix that has been verified.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::fixtures::Source;
use crate::support::{folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        each_of_several_faults_gets_a_fix_that_mends_the_file: Clisp,
        the_teacher_chooses_and_no_mark_moves: Clisp,
        an_edit_that_loops_or_fills_the_heap_costs_only_its_try: Clisp,
        a_fix_that_breaks_another_function_is_not_shown: Clisp & Sbcl,
    ]
}

/// The report on `text`, as work for the example `sets`.
fn sets(text: &str, options: &str) -> Value {
    let folder = folder_of(&[("a.lisp", text)]);
    let line = format!(
        "grade a.lisp --format json --assignment {}{options}",
        root("examples/sets").display()
    );
    run(&folder, &line).json()["submissions"][0].take()
}

fn model() -> String {
    read(root("examples/sets/model.lisp"))
}

/// `text` with every fix of a report.
fn mended(text: &str, report: &Value) -> String {
    let hints = report["hints"].as_array().unwrap();
    let mut fixes = Vec::from_iter(hints.iter().filter_map(|it| it.get("fix")));
    let byte = |it: &Value| it.as_u64().unwrap() as usize;
    fixes.sort_by_key(|fix| byte(&fix["start"]));
    let mut text = text.to_owned();
    for fix in fixes.iter().rev() {
        text.replace_range(
            byte(&fix["start"])..byte(&fix["end"]),
            fix["text"].as_str().unwrap(),
        );
    }
    text
}

fn each_of_several_faults_gets_a_fix_that_mends_the_file() {
    let right = Source::solution().edited(";;; States", ";;; Estados e transições");
    let draft = (right.clone())
        .edited(
            "(copy-list (estado-pecas-colocadas state))",
            "(estado-pecas-colocadas state)",
        )
        .edited("maximize (- (tabuleiro", "minimize (- (tabuleiro")
        .text();
    let folder = folder_of(&[("a.lisp", &draft)]);
    let ran = run(
        &folder,
        "grade a.lisp --delivery 1 --effort 0.3 --hints fix --out out",
    );
    ran.shows(
        1,
        &[
            "This change of 2 characters at a.lisp:",
            "+ maximize (- (tabuleiro",
        ],
    );
    let json: Value = serde_json::from_str(&read(folder.path().join("out/report.json"))).unwrap();
    assert_eq!(mended(&draft, &json["submissions"][0]), right.text());
    assert!(read(folder.path().join("out/feedback/a.html")).contains("<ins>+ maximize"));
}

fn the_teacher_chooses_and_no_mark_moves() {
    let wrong = model().replace(
        "(length set)",
        "(let ((n 1))\n    (dolist (x set n)\n      (incf n)))",
    );
    let [none, line, fix] = [" --hints none", "", " --hints fix"].map(|it| sets(&wrong, it));
    assert_eq!(none["hints"], json!([]));
    assert_eq!(
        (&line["hints"][0]["line"], &line["hints"][0]["fix"]),
        (&json!(8), &Value::Null)
    );
    assert_eq!(mended(&wrong, &fix), wrong.replace("(n 1)", "(n 0)"));
    assert_eq!(fix, sets(&wrong, " --hints fix"));
    assert!(none["cases"] == line["cases"] && none["cases"] == fix["cases"]);
    assert_eq!(sets(&model(), " --hints fix")["hints"], json!([]));

    let folder = folder_of(&[("class/a.lisp", &wrong), ("class/b.lisp", &wrong)]);
    write(
        folder.path().join("policy.toml"),
        "hints = 'fix'\nlang = 'pt'",
    );
    let grade = format!(
        "grade class --assignment {}",
        root("examples/sets").display()
    );
    assert!(!run(&folder, &grade).stdout.contains("a.lisp:8"));
    run(&folder, &format!("{grade} --policy policy.toml"))
        .shows(1, &["alteração de 1 carácter em a.lisp:8"]);
}

fn an_edit_that_loops_or_fills_the_heap_costs_only_its_try() {
    // Without the `pop`, it asks for memory for ever.
    let size = "(let (held)\n    (loop (when (null set) (return (- (length held))))\n          \
                (pop set) (push (make-array 99999) held)))";
    let wrong = model().replace("(length set)", size);
    let mended = mended(&wrong, &sets(&wrong, " --hints fix"));
    assert!(
        mended != wrong && sets(&mended, " --hints none")["faulty"] == json!([]),
        "{mended}"
    );
}

fn a_fix_that_breaks_another_function_is_not_shown() {
    // Changing the helper's 1 would mend `set-size` alone.
    let wrong = model()
        .replace(
            "(defun set-member-p",
            "(defun unit () 1)\n\n(defun set-member-p",
        )
        .replace("(member x set)", "(= (count x set) (unit))")
        .replace("(length set)", "(+ (length set) (* 3 (unit)))");
    for lisp in ["clisp", "sbcl"] {
        let mended = mended(
            &wrong,
            &sets(&wrong, &format!(" --hints fix --lisp {lisp}")),
        );
        assert!(mended.contains("(defun unit () 1)"), "{mended}");
        assert_eq!(sets(&mended, " --hints none")["faulty"], json!([]));
    }
}
