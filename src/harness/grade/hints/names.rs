//! What a file and the support files define, for edits to use.

use crate::harness::assignment::{Assignment, Kind};
use crate::harness::syntax::mends::Names;
use crate::harness::syntax::{Definition, Node, Outline};

pub fn names(assignment: &Assignment, outline: &Outline) -> Names {
    let support = Outline::of("", &assignment.lisp.support_text());
    let mut names = Names::default();
    for form in outline.forms.iter().chain(&support.forms) {
        let node = form.node();
        match Definition::of(node) {
            Some(Definition::Function(name)) => {
                let parameters = node.child(2).into_iter().flat_map(Node::children);
                let count = parameters
                    .take_while(|it| !it.text().starts_with('&'))
                    .count();
                let is_asked =
                    (assignment.part(&name)).is_some_and(|it| it.kind == Kind::Predicate);
                if count == 1 && (is_asked || name.ends_with("-p") || name.ends_with('?')) {
                    names.predicates.push(name.clone());
                }
                names.functions.push((name, count));
            }
            Some(Definition::Variable(name)) => {
                if node
                    .child(2)
                    .is_some_and(|it| it.text().parse::<i64>().is_ok())
                {
                    names.constants.push(name.clone());
                }
                names.variables.push(name);
            }
            Some(Definition::Structure(name)) => {
                let slots = node
                    .children()
                    .skip(2)
                    .filter_map(|it| it.child(0).unwrap_or(it).word());
                let accessors = slots.map(|slot| format!("{name}-{}", slot.to_lowercase()));
                let accessors = names.structures.push_mut(accessors.collect()).clone();
                let functions = accessors.into_iter().chain([format!("copy-{name}")]);
                names.functions.extend(functions.map(|it| (it, 1)));
            }
            // A support file may define its constants through a macro.
            None if form.place.file.is_empty() => {
                let definers = node
                    .walk()
                    .filter(|it| it.head().is_some_and(|it| it.text().starts_with("define-")));
                let defined = definers.filter_map(|it| it.child(1)?.word());
                names.variables.extend(defined.map(str::to_lowercase));
            }
            None => {}
        }
    }
    names
}
