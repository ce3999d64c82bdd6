//! Functions that call functions.

use std::rc::Rc;

use super::lists::nconc;
use super::sequences::{Elements, Kind, Sequence};
use crate::harness::lisp::eval::Function;
use crate::harness::lisp::value::Cell;
use crate::harness::lisp::{Interpreter, Library, Optional, Result, Signal, Value};

pub fn define(library: &mut Library) {
    library.function("identity object", |object: Value| object);
    library.function("constantly value", |value: Value| {
        Value::Function(Function::Constant(Rc::new(Cell::new(value))))
    });
    library.function(
        "funcall function &rest arguments",
        |lisp: &mut Interpreter, function: Value, arguments: Vec<Value>| {
            lisp.call(&function, &arguments)
        },
    );
    library.function("apply function argument &rest arguments", apply);
    library.function(
        "reduce function sequence &key initial-value key from-end",
        reduce,
    );
    library.function("mapcar function list &rest lists", mapcar);
    library.function(
        "mapcan function list &rest lists",
        |lisp: &mut Interpreter, function: Value, list: Value, lists: Vec<Value>| {
            let mut results = mapcar(lisp, function, list, lists)?;
            // CLISP writes each result over an atom before it.
            let last = results.pop();
            results.retain(|result| matches!(result, Value::Cons(_)));
            results.extend(last);
            nconc(results)
        },
    );
    library.function(
        "mapc function list &rest lists",
        |lisp: &mut Interpreter, function: Value, list: Value, lists: Vec<Value>| {
            mapcar(lisp, function, list.clone(), lists).map(|_| list)
        },
    );
    library.function("map type function sequence &rest sequences", map);
    library.function("some predicate sequence &rest sequences", some);
    library.function("every predicate sequence &rest sequences", every);
    library.function(
        "notany predicate sequence &rest sequences",
        |lisp: &mut Interpreter, predicate: Value, first: Elements, rest: Vec<Elements>| {
            some(lisp, predicate, first, rest).map(|found| found.is_nil())
        },
    );
}

/// Applies a `:key` argument, if there is one.
pub fn keyed(lisp: &mut Interpreter, key: Option<&Value>, element: &Value) -> Result<Value> {
    key.map_or_else(
        || Ok(element.clone()),
        |key| lisp.call(key, std::slice::from_ref(element)),
    )
}

fn apply(
    lisp: &mut Interpreter,
    function: Value,
    first: Value,
    mut arguments: Vec<Value>,
) -> Result<Value> {
    arguments.insert(0, first);
    let spread = arguments.pop().unwrap_or_default().items()?;
    arguments.extend(spread);
    lisp.call(&function, &arguments)
}

fn reduce(
    lisp: &mut Interpreter,
    function: Value,
    sequence: Sequence,
    initial: Optional<Value>,
    key: Option<Value>,
    from_end: bool,
) -> Result<Value> {
    let mut items = sequence.items;
    if from_end {
        items.reverse();
    }
    let mut total = initial.0;
    for item in items {
        let item = keyed(lisp, key.as_ref(), &item)?;
        total = Some(match total {
            None => item,
            Some(total) if from_end => lisp.call(&function, &[item, total])?,
            Some(total) => lisp.call(&function, &[total, item])?,
        });
    }
    total.map_or_else(|| lisp.call(&function, &[]), Ok)
}

/// Walks the lists as it goes, so one may be circular if another is not.
fn mapcar(
    lisp: &mut Interpreter,
    function: Value,
    first: Value,
    mut lists: Vec<Value>,
) -> Result<Vec<Value>> {
    lists.insert(0, first);
    let mut results = Vec::new();
    loop {
        if let Some(end) = lists.iter().find(|list| !matches!(list, Value::Cons(_))) {
            return end.cdr().map(|_| results);
        }
        let arguments: Vec<_> = lists.iter().map(Value::car).collect::<Result<_>>()?;
        results.push(lisp.call(&function, &arguments)?);
        lists = lists.iter().map(Value::cdr).collect::<Result<_>>()?;
    }
}

/// The first element of each sequence, then the second of each, until one runs out.
fn in_step(first: Elements, mut rest: Vec<Elements>) -> impl Iterator<Item = Result<Vec<Value>>> {
    rest.insert(0, first);
    std::iter::from_fn(move || rest.iter_mut().map(Iterator::next).collect())
}

fn map(
    lisp: &mut Interpreter,
    kind: Option<Kind>,
    function: Value,
    first: Elements,
    rest: Vec<Elements>,
) -> Result<Value> {
    let results = in_step(first, rest)
        .map(|arguments| lisp.call(&function, &arguments?))
        .collect::<Result<_>>()?;
    kind.map_or(Ok(Value::Nil), |kind| kind.build(results))
}

/// CLISP checks the predicate even when there is nothing to call it on.
fn check_callable(predicate: &Value) -> Result<()> {
    match predicate {
        Value::Function(_) | Value::Symbol(_) | Value::Nil => Ok(()),
        _ => Err(Signal::expected("a function", predicate)),
    }
}

fn some(
    lisp: &mut Interpreter,
    predicate: Value,
    first: Elements,
    rest: Vec<Elements>,
) -> Result<Value> {
    check_callable(&predicate)?;
    let mut answers = in_step(first, rest).map(|arguments| lisp.call(&predicate, &arguments?));
    answers
        .find(|answer| !matches!(answer, Ok(Value::Nil)))
        .unwrap_or(Ok(Value::Nil))
}

fn every(
    lisp: &mut Interpreter,
    predicate: Value,
    first: Elements,
    rest: Vec<Elements>,
) -> Result<bool> {
    check_callable(&predicate)?;
    for arguments in in_step(first, rest) {
        if lisp.call(&predicate, &arguments?)?.is_nil() {
            return Ok(false);
        }
    }
    Ok(true)
}
