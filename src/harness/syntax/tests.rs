use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::parser::MOST_PASSES;
use super::*;

/// Each form that holds others is in brackets.
fn shape(node: Node) -> String {
    let inside: Vec<_> = node.children().map(shape).collect();
    match node.kind() {
        Kind::Root => inside.join(" "),
        kind if kind.is_token() => node.text().to_owned(),
        _ => format!("[{}]", inside.join(" ")),
    }
}

#[test]
fn all_standard_syntax_has_its_shape() {
    for (text, expected) in [
        ("`(a ,b ,@c ,.d)", "[[a [b] [c] [d]]]"),
        ("#+a #-(or) b c", "[a [[or] b]] c"),
        ("#+#+a b c d e", "[[a b] c] d e"),
        ("#.(a) #1=b #1# #'c", "[[a]] [b] #1# [c]"),
        ("#(a) #3(a) #2a() #p\"a\"", "[[a]] [[a]] [[]] [\"a\"]"),
        ("#:a #*01 #xff #36rz a#b", "#:a #*01 #xff #36rz a#b"),
        (r"(#\) #\| #\\ #\é #\Tab)", r"[#\) #\| #\\ #\é #\Tab]"),
        (r"a|b )\||c\ d'e", r"a|b )\||c\ d [e]"),
        ("' #| #| a |# |# ; b\n c", "[c]"),
        ("a\u{a0}b", "a\u{a0}b"),
    ] {
        let tree = Tree::of(text);
        assert_eq!(shape(tree.root()), expected);
        assert_eq!(tree.errors(), [], "{text}");
    }
}

fn defined(outline: &Outline) -> Vec<String> {
    outline
        .definitions()
        .map(|definition| definition.name().to_owned())
        .collect()
}

#[test]
fn parentheses_in_strings_characters_and_comments_do_not_count() {
    let text =
        "(defun a () \"(\\\"\" #\\( #\\; |)|) ; (\n#| ( #| ) |# |# #+clisp (defun b ()) '#2A((1))";
    let outline = Outline::of("f", text);
    assert_eq!(outline.flaws, []);
    assert_eq!(outline.forms.len(), 3);
    assert_eq!(defined(&outline), ["a", "b"]);
}

#[test]
fn a_missing_parenthesis_costs_one_definition() {
    let outline = Outline::of(
        "f",
        "(defun a () 1)\n(defun b ()\n  (+ 1 2)\n(defun c () 3)\n",
    );
    assert_eq!(defined(&outline), ["a", "c"]);
    assert_eq!(outline.flaws[0].place.to_string(), "f:2:1");
    assert_eq!(outline.flaws[0].definition.as_deref(), Some("b"));
}

#[test]
fn an_extra_parenthesis_costs_nothing() {
    let outline = Outline::of("f", "(defun a () 1))\n(defstruct (b (:copier c)))");
    assert_eq!(defined(&outline), ["a", "b", "c"]);
    assert_eq!(outline.flaws[0].place.to_string(), "f:1:15");
}

#[test]
fn work_is_linear_and_no_depth_overflows_the_stack() {
    for piece in [
        "(",
        "'",
        ")",
        "a ",
        "#+",
        "#|\n(def",
        "(def\n",
        "(def \"\n",
        "(')",
    ] {
        let text = piece.repeat(100_000);
        let parser = Parser::run(&text, Origin::Source);
        assert!(parser.work <= (MOST_PASSES + 3) * text.len(), "{piece}");
        assert_eq!(tokens(&parser.into_tree()), text);
    }
}

#[test]
fn the_outline_ends_at_the_fortieth_flaw() {
    let outline = Outline::of("f", &"(defun a (\n(defun b ())\n".repeat(1000));
    assert_eq!((outline.flaws.len(), outline.forms.len()), (40, 39));
}

fn tokens(tree: &Tree) -> String {
    let tokens = tree.root().walk().filter(|it| it.kind().is_token());
    tokens.map(Node::text).collect()
}

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
        r#"([()"|#\\;'`,@+.=1a \r\nç\u{a0}]|\n\(def){0,40}"#,
    ]
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        cases: 3000,
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_is_the_tokens_of_its_tree(text in any_text()) {
        for tree in [Tree::of(&text), Tree::of_data(&text)] {
            prop_assert_eq!(&tokens(&tree), &text);
            prop_assert_eq!(tree.root().walk().all(Node::is_whole), tree.errors().is_empty());
        }
        for form in Outline::of("f", &text).forms {
            prop_assert_eq!(Outline::of("f", &form.text).flaws, []);
        }
    }
}
