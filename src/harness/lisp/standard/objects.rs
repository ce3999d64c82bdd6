//! Equalities and type predicates.

use crate::harness::lisp::{Library, Value};

type Predicate = fn(&Value) -> bool;

const PREDICATES: &[(&str, Predicate)] = &[
    ("not", Value::is_nil),
    ("null", Value::is_nil),
    ("atom", |object| !matches!(object, Value::Cons(_))),
    ("consp", |object| matches!(object, Value::Cons(_))),
    ("listp", |object| {
        matches!(object, Value::Cons(_) | Value::Nil)
    }),
    ("symbolp", |object| {
        matches!(object, Value::Symbol(_) | Value::Nil)
    }),
    (
        "keywordp",
        |object| matches!(object, Value::Symbol(symbol) if symbol.name().starts_with(':')),
    ),
    ("numberp", |object| matches!(object, Value::Number(_))),
    ("realp", |object| matches!(object, Value::Number(_))),
    (
        "rationalp",
        |object| matches!(object, Value::Number(number) if !number.is_float()),
    ),
    (
        "floatp",
        |object| matches!(object, Value::Number(number) if number.is_float()),
    ),
    (
        "integerp",
        |object| matches!(object, Value::Number(number) if number.is_integer()),
    ),
    ("characterp", |object| matches!(object, Value::Character(_))),
    ("arrayp", |object| matches!(object, Value::Array(_))),
    (
        "vectorp",
        |object| matches!(object, Value::Array(array) if array.is_vector()),
    ),
    (
        "stringp",
        |object| matches!(object, Value::Array(array) if array.is_string()),
    ),
    ("functionp", |object| matches!(object, Value::Function(_))),
];

pub fn define(library: &mut Library) {
    library.function("eq x y", |x: Value, y: Value| x.is(&y));
    library.function("eql x y", |x: Value, y: Value| x.eql(&y));
    library.function("equal x y", |x: Value, y: Value| x.equal(&y));
    library.function("equalp x y", |x: Value, y: Value| x.equalp(&y));
    for (name, holds) in PREDICATES {
        library.function(&format!("{name} object"), |object: Value| holds(&object));
    }
}
