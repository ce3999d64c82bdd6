//! One input on which a case fails, cut down to what can be kept and shown.

use serde::{Deserialize, Serialize};

use super::paste::paste;
use crate::harness::assignment::{Assignment, Picture};
use crate::harness::lisp::{Datum, Outcome, layout};
use crate::harness::suite::{Expectation, Expected, Key, Mismatch, Origin, Script};
use crate::harness::text::one_line;

const MOST_LINES: usize = 20;
const MOST_LINE_CHARACTERS: usize = 200;
/// How much of a value fits in a summary.
pub const BRIEF: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evidence {
    /// The input, drawn.
    pub scene: Vec<Picture>,
    /// The variables that the input is in, each with its value as quoted data.
    pub givens: Vec<(String, String)>,
    /// The form that went wrong.
    pub form: String,
    pub expected: Shown,
    pub actual: Actual,
    /// Where the two values part, when their beginnings would not show it.
    pub parting: Option<[String; 2]>,
    /// What is wrong, in the words of the case's judge.
    pub why: Option<String>,
    /// The submission's functions in progress at an error, innermost first.
    pub calls: Vec<String>,
    /// One form that shows the failure in the student's own Lisp.
    pub paste: String,
    /// The definitions of another representation, which must be in place for that.
    pub set_up: Option<String>,
    /// Whether the input was generated, and then made as small as could be.
    pub shrunk: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Actual {
    Value(Shown),
    Error(String),
    /// It ran out of time or memory.
    Stopped(String),
}

/// A value as text, and as a picture where it has one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
}

impl Evidence {
    /// A mismatch, just as it happened.
    pub fn of(assignment: &Assignment, script: &Script, mismatch: &Mismatch) -> Self {
        let value = |value: &Datum| Shown {
            text: abridged(&value_text(value)),
            picture: assignment.draw(value),
        };
        let expected = match &mismatch.expected {
            Expected::Value(wanted) => value(wanted),
            Expected::Described(text) => abridged(text).into(),
        };
        let actual = match &mismatch.actual {
            Outcome::Value(found) => Actual::Value(value(found)),
            Outcome::Error { message, .. } => Actual::Error(message.clone()),
            Outcome::Timeout(what) | Outcome::Memory(what) => Actual::Stopped(what.clone()),
        };
        let mut scene = match (&script.trial, &script.key) {
            (Some(origin), _) => origin.scene(assignment),
            (None, Key::Steps(steps))
                if let Some(Expectation::Judged(judge)) = steps.get(mismatch.index) =>
            {
                judge.scene()
            }
            _ => Vec::new(),
        };
        for picture in &mut scene {
            picture.title = assignment.local(&picture.title);
        }
        let givens = script.trial.iter().flat_map(Origin::givens);
        let given = |(name, value): (&Datum, &Datum)| {
            (name.source(), abridged(&layout(&value.clone().quoted(), 0)))
        };
        Self {
            scene,
            givens: givens.map(given).collect(),
            form: one_line(&script.forms[mismatch.index].datum().source(), 90),
            expected,
            actual,
            parting: parting(mismatch),
            why: mismatch.why.clone(),
            calls: Vec::new(),
            paste: paste(assignment, &script.forms[..=mismatch.index]),
            set_up: None,
            shrunk: false,
        }
    }
}

impl From<String> for Shown {
    fn from(text: String) -> Self {
        let picture = None;
        Self { text, picture }
    }
}

fn parting(mismatch: &Mismatch) -> Option<[String; 2]> {
    const CONTEXT: usize = 15;
    let (Expected::Value(expected), Outcome::Value(actual)) =
        (&mismatch.expected, &mismatch.actual)
    else {
        return None;
    };
    let (expected, actual) = (expected.to_string(), actual.to_string());
    let alike = expected
        .chars()
        .zip(actual.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let around = |text: &str| {
        let rest: String = text.chars().skip(alike - CONTEXT).collect();
        one_line(&rest.replace('\n', "\\n"), BRIEF)
    };
    (alike + CONTEXT > BRIEF).then(|| [around(&expected), around(&actual)])
}

fn abridged(text: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(MOST_LINE_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines: Vec<String> = text.lines().take(MOST_LINES + 1).map(cut).collect();
    if lines.len() > MOST_LINES {
        lines[MOST_LINES] = "…".to_owned();
    }
    lines.join("\n")
}

/// A transcript drops the quotes of a string and the colon of a keyword, and would show `"1"` and
/// `1` alike.
fn value_text(value: &Datum) -> String {
    let readable = value.to_string();
    if readable.contains(['"', '\\', ':']) {
        readable
    } else {
        value.transcript()
    }
}
