//! One spelling for tests, branches and bodies. Code that cannot matter drops out here.

use super::Term;

pub fn branch(test: &Term, then: &Term, otherwise: &Term) -> Term {
    match () {
        _ if test.is("t") => then.clone(),
        _ if test.is("nil") => otherwise.clone(),
        _ if otherwise.is("nil") => all(&[test.clone(), then.clone()]),
        _ if then.is("nil") => all(&[not(test), otherwise.clone()]),
        _ if then.is("t") => any(&[test.clone(), otherwise.clone()]),
        _ if otherwise.is("t") => any(&[not(test), then.clone()]),
        _ if test.is("not") || test.is("or") => {
            Term::new("if", [not(test), otherwise.clone(), then.clone()])
        }
        _ => Term::new("if", [test.clone(), then.clone(), otherwise.clone()]),
    }
}

/// By De Morgan's laws, `not` goes as far in as it can.
pub fn not(test: &Term) -> Term {
    let opposites = || Vec::from_iter(test.parts().iter().map(not));
    match test.parts() {
        [] if test.is("t") || test.is("nil") => Term::truth(test.is("nil")),
        [denied] if test.is("not") => denied.clone(),
        _ if test.is("and") => any(&opposites()),
        _ if test.is("or") => all(&opposites()),
        _ => Term::new("not", [test.clone()]),
    }
}

pub fn all(tests: &[Term]) -> Term {
    junction("and", true, tests)
}

pub fn any(tests: &[Term]) -> Term {
    junction("or", false, tests)
}

fn junction(label: &str, neutral: bool, tests: &[Term]) -> Term {
    let neutral = Term::truth(neutral);
    let tests = tests.iter().flat_map(|it| it.spread(label));
    let tests = Vec::from_iter(tests.filter(|it| **it != neutral).cloned());
    match tests.as_slice() {
        [] => neutral,
        [only] => only.clone(),
        [first, ..] if first.is("t") || first.is("nil") => first.clone(),
        _ => Term::unordered(label, tests),
    }
}

/// A variable is bound as it is assigned, so it does not matter how the `let`s are nested.
pub fn binding(value: Term) -> Term {
    Term::new("setf", [Term::blank(), value])
}

pub fn sequence(forms: &[Term]) -> Term {
    let mut steps = Vec::from_iter(forms.iter().flat_map(|it| it.spread("progn")).cloned());
    let last = steps.pop().unwrap_or_else(Term::nil);
    // Documentation goes with the other values that nothing uses.
    steps.retain(|step| !step.is_leaf());
    if steps.is_empty() {
        return last;
    }
    for assignments in steps.chunk_by_mut(|one, next| one.is("setf") && next.is("setf")) {
        assignments.sort_by_key(Term::order);
    }
    Term::new("progn", steps.into_iter().chain([last]))
}
