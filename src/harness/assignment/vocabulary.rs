//! Whose each name is, as the files of an assignment show.

use std::collections::BTreeSet;

use super::{Assignment, Helpers};
use crate::harness::host::Kit;
use crate::harness::lisp::Datum;
use crate::harness::syntax::{Definition, Kind, Node, Outline, Prefix, TopLevel, places};

pub struct Vocabulary {
    /// The symbols that are data. A case and a submission must mean the same by each.
    data: BTreeSet<String>,
    /// The variables that cases set.
    variables: BTreeSet<String>,
    /// The support files' variables that the assignment binds or assigns. A copy would miss that.
    state: BTreeSet<String>,
    /// The functions that the model has for itself, and that no step may call.
    pub private: BTreeSet<String>,
    /// The structures that a case can read. Those that the model has for itself are not.
    pub structures: BTreeSet<String>,
    helpers: Helpers,
}

impl Vocabulary {
    pub fn of(assignment: &Assignment, model: &Outline) -> Self {
        let helpers = assignment.helpers().clone();
        let support = Outline::of("", &assignment.lisp.support_text());
        let cases = assignment.cases.iter().map(|it| Outline::of("", &it.text));
        let cases: Vec<Outline> = cases.collect();
        let all = || cases.iter().chain([model, &helpers.outline, &support]);
        let given = helpers.outline.definitions().chain(support.definitions());
        let given: BTreeSet<_> = given.map(|it| it.name().to_owned()).collect();
        let forms = all().flat_map(|outline| &outline.forms);
        let private = model
            .definitions()
            .filter_map(|definition| match definition {
                Definition::Function(name) => Some(name),
                Definition::Structure(name) => Some(format!("make-{name}")),
                Definition::Variable(_) => None,
            });
        let structures = all()
            .flat_map(Outline::definitions)
            .filter_map(|it| match it {
                Definition::Structure(name) => Some(name),
                _ => None,
            });
        let is_shared = |name: &String| given.contains(name) || assignment.part(name).is_some();
        let structures: BTreeSet<_> = structures.filter(is_shared).collect();
        let variables = cases.iter().flat_map(|it| &it.forms).flat_map(variables);
        let variables: BTreeSet<_> = variables.collect();
        let changed = all().flat_map(|it| &it.forms).flat_map(changed_variables);
        let changed = &changed.collect() | &variables;
        let specials = support.forms.iter().filter(|it| it.is_special_variable());
        let specials = specials.flat_map(TopLevel::definitions);
        Self {
            state: &specials.map(|it| it.name().to_owned()).collect() & &changed,
            data: &forms.flat_map(data_symbols).collect() - &given,
            variables,
            private: &private.filter(|it| assignment.part(it).is_none()).collect() - &given,
            structures,
            helpers,
        }
    }

    pub fn added_to(&self, mut kit: Kit) -> Kit {
        kit.symbols.extend(self.data.iter().cloned());
        let aliased = kit.symbols.iter().filter(|it| self.variables.contains(*it));
        kit.aliased = aliased.cloned().collect();
        kit.symbols.extend(self.state.iter().cloned());
        kit
    }

    /// Whether `form` may lead to one of the model's own functions.
    pub fn may_be_private(&self, form: &Datum) -> bool {
        let own = || form.symbols().map(str::to_lowercase);
        let helpers = self.helpers.needed_by(own());
        let mut names = own().chain(helpers.into_iter().flat_map(TopLevel::mentions));
        names.any(|name| self.private.contains(&name))
    }
}

/// The givens of a case, and what it assigns.
fn variables(case: &TopLevel) -> Vec<String> {
    let is_assignment = |it: &Node| it.head().is_some_and(|it| it.is_one_of(&["setf", "setq"]));
    let assignments = case.node().walk().filter(is_assignment);
    let assigned = assignments.flat_map(|it| it.children().skip(1).step_by(2));
    let givens = case
        .node()
        .children()
        .skip_while(|it| !it.is_one_of(&[":given"]))
        .nth(1);
    let givens = givens
        .into_iter()
        .flat_map(Node::children)
        .filter_map(Node::head);
    givens
        .chain(assigned)
        .filter_map(Node::word)
        .map(str::to_lowercase)
        .collect()
}

/// Those that a form assigns, or binds with `let`.
fn changed_variables(form: &TopLevel) -> Vec<String> {
    let is_let = |it: &Node| it.head().is_some_and(|it| it.is_one_of(&["let", "let*"]));
    let bindings = form.node().walk().filter(is_let).flat_map(|it| it.child(1));
    let bound = (bindings.flat_map(Node::children)).map(|it| it.head().unwrap_or(it));
    let changed = form.node().walk().flat_map(places).chain(bound);
    Vec::from_iter(changed.filter_map(Node::word).map(str::to_lowercase))
}

/// The plain symbols that a form quotes, or chooses by. A macro's templates are code.
fn data_symbols(form: &TopLevel) -> Vec<String> {
    let is_macro = form.head() == Some("DEFMACRO");
    let mut data = Vec::new();
    for node in form.node().walk() {
        match (node.kind(), node.head()) {
            (Kind::Prefixed(Prefix::Quote | Prefix::Sharp), _) => data.push(node),
            (Kind::Prefixed(Prefix::Backquote), _) if !is_macro => data.push(node),
            (_, Some(head)) if head.is_one_of(&["quote"]) => data.push(node),
            (_, Some(head)) if head.is_one_of(&["case", "ecase", "ccase"]) => {
                data.extend(node.children().skip(2).filter_map(|it| it.child(0)));
            }
            _ => {}
        }
    }
    let words = data.into_iter().flat_map(Node::walk).filter_map(Node::word);
    let is_plain = |word: &&str| !word.contains([':', '#', '|', '\\']);
    words.filter(is_plain).map(str::to_lowercase).collect()
}
