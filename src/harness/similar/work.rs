//! One submission, cut into the pieces that are compared.

use std::ops::Range;

use foldhash::HashSet;
use itertools::Itertools;

use super::details::{Collector, Detail};
use super::phrases::{self, Phrase};
use super::plain::{Reader, digest, mix};
use crate::harness::report::Notice;
use crate::harness::syntax::{Node, Tree};
use crate::harness::text::TextFile;

/// How many tokens make a run. The short runs survive edits, and the long ones seldom meet by chance.
pub const RUN_LENGTHS: [usize; 2] = [4, 8];

/// What everyone was given, and so is evidence of nothing.
#[derive(Default)]
pub struct Given {
    /// The names that the assignment fixes.
    api: HashSet<String>,
    /// The runs, details and phrases that were handed out.
    prints: HashSet<u64>,
}

pub struct Work {
    pub name: String,
    /// It is from another year.
    pub is_earlier: bool,
    /// The first thing that stood in the way of reading it.
    pub problem: Option<Notice>,
    pub(super) files: Vec<TextFile>,
    pub(super) passages: Vec<Passage>,
    pub(super) details: Vec<Detail>,
    pub(super) phrases: Vec<Phrase>,
}

/// A top-level form, which is most often a definition.
pub struct Passage {
    pub file: usize,
    /// With the comments just above it.
    pub span: Range<usize>,
    pub name: Option<String>,
    tokens: Vec<Token>,
}

#[derive(Clone, Copy)]
pub struct Token {
    label: u32,
    /// The byte of the file that it comes from.
    pub at: u32,
}

impl Given {
    pub fn new(api: HashSet<String>) -> Self {
        let prints = HashSet::default();
        Self { api, prints }
    }

    pub fn hand_out(&mut self, file: TextFile) {
        let work = Work::of(String::new(), vec![file], self);
        let runs = work.passages.iter().flat_map(|it| it.runs(self));
        let mut prints = Vec::from_iter(runs.map(|(print, _)| print));
        prints.extend(work.details.iter().map(|it| it.print));
        prints.extend(work.phrases.iter().map(|it| it.print));
        self.prints.extend(prints);
    }
}

impl Work {
    pub fn of(name: String, files: Vec<TextFile>, given: &Given) -> Self {
        let trees = Vec::from_iter(files.iter().map(|file| Tree::of(&file.text)));
        let forms = Vec::from_iter(trees.iter().map(top_level));
        let mut reader = Reader::new(&given.api, &forms.concat());
        let (mut passages, mut shapes) = (Vec::new(), HashSet::default());
        let mut collector = Collector::new(&given.api);
        for (file, forms) in forms.iter().enumerate() {
            let mut previous_end = 0;
            for &form in forms {
                let (term, span) = (reader.form(form), form.span());
                let above = comments_above(&files[file].text[previous_end..span.start]);
                previous_end = span.end;
                if term.size() < RUN_LENGTHS[0] || !shapes.insert(term.order()) {
                    continue;
                }
                collector.add(&term, file, span.start);
                let mut tokens = Vec::new();
                term.visit(span.start, &mut |label, at| tokens.extend(token(label, at)));
                // Values that stand for their variables must not multiply a huge file.
                tokens.truncate(2 * span.len());
                tokens.shrink_to_fit();
                passages.push(Passage {
                    file,
                    span: span.start - above..span.end,
                    name: form.child(1).and_then(Node::word).map(str::to_owned),
                    tokens,
                });
            }
        }
        let mut details = collector.details;
        details.retain(|it| !given.prints.contains(&it.print));
        let mut phrases = phrases::of(&trees, &given.api);
        phrases.retain(|it| !given.prints.contains(&it.print));
        Self {
            name,
            is_earlier: false,
            problem: None,
            files,
            passages,
            details,
            phrases,
        }
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }
}

impl Passage {
    /// Each run of tokens that was not handed out, with its hash.
    pub fn runs<'a>(&'a self, given: &'a Given) -> impl Iterator<Item = (u64, &'a [Token])> {
        let runs = RUN_LENGTHS.iter().flat_map(|&it| self.tokens.windows(it));
        runs.map(|run| (run.iter().map(|it| it.label.into()).fold(0, mix), run))
            .filter(|(print, _)| !given.prints.contains(print))
    }

    /// Where the tokens are of the runs that `other` has too.
    pub fn bytes_shared_with(&self, other: &Self, given: &Given) -> Vec<usize> {
        let theirs = HashSet::from_iter(other.runs(given).map(|(print, _)| print));
        let shared = self.runs(given).filter(|(print, _)| theirs.contains(print));
        let bytes = shared.flat_map(|(_, run)| run).map(|it| it.at as usize);
        bytes.sorted_unstable().dedup().collect()
    }
}

/// A body has no token, so that a statement more or less leaves its neighbours' runs alone.
fn token(label: &str, at: usize) -> Option<Token> {
    (label != "progn").then(|| Token {
        label: digest(label) as u32,
        at: at as u32,
    })
}

/// The forms of a file, out of any that only wrap them.
fn top_level(tree: &Tree) -> Vec<Node<'_>> {
    let (mut pending, mut forms) = (Vec::from_iter(tree.root().children()), Vec::new());
    while let Some(form) = pending.pop() {
        match form.head() {
            Some(head) if head.is_one_of(&["progn", "eval-when"]) => {
                pending.extend(form.children());
            }
            _ if form.kind().is_token() => {}
            _ => forms.push(form),
        }
    }
    forms.reverse();
    forms
}

/// How many bytes at the end of `gap` are lines of comment, or the indentation after them.
fn comments_above(gap: &str) -> usize {
    let belongs = |line: &&str| match line.ends_with('\n') {
        true => line.trim_start().starts_with(';'),
        false => line.trim().is_empty(),
    };
    let lines = gap.split_inclusive('\n').rev();
    lines.take_while(belongs).map(str::len).sum()
}
