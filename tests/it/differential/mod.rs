//! The evaluator and the printer against a real CLISP: the same forms must print the same text.

mod generated;
mod grammar;

use gabarito::tetris::Random;
use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::support::{Ran, bare_lisp, command, root, tests, write};
use generated::every_operator_agrees_or_is_refused;

pub fn tests() -> Vec<Trial> {
    tests![
        the_corpus_evaluates_alike: Clisp,
        random_values_break_into_the_same_lines: Clisp,
        random_arithmetic_agrees: Clisp,
        every_operator_agrees_or_is_refused: Clisp,
        the_reserved_names_are_clisps: Clisp,
    ]
}

const STRUCTURE: &str = "(defstruct estado (pontos 0) pecas-por-colocar pecas-colocadas tabuleiro)";

/// Prints each form's value as the course's tests do.
const DRIVER: &str = r#"
    (with-open-file (forms "forms.lisp")
      (loop for form = (read forms nil forms) until (eq form forms)
            do (format t "~A~%" (eval form))))"#;

/// A symbol printed after each form, so that a difference is traced to its form.
const SEPARATOR: &str = "END-OF-FORM";

fn assert_alike(forms: &[String]) {
    let program: String = forms
        .iter()
        .map(|form| format!("{form}\n'{SEPARATOR}\n"))
        .collect();
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("forms.lisp"), &program);
    write(
        folder.path().join("driver.lisp"),
        [STRUCTURE, DRIVER].concat(),
    );

    let ours = Ran::of(&mut command(&folder, &["run", "-"]), &program);
    let clisp = Ran::of(&mut bare_lisp("clisp", &folder, "driver.lisp"), "");
    for ran in [&clisp, &ours] {
        assert_eq!(
            ran.stdout.matches(SEPARATOR).count(),
            forms.len(),
            "{}",
            ran.stderr
        );
    }
    let outputs = ours
        .stdout
        .split(SEPARATOR)
        .zip(clisp.stdout.split(SEPARATOR));
    for (form, (ours, clisp)) in forms.iter().zip(outputs) {
        assert_eq!(ours, clisp, "{form}");
    }
}

fn the_corpus_evaluates_alike() {
    let lines = include_str!("corpus.lisp")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with(';'));
    let lines: Vec<_> = lines.collect();
    let forms: Vec<_> = lines
        .chunk_by(|_, next| next.starts_with(' '))
        .map(|form| form.join("\n"))
        .collect();
    assert!(forms.len() > 80);
    assert_alike(&forms);
}

fn random_values_break_into_the_same_lines() {
    let mut random = Random::new(1);
    assert_alike(
        &(0..1500)
            .map(|_| format!("'{}", value(&mut random, 3)))
            .collect::<Vec<_>>(),
    );
}

fn random_arithmetic_agrees() {
    let mut random = Random::new(2);
    let form = |_| format!("(or (ignore-errors {}) 'fails)", expression(&mut random, 2));
    assert_alike(&(0..3000).map(form).collect::<Vec<_>>());
}

/// Another build of CLISP may have other extensions, so only the standard's names are compared.
fn the_reserved_names_are_clisps() {
    const SCRIPT: &str = "(do-external-symbols (name :cl)
                            (when (and (boundp name) (not (member name '(t nil)))) (print name)))";
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("names.lisp"), SCRIPT);
    let clisp = Ran::of(&mut bare_lisp("clisp", &folder, "names.lisp"), "").stdout;
    let ours = std::fs::read_to_string(root("src/harness/lisp/eval/reserved.txt")).unwrap();
    assert!(clisp.contains("*PACKAGE*"));
    for name in clisp.split_whitespace() {
        assert!(ours.split_whitespace().any(|it| it == name), "{name}");
    }
}

fn value(random: &mut Random, depth: usize) -> String {
    let values = |random: &mut Random, count, depth| {
        (0..count)
            .map(|_| value(random, depth))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let size = 1 + random.below(7);
    match random.below(if depth == 0 { 4 } else { 13 }) {
        0 => "nil".into(),
        1 => "x".repeat(size * 3),
        2 => number(random),
        3 => format!("\"{}\"", "ab ".repeat(size)),
        4 => format!(
            "({} . {})",
            values(random, size, depth - 1),
            value(random, depth - 1)
        ),
        5 => format!("#({})", values(random, size, depth - 1)),
        6 | 7 => {
            let rows =
                (0..=random.below(4)).map(|_| format!("({})", values(random, size, depth / 2)));
            format!("#2A({})", rows.collect::<String>())
        }
        8 => format!(
            "#S(estado :pontos {} :tabuleiro {})",
            value(random, depth - 1),
            value(random, depth - 1)
        ),
        9 => format!("'{}", value(random, depth - 1)),
        _ => format!("({})", values(random, size, depth - 1)),
    }
}

fn number(random: &mut Random) -> String {
    let integer = random.below(41) as i64 - 20;
    match random.below(7) {
        0 => format!("{integer}/{}", 1 + random.below(12)),
        1 => format!("{integer}.{}", random.below(100)),
        2 => format!("{integer}.{}d{}", random.below(100), random.below(9)),
        3 => format!("{integer}{:018}", random.below(1_000_000_000)),
        _ => integer.to_string(),
    }
}

fn expression(random: &mut Random, depth: usize) -> String {
    if depth == 0 {
        return number(random);
    }
    let operators = [
        "+", "-", "*", "/", "max", "min", "floor", "ceiling", "round", "truncate", "mod", "rem",
    ];
    let operator = random.pick(&operators).unwrap();
    format!(
        "({operator} {} {})",
        expression(random, depth - 1),
        expression(random, depth - 1)
    )
}
