//! Tests of the reader, seen through the printer.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn reprinted(text: &str) -> String {
    match read(text) {
        Ok(forms) => forms
            .iter()
            .map(Form::to_string)
            .collect::<Vec<_>>()
            .join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn reads_common_lisp_and_not_scheme() {
    for (text, expected) in [
        (
            "(1+ x) (1- x) 2/4 1. 1.5d0 -.5 1e7 #xff",
            "(1+ X) (1- X) 1/2 1 1.5d0 -0.5 1.0E7 255",
        ),
        (
            "123456789012345678901234567890",
            "123456789012345678901234567890",
        ),
        (
            r#""a\nb\"" a'b |a b| :key () nil"#,
            r#""anb\"" A 'B |a b| :KEY NIL NIL"#,
        ),
        (r"#\a #\space #\( #'car", r"#\a #\Space #\( #'CAR"),
        (
            "(3 . #2a((t nil)(t t))) #(1) #s(a :b 1)",
            "(3 . #2A((T NIL) (T T))) #(1) #S(A :B 1)",
        ),
        (
            "(a . (b . (c))) (a . nil) (a . ()) (a . 'b)",
            "(A B C) (A) (A) (A QUOTE B)",
        ),
        ("\u{feff}a ; b\r\n#| c #| d |# |# e", "A E"),
    ] {
        assert_eq!(reprinted(text), expected);
    }
}

#[test]
fn errors_have_a_place_and_a_cause() {
    for (text, expected) in [
        ("a\n (b (c)", "2:2: this parenthesis is never closed"),
        (
            "(a\u{200b})",
            "1:2: this name has an invisible character, U+200B",
        ),
        ("(a))", "1:4: this parenthesis closes nothing"),
        ("(a \"b)", "1:4: this string is never closed"),
        ("(a ')", "1:5: a form is missing before this parenthesis"),
        (
            "#2A((1) (2 3))",
            "1:1: an array's rows must be lists of one length",
        ),
        (
            "#+clisp a",
            "1:1: #+ is outside the supported subset of Lisp",
        ),
        ("1/0", "1:1: this ratio divides by zero"),
        ("((x . y) a . b c)", &format!("1:12: {MISPLACED_DOT}")),
        ("(a .)", &format!("1:4: {MISPLACED_DOT}")),
        ("(a . . b)", &format!("1:6: {MISPLACED_DOT}")),
        (
            &"'".repeat(100_000),
            "1:121: forms are nested more than 120 deep",
        ),
    ] {
        assert_eq!(reprinted(text), expected);
    }
}

#[test]
fn items_know_their_places() {
    let text = "; é\n(a\n  '(b c))";
    let forms = read(text).unwrap();
    let quoted = &forms[0].items()[1];
    assert_eq!(&text[quoted.span()], "'(b c)");
    assert_eq!(quoted.items()[1].items()[1].position().to_string(), "3:7");
}

#[test]
fn long_and_deep_lists_do_not_overflow_the_stack() {
    let items = "1 ".repeat(200_000);
    assert_eq!(
        read(&format!("({items})")).unwrap()[0]
            .datum()
            .as_list()
            .unwrap()
            .len(),
        200_000
    );
    assert_eq!(
        read(&format!("({items} . 1 2)")).unwrap_err().message,
        MISPLACED_DOT
    );
    let deep = format!("{}A{}", "(".repeat(MAX_NESTING), ")".repeat(MAX_NESTING));
    assert_eq!(reprinted(&deep), deep);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 3000, failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_read_prints_to_the_same(text in r#"([()'. |\\"1e/é-]|#2A|#'|#\\|#| \. ){0,12}"#) {
        for form in read(&text).unwrap_or_default() {
            prop_assert_eq!(read(&form.datum().source()), Ok(vec![form]));
        }
    }
}
