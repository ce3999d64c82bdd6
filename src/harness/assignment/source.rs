//! The source of a built-in reference, whose rustdoc is its statement.

/// One file of a reference.
#[derive(Clone, Copy)]
pub struct Source {
    pub path: &'static str,
    pub text: &'static str,
}

impl Source {
    /// Its rustdoc, with an empty line for each line of code.
    pub fn documentation(&self) -> impl Iterator<Item = &str> {
        self.text
            .lines()
            .map(|line| doc_text(line).unwrap_or_default())
    }
}

/// Embeds files of the crate, given by their paths under `src/`.
macro_rules! sources {
    ($($path:literal),* $(,)?) => {
        vec![$($crate::harness::assignment::Source {
            path: concat!("src/", $path),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)),
        }),*]
    };
}
pub(crate) use sources;

/// A function, type or other top-level item of a reference, with its documentation.
#[derive(Clone, Copy, PartialEq)]
pub struct Item {
    pub path: &'static str,
    pub line: usize,
    text: &'static str,
}

impl Item {
    /// Its source, less documentation.
    pub fn code(&self) -> String {
        let is_code = |line: &&str| doc_text(line).is_none() && !line.trim().starts_with("#[doc");
        self.text
            .lines()
            .filter(is_code)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn mentions(&self, clause: &str) -> bool {
        let mut words = self.text.split(|c: char| !c.is_alphanumeric() && c != '-');
        words.any(|word| word == clause)
    }
}

/// In formatted Rust, a blank line and then an unindented one start an item.
fn items(sources: &[Source]) -> Vec<Item> {
    let mut items = Vec::new();
    for &Source { path, text } in sources {
        let (mut start, mut end, mut line, mut after_blank) = (0, 0, 1, false);
        for (number, content) in (1..).zip(text.split_inclusive('\n').chain(["end"])) {
            if end == text.len() || after_blank && !content.starts_with(char::is_whitespace) {
                items.push(Item {
                    path,
                    line,
                    text: text[start..end].trim_end(),
                });
                (start, line) = (end, number);
            }
            end += content.len();
            after_blank = content.trim().is_empty();
        }
    }
    items
}

/// The item whose documentation states a clause.
pub fn item_for_clause(sources: &[Source], clause: &str) -> Option<Item> {
    let opening = format!("**{}**", clause.to_uppercase());
    items(sources)
        .into_iter()
        .find(|item| item.text.contains(&opening))
}

/// The item that mirrors a Lisp name: by its alias or its own name, or else a table that has it.
pub fn item_for_name(sources: &[Source], name: &str) -> Option<Item> {
    let (name, items) = (name.to_lowercase(), items(sources));
    let marks = [
        format!("alias = \"{name}\""),
        format!("pub fn {name}("),
        format!("pub fn {name}<"),
        format!("pub struct {name}<"),
        format!("pub struct {name} "),
    ];
    let is_it = |item: &&Item| {
        let text = item.text.to_lowercase();
        marks.iter().any(|mark| text.contains(mark))
    };
    let lists_it = |item: &&Item| item.code().contains(&format!(" \"{name}\" "));
    items
        .iter()
        .find(is_it)
        .or_else(|| items.iter().find(lists_it))
        .copied()
}

fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("///")
        .or_else(|| line.strip_prefix("//!"))
        .map(str::trim)
}
