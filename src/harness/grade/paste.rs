//! One self-contained form that reproduces a failure in the student's own Lisp.

use super::mentions::Mentions;
use crate::harness::assignment::Assignment;
use crate::harness::lisp::{self, Datum, Form, layout};
use crate::harness::syntax::Outline;

/// `(let* (VARIABLE…) STEP… FORM)`, inside `labels` for the helpers that it still needs.
pub fn paste(assignment: &Assignment, forms: &[Form]) -> String {
    let mut body: Vec<Datum> = forms
        .iter()
        .map(|form| plain(assignment, form.datum()))
        .collect();
    let mut bindings = Vec::new();
    while let [first, _, ..] = body.as_slice()
        && let Some((variable, value)) = assignment_in(first)
    {
        bindings.push(Datum::List(vec![variable.clone(), value.clone()]));
        body.remove(0);
    }
    for (variable, _) in body.iter().filter_map(assignment_in) {
        if !bindings.iter().any(|binding| {
            binding == variable
                || binding
                    .as_list()
                    .is_some_and(|pair| pair.first() == Some(variable))
        }) {
            bindings.push(variable.clone());
        }
    }
    let form = match (bindings.is_empty(), body.as_slice()) {
        (true, [only]) => only.clone(),
        (true, _) => call("progn", body),
        (false, _) => call("let*", [vec![Datum::List(bindings)], body].concat()),
    };
    let helpers = helpers_of(assignment, &form);
    layout(
        &if helpers.is_empty() {
            form
        } else {
            call("labels", vec![Datum::List(helpers), form])
        },
        0,
    )
}

/// `definitions` without the comments between them.
pub fn bare(definitions: &str) -> String {
    let definitions = Outline::of("", definitions).forms;
    let forms: Vec<&str> = definitions.iter().map(|it| it.text.as_str()).collect();
    forms.join("\n")
}

fn call(operator: &str, arguments: Vec<Datum>) -> Datum {
    Datum::List([vec![Datum::symbol(operator)], arguments].concat())
}

/// The variable and value of `(setf VARIABLE VALUE)`.
fn assignment_in(form: &Datum) -> Option<(&Datum, &Datum)> {
    match form.as_list()? {
        [setf, variable @ Datum::Symbol(_), value]
            if matches!(setf.as_symbol()?, "SETF" | "SETQ") =>
        {
            Some((variable, value))
        }
        _ => None,
    }
}

fn plain(assignment: &Assignment, form: &Datum) -> Datum {
    let Some(items) = form
        .as_list()
        .filter(|items| items.first().and_then(Datum::as_symbol) != Some("QUOTE"))
    else {
        return form.clone();
    };
    let items: Vec<Datum> = items.iter().map(|item| plain(assignment, item)).collect();
    (assignment.native.plain)(&items).unwrap_or(Datum::List(items))
}

/// The helpers that `form` reaches, each as a clause of `labels`.
fn helpers_of(assignment: &Assignment, form: &Datum) -> Vec<Datum> {
    let source = &assignment.lisp.helpers.text;
    let needed = Mentions::of(&Outline::of("", source))
        .reach(assignment, form.symbols().map(str::to_lowercase));
    let clause = |definition: &Form| match definition.datum().as_list()? {
        [_, clause @ ..] if needed.contains(&clause.first()?.source()) => {
            Some(Datum::List(clause.to_vec()))
        }
        _ => None,
    };
    lisp::read(source)
        .unwrap_or_default()
        .iter()
        .filter_map(clause)
        .collect()
}
