//! One class with every awkward submission in it, graded in one run.

mod files;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::fixtures::{Source, fixture, fixtures_in};
use crate::support::{gabarito, tests, write};
use files::{Expected, awkward_files};

pub fn tests() -> Vec<Trial> {
    tests![each_gets_its_verdicts_and_spoils_no_other: Clisp]
}

const SUITE: &str = r###"
(case lands :clause jog-4 :says "A piece lands on the floor."
  (setf e (make-estado :tabuleiro (cria-tabuleiro) :pecas-por-colocar '(o)))
  (expect (rows (estado-tabuleiro (resultado e (cria-accao 0 peca-o0)))) ("##........" "##........"))
  (expect (ignore-value 12) ignore))
(case solved :clause jog-1 :says "With no piece left, the game is won."
  (expect (solucao (make-estado :tabuleiro (cria-tabuleiro))) t))
(case no-points :clause jog-7 :says "No points are a quality of 0."
  (expect (dotimes (n 20 (qualidade (make-estado :pontos 0))) (qualidade (make-estado :pontos 0))) 0))
(case points :clause jog-7 :says "Quality is minus the points."
  (expect (dotimes (n 20 (qualidade (make-estado :pontos 100))) (qualidade (make-estado :pontos 0))) -100))
"###;

/// Each overlay in `awkward`, with its verdict on the case `points` and words of the message.
const BEHAVIOURS: [(&str, &str, &str); 16] = [
    ("breaks", "error", "break"),
    ("changes-the-syntax", "pass", ""),
    ("circular", "wrong", "circular"),
    ("does-not-compile", "error", "does not compile"),
    ("endless-loop", "timeout", "did not finish"),
    ("fills-the-heap", "memory", "memory"),
    ("floods", "timeout", "print"),
    ("keeps-state", "pass", ""),
    ("leftover-tests", "pass", ""),
    ("overflows-the-stack", "memory", "stack"),
    ("prints-a-result", "wrong", "expected -100, got 100"),
    ("prints-while-right", "pass", ""),
    ("quits", "error", "quit"),
    ("reads", "error", "read"),
    ("sleeps", "timeout", "wait"),
    ("takes-our-names", "pass", ""),
];

fn each_gets_its_verdicts_and_spoils_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    let mut odd_files = awkward_files(&class);
    #[cfg(target_os = "linux")]
    {
        let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"jo\xe3o.lisp");
        write(class.join(name), Source::solution().text());
        odd_files.push(("joão", Expected::Full));
    }
    assert_eq!(fixtures_in("awkward"), BEHAVIOURS.map(|(name, ..)| name));
    for (name, ..) in BEHAVIOURS {
        let source = Source::solution().text() + &fixture(&format!("awkward/{name}"));
        let source = match name {
            // The solution's own definition would be left standing.
            "does-not-compile" => source.replacen("(defun qualidade", "(defun unused", 1),
            _ => source,
        };
        write(class.join(format!("{name}.lisp")), source);
    }
    write(folder.path().join("suite/cases.lisp"), SUITE);
    write(
        folder.path().join("policy.toml"),
        "effort = 0\n[limits]\nmemory-mib = 256",
    );
    let options = "grade class --suite suite --policy policy.toml --format json";
    let ran = gabarito(&folder, &Vec::from_iter(options.split(' ')));

    let report = ran.json();
    let rows = report["submissions"].as_array().unwrap();
    assert_eq!(
        (ran.status, rows.len()),
        (1, odd_files.len() + BEHAVIOURS.len())
    );
    let row = |name: &str| rows.iter().find(|row| row["name"] == name).expect(name);
    for (name, expected) in odd_files {
        expected.check(row(name));
    }
    for (name, verdict, words) in BEHAVIOURS {
        check_behaviour(row(name), verdict, words);
    }
}

fn check_behaviour(row: &Value, verdict: &str, words: &str) {
    let (name, cases) = (&row["name"], row["cases"].as_array().unwrap());
    let verdicts: Vec<_> = cases
        .iter()
        .map(|it| it["verdict"].as_str().unwrap())
        .collect();
    let without_points = if name == "does-not-compile" {
        verdict
    } else {
        "pass"
    };
    assert_eq!(
        verdicts,
        ["pass", "pass", without_points, verdict],
        "{name}"
    );
    let message = cases[3]["message"].as_str().unwrap_or_default();
    assert!(message.to_lowercase().contains(words), "{name}: {message}");
    let faulty = Vec::from_iter((verdict != "pass").then_some("qualidade"));
    assert_eq!(row["faulty"], Value::from(faulty), "{name}");
}
