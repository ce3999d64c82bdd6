//! Every operator of the subset, on generated arguments. A form must do what it does in CLISP,
//! fail on both sides, or be refused by name.

use gabarito::tetris::Random;

use super::grammar::Grammar;
use super::{SEPARATOR, STRUCTURE};
use crate::support::{Ran, bare_lisp, command, root, write};

const OBSERVE: &str = include_str!("observe.lisp");

const FAILED: &str = "an error";

/// Evaluates each form apart, so that one which CLISP cannot read or expand fails alone.
const DRIVER: &str = r#"
    (mapc #'compile '(plain tails call observe))
    (with-open-file (forms "forms.lisp")
      (loop for line = (read-line forms nil) while line
            do (let ((*error-output* (make-broadcast-stream)))
                 (observe (lambda () (eval (read-from-string line)))))
               (format t "END-OF-FORM~%")))"#;

/// `GABARITO_SEED` tries other forms, and `GABARITO_ROUNDS` more of them.
pub fn every_operator_agrees_or_is_refused() {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let text = std::fs::read_to_string(root("tests/it/differential/grammar.txt")).unwrap();
    let forms = Grammar::new(&text.replace("\n  ", " ")).forms(
        setting("GABARITO_ROUNDS", 8),
        &mut Random::new(setting("GABARITO_SEED", 1) as u64),
    );

    let ours = here(&forms);
    let answered = forms.iter().zip(&ours).filter(|(_, it)| !is_refusal(it));
    let (answered, ours): (Vec<_>, Vec<_>) = answered.map(|(form, it)| (form.as_str(), it)).unzip();
    let differences: Vec<_> = (answered.iter().zip(ours).zip(in_clisp(&answered)))
        .filter(|((_, ours), clisp)| *ours != clisp)
        .map(|((form, ours), clisp)| format!("{form}\n  ours:  {ours:?}\n  CLISP: {clisp:?}\n"))
        .collect();

    let (tried, refused) = (forms.len(), forms.len() - answered.len());
    println!(
        "{tried} forms, {refused} refused, {} different",
        differences.len()
    );
    assert!(differences.is_empty(), "{}", differences.concat());
    assert!(refused < tried / 6, "refusing is no way to agree");
}

/// A limit is announced too, and `ignore-errors` hides neither.
fn is_refusal(observation: &str) -> bool {
    ["outside the supported subset", " outgrew ", " is circular"]
        .iter()
        .any(|words| observation.contains(words))
}

fn here(forms: &[String]) -> Vec<String> {
    let session: String = forms
        .iter()
        .map(|form| format!("(observe (lambda () {form}))\n'{SEPARATOR}\n"))
        .collect();
    let session = format!("(progn {OBSERVE} '{SEPARATOR})\n{session}");
    let ran = Ran::of(&mut command(root(""), &["repl"]), &session);
    observations(&ran, forms.len() + 1).split_off(1)
}

fn in_clisp(forms: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("forms.lisp"), forms.join("\n"));
    write(
        folder.path().join("driver.lisp"),
        [STRUCTURE, OBSERVE, DRIVER].concat(),
    );
    let ran = Ran::of(&mut bare_lisp("clisp", &folder, "driver.lisp"), "");
    observations(&ran, forms.len())
}

fn observations(ran: &Ran, count: usize) -> Vec<String> {
    let end = format!("{SEPARATOR}\n");
    let parts: Vec<_> = ran.stdout.split_terminator(&end).map(visible).collect();
    assert_eq!(parts.len(), count, "{}", ran.stderr);
    parts
}

/// The printed text, and the result without its line breaks. The prompt's own answer is dropped.
fn visible(output: &str) -> String {
    let Some((printed, result)) = output.rsplit_once("\nRESULT ") else {
        return if is_refusal(output) { output } else { FAILED }.into();
    };
    let result = result
        .strip_suffix("\nNIL\n")
        .filter(|it| !it.is_empty())
        .unwrap_or(result);
    match result.split_whitespace().collect::<Vec<_>>().join(" ") {
        failed if failed == "NIL" => FAILED.into(),
        result => {
            let printed: String = printed
                .chars()
                .filter(|c| *c == '\n' || !(c.is_control() || *c == '\u{fffd}'))
                .collect();
            format!("{printed} => {result}")
        }
    }
}
