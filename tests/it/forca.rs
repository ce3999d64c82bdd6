//! Forca: the worked examples, the program, and the samples' marks.

use std::collections::BTreeSet;
use std::fs;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use sha2::{Digest, Sha256};
use tempfile::tempdir;

use crate::companion::{assert_marks, value_of};
use crate::support::{BRAZILIAN, Ran, gabarito, tests, write};

const RHYMES: &str = "bato\ngato\njato\nmato\npato\nrato\n";

pub fn tests() -> Vec<Trial> {
    tests![
        the_worked_examples_hold,
        the_games_on_the_reference_vocabulary_hold: Brazilian,
        the_reference_vocabulary_gives_the_acceptance_figure: Brazilian,
        a_trace_shows_each_guess,
        a_sample_comes_near_the_exact_share,
        the_built_in_list_needs_no_file,
        a_vocabulary_reads_alike_however_it_was_saved,
        normalising_strips_accents_drops_and_sorts,
        bad_input_is_named,
        the_solution_has_full_marks: Clisp,
        the_faulty_sample_is_blamed_exactly: Clisp,
    ]
}

fn play(words: impl AsRef<[u8]>, options: &str) -> Ran {
    let folder = tempdir().unwrap();
    write(folder.path().join("words.txt"), words);
    let arguments = format!("play forca words.txt {options}");
    gabarito(&folder, &Vec::from_iter(arguments.split_whitespace()))
}

fn the_worked_examples_hold() {
    let lists = r#"(setf v '("bala" "bola" "bolo" "cola" "mala" "sol")
                         w '("bato" "gato" "jato" "mato" "pato" "rato"))"#;
    for (form, value) in [
        (r#"(tentar-letra "bala" 5 "a")"#, "((1 3) 5)"),
        (r#"(tentar-letra "bala" 5 "o")"#, "(NIL 4)"),
        (
            "(frequencias (filtrar-tamanho v 4) nil)",
            "((a 6) (l 5) (o 4) (b 3) (c 1) (m 1))",
        ),
        (r#"(jogar-forca v "cola" 5 0)"#, "(T aolb cola 4)"),
        (
            r#"(prin1-to-string (jogar-forca v "sol" 5 0))"#,
            r#"(T "" "sol" 5)"#,
        ),
        ("(contar-vitorias v 5)", "6"),
        ("(contar-vitorias v 1)", "2"),
        (r#"(jogar-forca w "rato" 5 0)"#, "(NIL atobgjm pato 1)"),
        (r#"(jogar-forca w "rato" 5 1)"#, "(T atobgjm rato 1)"),
        ("(contar-vitorias w 5)", "5"),
    ] {
        assert_eq!(
            value_of("forca", &format!("{lists} {form}")),
            value,
            "{form}"
        );
    }
}

/// FOR-9, made without the product and held to its checksum.
fn reference_vocabulary() -> BTreeSet<String> {
    let plain = |letter| {
        let mut pairs = "àáâãçéêíóôõúü".chars().zip("aaaaceeiooouu".chars());
        pairs
            .find(|pair| pair.0 == letter)
            .map_or(letter, |pair| pair.1)
    };
    let text = fs::read_to_string(BRAZILIAN).unwrap();
    let text = text
        .chars()
        .map(|it| if it.is_ascii() { it } else { plain(it) });
    let text = String::from_iter(text);
    let words = text
        .lines()
        .filter(|word| word.bytes().all(|it| it.is_ascii_lowercase()));
    let words = BTreeSet::from_iter(words.map(str::to_owned));
    let digest = Sha256::digest(String::from_iter(
        words.iter().flat_map(|word| [word, "\n"]),
    ));
    assert_eq!(
        String::from_iter(digest.iter().map(|byte| format!("{byte:02x}"))),
        "114ecb13833094d2d33adce0a9ffa57df6e0d62e8910d9b57f0a4107f7240422"
    );
    words
}

fn the_games_on_the_reference_vocabulary_hold() {
    let vocabulary = reference_vocabulary();
    let last_life = r#"(setf game (jogar-forca words "boi" 5 0))
        (dolist (letter (map 'list #'string (second game)))
          (setf words (filtrar-letra words letter (first (tentar-letra "boi" 5 letter)))))
        (list (second game) (fourth game) (length words))"#;
    for (length, forms, value) in [
        (
            5,
            r#"(jogar-forca words "forca" 5 0)"#,
            "(T airotcf forca 3)",
        ),
        (
            9,
            r#"(jogar-forca words "algoritmo" 5 0)"#,
            "(T aeoi algoritmo 4)",
        ),
        (3, last_life, "(aosmr 1 13)"),
    ] {
        // Words of other lengths are never candidates, and would only take time to read.
        let words = vocabulary.iter().filter(|word| word.len() == length);
        let words = String::from_iter(words.map(|word| format!("{word:?} ")));
        assert_eq!(
            value_of("forca", &format!("(setf words '({words})) {forms}")),
            value
        );
    }
}

fn the_reference_vocabulary_gives_the_acceptance_figure() {
    let ran = gabarito(".", &["play", "forca", BRAZILIAN, "--normalise", "--exact"]);
    assert_eq!(ran.stdout, "won 245545 of 254384 (96.53%)\n");
}

fn a_trace_shows_each_guess() {
    insta::assert_snapshot!(
        "trace",
        play(format!("{RHYMES}tato\nsol\n"), "--secret rato")
    );
    let lucky = play(RHYMES, "--secret rato -k 1").stdout;
    assert!(lucky.ends_with("guessed rato, and won\n"), "{lucky}");
}

fn a_sample_comes_near_the_exact_share() {
    assert_eq!(
        play(RHYMES, "--exact --lives 3").stdout,
        "won 3 of 6 (50.00%)\n"
    );
    let wins = |seed| -> u32 {
        let ran = play(RHYMES, &format!("--games 10000 --lives 3 --seed {seed}"));
        ran.stdout.split(' ').nth(1).unwrap().parse().unwrap()
    };
    // Four standard deviations.
    assert!(wins(1).abs_diff(5000) < 200 && wins(2).abs_diff(5000) < 200);
    assert!(wins(1) == wins(1) && wins(1) != wins(2));
}

fn the_built_in_list_needs_no_file() {
    let exact = gabarito(".", &["play", "forca", "--exact"]);
    assert_eq!(exact.stdout, "won 385 of 406 (94.83%)\n");
    let traced = gabarito(".", &["play", "forca"]).stdout;
    assert!(
        traced.lines().last().unwrap().starts_with("guessed "),
        "{traced}"
    );
}

fn a_vocabulary_reads_alike_however_it_was_saved() {
    let clean = play("pão\nmão\nMão\n", "--secret mão").stdout;
    assert!(clean.contains("3: pão mão Mão\nã       _ã_"), "{clean}");
    for saved in [
        "\u{feff}pão \r\n\r\nmão\r\nMão\r\npão\r\n\r\n".as_bytes(),
        "pa\u{303}o\nma\u{303}o\nMa\u{303}o".as_bytes(),
        b"p\xe3o\nm\xe3o\nM\xe3o\n",
    ] {
        assert_eq!(play(saved, "--secret mão").stdout, clean);
    }
}

fn normalising_strips_accents_drops_and_sorts() {
    let ran = play(
        "pão\nmão\nRio\nmao\nd'a\nsão paulo\ncéu\n",
        "--normalise --secret pão",
    );
    assert!(ran.stdout.contains(" 3: ceu mao pao\n"), "{ran}");
}

fn bad_input_is_named() {
    let long = "a".repeat(101);
    for (words, options, cause) in [
        ("\n \n", "--exact", "words.txt: there is no word in it"),
        (
            "Rio\n",
            "--normalise",
            "words.txt: it has no word of the letters a to z alone",
        ),
        (
            "sol\nbom dia\n",
            "",
            "words.txt:2: this line has more than one word",
        ),
        (
            "sol\u{1b}[2J\n",
            "",
            "words.txt:1: this word has a control character",
        ),
        (
            &long,
            "",
            "words.txt:1: this word is over the limit of 100 letters",
        ),
        (
            RHYMES,
            "--secret Rato",
            r#""Rato" is not in the vocabulary, but "rato" is"#,
        ),
        (RHYMES, "--lives 0", "0 is not in 1..=99"),
        (RHYMES, "--games 0", "0 is not in 1..="),
        (RHYMES, "--exact --secret rato", "cannot be used with"),
    ] {
        let ran = play(words, options);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran}");
    }
}

fn the_solution_has_full_marks() {
    assert_marks("forca", "solution.lisp", &[]);
}

fn the_faulty_sample_is_blamed_exactly() {
    assert_marks("forca", "faulty.lisp", &["filtrar-letra", "frequencias"]);
}
