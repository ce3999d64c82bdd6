//! Which files a Lisp file loads as it is loaded itself, and which file each name means.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::format::Format;
use super::naming::{base, stem};
use super::tree::readable;
use crate::harness::host::{Definition, Outline, Token, TopLevel};

/// Bounds on the work that a file made of nothing but loads can cause.
const MOST_LOADS: usize = 400;
const MOST_LOADING_FORMS: usize = 200;
const MOST_ARGUMENT_TOKENS: usize = 64;

/// A file that may be loaded.
pub struct Load {
    /// The index of the top-level form that loads it.
    pub form: usize,
    /// Its path, as the student wrote it.
    pub path: String,
}

pub fn of(outline: &Outline) -> Vec<Load> {
    let loading = (outline.forms.iter().enumerate())
        .filter(|(_, form)| what_runs(form.tokens()).into_iter().any(is_load))
        .take(MOST_LOADING_FORMS);
    let loads = loading.flat_map(|(index, form)| {
        paths(form, outline).into_iter().map(move |path| Load {
            form: index,
            path: readable(path.as_bytes()),
        })
    });
    loads.take(MOST_LOADS).collect()
}

fn is_load(token: &Token) -> bool {
    is_one_of(token, &["LOAD", "CL:LOAD", "REQUIRE"])
}

fn paths<'a>(form: &'a TopLevel, outline: &'a Outline) -> Vec<&'a str> {
    let run = what_runs(form.tokens());
    let calls = (0..run.len()).filter(|&at| is_load(run[at]));
    let written: Vec<Vec<&str>> = calls.map(|at| arguments(&run[at + 1..])).collect();
    let is_whole = |paths: &Vec<&str>| paths.iter().any(|path| is_file_name(path));
    if written.iter().all(is_whole) {
        return written.concat();
    }
    // The name is computed, as in a loop: it is among the strings here or in a variable.
    let mentioned: HashSet<String> = form.mentions().collect();
    let is_used = |definition| match definition {
        Definition::Variable(name) => mentioned.contains(&name),
        _ => false,
    };
    let variables = (outline.forms.iter()).filter(|other| other.definitions().any(is_used));
    let own = run.iter().filter_map(|token| text_of(token));
    variables.flat_map(TopLevel::strings).chain(own).collect()
}

/// Neither a bare extension, a folder nor a format string.
fn is_file_name(text: &str) -> bool {
    let name = base(text);
    !name.is_empty() && !name.starts_with('.') && !name.contains('~')
}

fn is_one_of(token: &Token, names: &[&str]) -> bool {
    matches!(token, Token::Atom(name) if names.contains(&name.as_str()))
}

fn text_of(token: &Token) -> Option<&str> {
    match token {
        Token::Text(text) => Some(text),
        _ => None,
    }
}

/// The strings from here to the end of the call, or its one quoted symbol.
fn arguments<'a>(rest: &[&'a Token]) -> Vec<&'a str> {
    if let [Token::Prefix, Token::Atom(symbol), ..] = rest {
        return vec![symbol];
    }
    let mut depth = 1;
    let inside = rest.iter().take(MOST_ARGUMENT_TOKENS).take_while(|token| {
        depth += step(token);
        depth > 0
    });
    inside.filter_map(|token| text_of(token)).collect()
}

fn step(token: &Token) -> isize {
    isize::from(*token == Token::Open) - isize::from(*token == Token::Close)
}

/// The tokens of a form, less function bodies and what `#+nil` or a quote switches off.
fn what_runs(mut tokens: &[Token]) -> Vec<&Token> {
    use Token::{Atom, Close, Conditional, Open, Prefix};
    const DEFINERS: [&str; 5] = ["DEFUN", "DEFMACRO", "DEFMETHOD", "DEFGENERIC", "DEFSTRUCT"];
    let is_off = match tokens {
        [Conditional, feature @ Atom(_), ..] => is_one_of(feature, &["NIL", "IGNORE"]),
        [Conditional, Open, _, Close, ..] | [Prefix, ..] => true,
        _ => false,
    };
    let mut run = Vec::new();
    while let ([first, rest @ ..], false) = (tokens, is_off) {
        tokens = match tokens {
            [Open, head, ..] if is_one_of(head, &DEFINERS) => after_list(tokens),
            [head, Open, ..] if is_one_of(head, &["FLET", "LABELS"]) => after_list(rest),
            _ => {
                run.push(first);
                rest
            }
        };
    }
    run
}

fn after_list(tokens: &[Token]) -> &[Token] {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth += step(token);
        depth == 0
    });
    end.map_or(&[], |end| &tokens[end + 1..])
}

/// Which of `files` the file `loader` means by `written`. Only the stem has to match, in any
/// case, since the rest may be from the student's own machine.
pub fn resolve<'a>(
    loader: &str,
    written: &str,
    files: impl Iterator<Item = &'a str>,
) -> Option<usize> {
    let wanted = [stem(written), base(written)].map(str::to_lowercase);
    let (home, mut meant) = (folders(loader), folders(loader));
    for folder in folders(written) {
        match folder.as_str() {
            ".." => drop(meant.pop()),
            _ => meant.push(folder),
        }
    }
    let likeness = |file: &str| {
        let place = folders(file);
        let same = |(one, other): &(&String, &String)| one == other;
        let from_the_end = place.iter().rev().zip(meant.iter().rev());
        (
            place == meant,
            from_the_end.take_while(same).count(),
            place.iter().zip(&home).take_while(same).count(),
            Reverse(place.len()),
            base(file) == base(written),
            Format::of_name(file) == Format::Lisp,
        )
    };
    files
        .enumerate()
        .filter(|&(_, file)| file != loader && wanted.contains(&stem(file).to_lowercase()))
        .min_by_key(|&(_, file)| Reverse(likeness(file)))
        .map(|(index, _)| index)
}

fn folders(path: &str) -> Vec<String> {
    let steps = path.split(['/', '\\']).rev().skip(1);
    let steps = steps.filter(|step| !matches!(*step, "" | "."));
    let mut folders: Vec<String> = steps.map(str::to_lowercase).collect();
    folders.reverse();
    folders
}
