//! Functions that measure, cut, join and sort lists, vectors and strings alike.

use std::rc::Rc;

use super::Lacking;
use super::functions::keyed;
use super::lists::{last, nthcdr, set_nth};
use crate::harness::lisp::value::{Array, Cons};
use crate::harness::lisp::{
    FromLisp, Interpreter, IntoLisp, Library, Result, Signal, Value, budget,
};

/// The elements of a list, a vector or a string, and which of those it was.
pub struct Sequence {
    pub kind: Kind,
    pub items: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    List,
    Vector,
    String,
}

impl Kind {
    pub fn build(self, items: Vec<Value>) -> Result<Value> {
        budget::reserve(items.len())?;
        Ok(match self {
            Self::List => Value::list(items),
            Self::Vector => Value::vector(items),
            Self::String => Value::string(
                &items
                    .iter()
                    .map(Value::to::<char>)
                    .collect::<Result<String>>()?,
            ),
        })
    }
}

impl FromLisp for Kind {
    fn from_lisp(value: &Value) -> Result<Self> {
        match value.to_string().as_str() {
            "LIST" => Ok(Self::List),
            "VECTOR" => Ok(Self::Vector),
            "STRING" => Ok(Self::String),
            other => Err(Signal::unsupported(format!("the type {other}"))),
        }
    }
}

impl FromLisp for Sequence {
    fn from_lisp(value: &Value) -> Result<Self> {
        match value {
            Value::Nil | Value::Cons(_) => Ok(Self {
                kind: Kind::List,
                items: value.items()?,
            }),
            Value::Array(array) if array.is_vector() => {
                budget::spend(array.len())?;
                Ok(Self {
                    kind: if array.is_string() {
                        Kind::String
                    } else {
                        Kind::Vector
                    },
                    items: array.items(),
                })
            }
            _ => Err(Signal::expected("a sequence", value)),
        }
    }
}

/// A sequence's elements, each read only when it is wanted. A function that is called on the way
/// may change the later ones, and a list may be circular or end badly beyond the last one read.
pub enum Elements {
    Unread(Value),
    After(Rc<Cons>),
    Vector(Rc<Array>, usize),
}

impl FromLisp for Elements {
    fn from_lisp(value: &Value) -> Result<Self> {
        match value {
            Value::Nil | Value::Cons(_) => Ok(Self::Unread(value.clone())),
            Value::Array(array) if array.is_vector() => Ok(Self::Vector(array.clone(), 0)),
            _ => Err(Signal::expected("a sequence", value)),
        }
    }
}

impl Iterator for Elements {
    type Item = Result<Value>;

    fn next(&mut self) -> Option<Result<Value>> {
        let rest = match self {
            Self::Unread(list) => list.clone(),
            Self::After(cons) => cons.cdr.get(),
            Self::Vector(array, index) if *index == array.len() => return None,
            Self::Vector(array, index) => {
                *index += 1;
                return Some(budget::spend(1).and_then(|()| array.get(&[*index - 1])));
            }
        };
        match rest {
            Value::Nil => None,
            Value::Cons(cons) => {
                let element = cons.car.get();
                *self = Self::After(cons);
                Some(budget::spend(1).map(|()| element))
            }
            _ => Some(Err(Signal::error(format!("a list ends in {rest}")))),
        }
    }
}

impl IntoLisp for Sequence {
    fn into_lisp(self) -> Result<Value> {
        self.kind.build(self.items)
    }
}

pub fn define(library: &mut Library) {
    library.function("length sequence", |sequence: Value| match sequence {
        Value::Array(array) if array.is_vector() => Ok(array.len()),
        _ => sequence
            .to::<Sequence>()
            .map(|sequence| sequence.items.len()),
    });
    library.function("elt sequence index", elt);
    library.setter(
        "elt new sequence index",
        |new: Value, sequence: Value, index: usize| match sequence {
            Value::Array(array) => array.set(&[index], new),
            list => set_nth(new, index, list),
        },
    );
    library.function("copy-seq sequence", |sequence: Sequence| sequence);
    library.function("subseq sequence start &optional end", subseq);
    library.function("reverse sequence", |mut sequence: Sequence| {
        sequence.items.reverse();
        sequence
    });
    library.function("nreverse sequence", nreverse);
    library.function(
        "concatenate type &rest sequences",
        |kind: Kind, sequences: Vec<Sequence>| {
            kind.build(
                sequences
                    .into_iter()
                    .flat_map(|sequence| sequence.items)
                    .collect(),
            )
        },
    );
    library.function("coerce sequence type", |value: Value, kind: Kind| {
        if kind == Kind::List && matches!(value, Value::Cons(_)) {
            return Ok(value);
        }
        let sequence: Sequence = value.to()?;
        let is_already =
            sequence.kind == kind || (sequence.kind, kind) == (Kind::String, Kind::Vector);
        if is_already {
            Ok(value)
        } else {
            kind.build(sequence.items)
        }
    });
    library.function(
        "fill sequence item &key start",
        |sequence: Value, item: Value, _: Lacking| overwrite(sequence, std::iter::repeat(item)),
    );
    library.function("sort sequence predicate &key key", sort);
    library.function("stable-sort sequence predicate &key key", sort);
}

fn elt(sequence: Value, index: usize) -> Result<Value> {
    if let Value::Array(array) = sequence {
        return array.get(&[index]);
    }
    match nthcdr(index, sequence.clone())? {
        Value::Nil => Err(Signal::error(format!("{sequence} has no element {index}"))),
        rest => rest.car(),
    }
}

/// In CLISP a list's first and last conses trade elements and stay put. The others are relinked.
fn nreverse(sequence: Value) -> Result<Value> {
    let items = sequence.to::<Sequence>()?.items;
    if let Value::Cons(first) = &sequence
        && items.len() > 3
    {
        let (mut rest, mut reversed) = (first.cdr.get(), last(1, sequence.clone())?);
        for _ in 2..items.len() {
            let cons: Rc<Cons> = rest.to()?;
            rest = cons.cdr.get();
            cons.cdr.set(reversed);
            reversed = Value::Cons(cons);
        }
        first.cdr.set(reversed);
    }
    overwrite(sequence, items.into_iter().rev())
}

fn subseq(sequence: Value, start: usize, end: Option<usize>) -> Result<Value> {
    let sequence: Sequence = match (&sequence, end) {
        (Value::Cons(_), Some(end)) => Sequence {
            kind: Kind::List,
            items: sequence
                .to::<Elements>()?
                .take(end.max(start))
                .collect::<Result<_>>()?,
        },
        _ => sequence.to()?,
    };
    let length = sequence.items.len();
    let end = end.unwrap_or(length);
    match sequence.items.get(start..end) {
        Some(items) => sequence.kind.build(items.to_vec()),
        None => Err(Signal::error(format!(
            "a sequence of length {length} has no part from {start} to {end}"
        ))),
    }
}

/// Replaces the elements of a sequence in place.
fn overwrite(sequence: Value, items: impl Iterator<Item = Value>) -> Result<Value> {
    let mut rest = sequence.clone();
    for (index, item) in items
        .take(sequence.to::<Sequence>()?.items.len())
        .enumerate()
    {
        if let Value::Array(array) = &sequence {
            array.set(&[index], item)?;
        } else {
            set_nth(item, 0, rest.clone())?;
            rest = rest.cdr()?;
        }
    }
    Ok(sequence)
}

fn sort(
    lisp: &mut Interpreter,
    sequence: Value,
    predicate: Value,
    key: Option<Value>,
) -> Result<Value> {
    let sorted = merge_sort(sequence.to::<Sequence>()?.items, &mut |a, b| {
        let keys = [keyed(lisp, key.as_ref(), a)?, keyed(lisp, key.as_ref(), b)?];
        lisp.call(&predicate, &keys)?.to()
    })?;
    overwrite(sequence, sorted.into_iter())
}

/// Rust's own sorts need a total order that cannot fail, and a Lisp predicate promises neither.
fn merge_sort(
    mut items: Vec<Value>,
    precedes: &mut dyn FnMut(&Value, &Value) -> Result<bool>,
) -> Result<Vec<Value>> {
    if items.len() < 2 {
        return Ok(items);
    }
    let second_half = items.split_off(items.len() / 2);
    let mut left = merge_sort(items, precedes)?.into_iter().peekable();
    let mut right = merge_sort(second_half, precedes)?.into_iter().peekable();
    let mut merged = Vec::new();
    while let (Some(a), Some(b)) = (left.peek(), right.peek()) {
        merged.extend(if precedes(b, a)? {
            right.next()
        } else {
            left.next()
        });
    }
    merged.extend(left.chain(right));
    Ok(merged)
}
