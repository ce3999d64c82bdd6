//! Keeping an exported test's names apart from a submission's, with which it shares a package.
//!
//! Each function and variable of the test gets a `$` in front. Otherwise its `rows` would replace
//! a student's helper of that name, and its `b` would clash with a student's constant.

use std::collections::BTreeSet;

use crate::harness::assignment::Assignment;
use crate::harness::lisp::{self, Datum, Fault};
use crate::harness::syntax::Outline;

pub struct OwnNames(BTreeSet<String>);

/// The names that mean the same to a test and to a submission. A variable may be named `list`, and
/// the function of that name must stay.
pub fn shared(assignment: &Assignment) -> Result<BTreeSet<String>, Fault> {
    const STANDARD: &str = "(loop for name being each external-symbol of :cl collect name)";
    let support = Outline::of("", &assignment.lisp.support_text());
    let mut names = BTreeSet::from_iter(support.definitions().map(|it| it.name().to_uppercase()));
    let symbols = assignment.lisp.symbols.iter().map(String::as_str);
    let known = assignment.api().chain(symbols).chain(lisp::subset_names());
    names.extend(known.map(str::to_uppercase));
    if let Some(model) = assignment.model() {
        let standard = model.value_of(&lisp::read_any(STANDARD).unwrap_or_default(), false)?;
        names.extend(
            standard
                .value()
                .map_err(Fault)?
                .symbols()
                .map(str::to_owned),
        );
    }
    Ok(names)
}

impl OwnNames {
    pub fn of(shared: &BTreeSet<String>, forms: &[Datum]) -> Self {
        let mut names = Self(BTreeSet::new());
        forms.iter().for_each(|form| names.add_bound_in(form));
        let mut fixed = Vec::new();
        forms
            .iter()
            .for_each(|form| add_spelt_out(form, &mut fixed));
        (names.0).retain(|name| !fixed.contains(name) && !shared.contains(name));
        names
    }

    fn add_bound_in(&mut self, form: &Datum) {
        let items = list(form);
        match (head(form), items) {
            (Some("QUOTE"), _) => return,
            (Some("SETF" | "SETQ"), [_, rest @ ..]) => {
                rest.iter().step_by(2).for_each(|it| self.add(it))
            }
            (Some("DEFVAR" | "DEFPARAMETER" | "DEFCONSTANT"), [_, name, ..]) => self.add(name),
            (Some("DEFUN"), [_, definition @ ..]) => self.add_function(definition),
            (Some("LAMBDA" | "LET" | "LET*" | "DO" | "DO*"), [_, bindings, ..]) => {
                self.add_variables(list(bindings))
            }
            (Some("DOTIMES" | "DOLIST"), [_, binding, ..]) => {
                self.add_variables(std::slice::from_ref(binding))
            }
            (Some("FLET" | "LABELS"), [_, functions, ..]) => list(functions)
                .iter()
                .for_each(|it| self.add_function(list(it))),
            _ => {}
        }
        items.iter().for_each(|item| self.add_bound_in(item));
    }

    fn add_function(&mut self, definition: &[Datum]) {
        if let [name, parameters, ..] = definition {
            self.add(name);
            self.add_variables(list(parameters));
        }
    }

    fn add_variables(&mut self, bindings: &[Datum]) {
        for binding in bindings {
            self.add(list(binding).first().unwrap_or(binding));
        }
    }

    fn add(&mut self, name: &Datum) {
        let is_lisps_own = |name: &str| name.starts_with('&') || name.starts_with("*PRINT-");
        let name = name.as_symbol().filter(|name| !is_lisps_own(name));
        self.0.extend(name.map(str::to_owned));
    }

    /// `form` with its own names marked. Quoted data, and the keys of `case`, stay as they are.
    pub fn marked(&self, form: &Datum) -> Datum {
        let all = |items: &[Datum]| items.iter().map(|it| self.marked(it)).collect::<Vec<_>>();
        let after_first = |items: &[Datum]| match items {
            [first, rest @ ..] => Datum::List([vec![first.clone()], all(rest)].concat()),
            [] => Datum::NIL,
        };
        match (form, head(form), list(form)) {
            (Datum::Symbol(name), ..) if self.0.contains(name) => Datum::Symbol(format!("${name}")),
            (_, Some("QUOTE"), _) | (_, _, []) => form.clone(),
            (_, Some("CASE"), [case, key, clauses @ ..]) => {
                let clauses = clauses.iter().map(|clause| after_first(list(clause)));
                Datum::List(
                    [case.clone(), self.marked(key)]
                        .into_iter()
                        .chain(clauses)
                        .collect(),
                )
            }
            (_, _, items) => Datum::List(all(items)),
        }
    }
}

/// Adds the names whose spelling matters: one that is quoted, or that is also a keyword.
fn add_spelt_out(form: &Datum, names: &mut Vec<String>) {
    if let Datum::Verbatim(_, inside) = form {
        names.extend_from_slice(inside);
    }
    let items = list(form);
    let spelt = match items.iter().position(|it| it.as_symbol() == Some("&KEY")) {
        Some(marker) => items[marker..]
            .iter()
            .map(|it| list(it).first().unwrap_or(it))
            .collect(),
        None if head(form) == Some("QUOTE") => items.iter().collect(),
        None => Vec::new(),
    };
    names.extend(
        spelt
            .into_iter()
            .filter_map(Datum::as_symbol)
            .map(str::to_owned),
    );
    items.iter().for_each(|item| add_spelt_out(item, names));
}

fn list(form: &Datum) -> &[Datum] {
    form.as_list().unwrap_or_default()
}

fn head(form: &Datum) -> Option<&str> {
    list(form).first()?.as_symbol()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn bound_names_are_marked_and_data_is_not() {
        let text = "(defun f (a &optional (list 1) &key k) (case a ((a) '(a)) (t (setf g (list 'k #'f k (flet ((h ())) 'h) i)))))";
        let form = lisp::read(text).unwrap()[0].datum().clone();
        let tetris = crate::cli::built_in::tetris();
        assert_eq!(
            OwnNames::of(&shared(tetris).unwrap(), std::slice::from_ref(&form))
                .marked(&form)
                .source(),
            "(defun $f ($a &optional (list 1) &key k) (case $a ((a) '(a)) (t (setf $g (list 'k #'$f k (flet ((h nil)) 'h) i)))))"
        );
    }
}
