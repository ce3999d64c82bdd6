//! The special forms that make variables and functions.

use super::code::Code;
use super::function::{Function, Lambda};
use super::scope::{Binding, Scope};
use super::{Interpreter, SPECIAL_FORMS, SpecialForm, malformed};
use crate::harness::lisp::standard::STANDARD;
use crate::harness::lisp::{Result, Signal, Symbol, Value};

pub const FORMS: &[(&str, SpecialForm)] = &[
    // A well-formed `quote` is a literal by the time that it runs.
    ("QUOTE", |_, _, _| malformed("(quote datum)")),
    ("FUNCTION", function),
    ("LAMBDA", |_, operands, scope| {
        closure(None, operands, scope).map(Value::Function)
    }),
    ("LET", |lisp, operands, scope| {
        let_form(lisp, operands, scope, Order::Together)
    }),
    ("LET*", |lisp, operands, scope| {
        let_form(lisp, operands, scope, Order::InTurn)
    }),
    ("FLET", |lisp, operands, scope| {
        local_functions(lisp, operands, scope, false)
    }),
    ("LABELS", |lisp, operands, scope| {
        local_functions(lisp, operands, scope, true)
    }),
    ("DEFUN", defun),
    ("DEFVAR", defvar),
    ("DEFPARAMETER", defparameter),
    ("DEFCONSTANT", defconstant),
    ("DECLARE", declare),
];

/// Whether each of several variables sees the new values of those before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Together,
    InTurn,
}

pub fn closure(name: Option<&Symbol>, definition: &[Code], scope: &Scope) -> Result<Function> {
    Ok(Function::Closure(
        Lambda::new(name, definition)?,
        scope.clone(),
    ))
}

fn function(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [operator] = operands else {
        return malformed("(function name)");
    };
    lisp.function(operator, scope).map(Value::Function)
}

fn let_form(
    lisp: &mut Interpreter,
    operands: &[Code],
    scope: &Scope,
    order: Order,
) -> Result<Value> {
    let [bindings, body @ ..] = operands else {
        return malformed("(let ((variable value)...) form...)");
    };
    let bindings: Vec<_> = bindings
        .list()?
        .iter()
        .map(|binding| binding.binding(1))
        .collect::<Result<_>>()?;
    let scope = bind_all(lisp, &bindings, scope, order)?;
    lisp.progn(body, &scope)
}

/// Binds each name to the value of its first form, or to `NIL`.
pub fn bind_all(
    lisp: &mut Interpreter,
    bindings: &[(&Symbol, &[Code])],
    scope: &Scope,
    order: Order,
) -> Result<Scope> {
    let mut scope = scope.clone();
    let mut waiting = Vec::new();
    for (name, forms) in bindings {
        let value = lisp.progn(forms.get(..1).unwrap_or_default(), &scope)?;
        match order {
            Order::InTurn => lisp.bind(name, value, &mut scope)?,
            Order::Together => waiting.push((name, value)),
        }
    }
    for (name, value) in waiting {
        lisp.bind(name, value, &mut scope)?;
    }
    Ok(scope)
}

fn local_functions(
    lisp: &mut Interpreter,
    operands: &[Code],
    scope: &Scope,
    see_each_other: bool,
) -> Result<Value> {
    const USAGE: &str = "(flet ((name (parameter...) form...)...) form...)";
    let [definitions, body @ ..] = operands else {
        return malformed(USAGE);
    };
    let lambdas = definitions
        .list()?
        .iter()
        .map(|definition| match definition.list()? {
            [name, definition @ ..] => Lambda::new(Some(function_name(name)?), definition),
            [] => malformed(USAGE),
        });
    lisp.progn(
        body,
        &scope.with(Binding::Functions {
            lambdas: lambdas.collect::<Result<_>>()?,
            see_each_other,
        }),
    )
}

fn defun(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [name, definition @ ..] = operands else {
        return malformed("(defun name (parameter...) form...)");
    };
    let name = function_name(name)?;
    lisp.functions
        .insert(name.clone(), closure(Some(name), definition, scope)?);
    Ok(Value::Symbol(name.clone()))
}

fn function_name(code: &Code) -> Result<&Symbol> {
    let name = code.name()?;
    if SPECIAL_FORMS.contains_key(name.name()) || STANDARD.function_named(name.name()).is_some() {
        return Err(Signal::unsupported(format!("redefining {}", name.name())));
    }
    Ok(name)
}

fn defvar(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let ([name] | [name, _] | [name, _, _]) = operands else {
        return malformed("(defvar name [value])");
    };
    if operands.len() > 1 && !lisp.globals.is_bound(name.name()?) {
        return defparameter(lisp, operands, scope);
    }
    lisp.globals.make_special(name.name()?);
    name.atom()
}

fn defparameter(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let ([name, value] | [name, value, _]) = operands else {
        return malformed("(defparameter name value)");
    };
    let value = lisp.evaluate(value, scope)?;
    lisp.assign(name.name()?, value, &Scope::default())?;
    lisp.globals.make_special(name.name()?);
    name.atom()
}

fn defconstant(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let ([name, value] | [name, value, _]) = operands else {
        return malformed("(defconstant name value)");
    };
    let value = lisp.evaluate(value, scope)?;
    lisp.globals.make_constant(name.name()?, value);
    name.atom()
}

/// Declarations are ignored, but for the one that would change what a program means.
fn declare(_: &mut Interpreter, operands: &[Code], _: &Scope) -> Result<Value> {
    if operands
        .iter()
        .filter_map(Code::operation)
        .any(|(kind, _)| kind.name() == "SPECIAL")
    {
        return Err(Signal::unsupported("a SPECIAL declaration"));
    }
    Ok(Value::Nil)
}
