//! Functions on arrays.

use std::rc::Rc;

use super::sequences::{Kind, Sequence};
use crate::harness::lisp::reader::MAX_RANK;
use crate::harness::lisp::value::Array;
use crate::harness::lisp::{Library, Optional, Result, Signal, Value, budget};

pub fn define(library: &mut Library) {
    library.function(
        "make-array dimensions &key initial-element initial-contents element-type",
        make_array,
    );
    library.function("vector &rest objects", Value::vector);
    library.function(
        "aref array &rest subscripts",
        |array: Rc<Array>, at: Vec<usize>| array.get(&at),
    );
    library.setter(
        "aref new array &rest subscripts",
        |new: Value, array: Rc<Array>, at: Vec<usize>| array.set(&at, new),
    );
    library.function("svref vector index", |vector: Value, index: usize| {
        general(&vector)?.get(&[index])
    });
    library.setter(
        "svref new vector index",
        |new: Value, vector: Value, index: usize| general(&vector)?.set(&[index], new),
    );
    library.function("array-rank array", |array: Rc<Array>| {
        array.dimensions().len()
    });
    library.function("array-total-size array", |array: Rc<Array>| array.len());
    library.function("array-dimensions array", |array: Rc<Array>| {
        array.dimensions().to_vec()
    });
    library.function(
        "array-dimension array axis",
        |array: Rc<Array>, axis: usize| {
            array
                .dimensions()
                .get(axis)
                .copied()
                .ok_or_else(|| Signal::error(format!("the array has no axis {axis}")))
        },
    );
}

fn general(vector: &Value) -> Result<&Array> {
    match vector {
        Value::Array(array) if !array.is_string() => Ok(array),
        _ => Err(Signal::expected("a simple vector", vector)),
    }
}

fn make_array(
    dimensions: Value,
    element: Optional<Value>,
    contents: Optional<Value>,
    kind: Optional<Value>,
) -> Result<Value> {
    let dimensions: Vec<usize> = match dimensions {
        Value::Number(_) => vec![dimensions.to()?],
        Value::Cons(_) if !dimensions.items_and_tail()?.1.is_nil() => {
            return Err(Signal::unsupported("a dotted list of dimensions"));
        }
        _ => dimensions.to()?,
    };
    if dimensions.len() > MAX_RANK {
        return Err(Signal::unsupported(format!(
            "an array of more than {MAX_RANK} dimensions"
        )));
    }
    // An array with no elements can still have very many rows to print.
    budget::reserve(
        dimensions
            .iter()
            .fold(1, |size: usize, &axis| size.saturating_mul(axis.max(1))),
    )?;
    let filler = match kind.0.as_ref().map(Value::to_string).as_deref() {
        None | Some("T") => Value::Nil,
        Some("CHARACTER") if dimensions.len() == 1 => Value::Character('\0'),
        Some(other) => return Err(Signal::unsupported(format!("this array of {other}"))),
    };
    let is_string = !filler.is_nil();
    let items = match (element.0, contents.0) {
        (element, None) => vec![element.unwrap_or(filler); dimensions.iter().product()],
        (None, Some(contents)) => flatten(contents, &dimensions)?,
        (Some(_), Some(_)) => {
            return Err(Signal::error(
                "takes :INITIAL-ELEMENT or :INITIAL-CONTENTS, not both",
            ));
        }
    };
    if is_string {
        Kind::String.build(items)
    } else {
        Ok(Value::array(dimensions, items))
    }
}

fn flatten(contents: Value, dimensions: &[usize]) -> Result<Vec<Value>> {
    dimensions.iter().try_fold(vec![contents], |rows, &size| {
        let mut items = Vec::new();
        for row in rows {
            let row_items = row.to::<Sequence>()?.items;
            if row_items.len() != size {
                return Err(Signal::expected(
                    format!("a sequence of length {size}"),
                    &row,
                ));
            }
            items.extend(row_items);
        }
        Ok(items)
    })
}
