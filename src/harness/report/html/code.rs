//! Lisp source as numbered lines of coloured pieces, for the `code` macro of `parts.html`.

use serde::Serialize;

use crate::harness::syntax::{Kind, Node, Tree};

/// The operators that give code its shape.
const STRUCTURAL: &[&str] = &[
    "defun",
    "defmacro",
    "defmethod",
    "defstruct",
    "defclass",
    "defvar",
    "defparameter",
    "defconstant",
    "lambda",
    "let",
    "let*",
    "flet",
    "labels",
    "if",
    "when",
    "unless",
    "cond",
    "case",
    "loop",
    "do",
    "do*",
    "dolist",
    "dotimes",
    "progn",
    "return",
    "return-from",
    "setf",
    "setq",
    "and",
    "or",
];

#[derive(Serialize)]
pub struct Line {
    pub number: usize,
    /// Each stretch of one colour: its class, and its text.
    pieces: Vec<(&'static str, String)>,
}

/// The lines of `source`, numbered from `first`.
pub fn lines(source: &str, first: usize) -> Vec<Line> {
    let tree = Tree::of(source.trim_end());
    let mut lines = vec![Vec::<(&str, String)>::new()];
    for token in tree.root().walk().filter(|it| it.kind().is_token()) {
        for (index, text) in token.text().split('\n').enumerate() {
            lines.extend((index > 0).then(Vec::new));
            let Some(line) = lines.last_mut() else {
                continue;
            };
            match (line.last_mut(), class(token)) {
                (Some((last, joined)), class) if *last == class => joined.push_str(text),
                (_, class) => line.push((class, text.to_owned())),
            }
        }
    }
    let line = |(number, pieces)| Line { number, pieces };
    (first..).zip(lines).map(line).collect()
}

fn class(token: Node) -> &'static str {
    let is_constant = |word: &str| word.starts_with(':') || word.parse::<i64>().is_ok();
    match token.kind() {
        Kind::Comment => "comment",
        Kind::String | Kind::Character => "string",
        Kind::Stray => "bad",
        _ if token.is_one_of(STRUCTURAL) => "operator",
        _ if token.is_one_of(&["t", "nil"]) || token.word().is_some_and(is_constant) => "constant",
        _ => "",
    }
}
