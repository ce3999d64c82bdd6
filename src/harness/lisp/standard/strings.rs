//! Functions on characters and strings.

use std::rc::Rc;

use num_bigint::BigInt;

use super::Lacking;
use super::numbers::RELATIONS;
use crate::harness::lisp::value::Array;
use crate::harness::lisp::value::letters::{self, downcase, upcase};
use crate::harness::lisp::{FromLisp, Library, Optional, Result, Signal, Symbol, Value, budget};

/// A string, or a symbol or a character standing for one.
struct Text(String);

impl FromLisp for Text {
    fn from_lisp(value: &Value) -> Result<Self> {
        string(value.clone())?.to().map(Self)
    }
}

pub fn define(library: &mut Library) {
    define_characters(library);
    library.function("string object", string);
    library.function("symbol-name symbol", symbol_name);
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
    library.function(
        "string-upcase string &key start",
        |Text(text): Text, _: Lacking| text.chars().map(upcase).collect::<Result<String>>(),
    );
    library.function(
        "string-downcase string &key start",
        |Text(text): Text, _: Lacking| text.chars().map(downcase).collect::<Result<String>>(),
    );
    library.function(
        "string= a b &key start1",
        |Text(a): Text, Text(b): Text, _: Lacking| a == b,
    );
    library.function(
        "string-equal a b &key start1",
        |Text(a): Text, Text(b): Text, _: Lacking| {
            let mut pairs = a.chars().zip(b.chars());
            pairs.try_fold(
                a.chars().count() == b.chars().count(),
                |same, (a, b)| -> Result<_> { Ok(same && letters::same(a, b)?) },
            )
        },
    );
    for (name, relation) in RELATIONS.into_iter().filter(|(name, _)| *name != "=") {
        // True is the index of the first difference.
        library.function(
            &format!("string{name} a b &key start1"),
            move |Text(a): Text, Text(b): Text, _: Lacking| {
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
    library.function(
        "char/= character &rest characters",
        |first: char, mut all: Vec<char>| {
            all.push(first);
            all.sort_unstable();
            all.is_sorted_by(|a, b| a < b)
        },
    );
    library.function(
        "char-equal character &rest characters",
        |first: char, rest: Vec<char>| {
            rest.iter().try_fold(true, |same, c| {
                letters::same(first, *c).map(|it| same && it)
            })
        },
    );
    library.function("char-upcase character", upcase);
    library.function("char-downcase character", downcase);
    library.function("char-code character", |c: char| u32::from(c));
    library.function("code-char code", code_char);
    library.function("alpha-char-p character", letters::is_letter);
    library.function(
        "digit-char-p character &optional radix",
        |c: char, _: Lacking| letters::digit(c),
    );
}

fn characters(string: &Value) -> Result<&Rc<Array>> {
    match string {
        Value::Array(array) if array.is_string() => Ok(array),
        _ => Err(Signal::expected("a string", string)),
    }
}

fn string(object: Value) -> Result<Value> {
    match &object {
        Value::Nil | Value::Symbol(_) => symbol_name(object),
        Value::Character(c) => Ok(Value::string(&c.to_string())),
        _ => characters(&object).cloned().map(Value::Array),
    }
}

fn symbol_name(symbol: Value) -> Result<Value> {
    match &symbol {
        Value::Nil => Ok(Value::name_of(&Symbol::new("NIL"))),
        Value::Symbol(symbol) => Ok(Value::name_of(symbol)),
        _ => Err(Signal::expected("a symbol", &symbol)),
    }
}

fn code_char(code: BigInt) -> Result<Option<char>> {
    match u32::try_from(code) {
        Ok(0xd800..=0xdfff) => Err(Signal::unsupported("a surrogate character")),
        code => Ok(code.ok().and_then(char::from_u32)),
    }
}
