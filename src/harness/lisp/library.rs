//! What an assignment adds to the language: functions, constants, structures and a prelude.

use std::sync::Arc;

use foldhash::HashMap;

use super::native::{Native, NativeFunction};
use super::{Datum, Form, Optional, Result, Signal, Structure, Value};

/// The names that every fresh environment starts with. Build it once; cloning it is cheap.
///
/// A later definition replaces an earlier one, so a variant can start from another's library.
#[derive(Clone, Default)]
pub struct Library(Arc<Definitions>);

#[derive(Clone, Default)]
struct Definitions {
    functions: HashMap<String, Definition>,
    setters: HashMap<String, Arc<Native>>,
    constants: HashMap<String, Datum>,
    structures: HashMap<&'static str, (Structure, Vec<Datum>)>,
    set_up: Vec<Form>,
}

#[derive(Clone)]
pub(super) enum Definition {
    Native(Arc<Native>),
    /// Evaluated when an environment first needs it, which keeps a fresh one cheap.
    Defun(Form),
}

impl Library {
    /// Binds a Rust function. `signature` is its Lisp name and then its lambda list.
    ///
    /// ```text
    /// library.function("repeat text &optional times", |text: String, times: Option<usize>| {
    ///     text.repeat(times.unwrap_or(2))
    /// });
    /// ```
    ///
    /// The function has one [`FromLisp`](super::FromLisp) parameter for each in the lambda list,
    /// after an `&mut Interpreter` if it needs one, and returns any [`IntoLisp`](super::IntoLisp).
    pub fn function<Shape>(&mut self, signature: &str, function: impl NativeFunction<Shape>) {
        self.insert(Native::new(signature, move |lisp, arguments| {
            function.invoke(lisp, arguments)
        }));
    }

    /// Makes a function a place for `setf`. The new value is the first parameter, and the result.
    pub fn setter<Shape>(&mut self, signature: &str, function: impl NativeFunction<Shape>) {
        let mut native = Native::new(signature, move |lisp, arguments| {
            function.invoke(lisp, arguments)
        });
        let reader = native.name.clone();
        native.name = format!("(SETF {reader})");
        self.edit().setters.insert(reader, Arc::new(native));
    }

    /// Defines a constant.
    pub fn constant(&mut self, name: &str, value: Datum) {
        self.edit()
            .constants
            .insert(name.to_ascii_uppercase(), value);
    }

    /// Defines a structure's constructor, predicate, copier and accessors, as `defstruct` does.
    /// Slots that `defaults` does not name default to `NIL`.
    pub fn structure(&mut self, structure: Structure, defaults: &[(&str, Datum)]) {
        let Structure { name, slots } = structure;
        let default = |slot: &&str| {
            defaults
                .iter()
                .find(|(name, _)| name == slot)
                .map_or(Datum::NIL, |(_, datum)| datum.clone())
        };
        let defaults: Vec<_> = slots.iter().map(default).collect();
        self.edit()
            .structures
            .insert(name, (structure, defaults.clone()));

        self.insert(Native::new(
            &format!("make-{name} &key {}", slots.join(" ")),
            move |lisp, arguments| {
                let values = defaults.iter().enumerate().map(|(index, default)| {
                    arguments
                        .get::<Optional<Value>>(index)?
                        .0
                        .map_or_else(|| lisp.value_of(default), Ok)
                });
                Ok(structure.instance(values.collect::<Result<Vec<_>>>()?))
            },
        ));
        self.function(&format!("{name}-p object"), move |object: Value| {
            structure.check(&object).is_ok()
        });
        self.function(&format!("copy-{name} {name}"), move |instance: Value| {
            structure.copy(&instance)
        });
        for slot in slots {
            self.function(&format!("{name}-{slot} {name}"), move |instance: Value| {
                structure.get::<Value>(&instance, slot)
            });
            self.setter(
                &format!("{name}-{slot} new {name}"),
                move |new: Value, instance: Value| structure.set(&instance, slot, new),
            );
        }
    }

    /// Adds forms, usually `defun`s, that every fresh environment has evaluated. A Rust function
    /// outranks a `defun` of its name.
    /// An error inside one is reported at the position of its caller.
    #[must_use]
    pub fn with_prelude(mut self, forms: Vec<Form>) -> Self {
        for form in forms {
            let unplaced = Form::from(form.datum().clone());
            match form.datum().as_list() {
                Some([Datum::Symbol(head), Datum::Symbol(name), ..]) if head == "DEFUN" => {
                    let function = self.edit().functions.entry(name.clone());
                    function.or_insert(Definition::Defun(unplaced));
                }
                _ => self.edit().set_up.push(unplaced),
            }
        }
        self
    }

    /// The names of its functions and constants, in upper case and in order.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self
            .0
            .functions
            .keys()
            .chain(self.0.constants.keys())
            .map(String::as_str)
            .collect();
        names.sort_unstable();
        names
    }

    fn edit(&mut self) -> &mut Definitions {
        Arc::make_mut(&mut self.0)
    }

    fn insert(&mut self, native: Native) {
        self.edit()
            .functions
            .insert(native.name.clone(), Definition::Native(Arc::new(native)));
    }

    pub(super) fn function_named(&self, name: &str) -> Option<&Definition> {
        self.0.functions.get(name)
    }

    pub(super) fn setter_named(&self, name: &str) -> Option<&Arc<Native>> {
        self.0.setters.get(name)
    }

    pub(super) fn constant_named(&self, name: &str) -> Option<&Datum> {
        self.0.constants.get(name)
    }

    /// A structure and the defaults of its slots.
    pub(super) fn structure_named(&self, name: &str) -> Result<(Structure, &[Datum])> {
        let found = self
            .0
            .structures
            .get(name)
            .map(|(structure, defaults)| (*structure, defaults.as_slice()));
        found.ok_or_else(|| Signal::error(format!("no structure is named {name}")))
    }

    pub(super) fn set_up(&self) -> &[Form] {
        &self.0.set_up
    }
}
