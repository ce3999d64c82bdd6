//! Every small mechanical edit of a solution.

use std::collections::{BTreeSet, HashMap};

use regex_lite::Regex;
use sha2::{Digest, Sha256};

use crate::source::Form;

pub const PLAYER: &str = "procura-best";
const API: &str = "^(cria-.*|copia-.*|accao-.*|tabuleiro.*|array->tabuleiro|estados?-.*|procura-.*\
                   |solucao|accoes|resultado|qualidade|custo-oportunidade)$";

pub struct Mutant {
    /// The start of a hash of the label, so that the first names are a fair and lasting sample.
    pub name: String,
    pub label: String,
    pub source: String,
    /// The API functions that deserve the blame.
    pub serves: BTreeSet<String>,
}

/// In order of name. Code that only the player uses is left alone: playing worse is no fault.
pub fn all(source: &str) -> Vec<Mutant> {
    let forms = Form::read_all(source);
    let functions: Vec<&Form> = forms.iter().filter(|it| it.word(0) == "defun").collect();
    let (mut mutants, mut seen) = (Vec::new(), HashMap::<String, usize>::new());
    for function in &functions {
        let serves = served_by(function.word(1), &functions);
        if serves.iter().eq([PLAYER]) {
            continue;
        }
        for (form, new) in edits(function) {
            let old: Vec<&str> = source[form.span.clone()].split_whitespace().collect();
            let old = format!("{:.40}", old.join(" "));
            let shown = if new.is_empty() { "nothing" } else { &new };
            let mut label = format!("{}: {} => {shown}", function.word(1), old.trim());
            if let count @ 2.. = *seen
                .entry(label.clone())
                .and_modify(|n| *n += 1)
                .or_insert(1)
            {
                label += &format!(" #{count}");
            }
            let hash = Sha256::digest(&label);
            mutants.push(Mutant {
                name: hash[..4].iter().map(|byte| format!("{byte:02x}")).collect(),
                label,
                source: [&source[..form.span.start], &new, &source[form.span.end..]].concat(),
                serves: serves.clone(),
            });
        }
    }
    mutants.sort_by(|a, b| a.name.cmp(&b.name));
    mutants
}

/// The API functions that are `name`, or that reach it through helpers alone.
fn served_by(name: &str, functions: &[&Form]) -> BTreeSet<String> {
    if Regex::new(API).unwrap().is_match(name) {
        return BTreeSet::from([name.to_owned()]);
    }
    let others: Vec<&Form> = functions
        .iter()
        .copied()
        .filter(|it| it.word(1) != name)
        .collect();
    let calls_it = |function: &&&Form| function.walk().iter().any(|form| form.atom == name);
    let callers = others.iter().filter(calls_it);
    callers
        .flat_map(|caller| served_by(caller.word(1), &others))
        .collect()
}

/// Each form of a function's body, with each text that may take its place.
fn edits(function: &Form) -> Vec<(&Form, String)> {
    let mut edits = Vec::new();
    for form in function.walk() {
        if form.span != function.items[1].span {
            edits.extend(swaps(&form.atom).into_iter().map(|new| (form, new)));
        }
        let body = body_start(form.word(0)).and_then(|start| form.items.get(start..));
        let droppable = body.into_iter().flatten().filter(|it| !it.items.is_empty());
        edits.extend(droppable.map(|item| (item, String::new())));
    }
    edits
}

fn swaps(atom: &str) -> Vec<String> {
    let others: &[&str] = match atom {
        _ if let Ok(number) = atom.parse::<u32>() => {
            return [-1, 1]
                .map(|step| (i64::from(number) + step).to_string())
                .into();
        }
        "+rows+" | "+columns+" | "+top-row+" => {
            return vec![format!("(1- {atom})"), format!("(1+ {atom})")];
        }
        _ if atom.starts_with("peca-") => &[""],
        "<" => &["<=", ">"],
        "<=" => &["<"],
        ">" => &[">=", "<"],
        "=" => &["/=", "<=", ">="],
        "+" => &["-"],
        "-" => &["+"],
        "1+" => &["1-", "+"],
        "1-" => &["1+", "+"],
        "incf" => &["decf", "setf"],
        "and" => &["or"],
        "or" => &["and"],
        "when" => &["unless"],
        "unless" => &["when"],
        "t" => &["nil"],
        "nil" => &["t"],
        "equal" => &["eq"],
        "equalp" => &["equal"],
        "car" | "cddr" => &["cdr"],
        "cdr" => &["car"],
        "first" => &["second"],
        "rest" => &["cddr"],
        "pop" => &["first"],
        "push" => &["pushnew"],
        "not" | "null" | "reverse" | "copy-list" | "copy-cells" | "copia-tabuleiro" => {
            &["identity"]
        }
        "copia-estado" => &["identity", "copy-estado"],
        "below" => &["to"],
        "to" => &["below"],
        "downto" => &["above"],
        "always" => &["thereis"],
        "thereis" => &["always"],
        "maximize" => &["minimize"],
        "estado-pecas-por-colocar" => &["estado-pecas-colocadas"],
        "estado-pecas-colocadas" => &["estado-pecas-por-colocar"],
        _ => &[],
    };
    others.iter().map(|&other| other.to_owned()).collect()
}

/// The position of the first form that may be dropped from a list with this head.
fn body_start(head: &str) -> Option<usize> {
    match head {
        "and" | "or" | "cond" => Some(1),
        "prog1" | "when" | "unless" | "dotimes" | "dolist" | "let" | "let*" | "flet" | "case"
        | "ecase" | "add" => Some(2),
        "defun" => Some(3),
        _ => None,
    }
}
