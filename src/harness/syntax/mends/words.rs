//! One word for another: an operator, a number, a variable, a name that is nearly right.

use std::collections::BTreeSet;

use strsim::damerau_levenshtein;

use super::Odds::{Fair, Likely, Long};
use super::{Mends, Patient, Sort, Sorts};
use crate::harness::syntax::Node;
use crate::harness::syntax::edits::{code_of, mistaken_for};
use crate::harness::syntax::expressions::Expression;

/// Any word of a family may have been meant for any other.
const FAMILIES: &str = "< <= > >= = /=; eq eql equal equalp; + - * / max min; let let*; do do*; \
    sort stable-sort; first second third last rest; car cdr cadr cddr; cons list append; \
    floor ceiling round truncate; mod rem floor; logand logior logxor logandc2; \
    to below upto; downto above; while until; collect append nconc; sum count maximize; in on; \
    remove delete; reverse nreverse; mapcar mapcan mapc; copy-list copy-tree copy-seq; \
    when if; find member position; null consp; flet labels; setf psetf; prog1 progn";

/// Standard functions that are often misspelt.
const SPELLINGS: &str = "length reverse append first second third return return-from funcall \
    array-dimension array-dimensions make-array equal equalp dotimes dolist remove member";

/// More names than these are no longer near.
const MOST_NEAR: usize = 4;

impl Patient<'_> {
    pub(super) fn other_words(&self, mends: &mut Mends) {
        let code = code_of(self.definition);
        let numbers = BTreeSet::from_iter(code.iter().filter_map(|&it| number(it)));
        for node in code {
            if let Some(head) = node.head() {
                self.other_functions(head, Some(node.children().count() - 1), mends);
            }
            if let Some(name) = node.marked().filter(|it| it.word().is_some()) {
                self.other_functions(name, None, mends);
            }
            let Some(word) = node.word().map(str::to_lowercase) else {
                continue;
            };
            mistaken_for(&word).for_each(|it| mends.add(Likely, node, it));
            let families = FAMILIES.split("; ").map(|family| family.split(' '));
            let own = families.filter(|it| it.clone().any(|it| it == word));
            own.flatten().for_each(|it| mends.add(Fair, node, it));
            if number(node).is_some() || self.names.constants.contains(&word) {
                self.other_numbers(node, &numbers, mends);
            } else if self.names.variables.contains(&word) {
                let others = self.names.variables.iter().map(String::as_str);
                nearest(&word, others).for_each(|it| mends.add(Likely, node, it));
            }
        }
    }

    fn other_numbers(&self, node: Node, nearby: &BTreeSet<i64>, mends: &mut Mends) {
        (self.names.constants.iter()).for_each(|it| mends.add(Fair, node, it));
        let Some(own) = number(node) else {
            return;
        };
        for &shift in &self.names.shifts {
            mends.add(Likely, node, own.saturating_add(shift).to_string());
            mends.add(Fair, node, own.saturating_sub(shift).to_string());
        }
        for other in nearby.iter().take(8).chain(&[0, 1, own - 2, own + 2, -own]) {
            mends.add(Long, node, other.to_string());
        }
    }

    fn other_functions(&self, name: Node, arguments: Option<usize>, mends: &mut Mends) {
        let (word, functions) = (name.text().to_lowercase(), &self.names.functions);
        let fitting = functions
            .iter()
            .filter(|(_, count)| arguments.is_none_or(|it| it == *count));
        let fitting = fitting.map(|(name, _)| name.as_str());
        if functions.iter().any(|(known, _)| *known == word) {
            for (rank, other) in nearest(&word, fitting).enumerate() {
                mends.add(if rank == 0 { Likely } else { Fair }, name, other);
            }
        } else if word.len() > 4 {
            let all = fitting.chain(SPELLINGS.split(' '));
            let near = all.filter(|it| damerau_levenshtein(it, &word) <= 1 + word.len() / 6);
            near.for_each(|it| mends.add(Likely, name, it));
        }
    }

    /// A variable that nothing reads is likely to be the one that was meant.
    pub(super) fn other_variables(
        &self,
        expression: &Expression,
        sorts: &Sorts,
        mends: &mut Mends,
    ) {
        let Some(word) = expression.node.word().map(str::to_lowercase) else {
            return;
        };
        let is_number = number(expression.node).is_some() || self.names.constants.contains(&word);
        for other in expression.scope.iter().rev() {
            let held = self.sorts_of(other);
            let is_unread = !(self.expressions.iter()).any(|(it, _)| it.variable() == Some(other));
            let odds = match expression.variable() {
                Some(_) if is_unread => Likely,
                Some(_) if sorts.is_empty() || held.is_empty() || !held.is_disjoint(sorts) => Fair,
                None if word.len() > 3 && damerau_levenshtein(other, &word) <= 2 => Likely,
                None if is_number && (is_unread || held.contains(&Sort::Number)) => Long,
                None if word == "nil" && (is_unread || held.contains(&Sort::List)) => Long,
                _ => continue,
            };
            mends.add(odds, expression.node, other);
        }
    }
}

fn number(node: Node) -> Option<i64> {
    node.word()?.parse::<i32>().ok().map(i64::from)
}

fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let mut names = Vec::from_iter(names.filter(|it| *it != word));
    names.sort_by_cached_key(|it| damerau_levenshtein(it, word));
    names.into_iter().take(MOST_NEAR)
}
