//! One spelling for each call of a standard function.

use super::Term;
use super::control::{all, any, branch, not, sequence};

/// The name that stands for `name` and its near synonyms.
pub fn usual(name: &str) -> &str {
    match name {
        "first" => "car",
        "rest" => "cdr",
        "second" => "cadr",
        "third" => "caddr",
        "fourth" => "cadddr",
        "null" | "endp" => "not",
        "eq" | "eql" | "equal" | "equalp" | "char=" | "string=" => "=",
        "setq" => "setf",
        "defvar" | "defconstant" => "defparameter",
        "svref" => "aref",
        "nconc" => "append",
        "nreverse" => "reverse",
        "stable-sort" => "sort",
        "copy-seq" => "copy-list",
        "list-length" => "length",
        "delete" => "remove",
        "delete-if" => "remove-if",
        "rem" => "mod",
        other => other,
    }
}

pub fn call(name: &str, arguments: &[Term]) -> Term {
    let (number, own) = (Term::number, Term::clone);
    match (usual(name), arguments) {
        ("if", [test, then]) => branch(test, then, &Term::nil()),
        ("if", [test, then, otherwise]) => branch(test, then, otherwise),
        ("when", [test, body @ ..]) => branch(test, &sequence(body), &Term::nil()),
        ("unless", [test, body @ ..]) => branch(test, &Term::nil(), &sequence(body)),
        ("progn", body) | ("block" | "the", [_, body @ ..]) => sequence(body),
        ("return", value) | ("return-from", [_, value @ ..]) => {
            Term::new("return", [sequence(value)])
        }
        ("and", tests) => all(tests),
        ("or", tests) => any(tests),
        ("not", [test]) => not(test),

        ("+", terms) => sum(terms),
        ("1+", [x]) => sum(&[own(x), number(1)]),
        ("1-", [x]) => sum(&[own(x), number(-1)]),
        ("-", [x]) => minus(x),
        ("-", [x, rest @ ..]) => sum(&[own(x), minus(&sum(rest))]),
        ("*", [x, factor] | [factor, x]) if factor.is("-1") => minus(x),
        ("*", [x, factor] | [factor, x]) if factor.is("1") => own(x),

        ("=", [x, y]) => equal(x, y),
        ("/=", [x, y]) => not(&equal(x, y)),
        ("zerop", [x]) => equal(x, &number(0)),
        ("<", [x, y]) | (">", [y, x]) => less(x, y),
        (">=", [x, y]) | ("<=", [y, x]) => not(&less(x, y)),
        ("plusp", [x]) => less(&number(0), x),
        ("minusp", [x]) => less(x, &number(0)),
        ("<" | ">" | "<=" | ">=", [_, middle, _]) if middle.is_leaf() => {
            all(&[call(name, &arguments[..2]), call(name, &arguments[1..])])
        }

        ("setf", [place, value]) => assignment(place, value),
        ("setf", [_, _, _, ..]) => {
            let pairs = arguments.chunks(2).map(|pair| call("setf", pair));
            sequence(&Vec::from_iter(pairs))
        }
        ("incf" | "decf", [place]) => call(name, &[own(place), number(1)]),
        ("decf", [place, step]) => Term::new("incf", [own(place), minus(step)]),

        ("list", []) => Term::nil(),
        ("cons", [x, end]) if end.is("nil") => Term::new("list", [own(x)]),
        ("nth", [index, list]) | ("elt", [list, index]) => element(index, list),
        (name, [list]) if let Some(path) = path_of_accessor(name) => follow(path, list),

        (name @ ("*" | "max" | "min" | "logand" | "logior" | "logxor"), _) => {
            Term::unordered(name, arguments.iter().map(own))
        }
        (name, _) if arguments.iter().any(|it| it.is(KEYWORD)) => {
            let values = arguments.iter().filter(|it| !it.is(KEYWORD));
            Term::unordered(name, values.map(own))
        }
        (name, _) => Term::new(name, arguments.iter().map(own)),
    }
}

/// The label of every keyword, since those of a structure are the student's to rename.
pub const KEYWORD: &str = ":";

pub fn sum(terms: &[Term]) -> Term {
    let terms = || terms.iter().flat_map(|it| it.spread("+"));
    let constant = terms().filter_map(Term::integer).fold(0, i64::wrapping_add);
    let mut rest = Vec::from_iter(terms().filter(|it| it.integer().is_none()).cloned());
    if constant != 0 || rest.is_empty() {
        rest.push(Term::number(constant));
    }
    match rest.as_slice() {
        [only] => only.clone(),
        _ => Term::unordered("+", rest),
    }
}

fn minus(term: &Term) -> Term {
    match (term.integer(), term.parts()) {
        (Some(value), _) => Term::number(value.wrapping_neg()),
        (_, [negated]) if term.is("-") => negated.clone(),
        (_, terms @ [_, ..]) if term.is("+") => sum(&Vec::from_iter(terms.iter().map(minus))),
        _ => Term::new("-", [term.clone()]),
    }
}

pub fn equal(x: &Term, y: &Term) -> Term {
    match [x, y] {
        _ if x.integer().is_some() && y.integer().is_some() => Term::truth(x == y),
        [list, nil] | [nil, list] if nil.is("nil") => not(list),
        [length, zero] | [zero, length] if length.is("length") && zero.is("0") => {
            not(&sequence(length.parts()))
        }
        _ => Term::unordered("=", [x.clone(), y.clone()]),
    }
}

/// A constant goes on the right, so that `(<= x 9)` is `(< x 10)`.
fn less(x: &Term, y: &Term) -> Term {
    match (x.integer(), y.integer()) {
        (Some(x), Some(y)) => Term::truth(x < y),
        (Some(bound), None) => not(&less(y, &Term::number(bound.wrapping_add(1)))),
        _ => Term::new("<", [x.clone(), y.clone()]),
    }
}

/// As `incf`, `push` or `pop` where one of them says the same.
fn assignment(place: &Term, value: &Term) -> Term {
    let mut others = value.parts().to_vec();
    let Some(again) = others.iter().rposition(|it| it == place) else {
        return Term::new("setf", [place.clone(), value.clone()]);
    };
    let place = others.remove(again);
    match again {
        _ if value.is("+") => Term::new("incf", [place, sum(&others)]),
        1 if value.is("cons") => Term::new("push", [sequence(&others), place]),
        0 if value.is("cdr") => Term::new("pop", [place]),
        _ => Term::new("setf", [place, value.clone()]),
    }
}

fn element(index: &Term, list: &Term) -> Term {
    match index.integer() {
        Some(index @ 0..=3) => follow(&"addd"[..=index as usize], list),
        _ => Term::new("nth", [index.clone(), list.clone()]),
    }
}

/// The `ad` of `cadr`.
fn path_of_accessor(name: &str) -> Option<&str> {
    let path = name.strip_prefix('c')?.strip_suffix('r')?;
    let is_path = (1..=4).contains(&path.len()) && path.trim_matches(['a', 'd']).is_empty();
    is_path.then_some(path)
}

fn follow(path: &str, list: &Term) -> Term {
    let step = |list, letter| Term::new(if letter == 'a' { "car" } else { "cdr" }, [list]);
    path.chars().rev().fold(list.clone(), step)
}
