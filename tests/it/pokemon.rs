//! The Pokémon battle: the worked examples, the real files, local play, and marks.

mod network;
mod server;

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;

use crate::companion::{assert_marks, value_of};
use crate::support::{Ran, command, data, root, tests, write};

const REAL: &str = "GABARITO_POKEMON";

pub fn tests() -> Vec<Trial> {
    let here = tests![
        the_worked_examples_hold: Data(REAL),
        the_type_table_is_the_real_one: Data(REAL),
        the_real_files_battle_as_batalha_says: Data(REAL),
        the_built_in_creatures_battle_as_batalha_says,
        a_person_is_asked_again_after_a_bad_move,
        a_data_file_reads_however_it_was_saved,
        bad_input_is_named,
        the_solution_gets_full_marks: Clisp,
        the_faulty_fixture_is_blamed_exactly: Clisp,
    ];
    here.into_iter().chain(network::tests()).collect()
}

fn real(name: &str) -> PathBuf {
    data(REAL).unwrap().join(format!("{name}.txt"))
}

fn built_in(name: &str) -> PathBuf {
    root(&format!(
        "src/companions/pokemon/program/creatures/{name}.txt"
    ))
}

/// A form that reads this data file.
fn reading(path: impl AsRef<Path>) -> String {
    format!("(le-pokemon \"{}\")", fs::read_to_string(path).unwrap())
}

fn play(folder: impl AsRef<Path>, arguments: &str, typed: &str) -> Ran {
    let arguments = ["play", "pokemon"]
        .into_iter()
        .chain(arguments.split_whitespace());
    Ran::of(&mut command(folder, &Vec::from_iter(arguments)), typed)
}

fn the_worked_examples_hold() {
    let [p, b, g] = ["Pikachu", "Bulbasaur", "Gastly"].map(|name| reading(real(name)));
    let set_up = format!(
        "(setf p {p} b {b} g {g})
         (defun at (hp pokemon) (list* (first pokemon) (second pokemon) hp (cdddr pokemon)))
         (defun estimates (foe) (mapcar (lambda (id) (calcula-dano p foe id nil 85)) '(1 2 3 4)))"
    );
    for (form, value) in [
        (
            "(list (efetividade 12 11 3) (efetividade 13 11 3) (efetividade 0 8 3))",
            "(50 200 0)",
        ),
        (
            "(list (calcula-dano p b 4 nil 100) (calcula-dano p b 4 t 100))",
            "(136 267)",
        ),
        ("(calcula-dano g b 2 nil 100)", "296"),
        (
            "(list (estimates b) (estimates g))",
            "((43 33 49 116) (50 0 0 134))",
        ),
        ("(melhor-ataque p b)", "4"),
        (
            "(mapcar (lambda (hp) (melhor-ataque (at hp p) (at 40 b))) '(180 36 35))",
            "(1 1 4)",
        ),
        (
            "(list (batalha p b 1) (batalha p g 1))",
            "((2 0 80 3) (2 0 31 3))",
        ),
        (
            "(- 180 (third (second (realiza-ataque b p 4 71 482 91))))",
            "73",
        ),
        (
            "(- 200 (third (second (realiza-ataque p b 4 37 241 88))))",
            "120",
        ),
        (
            "(- 180 (third (second (realiza-ataque b p 4 61 89 88))))",
            "138",
        ),
    ] {
        assert_eq!(
            value_of("pokemon", &format!("{set_up}\n{form}")),
            value,
            "{form}"
        );
    }
}

fn the_type_table_is_the_real_one() {
    let text = fs::read_to_string(real("tipos")).unwrap();
    let words = Vec::from_iter(text.split_whitespace());
    let (kinds, table) = words[1..].split_at(2 * 16);
    let list = |items: Vec<String>| format!("({})", items.join(" "));

    let percent = |word: &&str| (100.0 * word.parse::<f64>().unwrap()).to_string();
    let ours = "(let (all) (dotimes (n 256 (reverse all)) (push (efetividade (floor n 16) (mod n 16) 16) all)))";
    assert_eq!(
        value_of("pokemon", ours),
        list(table.iter().map(percent).collect())
    );

    // With no attack, only a special move does more than the 2 that any does.
    let ours = "(let (all) (dotimes (n 16 (reverse all))
                  (setf it (pokemon :atk 0 :ataques (list (list \"A\" n 100 50 1))))
                  (push (if (> (calcula-dano it (pokemon) 1 nil 100) 3) 1 0) all)))";
    let flags = kinds.chunks(2).map(|kind| kind[1].to_owned());
    assert_eq!(value_of("pokemon", ours), list(flags.collect()));
}

/// Each of `names` meets each, computer against computer.
fn battle_as_batalha_says(folder: PathBuf, names: &[&str], file: fn(&str) -> PathBuf) {
    for (first, second) in names.iter().flat_map(|a| names.iter().map(move |b| (a, b))) {
        let ran = play(
            &folder,
            &format!("local {first} {second} --player1 computer --seed 5"),
            "",
        );
        let [p1, p2] = [first, second].map(|name| reading(file(name.trim_end_matches(".txt"))));
        let told = value_of(
            "pokemon",
            &format!(
                "(setf pair (list {p1} {p2}) it (batalha (first pair) (second pair) 5) n (first it))
                 (format nil \"~A attacks. ~A~A wins, with ~A HP left.\" (fourth it) (car (nth (1- n) pair))
                         (if (equal (first pair) (second pair)) (format nil \" ~A\" n) \"\") (nth n it))"
            ),
        );
        let (attacks, last) = (
            ran.stdout.matches(" uses ").count(),
            ran.stdout.lines().last(),
        );
        assert_eq!(
            format!("{attacks} attacks. {}", last.unwrap()),
            told.trim_matches('"')
        );
    }
}

fn the_real_files_battle_as_batalha_says() {
    let names = ["Pikachu.txt", "Bulbasaur.txt", "Gastly.txt"];
    battle_as_batalha_says(data(REAL).unwrap(), &names, real);
}

fn the_built_in_creatures_battle_as_batalha_says() {
    battle_as_batalha_says(
        root("docs"),
        &["boitata", "curupira", "iara", "saci"],
        built_in,
    );
}

const OWL: &str =
    "Coruja-do-Sertão\n20\n55\n30\n25\n40\n35\n2\n16\n2\nPeck\n2\n95\n35\n1\nHoot\n13\n80\n60\n0\n";

fn a_person_is_asked_again_after_a_bad_move() {
    let scratch = tempfile::tempdir().unwrap();
    write(scratch.path().join("owl.txt"), OWL);
    let typed = "\u{feff}3\r\n2\n0\npeck\n\n 1 \n1\n0\n0\n0\n0\n0\n";
    let ran = play(&scratch, "local owl.txt owl.txt --seed 2", typed);
    insta::assert_snapshot!("a_person_plays", ran);
}

fn a_data_file_reads_however_it_was_saved() {
    let scratch = tempfile::tempdir().unwrap();
    let battle = |bytes: Vec<u8>| {
        write(scratch.path().join("owl.txt"), bytes);
        play(
            &scratch,
            "local owl.txt saci --player1 computer --seed 1",
            "",
        )
        .stdout
    };
    let clean = battle(OWL.into());
    assert!(
        clean.starts_with("Coruja-do-Sertão (55 HP) against Saci"),
        "{clean}"
    );
    let windows = format!("\u{feff}{}\r\n\r\n", OWL.replace('\n', " \r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = OWL.chars().map(|c| c as u8).collect();
    for bytes in [windows.into_bytes(), utf16, latin1] {
        assert_eq!(battle(bytes), clean);
    }
}

fn bad_input_is_named() {
    let scratch = tempfile::tempdir().unwrap();
    write(scratch.path().join("bad.txt"), OWL.replace("95", "195"));
    write(scratch.path().join("empty.txt"), "");
    for (arguments, cause) in [
        (
            "local bad.txt",
            "bad.txt: line 13: a move's accuracy must be a whole number from 0 to 100, not \"195\"",
        ),
        (
            "local saci empty.txt",
            "empty.txt: the text ends before a name",
        ),
        (
            "local mew",
            "mew: there is no such file, and the built-in creatures are boitata, curupira",
        ),
        (
            "local --seed 0",
            "a seed is a number from 1 to 2147483646, not 0",
        ),
        ("server --address 127.0.0.1", "cannot listen on 127.0.0.1: "),
        ("", "the input ended before the battle did"),
    ] {
        let ran = play(&scratch, arguments, "");
        assert!(
            ran.status == 2 && ran.stderr.contains(cause),
            "{arguments}: {ran}"
        );
    }
}

fn the_solution_gets_full_marks() {
    assert_marks("pokemon", "solution.lisp", &[]);
}

fn the_faulty_fixture_is_blamed_exactly() {
    assert_marks("pokemon", "faulty.lisp", &["calcula-dano", "cria-bs"]);
}
