//! Functions on numbers.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use super::Lacking;
use super::lists::Count;
use crate::harness::lisp::number::FIXNUMS;
use crate::harness::lisp::{
    Datum, IntoLisp, Library, Number, Optional, Result, Signal, Value, budget,
};

const ZERO: Number = Number::Integer(0);
const ONE: Number = Number::Integer(1);

type Operation = fn(&Number, &Number) -> Result<Number>;
type Bitwise = fn(BigInt, BigInt) -> BigInt;
type Rounding = fn(&BigRational) -> BigRational;
pub type Relation = fn(Ordering) -> bool;

pub const RELATIONS: [(&str, Relation); 5] = [
    ("=", Ordering::is_eq),
    ("<", Ordering::is_lt),
    (">", Ordering::is_gt),
    ("<=", Ordering::is_le),
    (">=", Ordering::is_ge),
];

pub fn define(library: &mut Library) {
    library.constant("most-positive-fixnum", Datum::from(*FIXNUMS.end()));
    library.constant("most-negative-fixnum", Datum::from(*FIXNUMS.start()));
    define_arithmetic(library);
    define_comparisons(library);
    define_rounding(library);
    define_bits(library);
}

fn define_arithmetic(library: &mut Library) {
    library.function("+ &rest numbers", |numbers: Vec<Number>| {
        fold(ZERO, &numbers, Number::plus)
    });
    library.function("* &rest numbers", |numbers: Vec<Number>| {
        match numbers.split_first() {
            Some((first, rest)) => fold(first.clone(), rest, Number::times),
            None => Ok(ONE),
        }
    });
    library.function(
        "- number &rest numbers",
        |first: Number, rest: Vec<Number>| invert(ZERO, first, &rest, Number::minus),
    );
    library.function(
        "/ number &rest numbers",
        |first: Number, rest: Vec<Number>| invert(ONE, first, &rest, Number::over),
    );
    library.function("1+ number", |number: Number| number.plus(&ONE));
    library.function("1- number", |number: Number| number.minus(&ONE));
    library.function("abs number", |number: Number| {
        if number.compare(&ZERO).is_lt() {
            ZERO.minus(&number)
        } else {
            Ok(number)
        }
    });
    library.function(
        "expt base power",
        |base: Number, power: Number| match power.as_integer() {
            Some(power) => base.power(power),
            None => Err(Signal::unsupported("a power that is not a 64-bit integer")),
        },
    );
    library.function(
        "float number &optional prototype",
        |number: Number, _: Lacking| number.to_float(),
    );
}

fn fold(first: Number, rest: &[Number], operation: Operation) -> Result<Number> {
    rest.iter()
        .try_fold(first, |total, number| operation(&total, number))
}

/// With one argument, `-` negates and `/` takes the reciprocal.
fn invert(
    identity: Number,
    first: Number,
    rest: &[Number],
    operation: Operation,
) -> Result<Number> {
    if rest.is_empty() {
        operation(&identity, &first)
    } else {
        fold(first, rest, operation)
    }
}

fn define_comparisons(library: &mut Library) {
    for (name, relation) in RELATIONS {
        library.function(
            &format!("{name} number &rest numbers"),
            move |first: Number, rest: Vec<Number>| {
                std::iter::once(&first)
                    .chain(&rest)
                    .zip(&rest)
                    .all(|(a, b)| relation(a.compare(b)))
            },
        );
    }
    library.function(
        "/= number &rest numbers",
        |first: Number, mut numbers: Vec<Number>| {
            numbers.push(first);
            numbers.sort_by(Number::compare);
            numbers.is_sorted_by(|a, b| a.compare(b).is_lt())
        },
    );
    for (name, better) in [("max", Ordering::Greater), ("min", Ordering::Less)] {
        library.function(
            &format!("{name} number &rest numbers"),
            move |first: Number, rest: Vec<Number>| {
                rest.into_iter().fold(first, |best, number| {
                    if number.compare(&best) == better {
                        number
                    } else {
                        best
                    }
                })
            },
        );
    }
    for (name, sign) in [
        ("minusp", Ordering::Less),
        ("zerop", Ordering::Equal),
        ("plusp", Ordering::Greater),
    ] {
        library.function(&format!("{name} number"), move |number: Number| {
            number.compare(&ZERO) == sign
        });
    }
    library.function("evenp integer", |integer: BigInt| !integer.bit(0));
    library.function("oddp integer", |integer: BigInt| integer.bit(0));
}

fn define_rounding(library: &mut Library) {
    let roundings: [(&str, Rounding); 4] = [
        ("floor", BigRational::floor),
        ("ceiling", BigRational::ceil),
        ("truncate", BigRational::trunc),
        ("round", half_to_even),
    ];
    for (name, rounding) in roundings {
        library.function(
            &format!("{name} number &optional divisor"),
            move |number: Number, divisor: Optional<Number>| match divisor.0 {
                None | Some(Number::Integer(1)) => whole(number, rounding),
                Some(divisor) => whole(number.over(&divisor)?, rounding),
            },
        );
    }
    library.function("mod number divisor", |number: Number, divisor: Number| {
        remainder(&number, &divisor, BigRational::floor)
    });
    library.function("rem number divisor", |number: Number, divisor: Number| {
        remainder(&number, &divisor, BigRational::trunc)
    });
}

fn whole(number: Number, rounding: Rounding) -> Result<Number> {
    if number.is_integer() {
        Ok(number)
    } else {
        Number::exact(rounding(&number.to_ratio()))
    }
}

fn half_to_even(ratio: &BigRational) -> BigRational {
    let away = ratio.round();
    let is_tie = *ratio.denom() == BigInt::from(2);
    if is_tie && away.numer().bit(0) {
        ratio.trunc()
    } else {
        away
    }
}

fn remainder(number: &Number, divisor: &Number, rounding: Rounding) -> Result<Number> {
    let quotient = number.over(divisor)?;
    quotient
        .minus(&whole(quotient.clone(), rounding)?)?
        .times(divisor)
}

fn define_bits(library: &mut Library) {
    let operations: [(&str, i64, Bitwise); 3] = [
        ("logand", -1, |a, b| a & b),
        ("logior", 0, |a, b| a | b),
        ("logxor", 0, |a, b| a ^ b),
    ];
    for (name, identity, operation) in operations {
        library.function(
            &format!("{name} &rest integers"),
            move |integers: Vec<Value>| {
                let bits = integers.iter().try_fold(identity.into(), |bits, integer| {
                    integer.to().map(|integer| operation(bits, integer))
                })?;
                match integers.as_slice() {
                    [only] => Ok(only.clone()),
                    _ => bits.into_lisp(),
                }
            },
        );
    }
    library.function("lognot integer", |integer: BigInt| !integer);
    library.function("logbitp index integer", |index: Count, integer: BigInt| {
        integer.bit(index.0 as u64)
    });
    library.function("logcount integer", |integer: BigInt| {
        if integer.is_negative() {
            !integer
        } else {
            integer
        }
        .magnitude()
        .count_ones()
    });
    library.function("ash integer count", ash);
}

fn ash(integer: Value, count: BigInt) -> Result<Value> {
    let bits: BigInt = integer.to()?;
    let distance = count.magnitude().to_usize().unwrap_or(usize::MAX);
    if bits.is_zero() || count.is_zero() {
        Ok(integer)
    } else if count.is_negative() {
        (bits >> distance).into_lisp()
    } else {
        budget::reserve(distance)?;
        (bits << distance).into_lisp()
    }
}
