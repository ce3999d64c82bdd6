//! A call too few or too many, and forms in the wrong order or the wrong brackets.

use itertools::Itertools;

use super::Odds::{Fair, Likely, Long};
use super::{Mend, Mends, Patient, Sort, Sorts, may_be};
use crate::harness::syntax::Node;
use crate::harness::syntax::edits::Edit;
use crate::harness::syntax::expressions::{Expression, Role};

const COMMUTATIVE: &[&str] = &[
    "+", "*", "=", "/=", "eq", "eql", "equal", "equalp", "max", "min",
];
/// These compare with `eql` unless they are told otherwise.
const SEEKERS: &[&str] = &[
    "member",
    "find",
    "position",
    "remove",
    "delete",
    "assoc",
    "count",
    "pushnew",
    "adjoin",
    "remove-duplicates",
    "make-hash-table",
];
/// These give a new list, which is lost unless it is kept.
const REBUILDERS: &[&str] = &[
    "append",
    "cons",
    "remove",
    "remove-if",
    "delete",
    "reverse",
    "nreverse",
    "sort",
    "stable-sort",
    "cdr",
    "rest",
    "1+",
    "1-",
    "+",
    "-",
];

impl Patient<'_> {
    pub(super) fn wrappings(&self, expression: &Expression, sorts: &Sorts, mends: &mut Mends) {
        let (node, role) = (expression.node, expression.role);
        if role == Role::Place || !(expression.is_call() || expression.variable().is_some()) {
            return;
        }
        let mut wrap =
            |odds, start: &str| mends.add(odds, node, format!("({start} {})", node.text()));
        if role == Role::Test {
            return wrap(Fair, "not");
        }
        // What a body does for effect gives nothing worth changing.
        if role == Role::Statement && self.next_to(node).is_some() {
            return;
        }
        if may_be(sorts, Sort::Number) {
            ["1+", "1-"].into_iter().for_each(|it| wrap(Fair, it));
            ["-", "abs", "max 0"]
                .into_iter()
                .for_each(|it| wrap(Long, it));
        }
        if may_be(sorts, Sort::List) {
            ["copy-list", "reverse"]
                .into_iter()
                .for_each(|it| wrap(Fair, it));
            ["rest", "first", "list", "copy-tree"]
                .into_iter()
                .for_each(|it| wrap(Long, it));
        }
        if may_be(sorts, Sort::Object) {
            let unary = self.names.functions.iter().filter(|(_, count)| *count == 1);
            for (name, _) in unary.filter(|(it, _)| it.contains("cop") || it.contains("clon")) {
                wrap(Fair, name);
            }
            wrap(Fair, "copy-seq");
        }
    }

    pub(super) fn rearrangements(&self, expression: &Expression, mends: &mut Mends) {
        let (node, Some(head)) = (expression.node, expression.node.head()) else {
            return;
        };
        let parts = Vec::from_iter(node.children().filter(|&it| self.expression(it).is_some()));
        let is_statement = |it: Node| {
            self.expression(it)
                .is_some_and(|it| it.role == Role::Statement)
        };
        for (index, &part) in parts.iter().enumerate() {
            let is_wrapper = parts.len() == 1 || head.is_one_of(&["+", "-", "if", "max", "min"]);
            if !head.is_one_of(&["loop", "setf", "setq"]) {
                mends.add(if is_wrapper { Likely } else { Long }, node, part.text());
            }
            if parts.len() > 2 && !head.is_one_of(&["loop", "if"]) {
                mends.add(Long, part, "");
            }
            if let Some(&next) = parts.get(index + 1)
                && !head.is_one_of(COMMUTATIVE)
                && !head.is_one_of(&["loop"])
            {
                let swap = [Edit::of(part, next.text()), Edit::of(next, part.text())];
                let odds = if is_statement(part) { Fair } else { Likely };
                mends.0.push(Mend {
                    edit: Edit::joined(&swap, node),
                    odds,
                });
            }
        }
        let open = node.text().strip_suffix(')').unwrap_or_default();
        if head.is_one_of(&["when", "unless"]) && parts.len() > 2 {
            mends.add(
                Fair,
                parts[0],
                if head.is_one_of(&["when"]) {
                    "t"
                } else {
                    "nil"
                },
            );
        }
        if head.is_one_of(&["loop"]) {
            reverse_ranges(node, mends);
        }
        if self.is_own_call(node) && parts.len() > 1 {
            let unused = expression
                .scope
                .iter()
                .filter(|name| !parts.iter().any(|it| it.is_one_of(&[name])));
            unused.for_each(|it| mends.add(Long, node, format!("{open} {it})")));
        }
        if head.is_one_of(SEEKERS) {
            for test in ["equal", "equalp"] {
                mends.add(Fair, node, format!("{open} :test #'{test})"));
            }
        }
        if expression.role != Role::Statement {
            return;
        }
        for variable in parts
            .iter()
            .filter_map(|&it| self.expression(it)?.variable())
        {
            if head.is_one_of(REBUILDERS) && self.next_to(node).is_some() {
                mends.add(Likely, node, format!("(setf {variable} {})", node.text()));
            }
        }
        if let [.., before, last] = parts[..]
            && is_statement(last)
        {
            self.move_bracket(node, before, mends);
        }
        if let Some(next) = self.next_to(node)
            && parts.last().is_some_and(|&it| is_statement(it))
        {
            self.move_bracket(node, next, mends);
        }
    }

    /// Closes `form` after `last`, and not where it is closed now.
    fn move_bracket(&self, form: Node, last: Node, mends: &mut Mends) {
        let (end, new_end) = (form.span().end, last.span().end);
        let edits = [
            Edit {
                span: end - 1..end,
                text: String::new(),
            },
            Edit {
                span: new_end..new_end,
                text: ")".into(),
            },
        ];
        let edit = Edit::joined(&edits, self.definition);
        mends.0.push(Mend { edit, odds: Fair });
    }

    fn expression(&self, node: Node) -> Option<&Expression<'_>> {
        let mut expressions = self.expressions.iter().map(|(it, _)| it);
        expressions.find(|it| it.node.span() == node.span())
    }

    /// The statement that runs after this one, in the same body.
    fn next_to<'n>(&'n self, node: Node) -> Option<Node<'n>> {
        let is_it = |it: &Node| it.span() == node.span();
        let parent = self
            .definition
            .walk()
            .find(|it| it.children().any(|it| is_it(&it)))?;
        let next = parent.children().skip_while(|it| !is_it(it)).nth(1)?;
        let is_branch = parent.head().is_some_and(|it| it.is_one_of(&["if"]));
        (!is_branch && self.expression(next)?.role == Role::Statement).then_some(next)
    }
}

/// `from a to b` as `from b downto a`, and the other way round.
fn reverse_ranges(form: Node, mends: &mut Mends) {
    for (from, first, way, last) in form.children().tuple_windows() {
        let (way, start) = match way.text().to_lowercase().as_str() {
            _ if !from.is_one_of(&["from"]) => continue,
            "to" | "upto" => ("downto", last.text().to_owned()),
            "below" => ("downto", format!("(1- {})", last.text())),
            "downto" => ("to", last.text().to_owned()),
            _ => continue,
        };
        let edit = Edit {
            span: first.span().start..last.span().end,
            text: format!("{start} {way} {}", first.text()),
        };
        mends.0.push(Mend { edit, odds: Fair });
    }
}
