//! Turns plain data into live values, and back.

use std::fmt;
use std::rc::Rc;

use super::handle::AnyHandle;
use super::{Value, letters};
use crate::harness::lisp::reader::MAX_NESTING;
use crate::harness::lisp::{Datum, Library, Result, Signal, Structure, budget};

/// The most objects in a value that is returned or printed.
const MAX_OBJECTS: usize = 1_000_000;

/// The most objects that are worth going through to show a value to a person.
const SMALL: usize = 1000;

/// How much of a value an error message shows, in characters.
const EXCERPT: usize = 60;

impl Value {
    /// A new object that looks like the datum. The library knows the structures.
    pub(in crate::harness::lisp) fn from_datum(datum: &Datum, library: &Library) -> Result<Self> {
        let each = |items: &[Datum]| {
            items
                .iter()
                .map(|item| Self::from_datum(item, library))
                .collect::<Result<_>>()
        };
        Ok(match datum {
            Datum::Symbol(name) => Self::exact_symbol(&letters::name_as_read(name)),
            Datum::Number(number) => Self::Number(number.clone()),
            Datum::Character(c) => Self::Character(*c),
            Datum::String(text) => Self::string(text),
            Datum::List(items) => Self::list(each(items)?),
            Datum::Dotted(items, tail) => {
                Self::dotted(each(items)?, Self::from_datum(tail, library)?)
            }
            Datum::Array { dimensions, cells } => Self::array(dimensions.clone(), each(cells)?),
            Datum::Structure { name, slots } => {
                let (structure, defaults) = library.structure_named(name)?;
                let instance = structure.instance(each(defaults)?);
                for (slot, value) in slots.iter().rev() {
                    Structure::set(
                        structure,
                        &instance,
                        slot,
                        Self::from_datum(value, library)?,
                    )?;
                }
                instance
            }
            Datum::Opaque(text) | Datum::Verbatim(text, _) => {
                return Err(Signal::error(format!("{text} cannot be read")));
            }
        })
    }

    /// A snapshot of the value as plain data.
    pub fn to_datum(&self) -> Result<Datum> {
        let mut snapshot = Snapshot::within(MAX_OBJECTS);
        let datum = snapshot.of(self, 0).ok_or_else(|| {
            Signal::memory(format!(
                "a value is circular, nested more than {MAX_NESTING} deep or made of more than {MAX_OBJECTS} objects"
            ))
        })?;
        budget::spend(MAX_OBJECTS - snapshot.objects_left)?;
        Ok(datum)
    }

    /// What each opaque object in the value looks like, in printing order.
    pub(in crate::harness::lisp) fn appearances(&self) -> Vec<Datum> {
        let mut snapshot = Snapshot::within(SMALL);
        snapshot.of(self, 0);
        snapshot.handles.iter().map(|it| it.appearance()).collect()
    }
}

/// A copy in progress, which gives up on what is too large or too deep.
struct Snapshot {
    objects_left: usize,
    handles: Vec<Rc<dyn AnyHandle>>,
}

impl Snapshot {
    fn within(objects_left: usize) -> Self {
        Self {
            objects_left,
            handles: Vec::new(),
        }
    }

    fn of(&mut self, value: &Value, depth: usize) -> Option<Datum> {
        self.count(1).filter(|()| depth <= MAX_NESTING)?;
        Some(match value {
            Value::Nil => Datum::NIL,
            Value::Symbol(symbol) => Datum::Symbol(symbol.name().into()),
            Value::Number(number) => Datum::Number(number.clone()),
            Value::Character(c) => Datum::Character(*c),
            Value::Cons(_) => self.list(value.clone(), depth)?,
            Value::Array(array) => {
                self.count(array.len())?;
                if array.is_string() {
                    return Some(Datum::String(array.text()));
                }
                Datum::Array {
                    dimensions: array.dimensions().into(),
                    cells: self.each(&array.items(), depth)?,
                }
            }
            Value::Structure(instance) => {
                let Structure { name, slots } = instance.structure;
                let values = self.each(&instance.values(), depth)?;
                Datum::Structure {
                    name: name.into(),
                    slots: slots.iter().map(|&slot| slot.into()).zip(values).collect(),
                }
            }
            Value::Function(function) => Datum::Opaque(format!("#<FUNCTION {}>", function.name())),
            Value::Handle(handle) => {
                self.handles.push(Rc::clone(handle));
                Datum::Opaque(format!("#<{}>", handle.name()))
            }
        })
    }

    fn count(&mut self, objects: usize) -> Option<()> {
        self.objects_left = self.objects_left.checked_sub(objects)?;
        Some(())
    }

    fn each(&mut self, values: &[Value], depth: usize) -> Option<Vec<Datum>> {
        values
            .iter()
            .map(|value| self.of(value, depth + 1))
            .collect()
    }

    fn list(&mut self, mut rest: Value, depth: usize) -> Option<Datum> {
        let mut items = Vec::new();
        while let Value::Cons(cons) = rest {
            items.push(self.of(&cons.car.get(), depth + 1)?);
            rest = cons.cdr.get();
        }
        Some(Datum::dotted(items, self.of(&rest, depth + 1)?))
    }
}

/// A short excerpt, for an error message.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(datum) = Snapshot::within(SMALL).of(self, 0) else {
            return f.write_str("a very large value");
        };
        let text = datum.to_string();
        let ellipsis = if text.chars().count() > EXCERPT {
            "..."
        } else {
            ""
        };
        write!(f, "{text:.EXCERPT$}{ellipsis}")
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
