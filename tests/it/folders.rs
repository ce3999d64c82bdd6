//! Assignments that are a teacher's folder: grading by them, drafting them and auditing them.

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{copy_folder, folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_broken_folder_is_told_before_anyone_is_marked: Clisp,
        a_fault_is_blamed_shrunk_and_not_charged_twice: Clisp,
        another_representation_is_blamed_only_for_its_own_fault: Clisp,
        a_fault_that_only_anothers_case_shows_is_told: Clisp,
        a_case_that_looks_inside_a_type_is_named: Clisp,
        a_slot_under_another_name_accuses_only_its_structure: Clisp,
        a_structure_named_like_one_of_the_models_is_judged_as_data: Clisp,
        a_submission_finds_no_answer_in_its_lisp: Clisp,
        a_change_in_the_folder_is_seen_and_a_weight_runs_nothing: Clisp,
        a_resit_extends_the_year: Clisp,
        the_model_may_have_another_name: Clisp,
        the_workbench_takes_a_folder: Clisp,
        a_new_assignment_is_sound: Clisp,
        a_draft_comes_from_a_solution_and_its_tests: Clisp,
        an_audit_finds_each_kind_of_weakness: Clisp,
    ]
}

/// `examples/sets` in `it`, with these files added or replaced, beside a copy of its model.
fn sets(files: &[(&str, &str)]) -> TempDir {
    let folder = folder_of(&[("right.lisp", &model())]);
    copy_folder(&root("examples/sets"), &folder.path().join("it"));
    for (path, text) in files {
        write(folder.path().join(path), text);
    }
    folder
}

fn model() -> String {
    read(root("examples/sets/model.lisp"))
}

fn manifest() -> String {
    read(root("examples/sets/assignment.toml"))
}

fn check(givens: &str, step: &str) -> String {
    format!("\n(check more :clause set-3 :says \"More.\" :given ({givens}) {step})")
}

fn a_broken_folder_is_told_before_anyone_is_marked() {
    const MORE: &str = "it/cases/more.lisp";
    let size = "(expect (set-size (list->set (list n))))";
    let hasty = manifest() + "limits = { form-seconds = 0.2 }";
    for (path, text, message) in [
        (
            "it/assignment.toml",
            manifest() + "colour = 1",
            "assignment.toml:9:1: in `colour = 1`: unknown field",
        ),
        (
            "it/assignment.toml",
            manifest().replace("SET-4", "SET-9"),
            "the statement has no such clause",
        ),
        (
            "it/assignment.toml",
            manifest() + "append = { 'modle.lisp' = 'model.lisp' }",
            "there is no such file; did you mean",
        ),
        (
            "it/assignment.toml",
            manifest() + "append = { 'statement.md' = 'model.lisp' }",
            "adds to the earlier one by itself",
        ),
        (
            "it/model.lisp",
            model().replace("defun set-size", "defun size"),
            "does not define set-size",
        ),
        ("it/model.lisp", model() + "(car", "model.lisp:12:"),
        (
            "it/model.lisp",
            model().replace("(length set)", "(loop while set)"),
            "the model fails: it did not finish",
        ),
        (
            MORE,
            check("(n 1)", size).replace("set-3", "set-9"),
            "more.lisp:2:21: sets has no clause",
        ),
        (
            MORE,
            check("(n (loop))", size),
            "drawing the givens fails: it did not finish",
        ),
        (
            MORE,
            check("(n (assume nil))", size),
            "an assume turned down 1000 inputs",
        ),
        (
            MORE,
            check("(n (make-hash-table))", size),
            "cannot be printed",
        ),
        (
            MORE,
            check("(n 1)", "(expect (lambda () n))"),
            "cannot be printed",
        ),
    ] {
        let folder = sets(&[("it/assignment.toml", &hasty), (path, &text)]);
        let ran = run(&folder, "grade right.lisp --assignment it");
        assert_eq!(ran.shows(2, &[message]).stdout, "");
    }
    let folder = sets(&[]);
    std::fs::remove_file(folder.path().join("it/model.lisp")).unwrap();
    run(&folder, "check --assignment it").shows(2, &["it/model.lisp: there is no such file"]);
}

fn a_fault_is_blamed_shrunk_and_not_charged_twice() {
    let wrong = model().replace("(remove-duplicates list)", "list");
    let ran = run(
        sets(&[("wrong.lisp", &wrong)]).path(),
        "grade wrong.lisp --assignment it --format json",
    );
    let report = &ran.json()["submissions"][0];
    assert_eq!(
        (&report["faulty"], &report["score"]),
        (&json!(["list->set"]), &json!(4.0))
    );
    assert_eq!(
        report["cases"][0]["example"]["givens"],
        json!(["xs = '(0 0)"])
    );
}

fn another_representation_is_blamed_only_for_its_own_fault() {
    let bits = "(defun list->set (list) (reduce #'logior list :key (lambda (x) (ash 1 x))))
        (defun set-member-p (x set) (logbitp x set))
        (defun set-size (set) (logcount set))
        (defun set-union (a b) (logior a b))";
    let folder = sets(&[
        ("class/a.lisp", bits),
        ("class/b.lisp", &bits.replace("(logior a", "(logxor a")),
    ]);
    let report = run(&folder, "grade class --assignment it --format json").json();
    let outcome = |at: usize| ["faulty", "score"].map(|key| report["submissions"][at][key].clone());
    assert_eq!(outcome(0), [json!([]), json!(5.0)]);
    assert_eq!(outcome(1), [json!(["set-union"]), json!(3.0)]);
}

fn a_fault_that_only_anothers_case_shows_is_told() {
    let big = check("(n 50)", "(expect (set-size (set-union (list n) nil)))");
    let wrong = model().replace("(union a b)", "(remove 50 (union a b))");
    let folder = sets(&[("it/cases/more.lisp", &big), ("wrong.lisp", &wrong)]);
    let warning = "set-union passes its own cases and keeps its marks, but in the case more";
    run(&folder, "grade wrong.lisp --assignment it").shows(1, &["5 / 5", warning]);
}

fn a_case_that_looks_inside_a_type_is_named() {
    let inside = check(
        "(n (pick 0 3))",
        "(expect (reduce #'set-union (loop repeat (1+ n) collect (list->set nil))))",
    );
    let typed = manifest()
        + "type = [{ name = 'set', functions = ['list->set', 'set-member-p', 'set-size', 'set-union'] }]";
    let boxed = "(defun list->set (items) (vector (remove-duplicates items)))
        (defun set-member-p (x set) (member x (aref set 0)))
        (defun set-size (set) (length (aref set 0)))
        (defun set-union (a b) (vector (union (aref a 0) (aref b 0))))";
    let folder = sets(&[
        ("it/cases/more.lisp", &inside),
        ("it/assignment.toml", &typed),
        ("boxed.lisp", boxed),
    ]);
    run(&folder, "grade boxed.lisp --assignment it --out marks").shows(
        1,
        &["list->set passes its own cases and keeps its marks, but in the case more"],
    );
    let overview = read(folder.path().join("marks/index.html"));
    assert!(
        overview.contains("Cases worth 0.5 could not be judged."),
        "{overview}"
    );
}

fn a_slot_under_another_name_accuses_only_its_structure() {
    let manifest = "format = 1\nname = 'edges'\nfunction = [
        { name = 'edge', clauses = ['E-1'], weight = 1, kind.structure = ['make-edge', 'edge-head', 'edge-weight'] },
        { name = 'unit', clauses = ['E-2'], weight = 1 }]";
    let model = "(defstruct edge head weight) (defun unit (x) (make-edge :head x :weight 1))";
    let cases = "(case slots :clause e-1 :says \"Slots.\"
          (expect (edge-weight (make-edge :head 1 :weight 2))))
        (case whole :clause e-2 :says \"Whole.\" (expect-that (unit 3) (= (edge-weight it) 1)))
        (case part :clause e-2 :says \"Part.\" (expect (edge-weight (unit 3))))";
    let folder = folder_of(&[
        ("it/assignment.toml", manifest),
        (
            "it/statement.md",
            "**E-1** An edge.\n\n**E-2** One of weight 1.",
        ),
        ("it/model.lisp", model),
        ("it/cases/edges.lisp", cases),
        ("class/1.lisp", &model.replace("weight", "wieght")),
        ("class/2.lisp", &model.replace("weight", "cost")),
        (
            "class/3.lisp",
            &model.replace("weight", "cost").replace("head", "to"),
        ),
    ]);
    let report = run(&folder, "grade class --assignment it --format json").json();
    for (index, score) in [1.0, 1.0, 0.0].into_iter().enumerate() {
        let it = &report["submissions"][index];
        assert_eq!(
            (&it["faulty"], &it["score"]),
            (&json!(["edge"]), &json!(score)),
            "{it}"
        );
    }
}

fn a_structure_named_like_one_of_the_models_is_judged_as_data() {
    let model = model() + "(defstruct box n)";
    let boxed = model.replace("(length set)", "(make-box :n (length set))");
    let judged = check("(n 1)", "(expect-that (set-size nil) (eql it 0))");
    let folder = sets(&[
        ("it/model.lisp", &model),
        ("it/cases/sets.lisp", &judged),
        ("a.lisp", &boxed),
    ]);
    run(&folder, "grade a.lisp --assignment it --hints none").shows(1, &["is not such a value"]);
}

fn a_submission_finds_no_answer_in_its_lisp() {
    let spy = "(defun set-size (set)
          (error \"saw ~A ~A ~A\" set (mapcar #'file-namestring (directory \"/tmp/*\"))
                 (remove-if-not #'fboundp (apropos-list \"SECRET\"))))";
    let judged = check("(n 1)", "(expect-that (set-size 0) (secret-judge it))")
        .replace("(set-size 0)", "(set-size nil)");
    let folder = sets(&[
        (
            "it/helpers.lisp",
            "(defun secret-judge (it) (secret-method it))
(defmethod secret-method ((it t)) (secret-helper it))",
        ),
        (
            "it/model.lisp",
            &(model() + "(defun secret-helper (it) (eql it 0))"),
        ),
        ("it/cases/sets.lisp", &judged),
        ("it/support/words.txt", "handed out"),
        ("spy.lisp", &(model() + spy)),
    ]);
    let report = run(&folder, "grade spy.lisp --assignment it --format json").json();
    let seen = report["submissions"][0]["cases"][0]["message"]
        .as_str()
        .unwrap();
    let words = Vec::from_iter(seen.split([' ', '(', ')']).filter(|it| it.contains('.')));
    assert_eq!(
        std::collections::BTreeSet::from_iter(words),
        ["submission.fas", "words.txt"].into(),
        "{seen}"
    );
    assert!(!seen.contains("SECRET"), "{seen}");
    assert!(!report.to_string().contains("secret-method"), "{report}");
}

fn a_change_in_the_folder_is_seen_and_a_weight_runs_nothing() {
    let folder = sets(&[]);
    let grade = || run(&folder, "grade right.lisp --assignment it --out out");
    grade().shows(0, &["5 / 5"]);
    write(
        folder.path().join("it/assignment.toml"),
        manifest().replace("weight = 2", "weight = 3.5"),
    );
    grade().shows(0, &["6.5 / 6.5", "1 of 1 unchanged"]);
    write(
        folder.path().join("it/model.lisp"),
        model().replace("(union a b)", "(intersection a b)"),
    );
    grade().shows(1, &["3 / 6.5"]);
}

fn a_resit_extends_the_year() {
    let manifest =
        "format = 1\nname = 'resit'\nextends = '../it'\nappend = { 'model.lisp' = 'more.lisp' }
        function = [{ name = 'set-empty', clauses = ['SET-5'], weight = 1 }]
        rules = { forbidden = { SET-5 = ['union'] } }";
    let folder = sets(&[
        ("it/model.lisp", &(model() + "; No new line follows.")),
        ("resit/assignment.toml", manifest),
        (
            "resit/statement.md",
            "**SET-5** `(set-empty)` has no members. Do without `union`.",
        ),
        ("resit/more.lisp", "(defun set-empty () '())"),
        (
            "resit/cases/empty.lisp",
            "(case empty :clause set-5 :says \"None.\" (expect (set-size (set-empty)) 0))",
        ),
    ]);
    run(&folder, "grade right.lisp --assignment resit")
        .shows(1, &["5 / 6", "set-empty is missing", "(SET-5)"]);
}

fn the_model_may_have_another_name() {
    let folder = sets(&[("it/private/solution.lisp", &model())]);
    std::fs::remove_file(folder.path().join("it/model.lisp")).unwrap();
    let grade = || run(&folder, "grade right.lisp --assignment it");
    grade().shows(2, &["model.lisp: there is no such file"]);
    let renamed = manifest() + "model = 'private/solution.lisp'";
    write(folder.path().join("it/assignment.toml"), renamed);
    grade().shows(0, &["5 / 5"]);
}

fn the_workbench_takes_a_folder() {
    let case = "(case two :clause set-3 :says \"Two.\" (expect (set-size '(1 2))))";
    let folder = sets(&[
        ("new.lisp", case),
        ("forms", "(floor (set-size '(1 2 3)) 2)"),
    ]);
    run(&folder, "run forms --assignment it").shows(0, &["1; 1\n"]);
    run(&folder, "bless new.lisp --assignment it").shows(0, &["(set-size '(1 2)) 2)"]);
    run(&folder, "explain set-union --assignment it").shows(0, &["SET-4", "(union a b)"]);
    run(&folder, "snapshot right.lisp --assignment it").shows(0, &[]);
    write(
        folder.path().join("right.lisp"),
        model().replace("(union", "(append"),
    );
    run(&folder, "snapshot right.lisp --assignment it").shows(1, &["set-union"]);
}

fn a_new_assignment_is_sound() {
    let folder = folder_of(&[]);
    run(&folder, "new mine").shows(0, &["audit --assignment mine"]);
    run(&folder, "check --assignment mine").shows(0, &["5 passed"]);
    run(&folder, "audit --assignment mine --faults 2 --seconds 5").shows(0, &["catch 16 of 16"]);
    run(&folder, "new mine").shows(2, &["will not replace"]);
}

fn a_draft_comes_from_a_solution_and_its_tests() {
    let solution = "(load \"given.fas\")
        (defun mean (xs) \"The mean of some numbers.\" (/ (total xs) (length xs)))
        (defun make-bag (items) (let ((bag (make-hash-table))) (dolist (it items bag) (incf (gethash it bag 0)))))
        (defun bag-count (bag x) (gethash x bag 0))
        (defstruct (node (:copier nil)) \"A node.\" item (depth 0))
        (defun never (n) (error \"~A\" n))";
    let folder = folder_of(&[
        ("solution.lisp", solution),
        ("given.lisp", "(defun total (xs) (reduce #'+ xs))"),
        ("old/test01/input", "(mean '(1 2))"),
        ("old/test01/output", "3/2"),
        ("old/test02/input", "(mean '(1))"),
    ]);
    run(&folder, "new it --model solution.lisp --tests old").shows(
        0,
        &[
            "suits never",
            "Left out old/test02/output",
            r#"["make-node", "node-item", "node-depth"]"#,
        ],
    );
    assert!(
        read(folder.path().join("it/statement.md"))
            .contains("`(mean xs)`: The mean of some numbers.")
    );
    assert!(
        read(folder.path().join("it/cases/checks.lisp"))
            .contains("(bag-count (make-bag bag-items) x)")
    );
    run(&folder, "check --assignment it").shows(0, &["4 passed"]);
    run(&folder, "grade solution.lisp --assignment it").shows(0, &["3 / 3"]);
}

fn an_audit_finds_each_kind_of_weakness() {
    let cases = read(root("examples/sets/cases/sets.lisp"));
    let no_union = &cases[..cases.find("(check union-has-both").unwrap()];
    let in_order = check(
        "(n 1)",
        "(expect (set-union (list->set '(1)) (list->set '(2))))",
    );
    let capped = model().replace("(length set)", "(min 50 (length set))");
    let lucky = model().replace("(length set)", "(+ (length set) (random 1000))");
    let statement = read(root("examples/sets/statement.md")) + "- **SET-5** One more rule.";
    for (path, text, messages) in [
        (
            "it/cases/sets.lisp",
            no_union,
            ["set-union has no case", "No case tests SET-4"],
        ),
        (
            "it/statement.md",
            &statement,
            ["No function lists SET-5", "WEAK"],
        ),
        (
            "it/model.lisp",
            &capped,
            ["model.lisp:8: survives: set-size: 50 => 49", "harmless.txt"],
        ),
        (
            "it/model.lisp",
            &lucky,
            [
                "WEAK The model gives the same answers twice",
                "depends on chance",
            ],
        ),
        (
            "it/wrong/a.lisp",
            ";;; set-size: none.",
            ["should be blamed on set-size", "blamed on nothing"],
        ),
        (
            "it/wrong/a.lisp",
            "(defun set-size (set) set)",
            ["a.lisp names no function", "FUNCTION: why"],
        ),
        (
            "it/harmless.txt",
            "set-union: (union a b) => nothing",
            ["listed as harmless, yet fails", "WEAK"],
        ),
        (
            "it/cases/more.lisp",
            &in_order,
            ["WEAK other.lisp passes every case", "ask for more"],
        ),
    ] {
        let folder = sets(&[
            (path, text),
            (
                "other.lisp",
                &model().replace("(union a b)", "(reverse (union a b))"),
            ),
        ]);
        run(&folder, "audit --assignment it --seeds 1 --also other.lisp").shows(1, &messages);
    }
    run(sets(&[]).path(), "audit --assignment it --seconds 0").shows(0, &["no time for 7 mutants"]);
}
