//! The special forms that choose, repeat and leave.

use super::code::{Code, Shape};
use super::definitions::{Order, bind_all};
use super::scope::{Binding, Scope};
use super::{Interpreter, SpecialForm, malformed};
use crate::harness::lisp::{IntoLisp, Result, Signal, Symbol, Value, budget};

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
    fn turn(&mut self, body: &[Code], scope: &Scope) -> Result<Value> {
        budget::spend(1)?;
        self.progn(body, scope)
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
        let is_default = matches!(keys.atom(), Ok(Value::Symbol(key)) if matches!(key.name(), "T" | "OTHERWISE"));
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
        Shape::List(_) | Shape::Literal(Value::Nil) => {
            keys.list()?.iter().map(Code::atom).collect()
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
            body,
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
        let count: i64 = lisp.evaluate(source, scope)?.to()?;
        let mut scope = scope.clone();
        lisp.bind(variable, 0.into_lisp()?, &mut scope)?;
        while lisp.variable(variable, &scope)?.to::<i64>()? < count {
            lisp.turn(body, &scope)?;
            let next = lisp
                .variable(variable, &scope)?
                .to::<i64>()?
                .saturating_add(1);
            lisp.assign(variable, next.into_lisp()?, &scope)?;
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
    lisp.block(name.atom()?, scope, |lisp, scope| lisp.progn(body, scope))
}

fn return_from(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [name, result @ ..] = operands else {
        return malformed("(return-from name [value])");
    };
    leave(lisp, &name.atom()?, result, scope)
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
        result => result,
    }
}
