//! Whatever supplies an assignment's expected values, behind one face.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::{Assignment, Generator, Model, Native, Part, Picture, Source};
use crate::harness::host::Kit;
use crate::harness::lisp::{
    self, Datum, Evaluation, Fault, Form, Implementation, Interpreter, ReadError, Reference,
};

pub enum Oracle {
    /// A built-in assignment's Rust.
    Native(Native),
    /// A teacher's solution, in a real Lisp.
    Model(Arc<Model>),
}

/// An oracle that takes forms one at a time, and remembers those before.
pub enum Prompt<'a> {
    Reference(Box<Interpreter>),
    Model(&'a Model, Vec<Form>),
}

impl Assignment {
    pub fn native(&self) -> Option<&Native> {
        match &self.oracle {
            Oracle::Native(native) => Some(native),
            Oracle::Model(_) => None,
        }
    }

    pub fn model(&self) -> Option<&Arc<Model>> {
        match &self.oracle {
            Oracle::Native(_) => None,
            Oracle::Model(model) => Some(model),
        }
    }

    /// What messages call the oracle.
    pub fn oracle_name(&self) -> &'static str {
        self.model().map_or("the reference", |_| "the model")
    }

    /// The forms of a text, in as much of Lisp as the oracle knows.
    pub fn read_forms(&self, text: &str) -> Result<Vec<Form>, ReadError> {
        match self.oracle {
            Oracle::Native(_) => lisp::read(text),
            Oracle::Model(_) => lisp::read_any(text),
        }
    }

    /// What the oracle makes of `forms`, in a fresh environment.
    pub fn answer(&self, forms: &[Form]) -> Result<Vec<Evaluation>, Fault> {
        match &self.oracle {
            Oracle::Native(it) => Reference::new(&it.library).evaluate(forms, Duration::MAX),
            Oracle::Model(model) => model.evaluate(forms, true),
        }
    }

    pub fn prompt(&self) -> Prompt<'_> {
        match &self.oracle {
            Oracle::Native(it) => Prompt::Reference(Interpreter::new(&it.library).into()),
            Oracle::Model(model) => Prompt::Model(model, Vec::new()),
        }
    }

    /// Draws a value that reads better as a picture.
    pub fn draw(&self, value: &Datum) -> Option<Picture> {
        match &self.oracle {
            Oracle::Native(native) => (native.draw)(value),
            Oracle::Model(model) => model.draw(value),
        }
    }

    pub fn generators(&self) -> &[Generator] {
        self.native().map_or(&[], |native| &native.generators)
    }

    pub fn sources(&self) -> &[Source] {
        self.native().map_or(&[], |native| &native.sources)
    }

    /// What a submission's Lisp needs to run `forms`. A teacher's other helpers stay out of it,
    /// since a judge or a generator may give the solution away.
    pub fn kit<'a>(&self, forms: impl Iterator<Item = &'a Form>) -> Kit {
        let Some(model) = self.model() else {
            return self.kit_with(self.lisp.helpers.text.clone());
        };
        let used = forms.flat_map(|form| form.datum().symbols());
        let (used, helpers) = (BTreeSet::from_iter(used), self.helpers());
        let needed = helpers.needed_by(used.into_iter().map(str::to_lowercase));
        let helpers = needed.iter().map(|it| it.text.clone() + "\n").collect();
        model.vocabulary.added_to(self.kit_with(helpers))
    }

    pub(super) fn kit_with(&self, helpers: String) -> Kit {
        let functions = self.marked().filter(|part| !part.is_structure());
        let is_listed = |name: &str| self.lisp.support.iter().any(|it| it.bare_name() == name);
        let handouts = self.lisp.handouts.iter().map(|(name, _)| name.clone());
        let structures = self.marked().filter(|it| it.is_structure()).map(Part::name);
        let implied =
            structures.flat_map(|it| [it.into(), format!("{it}-p"), format!("copy-{it}")]);
        Kit {
            loadable: handouts
                .filter(|it| it.ends_with(".lisp") && !is_listed(it))
                .collect(),
            aliased: Vec::new(),
            support: self.lisp.support_text(),
            files: self.lisp.handouts.clone(),
            helpers,
            api: self.api().map(str::to_owned).collect(),
            replaceable: functions.map(|part| part.name.clone()).collect(),
            symbols: implied.chain(self.lisp.symbols.clone()).collect(),
        }
    }
}

impl Prompt<'_> {
    /// What `form` comes to, and how the opaque objects in its value look.
    pub fn eval(&mut self, form: &Form) -> Result<(Evaluation, Vec<Datum>), Fault> {
        match self {
            Self::Reference(interpreter) => Ok(interpreter.eval_and_look(form)),
            // Each request has a fresh process, so the earlier forms run again.
            Self::Model(model, earlier) => {
                let last = model
                    .evaluate(&[&earlier[..], std::slice::from_ref(form)].concat(), true)?
                    .pop();
                let last = last.ok_or_else(|| Fault("the model gave no answer".into()))?;
                earlier.extend((!last.outcome.is_stop()).then(|| form.clone()));
                Ok((last, Vec::new()))
            }
        }
    }
}
