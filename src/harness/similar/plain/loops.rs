//! Loops. `dotimes` and `dolist` come out as the `loop` that says the same.

use super::calls::sum;
use super::control::{binding, sequence};
use super::reader::name_of;
use super::{Reader, Term};
use crate::harness::syntax::Node;

/// The words of `loop` that are followed by a variable or a value.
const TAKE_AN_OPERAND: &str = "for as with from upfrom downfrom to upto downto below above by in \
    on across = then into repeat while until always never thereis when if unless return collect \
    collecting append appending nconc nconcing sum summing count counting maximize maximizing \
    minimize minimizing named";

impl Reader<'_> {
    pub(super) fn simple_loop(&mut self, range: &str, header: Node, body: &[Node]) -> Term {
        let header = self.forms(&Vec::from_iter(header.children().skip(1)));
        let (over, result) = header.split_at(header.len().min(1));
        let range = Term::new(range, over.iter().cloned());
        let mut steps = vec![Term::new("loop", [range, self.body(body)])];
        steps.extend_from_slice(result);
        sequence(&steps)
    }

    pub(super) fn do_loop(&mut self, variables: Node, end: Node, body: &[Node]) -> Term {
        let mut steps = Vec::new();
        for variable in variables.children() {
            let values = self.forms(&Vec::from_iter(variable.children().skip(1)));
            steps.push(binding(Term::new("from", values)));
        }
        let end = self.forms(&Vec::from_iter(end.children()));
        steps.extend([Term::new("until", end), self.body(body)]);
        Term::new("loop", [sequence(&steps)])
    }

    pub(super) fn extended_loop(&mut self, clauses: &[Node]) -> Term {
        let (mut parts, mut rest) = (Vec::new(), clauses);
        while let [first, after @ ..] = rest {
            rest = match (name_of(*first), after) {
                (Some(word), [operand, after @ ..]) if takes_an_operand(&word) => {
                    let clause = self.clause(&word, *operand);
                    parts.extend(clause.map(|it| it.written_at(first.span().start)));
                    after
                }
                (Some(_), _) => after,
                (None, _) => {
                    let forms = rest.iter().take_while(|it| it.word().is_none()).count();
                    parts.push(self.body(&rest[..forms]));
                    &rest[forms..]
                }
            };
        }
        Term::new("loop", parts)
    }

    fn clause(&mut self, word: &str, operand: Node) -> Option<Term> {
        if matches!(word, "for" | "as" | "with" | "into" | "named") {
            return None;
        }
        let operand = self.form(operand);
        Some(match word {
            "from" | "upfrom" if operand.is("0") => return None,
            "to" | "upto" => Term::new("below", [sum(&[operand, Term::number(1)])]),
            "repeat" => Term::new("below", [operand]),
            "if" => Term::new("when", [operand]),
            "nconc" | "nconcing" => Term::new("append", [operand]),
            _ => Term::new(word.trim_end_matches("ing"), [operand]),
        })
    }
}

fn takes_an_operand(word: &str) -> bool {
    TAKE_AN_OPERAND.split(' ').any(|known| known == word)
}
