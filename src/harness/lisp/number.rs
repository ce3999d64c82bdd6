//! Lisp numbers and their written form.

use std::fmt;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

/// The longest number that is read, in characters.
const LONGEST: usize = 5_000;

/// A Lisp number. Equality is `eql`: the same kind and the same value.
#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    /// An integer that fits 64 bits.
    Integer(i64),
    /// A ratio or a larger integer. Build one with `From<BigRational>`.
    Rational(Arc<BigRational>),
    /// A finite single float, such as `1.5`.
    Single(f32),
    /// A finite double float, such as `1.5d0`.
    Double(f64),
}

impl Number {
    /// The value of an integer that fits 64 bits.
    pub fn as_integer(&self) -> Option<i64> {
        match self {
            Self::Integer(integer) => Some(*integer),
            _ => None,
        }
    }

    /// The nearest double float.
    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Integer(integer) => *integer as f64,
            Self::Rational(ratio) => ratio.to_f64().unwrap_or(f64::INFINITY),
            Self::Single(float) => f64::from(*float),
            Self::Double(float) => *float,
        }
    }

    /// Reads an upper-case token. `None` means that it is not written as a number.
    pub(super) fn parse(token: &str) -> Option<Result<Self, &'static str>> {
        let unsigned = without_sign(token);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return None;
        }
        if is_digits(unsigned.strip_suffix('.').unwrap_or(unsigned)) {
            return Some(Self::parse_ratio(token.trim_end_matches('.'), "1", 10));
        }
        match token.split_once('/') {
            Some((top, bottom)) => (is_digits(without_sign(top)) && is_digits(bottom))
                .then(|| Self::parse_ratio(top, bottom, 10)),
            None => Self::parse_float(token),
        }
    }

    pub(super) fn parse_ratio(top: &str, bottom: &str, radix: u32) -> Result<Self, &'static str> {
        if let (Ok(integer), "1") = (i64::from_str_radix(top, radix), bottom) {
            return Ok(Self::Integer(integer));
        }
        if top.len() + bottom.len() > LONGEST {
            return Err("this number has too many digits");
        }
        let parse = |digits: &str| {
            BigInt::parse_bytes(digits.as_bytes(), radix).ok_or("this is not a number")
        };
        let (top, bottom) = (parse(top)?, parse(bottom)?);
        if bottom.is_zero() {
            return Err("this ratio divides by zero");
        }
        Ok(BigRational::new(top, bottom).into())
    }

    fn parse_float(token: &str) -> Option<Result<Self, &'static str>> {
        let (mantissa, exponent) = token
            .split_once(['E', 'F', 'S', 'D', 'L'])
            .unwrap_or((token, "0"));
        if !is_digits(&without_sign(mantissa).replacen('.', "", 1))
            || !is_digits(without_sign(exponent))
        {
            return None;
        }
        let text = format!("{mantissa}e{exponent}");
        let float = if token.contains(['D', 'L']) {
            Self::Double(text.parse().ok()?)
        } else {
            Self::Single(text.parse().ok()?)
        };
        Some(if float.to_f64().is_finite() {
            Ok(float)
        } else {
            Err("this float is too large")
        })
    }
}

fn without_sign(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl From<i64> for Number {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<BigRational> for Number {
    fn from(ratio: BigRational) -> Self {
        match ratio.numer().to_i64() {
            Some(integer) if ratio.is_integer() => Self::Integer(integer),
            _ => Self::Rational(Arc::new(ratio)),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => integer.fmt(f),
            Self::Rational(ratio) => ratio.fmt(f),
            Self::Single(float) => write_float(f, *float, "", 'E'),
            Self::Double(float) => write_float(f, *float, "d0", 'd'),
        }
    }
}

/// Lisp writes floats from 10⁻³ up to 10⁷ in full, and the others with an exponent.
fn write_float<F>(f: &mut fmt::Formatter<'_>, float: F, suffix: &str, marker: char) -> fmt::Result
where
    F: fmt::Display + fmt::LowerExp,
{
    let point = |digits: &str| if digits.contains('.') { "" } else { ".0" };
    match format!("{float:e}").split_once('e') {
        Some((digits, exponent)) if !matches!(exponent.parse(), Ok(-3..=6)) => {
            write!(f, "{digits}{}{marker}{exponent}", point(digits))
        }
        _ => write!(f, "{float}{}{suffix}", point(&float.to_string())),
    }
}
