//! The evaluator: walks a form, in an environment that lasts from one form to the next.

mod code;
mod control;
mod definitions;
mod function;
mod places;
mod scope;
mod variables;

use std::sync::LazyLock;
use std::time::Duration;

use foldhash::HashMap;

use super::library::Definition;
use super::standard::STANDARD;
use super::{
    Datum, Evaluation, Fault, Form, Implementation, Library, Outcome, Result, Signal, Symbol,
    Value, budget,
};
use crate::random::Random;
use code::{Code, Shape};
pub use function::Function;
use scope::Scope;
use variables::Globals;

/// The most that one top-level form may print, in bytes.
const MAX_PRINTED: usize = 1 << 20;

/// An operator that decides for itself which of its operands to evaluate.
type SpecialForm = fn(&mut Interpreter, &[Code], &Scope) -> Result<Value>;

static SPECIAL_FORMS: LazyLock<HashMap<&str, SpecialForm>> = LazyLock::new(|| {
    [control::FORMS, definitions::FORMS, places::FORMS]
        .concat()
        .into_iter()
        .collect()
});

/// The names of the subset's own operators and constants, in upper case and in order.
pub fn subset_names() -> Vec<&'static str> {
    let mut names = STANDARD.names();
    names.extend(SPECIAL_FORMS.keys());
    names.sort_unstable();
    names
}

/// The error for a special form that is not written as `usage` shows.
fn malformed<T>(usage: &str) -> Result<T> {
    Err(Signal::malformed(format!("this form is written {usage}")))
}

/// One environment: the library's names, and whatever forms have defined so far.
pub struct Interpreter {
    library: Library,
    is_set_up: bool,
    globals: Globals,
    functions: HashMap<Symbol, Function>,
    blocks_opened: u64,
    live_cells: usize,
    printed: String,
    random: Random,
}

impl Interpreter {
    /// A fresh environment.
    pub fn new(library: &Library) -> Self {
        Self {
            library: library.clone(),
            is_set_up: false,
            globals: Globals::default(),
            functions: HashMap::default(),
            blocks_opened: 0,
            live_cells: 0,
            printed: String::new(),
            random: Random::new(0),
        }
    }

    /// Evaluates a top-level form, with a full budget of steps.
    pub fn eval(&mut self, form: &Form) -> Evaluation {
        self.eval_then(form, Value::to_datum)
    }

    /// The same for a form whose value nothing reads, which then is `NIL`.
    pub fn eval_for_effect(&mut self, form: &Form) -> Evaluation {
        self.eval_then(form, |_| Ok(Datum::NIL))
    }

    /// As [`Self::eval`], and also what the opaque objects in the value look like.
    pub fn eval_and_look(&mut self, form: &Form) -> (Evaluation, Vec<Datum>) {
        let mut appearances = Vec::new();
        let evaluation = self.eval_then(form, |value| {
            appearances = value.appearances();
            value.to_datum()
        });
        (evaluation, appearances)
    }

    fn eval_then(&mut self, form: &Form, keep: impl FnOnce(&Value) -> Result<Datum>) -> Evaluation {
        let mut live_cells = self.live_cells;
        let outcome = budget::metered(&mut live_cells, || {
            let datum = self.set_up().and_then(|()| keep(&self.run(form)?));
            let position = form.origin().map(|origin| origin.position);
            datum.map_or_else(|signal| signal.at(position).into(), Outcome::Value)
        });
        self.live_cells = live_cells;
        Evaluation {
            outcome,
            printed: std::mem::take(&mut self.printed),
        }
    }

    /// Writes to the form's standard output.
    pub fn print(&mut self, text: &str) -> Result<()> {
        if self.printed.len() + text.len() > MAX_PRINTED {
            return Err(Signal::memory(format!(
                "more than {MAX_PRINTED} bytes were printed"
            )));
        }
        self.printed.push_str(text);
        Ok(())
    }

    /// The environment's random numbers, which are the same in every fresh one.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// A new object that looks like the datum.
    pub fn value_of(&self, datum: &Datum) -> Result<Value> {
        Value::from_datum(datum, &self.library)
    }

    pub(super) fn is_mid_line(&self) -> bool {
        !self.printed.is_empty() && !self.printed.ends_with('\n')
    }

    fn set_up(&mut self) -> Result<()> {
        if !self.is_set_up {
            for form in self.library.clone().set_up() {
                self.run(form)?;
            }
            self.is_set_up = true;
        }
        Ok(())
    }

    fn run(&mut self, form: &Form) -> Result<Value> {
        let code = Code::new(form.datum(), form.origin(), &self.library)?;
        self.evaluate(&code, &Scope::default())
    }

    fn evaluate(&mut self, code: &Code, scope: &Scope) -> Result<Value> {
        let result = match &code.shape {
            Shape::Literal(value) => budget::spend(1).map(|()| value.clone()),
            Shape::Name(name) => budget::spend(1).and_then(|()| self.variable(name, scope)),
            Shape::List(items) => self.nested(|lisp| lisp.compound(items, scope)),
            Shape::Refused(what) => Err(Signal::unsupported(what)),
            Shape::Dotted => Err(Signal::unsupported("a dotted list as a form")),
        };
        result.map_err(|signal| signal.at(code.position))
    }

    /// Goes one level deeper, and undoes the dynamic bindings made there on the way out.
    fn nested(&mut self, work: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        let mark = self.globals.mark();
        let result = budget::nested(|| work(self));
        self.globals.unwind(mark);
        result
    }

    fn compound(&mut self, items: &[Code], scope: &Scope) -> Result<Value> {
        let Some((operator, operands)) = items.split_first() else {
            return Ok(Value::Nil);
        };
        if let Shape::Name(name) = &operator.shape
            && let Some(special_form) = SPECIAL_FORMS.get(name.name())
        {
            return special_form(self, operands, scope);
        }
        let function = self.function(operator, scope)?;
        let arguments = self.each(operands, scope)?;
        self.apply(&function, &arguments)
    }

    fn each(&mut self, forms: &[Code], scope: &Scope) -> Result<Vec<Value>> {
        forms
            .iter()
            .map(|form| self.evaluate(form, scope))
            .collect()
    }

    fn progn(&mut self, forms: &[Code], scope: &Scope) -> Result<Value> {
        forms
            .iter()
            .try_fold(Value::Nil, |_, form| self.evaluate(form, scope))
    }

    /// The function that a name or a lambda expression stands for.
    fn function(&mut self, operator: &Code, scope: &Scope) -> Result<Function> {
        match (&operator.shape, operator.operation()) {
            (Shape::Name(name), _) => scope
                .function(name)
                .map_or_else(|| self.global_function(name), Ok),
            (_, Some((head, definition))) if head.name() == "LAMBDA" => {
                definitions::closure(None, definition, scope)
            }
            _ => Err(Signal::malformed(
                "a call must start with a function's name; is a quote missing?",
            )),
        }
    }

    fn global_function(&mut self, name: &Symbol) -> Result<Function> {
        if let Some(function) = self.functions.get(name) {
            return Ok(function.clone());
        }
        match self
            .library
            .function_named(name.name())
            .or_else(|| STANDARD.function_named(name.name()))
            .cloned()
        {
            Some(Definition::Native(native)) => Ok(Function::Native(native)),
            Some(Definition::Defun(form)) => {
                self.run(&form).and_then(|_| self.global_function(name))
            }
            // With no list of all that Common Lisp defines, a slip cannot be told from a real name.
            None => Err(Signal::unsupported(format!(
                "{} is not defined, or it",
                name.name()
            ))),
        }
    }
}

/// The Rust reference as an [`Implementation`].
pub struct Reference(Library);

impl Reference {
    /// Evaluates forms against this library.
    pub fn new(library: &Library) -> Self {
        Self(library.clone())
    }
}

impl Implementation for Reference {
    /// The reference counts steps and not time, so it has no use for `cpu_limit`.
    fn evaluate(
        &mut self,
        forms: &[Form],
        _cpu_limit: Duration,
    ) -> std::result::Result<Vec<Evaluation>, Fault> {
        let mut lisp = Interpreter::new(&self.0);
        let mut evaluations = Vec::new();
        for form in forms {
            let evaluation = lisp.eval(form);
            let is_exhausted =
                matches!(evaluation.outcome, Outcome::Timeout(_) | Outcome::Memory(_));
            evaluations.push(evaluation);
            if is_exhausted {
                break;
            }
        }
        Ok(evaluations)
    }
}
