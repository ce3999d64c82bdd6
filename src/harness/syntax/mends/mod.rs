//! The small edits that may mend a definition: every slip undone, and what else is often missing.
//!
//! They are made of the student's own code and of Common Lisp, and none tests for one input.

mod guards;
mod shapes;
mod words;

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Node;
use super::edits::{Edit, slips};
use super::expressions::Expression;

/// How often a kind of edit is the one that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    Likely,
    Fair,
    Long,
}

#[derive(Clone, Debug)]
pub struct Mend {
    pub edit: Edit,
    pub odds: Odds,
}

/// The sorts of value that an expression was seen to give. None is known if it never gave one.
pub type Sorts = BTreeSet<Sort>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Number,
    List,
    Symbol,
    Function,
    Object,
}

/// What the rest of the file has to offer, in lower case.
#[derive(Default)]
pub struct Names {
    /// Each function, with how many arguments it requires.
    pub functions: Vec<(String, usize)>,
    pub predicates: Vec<String>,
    /// The accessors of each structure.
    pub structures: Vec<Vec<String>>,
    pub variables: Vec<String>,
    /// Those of the variables that name a number.
    pub constants: Vec<String>,
    /// By how much a wrong number missed.
    pub shifts: Vec<i64>,
}

/// A definition, and what is known of it.
pub struct Patient<'a> {
    definition: Node<'a>,
    expressions: Vec<(Expression<'a>, Sorts)>,
    names: &'a Names,
    /// Each local variable that is used, with all that it was seen to hold.
    held: HashMap<String, Sorts>,
}

impl<'a> Patient<'a> {
    pub fn new(
        definition: Node<'a>,
        expressions: Vec<(Expression<'a>, Sorts)>,
        names: &'a Names,
    ) -> Self {
        let mut held = HashMap::<_, Sorts>::new();
        for (expression, sorts) in &expressions {
            if let Some(variable) = expression.variable() {
                held.entry(variable.to_owned()).or_default().extend(sorts);
            }
        }
        Self {
            definition,
            expressions,
            names,
            held,
        }
    }

    /// The likeliest first. No two give the same text.
    pub fn mends(&self) -> Vec<Mend> {
        let mut mends = Mends::default();
        for edit in slips(self.definition, &self.names.constants) {
            mends.0.push(Mend {
                edit,
                odds: Odds::Likely,
            });
        }
        self.other_words(&mut mends);
        for (expression, sorts) in &self.expressions {
            self.other_variables(expression, sorts, &mut mends);
            self.wrappings(expression, sorts, &mut mends);
            self.rearrangements(expression, &mut mends);
            self.guards(expression, sorts, &mut mends);
        }
        let (mut mends, mut seen) = (mends.0, HashSet::new());
        mends.sort_by_key(|it| it.odds);
        mends.retain(|it| seen.insert((it.edit.span.clone(), it.edit.text.to_lowercase())));
        mends
    }

    /// Whether it is a call of one of the file's own functions.
    fn is_own_call(&self, node: Node) -> bool {
        let mut functions = self.names.functions.iter();
        (node.head()).is_some_and(|head| functions.any(|(it, _)| head.is_one_of(&[it])))
    }

    fn sorts_of(&self, variable: &str) -> Sorts {
        self.held.get(variable).cloned().unwrap_or_default()
    }
}

#[derive(Default)]
struct Mends(Vec<Mend>);

impl Mends {
    fn add(&mut self, odds: Odds, node: Node, text: impl Into<String>) {
        let edit = Edit::of(node, text);
        if !edit.text.eq_ignore_ascii_case(node.text()) {
            self.0.push(Mend { edit, odds });
        }
    }
}

fn may_be(sorts: &Sorts, sort: Sort) -> bool {
    sorts.is_empty() || sorts.contains(&sort)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::harness::syntax::Tree;
    use crate::harness::syntax::expressions::expressions;

    #[test]
    fn each_kind_of_mend_is_offered() {
        let source =
            "(defun f (xs n) (when (eq n 17) (g xs n) (lenght xs)) (dotimes (i n) (g i i) i))";
        let (tree, mut names) = (Tree::of(source), Names::default());
        names.functions.push(("copy-board".into(), 1));
        let definition = tree.root().child(0).unwrap();
        let expressions = expressions(definition, &[])
            .into_iter()
            .map(|it| (it, Sorts::new()));
        let patient = Patient::new(definition, expressions.collect(), &names);
        let mended = Vec::from_iter(
            patient
                .mends()
                .iter()
                .map(|it| Edit::apply([&it.edit], source)),
        );
        for wanted in [
            "(eq n 18)",
            "(equal n 17)",
            "(g n xs)",
            "(g i n)",
            "(length xs)",
            "(dotimes (i (1+ n))",
            "(g (copy-board xs) n)",
            "(and (>= n 0) (eq n 17))",
            "(when xs (g xs n))",
            "(when (eq n 17)  (lenght xs))",
            "(g i i)) i)",
        ] {
            assert!(mended.iter().any(|it| it.contains(wanted)), "{wanted}");
        }
        assert!(mended.iter().all(|it| Tree::of(it).errors().is_empty()));
    }
}
