//! Every small mechanical edit of a solution.

use std::collections::{BTreeSet, HashMap};

use regex_lite::Regex;
use sha2::{Digest, Sha256};

use crate::syntax::{Kind, Node, Tree};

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
    let tree = Tree::of(source);
    let forms = tree.root().children();
    let functions: Vec<Node> = forms.filter(|&it| word(it, 0) == "defun").collect();
    let (mut mutants, mut seen) = (Vec::new(), HashMap::<String, usize>::new());
    for &function in &functions {
        let serves = served_by(&word(function, 1), &functions);
        if serves.iter().eq([PLAYER]) {
            continue;
        }
        for (form, new) in edits(function) {
            let old: Vec<&str> = form.text().split_whitespace().collect();
            let old = format!("{:.40}", old.join(" "));
            let shown = if new.is_empty() { "nothing" } else { &new };
            let mut label = format!("{}: {} => {shown}", word(function, 1), old.trim());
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
                source: [
                    &source[..form.span().start],
                    &new,
                    &source[form.span().end..],
                ]
                .concat(),
                serves: serves.clone(),
            });
        }
    }
    mutants.sort_by(|a, b| a.name.cmp(&b.name));
    mutants
}

/// The API functions that are `name`, or that reach it through helpers alone.
fn served_by(name: &str, functions: &[Node]) -> BTreeSet<String> {
    if Regex::new(API).unwrap().is_match(name) {
        return BTreeSet::from([name.to_owned()]);
    }
    let others: Vec<Node> = functions
        .iter()
        .copied()
        .filter(|&it| word(it, 1) != name)
        .collect();
    let calls_it = |function: &&Node| function.walk().any(|form| form.is_one_of(&[name]));
    let callers = others.iter().filter(calls_it);
    callers
        .flat_map(|&caller| served_by(&word(caller, 1), &others))
        .collect()
}

/// Each form of a function's body, with each text that may take its place.
fn edits(function: Node) -> Vec<(Node, String)> {
    let name = function.child(1).map(Node::span);
    let mut edits = Vec::new();
    for form in function.walk().filter(|it| Some(it.span()) != name) {
        if let Some(atom) = form.word() {
            let swaps = swaps(&atom.to_lowercase());
            edits.extend(swaps.into_iter().map(|new| (form, new)));
        } else if let Some(start) = body_start(&word(form, 0)) {
            let body = form.children().skip(start);
            let droppable = body.filter(|it| it.kind() == Kind::List && it.child(0).is_some());
            edits.extend(droppable.map(|item| (item, String::new())));
        }
    }
    edits
}

/// The item of a list in lower case, or nothing if it is no word.
fn word(list: Node, position: usize) -> String {
    let item = list.child(position).filter(|_| list.kind() == Kind::List);
    item.and_then(Node::word).unwrap_or_default().to_lowercase()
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
