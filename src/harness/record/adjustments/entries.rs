//! The tables of `adjustments.toml`.

use serde::{Deserialize, Serialize};
use toml::Value;

/// One `[[table]]`, as `review` adds and removes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Adjust(Adjust),
    Waive(Waive),
    Comment(Comment),
    Choose(Choose),
    Reviewed(Reviewed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjust {
    pub who: String,
    /// Without one, the total.
    pub function: Option<String>,
    pub set: Option<Mark>,
    pub add: Option<Mark>,
    pub reason: String,
}

/// Everyone earns the marks of these cases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waive {
    /// An id, or a pattern of ids.
    pub case: Option<String>,
    pub clause: Option<String>,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comment {
    pub who: String,
    pub text: String,
}

/// The files to grade, in the order to load them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choose {
    pub who: String,
    pub files: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reviewed {
    pub who: String,
    /// The fingerprint of the work and the marks that the teacher saw.
    pub seen: String,
}

/// A number, or one in quotes with either decimal mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Mark(pub f64);

impl TryFrom<Value> for Mark {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let number = match &value {
            Value::Float(number) => Some(*number),
            Value::Integer(number) => Some(*number as f64),
            Value::String(text) => text.trim().replace(',', ".").replace('−', "-").parse().ok(),
            _ => None,
        };
        let mark = number.filter(|it| it.is_finite()).map(Self);
        mark.ok_or_else(|| format!("{value} is not a mark; write one as 1.5, or as \"1,5\""))
    }
}

impl Entry {
    /// The submission that it is about, unless it is about the class.
    pub fn who(&self) -> Option<&str> {
        match self {
            Self::Adjust(Adjust { who, .. })
            | Self::Comment(Comment { who, .. })
            | Self::Choose(Choose { who, .. })
            | Self::Reviewed(Reviewed { who, .. }) => Some(who),
            Self::Waive(_) => None,
        }
    }

    pub(super) fn table(&self) -> &'static str {
        match self {
            Self::Adjust(_) => "adjust",
            Self::Waive(_) => "waive",
            Self::Comment(_) => "comment",
            Self::Choose(_) => "choose",
            Self::Reviewed(_) => "reviewed",
        }
    }
}
