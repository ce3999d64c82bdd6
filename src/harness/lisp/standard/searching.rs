//! Functions that look for elements: `find`, `remove`, `member` and their `-if` and `-if-not` kin.

use super::functions::keyed;
use super::lists::nthcdr;
use super::sequences::{Elements, Kind, Sequence};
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

fn first_match(sequence: &Value, matches: Matches<'_>) -> Result<Option<(usize, Value)>> {
    for (index, item) in sequence.to::<Elements>()?.enumerate() {
        let item = item?;
        if matches(&item)? {
            return Ok(Some((index, item)));
        }
    }
    Ok(None)
}

fn find(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    first_match(&sequence, matches)?
        .map(|(_, item)| item)
        .into_lisp()
}

fn position(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    first_match(&sequence, matches)?
        .map(|(index, _)| index)
        .into_lisp()
}

fn count(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    let elements = sequence.to::<Elements>()?;
    elements
        .map(|item| matches(&item?).map(usize::from))
        .sum::<Result<usize>>()
        .into_lisp()
}

fn remove(sequence: Value, matches: Matches<'_>) -> Result<Value> {
    let length = sequence.to::<Sequence>()?.items.len();
    let elements = sequence.to::<Elements>()?.take(length);
    let unwanted: Vec<_> = elements
        .map(|item| matches(&item?))
        .collect::<Result<_>>()?;
    without(sequence, &unwanted)
}

/// As in CLISP, a list shares what follows the last element removed, and a sequence that loses
/// nothing is not copied.
fn without(sequence: Value, unwanted: &[bool]) -> Result<Value> {
    let Some(last) = unwanted.iter().rposition(|&is_unwanted| is_unwanted) else {
        return Ok(sequence);
    };
    let Sequence { kind, items } = sequence.to()?;
    let flagged = items.into_iter().zip(unwanted);
    let kept = |(item, is_unwanted): (Value, &bool)| (!is_unwanted).then_some(item);
    if kind == Kind::List {
        let front = flagged.take(last).filter_map(kept).collect();
        Ok(Value::dotted(front, nthcdr(last + 1, sequence)?))
    } else {
        kind.build(flagged.filter_map(kept).collect())
    }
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

/// Of elements that match, the last is kept. The pairs are tried in CLISP's order.
fn remove_duplicates(
    lisp: &mut Interpreter,
    sequence: Value,
    test: Option<Value>,
    key: Option<Value>,
) -> Result<Value> {
    let Sequence { kind, items } = sequence.to()?;
    let (test, key) = (test.as_ref(), key.as_ref());
    let mut unwanted = vec![false; items.len()];
    for (index, item) in items.iter().enumerate() {
        let this = keyed(lisp, key, item)?;
        if kind == Kind::List {
            for later in &items[index + 1..] {
                let later = keyed(lisp, key, later)?;
                if same(lisp, test, &this, &later)? {
                    unwanted[index] = true;
                    break;
                }
            }
        } else {
            for (earlier, is_unwanted) in items[..index].iter().zip(&mut unwanted) {
                if !*is_unwanted {
                    let earlier = keyed(lisp, key, earlier)?;
                    *is_unwanted = same(lisp, test, &earlier, &this)?;
                }
            }
        }
    }
    without(sequence, &unwanted)
}
