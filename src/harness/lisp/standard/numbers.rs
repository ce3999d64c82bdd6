//! Functions on numbers.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::harness::lisp::{Datum, Library, Number, Optional, Result, Signal, budget};

const ZERO: Number = Number::Integer(0);
const ONE: Number = Number::Integer(1);

/// CLISP's, on a 64-bit machine.
const MOST_POSITIVE_FIXNUM: i64 = (1 << 48) - 1;

type Operation = fn(&Number, &Number) -> Result<Number>;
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
    library.constant("most-positive-fixnum", Datum::from(MOST_POSITIVE_FIXNUM));
    library.constant(
        "most-negative-fixnum",
        Datum::from(-MOST_POSITIVE_FIXNUM - 1),
    );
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
        fold(ONE, &numbers, Number::times)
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
    library.function("float number", |number: Number| {
        if number.is_float() {
            Ok(number)
        } else {
            number.plus(&Number::Single(0.0))
        }
    });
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
            move |number: Number, divisor: Optional<Number>| {
                Number::exact(rounding(
                    &number.over(&divisor.0.unwrap_or(ONE))?.to_ratio(),
                ))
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
    let whole = Number::exact(rounding(&quotient.to_ratio()))?;
    quotient.minus(&whole)?.times(divisor)
}

fn define_bits(library: &mut Library) {
    library.function("logand &rest integers", |integers: Vec<BigInt>| {
        integers.iter().fold(BigInt::from(-1), |a, b| a & b)
    });
    library.function("logior &rest integers", |integers: Vec<BigInt>| {
        integers.iter().fold(BigInt::zero(), |a, b| a | b)
    });
    library.function("logxor &rest integers", |integers: Vec<BigInt>| {
        integers.iter().fold(BigInt::zero(), |a, b| a ^ b)
    });
    library.function("lognot integer", |integer: BigInt| !integer);
    library.function("logbitp index integer", |index: u64, integer: BigInt| {
        integer.bit(index)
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
    library.function(
        "ash integer count",
        |integer: BigInt, count: i64| -> Result<BigInt> {
            if count < 0 {
                return Ok(integer >> count.unsigned_abs());
            }
            budget::reserve(usize::try_from(count).unwrap_or(usize::MAX))?;
            Ok(integer << count)
        },
    );
}
