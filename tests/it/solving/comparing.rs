//! `study` and `compete`.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use super::WELL;
use crate::support::{gabarito, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        a_study_is_the_same_for_the_same_seed,
        a_competition_ranks_by_replayed_points_and_then_time: Clisp,
    ]
}

/// The rows of a CSV file, headings first, without the column called `varying`.
fn sheet(path: &Path, varying: &str) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_path(path)
        .unwrap();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let varying = rows[0].iter().position(|it| it == varying).unwrap();
    let line = |row: &csv::StringRecord| {
        let mut cells: Vec<_> = row.iter().collect();
        cells.remove(varying);
        cells.join("|")
    };
    rows.iter().map(line).collect()
}

fn a_study_is_the_same_for_the_same_seed() {
    let folder = tempfile::tempdir().unwrap();
    let study = |seed: &str, out: &str| {
        let size = ["study", "--count", "3", "--pieces", "3", "--nodes", "100"];
        let ran = gabarito(
            &folder,
            &[&size[..], &["--seed", seed, "--out", out]].concat(),
        );
        assert_eq!((ran.status, ran.stdout.lines().count()), (0, 24), "{ran}");
        sheet(&folder.path().join(out).join("study.csv"), "ms")
    };
    let rows = study("1", "one");
    insta::assert_snapshot!("study", rows.join("\n"));
    assert_eq!(study("1", "again"), rows);
    assert_ne!(study("2", "other"), rows);

    let runs = 3 * (rows.len() - 1);
    assert_eq!(
        sheet(&folder.path().join("one/study-games.csv"), "ms").len(),
        1 + runs
    );
    let page = fs::read_to_string(folder.path().join("one/study.html")).unwrap();
    assert_eq!(page.matches("<circle").count(), 3 * runs);
}

fn a_competition_ranks_by_replayed_points_and_then_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    write(path("games.txt"), format!("{WELL} i\n{WELL} oi\n"));
    write(
        path("suite/cases.lisp"),
        "(case column :of accao-coluna :clause acc-2 :says \"It is kept.\" (expect (accao-coluna (cons 1 peca-o0)) 1))",
    );
    let plan = |column| {
        format!(
            "(mapcar (lambda (p) (if (eq p 'i) (cons {column} peca-i0) (cons 0 peca-o0))) pecas)"
        )
    };
    let dawdle = "(do ((end (+ (get-internal-run-time) (/ internal-time-units-per-second 10))))
                      ((> (get-internal-run-time) end)))";
    for (name, column, best) in [
        ("a-slow", "(car accao)", format!("{dawdle} {}", plan(6))),
        ("b-faulty", "(cdr accao)", plan(6)),
        ("c-weak", "(car accao)", plan(9)),
        (
            "=d <i>",
            "(car accao)",
            "(if (cdr pecas) (loop) (list (cons 6 #2A((t) (t) (t) (t) (t)))))".into(),
        ),
    ] {
        let source = format!(
            ";; A fixture.\n(defun accao-coluna (accao) {column})\n\
             (defun procura-best (array pecas) (ignore-value array) {best})\n"
        );
        write(path(&format!("class/{name}.lisp")), source);
    }
    let flags = [
        "--games",
        "games.txt",
        "--suite",
        "suite",
        "--time",
        "0.5",
        "--out",
        "out",
    ];
    let ran = gabarito(&folder, &[&["compete", "class"], &flags[..]].concat());
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, 6), "{ran}");
    assert_eq!(
        sheet(&path("out/competition.csv"), "Seconds"),
        [
            "Place|Name|Points|% of best|Eligible|Notes|Replays|Game 1|Game 2",
            "|(optimum)|1600|100.0||proved|replays/optimum.html|800|800",
            "1|b-faulty|1600|100.0|no|fails 1 test|replays/b-faulty.html|800|800",
            "2|a-slow|1600|100.0|yes||replays/a-slow.html|800|800",
            "3|c-weak|0|0.0|yes||replays/c-weak.html|0|0",
            "4|'=d <i>|0|0.0|yes|no legal plan in 2 games|replays/d-i.html||",
        ]
    );
    let read = |name| fs::read_to_string(path(name)).unwrap();
    let (ranking, replays) = (read("out/competition.html"), read("out/replays/d-i.html"));
    assert!(ranking.contains("d-i.html#game-2") && replays.contains(r#"id="game-2""#));
    assert!(!ranking.contains("<i>") && !replays.contains("<i>"));
    assert!(
        replays.contains("action 1 is not a shape of the piece i")
            && replays.contains("did not finish in 0.5 s")
    );
}
