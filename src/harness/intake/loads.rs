//! Which files a Lisp file loads as it is loaded itself, and which file each name means.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::format::Format;
use super::naming::{base, stem};
use super::tree::readable;
use crate::harness::syntax::{Definition, Kind, Node, Outline, TopLevel};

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
        .filter(|(_, form)| what_runs(form.node()).into_iter().any(is_load))
        .take(MOST_LOADING_FORMS);
    let loads = loading.flat_map(|(index, form)| {
        paths(form, outline).into_iter().map(move |path| Load {
            form: index,
            path: readable(path.as_bytes()),
        })
    });
    loads.take(MOST_LOADS).collect()
}

fn is_load(token: Node) -> bool {
    token.is_one_of(&["LOAD", "CL:LOAD", "REQUIRE"])
}

fn paths(form: &TopLevel, outline: &Outline) -> Vec<String> {
    let run = what_runs(form.node());
    let calls = (0..run.len()).filter(|&at| is_load(run[at]));
    let written: Vec<Vec<String>> = calls.map(|at| arguments(&run[at + 1..])).collect();
    let is_whole = |paths: &Vec<String>| paths.iter().any(|path| is_file_name(path));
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
    let own = run.iter().filter_map(|token| token.string());
    variables.flat_map(TopLevel::strings).chain(own).collect()
}

/// Neither a bare extension, a folder nor a format string.
fn is_file_name(text: &str) -> bool {
    let name = base(text);
    !name.is_empty() && !name.starts_with('.') && !name.contains('~')
}

/// The strings from here to the end of the call, or its one quoted symbol.
fn arguments(rest: &[Node]) -> Vec<String> {
    if let [marker, symbol, ..] = rest
        && marker.kind() == Kind::Marker
        && !matches!(marker.text(), "#+" | "#-")
        && let Some(name) = symbol.word()
    {
        return vec![name.to_uppercase()];
    }
    let mut depth = 1;
    let inside = rest.iter().take(MOST_ARGUMENT_TOKENS).take_while(|token| {
        depth += isize::from(token.kind() == Kind::Open) - isize::from(token.kind() == Kind::Close);
        depth > 0
    });
    inside.filter_map(|token| token.string()).collect()
}

/// The tokens of a form, less function bodies and what `#+nil` or a quote switches off.
fn what_runs(form: Node) -> Vec<Node> {
    const DEFINERS: [&str; 5] = ["DEFUN", "DEFMACRO", "DEFMETHOD", "DEFGENERIC", "DEFSTRUCT"];
    let is_off = match (form.kind(), form.child(0)) {
        (Kind::Conditional, Some(feature)) => {
            let is_empty = |name| {
                feature.head().is_some_and(|it| it.is_one_of(&[name])) && feature.child(1).is_none()
            };
            match form.text().starts_with("#+") {
                true => feature.is_one_of(&["NIL", "IGNORE"]) || is_empty("OR"),
                false => is_empty("AND"),
            }
        }
        (kind, _) => matches!(kind, Kind::Prefixed(_)),
    };
    let binds_functions = |token: &mut Node| token.is_one_of(&["FLET", "LABELS"]);
    let (mut run, mut skipped_until) = (Vec::new(), 0);
    for node in form.walk().take_while(|_| !is_off) {
        let is_definition = || node.head().is_some_and(|head| head.is_one_of(&DEFINERS));
        match node.kind() {
            _ if node.span().start < skipped_until => {}
            Kind::List if run.pop_if(binds_functions).is_some() || is_definition() => {
                skipped_until = node.span().end;
            }
            Kind::Blank | Kind::Comment => {}
            kind => run.extend(kind.is_token().then_some(node)),
        }
    }
    run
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
