//! Five of the public shrinking challenges, written as checks.

use libtest_mimic::Trial;
use rayon::prelude::*;

use crate::support::{folder_of, run, tests};

pub fn tests() -> Vec<Trial> {
    tests![each_challenge_reaches_its_smallest_input: Clisp]
}

/// The givens, when they fail, and the smallest that do.
const CHALLENGES: [(&str, &str, &str); 5] = [
    (
        "(xs (pick-list (lambda () (pick 0 1000))))",
        "(not (equal xs (reverse xs)))",
        "xs = '(0 1)",
    ),
    (
        "(xs (loop repeat (pick 1 100) collect (pick 0 1000)))",
        "(>= (reduce #'max xs) 900)",
        "xs = '(900)",
    ),
    (
        "(xs (pick-list (lambda () (pick-list (lambda () (pick 0 1000))))))",
        "(> (reduce #'+ xs :key #'length) 10)",
        "xs = '((0 0 0 0 0 0 0 0 0 0 0))",
    ),
    (
        "(xs (let ((items (pick-list (lambda () (pick 0 1000)) :min 1))) (list items (pick-one items))))",
        "(member (second xs) (remove (second xs) (first xs) :count 1))",
        "xs = '((0 0) 0)",
    ),
    (
        "(xs (let ((size (pick 1 10))) (loop repeat size collect (pick 0 (1- size)))))",
        "(loop for j in xs for i from 0 thereis (and (/= i j) (= (nth j xs) i)))",
        "xs = '(1 0)",
    ),
];

fn each_challenge_reaches_its_smallest_input() {
    let each = |text: &dyn Fn(usize, &str, &str) -> String| {
        let challenges = CHALLENGES.iter().enumerate();
        String::from_iter(challenges.map(|(n, (givens, fails, _))| text(n, givens, fails)))
    };
    let manifest =
        each(&|n, _, _| format!("[[function]]\nname = 'f{n}'\nclauses = ['C-1']\nweight = 1\n"));
    let checks = each(&|n, givens, _| {
        format!(
            "(check c{n} :clause c-1 :says \"It holds.\" :trials 100 :given ({givens}) (expect (f{n} xs)))"
        )
    });
    let folder = folder_of(&[
        (
            "it/assignment.toml",
            &format!("format = 1\nname = 'it'\n{manifest}"),
        ),
        ("it/statement.md", "**C-1** It holds."),
        (
            "it/model.lisp",
            &each(&|n, _, _| format!("(defun f{n} (xs) (listp xs))")),
        ),
        ("it/cases/all.lisp", &checks),
        (
            "wrong.lisp",
            &each(&|n, _, fails| format!("(defun f{n} (xs) (not {fails}))")),
        ),
    ]);
    let grade = |seed| {
        run(
            &folder,
            &format!("grade wrong.lisp --assignment it --format json --seed {seed}"),
        )
        .json()
    };
    let reports: Vec<_> = (1..=20).into_par_iter().map(grade).collect();
    for (n, (.., smallest)) in CHALLENGES.iter().enumerate() {
        let found = reports
            .iter()
            .map(|it| &it["submissions"][0]["cases"][n]["example"]["givens"][0]);
        let missed = Vec::from_iter(found.filter(|it| it != smallest));
        assert!(missed.len() <= 2, "{smallest}: {missed:?}");
    }
}
