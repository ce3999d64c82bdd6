//! The special forms that choose, repeat and leave.

use super::code::{Code, Shape};
use super::definitions::{Order, after_declarations, bind_all};
use super::scope::{Binding, Scope};
use super::{Interpreter, SpecialForm, malformed};
use crate::harness::lisp::{Number, Result, Signal, Symbol, Value, budget};

pub const FORMS: &[(&str, SpecialForm)] = &[
    ("PROGN", Interpreter::progn),
    ("PROG1", prog1),
    ("IF", if_form),
    ("WHEN", |lisp, operands, scope| {
        guarded(lisp, operands, scope, true)
    }),
    ("UNLESS", |lisp, operands, scope| {
        guarded(lisp, operands, scope, false)
    }),
    ("COND", cond),
    ("CASE", case),
    ("AND", |lisp, operands, scope| {
        connective(lisp, operands, scope, true)
    }),
    ("OR", |lisp, operands, scope| {
        connective(lisp, operands, scope, false)
    }),
    ("DOTIMES", dotimes),
    ("DOLIST", dolist),
    ("DO", |lisp, operands, scope| {
        do_form(lisp, operands, scope, Order::Together)
    }),
    ("DO*", |lisp, operands, scope| {
        do_form(lisp, operands, scope, Order::InTurn)
    }),
    ("BLOCK", block),
    ("RETURN", |lisp, operands, scope| {
        leave(lisp, &Value::Nil, operands, scope)
    }),
    ("RETURN-FROM", return_from),
    ("IGNORE-ERRORS", ignore_errors),
];

impl Interpreter {
    /// Runs `body` in a block that `return-from` can leave.
    pub(super) fn block(
        &mut self,
        name: Value,
        scope: &Scope,
        body: impl FnOnce(&mut Self, &Scope) -> Result<Value>,
    ) -> Result<Value> {
        self.blocks_opened += 1;
        let id = self.blocks_opened;
        body(self, &scope.with(Binding::Block { name, id })).or_else(|signal| signal.caught_by(id))
    }

    fn holds(&mut self, test: &Code, scope: &Scope) -> Result<bool> {
        self.evaluate(test, scope)?.to()
    }

    /// One turn of a loop, which costs a step even when the body is empty.
    fn turn(&mut self, body: &[Code], scope: &Scope) -> Result<()> {
        budget::spend(1)?;
        // A name alone is a tag, and not a variable.
        let mut forms = body.iter().filter(|it| !matches!(it.shape, Shape::Name(_)));
        forms.try_for_each(|form| self.evaluate(form, scope).map(drop))
    }
}

/// The body of a loop, where an atom must be a tag.
fn statements(body: &[Code]) -> Result<&[Code]> {
    let body = after_declarations(body)?;
    let may_stand = |code: &Code| match &code.shape {
        Shape::Literal(Value::Number(number)) if number.is_integer() => true,
        Shape::Literal(Value::Nil | Value::Symbol(_)) => true,
        Shape::Literal(_) => code.is_quoted,
        _ => true,
    };
    match body.iter().find(|code| !may_stand(code)) {
        Some(atom) => Err(atom.refusal("a constant alone in the body of a loop")),
        None => Ok(body),
    }
}

fn prog1(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [first, rest @ ..] = operands else {
        return malformed("(prog1 first form...)");
    };
    let value = lisp.evaluate(first, scope)?;
    lisp.progn(rest, scope).map(|_| value)
}

fn if_form(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    match operands {
        [test, then, otherwise @ ..] if otherwise.len() <= 1 => {
            if lisp.holds(test, scope)? {
                lisp.evaluate(then, scope)
            } else {
                lisp.progn(otherwise, scope)
            }
        }
        _ => malformed("(if test then [else])"),
    }
}

fn guarded(
    lisp: &mut Interpreter,
    operands: &[Code],
    scope: &Scope,
    wanted: bool,
) -> Result<Value> {
    let [test, body @ ..] = operands else {
        return malformed("(when test form...) or (unless test form...)");
    };
    if lisp.holds(test, scope)? == wanted {
        lisp.progn(body, scope)
    } else {
        Ok(Value::Nil)
    }
}

fn cond(lisp: &mut Interpreter, clauses: &[Code], scope: &Scope) -> Result<Value> {
    for clause in clauses {
        let [test, body @ ..] = clause.list()? else {
            return malformed("(cond (test form...)...)");
        };
        let value = lisp.evaluate(test, scope)?;
        if !value.is_nil() {
            return if body.is_empty() {
                Ok(value)
            } else {
                lisp.progn(body, scope)
            };
        }
    }
    Ok(Value::Nil)
}

fn case(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    const USAGE: &str = "(case value ((key...) form...)... [(otherwise form...)])";
    let [value, clauses @ ..] = operands else {
        return malformed(USAGE);
    };
    let value = lisp.evaluate(value, scope)?;
    let mut chosen = None;
    for (clause, nth) in clauses.iter().zip(1..) {
        let [keys, body @ ..] = clause.list()? else {
            return malformed(USAGE);
        };
        let is_default = !keys.is_quoted
            && matches!(keys.atom(), Ok(Value::Symbol(key)) if matches!(key.name(), "T" | "OTHERWISE"));
        if is_default && nth < clauses.len() {
            return Err(clause.error(
                "the default clause must be the last; for the symbol T as a key, write (t)",
            ));
        }
        if is_default || case_keys(keys)?.iter().any(|key| key.eql(&value)) {
            chosen = chosen.or(Some(body));
        }
    }
    lisp.progn(chosen.unwrap_or_default(), scope)
}

fn case_keys(keys: &Code) -> Result<Vec<Value>> {
    match &keys.shape {
        // `'a` is the list of two keys `(quote a)`.
        _ if keys.is_quoted => Ok(vec![Value::symbol("quote"), keys.atom()?]),
        Shape::List(_) | Shape::Dotted | Shape::Literal(Value::Nil) => {
            // A key that is itself a list is `eql` to nothing.
            let is_list =
                |key: &Code| key.is_quoted || matches!(key.shape, Shape::List(_) | Shape::Dotted);
            keys.list()?
                .iter()
                .filter(|key| !is_list(key))
                .map(Code::atom)
                .collect()
        }
        _ => Ok(vec![keys.atom()?]),
    }
}

/// `and` goes on while its operands are true, and `or` while they are false.
fn connective(
    lisp: &mut Interpreter,
    operands: &[Code],
    scope: &Scope,
    goes_on: bool,
) -> Result<Value> {
    let mut value = goes_on.into();
    for operand in operands {
        value = lisp.evaluate(operand, scope)?;
        if value.is_nil() == goes_on {
            break;
        }
    }
    Ok(value)
}

/// The parts of `(dotimes (variable source result) body…)`, and of `dolist`.
struct Loop<'a> {
    variable: &'a Symbol,
    source: &'a Code,
    result: &'a [Code],
    body: &'a [Code],
}

impl<'a> Loop<'a> {
    fn parse(operands: &'a [Code], usage: &str) -> Result<Self> {
        let [head, body @ ..] = operands else {
            return malformed(usage);
        };
        let (variable, [source, result @ ..]) = head.binding(2)? else {
            return malformed(usage);
        };
        Ok(Self {
            variable,
            source,
            result,
            body: statements(body)?,
        })
    }
}

fn dotimes(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let Loop {
        variable,
        source,
        result,
        body,
    } = Loop::parse(operands, "(dotimes (variable count [result]) form...)")?;
    lisp.block(Value::Nil, scope, |lisp, scope| {
        let count = lisp.evaluate(source, scope)?;
        let mut scope = scope.clone();
        let mut index = Number::from(0);
        lisp.bind(variable, Value::Number(index.clone()), &mut scope)?;
        let count: Number = count.to()?;
        while index.compare(&count).is_lt() {
            lisp.turn(body, &scope)?;
            index = lisp
                .variable(variable, &scope)?
                .to::<Number>()?
                .plus(&1.into())?;
            lisp.assign(variable, Value::Number(index.clone()), &scope)?;
        }
        lisp.progn(result, &scope)
    })
}

fn dolist(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let Loop {
        variable,
        source,
        result,
        body,
    } = Loop::parse(operands, "(dolist (variable list [result]) form...)")?;
    lisp.block(Value::Nil, scope, |lisp, scope| {
        let mut rest = lisp.evaluate(source, scope)?;
        let mut scope = scope.clone();
        lisp.bind(variable, Value::Nil, &mut scope)?;
        while !rest.is_nil() {
            lisp.assign(variable, rest.car()?, &scope)?;
            lisp.turn(body, &scope)?;
            rest = rest.cdr()?;
        }
        lisp.bind(variable, Value::Nil, &mut scope)?;
        lisp.progn(result, &scope)
    })
}

fn do_form(
    lisp: &mut Interpreter,
    operands: &[Code],
    scope: &Scope,
    order: Order,
) -> Result<Value> {
    const USAGE: &str = "(do ((variable first [next])...) (test result...) form...)";
    let [bindings, ending, body @ ..] = operands else {
        return malformed(USAGE);
    };
    let [test, result @ ..] = ending.list()? else {
        return malformed(USAGE);
    };
    let body = statements(body)?;
    let bindings: Vec<_> = bindings
        .list()?
        .iter()
        .map(|binding| binding.binding(2))
        .collect::<Result<_>>()?;
    lisp.block(Value::Nil, scope, |lisp, scope| {
        let scope = bind_all(lisp, &bindings, scope, order)?;
        while !lisp.holds(test, &scope)? {
            lisp.turn(body, &scope)?;
            step_all(lisp, &bindings, &scope, order)?;
        }
        lisp.progn(result, &scope)
    })
}

/// Gives each variable of a `do` the value of its second form, if it has one.
fn step_all(
    lisp: &mut Interpreter,
    bindings: &[(&Symbol, &[Code])],
    scope: &Scope,
    order: Order,
) -> Result<()> {
    let mut waiting = Vec::new();
    for (name, next) in bindings
        .iter()
        .filter_map(|(name, forms)| Some((name, forms.get(1)?)))
    {
        let value = lisp.evaluate(next, scope)?;
        match order {
            Order::InTurn => drop(lisp.assign(name, value, scope)?),
            Order::Together => waiting.push((name, value)),
        }
    }
    waiting
        .into_iter()
        .try_for_each(|(name, value)| lisp.assign(name, value, scope).map(drop))
}

fn block(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [name, body @ ..] = operands else {
        return malformed("(block name form...)");
    };
    lisp.block(block_name(name)?, scope, |lisp, scope| {
        lisp.progn(body, scope)
    })
}

fn block_name(name: &Code) -> Result<Value> {
    match name.atom()? {
        symbol @ (Value::Nil | Value::Symbol(_)) if !name.is_quoted => Ok(symbol),
        _ => Err(name.error("a block's name is a symbol")),
    }
}

fn return_from(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [name, result @ ..] = operands else {
        return malformed("(return-from name [value])");
    };
    leave(lisp, &block_name(name)?, result, scope)
}

fn leave(lisp: &mut Interpreter, name: &Value, result: &[Code], scope: &Scope) -> Result<Value> {
    if result.len() > 1 {
        return malformed("(return [value]) or (return-from name [value])");
    }
    let block = scope
        .block(name)
        .ok_or_else(|| Signal::error(format!("no block named {name} is open here")))?;
    Err(Signal::leave(block, lisp.progn(result, scope)?))
}

fn ignore_errors(lisp: &mut Interpreter, body: &[Code], scope: &Scope) -> Result<Value> {
    match lisp.progn(body, scope) {
        // Building an error's message is slow, so a loop of them must run out of steps sooner.
        Err(signal) if signal.is_ordinary_error() => budget::spend(100).map(|()| Value::Nil),
        // CLISP finds some of these before `ignore-errors` takes effect, and some after.
        Err(signal) if signal.is_malformed() => {
            Err(Signal::unsupported("ignoring a malformed form"))
        }
        result => result,
    }
}
