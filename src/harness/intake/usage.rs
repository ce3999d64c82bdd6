//! What a form takes from outside itself, and whether a function has been written at all.

use std::collections::HashSet;

use super::source::Names;
use crate::harness::syntax::{Kind, Node, Prefix, TopLevel};

/// Lisp keeps the names of functions apart from those of variables.
#[derive(Default)]
pub struct Usage {
    pub functions: Names,
    pub variables: Names,
}

impl Usage {
    /// The names that the forms use and do not bind.
    pub fn free_in<'a>(forms: impl Iterator<Item = &'a TopLevel>) -> Self {
        let mut usage = Self::default();
        forms.for_each(|form| usage.add_free(form.node()));
        usage
    }

    /// The names that both have, for the same kind of thing.
    pub fn shared<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a String> {
        let functions = self.functions.intersection(&other.functions);
        functions.chain(self.variables.intersection(&other.variables))
    }

    /// A name that is bound anywhere in the form counts as local in all of it.
    fn add_free(&mut self, form: Node) {
        let mut local = Self::default();
        let (mut not_calls, mut calls) = (HashSet::new(), HashSet::new());
        let (start, name) = (
            |it: Node| it.span().start,
            |it: Node| it.text().to_lowercase(),
        );
        for node in form.walk() {
            let variables = variables_bound_by(node);
            not_calls.extend(variables.iter().copied().chain(tests_of(node)).map(start));
            let is_local = |name: &String| !name.starts_with('*');
            (local.variables).extend(variables.into_iter().map(name).filter(is_local));
            (local.functions).extend(local_functions(node).filter_map(Node::head).map(name));
            calls.extend(operators_of(node).into_iter().map(start));
        }
        for word in form.walk().filter(|node| node.kind() == Kind::Word) {
            let is_call = calls.contains(&start(word)) && !not_calls.contains(&start(word));
            let (free, bound) = match is_call {
                true => (&mut self.functions, &local.functions),
                false => (&mut self.variables, &local.variables),
            };
            free.extend(Some(name(word)).filter(|name| !bound.contains(name)));
        }
    }
}

fn is_a(node: Node, operators: &[&str]) -> bool {
    node.head().is_some_and(|head| head.is_one_of(operators))
}

/// The words directly in `node` that may name a function. A quoted one may be called later.
fn operators_of(node: Node) -> Vec<Node> {
    match (node.kind(), node.marked()) {
        (Kind::Prefixed(Prefix::Function | Prefix::Quote), Some(marked)) => {
            marked.children().chain([marked]).collect()
        }
        _ if is_a(node, &["function", "quote"]) => node.children().collect(),
        _ => Vec::from_iter(node.head()),
    }
}

/// The variables that stand first in the clauses of a `cond`, and so look like calls.
fn tests_of(node: Node) -> impl Iterator<Item = Node> {
    let clauses = is_a(node, &["cond"]).then(|| node.children());
    clauses.into_iter().flatten().filter_map(Node::head)
}

fn local_functions(node: Node) -> impl Iterator<Item = Node> {
    let definitions = is_a(node, &["flet", "labels", "macrolet"]).then(|| node.child(1));
    definitions.flatten().into_iter().flat_map(Node::children)
}

fn variables_bound_by(node: Node) -> Vec<Node> {
    // Each is `name` or `(name value)`.
    fn names(list: Option<Node>) -> Vec<Node> {
        let bindings = list.into_iter().flat_map(Node::children);
        let names = bindings.map(|binding| binding.head().unwrap_or(binding));
        names.filter(|name| name.word().is_some()).collect()
    }
    let operator = node.head().map(|head| head.text().to_lowercase());
    match operator.as_deref().unwrap_or_default() {
        "defun" | "defmacro" | "defmethod" => names(node.child(2)),
        "lambda"
        | "let"
        | "let*"
        | "do"
        | "do*"
        | "prog"
        | "prog*"
        | "with-slots"
        | "multiple-value-bind"
        | "destructuring-bind" => names(node.child(1)),
        "dolist" | "dotimes" | "with-open-file" => {
            Vec::from_iter(node.child(1).and_then(Node::head))
        }
        "defstruct" => names(Some(node)),
        "flet" | "labels" | "macrolet" => local_functions(node)
            .flat_map(|definition| names(definition.child(1)))
            .collect(),
        "loop" => (node.children().zip(node.children().skip(1)))
            .filter(|(keyword, _)| keyword.is_one_of(&["for", "as", "with", "into"]))
            .flat_map(|(_, pattern)| names(Some(pattern)).into_iter().chain([pattern]))
            .collect(),
        _ => Vec::new(),
    }
}

/// Whether it is a function that ignores its arguments, and gives a constant or gives up.
pub fn is_stub(form: &TopLevel) -> bool {
    let does_nothing = |step: Node| {
        let operator = step.head().map(|head| head.text().to_lowercase());
        match operator.as_deref() {
            Some("declare" | "error" | "quote") => true,
            Some(name) => name.starts_with("ignore") && name != "ignore-errors",
            None if step.kind() == Kind::List => step.child(0).is_none(),
            None => step.kind() != Kind::Prefixed(Prefix::Backquote),
        }
    };
    form.head() == Some("DEFUN") && form.node().children().skip(3).all(does_nothing)
}
