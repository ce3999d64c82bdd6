//! Arithmetic across integers, ratios and floats, with CLISP's rules for mixing them.

use std::cmp::Ordering;

use num_rational::BigRational;
use num_traits::Zero;

use super::{Number, Result, Signal, budget};

/// The most bits in an integer, or in either half of a ratio.
const MAX_BITS: u64 = 4096;

const ZERO: Number = Number::Integer(0);

impl Number {
    /// An exact result, if it is within the limit on size.
    pub(super) fn exact(ratio: BigRational) -> Result<Self> {
        let bits = ratio.numer().bits().max(ratio.denom().bits());
        if bits > MAX_BITS {
            return Err(Signal::memory(format!("a number outgrew {MAX_BITS} bits")));
        }
        budget::spend(bits as usize)?;
        Ok(ratio.into())
    }

    /// The exact value. Every finite float has one.
    pub fn to_ratio(&self) -> BigRational {
        match self {
            Self::Integer(integer) => BigRational::from_integer((*integer).into()),
            Self::Rational(ratio) => BigRational::clone(ratio),
            float => BigRational::from_float(float.to_f64()).unwrap_or_default(),
        }
    }

    pub(super) fn is_float(&self) -> bool {
        matches!(self, Self::Single(_) | Self::Double(_))
    }

    /// Compares exact values, as `<` and `=` do: `1` equals `1.0`, but `1/10` is not `0.1`.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Integer(a), Self::Integer(b)) => a.cmp(b),
            _ => self.to_ratio().cmp(&other.to_ratio()),
        }
    }

    /// The sum.
    pub fn plus(&self, other: &Self) -> Result<Self> {
        self.combine(other, i64::checked_add, |a, b| a + b, |a, b| a + b)
    }

    /// The difference.
    pub fn minus(&self, other: &Self) -> Result<Self> {
        self.combine(other, i64::checked_sub, |a, b| a - b, |a, b| a - b)
    }

    /// The product. In CLISP an exact zero stays exact, even times a float.
    pub fn times(&self, other: &Self) -> Result<Self> {
        if *self == ZERO || *other == ZERO {
            return Ok(ZERO);
        }
        self.combine(other, i64::checked_mul, |a, b| a * b, |a, b| a * b)
    }

    /// The quotient, which for two integers can be a ratio.
    pub fn over(&self, other: &Self) -> Result<Self> {
        if other.compare(&ZERO).is_eq() {
            return Err(Signal::error("division by zero"));
        }
        if *self == ZERO {
            return Ok(ZERO);
        }
        let evenly = |a: i64, b: i64| a.checked_div(b).filter(|quotient| quotient * b == a);
        self.combine(other, evenly, |a, b| a / b, |a, b| a / b)
    }

    /// Raises to an integer power, by repeated squaring.
    pub(super) fn power(&self, exponent: i64) -> Result<Self> {
        let mut result = Self::Integer(1);
        for bit in (0..u64::BITS - exponent.unsigned_abs().leading_zeros()).rev() {
            result = result.times(&result)?;
            if exponent.unsigned_abs() >> bit & 1 == 1 {
                result = result.times(self)?;
            }
        }
        if exponent < 0 {
            Self::Integer(1).over(&result)
        } else {
            Ok(result)
        }
    }

    /// A float result: single if either operand is, which is CLISP's rule and not the standard's.
    pub(super) fn float(value: f64, operands: [&Self; 2]) -> Result<Self> {
        let is_single = operands
            .iter()
            .any(|operand| matches!(operand, Self::Single(_)));
        // CLISP has no negative zero.
        let value = if value.is_zero() { 0.0 } else { value };
        let (float, is_normal) = match is_single {
            true => (Self::Single(value as f32), (value as f32).is_normal()),
            false => (Self::Double(value), value.is_normal()),
        };
        if is_normal || value.is_zero() {
            Ok(float)
        } else {
            Err(Signal::error("the result is out of a float's range"))
        }
    }

    fn combine(
        &self,
        other: &Self,
        small: fn(i64, i64) -> Option<i64>,
        exact: fn(BigRational, BigRational) -> BigRational,
        inexact: fn(f64, f64) -> f64,
    ) -> Result<Self> {
        if let (Self::Integer(a), Self::Integer(b)) = (self, other)
            && let Some(result) = small(*a, *b)
        {
            return Ok(Self::Integer(result));
        }
        if self.is_float() || other.is_float() {
            return Self::float(
                inexact(self.beside(other), other.beside(self)),
                [self, other],
            );
        }
        Self::exact(exact(self.to_ratio(), other.to_ratio()))
    }

    /// An exact number is rounded to the precision of the float that it meets.
    fn beside(&self, other: &Self) -> f64 {
        match other {
            Self::Single(_) if !self.is_float() => f64::from(self.to_f64() as f32),
            _ => self.to_f64(),
        }
    }
}
