//! The outline of a Lisp file: its top-level forms, and what each defines and mentions.
//!
//! Any text has an outline. Where parentheses do not balance, the damage is confined to
//! one definition, so that the others still load.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Delimited, Kind, Node, Place, Positions, Prefix, Problem, Tree};
use crate::harness::language::tr;

/// Past this many unreadable forms a file is not Lisp, and the rest is not looked at.
const MOST_FLAWS: usize = 40;

/// One top-level form.
#[derive(Clone, Debug)]
pub struct TopLevel {
    pub place: Place,
    pub text: String,
    head: Option<String>,
    tree: Arc<Tree>,
    index: usize,
}

/// A stretch of a file that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub place: Place,
    pub cause: String,
    /// The definition that is lost with it, in lower case.
    pub definition: Option<String>,
}

/// What a form defines, in lower case.
#[derive(Clone, Debug, PartialEq)]
pub enum Definition {
    Function(String),
    Variable(String),
    Structure(String),
}

impl Definition {
    /// What this very list defines.
    pub fn of(form: Node) -> Option<Self> {
        let (definer, subject) = (form.head()?.text(), form.child(1)?);
        let (kind, name): (fn(_) -> _, _) = match definer.to_ascii_uppercase().as_str() {
            "DEFUN" | "DEFMACRO" | "DEFGENERIC" | "DEFMETHOD" => (Self::Function, subject),
            ":CONSTRUCTOR" | ":COPIER" | ":PREDICATE" if !subject.is_one_of(&["nil"]) => {
                (Self::Function, subject)
            }
            "DEFVAR" | "DEFPARAMETER" | "DEFCONSTANT" => (Self::Variable, subject),
            "DEFSTRUCT" => (Self::Structure, subject.head().unwrap_or(subject)),
            "SETF" if (subject.head()?).is_one_of(&["symbol-function", "fdefinition"]) => {
                (Self::Function, subject.child(1)?.marked()?)
            }
            _ => return None,
        };
        Some(kind(name.word()?.to_lowercase()))
    }

    pub fn name(&self) -> &str {
        let (Self::Function(name) | Self::Variable(name) | Self::Structure(name)) = self;
        name
    }
}

impl TopLevel {
    /// The form in the tree of its file.
    pub fn node(&self) -> Node<'_> {
        self.tree.node(self.index)
    }

    /// The operator of the form, in upper case.
    pub fn head(&self) -> Option<&str> {
        self.head.as_deref()
    }

    pub fn is_special_variable(&self) -> bool {
        matches!(self.head(), Some("DEFVAR" | "DEFPARAMETER"))
    }

    /// Every symbol in the form, in lower case.
    pub fn mentions(&self) -> impl Iterator<Item = String> {
        let words = self.node().walk().filter_map(Node::word);
        words.map(str::to_lowercase)
    }

    /// The functions that it calls or passes by name, in lower case. A list that binds a variable,
    /// or is quoted, calls nothing.
    pub fn calls(&self) -> impl Iterator<Item = String> {
        let (mut called, mut inert) = (Vec::new(), BTreeSet::new());
        for node in self.node().walk() {
            let passed = node.marked().and_then(Node::word);
            match node.kind() {
                Kind::Prefixed(Prefix::Function) => called.extend(passed),
                Kind::Prefixed(Prefix::Quote) => inert.extend(node.walk().map(|it| it.index)),
                _ if inert.contains(&node.index) => {}
                _ => {
                    called.extend(node.head().map(Node::text));
                    inert.extend(bindings(node).into_iter().map(|it| it.index));
                }
            }
        }
        called.into_iter().map(str::to_lowercase)
    }

    /// Every string in the form.
    pub fn strings(&self) -> impl Iterator<Item = String> {
        self.node().walk().filter_map(Node::string)
    }

    /// What the form defines, at any depth.
    pub fn definitions(&self) -> impl Iterator<Item = Definition> {
        self.node().walk().filter_map(Definition::of)
    }
}

/// The lists in a form that start with the name of a variable, a slot or a local function.
fn bindings(form: Node) -> Vec<Node> {
    let head = form.head().map(|it| it.text().to_lowercase());
    let lists: Vec<Node> = match head.as_deref().unwrap_or_default() {
        "defun" | "defmacro" | "defmethod" => Vec::from_iter(form.child(2)),
        "lambda"
        | "let"
        | "let*"
        | "do"
        | "do*"
        | "prog"
        | "prog*"
        | "multiple-value-bind"
        | "destructuring-bind"
        | "with-slots" => Vec::from_iter(form.child(1)),
        "dolist" | "dotimes" | "with-open-file" => return Vec::from_iter(form.child(1)),
        "defstruct" | "case" | "ecase" | "cond" => return form.children().collect(),
        "flet" | "labels" => {
            let functions = form.child(1).into_iter().flat_map(Node::children);
            return functions
                .flat_map(|it| [it].into_iter().chain(it.child(1)))
                .collect();
        }
        _ => Vec::new(),
    };
    lists
        .into_iter()
        .flat_map(|it| [it].into_iter().chain(it.children()))
        .collect()
}

/// The forms of one file, or of several joined.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub forms: Vec<TopLevel>,
    pub flaws: Vec<Flaw>,
}

impl Outline {
    pub fn of(file: &str, text: &str) -> Self {
        let tree = Arc::new(Tree::of(text));
        let mut positions = Positions::new(text);
        let mut place = |form: Node| Place {
            file: file.to_owned(),
            position: positions.at(form.span().start),
        };
        let damaged: Vec<_> = (tree.errors().iter())
            .filter_map(|error| Some((tree.node(error.form), cause(error.problem)?)))
            .take(MOST_FLAWS)
            .collect();
        let last = damaged.get(MOST_FLAWS - 1).map(|(form, _)| form.index);
        let forms = (tree.root().children())
            .take_while(|form| Some(form.index) != last)
            .filter(|form| form.is_whole())
            .map(|form| TopLevel {
                place: place(form),
                text: form.text().to_owned(),
                head: form.head().map(|head| head.text().to_uppercase()),
                tree: Arc::clone(&tree),
                index: form.index,
            })
            .collect();
        let flaws = damaged.into_iter().map(|(form, cause)| Flaw {
            place: place(form),
            cause,
            definition: Definition::of(form).map(|found| found.name().to_owned()),
        });
        let flaws = flaws.collect();
        Self { forms, flaws }
    }

    pub fn definitions(&self) -> impl Iterator<Item = Definition> {
        self.forms.iter().flat_map(TopLevel::definitions)
    }

    /// The forms that code with these lower-case names may need: all but the functions and
    /// variables that it does not lead to. A method of a hook needs no caller among them.
    pub fn needed_by(
        &self,
        names: impl Iterator<Item = String>,
        is_hook: impl Fn(&str) -> bool,
    ) -> Vec<&TopLevel> {
        let mut reached: BTreeSet<String> = names.collect();
        loop {
            let is_needed = |form: &&TopLevel| {
                let is_method = form.head() == Some("DEFMETHOD");
                let is_used = |it: Definition| {
                    matches!(it, Definition::Structure(_))
                        || reached.contains(it.name())
                        || is_method && is_hook(it.name())
                };
                form.definitions().next().is_none() || form.definitions().any(is_used)
            };
            let needed: Vec<_> = self.forms.iter().filter(is_needed).collect();
            let before = reached.len();
            reached.extend(needed.iter().flat_map(|form| form.mentions()));
            if reached.len() == before {
                return needed;
            }
        }
    }
}

fn cause(problem: Problem) -> Option<String> {
    Some(tr!(match problem {
        // The form still has an end, so the Lisp can be left to judge it.
        Problem::MissingForm => return None,
        Problem::StrayClose => "stray-close",
        Problem::UnclosedList | Problem::EndsEarly => "unclosed-form",
        Problem::Unfinished(Delimited::String) => "unclosed-string",
        Problem::Unfinished(Delimited::Symbol) => "unclosed-symbol",
        Problem::Unfinished(Delimited::Comment) => "unclosed-comment",
    }))
}
