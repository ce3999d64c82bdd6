//! `grade --only` and `grade --watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::fixtures::{Source, grade};
use crate::support::{command, folder_of, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        only_one_function_is_marked_and_blame_still_finds_the_cause: Clisp,
        only_takes_a_function_of_the_assignment,
        a_save_is_graded_with_the_last_failure_first: Clisp,
    ]
}

fn only_one_function_is_marked_and_blame_still_finds_the_cause() {
    let sources = [
        (
            "own",
            Source::solution().edited("return (1+ row)", "return row"),
        ),
        ("elsewhere", Source::solution().with_fault("floating-piece")),
        (
            "inherited",
            Source::solution().edited("(setf (aref board row column) t)", "nil"),
        ),
    ];
    let class = grade(sources, &["--only", "TABULEIRO-ALTURA-COLUNA"]);
    assert_eq!(class["own"].subjects(|_| true), ["tabuleiro-altura-coluna"]);
    assert_eq!(class["own"].faulty, ["tabuleiro-altura-coluna"]);
    assert_eq!(class["elsewhere"].faulty, [""; 0]);
    assert_eq!(class["inherited"].faulty, ["tabuleiro-preenche!"]);
    assert_eq!(class["inherited"].losing(), [""; 0]);
}

fn only_takes_a_function_of_the_assignment() {
    let folder = folder_of(&[("a.lisp", "(defun f ())")]);
    run(&folder, "grade a.lisp --only resultdo").shows(2, &["did you mean resultado?"]);
    run(&folder, "grade a.lisp --only resultado --out out").shows(2, &["cannot be used with"]);
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn a_save_is_graded_with_the_last_failure_first() {
    let sets = root("examples/sets");
    let right = read(sets.join("model.lisp"));
    let folder = folder_of(&[("a.lisp", &right.replace("(union a b)", "(append a b)"))]);
    let mut watch = command(&folder, &["grade", "a.lisp", "--watch", "--assignment"]);
    let mut watch = Running(watch.arg(sets).stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(watch.0.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut round =
        || Vec::from_iter(lines.by_ref().take_while(|it| !it.starts_with("Waiting"))).join("\n");
    assert!(round().contains("set-union  loses"));
    write(folder.path().join("a.lisp"), right);
    let second = round();
    assert!(
        second.starts_with("First set-union, which failed last time:"),
        "{second}"
    );
    assert!(
        second.contains("Now everything:") && !second.contains("loses"),
        "{second}"
    );
}
