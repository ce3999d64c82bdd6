//! Functions as values: lambda lists, closures, and calling.

use std::rc::Rc;
use std::sync::Arc;

use super::Interpreter;
use super::code::{Code, Shape};
use super::definitions::{after_declarations, is_string};
use super::scope::Scope;
use crate::harness::lisp::native::{Arity, Mode, Native, keyword_argument};
use crate::harness::lisp::value::Cell;
use crate::harness::lisp::{Result, Signal, Symbol, Value, budget};

/// Something that can be called.
#[derive(Clone)]
pub enum Function {
    /// Written in Rust.
    Native(Arc<Native>),
    /// Written in Lisp, with the scope that it was written in.
    Closure(Rc<Lambda>, Scope),
    /// Made by `constantly`.
    Constant(Rc<Cell>),
}

impl Function {
    pub(in crate::harness::lisp) fn name(&self) -> &str {
        match self {
            Self::Native(native) => &native.name,
            Self::Closure(lambda, _) => lambda.name.as_ref().map_or("LAMBDA", Symbol::name),
            Self::Constant(_) => "CONSTANTLY",
        }
    }

    pub(in crate::harness::lisp) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Native(a), Self::Native(b)) => Arc::ptr_eq(a, b),
            (Self::Closure(a, _), Self::Closure(b, _)) => Rc::ptr_eq(a, b),
            (Self::Constant(a), Self::Constant(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }
}

/// The text of a function.
pub struct Lambda {
    /// A named function's body is a block of that name.
    pub(super) name: Option<Symbol>,
    parameters: Vec<Parameter>,
    arity: Arity,
    body: Vec<Code>,
}

struct Parameter {
    name: Symbol,
    mode: Mode,
    default: Option<Code>,
    /// The variable that tells whether an argument was given.
    supplied: Option<Symbol>,
}

impl Lambda {
    /// Parses a lambda list and the body after it.
    pub(super) fn new(name: Option<&Symbol>, definition: &[Code]) -> Result<Rc<Self>> {
        let (list, body) = definition
            .split_first()
            .ok_or_else(|| Signal::error("a function needs a list of parameters"))?;
        budget::spend(list.list()?.len() + body.len())?;
        let body = match after_declarations(body)? {
            [documentation, rest @ ..] if is_string(documentation) && !rest.is_empty() => {
                after_declarations(rest)?
            }
            body => body,
        };
        let mut lambda = Self {
            name: name.cloned(),
            parameters: Vec::new(),
            arity: Arity::default(),
            body: body.to_vec(),
        };
        let mut mode = Mode::Required;
        for item in list.list()? {
            let has_default = matches!(mode, Mode::Optional | Mode::Key);
            let (name, forms) = item.binding(if has_default { 2 } else { 0 })?;
            match Mode::marked_by(name.name()) {
                Some(next) if next > mode => {
                    mode = next;
                    if mode > Mode::Optional {
                        lambda.arity.add(mode);
                    }
                }
                Some(_) => return Err(item.error(format!("{} is out of place", name.name()))),
                None if name.name().starts_with('&') => {
                    return Err(Signal::unsupported(name.name()).at(item.position));
                }
                None => {
                    let supplied = forms.get(1).map(Code::name).transpose()?.cloned();
                    lambda.arity.add(mode);
                    lambda.parameters.push(Parameter {
                        name: name.clone(),
                        mode,
                        default: forms.first().cloned(),
                        supplied,
                    });
                }
            }
        }
        let is_marker =
            |item: &Code| matches!(&item.shape, Shape::Name(name) if name.name() == "&REST");
        let rests = lambda.parameters.iter().filter(|it| it.mode == Mode::Rest);
        if rests.count() != usize::from(list.list()?.iter().any(is_marker)) {
            return Err(list.error("one variable must follow &REST"));
        }
        Ok(Rc::new(lambda))
    }

    /// Checks the arguments, and returns those after the positional ones.
    fn check<'a>(&self, arguments: &'a [Value]) -> Result<&'a [Value]> {
        let rest = self.arity.check(arguments)?;
        let is_known = |key: &str| {
            self.parameters
                .iter()
                .any(|known| known.mode == Mode::Key && known.name.name() == key)
        };
        match self.arity.unknown_key(rest, is_known) {
            Some(_) if keyword_argument(rest, "ALLOW-OTHER-KEYS").is_some() => {
                Err(Signal::unsupported("the keyword :ALLOW-OTHER-KEYS"))
            }
            Some(key) => Err(Signal::expected("one of its keywords", key)),
            None => Ok(rest),
        }
    }
}

impl Interpreter {
    /// Calls a function, or the global function that a symbol names.
    pub fn call(&mut self, function: &Value, arguments: &[Value]) -> Result<Value> {
        match function {
            Value::Function(function) => self.apply(function, arguments),
            Value::Symbol(name) => {
                let function = self.global_function(name)?;
                self.apply(&function, arguments)
            }
            _ => Err(Signal::expected("a function", function)),
        }
    }

    pub(super) fn apply(&mut self, function: &Function, arguments: &[Value]) -> Result<Value> {
        self.nested(|lisp| match function {
            Function::Native(native) => native.call(lisp, arguments),
            Function::Constant(value) => Ok(value.get()),
            Function::Closure(lambda, scope) => {
                let rest = lambda
                    .check(arguments)
                    .map_err(|signal| signal.about(function.name()))?;
                let scope = lisp.bind_parameters(lambda, arguments, rest, scope.clone())?;
                match &lambda.name {
                    Some(name) => lisp.block(Value::Symbol(name.clone()), &scope, |lisp, scope| {
                        lisp.progn(&lambda.body, scope)
                    }),
                    None => lisp.progn(&lambda.body, &scope),
                }
            }
        })
    }

    fn bind_parameters(
        &mut self,
        lambda: &Lambda,
        arguments: &[Value],
        rest: &[Value],
        mut scope: Scope,
    ) -> Result<Scope> {
        for (index, parameter) in lambda.parameters.iter().enumerate() {
            let argument = match parameter.mode {
                Mode::Required | Mode::Optional => arguments.get(index).cloned(),
                Mode::Rest => Some(Value::list(rest.to_vec())),
                Mode::Key => keyword_argument(rest, parameter.name.name()).cloned(),
            };
            let is_supplied = argument.is_some();
            let value =
                argument.map_or_else(|| self.progn(parameter.default.as_slice(), &scope), Ok)?;
            self.bind(&parameter.name, value, &mut scope)?;
            if let Some(supplied) = &parameter.supplied {
                self.bind(supplied, is_supplied.into(), &mut scope)?;
            }
        }
        Ok(scope)
    }
}
