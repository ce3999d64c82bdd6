//! `testNN` folders as people keep them.

use libtest_mimic::Trial;

use crate::support::{folder_of, root, run, tests};

pub fn tests() -> Vec<Trial> {
    tests![
        values_are_compared_and_not_their_layout,
        a_test_that_cannot_be_used_stops_no_other,
        a_student_loses_nothing_to_a_test_that_cannot_be_used: Clisp,
    ]
}

fn values_are_compared_and_not_their_layout() {
    let input = "(list 1 (list 2 3) (make-array '(2 1) :initial-element 4))\n5\n\"a  b\"";
    for (output, status) in [
        ("(1 (2 3) #2A((4) (4)))\n5\na  b", 0),
        ("(1 (2\n  3)\n #2A((4)\n     (4)))\n5\na  b\nBye.\n", 0),
        ("(1 (2\n  3)\n #2A((4)\n     (5)))\n5\na  b\nBye.\n", 1),
        ("(1 (2 3) #2A((4) (4))) 5\na  b", 1),
        ("(1 (2 3) #2A((4) (4)))\n5\na b", 1),
        ("(1 (2 3) #2A((4) (4)))\n5\na  b\n6\nBye.", 1),
    ] {
        let folder = folder_of(&[("test01/input", input), ("test01/output", output)]);
        run(&folder, "check .").shows(status, &[]);
        run(&folder, "bless --check .").shows(status, &[]);
    }
}

const UNTIDY: [(&str, &str); 7] = [
    (
        "tests/run-all.lisp",
        "(dolist (test (directory \"*/\")) (case test (t (print test))))",
    ),
    ("tests/one/utils.lisp", "(defun helper ())"),
    (
        "tests/one/test01/input",
        "(accao-coluna (cria-accao 3 peca-o0))",
    ),
    ("tests/one/test01/output", "3"),
    ("tests/one/test02/input", "1"),
    ("tests/one/test03/input", "(car"),
    ("tests/one/test03/output", "1"),
];

fn a_test_that_cannot_be_used_stops_no_other() {
    let names = [
        "ERROR tests/one/test02/output",
        "ERROR tests/one/test03/input:1",
    ];
    let ran = run(folder_of(&UNTIDY).path(), "check tests");
    ran.shows(1, &names)
        .shows(1, &["1 passed, 0 failed, 2 could not be used"]);
}

fn a_student_loses_nothing_to_a_test_that_cannot_be_used() {
    let solution = root("lisp-fixtures/tetris/samples/solution.lisp");
    let line = format!("grade --suite tests {}", solution.display());
    run(folder_of(&UNTIDY).path(), &line).shows(0, &["1 / 1", "error: tests/one/test02/output"]);
}
