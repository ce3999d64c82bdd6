//! From syntax to terms.

use foldhash::{HashMap, HashSet};

use super::Term;
use super::calls::{KEYWORD, call, equal, usual};
use super::control::{any, branch, sequence};
use crate::harness::syntax::{Kind, Node, Prefix, is_standard};

/// Anything deeper is read as a flat run of words, so that no file can exhaust the stack.
const MOST_DEPTH: usize = 100;

pub struct Reader<'a> {
    api: &'a HashSet<String>,
    /// The numbers that the submission has named.
    constants: HashMap<String, i64>,
    /// The values of the local variables that never change.
    pub(super) locals: HashMap<String, Term>,
    depth: usize,
}

/// Whether no student could have called it anything else.
pub fn is_fixed(name: &str, api: &HashSet<String>) -> bool {
    api.contains(name) || is_standard(name)
}

/// A word in lower case, without its package.
pub(super) fn name_of(node: Node) -> Option<String> {
    Some(node.word()?.rsplit(':').next()?.to_lowercase())
}

impl<'a> Reader<'a> {
    /// A reader for a submission with these top-level forms.
    pub fn new(api: &'a HashSet<String>, forms: &[Node]) -> Self {
        let mut reader = Self {
            api,
            constants: HashMap::default(),
            locals: HashMap::default(),
            depth: 0,
        };
        // Twice, since one constant may be made from another that comes later.
        for &form in forms.iter().chain(forms) {
            let constant = reader.constant(form);
            reader.constants.extend(constant);
        }
        reader
    }

    /// A global that starts at 0 or 1 is more likely a counter.
    fn constant(&mut self, form: Node) -> Option<(String, i64)> {
        name_of(form.head()?).filter(|head| usual(head) == "defparameter")?;
        let value = self.form(form.child(2)?).integer()?;
        Some((name_of(form.child(1)?)?, value)).filter(|_| value > 1)
    }

    pub fn form(&mut self, node: Node) -> Term {
        self.within(node, |reader| match (node.kind(), node.children().last()) {
            (Kind::List, _) => reader.list(node),
            (Kind::Word, _) => reader.variable(node),
            (Kind::Prefixed(Prefix::Function), Some(inner)) => reader.function(inner),
            (Kind::Prefixed(Prefix::Quote | Prefix::Sharp), Some(inner)) => reader.datum(inner),
            (_, Some(inner)) => reader.form(inner),
            (_, None) => atom(node),
        })
    }

    pub(super) fn forms(&mut self, nodes: &[Node]) -> Vec<Term> {
        let is_declaration = |node: &Node| node.head().is_some_and(|it| it.is_one_of(&["declare"]));
        let code = nodes.iter().filter(|node| !is_declaration(node));
        code.map(|&node| self.form(node)).collect()
    }

    pub(super) fn body(&mut self, nodes: &[Node]) -> Term {
        sequence(&self.forms(nodes))
    }

    fn within(&mut self, node: Node, read: impl FnOnce(&mut Self) -> Term) -> Term {
        self.depth += 1;
        let term = match self.depth {
            ..=MOST_DEPTH => read(self),
            _ => self.flat(node),
        };
        self.depth -= 1;
        term.written_at(node.span().start)
    }

    fn flat(&self, node: Node) -> Term {
        let words = node.walk().filter(|it| it.kind() == Kind::Word);
        let word = |word: Node| self.symbol(word).written_at(word.span().start);
        Term::new("(", words.map(word))
    }

    fn list(&mut self, node: Node) -> Term {
        let all = Vec::from_iter(node.children());
        let Some((name, rest)) = node.head().and_then(name_of).zip(all.get(1..)) else {
            return call("list", &self.forms(&all));
        };
        match (name.as_str(), rest) {
            ("quote", &[inner]) => self.datum(inner),
            ("function", &[inner]) => self.function(inner),
            ("cond", clauses) => self.clauses(clauses, Self::form),
            ("case" | "ecase", [_, clauses @ ..]) => self.clauses(clauses, Self::keys),
            ("defun" | "defmacro" | "defmethod", [_, _, body @ ..])
            | ("lambda", [_, body @ ..]) => Term::new("lambda", [self.body(body)]),
            ("let" | "let*", [bindings, body @ ..]) => self.scope(*bindings, body),
            ("flet" | "labels", [functions, body @ ..]) => self.local_functions(*functions, body),
            ("multiple-value-bind" | "destructuring-bind", [_, body @ ..]) => self.body(body),
            ("defstruct", [_, slots @ ..]) => self.structure(slots),
            ("dotimes", [header, body @ ..]) => self.simple_loop("below", *header, body),
            ("dolist", [header, body @ ..]) => self.simple_loop("in", *header, body),
            ("do" | "do*", [variables, end, body @ ..]) => self.do_loop(*variables, *end, body),
            ("loop", clauses) => self.extended_loop(clauses),
            _ if is_fixed(&name, self.api) => call(&name, &self.forms(rest)),
            // Whoever renames a helper can also reorder its parameters.
            _ => Term::unordered("call", self.forms(rest)),
        }
    }

    /// Nested branches, each a level deeper than the last.
    fn clauses(&mut self, clauses: &[Node], test: fn(&mut Self, Node) -> Term) -> Term {
        let [clause, later @ ..] = clauses else {
            return Term::nil();
        };
        if self.depth > MOST_DEPTH {
            return Term::new("(", clauses.iter().map(|&it| self.flat(it)));
        }
        let parts = Vec::from_iter(clause.children());
        let condition = parts.first().map_or_else(Term::nil, |&it| test(self, it));
        let body = (parts.len() > 1).then(|| self.body(&parts[1..]));
        self.depth += 1;
        let otherwise = self.clauses(later, test);
        self.depth -= 1;
        let term = match body {
            Some(body) => branch(&condition, &body, &otherwise),
            None => any(&[condition, otherwise]),
        };
        term.written_at(clause.span().start)
    }

    /// The test that a `cond` would have in place of these keys of a `case`.
    fn keys(&mut self, keys: Node) -> Term {
        if keys.is_one_of(&["t", "otherwise"]) {
            return Term::truth(true);
        }
        let keys = self.datum(keys);
        let is_key = |key| equal(&Term::blank(), key);
        any(&Vec::from_iter(keys.spread("list").iter().map(is_key)))
    }

    fn variable(&mut self, word: Node) -> Term {
        let name = name_of(word).unwrap_or_default();
        let constant = self.constants.get(&name).copied().map(Term::number);
        match atom(word) {
            atom if atom != Term::blank() => atom,
            blank => self
                .locals
                .get(&name)
                .cloned()
                .or(constant)
                .unwrap_or(blank),
        }
    }

    fn function(&mut self, node: Node) -> Term {
        match node.kind() {
            Kind::Word => self.symbol(node),
            _ => self.form(node),
        }
    }

    fn datum(&mut self, node: Node) -> Term {
        self.within(node, |reader| match node.kind() {
            Kind::Word => reader.symbol(node),
            Kind::List => {
                let elements = node.children().map(|it| reader.datum(it));
                call("list", &Vec::from_iter(elements))
            }
            _ => reader.form(node),
        })
    }

    /// A word that may name a function.
    fn symbol(&self, word: Node) -> Term {
        match (atom(word), name_of(word)) {
            (atom, _) if atom != Term::blank() => atom,
            (_, Some(name)) if is_fixed(&name, self.api) => {
                Term::leaf(&format!("#'{}", usual(&name)))
            }
            (blank, _) => blank,
        }
    }
}

fn atom(node: Node) -> Term {
    let text = node.text();
    let is_numeral = |c: char| c.is_ascii_digit() || "+-./".contains(c);
    match node.kind() {
        Kind::String => Term::leaf("\""),
        Kind::Character => Term::leaf(&text.to_lowercase()),
        _ if node.is_one_of(&["t", "nil"]) => Term::truth(node.is_one_of(&["t"])),
        _ if text.starts_with(':') => Term::leaf(KEYWORD),
        _ if text.chars().all(is_numeral) && text.contains(char::is_numeric) => Term::leaf(text),
        _ => Term::blank(),
    }
}
