//! One self-contained form that reproduces a failure in the student's own Lisp.

use crate::harness::assignment::{Assignment, Helpers};
use crate::harness::lisp::{self, Datum, Form, layout};
use crate::harness::syntax::Outline;

/// `(let* (VARIABLE…) STEP… FORM)`, inside `labels` for the helpers that it still needs.
pub fn paste(assignment: &Assignment, forms: &[Form]) -> String {
    paste_among(assignment, assignment.helpers(), forms)
}

/// The same, with none but these `helpers`.
pub fn paste_among(assignment: &Assignment, helpers: &Helpers, forms: &[Form]) -> String {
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
        (true, _) => Datum::call("progn", body),
        (false, _) => Datum::call("let*", [vec![Datum::List(bindings)], body].concat()),
    };
    let (functions, others) = helpers_of(helpers, &form);
    let form = match functions.is_empty() {
        true => form,
        false => Datum::call("labels", [Datum::List(functions), form]),
    };
    let form = match others.is_empty() {
        true => form,
        false => Datum::call("progn", [others, vec![form]].concat()),
    };
    layout(&form, 0)
}

/// `definitions` without the comments between them.
pub fn bare(definitions: &str) -> String {
    let definitions = Outline::of("", definitions).forms;
    let forms: Vec<&str> = definitions.iter().map(|it| it.text.as_str()).collect();
    forms.join("\n")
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
    let rewritten = assignment.native().and_then(|it| (it.plain)(&items));
    rewritten.unwrap_or(Datum::List(items))
}

/// The helpers that `form` needs: functions as clauses of `labels`, and the rest as they are.
fn helpers_of(helpers: &Helpers, form: &Datum) -> (Vec<Datum>, Vec<Datum>) {
    let needed = helpers.needed_by(form.symbols().map(str::to_lowercase));
    let needed: Vec<_> = needed
        .iter()
        .flat_map(|it| lisp::read_any(&it.text))
        .flatten()
        .collect();
    let clause = |definition: &Form| match definition.datum().as_list()? {
        [head, clause @ ..] if head.as_symbol() == Some("DEFUN") => {
            Some(Datum::List(clause.to_vec()))
        }
        _ => None,
    };
    // A macro or a variable may need the functions, so then all are defined for good.
    match needed.iter().map(clause).collect() {
        Some(functions) => (functions, Vec::new()),
        None => (
            Vec::new(),
            needed.iter().map(|it| it.datum().clone()).collect(),
        ),
    }
}
