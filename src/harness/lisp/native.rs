//! Rust functions that Lisp can call, and how arguments reach their parameters.

use super::{FromLisp, Interpreter, IntoLisp, Result, Signal, Value};

type Body = dyn Fn(&mut Interpreter, &Arguments<'_>) -> Result<Value> + Send + Sync;

/// A Rust function under a Lisp name.
pub struct Native {
    pub(super) name: String,
    parameters: Vec<(String, Mode)>,
    arity: Arity,
    body: Box<Body>,
}

/// How a parameter gets its argument.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Mode {
    Required,
    Optional,
    Rest,
    Key,
}

impl Mode {
    /// The mode that a word of a lambda list switches to.
    pub fn marked_by(word: &str) -> Option<Self> {
        match word {
            "&OPTIONAL" => Some(Self::Optional),
            "&REST" => Some(Self::Rest),
            "&KEY" => Some(Self::Key),
            _ => None,
        }
    }
}

/// How many arguments a function takes.
#[derive(Clone, Copy, Default)]
pub(super) struct Arity {
    required: usize,
    positional: usize,
    has_rest: bool,
    has_keys: bool,
}

impl Arity {
    pub fn add(&mut self, mode: Mode) {
        self.required += usize::from(mode == Mode::Required);
        self.positional += usize::from(mode <= Mode::Optional);
        self.has_rest |= mode == Mode::Rest;
        self.has_keys |= mode == Mode::Key;
    }

    /// Checks the number of arguments, and returns those after the positional ones.
    pub fn check(self, values: &[Value]) -> Result<&[Value]> {
        let Self {
            required,
            positional,
            has_rest,
            has_keys,
        } = self;
        let (given, is_open) = (values.len(), has_rest || has_keys);
        if given < required || (given > positional && !is_open) {
            let wanted = match required == positional {
                _ if is_open => format!("at least {required}"),
                true => required.to_string(),
                false => format!("{required} to {positional}"),
            };
            let plural = if required == 1 && (is_open || positional == 1) {
                ""
            } else {
                "s"
            };
            return Err(Signal::error(format!(
                "takes {wanted} argument{plural} but got {given}"
            )));
        }
        let rest = values.get(positional..).unwrap_or_default();
        if has_keys && rest.len() % 2 == 1 {
            return Err(Signal::error(
                "keywords and their values must come in pairs",
            ));
        }
        Ok(rest)
    }

    /// The first of the keywords among `rest` that no parameter answers to.
    pub fn unknown_key(self, rest: &[Value], is_known: impl Fn(&str) -> bool) -> Option<&Value> {
        rest.iter()
            .step_by(2)
            .find(|key| self.has_keys && !keyword_name(key).is_some_and(&is_known))
    }
}

fn keyword_name(value: &Value) -> Option<&str> {
    match value {
        Value::Symbol(symbol) => symbol.name().strip_prefix(':'),
        _ => None,
    }
}

/// The value that first follows `:name`.
pub(super) fn keyword_argument<'a>(rest: &'a [Value], name: &str) -> Option<&'a Value> {
    rest.chunks(2)
        .find(|pair| pair.first().and_then(keyword_name) == Some(name))?
        .get(1)
}

impl Native {
    /// `signature` is the name and then the lambda list, as in `"last list &optional n"`.
    pub(super) fn new(
        signature: &str,
        body: impl Fn(&mut Interpreter, &Arguments<'_>) -> Result<Value> + Send + Sync + 'static,
    ) -> Self {
        let mut words = signature.split_whitespace().map(str::to_ascii_uppercase);
        let name = words.next().unwrap_or_default();
        let mut native = Self {
            name,
            parameters: Vec::new(),
            arity: Arity::default(),
            body: Box::new(body),
        };
        let mut mode = Mode::Required;
        for word in words {
            if let Some(next) = Mode::marked_by(&word) {
                mode = next;
            } else {
                native.arity.add(mode);
                native.parameters.push((word, mode));
            }
        }
        native
    }

    pub(super) fn call(&self, lisp: &mut Interpreter, values: &[Value]) -> Result<Value> {
        let result = self
            .arguments(values)
            .and_then(|arguments| (self.body)(lisp, &arguments));
        result.map_err(|signal| signal.about(&self.name).at(None))
    }

    fn arguments<'a>(&'a self, values: &'a [Value]) -> Result<Arguments<'a>> {
        let rest = self.arity.check(values)?;
        let is_known = |key: &str| {
            self.parameters
                .iter()
                .any(|(name, mode)| *mode == Mode::Key && name == key)
        };
        match self.arity.unknown_key(rest, is_known) {
            Some(key) => Err(Signal::unsupported(format!("the keyword {key}"))),
            None => Ok(Arguments {
                parameters: &self.parameters,
                values,
                rest,
            }),
        }
    }
}

/// The arguments of one call, already counted.
pub struct Arguments<'a> {
    parameters: &'a [(String, Mode)],
    values: &'a [Value],
    rest: &'a [Value],
}

impl Arguments<'_> {
    /// Converts the argument of the parameter at this index of the lambda list.
    pub(super) fn get<T: FromLisp>(&self, index: usize) -> Result<T> {
        let Some((name, mode)) = self.parameters.get(index) else {
            return Err(Signal::unsupported(
                "a native function with more parameters than its signature",
            ));
        };
        let converted = match mode {
            Mode::Required | Mode::Optional => {
                self.values.get(index).map_or_else(T::omitted, T::from_lisp)
            }
            Mode::Rest => T::from_rest(self.rest),
            Mode::Key => keyword_argument(self.rest, name).map_or_else(T::omitted, T::from_lisp),
        };
        converted.map_err(|signal| signal.about(format!("argument {name}")))
    }
}

/// A Rust function whose parameters are [`FromLisp`] and whose result is [`IntoLisp`].
///
/// It may take `&mut Interpreter` first, to call Lisp functions or to print. `Shape` only tells
/// the implementations apart.
pub trait NativeFunction<Shape>: Send + Sync + 'static {
    /// Converts the arguments, calls the function and converts its result.
    fn invoke(&self, lisp: &mut Interpreter, arguments: &Arguments<'_>) -> Result<Value>;
}

macro_rules! native_functions {
    ($(($($type:ident $index:literal)*))*) => {$(
        impl<Function, R: IntoLisp, $($type: FromLisp),*> NativeFunction<fn($($type),*) -> R> for Function
        where
            Function: Fn($($type),*) -> R + Send + Sync + 'static,
        {
            fn invoke(&self, _: &mut Interpreter, _arguments: &Arguments<'_>) -> Result<Value> {
                self($(_arguments.get($index)?),*).into_lisp()
            }
        }

        impl<Function, R: IntoLisp, $($type: FromLisp),*> NativeFunction<(Interpreter, fn($($type),*) -> R)> for Function
        where
            Function: Fn(&mut Interpreter, $($type),*) -> R + Send + Sync + 'static,
        {
            fn invoke(&self, lisp: &mut Interpreter, _arguments: &Arguments<'_>) -> Result<Value> {
                self(lisp, $(_arguments.get($index)?),*).into_lisp()
            }
        }
    )*};
}

native_functions! {
    ()
    (A 0)
    (A 0 B 1)
    (A 0 B 1 C 2)
    (A 0 B 1 C 2 D 3)
    (A 0 B 1 C 2 D 3 E 4)
    (A 0 B 1 C 2 D 3 E 4 F 5)
}
