//! Functions on characters and strings.

use std::rc::Rc;

use super::numbers::RELATIONS;
use crate::harness::lisp::value::Array;
use crate::harness::lisp::{FromLisp, Library, Optional, Result, Signal, Value, budget};

/// A string, or a symbol or a character standing for one.
struct Text(String);

impl FromLisp for Text {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(Self(match value {
            Value::Nil => "NIL".into(),
            Value::Symbol(symbol) => symbol.name().trim_start_matches(':').into(),
            Value::Character(c) => c.to_string(),
            _ => value.to()?,
        }))
    }
}

pub fn define(library: &mut Library) {
    define_characters(library);
    library.function("string object", |object: Value| match &object {
        Value::Array(array) if array.is_string() => Ok(object),
        _ => object.to().map(|Text(text)| Value::string(&text)),
    });
    library.function("symbol-name symbol", |symbol: Value| match symbol {
        Value::Nil | Value::Symbol(_) => symbol.to().map(|Text(name)| name),
        _ => Err(Signal::expected("a symbol", &symbol)),
    });
    library.function(
        "make-string size &key initial-element",
        |size: usize, element: Optional<char>| {
            budget::reserve(size).map(|()| element.0.unwrap_or('\0').to_string().repeat(size))
        },
    );
    library.function("char string index", |string: Value, index: usize| {
        characters(&string)?.get(&[index])
    });
    library.setter(
        "char new string index",
        |new: Value, string: Value, index: usize| characters(&string)?.set(&[index], new),
    );
    library.function("string-upcase string", |Text(text): Text| {
        text.chars().map(upcase).collect::<String>()
    });
    library.function("string-downcase string", |Text(text): Text| {
        text.chars().map(downcase).collect::<String>()
    });
    library.function("string= a b", |Text(a): Text, Text(b): Text| a == b);
    library.function("string-equal a b", |Text(a): Text, Text(b): Text| {
        a.chars().map(upcase).eq(b.chars().map(upcase))
    });
    for (name, relation) in RELATIONS.into_iter().filter(|(name, _)| *name != "=") {
        // True is the index of the first difference.
        library.function(
            &format!("string{name} a b"),
            move |Text(a): Text, Text(b): Text| {
                relation(a.cmp(&b))
                    .then(|| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count())
            },
        );
    }
}

fn define_characters(library: &mut Library) {
    for (name, relation) in RELATIONS {
        library.function(
            &format!("char{name} character &rest characters"),
            move |first: char, rest: Vec<char>| {
                std::iter::once(&first)
                    .chain(&rest)
                    .zip(&rest)
                    .all(|(a, b)| relation(a.cmp(b)))
            },
        );
    }
    library.function("char/= a b", |a: char, b: char| a != b);
    library.function("char-equal a b", |a: char, b: char| upcase(a) == upcase(b));
    library.function("char-upcase character", upcase);
    library.function("char-downcase character", downcase);
    library.function("char-code character", |c: char| u32::from(c));
    library.function("code-char code", char::from_u32);
    library.function("alpha-char-p character", char::is_alphabetic);
    library.function("digit-char-p character", |c: char| c.to_digit(10));
}

fn characters(string: &Value) -> Result<&Rc<Array>> {
    match string {
        Value::Array(array) if array.is_string() => Ok(array),
        _ => Err(Signal::expected("a string", string)),
    }
}

fn upcase(c: char) -> char {
    only(c.to_uppercase()).unwrap_or(c)
}

fn downcase(c: char) -> char {
    only(c.to_lowercase()).unwrap_or(c)
}

/// Lisp changes a letter's case only when the other case is one letter too.
fn only(mut letters: impl ExactSizeIterator<Item = char>) -> Option<char> {
    letters.next().filter(|_| letters.len() == 0)
}
