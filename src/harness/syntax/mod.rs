//! One syntax tree for all Lisp text. It knows nothing of assignments.
//!
//! Any text has a [`Tree`], and every byte of the text is in exactly one of its tokens. The nodes
//! lie in one vector in reading order, so nothing that builds, walks or drops a tree recurses.

pub mod edits;
pub mod expressions;
mod lexer;
pub mod mends;
mod node;
mod outline;
mod parser;
mod places;
mod position;
mod standard;

#[cfg(test)]
mod tests;

use std::ops::Range;

pub use lexer::ends_token;
pub use node::Node;
pub use outline::{Definition, Outline, TopLevel};
use parser::Parser;
pub use places::places;
pub use position::{Place, Position, Positions};
pub use standard::is_standard;

/// A text, its nodes, and what is wrong with it.
#[derive(Debug)]
pub struct Tree {
    text: String,
    /// The root, and then each node before those inside it.
    entries: Vec<Entry>,
    errors: Vec<Error>,
}

#[derive(Debug)]
struct Entry {
    kind: Kind,
    span: Range<usize>,
    /// The index of the first entry that is not inside this one.
    after: usize,
    is_whole: bool,
}

/// What a node is. The first four hold other nodes, and the rest are tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Root,
    List,
    /// A marker and one form.
    Prefixed(Prefix),
    /// `#+` or `#-`, a feature and a form.
    Conditional,
    /// A symbol, a number, the dot of a pair, or the like of `#xff` and `#1#`.
    Word,
    Character,
    String,
    /// What the text ends in the middle of.
    Unfinished(Delimited),
    /// A `)` that closes nothing.
    Stray,
    Open,
    Close,
    /// The start of a prefixed or conditional form.
    Marker,
    Blank,
    Comment,
}

/// Syntax that applies to the form after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    Quote,
    Backquote,
    /// `,`, `,@` or `,.`.
    Comma,
    /// `#'`.
    Function,
    /// `#.`, `#1=`, `#2A`, `#S`, `#P`, `#C`, or the `#` of a vector.
    Sharp,
}

/// A token that lasts until a closing delimiter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimited {
    String,
    Symbol,
    Comment,
}

/// Something that no Lisp could read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub problem: Problem,
    /// The byte to point at.
    pub at: usize,
    /// The entry of the top-level form that it is in.
    form: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    StrayClose,
    /// A `)` comes where a marker wants its form.
    MissingForm,
    /// The text ends where a marker wants its form.
    EndsEarly,
    UnclosedList,
    Unfinished(Delimited),
}

/// Whose text it is.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Source,
    Data,
}

impl Tree {
    /// The tree of code for a real Lisp. A form that is never closed ends where the next
    /// definition starts.
    pub fn of(source: &str) -> Self {
        Parser::run(source, Origin::Source).into_tree()
    }

    /// The tree of text that we read ourselves. Any Unicode space is a blank, a lone carriage
    /// return ends a comment, and a form that is never closed takes the rest of the text.
    pub fn of_data(text: &str) -> Self {
        Parser::run(text, Origin::Data).into_tree()
    }

    /// The whole text. Its children are the top-level forms.
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    /// In reading order.
    pub fn errors(&self) -> &[Error] {
        &self.errors
    }

    fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }
}
