//! A failure, put so that a student can see it.

use serde::{Deserialize, Serialize};

use super::lisp_words::lisp_words;
use crate::harness::assignment::Picture;
use crate::harness::grade::{Actual, BRIEF, Evidence, Shown};
use crate::harness::language::tr;
use crate::harness::text::one_line;

/// One input on which a case fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    /// The input, drawn.
    pub scene: Vec<Picture>,
    /// The variables that the input is in, as `NAME = VALUE`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub givens: Vec<String>,
    /// The form that went wrong.
    pub form: String,
    pub expected: Shown,
    pub actual: Shown,
    /// One form that shows the failure in the student's own Lisp.
    pub paste: String,
    /// Whether the input was generated, and then made as small as could be.
    pub shrunk: bool,
}

impl Example {
    pub fn of(evidence: &Evidence) -> Self {
        let mut expected = evidence.expected.clone();
        let mut actual = match &evidence.actual {
            Actual::Value(found) => found.clone(),
            Actual::Error(message) => tr!("actual-error", message = lisp_words(message)).into(),
            Actual::Stopped(what) => tr!("actual-stopped", what = what).into(),
        };
        // NIL draws as an empty picture, which is right only beside another.
        let is_drawn = |shown: &Shown| shown.picture.is_some() && shown.text != "NIL";
        let draws = is_drawn(&expected) || is_drawn(&actual);
        for (title, shown) in [
            ("label-expected", &mut expected),
            ("label-actual", &mut actual),
        ] {
            let (title, picture) = (tr!(title), shown.picture.take().filter(|_| draws));
            shown.picture = picture.map(|picture| Picture { title, ..picture });
        }
        let is_cut = actual.picture.is_none() && actual.text.contains('…');
        let remarks = [parting(evidence).filter(|_| is_cut), evidence.why.clone()];
        actual
            .text
            .extend(remarks.iter().flatten().map(|it| format!("\n{it}")));
        if !evidence.calls.is_empty() {
            let calls = evidence.calls.join(&tr!("called-by"));
            actual.text += &format!(" {}", tr!("in-calls", calls = calls));
        }
        Self {
            scene: evidence.scene.clone(),
            givens: evidence
                .givens
                .iter()
                .map(|(name, value)| format!("{name} = {value}"))
                .collect(),
            form: evidence.form.clone(),
            expected,
            actual,
            paste: paste(evidence),
            shrunk: evidence.shrunk,
        }
    }

    /// What went wrong, on one line.
    pub fn summary(&self, evidence: &Evidence) -> String {
        let brief = |shown: &Shown| one_line(&shown.text, BRIEF);
        let (expected, actual) = (&self.expected, &self.actual);
        match (
            &evidence.why,
            &evidence.actual,
            &expected.picture,
            &actual.picture,
        ) {
            (Some(why), ..) => why.clone(),
            (_, Actual::Value(_), Some(expected), Some(actual)) => {
                differing_cells(expected, actual)
            }
            (_, Actual::Value(_), ..) => {
                parting(evidence).unwrap_or_else(|| contrast(&brief(expected), &brief(actual)))
            }
            _ => actual.text.clone(),
        }
    }
}

fn parting(evidence: &Evidence) -> Option<String> {
    let [expected, actual] = evidence.parting.as_ref()?;
    Some(contrast(&format!("…{expected}"), &format!("…{actual}")))
}

fn contrast(expected: &str, actual: &str) -> String {
    tr!("expected-and-got", expected = expected, actual = actual)
}

fn paste(evidence: &Evidence) -> String {
    let Some(definitions) = &evidence.set_up else {
        return evidence.paste.clone();
    };
    let body = textwrap::indent(&format!("{definitions}\n{}", evidence.paste), "  ");
    format!("(progn ; {}\n{body})", tr!("replaces-functions"))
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
    let Some(&(row, column)) = differing.first() else {
        return tr!("cells-same");
    };
    let (row, column) = (expected.row_name(row), expected.column_name(column));
    tr!(
        "cells-differ",
        count = differing.len(),
        row = row,
        column = column
    )
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::cli::built_in::tetris;
    use crate::harness::lisp::{Datum, Outcome};
    use crate::harness::suite::{Expected, Key, Mismatch, Script};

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
            runs_alone: false,
        };
        let evidence = Evidence::of(tetris(), &script, &mismatch);
        let example = Example::of(&evidence);
        let difference = r#"expected …---------------a", got …---------------b""#;
        assert_eq!(example.summary(&evidence), difference);
        assert!(example.actual.text.ends_with(difference));
    }
}
