//! The special forms that make variables and functions.

use super::code::{Code, Shape};
use super::function::{Function, Lambda};
use super::scope::{Binding, Scope};
use super::variables::is_reserved;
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
    ("DECLARE", |_, _, _| {
        Err(Signal::error(
            "a declaration belongs at the start of a body",
        ))
    }),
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
    let body = after_declarations(body)?;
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
    let mut lambdas: Vec<_> = lambdas.collect::<Result<_>>()?;
    if !see_each_other {
        // Of two with one name, CLISP's `flet` takes the last and its `labels` the first.
        lambdas.reverse();
    }
    let functions = Binding::Functions {
        lambdas,
        see_each_other,
    };
    lisp.progn(after_declarations(body)?, &scope.with(functions))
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
    if let Shape::Literal(name) = &code.shape {
        return Err(code.refusal(&format!("a function named {name}")));
    }
    let name = code.name()?;
    if SPECIAL_FORMS.contains_key(name.name()) || STANDARD.function_named(name.name()).is_some() {
        return Err(Signal::unsupported(format!("redefining {}", name.name())));
    }
    Ok(name)
}

/// The parts of `(defvar name value "documentation")` and its kin, the value being optional.
fn global<'a>(
    operands: &'a [Code],
    scope: &Scope,
    usage: &str,
) -> Result<(&'a Symbol, Option<&'a Code>)> {
    let ([name] | [name, _] | [name, _, _]) = operands else {
        return malformed(usage);
    };
    if let Some(documentation) = operands
        .get(2)
        .filter(|it| !is_string(it) && !matches!(it.shape, Shape::Literal(Value::Nil)))
    {
        return Err(documentation.refusal("documentation that is not a string"));
    }
    let symbol = name.name()?;
    if scope.variable(symbol).is_some() {
        return Err(name.refusal("a global definition of a local variable"));
    }
    Ok((symbol, operands.get(1)))
}

fn defvar(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let (name, value) = global(operands, scope, "(defvar name [value])")?;
    let value = value.filter(|_| !lisp.globals.is_bound(name));
    define_special(lisp, name, value, scope)
}

fn defparameter(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    const USAGE: &str = "(defparameter name value)";
    match global(operands, scope, USAGE)? {
        (_, None) => malformed(USAGE),
        (name, value) => define_special(lisp, name, value, scope),
    }
}

fn define_special(
    lisp: &mut Interpreter,
    name: &Symbol,
    value: Option<&Code>,
    scope: &Scope,
) -> Result<Value> {
    if is_reserved(name) || lisp.check_changeable(name).is_err() {
        return Err(Signal::unsupported(format!("redefining {}", name.name())));
    }
    lisp.globals.make_special(name);
    if let Some(value) = value {
        let value = lisp.evaluate(value, scope)?;
        lisp.assign(name, value, &Scope::default())?;
    }
    Ok(Value::Symbol(name.clone()))
}

fn defconstant(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    const USAGE: &str = "(defconstant name value)";
    let (name, Some(value)) = global(operands, scope, USAGE)? else {
        return malformed(USAGE);
    };
    let value = lisp.evaluate(value, scope)?;
    lisp.globals.make_constant(name, value);
    Ok(Value::Symbol(name.clone()))
}

pub fn is_string(code: &Code) -> bool {
    !code.is_quoted
        && matches!(&code.shape, Shape::Literal(Value::Array(array)) if array.is_string())
}

/// Declarations are ignored, but for the one that would change what a program means.
pub fn after_declarations(mut body: &[Code]) -> Result<&[Code]> {
    while let [first, rest @ ..] = body
        && let Some((head, declarations)) = first.operation()
        && head.name() == "DECLARE"
    {
        for declaration in declarations {
            match declaration.operation() {
                Some((kind, _)) if kind.name() != "SPECIAL" => {}
                Some(_) => return Err(first.refusal("a SPECIAL declaration")),
                None => return Err(first.refusal("a declaration of this shape")),
            }
        }
        body = rest;
    }
    Ok(body)
}
