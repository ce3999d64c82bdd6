//! Functions on conses and lists.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

use crate::harness::lisp::value::Cons;
use crate::harness::lisp::{FromLisp, IntoLisp, Library, Optional, Result, Signal, Value, budget};

const ORDINALS: [&str; 10] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
];

/// A natural number of any size. One that is too large to count to is as good as the largest.
pub struct Count(pub usize);

impl FromLisp for Count {
    fn from_lisp(value: &Value) -> Result<Self> {
        value
            .to()
            .map(Self)
            .or_else(|_| match value.to::<BigInt>()? {
                integer if integer.is_negative() => Err(Signal::expected("zero or more", value)),
                integer => Ok(Self(integer.to_usize().unwrap_or(usize::MAX))),
            })
    }
}

pub fn define(library: &mut Library) {
    define_accessors(library);
    library.function("cons car cdr", Value::cons);
    library.function("list &rest objects", Value::list);
    library.function(
        "list* object &rest objects",
        |first: Value, mut items: Vec<Value>| {
            items.insert(0, first);
            let tail = items.pop().unwrap_or_default();
            Value::dotted(items, tail)
        },
    );
    library.function(
        "make-list size &key initial-element",
        |size: usize, element: Value| {
            budget::reserve(size)?;
            vec![element; size].into_lisp()
        },
    );
    library.function("endp list", |list: Value| list.cdr().map(|_| list.is_nil()));
    library.function("nthcdr n list", |Count(n), list: Value| nthcdr(n, list));
    library.function(
        "last list &optional n",
        |list: Value, n: Optional<Count>| last(n.0.map_or(1, |n| n.0), list),
    );
    library.function(
        "butlast list &optional n",
        |list: Value, n: Optional<Count>| -> Result<_> {
            let (mut items, _) = split(&list)?;
            items.truncate(items.len().saturating_sub(n.0.map_or(1, |n| n.0)));
            Ok(items)
        },
    );
    library.function("append &rest lists", append);
    library.function("nconc &rest lists", nconc);
    library.function("copy-list list", |list: Value| {
        split(&list).map(|(items, tail)| Value::dotted(items, tail))
    });
    library.function("copy-tree tree", |tree: Value| copy_tree(&tree));
}

/// Each accessor is a path of `a`s and `d`s, read from the right as in `cadr`.
fn define_accessors(library: &mut Library) {
    for length in 1..=4 {
        for bits in 0..1 << length {
            let path: String = (0..length)
                .map(|bit| if bits >> bit & 1 == 0 { 'a' } else { 'd' })
                .collect();
            define_accessor(library, &format!("c{path}r"), &path);
        }
    }
    for (index, name) in ORDINALS.iter().enumerate() {
        define_accessor(library, name, &format!("a{}", "d".repeat(index)));
    }
    define_accessor(library, "rest", "d");
    library.function("nth n list", |Count(n), list: Value| nthcdr(n, list)?.car());
    library.setter("nth new n list", |new: Value, n: usize, list: Value| {
        set_nth(new, n, list)
    });
}

fn define_accessor(library: &mut Library, name: &str, path: &str) {
    let whole_path = path.to_owned();
    library.function(&format!("{name} list"), move |list: Value| {
        follow(&whole_path, list)
    });

    let (sets_car, path_to_cons) = (path.starts_with('a'), path[1..].to_owned());
    library.setter(
        &format!("{name} new list"),
        move |new: Value, list: Value| -> Result<Value> {
            let cons: Rc<Cons> = follow(&path_to_cons, list)?.to()?;
            Ok(if sets_car {
                cons.car.set(new)
            } else {
                cons.cdr.set(new)
            })
        },
    );
}

fn follow(path: &str, list: Value) -> Result<Value> {
    path.chars().rev().try_fold(
        list,
        |list, step| if step == 'a' { list.car() } else { list.cdr() },
    )
}

pub fn nthcdr(n: usize, mut list: Value) -> Result<Value> {
    for _ in 0..n {
        if list.is_nil() {
            break;
        }
        budget::spend(1)?;
        list = list.cdr()?;
    }
    Ok(list)
}

pub fn set_nth(new: Value, n: usize, list: Value) -> Result<Value> {
    Ok(nthcdr(n, list)?.to::<Rc<Cons>>()?.car.set(new))
}

/// The items and the tail of a list, which may be dotted.
fn split(list: &Value) -> Result<(Vec<Value>, Value)> {
    list.cdr()?;
    list.items_and_tail()
}

pub fn last(n: usize, list: Value) -> Result<Value> {
    nthcdr(split(&list)?.0.len().saturating_sub(n), list)
}

/// Copies every list but the last, which the result shares.
fn append(mut lists: Vec<Value>) -> Result<Value> {
    let tail = lists.pop().unwrap_or_default();
    lists.iter().rev().try_fold(tail, |tail, list| {
        let items = list.items()?;
        budget::reserve(items.len())?;
        Ok(Value::dotted(items, tail))
    })
}

pub fn nconc(mut lists: Vec<Value>) -> Result<Value> {
    let tail = lists.pop().unwrap_or_default();
    lists
        .into_iter()
        .rev()
        .filter(|list| !list.is_nil())
        .try_fold(tail, |tail, list| {
            last(1, list.clone())?.to::<Rc<Cons>>()?.cdr.set(tail);
            Ok(list)
        })
}

fn copy_tree(tree: &Value) -> Result<Value> {
    let (items, tail) = tree.items_and_tail()?;
    let copies = items.iter().map(|item| budget::nested(|| copy_tree(item)));
    Ok(Value::dotted(copies.collect::<Result<_>>()?, tail))
}
