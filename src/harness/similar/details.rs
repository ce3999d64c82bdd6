//! What is left of a computation when its loops and helpers are written again: which operation is
//! done on the result of which, or on which number. `(ceiling (length beam) 2)` has two details.

use foldhash::HashSet;

use super::plain::{Term, digest, mix};

/// The labels that only hold a program together, and so are the first to change in a rewriting.
const SCAFFOLDING: &str = "_ : \" t nil = list setf call lambda progn defparameter defstruct \
    if and or not when unless return loop while until from downfrom downto below above by in on \
    across then always never thereis collect append sum count maximize minimize";

pub struct Detail {
    pub print: u64,
    pub file: usize,
    /// The bytes where the operation and its operand are written.
    pub at: [usize; 2],
}

/// The details of one submission, each where it first appears.
pub struct Collector<'a> {
    api: &'a HashSet<String>,
    scaffolding: HashSet<&'static str>,
    seen: HashSet<u64>,
    pub details: Vec<Detail>,
}

impl<'a> Collector<'a> {
    pub fn new(api: &'a HashSet<String>) -> Self {
        Self {
            api,
            scaffolding: SCAFFOLDING.split(' ').collect(),
            seen: HashSet::default(),
            details: Vec::new(),
        }
    }

    /// `around` is the byte of `file` where the form that holds `term` begins.
    pub fn add(&mut self, term: &Term, file: usize, around: usize) {
        let start = term.byte().unwrap_or(around);
        for part in term.parts() {
            let labels = [term.label(), part.label()];
            if self.is_a_choice(labels) {
                let print = mix(digest(labels[0]), digest(labels[1]));
                let at = [start, part.byte().unwrap_or(start)];
                let is_new = self.seen.insert(print);
                (self.details).extend(is_new.then_some(Detail { print, file, at }));
            }
            self.add(part, file, start);
        }
    }

    /// How the assignment's own functions fit together was not the student's choice.
    fn is_a_choice(&self, labels: [&str; 2]) -> bool {
        !labels.iter().any(|it| self.scaffolding.contains(it))
            && !labels.iter().all(|&it| self.api.contains(it))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::harness::similar::plain::Reader;
    use crate::harness::syntax::Tree;

    fn prints(source: &str) -> BTreeSet<u64> {
        let api = ["board", "height"].map(str::to_owned).into_iter().collect();
        let (tree, mut collector) = (Tree::of(source), Collector::new(&api));
        for form in tree.root().children() {
            collector.add(&Reader::new(&api, &[]).form(form), 0, 0);
        }
        collector.details.iter().map(|it| it.print).collect()
    }

    #[test]
    fn details_outlive_loops_and_helpers() {
        let recursive = "(defun f (x more) (when x (step-of x) (f more nil)))
            (defun step-of (x) (min 3 (abs x)))";
        let looping = "(loop for x in l sum (min (abs x) 3))";
        assert_eq!(prints(looping).len(), 2);
        assert_eq!(prints(recursive), prints(looping));
        assert_eq!(prints("(height (board state))").len(), 0);
    }
}
