//! The forms of a Lisp file, each with its place in the text.

use std::ops::Range;

use regex_lite::Regex;

/// An atom or a list.
#[derive(Default)]
pub struct Form {
    pub span: Range<usize>,
    /// In lower case. A list has none.
    pub atom: String,
    pub items: Vec<Form>,
}

impl Form {
    pub fn read_all(source: &str) -> Vec<Self> {
        let tokens = Regex::new(r#";.*|"[^"]*"|[()]|[^\s()'#]+"#).unwrap();
        let mut open = vec![Self::default()];
        for token in tokens.find_iter(source) {
            let mut form = Self {
                span: token.range(),
                ..Self::default()
            };
            match token.as_str() {
                comment if comment.starts_with(';') => continue,
                "(" => {
                    open.push(form);
                    continue;
                }
                ")" => {
                    form = open.pop().unwrap();
                    form.span.end = token.end();
                }
                atom => form.atom = atom.to_lowercase(),
            }
            open.last_mut().unwrap().items.push(form);
        }
        open.remove(0).items
    }

    pub fn word(&self, position: usize) -> &str {
        self.items.get(position).map_or("", |item| &item.atom)
    }

    /// This form and all those inside it, in reading order.
    pub fn walk(&self) -> Vec<&Self> {
        let inner = self.items.iter().flat_map(Self::walk);
        std::iter::once(self).chain(inner).collect()
    }
}
