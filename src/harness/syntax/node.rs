//! Walking a tree.

use std::ops::Range;

use super::{Entry, Kind, Tree};

/// A form or a token, and a way to those inside it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree,
    pub(super) index: usize,
}

impl Kind {
    /// Whether it is something to read, unlike punctuation, blanks and comments.
    pub fn is_form(self) -> bool {
        use Kind::{Blank, Close, Comment, Marker, Open, Root};
        !matches!(self, Root | Open | Close | Marker | Blank | Comment)
    }

    /// Whether it holds no other node.
    pub fn is_token(self) -> bool {
        use Kind::{Conditional, List, Prefixed, Root};
        !matches!(self, Root | List | Prefixed(_) | Conditional)
    }
}

impl<'a> Node<'a> {
    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// Its bytes in the tree's text.
    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    /// As it is written.
    pub fn text(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    /// Whether it both starts and ends as it should.
    pub fn is_whole(self) -> bool {
        self.entry().is_whole
    }

    /// The text of a symbol or a number.
    pub fn word(self) -> Option<&'a str> {
        (self.kind() == Kind::Word).then(|| self.text())
    }

    /// Whether it is one of these symbols, in any case.
    pub fn is_one_of(self, names: &[&str]) -> bool {
        let is_named = |word: &str| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        self.word().is_some_and(is_named)
    }

    /// What is between the quotes of a string, with doubled backslashes made single.
    pub fn string(self) -> Option<String> {
        let text = self.text();
        (self.kind() == Kind::String).then(|| text[1..text.len() - 1].replace(r"\\", r"\"))
    }

    /// The word that a list starts with.
    pub fn head(self) -> Option<Self> {
        let first = self.child(0)?;
        (self.kind() == Kind::List && first.kind() == Kind::Word).then_some(first)
    }

    /// The form that a prefix applies to.
    pub fn marked(self) -> Option<Self> {
        let is_prefixed = matches!(self.kind(), Kind::Prefixed(_));
        self.child(0).filter(|_| is_prefixed)
    }

    pub fn child(self, position: usize) -> Option<Self> {
        self.children().nth(position)
    }

    /// The forms directly inside it.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.entry().after).then(|| self.tree.node(index));
        std::iter::successors(inside(self.index + 1), move |it| inside(it.entry().after))
            .filter(|node| node.kind().is_form())
    }

    /// Itself and every node inside it, punctuation and comments too, in reading order.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry().after).map(|index| self.tree.node(index))
    }

    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.index]
    }
}
