//! The file that a student starts from: each function's parameters, and nothing of its body.

use deunicode::deunicode;
use itertools::Itertools;

use crate::harness::assignment::{Assignment, Part};
use crate::harness::language::tr;
use crate::harness::lisp::Datum;
use crate::harness::syntax::{Kind, Node, Outline};

pub fn of(assignment: &Assignment, parts: &[&Part]) -> String {
    let model = Outline::of("", &assignment.lisp.model.text);
    let support = Outline::of("", &assignment.lisp.support_text());
    let load = |name: &str| format!("(load {})", Datum::String(name.to_owned()));
    let files = assignment.lisp.support.iter();
    let loads = files.map(|file| load(file.bare_name())).join("\n");
    let stub = |part: &&Part| {
        let stub = match part.is_structure() {
            true => structure(part),
            false => function(assignment, &model, &support, part),
        };
        format!(";; {}\n{stub}", part.clauses.join(", "))
    };
    let opening = [comment(";;; ", &tr!("kit-skeleton-header")), loads];
    let pieces = opening.into_iter().chain(parts.iter().map(stub));
    pieces.filter(|it| !it.is_empty()).join("\n\n") + "\n"
}

/// A course may refuse a file with an accent, even in a comment.
fn comment(marker: &str, text: &str) -> String {
    let line = |line| format!("{marker}{}", deunicode(line));
    text.lines().map(line).join("\n")
}

/// Its slots would be the whole answer, so it is only described.
fn structure(part: &Part) -> String {
    let text = tr!("kit-skeleton-structure", name = part.name());
    let functions = part.names().map(|name| format!("  {name}")).join("\n");
    comment(";; ", &format!("{text}\n{functions}"))
}

fn function(assignment: &Assignment, model: &Outline, support: &Outline, part: &Part) -> String {
    let modelled = modelled_parameters(model, part.name());
    let stated = stated_parameters(assignment, part);
    let is_plain = |names: &[String]| !names.iter().any(|it| it.starts_with('&'));
    let parameters = match (modelled, stated) {
        (Some(own), Some(stated)) if is_plain(&own) && own.len() == stated.len() => stated,
        (Some(parameters), _) | (None, Some(parameters)) => parameters,
        (None, None) => vec!["&rest".to_owned(), "arguments".to_owned()],
    };
    let variables = parameters.iter().filter(|it| !it.starts_with('&'));
    let variables = variables.filter_map(|it| it.trim_end_matches(')').rsplit(' ').next());
    let declaration = match variables.collect_vec().join(" ") {
        none if none.is_empty() => none,
        variables => format!("\n  (declare (ignorable {variables}))"),
    };
    let (name, parameters) = (part.name(), parameters.join(" "));
    let message = Datum::String(deunicode(&tr!("kit-skeleton-body", name = name)));
    let (definer, quote) = if definition(model, name, &["defmacro"]).is_some() {
        ("defmacro", "'")
    } else if definition(support, name, &["defgeneric", "defmethod"]).is_some() {
        ("defmethod", "")
    } else {
        ("defun", "")
    };
    format!("({definer} {name} ({parameters}){declaration}\n  {quote}(error {message}))")
}

fn definition<'a>(file: &'a Outline, name: &str, definers: &[&str]) -> Option<Node<'a>> {
    let defines = |node: &Node| {
        node.head().is_some_and(|it| it.is_one_of(definers))
            && node.child(1).is_some_and(|it| it.is_one_of(&[name]))
    };
    let mut nodes = file.forms.iter().flat_map(|form| form.node().walk());
    nodes.find(defines)
}

/// The model's lambda list, less default values, specialisers and `&aux`, which are code.
fn modelled_parameters(model: &Outline, name: &str) -> Option<Vec<String>> {
    let definers = ["defun", "defgeneric", "defmethod", "defmacro"];
    let mut after_name = definition(model, name, &definers)?.children().skip(2);
    let list = after_name.find(|it| it.kind() == Kind::List || it.is_one_of(&["nil"]))?;
    let parameter = |node: Node| match node.child(0).unwrap_or(node) {
        pair if pair.kind() == Kind::List => format!("({})", pair.text().to_lowercase()),
        variable => variable.text().to_lowercase(),
    };
    let parameters = list.children().take_while(|it| !it.is_one_of(&["&aux"]));
    Some(parameters.map(parameter).collect())
}

/// The names in `(NAME a b)`, where a clause has that. They are the ones that students read.
fn stated_parameters(assignment: &Assignment, part: &Part) -> Option<Vec<String>> {
    let is_variable = |word: &String| {
        word.starts_with(|it: char| it.is_ascii_lowercase())
            && word
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '-')
            && !["t", "nil", "pi"].contains(&word.as_str())
    };
    part.clauses.iter().find_map(|clause| {
        let rule = assignment.local_statement().rule(clause)?.to_lowercase();
        let (_, call) = rule.split_once(&format!("`({} ", part.name()))?;
        let words = call.split_once(")`")?.0.split_whitespace();
        let words = words.map(str::to_owned).collect_vec();
        (words.iter().all(is_variable) && words.iter().all_unique()).then_some(words)
    })
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_lambda_list_loses_its_code() {
        for (model, wanted) in [
            ("(defun f (a &optional (b (secret) p)) 1)", "a &optional b"),
            ("(defun f (a &aux (b (secret))) b)", "a"),
            ("(defun F (&key ((:from a) 1) b))", "&key ((:from a)) b"),
            ("(defmethod f :around ((a secret)) 1)", "a"),
            ("(let ((n 0)) (defun f nil (incf n)))", ""),
        ] {
            let parameters = modelled_parameters(&Outline::of("", model), "f");
            assert_eq!(parameters.unwrap().join(" "), wanted);
        }
    }
}
