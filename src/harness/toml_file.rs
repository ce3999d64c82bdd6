//! A TOML file that a teacher wrote, whose mistakes are told by their line.

use std::ops::{Range, RangeInclusive};

use serde::de::DeserializeOwned;
use toml::Spanned;

use super::text::{InputError, TextFile, nearest, one_line};

#[derive(Default)]
pub struct TomlFile<T> {
    pub file: TextFile,
    pub keys: T,
}

impl<T: DeserializeOwned> TomlFile<T> {
    pub fn parse(file: TextFile) -> Result<Self, InputError> {
        match toml::from_str(&file.text) {
            Ok(keys) => Ok(Self { file, keys }),
            Err(it) => {
                let span = it.span().unwrap_or_default();
                let cause = decimal_comma(&file.text, span.start);
                Err(error(&file, span, cause.as_deref().unwrap_or(it.message())))
            }
        }
    }

    pub fn error(&self, span: Range<usize>, cause: impl AsRef<str>) -> InputError {
        error(&self.file, span, cause.as_ref())
    }

    pub fn within(
        &self,
        value: &Spanned<f64>,
        range: RangeInclusive<f64>,
    ) -> Result<f64, InputError> {
        let wanted = format!("this must be from {} to {}", range.start(), range.end());
        let value_in_range = Some(*value.get_ref()).filter(|value| range.contains(value));
        value_in_range.ok_or_else(|| self.error(value.span(), wanted))
    }

    /// The error that `name` is none of `known`, with the nearest of them.
    pub fn unknown<'a>(
        &self,
        name: &Spanned<String>,
        cause: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> InputError {
        let hint = nearest(name.get_ref(), known).map(|near| format!("; did you mean {near}?"));
        self.error(name.span(), format!("{cause}{}", hint.unwrap_or_default()))
    }
}

/// What to say when the line around a byte is like `weight = 1,5`.
fn decimal_comma(text: &str, at: usize) -> Option<String> {
    let line = text.lines().nth(text.get(..at)?.matches('\n').count())?;
    let value = line.split('#').next()?.rsplit_once('=')?.1.trim();
    let number = value.replace(',', ".");
    (value.contains(',') && number.parse::<f64>().is_ok())
        .then(|| format!("write the number with a point, as {number}"))
}

/// Quotes the line, which shows the key whatever the mistake is.
fn error(file: &TextFile, span: Range<usize>, cause: &str) -> InputError {
    let before = file.text.get(..span.start).unwrap_or_default();
    let line = before.matches('\n').count();
    let column = before.chars().rev().take_while(|&it| it != '\n').count();
    let quoted = one_line(file.text.lines().nth(line).unwrap_or_default(), 80);
    InputError::new(
        format!("{}:{}:{}", file.name, line + 1, column + 1),
        format!("in `{quoted}`: {cause}"),
    )
}
