//! Lisp data as `lexpr` values, and back. What `lexpr` lacks is a vector that starts with a tag.

use lexpr::Value;

use crate::harness::lisp::{self, Datum, MAX_NESTING, MAX_RANK, Number, budget};

/// `lexpr` clones, compares and drops with a stack frame for each pair on the way to an item.
const MOST_PAIRS: usize = 1000;

pub fn to_value(datum: Datum) -> Value {
    value(datum, MOST_PAIRS)
}

fn value(datum: Datum, pairs_left: usize) -> Value {
    let each = |items: Vec<Datum>, left| items.into_iter().map(move |item| value(item, left));
    let list = |items: Vec<Datum>, tail: Datum| match pairs_left.checked_sub(items.len()) {
        Some(left) => Value::append(each(items, left), value(tail, left)),
        None if tail.is_nil() => tagged("list", each(items, pairs_left)),
        None => tagged("list*", each([items, vec![tail]].concat(), pairs_left)),
    };
    match datum {
        Datum::Symbol(name) if name == "T" => Value::Bool(true),
        Datum::Symbol(name) => match name.strip_prefix(':') {
            Some(keyword) => Value::keyword(other_case(keyword)),
            None => Value::symbol(other_case(&name)),
        },
        Datum::Number(number) if let Some(integer) = number.as_integer() => integer.into(),
        Datum::Number(number) if let Some(float) = number.as_double() => float.into(),
        Datum::Number(number) => tagged("number", [number.to_string().into()]),
        Datum::Character(character) => character.into(),
        Datum::String(text) => text.into(),
        Datum::List(items) if items.is_empty() => Value::Null,
        Datum::List(items) => list(items, Datum::NIL),
        Datum::Dotted(items, tail) => list(items, *tail),
        Datum::Array { dimensions, cells } => {
            let sizes = Value::list(dimensions.into_iter().map(|size| size as u64));
            tagged("array", [sizes].into_iter().chain(each(cells, pairs_left)))
        }
        Datum::Structure { name, slots } => {
            let slots = (slots.into_iter())
                .flat_map(|(slot, content)| [Datum::Symbol(format!(":{slot}")), content]);
            let parts = [Datum::Symbol(name)].into_iter().chain(slots).collect();
            tagged("structure", each(parts, pairs_left))
        }
        Datum::Opaque(text) | Datum::Verbatim(text, _) => tagged("opaque", [text.into()]),
    }
}

fn tagged(tag: &str, parts: impl IntoIterator<Item = Value>) -> Value {
    Value::vector([Value::symbol(tag)].into_iter().chain(parts))
}

/// Lisp's usual upper case is `lexpr`'s usual lower case, and `|a|` stays apart from `a`.
fn other_case(name: &str) -> String {
    let other = |c: char| match c.is_ascii_uppercase() {
        true => c.to_ascii_lowercase(),
        false => c.to_ascii_uppercase(),
    };
    name.chars().map(other).collect()
}

/// `None` if the value stands for no Lisp data.
pub fn to_datum(value: Value) -> Option<Datum> {
    let datum = datum(&value, MAX_NESTING);
    // Dropping a long list whole would overflow the stack.
    let mut pending = vec![value];
    while let Some(value) = pending.pop() {
        match value {
            Value::Cons(pair) => pending.extend(<[Value; 2]>::from(pair.into_pair())),
            Value::Vector(items) => pending.extend(items),
            _ => {}
        }
    }
    datum
}

fn datum(value: &Value, levels_left: usize) -> Option<Datum> {
    let inner = |item| datum(item, levels_left.checked_sub(1)?);
    Some(match value {
        Value::Nil | Value::Null => Datum::NIL,
        Value::Bool(truth) => (*truth).into(),
        Value::Symbol(name) if &**name == "nil" => Datum::NIL,
        Value::Symbol(name) => Datum::Symbol(other_case(name)),
        Value::Keyword(name) => Datum::Symbol(format!(":{}", other_case(name))),
        Value::Number(float) if float.is_f64() => {
            Datum::Number(Number::double(float.as_f64().filter(|it| it.is_finite())?))
        }
        Value::Number(integer) => number(&integer.to_string())?,
        Value::Char(character) => Datum::Character(*character),
        Value::String(text) => Datum::String(text.to_string()),
        Value::Cons(pairs) => {
            let items = pairs.iter().map(|pair| inner(pair.car()));
            let tail = inner(pairs.iter().last()?.cdr())?;
            Datum::dotted(items.collect::<Option<_>>()?, tail)
        }
        Value::Vector(items) => match &**items {
            [tag, Value::String(text)] if tag.as_symbol() == Some("number") => number(text)?,
            [tag, parts @ ..] => {
                let parts = parts.iter().map(inner).collect::<Option<_>>()?;
                untagged(tag.as_symbol()?, parts)?
            }
            [] => return None,
        },
        Value::Bytes(_) => return None,
    })
}

fn number(text: &str) -> Option<Datum> {
    match lisp::read(text).ok()?.as_slice() {
        [form] if matches!(form.datum(), Datum::Number(_)) => Some(form.datum().clone()),
        _ => None,
    }
}

fn untagged(tag: &str, mut parts: Vec<Datum>) -> Option<Datum> {
    match tag {
        "list" => Some(Datum::List(parts)),
        "list*" => parts.pop().map(|tail| Datum::dotted(parts, tail)),
        "structure" => lisp::structure(&Datum::List(parts)),
        "array" => {
            let (sizes, cells) = parts.split_first()?;
            let size = |size: &Datum| usize::try_from(size.as_integer()?).ok();
            let sizes = sizes.as_list()?.iter().map(size);
            let dimensions: Vec<usize> = sizes.collect::<Option<_>>()?;
            // An array with no cells still has rows to print.
            let room = (dimensions.iter()).fold(1_usize, |all, &it| all.saturating_mul(it.max(1)));
            let fits = dimensions.len() <= MAX_RANK && room <= budget::MAX_CELLS;
            let is_full = fits && cells.len() == dimensions.iter().product::<usize>();
            let cells = cells.to_vec();
            is_full.then_some(Datum::Array { dimensions, cells })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn read(text: &str) -> Datum {
        lisp::read(text).unwrap()[0].datum().clone()
    }

    #[test]
    fn each_kind_of_data_has_a_value_that_leads_back_to_it() {
        for (text, expected) in [
            ("(t nil a |a| :b . -1)", "(#t () a A #:b . -1)"),
            (r#"("a" #\b 1.5d0)"#, r#"("a" #\b 1.5)"#),
            ("(1/2 0.1)", r#"(#(number "1/2") #(number "0.1"))"#),
            (
                "99999999999999999999",
                r#"#(number "99999999999999999999")"#,
            ),
            ("#2A((1 2) (3 4))", "#(array (2 2) 1 2 3 4)"),
            ("#(list)", "#(array (1) list)"),
            ("#S(a :b 1)", "#(structure a #:b 1)"),
        ] {
            let value = to_value(read(text));
            assert_eq!(value.to_string(), expected);
            assert_eq!(to_datum(value), Some(read(text)));
        }
    }

    #[test]
    fn no_length_or_depth_overflows_the_stack() {
        let items = "1 ".repeat(900);
        let deep = format!("({items}").repeat(MAX_NESTING) + &")".repeat(MAX_NESTING);
        for text in [deep, format!("({} . 2)", items.repeat(200))] {
            let value = to_value(read(&text));
            assert!(value == value.clone());
            assert!(to_datum(value) == Some(read(&text)));
        }
        let long = to_datum(Value::list(0..200_000));
        assert_eq!(long.unwrap().as_list().unwrap().len(), 200_000);
        let deep = (0..200_000).fold(Value::Null, |inner, _| Value::list([inner]));
        assert_eq!(to_datum(deep), None);
    }

    #[test]
    fn a_value_that_stands_for_nothing_is_refused() {
        for text in [
            "#()",
            "#(1 2)",
            "#(array (2) 1)",
            r#"#(number "a")"#,
            "#u8(1)",
        ] {
            assert_eq!(to_datum(lexpr::from_str(text).unwrap()), None, "{text}");
        }
        assert_eq!(to_datum(f64::NAN.into()), None);
    }
}
