//! Which files of one submission are graded, and in what order.

use pretty_assertions::assert_eq;

use super::*;

/// The files in the order in which their definitions load.
fn load_order(submission: &Submission) -> Vec<&str> {
    let forms = submission.outline.forms.iter();
    let defining = forms.filter(|form| form.definitions().next().is_some());
    let mut order: Vec<_> = defining.map(|form| form.place.file.as_str()).collect();
    order.dedup();
    order
}

#[test]
fn the_whole_file_that_is_no_backup_wins_and_then_the_shallowest() {
    let other = revised(SOLUTION);
    for (loser, winner, is_close) in [
        ("a/proj.lisp", "z.lisp", true),
        ("a.bak.lisp", "z.lisp", false),
        ("projOld.lisp", "z.lisp", false),
        ("proj.lisp~", "proj.lisp", false),
        ("old.lisp", "src/proj.lisp", false),
        ("oldproj.lisp", "proj.lisp", false),
        ("proj.lisp", "projfinal.lisp", false),
        (".proj.lisp", "proj.lisp", false),
        ("solucao.lisp", "src/grupo7.lisp", false),
        ("a/proj.lisp", "threshold.lisp", true),
        ("v9.lisp", "v10.lisp", true),
    ] {
        let submission = one(&[(loser, other.as_str()), (winner, SOLUTION)]);
        assert_eq!(
            (files(&submission), submission.review),
            (vec![winner], is_close),
            "{loser}"
        );
        assert!(said(&submission.notes).contains(&format!("{loser}: left out")));
    }
}

#[test]
fn every_kind_of_loader_splices_its_parts() {
    let [boards, game, searches] = thirds();
    for loader in [
        r#"(load "c") (load "B.FAS") (load (compile-file "C:\\Users\\x\\a.lisp")) (load "c")"#,
        r#"(eval-when (:execute) (load "../c.lisp") (load "/home/x/b") (load 'a) (load "main"))"#,
        r#"(dolist (f '("c" "b" "a")) (load (format nil "~a.lisp" f)))"#,
        r#"(defvar *parts* '("c.lisp" "b.lisp" "a.lisp")) (mapc #'load *parts*)"#,
        r#"#+nil (load "a") (defun f () (load "a")) (load "c") (load "b") (load "a")"#,
    ] {
        let submission = one(&[
            ("main.lisp", loader),
            ("src/a.lisp", searches),
            ("src/b.lisp", game),
            ("src/c.lisp", boards),
            ("utils.lisp", SUPPORT),
        ]);
        let parts = ["src/c.lisp", "src/b.lisp", "src/a.lisp"];
        assert_eq!(files(&submission)[1..], parts, "{loader}");
        assert!(load_order(&submission).ends_with(&parts), "{loader}");
        assert!(!submission.review, "{loader}");
    }
}

#[test]
fn parts_with_no_loader_load_after_what_they_use() {
    let [boards, game, searches] = thirds();
    let submission = one(&[
        ("a (1).lisp", searches),
        ("b.lisp", game),
        ("c [x].lisp", boards),
        ("debug.lisp", "(defun procura-best (a b) nil)"),
        ("old/all.lisp", SOLUTION),
        ("tests.lisp", "(load \"b\") (defvar board (cria-tabuleiro))"),
    ]);
    assert_eq!(
        load_order(&submission),
        ["c [x].lisp", "b.lisp", "a (1).lisp"]
    );
    assert!(said(&submission.notes).contains("debug.lisp: left out: a (1).lisp was preferred"));
}

#[test]
fn a_script_settles_which_of_two_parts_counts() {
    let (rest, best) = SOLUTION.split_at(SOLUTION.find("(defun procura-best").unwrap());
    let submission = one(&[
        ("a.lisp", "(defun procura-best (a b) nil)"),
        ("join.sh", "cat m.lisp z.lisp > all.lisp"),
        ("m.lisp", rest),
        ("z.lisp", best),
    ]);
    assert_eq!(files(&submission), ["m.lisp", "z.lisp"]);
}

#[test]
fn helpers_come_in_and_tests_stay_out() {
    let main = format!("{SOLUTION}(load \"testes\") (defun f () (twice (aux)))");
    let submission = one(&[
        ("proj.lisp", main.as_str()),
        (
            "testes.lisp",
            "(defun f2 () (cria-tabuleiro)) (defvar board 1)",
        ),
        ("unused.lisp", "(defun nobody-calls-this ())"),
        ("utils.lisp", "(defun aux () 1)"),
        ("z.lisp", "(defmacro twice (x) `(progn ,x ,x))"),
    ]);
    assert_eq!(
        load_order(&submission),
        ["utils.lisp", "z.lisp", "proj.lisp"]
    );
}

#[test]
fn a_file_named_like_a_test_comes_in_only_when_the_api_rests_on_it() {
    for (user, expected) in [("landing-row", 2), ("show-off", 1)] {
        let main = format!("{SOLUTION}(defun {user} () *limit*)");
        let submission = one(&[("p.lisp", &*main), ("temp.lisp", "(defvar *limit* 1)")]);
        assert_eq!(submission.files.len(), expected, "{user}");
    }
}

#[test]
fn the_support_file_is_known_by_what_it_defines() {
    let main = format!("(load \"given\"){SOLUTION}");
    assert_eq!(
        files(&one(&[("given.lisp", SUPPORT), ("p.lisp", &main)])),
        ["p.lisp"]
    );
    let pasted = format!("{SUPPORT}{}", thirds()[0]);
    assert_eq!(files(&one(&[("utils.lisp", pasted)])), ["utils.lisp"]);

    let edited = format!("{SUPPORT}(defun aux ())");
    let main = format!("{SOLUTION}(defun landing-row () (aux))");
    let submission = one(&[("p.lisp", main), ("utils.lisp", edited)]);
    assert_eq!(
        (files(&submission), submission.review),
        (vec!["p.lisp"], true)
    );
}

#[test]
fn what_is_not_a_solution_says_what_it_is() {
    for (name, contents, cause) in [
        ("a.pdf", "", "a PDF"),
        ("a.lisp", "%PDF-1.4", "a PDF"),
        ("a.lisp", "{\\rtf1 (defun a ())}", "word processor"),
        ("a.lisp", " \n", "empty"),
        ("a.lisp", "; to do", "comments"),
        (
            "a.lisp",
            "Sorry, we ran out of time (really).",
            "not a Lisp program",
        ),
        ("a.fas", "x", "compiled"),
        ("a.xz", "x", "other than zip"),
        ("a.lisp", SUPPORT, "support file"),
        (
            "a.lisp",
            "(defun procura-pp ()) (defun a ()) (defun b ())",
            "another assignment",
        ),
    ] {
        let problems = said(&one(&[(name, contents)]).problems);
        assert!(problems.contains(cause), "{name}: {problems}");
    }
}

#[test]
fn unfinished_work_and_odd_extensions_are_no_problem() {
    let begun = &SOLUTION[..SOLUTION.find("(defun cria-tabuleiro").unwrap()];
    for (name, text) in [("a.LSP", begun), ("a.txt", thirds()[0]), ("a", SOLUTION)] {
        let submission = one(&[(name, text), ("README.txt", "Run (load \"a\") to see it.")]);
        assert_eq!(
            (files(&submission), said(&submission.problems)),
            (vec![name], "".into())
        );
    }
}

#[test]
fn the_teacher_has_the_last_word() {
    let root = folder(&[("a.lisp", SOLUTION), ("old/b.lisp", SOLUTION)]);
    let entries =
        find_submissions(tetris(), &[root.path().into()], true, Occasion::default()).unwrap();
    let choose = |name: &str| entries[0].open(tetris(), Some(&[name.into()]));
    assert_eq!(files(&choose("b.lisp").unwrap()), ["old/b.lisp"]);
    assert!(
        choose("c.lisp")
            .unwrap_err()
            .to_string()
            .ends_with("a.lisp, old/b.lisp")
    );
}

#[test]
fn a_loader_on_the_command_line_finds_its_parts_but_no_other_submission() {
    let [boards, game, _] = thirds();
    let root = folder(&[
        ("in/main.lisp", r#"(load "a") (load "b") (load "../c")"#),
        ("in/src/a.lisp", boards),
        ("in/b.lisp", game),
        ("in/d.lisp", SOLUTION),
        ("c.lisp", SOLUTION),
    ]);
    let [main, other] = ["in/main.lisp", "in/b.lisp"].map(|path| root.path().join(path));
    assert_eq!(
        files(&open(&[&main], false)[0]),
        ["main.lisp", "src/a.lisp", "b.lisp"]
    );
    // With b.lisp out of reach, one part holds all the API that is left, and is graded alone.
    assert_eq!(files(&open(&[&main, &other], false)[1]), ["src/a.lisp"]);
}
