//! Guessing the inputs of a function, by trying kinds of value until the model takes one.

use itertools::Itertools;

use super::Function;
use crate::harness::assignment::Assignment;
use crate::harness::lisp::Datum;
use crate::harness::suite::{self, Expectation, Key};
use crate::harness::syntax::Node;

const MOST_GUESSES: usize = 120;
/// How many earlier functions are tried as the source of an argument.
const MOST_MAKERS: usize = 3;

const NUMBER: &str = "(pick 0 9)";
const LIST: &str = "(pick-list (lambda () (pick 0 9)) :max 6)";
const TEXT: &str = "(coerce (pick-list (lambda () (pick-one \"abc \")) :max 8) 'string)";
const OTHERS: [&str; 4] = [
    "(pick 1 9)",
    "(pick-list (lambda () (pick 0 9)) :min 1 :max 6)",
    "(pick-list (lambda () (list (pick 0 9) (pick 0 9))) :max 6)",
    "(pick-one '(evenp oddp zerop))",
];

/// An expression, and the givens that it reads.
#[derive(Clone, Default)]
struct Argument {
    form: String,
    givens: Vec<(String, &'static str)>,
}

pub struct Drafter<'a> {
    assignment: &'a Assignment,
    /// Calls that give something other than a number or a truth value.
    makers: Vec<Argument>,
}

impl<'a> Drafter<'a> {
    pub fn new(assignment: &'a Assignment) -> Self {
        let makers = Vec::new();
        Self { assignment, makers }
    }

    /// A check that the model passes, or else one in a comment.
    pub fn check(&mut self, function: &Function) -> Result<String, String> {
        let choices: Vec<_> = function
            .parameters()
            .map(|it| self.guesses(function, it))
            .collect();
        let ranks = choices
            .iter()
            .map(|it| 0..it.len())
            .multi_cartesian_product();
        let ranks = ranks
            .take(MOST_GUESSES * 100)
            .sorted_by_key(|it| it.iter().sum::<usize>());
        let call = |ranks: Vec<usize>| {
            call(
                function,
                ranks.iter().zip(&choices).map(|(&at, it)| &it[at]),
            )
        };
        let calls: Vec<Argument> = ranks.take(MOST_GUESSES).map(call).collect();
        let mut working = calls.iter().filter_map(|call| {
            let steps = [
                format!("(expect {})", call.form),
                format!("(expect (not {}))", call.form),
            ];
            steps.iter().find_map(|step| {
                let text = text(function, call, step);
                Some((call, self.values(&text)?, text))
            })
        });
        let Some(first) = working.next() else {
            let call = calls.first().cloned().unwrap_or_default();
            let text = text(function, &call, &format!("(expect {})", call.form));
            return Err(text.lines().map(|line| format!(";; {line}\n")).collect());
        };
        let is_varied = |values: &[Datum]| !values.iter().all_equal();
        let (call, values, text) = match is_varied(&first.1) || first.0.givens.is_empty() {
            true => first,
            false => working
                .take(MOST_MAKERS)
                .find(|it| is_varied(&it.1))
                .unwrap_or(first),
        };
        let is_atom = |it: &Datum| it.is_nil() || matches!(it, Datum::Number(_) | Datum::Symbol(_));
        if !values.iter().all(is_atom) || text.contains("(expect (not ") {
            self.makers.push(call.clone());
        }
        Ok(text)
    }

    /// The values that a parameter may take, the likeliest first.
    fn guesses(&self, function: &Function, parameter: &str) -> Vec<Argument> {
        let name = parameter.to_lowercase();
        let is_used_by = |operators: &str| {
            let operators = Vec::from_iter(operators.split(' '));
            let is_use = |form: &Node| form.head().is_some_and(|it| it.is_one_of(&operators));
            let mut arguments = function.form.walk().filter(is_use).flat_map(Node::children);
            arguments.any(|it| it.is_one_of(&[parameter]))
        };
        let first = if is_used_by("char string= string-upcase string-downcase string-trim")
            || ["string", "text", "word"]
                .iter()
                .any(|it| name.contains(it))
        {
            [TEXT, LIST, NUMBER]
        } else if is_used_by("car cdr first rest null endp length reverse append") {
            [LIST, NUMBER, TEXT]
        } else {
            [NUMBER, LIST, TEXT]
        };
        let drawn = |kind| Argument {
            form: name.clone(),
            givens: vec![(name.clone(), kind)],
        };
        let made = self
            .makers
            .iter()
            .take(MOST_MAKERS)
            .map(|it| it.renamed(&name));
        first
            .map(drawn)
            .into_iter()
            .chain(made)
            .chain(OTHERS.map(drawn))
            .collect()
    }

    /// What the model answers to each input of a check, if it answers them all.
    fn values(&self, check: &str) -> Option<Vec<Datum>> {
        let cases = suite::read_cases(self.assignment, "", check).ok()?;
        let case = suite::answered(self.assignment, cases, 0, 1.0)
            .ok()?
            .pop()?;
        let value = |key: &Key| match key {
            Key::Steps(steps) if let Some(Expectation::Value(value)) = steps.last() => {
                value.clone()
            }
            _ => Datum::from(true),
        };
        Some(
            case.scripts
                .iter()
                .map(|script| value(&script.key))
                .collect(),
        )
    }
}

impl Argument {
    /// The same, with givens that no other parameter has.
    fn renamed(&self, parameter: &str) -> Self {
        let mut renamed = self.clone();
        for (name, _) in &mut renamed.givens {
            let new = format!("{parameter}-{name}");
            for end in [' ', ')'] {
                renamed.form = renamed
                    .form
                    .replace(&format!(" {name}{end}"), &format!(" {new}{end}"));
            }
            *name = new;
        }
        renamed
    }
}

fn call<'a>(function: &Function, arguments: impl Iterator<Item = &'a Argument>) -> Argument {
    let mut call = Argument {
        form: format!("({}", function.name),
        givens: Vec::new(),
    };
    for argument in arguments {
        call.form += &format!(" {}", argument.form);
        call.givens.extend_from_slice(&argument.givens);
    }
    call.form.push(')');
    call
}

fn text(function: &Function, call: &Argument, step: &str) -> String {
    let (name, clause) = (&function.name, function.clause.to_lowercase());
    let says = Datum::String(function.sentence());
    let mut givens = call
        .givens
        .iter()
        .map(|(name, kind)| format!("({name} {kind})"));
    let givens = givens.join("\n          ");
    format!("(check {name} :clause {clause}\n  :says {says}\n  :given ({givens})\n  {step})\n")
}
