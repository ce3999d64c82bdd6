//! A failure, put so that a student can see it.

use super::paste::paste;
use super::report::{Example, Shown, Verdict};
use crate::harness::assignment::{Assignment, Picture};
use crate::harness::lisp::{Datum, Outcome};
use crate::harness::suite::{Expectation, Expected, Key, Mismatch, Script};
use crate::harness::text::one_line;

const MOST_LINES: usize = 20;
const MOST_LINE_CHARACTERS: usize = 200;
const MOST_SUMMARY_CHARACTERS: usize = 60;

/// The example for a mismatch, just as it happened.
pub fn plain_example(assignment: &Assignment, script: &Script, mismatch: &Mismatch) -> Example {
    let value = |title: &str, value: &Datum| Shown {
        text: abridged(&value_text(value)),
        picture: (assignment.native.draw)(value).map(|picture| Picture {
            title: title.to_owned(),
            ..picture
        }),
    };
    let words = |text: String| Shown {
        text,
        picture: None,
    };
    let mut expected = match &mismatch.expected {
        Expected::Value(wanted) => value("expected", wanted),
        Expected::Described(text) => words(abridged(text)),
    };
    let mut actual = match &mismatch.actual {
        Outcome::Value(found) => value("actual", found),
        Outcome::Error { message, .. } => words(format!("error: {message}")),
        Outcome::Timeout(what) | Outcome::Memory(what) => words(format!("it {what}")),
    };
    // NIL draws as an empty board, which is right only beside another board.
    let is_nil = |shown: &Shown| shown.text == "NIL";
    if [&expected, &actual]
        .iter()
        .all(|shown| shown.picture.is_none() || is_nil(shown))
    {
        (expected.picture, actual.picture) = (None, None);
    }
    if actual.picture.is_none() && actual.text.contains('…') {
        actual
            .text
            .extend(late_difference(mismatch).map(|it| format!("\n{it}")));
    }
    if let Some(why) = &mismatch.why {
        actual.text = format!("{}\n{why}", actual.text);
    }
    let scene = match (&script.trial, &script.key) {
        (Some(trial), _) => trial.scene(),
        (None, Key::Steps(steps))
            if let Some(Expectation::Judged(judge)) = steps.get(mismatch.index) =>
        {
            judge.scene()
        }
        _ => Vec::new(),
    };
    Example {
        scene,
        form: one_line(&script.forms[mismatch.index].datum().source(), 90),
        expected,
        actual,
        paste: paste(assignment, &script.forms[..=mismatch.index]),
        shrunk: false,
    }
}

impl Example {
    /// What went wrong, on one line.
    pub fn summary(&self, mismatch: &Mismatch) -> String {
        let brief = |shown: &Shown| one_line(&shown.text, MOST_SUMMARY_CHARACTERS);
        match (
            &mismatch.why,
            &mismatch.actual,
            &self.expected.picture,
            &self.actual.picture,
        ) {
            (Some(why), ..) => why.clone(),
            (_, Outcome::Value(_), Some(expected), Some(actual)) => {
                differing_cells(expected, actual)
            }
            (_, Outcome::Value(_), ..) => late_difference(mismatch).unwrap_or_else(|| {
                format!(
                    "expected {}, got {}",
                    brief(&self.expected),
                    brief(&self.actual)
                )
            }),
            _ => self.actual.text.clone(),
        }
    }
}

/// Where two values part, when they start so much alike that their beginnings would not show it.
fn late_difference(mismatch: &Mismatch) -> Option<String> {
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
        one_line(&rest.replace('\n', "\\n"), MOST_SUMMARY_CHARACTERS)
    };
    (alike + CONTEXT > MOST_SUMMARY_CHARACTERS)
        .then(|| format!("expected …{}, got …{}", around(&expected), around(&actual)))
}

fn differing_cells(expected: &Picture, actual: &Picture) -> String {
    let (height, width) = (
        expected.rows.len().max(actual.rows.len()),
        expected.width().max(actual.width()),
    );
    let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let differing: Vec<_> = cells
        .filter(|&(row, column)| expected.cell(row, column) != actual.cell(row, column))
        .collect();
    let name = |&(row, column): &(usize, usize)| {
        let (row, column) = (expected.row_name(row), expected.column_name(column));
        format!("row {row}, column {column}")
    };
    match differing.as_slice() {
        [] => "the same cells, in a value of another kind".to_owned(),
        [only] => format!("the cell in {} differs", name(only)),
        [first, ..] => format!("{} cells differ, from {}", differing.len(), name(first)),
    }
}

pub fn verdict(outcome: &Outcome) -> Verdict {
    match outcome {
        Outcome::Value(_) => Verdict::Wrong,
        Outcome::Error { .. } => Verdict::Error,
        Outcome::Timeout(_) => Verdict::Timeout,
        Outcome::Memory(_) => Verdict::Memory,
    }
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

/// A transcript drops the quotes of a string, and would show `"1"` and `1` alike.
fn value_text(value: &Datum) -> String {
    let readable = value.to_string();
    if readable.contains(['"', '\\']) {
        readable
    } else {
        value.transcript()
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_difference_is_shown_however_late_it_comes() {
        let text = |end: &str| Datum::String("-".repeat(900) + end);
        let mismatch = Mismatch {
            index: 0,
            expected: Expected::Value(text("a")),
            actual: Outcome::Value(text("b")),
            why: None,
        };
        let script = Script {
            forms: vec![Datum::NIL.into()],
            key: Key::Steps(Vec::new()),
            trial: None,
        };
        let example = plain_example(crate::cli::built_in::tetris(), &script, &mismatch);
        let difference = r#"expected …---------------a", got …---------------b""#;
        assert_eq!(example.summary(&mismatch), difference);
        assert!(example.actual.text.ends_with(difference));
    }
}
