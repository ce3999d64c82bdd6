//! Which forms of a definition are evaluated, what for, and with which variables in sight.
//!
//! This goes by the text, so an unusual macro can mislead it. Nothing here may cost a mark.

use std::rc::Rc;

use super::{Kind, Node, Prefix};

/// Nobody writes code that is nested deeper.
const MOST_DEPTH: usize = 80;

const LOOP_BINDERS: &[&str] = &["for", "as", "with", "into", "named", "using", "of-type"];
const LOOP_TESTS: &[&str] = &[
    "when", "if", "unless", "while", "until", "always", "never", "thereis",
];
const LOOP_BODIES: &[&str] = &["loop", "do", "doing", "initially", "finally"];

#[derive(Clone)]
pub struct Expression<'a> {
    pub node: Node<'a>,
    pub role: Role,
    /// The local variables, in lower case, the innermost last.
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Value,
    /// Only its truth matters.
    Test,
    /// It is one of the forms of a body.
    Statement,
    /// It is assigned to.
    Place,
}

pub type Scope = Rc<[String]>;

impl Expression<'_> {
    /// The local variable that it is, if it is one.
    pub fn variable(&self) -> Option<&str> {
        let word = self.node.word()?;
        let mut scope = self.scope.iter().map(String::as_str);
        scope.rfind(|name| name.eq_ignore_ascii_case(word))
    }

    pub fn is_call(&self) -> bool {
        self.node.head().is_some()
    }
}

/// The expressions of a `defun` or a `defmethod`, each before those inside it. `macros` are the
/// file's own, whose first argument often binds variables.
pub fn expressions<'a>(definition: Node<'a>, macros: &[String]) -> Vec<Expression<'a>> {
    let mut walker = Walker {
        macros,
        found: Vec::new(),
        depth: 0,
    };
    if (definition.head()).is_some_and(|it| it.is_one_of(&["defun", "defmethod"])) {
        let is_qualifier = |it: &Node| it.word().is_some_and(|it| it.starts_with(':'));
        let rest = Vec::from_iter(definition.children().skip(2).skip_while(is_qualifier));
        walker.function(&rest, &Scope::default());
    }
    walker.found
}

struct Walker<'a, 'm> {
    macros: &'m [String],
    found: Vec<Expression<'a>>,
    depth: usize,
}

impl<'a> Walker<'a, '_> {
    fn expression(&mut self, node: Node<'a>, role: Role, scope: &Scope) {
        if self.depth > MOST_DEPTH || node.head().is_some_and(|it| it.is_one_of(&["declare"])) {
            return;
        }
        self.found.push(Expression {
            node,
            role,
            scope: scope.clone(),
        });
        let form = match node.kind() {
            Kind::Prefixed(Prefix::Function) => node.marked().unwrap_or(node),
            _ => node,
        };
        if let Some(head) = form.head() {
            self.depth += 1;
            self.call(&head.text().to_lowercase(), &items(form), role, scope);
            self.depth -= 1;
        }
    }

    fn all(&mut self, nodes: &[Node<'a>], role: Role, scope: &Scope) {
        nodes
            .iter()
            .for_each(|&it| self.expression(it, role, scope));
    }

    fn call(&mut self, head: &str, form: &[Node<'a>], role: Role, scope: &Scope) {
        use Role::{Place, Statement, Test, Value};
        match (head, &form[1..]) {
            ("quote" | "function" | "go" | "check-type" | "macrolet", _) => {}
            ("lambda", rest) => self.function(rest, scope),
            ("loop", _) => self.extended_loop(form, scope),
            ("progn" | "prog1" | "tagbody" | "unwind-protect", body)
            | ("block", [_, body @ ..]) => self.all(body, Statement, scope),
            ("return-from" | "the", [_, rest @ ..]) => self.all(rest, Value, scope),
            ("handler-case", [first, ..]) => self.expression(*first, role, scope),
            ("and" | "or" | "not", tests) => self.all(tests, Test, scope),
            ("if" | "when" | "unless", [_, ..]) => self.clause(&form[1..], scope),
            ("cond", clauses) => clauses
                .iter()
                .for_each(|&it| self.clause(&items(it), scope)),
            ("case" | "ecase" | "typecase" | "etypecase", [key, clauses @ ..]) => {
                self.expression(*key, Value, scope);
                for &clause in clauses {
                    self.all(items(clause).get(1..).unwrap_or_default(), Statement, scope);
                }
            }
            ("let" | "let*" | "prog" | "prog*", [bindings, body @ ..]) => {
                let inner = self.bindings(*bindings, head.ends_with('*'), scope);
                self.all(body, Statement, &inner);
            }
            ("do" | "do*", [bindings, end, body @ ..]) => {
                let inner = self.bindings(*bindings, head.ends_with('*'), scope);
                let steps = Vec::from_iter(bindings.children().filter_map(|it| it.child(2)));
                self.all(&steps, Value, &inner);
                self.clause(&items(*end), &inner);
                self.all(body, Statement, &inner);
            }
            ("dotimes" | "dolist", [range, body @ ..]) => {
                let inner = with(scope, range.child(0));
                self.all(range.child(1).as_slice(), Value, scope);
                self.all(range.child(2).as_slice(), Value, &inner);
                self.all(body, Statement, &inner);
            }
            ("flet" | "labels", [functions, body @ ..]) => {
                for function in functions.children() {
                    self.function(items(function).get(1..).unwrap_or_default(), scope);
                }
                self.all(body, Statement, scope);
            }
            (
                "multiple-value-bind" | "destructuring-bind" | "with-slots" | "with-accessors",
                [names, value, body @ ..],
            ) => {
                self.expression(*value, Value, scope);
                self.all(body, Statement, &with(scope, names.walk()));
            }
            ("setf" | "setq" | "psetf" | "psetq", pairs) => {
                for (&node, &role) in pairs.iter().zip([Place, Value].iter().cycle()) {
                    self.expression(node, role, scope);
                }
            }
            ("incf" | "decf" | "pop", [place, rest @ ..]) => {
                self.expression(*place, Place, scope);
                self.all(rest, Value, scope);
            }
            ("push" | "pushnew", [value, place, ..]) => {
                self.expression(*value, Value, scope);
                self.expression(*place, Place, scope);
            }
            ("rotatef" | "shiftf", places) => self.all(places, Place, scope),
            ("ldb" | "getf" | "values", places) if role == Place => self.all(places, Place, scope),
            (_, [first, rest @ ..])
                if head.starts_with("with-") || self.macros.iter().any(|it| it == head) =>
            {
                self.all(rest, Value, &with(scope, first.children()));
            }
            (_, arguments) => self.all(arguments, Value, scope),
        }
    }

    /// A lambda list, and then a body.
    fn function(&mut self, rest: &[Node<'a>], scope: &Scope) {
        if let [parameters, body @ ..] = rest {
            let names = parameters.children().map(|it| it.child(0).unwrap_or(it));
            self.all(body, Role::Statement, &with(scope, names));
        }
    }

    /// A test, and then a body.
    fn clause(&mut self, clause: &[Node<'a>], scope: &Scope) {
        if let [test, body @ ..] = clause {
            self.expression(*test, Role::Test, scope);
            self.all(body, Role::Statement, scope);
        }
    }

    fn bindings(&mut self, bindings: Node<'a>, in_turn: bool, outer: &Scope) -> Scope {
        let mut inner = outer.clone();
        for binding in bindings.children() {
            self.all(
                binding.child(1).as_slice(),
                Role::Value,
                if in_turn { &inner } else { outer },
            );
            inner = with(&inner, [binding.child(0).unwrap_or(binding)]);
        }
        inner
    }

    /// A word of the loop itself passes for a global variable, which does no harm.
    fn extended_loop(&mut self, form: &[Node<'a>], outer: &Scope) {
        let (mut scope, mut role) = (outer.clone(), Role::Statement);
        for (&before, &node) in form.iter().zip(&form[1..]) {
            if before.is_one_of(LOOP_BINDERS) {
                scope = with(&scope, node.walk());
                continue;
            }
            role = match before.word() {
                Some(_) if before.is_one_of(LOOP_TESTS) => Role::Test,
                Some(_) if before.is_one_of(LOOP_BODIES) => Role::Statement,
                Some(_) => Role::Value,
                None => role,
            };
            self.expression(node, role, &scope);
        }
    }
}

fn items(form: Node) -> Vec<Node> {
    form.children().collect()
}

fn with<'a>(scope: &Scope, names: impl IntoIterator<Item = Node<'a>>) -> Scope {
    let names = names.into_iter().filter_map(Node::word);
    let names = names
        .filter(|it| !it.starts_with(['&', '.']))
        .map(str::to_lowercase);
    scope.iter().cloned().chain(names).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::harness::syntax::Tree;

    #[test]
    fn a_binding_is_no_call_and_a_place_is_no_value() {
        let tree = Tree::of(
            "(defun f (a &optional (b 1)) (declare (ignore b))
               (let ((c a)) (cond (c (setf (car a) '(g c))))))",
        );
        let found = expressions(tree.root().child(0).unwrap(), &[]);
        let shown = found.iter().skip(1).map(|it| {
            let name = it.node.head().unwrap_or(it.node).text();
            format!("{name} {:?} {}", it.role, it.scope.concat())
        });
        assert_eq!(
            Vec::from_iter(shown).join(", "),
            "a Value ab, cond Statement abc, c Test abc, setf Statement abc, car Place abc, \
             a Value abc, '(g c) Value abc"
        );
    }
}
