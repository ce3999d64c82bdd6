//! Functions that look for elements: `find`, `remove`, `member` and their `-if` and `-if-not` kin.

use super::functions::keyed;
use super::sequences::Sequence;
use crate::harness::lisp::{Interpreter, IntoLisp, Library, Result, Value, budget};

/// Tells whether an element is one of those sought.
type Matches<'a> = &'a mut dyn FnMut(&Value) -> Result<bool>;
type Search = fn(Value, Matches<'_>) -> Result<Value>;

const SEARCHES: [(&str, Search); 6] = [
    ("find", find),
    ("position", position),
    ("count", count),
    ("remove", remove),
    ("member", member),
    ("assoc", assoc),
];

pub fn define(library: &mut Library) {
    for (name, search) in SEARCHES {
        library.function(
            &format!("{name} item sequence &key test key"),
            move |lisp: &mut Interpreter,
                  item: Value,
                  sequence: Value,
                  test: Option<Value>,
                  key: Option<Value>| {
                search(sequence, &mut |element| {
                    let element = keyed(lisp, key.as_ref(), element)?;
                    same(lisp, test.as_ref(), &item, &element)
                })
            },
        );
        for (suffix, wanted) in [("if", true), ("if-not", false)] {
            library.function(
                &format!("{name}-{suffix} predicate sequence &key key"),
                move |lisp: &mut Interpreter,
                      predicate: Value,
                      sequence: Value,
                      key: Option<Value>| {
                    search(sequence, &mut |element| {
                        let element = keyed(lisp, key.as_ref(), element)?;
                        Ok(lisp.call(&predicate, &[element])?.is_nil() != wanted)
                    })
                },
            );
        }
    }
    library.function(
        "remove-duplicates sequence &key test key",
        remove_duplicates,
    );
}

fn same(lisp: &mut Interpreter, test: Option<&Value>, a: &Value, b: &Value) -> Result<bool> {
    match test {
        Some(test) => lisp.call(test, &[a.clone(), b.clone()])?.to(),
        None => budget::spend(1).map(|()| a.eql(b)),
    }
}

fn first_match(items: &[Value], matches: Matches<'_>) -> Result<Option<(usize, Value)>> {
    for (index, item) in items.iter().enumerate() {
        if matches(item)? {
            return Ok(Some((index, item.clone())));
        }
    }
    Ok(None)
}

fn find(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    first_match(&sequence.to::<Sequence>()?.items, matches)?
        .map(|(_, item)| item)
        .into_lisp()
}

fn position(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    first_match(&sequence.to::<Sequence>()?.items, matches)?
        .map(|(index, _)| index)
        .into_lisp()
}

fn count(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    let items = sequence.to::<Sequence>()?.items;
    items
        .iter()
        .map(|item| matches(item).map(usize::from))
        .sum::<Result<usize>>()
        .into_lisp()
}

fn remove(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    let Sequence { kind, items } = sequence.to()?;
    let mut kept = Vec::new();
    for item in items {
        if !matches(&item)? {
            kept.push(item);
        }
    }
    kind.build(kept)
}

fn member(mut list: Value, matches: Matches<'_>) -> Result<Value> {
    while !list.is_nil() && !matches(&list.car()?)? {
        list = list.cdr()?;
    }
    Ok(list)
}

fn assoc(list: Value, matches: Matches<'_>) -> Result<Value> {
    member(list, &mut |entry| {
        budget::spend(1)?;
        Ok(!entry.is_nil() && matches(&entry.car()?)?)
    })?
    .car()
}

/// Of elements that match, the last is kept.
fn remove_duplicates(
    lisp: &mut Interpreter,
    sequence: Sequence,
    test: Option<Value>,
    key: Option<Value>,
) -> Result<Value> {
    let keys: Vec<_> = sequence
        .items
        .iter()
        .map(|item| keyed(lisp, key.as_ref(), item))
        .collect::<Result<_>>()?;
    let mut later = keys.iter();
    let mut kept = Vec::new();
    for item in sequence.items {
        let Some(key) = later.next() else { break };
        if first_match(later.as_slice(), &mut |other| {
            same(lisp, test.as_ref(), key, other)
        })?
        .is_none()
        {
            kept.push(item);
        }
    }
    sequence.kind.build(kept)
}
