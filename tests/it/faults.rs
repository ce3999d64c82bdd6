//! Each overlay in `faults` is caught, blamed on the function that its header names, and shown.

use std::process::Command;
use std::sync::LazyLock;

use libtest_mimic::Trial;
use pretty_assertions::{assert_eq, assert_ne};

use crate::fixtures::{Class, Example, Report, Source, fixture, fixtures_in, grade};
use crate::support::{Need, Ran, bare_lisp, test, write};

const MOST_CELLS_IN_A_DROP: usize = 12;

pub fn tests() -> Vec<Trial> {
    let trial = |name: String| {
        test(&format!("faults::{name}"), &[Need::Clisp], move || {
            check(&name);
        })
    };
    fixtures_in("faults").into_iter().map(trial).collect()
}

static CLASS: LazyLock<Class> = LazyLock::new(|| {
    let names = fixtures_in("faults");
    let faulty = |name| Source::solution().with_fault(name);
    grade(names.iter().map(|name| (name, faulty(name))), &[])
});

fn check(name: &str) {
    let overlay = fixture(&format!("faults/{name}"));
    let (clause, function) = header(&overlay).expect("a header, `;;; CLAUSE function: why`");
    let report = &CLASS[name];
    assert_eq!(report.faulty, [function]);
    let marked = if clause == "TAB-12" {
        "abstraction"
    } else {
        function
    };
    assert_eq!(report.losing(), [marked]);
    assert!(
        report.failures().any(|case| case.clause == clause),
        "no case of {clause} fails"
    );
    assert!(report.warnings.is_empty(), "{:#?}", report.warnings);

    let shrunk: Vec<_> = examples(report).filter(|it| it.shrunk).collect();
    assert!(
        clause == "PRO-5" || !shrunk.is_empty(),
        "no example is shrunk"
    );
    if clause == "JOG-4" {
        let fewest = shrunk.iter().map(|it| filled_cells(it)).min().unwrap();
        assert!(fewest <= MOST_CELLS_IN_A_DROP, "{shrunk:#?}");
    }
    let faulty = Source::solution().with(&overlay);
    check_pastes(report, &Source::solution().text(), &faulty.text());
}

fn header(overlay: &str) -> Option<(&str, &str)> {
    overlay
        .strip_prefix(";;; ")?
        .split_once(':')?
        .0
        .split_once(' ')
}

fn examples(report: &Report) -> impl Iterator<Item = &Example> {
    report.failures().filter_map(|case| case.example.as_ref())
}

/// On the board before the move.
fn filled_cells(example: &Example) -> usize {
    example.scene[0].rows.concat().matches('#').count()
}

/// Each form must work on the solution, and come to something else on the faulty source.
fn check_pastes(report: &Report, correct: &str, faulty: &str) {
    let pastes: Vec<&str> = examples(report).map(|it| it.paste.as_str()).collect();
    assert!(!pastes.is_empty());
    let right = outcomes(correct, &pastes, 60);
    assert_eq!(right.len(), pastes.len());
    let is_endless = report.failures().all(|case| case.verdict == "timeout");
    let wrong = outcomes(faulty, &pastes, if is_endless { 2 } else { 60 });
    assert_eq!(wrong.len(), if is_endless { 0 } else { pastes.len() });
    for ((paste, right), wrong) in pastes.iter().zip(&right).zip(&wrong) {
        assert!(right.starts_with("value"), "{paste}\ngives {right}");
        assert_ne!(right, wrong, "{paste}");
    }
}

/// What a bare CLISP makes of each form, until its CPU time is up.
fn outcomes(source: &str, pastes: &[&str], seconds: u32) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    write(scratch.path().join("utils.lisp"), fixture("utils"));
    write(scratch.path().join("source.lisp"), source);
    let show = |paste| {
        format!(
            "(format t \"~&=> ~a~%\" (handler-case (format nil \"value ~s\" (eval '{paste}))
                                       (error (e) (format nil \"error ~s\" (type-of e)))))\n"
        )
    };
    let load = "(compile-file \"utils.lisp\") (load \"source.lisp\" :compiling t)
                (setf *print-pretty* nil)
                (write-line \"loaded\") (finish-output)\n";
    let script = load.to_owned() + &pastes.iter().map(show).collect::<String>();
    write(scratch.path().join("script.lisp"), script);
    let lisp = bare_lisp("clisp", &scratch, "script.lisp");
    let mut limited = Command::new("prlimit");
    limited
        .arg(format!("--cpu={seconds}"))
        .current_dir(&scratch);
    let ran = Ran::of(limited.arg(lisp.get_program()).args(lisp.get_args()), "");
    assert!(ran.stdout.contains("loaded"), "{ran}");
    let lines = ran.stdout.lines().filter_map(|it| it.strip_prefix("=> "));
    lines.map(str::to_owned).collect()
}
