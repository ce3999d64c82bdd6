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
        if !(is_form || site.role == Role::Test) {
            return;
        }
        for [wanted, unwanted] in self.guards_at(site) {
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
            let is_function = |head: Node| {
                self.names
                    .functions
                    .iter()
                    .any(|(it, _)| head.is_one_of(&[it]))
            };
            node.head().is_some_and(is_function)
                && node.child(2).is_none()
                && node.child(1).is_some_and(|it| it.is_one_of(&variables))
        };
        let readings = self
            .expressions
            .iter()
            .filter(|(it, sorts)| is_reading(it.node) && !sorts.is_empty());
        let readings = readings.map(|(it, sorts)| (it.node.text().to_owned(), sorts.clone()));
        let variables = variables
            .iter()
            .map(|&it| (it.to_owned(), self.sorts_of(it)));
        variables.chain(readings).collect()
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
