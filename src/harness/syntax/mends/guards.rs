//! A condition that was forgotten: a bound, an empty list, a state in which nothing may happen.

use std::collections::BTreeSet;

use super::Odds::Long;
use super::{Mends, Patient, Sort, Sorts, may_be};
use crate::harness::syntax::Node;
use crate::harness::syntax::expressions::{Expression, Role};

/// A condition for going on, and its opposite.
type Guard = [String; 2];

/// Of the numbers in a definition, so many may be the bound of a variable.
const MOST_BOUNDS: usize = 3;

impl Patient<'_> {
    pub(super) fn guards(&self, site: &Expression, sorts: &Sorts, mends: &mut Mends) {
        let (node, text) = (site.node, site.node.text());
        let is_form = site.role == Role::Statement && site.is_call();
        let is_call = site.role == Role::Value && self.is_own_call(node);
        if !(is_form || is_call || site.role == Role::Test) {
            return;
        }
        let name = self.definition.child(1).map_or("", Node::text);
        for [wanted, unwanted] in self.guards_at(site) {
            if is_form && unwanted.starts_with("(null") && self.is_in_a_loop(node) {
                let exit = format!("(when {unwanted} (return-from {name} nil))");
                mends.add(Long, node, format!("{exit} {text}"));
            }
            if site.role == Role::Test {
                mends.add(Long, node, format!("(and {wanted} {text})"));
                mends.add(Long, node, format!("(or {unwanted} {text})"));
            } else if sorts.iter().eq([&Sort::Number]) {
                mends.add(Long, node, format!("(if {wanted} {text} 0)"));
            } else {
                mends.add(Long, node, format!("(when {wanted} {text})"));
            }
        }
    }

    fn is_in_a_loop(&self, node: Node) -> bool {
        let is_loop = |it: &Node| {
            it.head()
                .is_some_and(|it| it.is_one_of(&["loop", "do", "do*"]))
        };
        let mut loops = self.definition.walk().filter(is_loop);
        loops.any(|it| it.children().any(|it| it.span() == node.span()))
    }

    fn guards_at(&self, site: &Expression) -> Vec<Guard> {
        let mut guards = Vec::new();
        for (term, sorts) in self.terms_at(site) {
            if may_be(&sorts, Sort::Number) {
                guards.push([format!("(>= {term} 0)"), format!("(< {term} 0)")]);
                guards.push([format!("(> {term} 0)"), format!("(<= {term} 0)")]);
                for bound in self.bounds() {
                    guards.push([
                        format!("(< {term} {bound})"),
                        format!("(>= {term} {bound})"),
                    ]);
                }
            }
            if may_be(&sorts, Sort::List) {
                guards.push([term.clone(), format!("(null {term})")]);
                guards.push([format!("(null {term})"), term.clone()]);
            }
            for name in self
                .names
                .predicates
                .iter()
                .filter(|_| may_be(&sorts, Sort::Object))
            {
                let (holds, fails) = (format!("({name} {term})"), format!("(not ({name} {term}))"));
                guards.extend([[fails.clone(), holds.clone()], [holds, fails]]);
            }
        }
        guards
    }

    /// The variables in sight that the site uses or was given, and what is read from them.
    fn terms_at(&self, site: &Expression) -> BTreeSet<(String, Sorts)> {
        let is_used = |name: &str| site.node.walk().any(|it| it.is_one_of(&[name]));
        let parameters = self
            .expressions
            .first()
            .map(|(it, _)| &*it.scope)
            .unwrap_or_default();
        let variables = site
            .scope
            .iter()
            .filter(|it| is_used(it) || parameters.contains(it));
        let variables = Vec::from_iter(variables.map(String::as_str));
        let is_reading = |node: Node| {
            self.is_own_call(node)
                && node.child(2).is_none()
                && node.child(1).is_some_and(|it| it.is_one_of(&variables))
        };
        let readings = self
            .expressions
            .iter()
            .filter(|(it, sorts)| is_reading(it.node) && !sorts.is_empty());
        let slots = readings
            .clone()
            .flat_map(|(it, _)| self.other_slots(it.node));
        let readings = readings.map(|(it, sorts)| (it.node.text().to_owned(), sorts.clone()));
        let variables = variables
            .iter()
            .map(|&it| (it.to_owned(), self.sorts_of(it)));
        variables.chain(readings).chain(slots).collect()
    }

    /// For `(point-x p)`, `(point-y p)` if nothing here reads it. It may be an object to ask about.
    fn other_slots(&self, reading: Node) -> Vec<(String, Sorts)> {
        let is_used_in = |node: Node, name: &str| node.walk().any(|it| it.is_one_of(&[name]));
        let structures = self.names.structures.iter();
        let own = structures.filter(|all| all.iter().any(|it| is_used_in(reading, it)));
        let unread = own.flatten().filter(|it| !is_used_in(self.definition, it));
        let variable = reading.child(1).map_or("", Node::text);
        unread
            .map(|it| (format!("({it} {variable})"), Sorts::from([Sort::Object])))
            .collect()
    }

    fn bounds(&self) -> impl Iterator<Item = String> {
        let numbers = self
            .definition
            .walk()
            .filter_map(|it| it.word()?.parse::<u16>().ok());
        let numbers = BTreeSet::from_iter(numbers.filter(|&it| it > 1));
        let named = self.names.constants.iter().cloned();
        named
            .chain(numbers.into_iter().map(|it| it.to_string()))
            .take(MOST_BOUNDS)
    }
}
