//! Conversions between Lisp values and the Rust types of native functions.

use std::rc::Rc;

use num_bigint::BigInt;
use num_rational::BigRational;

use super::{Array, Cons, Symbol, Value};
use crate::harness::lisp::{Datum, Number, Result, Signal, budget};

/// A Rust type that a native function can take.
pub trait FromLisp: Sized {
    /// Converts, or says what was expected. The caller adds the function and the argument.
    fn from_lisp(value: &Value) -> Result<Self>;

    /// The value of an `&optional` or `&key` parameter that got no argument.
    fn omitted() -> Result<Self> {
        Self::from_lisp(&Value::Nil)
    }

    /// The value of a `&rest` parameter.
    fn from_rest(values: &[Value]) -> Result<Self> {
        Self::from_lisp(&Value::list(values.to_vec()))
    }
}

/// A Rust type that a native function can return.
pub trait IntoLisp {
    /// Makes the Lisp value.
    fn into_lisp(self) -> Result<Value>;
}

/// Both conversions for a type that is the payload of one variant of [`Value`].
macro_rules! variants {
    ($($type:ty: $variant:ident, $wanted:literal;)*) => {$(
        impl FromLisp for $type {
            fn from_lisp(value: &Value) -> Result<Self> {
                match value {
                    Value::$variant(payload) => Ok(payload.to_owned()),
                    _ => Err(Signal::expected($wanted, value)),
                }
            }
        }

        impl IntoLisp for $type {
            fn into_lisp(self) -> Result<Value> {
                Ok(Value::$variant(self))
            }
        }
    )*};
}

variants! {
    Symbol: Symbol, "a symbol other than NIL";
    Number: Number, "a number";
    char: Character, "a character";
    Rc<Cons>: Cons, "a pair";
    Rc<Array>: Array, "an array";
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl FromLisp for $type {
            fn from_lisp(value: &Value) -> Result<Self> {
                let integer: i64 = match value {
                    Value::Number(Number::Integer(integer)) => *integer,
                    _ => value.to::<BigInt>()?.try_into().map_err(|_| out_of_range(value))?,
                };
                Self::try_from(integer).map_err(|_| out_of_range(value))
            }
        }

        impl IntoLisp for $type {
            fn into_lisp(self) -> Result<Value> {
                i64::try_from(self).map_or_else(|_| BigInt::from(self).into_lisp(), |small| Number::from(small).into_lisp())
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i32 i64 isize);

fn out_of_range(value: &Value) -> Signal {
    Signal::error(format!("{value} is out of range"))
}

impl FromLisp for BigInt {
    fn from_lisp(value: &Value) -> Result<Self> {
        match value {
            Value::Number(Number::Integer(integer)) => Ok((*integer).into()),
            Value::Number(Number::Wide(integer)) => Ok((**integer).into()),
            Value::Number(Number::Rational(ratio)) if ratio.is_integer() => Ok(ratio.to_integer()),
            _ => Err(Signal::expected("an integer", value)),
        }
    }
}

impl IntoLisp for BigInt {
    fn into_lisp(self) -> Result<Value> {
        Number::exact(BigRational::from(self)).into_lisp()
    }
}

impl FromLisp for f64 {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(value.to::<Number>()?.to_f64())
    }
}

impl FromLisp for Value {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(value.clone())
    }
}

impl IntoLisp for Value {
    fn into_lisp(self) -> Result<Value> {
        Ok(self)
    }
}

impl FromLisp for Datum {
    fn from_lisp(value: &Value) -> Result<Self> {
        value.to_datum()
    }
}

/// Anything but `NIL` is true.
impl FromLisp for bool {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(!value.is_nil())
    }
}

impl IntoLisp for bool {
    fn into_lisp(self) -> Result<Value> {
        Ok(self.into())
    }
}

impl IntoLisp for () {
    fn into_lisp(self) -> Result<Value> {
        Ok(Value::Nil)
    }
}

impl FromLisp for String {
    fn from_lisp(value: &Value) -> Result<Self> {
        match value {
            Value::Array(array) if array.is_string() => {
                budget::spend(array.len()).map(|()| array.text())
            }
            _ => Err(Signal::expected("a string", value)),
        }
    }
}

impl IntoLisp for String {
    fn into_lisp(self) -> Result<Value> {
        budget::reserve(self.len())?;
        Ok(Value::string(&self))
    }
}

/// A proper list.
impl<T: FromLisp> FromLisp for Vec<T> {
    fn from_lisp(value: &Value) -> Result<Self> {
        Self::from_rest(&value.items()?)
    }

    fn from_rest(values: &[Value]) -> Result<Self> {
        values.iter().map(T::from_lisp).collect()
    }
}

impl<T: IntoLisp> IntoLisp for Vec<T> {
    fn into_lisp(self) -> Result<Value> {
        budget::reserve(self.len())?;
        Ok(Value::list(
            self.into_iter().map(T::into_lisp).collect::<Result<_>>()?,
        ))
    }
}

/// `NIL` is `None`.
impl<T: FromLisp> FromLisp for Option<T> {
    fn from_lisp(value: &Value) -> Result<Self> {
        (!value.is_nil()).then(|| value.to()).transpose()
    }
}

impl<T: IntoLisp> IntoLisp for Option<T> {
    fn into_lisp(self) -> Result<Value> {
        self.map_or(Ok(Value::Nil), T::into_lisp)
    }
}

impl<T: IntoLisp, E: Into<Signal>> IntoLisp for std::result::Result<T, E> {
    fn into_lisp(self) -> Result<Value> {
        self.map_err(E::into)?.into_lisp()
    }
}

/// The dotted pair `(a . b)`.
impl<A: FromLisp, B: FromLisp> FromLisp for (A, B) {
    fn from_lisp(value: &Value) -> Result<Self> {
        let cons: Rc<Cons> = value.to()?;
        Ok((cons.car.get().to()?, cons.cdr.get().to()?))
    }
}

impl<A: IntoLisp, B: IntoLisp> IntoLisp for (A, B) {
    fn into_lisp(self) -> Result<Value> {
        Ok(Value::cons(self.0.into_lisp()?, self.1.into_lisp()?))
    }
}

/// A list of exactly `N` items.
impl<T: FromLisp, const N: usize> FromLisp for [T; N] {
    fn from_lisp(value: &Value) -> Result<Self> {
        value
            .to::<Vec<T>>()?
            .try_into()
            .map_err(|_| Signal::expected(format!("a list of {N} items"), value))
    }
}

impl<T: IntoLisp, const N: usize> IntoLisp for [T; N] {
    fn into_lisp(self) -> Result<Value> {
        Vec::from(self).into_lisp()
    }
}

/// An `&optional` or `&key` parameter for which `NIL` is not the same as no argument.
pub struct Optional<T>(pub Option<T>);

impl<T: FromLisp> FromLisp for Optional<T> {
    fn from_lisp(value: &Value) -> Result<Self> {
        Ok(Self(Some(value.to()?)))
    }

    fn omitted() -> Result<Self> {
        Ok(Self(None))
    }
}

/// A two-dimensional array, as rows of one length.
pub struct Grid<T>(pub Vec<Vec<T>>);

impl<T: FromLisp> FromLisp for Grid<T> {
    fn from_lisp(value: &Value) -> Result<Self> {
        let array: Rc<Array> = value.to()?;
        let &[rows, columns] = array.dimensions() else {
            return Err(Signal::expected("a two-dimensional array", value));
        };
        budget::spend(array.len())?;
        let row = |row| {
            (0..columns)
                .map(|column| array.get(&[row, column])?.to())
                .collect()
        };
        (0..rows).map(row).collect::<Result<_>>().map(Self)
    }
}

impl<T: IntoLisp> IntoLisp for Grid<T> {
    fn into_lisp(self) -> Result<Value> {
        let (rows, columns) = (self.0.len(), self.0.first().map_or(0, Vec::len));
        if self.0.iter().any(|row| row.len() != columns) {
            return Err(Signal::error("the rows of an array differ in length"));
        }
        let items = self
            .0
            .into_iter()
            .flatten()
            .map(T::into_lisp)
            .collect::<Result<_>>()?;
        Ok(Value::array(vec![rows, columns], items))
    }
}
