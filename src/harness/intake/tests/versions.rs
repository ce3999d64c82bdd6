//! Which of two versions is graded, and when that is worth the teacher's time.

use pretty_assertions::assert_eq;

use super::*;
use crate::cli::built_in::ALL;
use crate::harness::intake::Known;

/// The files that are graded, in the order of their names, and whether there is a flag.
fn choice(submission: &Submission) -> (String, bool) {
    let mut names = files(submission);
    names.sort();
    (names.join(" "), submission.review)
}

/// `text` with this body in place of each function's own.
fn hollowed(text: &str, body: &str) -> String {
    let heads = text.lines().filter(|line| line.starts_with("(defun"));
    heads.map(|head| format!("{head} {body})\n")).collect()
}

#[test]
fn a_part_is_chosen_by_its_name_its_loader_and_how_complete_it_is() {
    let [boards, game, searches] = thirds();
    let (other, rest) = (revised(boards), format!("{game}{searches}"));
    let (stubs, constants) = (hollowed(boards, "\"To do.\""), hollowed(boards, "(list 0)"));
    let commented = format!("; again\n{boards}");
    for (loser, text, winner, loads, is_close) in [
        ("oldtabuleiro", &other, "tabuleiro", None, false),
        ("tabuleiroantigo", &other, "tabuleiro", None, false),
        ("tabuleiro", &other, "novotabuleiro", None, false),
        ("tabuleiro2", &other, "tabuleiro", Some("tabuleiro"), false),
        (
            "tabuleiro",
            &other,
            "oldtabuleiro",
            Some("oldtabuleiro"),
            true,
        ),
        ("t2", &stubs, "t1", None, false),
        ("t2", &stubs, "t1", Some("t2"), false),
        ("t2", &constants, "t1", None, false),
        ("t1", &commented, "t2", None, false),
        ("t1", &other, "t2", None, true),
    ] {
        let loader = loads.map_or(String::new(), |name| format!("(load \"{name}\")"));
        let submission = one(&[
            (&format!("{loser}.lisp"), text.as_str()),
            (&format!("{winner}.lisp"), boards),
            ("a.lisp", &format!("{loader}(load \"b\")")),
            ("b.lisp", &rest),
        ]);
        let graded = choice(&submission);
        let parts = graded.0.trim_start_matches("a.lisp ");
        let expected = format!("b.lisp {winner}.lisp");
        assert_eq!(
            (parts, graded.1),
            (&*expected, is_close),
            "{loser}, {loads:?}"
        );
    }
}

#[test]
fn the_later_date_in_an_archive_wins_unless_a_name_says_otherwise() {
    for (older, newer, winner, is_close) in [
        ("a.lisp", "b.lisp", "b.lisp", false),
        ("b.lisp", "a.lisp", "a.lisp", false),
        ("v2.lisp", "v1.lisp", "v1.lisp", true),
        ("final.lisp", "a.lisp", "final.lisp", true),
        ("a.lisp", "a-old.lisp", "a.lisp", false),
    ] {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, month, day) in [(older, 11, 30), (newer, 12, 1)] {
            let date = zip::DateTime::from_date_and_time(2015, month, day, 9, 0, 0).unwrap();
            let options = SimpleFileOptions::default().last_modified_time(date);
            zip.start_file(path, options).unwrap();
            write!(zip, "{SOLUTION}(defvar *day* {day})").unwrap();
        }
        let submission = one(&[("z.zip", zip.finish().unwrap().into_inner())]);
        assert_eq!(choice(&submission), (format!("z.zip/{winner}"), is_close));
    }
}

#[test]
fn a_delivery_is_found_among_skeletons_checks_and_the_staffs_solutions() {
    let [boards, game, _] = thirds();
    let first = format!("{boards}{game}");
    let unfinished = first.replace("(defun qualidade", "(defun qualidade (s) 0) (defun not-yet");
    for (delivery, own_first, expected, is_close) in [
        (Some("1"), &first, "work/F1.lisp", false),
        (Some("2"), &first, "work/F2.lisp", false),
        (None, &first, "work/F2.lisp", false),
        // Only the teacher knows whose the more complete file is.
        (Some("1"), &unfinished, "work/F1.lisp", true),
    ] {
        let root = folder(&[
            ("F1.lisp", hollowed(&first, "nil")),
            ("F2.lisp", hollowed(SOLUTION, "(list 0)")),
            (
                "check1.lisp",
                "(load \"F1\") (print (cria-tabuleiro))".into(),
            ),
            (
                "check2.lisp",
                "(load \"F2\") (defvar board (accoes 1))".into(),
            ),
            ("solucao-v1-f1.lisp", revised(&first)),
            ("solucao-v1-f2.lisp", revised(SOLUTION)),
            ("work/F1.lisp", own_first.clone()),
            ("work/F2.lisp", SOLUTION.into()),
        ]);
        let occasion = Occasion {
            delivery: delivery.map(|it| it.parse().unwrap()),
            ..Occasion::default()
        };
        let submission = open_for(tetris(), occasion, &[root.path()], true).remove(0);
        let notes = said(&submission.notes);
        assert_eq!(
            choice(&submission),
            (expected.into(), is_close),
            "{delivery:?}: {notes}"
        );
    }
}

#[test]
fn a_file_named_like_the_staffs_is_graded_when_there_is_no_other_work() {
    let skeleton = hollowed(SOLUTION, "nil");
    for (beside, is_close) in [(SUPPORT, false), (&skeleton, true)] {
        let submission = one(&[("p.lisp", beside), ("solucao.lisp", SOLUTION)]);
        assert_eq!(choice(&submission), ("solucao.lisp".into(), is_close));
    }
}

#[test]
fn a_local_name_is_no_use_of_another_file() {
    let lab = "(defun soma (a b) (+ a b)) (defvar lista '(1))";
    for (body, is_used) in [
        ("(soma lista) (list soma lista)", false),
        ("(&optional (soma 0)) (cond (soma 1))", false),
        ("() (let ((soma 0) lista) (setf soma lista))", false),
        ("() (dolist (soma nil) (dotimes (lista 2) lista))", false),
        ("() (loop for lista in nil sum lista into soma)", false),
        ("() (flet ((soma (lista) lista)) (soma 1))", false),
        ("() (setf soma 0)", false),
        ("() (let ((soma (soma 1 2))) soma)", true),
        ("() (reduce #'soma nil)", true),
        ("() (funcall 'soma 1 2)", true),
        ("() (first lista)", true),
    ] {
        let main = format!("{SOLUTION}(defun landing-row {body})");
        let with_lab = one(&[("p.lisp", &*main), ("aula1.lisp", lab)]);
        assert_eq!(
            (with_lab.files.len() == 2, with_lab.review),
            (is_used, false),
            "{body}"
        );
        let edited = one(&[("p.lisp", main), ("utils.lisp", format!("{SUPPORT}{lab}"))]);
        assert_eq!(choice(&edited), ("p.lisp".into(), is_used), "{body}");
    }
}

#[test]
fn work_for_another_known_assignment_is_flagged_with_its_name() {
    let others: std::sync::Arc<[_]> = ALL.iter().map(Known::of).collect();
    for written_for in ALL.iter() {
        let root = folder(&[("p.lisp", &written_for.lisp.model.text)]);
        for graded_as in ALL.iter() {
            let (delivery, others) = (None, others.clone());
            let occasion = Occasion { delivery, others };
            let submission = open_for(graded_as, occasion, &[root.path()], true).remove(0);
            let is_foreign = written_for.name != graded_as.name;
            let note = Files::BelongsTo(written_for.name.clone()).found();
            assert_eq!(
                (submission.notes, submission.review),
                (Vec::from_iter(is_foreign.then_some(note)), is_foreign),
                "{} as {}",
                written_for.name,
                graded_as.name
            );
        }
    }
}
