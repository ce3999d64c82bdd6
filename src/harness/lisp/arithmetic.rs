//! Arithmetic across integers, ratios and floats, with CLISP's rules for mixing them.

use std::cmp::Ordering;

use num_rational::BigRational;
use num_traits::Zero;

use super::number::Format;
use super::{Number, Result, Signal, budget};

/// The most bits in an integer, or in either half of a ratio.
const MAX_BITS: u64 = 4096;

const ZERO: Number = Number::Integer(0);
const ONE: Number = Number::Integer(1);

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
            Self::Wide(integer) => BigRational::from_integer((**integer).into()),
            Self::Rational(ratio) => BigRational::clone(ratio),
            float => BigRational::from_float(float.to_f64()).unwrap_or_default(),
        }
    }

    pub(super) fn is_float(&self) -> bool {
        self.format().is_some()
    }

    pub(super) fn is_integer(&self) -> bool {
        match self {
            Self::Integer(_) | Self::Wide(_) => true,
            Self::Rational(ratio) => ratio.is_integer(),
            Self::Float(_) => false,
        }
    }

    fn format(&self) -> Option<Format> {
        match self {
            Self::Float(float) => Some(float.format),
            _ => None,
        }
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
        match (self, other) {
            (same, Self::Integer(0)) | (Self::Integer(0), same) => Ok(same.clone()),
            _ => self.combine(other, i64::checked_add, |a, b| a + b, |a, b| a + b),
        }
    }

    /// The difference.
    pub fn minus(&self, other: &Self) -> Result<Self> {
        match other {
            Self::Integer(0) => Ok(self.clone()),
            _ => self.combine(other, i64::checked_sub, |a, b| a - b, |a, b| a - b),
        }
    }

    /// The product. In CLISP an exact zero stays exact, even times a float.
    pub fn times(&self, other: &Self) -> Result<Self> {
        if matches!(self, Self::Integer(0)) || matches!(other, Self::Integer(0)) {
            return Ok(ZERO);
        }
        self.combine(other, i64::checked_mul, |a, b| a * b, |a, b| a * b)
    }

    /// The quotient, which for two integers can be a ratio.
    pub fn over(&self, other: &Self) -> Result<Self> {
        if other.compare(&ZERO).is_eq() {
            return Err(Signal::error("division by zero"));
        }
        if *self == ZERO || (*other == ONE && self.is_integer()) {
            return Ok(self.clone());
        }
        let evenly = |a: i64, b: i64| a.checked_div(b).filter(|quotient| quotient * b == a);
        self.combine(other, evenly, |a, b| a / b, |a, b| a / b)
    }

    /// Raises to an integer power. Floats round at each product, so the order is CLISP's.
    pub(super) fn power(&self, exponent: i64) -> Result<Self> {
        let (mut square, mut result) = (self.clone(), None);
        let mut bits = exponent.unsigned_abs();
        while bits > 0 {
            if bits & 1 == 1 {
                result = Some(result.map_or(Ok(square.clone()), |it| square.times(&it))?);
            }
            bits >>= 1;
            if bits > 0 {
                square = square.times(&square)?;
            }
        }
        match result.unwrap_or(ONE) {
            result if exponent < 0 => ONE.over(&result),
            // CLISP builds a new ratio even for the first power.
            ratio if !ratio.is_integer() && !ratio.is_float() => Self::exact(ratio.to_ratio()),
            result => Ok(result),
        }
    }

    /// A float as it is, and any other number as the nearest single float.
    pub(super) fn to_float(&self) -> Result<Self> {
        match self {
            Self::Float(_) => Ok(self.clone()),
            _ => Self::rounded(self.operand(Format::Single)?, Format::Single),
        }
    }

    fn rounded(value: f64, format: Format) -> Result<Self> {
        let rounded = match format {
            Format::Single => f64::from(value as f32),
            Format::Double => value,
            Format::Short => return Err(Signal::unsupported("arithmetic on short floats")),
            Format::Long => return Err(Signal::unsupported("arithmetic on long floats")),
        };
        if format.holds(value) {
            Ok(Self::new_float(rounded, format, true))
        } else {
            Err(out_of_range())
        }
    }

    fn combine(
        &self,
        other: &Self,
        small: fn(i64, i64) -> Option<i64>,
        exact: fn(BigRational, BigRational) -> BigRational,
        inexact: fn(f64, f64) -> f64,
    ) -> Result<Self> {
        if let (Some(a), Some(b)) = (self.as_integer(), other.as_integer())
            && let Some(result) = small(a, b)
        {
            return Ok(result.into());
        }
        // The narrower format wins, which is CLISP's rule and not the standard's.
        let Some(format) = self.format().into_iter().chain(other.format()).min() else {
            return Self::exact(exact(self.to_ratio(), other.to_ratio()));
        };
        let (a, b) = (self.operand(format)?, other.operand(format)?);
        let value = inexact(a, b);
        // Only underflow makes zero of operands that do not cancel and are not zero.
        let is_exact_zero = || exact(self.to_ratio(), other.to_ratio()).is_zero();
        if value.is_zero() && inexact(a.signum(), b.signum()) != 0.0 && !is_exact_zero() {
            return Err(out_of_range());
        }
        Self::rounded(value, format)
    }

    /// An exact number is rounded to the format of the float that it meets.
    fn operand(&self, format: Format) -> Result<f64> {
        let double = self.to_f64();
        if self.is_float() {
            return Ok(double);
        }
        if !format.holds(double) || (double.is_zero() && *self != ZERO) {
            return Err(out_of_range());
        }
        if format > Format::Single {
            return Ok(double);
        }
        // A double that was rounded onto the midpoint of two singles would round wrongly again.
        let leaning = match self.compare(&Self::double(double)) {
            _ if double.to_bits() & 1 == 1 => double,
            Ordering::Less => double.next_down(),
            Ordering::Equal => double,
            Ordering::Greater => double.next_up(),
        };
        Ok(f64::from(leaning as f32))
    }
}

fn out_of_range() -> Signal {
    Signal::error("the result is out of a float's range")
}
