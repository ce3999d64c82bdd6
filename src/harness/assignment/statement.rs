//! The text of each clause.

use serde::{Deserialize, Serialize};

/// Clauses by id, in the order in which they are written.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Statement(Vec<(String, String)>);

impl Statement {
    /// Adds each paragraph or list item that starts with an id in bold. The first text that an
    /// id gets is kept.
    pub fn add<'a>(&mut self, markdown: impl Iterator<Item = &'a str>) {
        let mut lines = markdown.map(str::trim).peekable();
        while let Some(line) = lines.next() {
            let Some((id, first)) = opening(line).filter(|(id, _)| self.rule(id).is_none()) else {
                continue;
            };
            let is_item = item(line).is_some();
            let goes_on = |line: &&str| {
                let is_heading = line.starts_with("# ") || line.starts_with("##");
                let starts_anew = opening(line).is_some() || is_item && item(line).is_some();
                !(line.is_empty() || is_heading || starts_anew)
            };
            let rest = std::iter::from_fn(|| lines.next_if(goes_on));
            let words: Vec<&str> = std::iter::once(first).chain(rest).collect();
            self.0
                .push((id.to_uppercase(), words.join(" ").trim().to_owned()));
        }
    }

    /// The text of the clause with this id, on one line.
    pub fn rule(&self, id: &str) -> Option<&str> {
        let mut clauses = self.0.iter();
        let (_, text) = clauses.find(|(known, _)| known.eq_ignore_ascii_case(id))?;
        Some(text)
    }

    /// The same clauses, in the words of `other` where it has them.
    pub fn reworded(&self, other: &Self) -> Self {
        let clause =
            |(id, text): &(String, String)| (id.clone(), other.rule(id).unwrap_or(text).to_owned());
        Self(self.0.iter().map(clause).collect())
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(id, _)| id.as_str())
    }
}

/// The id and the first words of a line that opens a clause.
fn opening(line: &str) -> Option<(&str, &str)> {
    let (id, rest) = item(line)
        .unwrap_or(line)
        .strip_prefix("**")?
        .split_once("**")?;
    let id = id.trim_end_matches([':', '.']);
    (!id.is_empty() && !id.contains(' ')).then(|| (id, rest.trim_start_matches([':', '.', ' '])))
}

/// What follows the bullet or the number of a list item.
fn item(line: &str) -> Option<&str> {
    let (marker, rest) = line.split_once(char::is_whitespace)?;
    let is_number = marker
        .strip_suffix(['.', ')'])
        .is_some_and(|it| it.parse::<u8>().is_ok());
    (is_number || ["-", "*", "+"].contains(&marker)).then(|| rest.trim_start())
}
