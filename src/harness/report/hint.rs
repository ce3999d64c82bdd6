//! A hint with the code that it speaks of, since a report is read without the file.

use serde::{Deserialize, Serialize};
use similar::{ChangeTag, TextDiff};

use crate::harness::grade::Hint;
use crate::harness::text::{TextFile, one_line};

const LONGEST_LINE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintReport {
    #[serde(flatten)]
    pub hint: Hint,
    /// The line, without its indentation.
    pub code: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diff: Option<Diff>,
}

/// A fix, for people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diff {
    /// How many characters it adds, removes or replaces.
    pub characters: usize,
    /// Each starts with `-`, `+` or a space.
    pub lines: Vec<String>,
}

impl HintReport {
    pub fn of(hint: &Hint, files: &[TextFile]) -> Option<Self> {
        let text = &files.iter().find(|it| it.name == hint.file)?.text;
        let diff = hint
            .fix
            .as_ref()
            .and_then(|it| Diff::of(text, it.start..it.end, &it.text));
        let code = one_line(text.lines().nth(hint.line.checked_sub(1)?)?, LONGEST_LINE);
        Some(Self {
            hint: hint.clone(),
            code,
            diff,
        })
    }
}

impl Diff {
    fn of(file: &str, span: std::ops::Range<usize>, new: &str) -> Option<Self> {
        let (before, old, after) = (
            file.get(..span.start)?,
            file.get(span.clone())?,
            file.get(span.end..)?,
        );
        let (start, end) = (before.rsplit('\n').next()?, after.split('\n').next()?);
        let [was, is] = [old, new].map(|it| format!("{start}{it}{end}\n").replace('\t', "    "));
        let diff = TextDiff::from_lines(&was, &is);
        let changes = Vec::from_iter(diff.iter_all_changes());
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let margin = changes.iter().map(|it| indent(it.value())).min()?;
        let is_near = |index: usize| {
            let around = &changes[index.saturating_sub(1)..changes.len().min(index + 2)];
            around.iter().any(|it| it.tag() != ChangeTag::Equal)
        };
        let line = |index: usize| match is_near(index) {
            true => Some(format!(
                "{} {}",
                changes[index].tag(),
                changes[index].value()[margin..].trim_end()
            )),
            false => is_near(index.saturating_sub(1)).then(|| "  …".to_owned()),
        };
        Some(Self {
            characters: strsim::levenshtein(old.trim(), new),
            lines: (0..changes.len()).filter_map(line).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_diff_is_whole_lines_without_their_margin() {
        let file = "(defun f (n)\r\n  (< n 17)) ; até\r\n";
        let at = file.find("17").unwrap();
        let diff = Diff::of(file, at..at + 2, "18").unwrap();
        assert_eq!(diff.lines, ["- (< n 17)) ; até", "+ (< n 18)) ; até"]);
        assert_eq!(diff.characters, 1);
    }
}
