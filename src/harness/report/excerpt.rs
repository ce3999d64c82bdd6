//! The code of the functions that are blamed.

use serde::{Deserialize, Serialize};

use crate::harness::syntax::{Definition, Outline, TopLevel};
use crate::harness::text::TextFile;

const MOST_LINES: usize = 150;
const LONGEST_LINE: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub function: String,
    pub file: String,
    /// Where `text` starts.
    pub line: usize,
    pub text: String,
}

impl Excerpt {
    /// The last definition of each of these functions that has one.
    pub fn all(functions: &[String], files: &[TextFile]) -> Vec<Self> {
        let files = files.iter().filter(|_| !functions.is_empty());
        let outlines = files.map(|file| Outline::of(&file.name, &file.text));
        let forms = Vec::from_iter(outlines.flat_map(|outline| outline.forms));
        let excerpt = |function: &String| {
            let is_it =
                |it: Definition| it.name() == function && !matches!(it, Definition::Variable(_));
            let form = forms.iter().rfind(|form| form.definitions().any(is_it))?;
            Some(Self::of(function, form))
        };
        functions.iter().filter_map(excerpt).collect()
    }

    fn of(function: &str, form: &TopLevel) -> Self {
        let lines = form.text.lines().take(MOST_LINES);
        let lines = lines.map(|line| &line[..line.floor_char_boundary(LONGEST_LINE)]);
        Self {
            function: function.to_owned(),
            file: form.place.file.clone(),
            line: form.place.position.line,
            text: Vec::from_iter(lines).join("\n"),
        }
    }
}
