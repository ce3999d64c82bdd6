//! Lisp numbers and their written form.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};

/// The longest number that is read, in characters.
const LONGEST: usize = 5_000;

/// The integers that CLISP holds without a box, on a 64-bit machine.
pub(super) const FIXNUMS: RangeInclusive<i64> = -(1 << 48)..=(1 << 48) - 1;

/// A Lisp number. Equality is `eql`: the same kind and the same value.
///
/// What CLISP keeps in a box is in one here too, so that `eq` can tell two copies apart.
#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    /// A fixnum. Build any integer with `From<i64>`.
    Integer(i64),
    /// Another integer that fits 64 bits.
    Wide(Arc<i64>),
    /// A ratio or a larger integer. Build one with `From<BigRational>`.
    Rational(Arc<BigRational>),
    /// A finite float.
    Float(Arc<Float>),
}

/// A float of any format.
#[derive(Debug, PartialEq)]
pub struct Float {
    pub(super) value: f64,
    pub(super) format: Format,
    /// False if CLISP would read its text as another value, or not at all.
    pub(super) is_faithful: bool,
}

/// From the narrowest to the widest. Only `Single` and `Double` are computed with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    Short,
    Single,
    Double,
    Long,
}

impl Format {
    /// Whether the value is zero, or neither too large nor too small for the format.
    pub fn holds(self, value: f64) -> bool {
        match self {
            _ if value.is_zero() => true,
            Self::Short | Self::Single => (value as f32).is_normal(),
            Self::Double | Self::Long => value.is_normal(),
        }
    }
}

impl Number {
    /// The value of an integer that fits 64 bits.
    pub fn as_integer(&self) -> Option<i64> {
        match self {
            Self::Integer(integer) => Some(*integer),
            Self::Wide(integer) => Some(**integer),
            _ => None,
        }
    }

    /// A double float, which must be finite.
    pub fn double(value: f64) -> Self {
        Self::new_float(value, Format::Double, Format::Double.holds(value))
    }

    /// The value of a double float.
    pub fn as_double(&self) -> Option<f64> {
        match self {
            Self::Float(float) if float.format == Format::Double => Some(float.value),
            _ => None,
        }
    }

    /// The nearest double float.
    pub fn to_f64(&self) -> f64 {
        match self {
            Self::Integer(integer) => *integer as f64,
            Self::Wide(integer) => **integer as f64,
            Self::Rational(ratio) => ratio.to_f64().unwrap_or(f64::INFINITY),
            Self::Float(float) => float.value,
        }
    }

    /// Whether `eq` holds. CLISP does not box short floats, and has one zero of most formats.
    pub(super) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Wide(a), Self::Wide(b)) => Arc::ptr_eq(a, b),
            (Self::Rational(a), Self::Rational(b)) => Arc::ptr_eq(a, b),
            (Self::Float(a), Self::Float(b)) => match a.format {
                Format::Short => a == b,
                Format::Single | Format::Double if a.value.is_zero() => a == b,
                _ => Arc::ptr_eq(a, b),
            },
            _ => self == other,
        }
    }

    pub(super) fn new_float(value: f64, format: Format, is_faithful: bool) -> Self {
        Self::Float(Arc::new(Float {
            // CLISP has no negative zero.
            value: if value.is_zero() { 0.0 } else { value },
            format,
            is_faithful,
        }))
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
            return Ok(integer.into());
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
        let format = match token.chars().find(char::is_ascii_alphabetic) {
            Some('S') => Format::Short,
            Some('D') => Format::Double,
            Some('L') => Format::Long,
            _ => Format::Single,
        };
        let value: f64 = match format {
            Format::Short | Format::Single => text.parse::<f32>().ok()?.into(),
            Format::Double | Format::Long => text.parse().ok()?,
        };
        if !value.is_finite() {
            return Some(Err("this float is too large"));
        }
        let is_lost = value.is_zero() && mantissa.contains(|c| matches!(c, '1'..='9'));
        // A few digits that come to whole quarters mean the same at every precision.
        let is_round = mantissa.len() <= 7 && value.abs() < 1000.0 && (value * 4.0).fract() == 0.0;
        let is_precise = is_round || matches!(format, Format::Single | Format::Double);
        let is_faithful = is_precise && !is_lost && format.holds(value);
        Some(Ok(Self::new_float(value, format, is_faithful)))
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
        if FIXNUMS.contains(&integer) {
            Self::Integer(integer)
        } else {
            Self::Wide(Arc::new(integer))
        }
    }
}

impl From<BigRational> for Number {
    fn from(ratio: BigRational) -> Self {
        match ratio.numer().to_i64() {
            Some(integer) if ratio.is_integer() => integer.into(),
            _ => Self::Rational(Arc::new(ratio)),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => integer.fmt(f),
            Self::Rational(ratio) => ratio.fmt(f),
            Self::Wide(integer) => integer.fmt(f),
            Self::Float(float) => match float.format {
                Format::Short => write_float(f, float.value as f32, "s0", 's'),
                Format::Single => write_float(f, float.value as f32, "", 'E'),
                Format::Double => write_float(f, float.value, "d0", 'd'),
                Format::Long => write_float(f, float.value, "L0", 'L'),
            },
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
