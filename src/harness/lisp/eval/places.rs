//! The special forms that change a place: a variable, a slot, or part of a list or an array.

use std::sync::Arc;

use super::code::Code;
use super::scope::Scope;
use super::{Interpreter, SpecialForm, malformed};
use crate::harness::lisp::native::Native;
use crate::harness::lisp::standard::STANDARD;
use crate::harness::lisp::{Number, Result, Signal, Symbol, Value};

pub const FORMS: &[(&str, SpecialForm)] = &[
    ("SETF", setf),
    ("SETQ", setq),
    ("INCF", |lisp, operands, scope| {
        adjust(lisp, operands, scope, Number::plus)
    }),
    ("DECF", |lisp, operands, scope| {
        adjust(lisp, operands, scope, Number::minus)
    }),
    ("PUSH", push),
    ("POP", pop),
];

/// A place whose subforms have been evaluated, once.
enum Place<'a> {
    Variable(&'a Symbol),
    Accessor {
        reader: &'a Symbol,
        setter: Arc<Native>,
        arguments: Vec<Value>,
    },
}

impl<'a> Place<'a> {
    fn locate(lisp: &mut Interpreter, code: &'a Code, scope: &Scope) -> Result<Self> {
        let Some((reader, operands)) = code.operation() else {
            let name = code.name()?;
            if lisp.globals.is_constant(name) {
                lisp.check_changeable(name)?;
            }
            return Ok(Self::Variable(name));
        };
        if scope.function(reader).is_some() {
            return Err(code.refusal("a local function as a place"));
        }
        let setter = lisp
            .library
            .setter_named(reader.name())
            .or_else(|| STANDARD.setter_named(reader.name()));
        let setter = setter
            .cloned()
            .ok_or_else(|| Signal::unsupported(format!("{} as a place", reader.name())))?;
        Ok(Self::Accessor {
            reader,
            setter,
            arguments: lisp.each(operands, scope)?,
        })
    }

    fn get(&self, lisp: &mut Interpreter, scope: &Scope) -> Result<Value> {
        match self {
            Self::Variable(name) => lisp.variable(name, scope),
            Self::Accessor {
                reader, arguments, ..
            } => lisp.call(&Value::Symbol(Symbol::clone(reader)), arguments),
        }
    }

    fn set(self, lisp: &mut Interpreter, value: Value, scope: &Scope) -> Result<Value> {
        match self {
            Self::Variable(name) => lisp.assign(name, value, scope),
            Self::Accessor {
                setter,
                mut arguments,
                ..
            } => {
                arguments.insert(0, value);
                setter.call(lisp, &arguments)
            }
        }
    }
}

fn setf(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let (pairs, []) = operands.as_chunks() else {
        return malformed("(setf place value...)");
    };
    pairs.iter().try_fold(Value::Nil, |_, [place, value]| {
        let place = Place::locate(lisp, place, scope)?;
        let value = lisp.evaluate(value, scope)?;
        place.set(lisp, value, scope)
    })
}

fn setq(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    if operands.len() % 2 == 1
        || operands
            .iter()
            .step_by(2)
            .any(|place| place.operation().is_some())
    {
        return malformed("(setq variable value...)");
    }
    setf(lisp, operands, scope)
}

fn adjust(
    lisp: &mut Interpreter,
    operands: &[Code],
    scope: &Scope,
    by: fn(&Number, &Number) -> Result<Number>,
) -> Result<Value> {
    let ([place] | [place, _]) = operands else {
        return malformed("(incf place [amount]) or (decf place [amount])");
    };
    let place = Place::locate(lisp, place, scope)?;
    // CLISP reads a variable before it evaluates the amount, and any other place after.
    let early = matches!(place, Place::Variable(_))
        .then(|| place.get(lisp, scope))
        .transpose()?;
    let amount = operands
        .get(1)
        .map_or(Ok(1.into()), |amount| lisp.evaluate(amount, scope)?.to())?;
    let old = early.map_or_else(|| place.get(lisp, scope), Ok)?;
    let number = by(&old.to()?, &amount)?;
    place.set(lisp, Value::Number(number), scope)
}

fn push(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [item, place] = operands else {
        return malformed("(push item place)");
    };
    let item = lisp.evaluate(item, scope)?;
    let place = Place::locate(lisp, place, scope)?;
    let list = Value::cons(item, place.get(lisp, scope)?);
    place.set(lisp, list, scope)
}

fn pop(lisp: &mut Interpreter, operands: &[Code], scope: &Scope) -> Result<Value> {
    let [place] = operands else {
        return malformed("(pop place)");
    };
    let place = Place::locate(lisp, place, scope)?;
    let list = place.get(lisp, scope)?;
    place.set(lisp, list.cdr()?, scope)?;
    list.car()
}
