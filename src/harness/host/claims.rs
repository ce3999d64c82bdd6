//! What the text of a submission seems to define. The Lisp needs to know before it reads a form,
//! since a name of its own or of a support file must first be set free.

use std::collections::BTreeSet;
use std::fmt;

use super::lisp_names;
use crate::harness::syntax::{Definition, Outline};

#[derive(Default)]
pub struct Claims {
    functions: BTreeSet<String>,
    /// A method adds to a generic function of the Lisp, and replaces any other.
    methods: BTreeSet<String>,
    variables: BTreeSet<String>,
    repeated: BTreeSet<String>,
}

impl Claims {
    pub fn of(outline: &Outline) -> Self {
        let mut claims = Self::default();
        for node in outline.forms.iter().flat_map(|form| form.node().walk()) {
            let is_method = node.head().is_some_and(|it| it.is_one_of(&["defmethod"]));
            match Definition::of(node) {
                Some(Definition::Function(name)) if is_method => claims.methods.extend([name]),
                Some(Definition::Function(name)) => {
                    claims.repeated.extend(claims.functions.replace(name));
                }
                Some(Definition::Variable(name)) => claims.variables.extend([name]),
                Some(Definition::Structure(_)) | None => {}
            }
        }
        claims
    }

    pub fn withdraw(&mut self, names: &[String]) {
        for claimed in [&mut self.functions, &mut self.methods, &mut self.variables] {
            claimed.retain(|name| !names.contains(name));
        }
    }
}

/// As arguments for the driver's `begin`.
impl fmt::Display for Claims {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [functions, methods, variables, repeated] = [
            &self.functions,
            &self.methods,
            &self.variables,
            &self.repeated,
        ]
        .map(lisp_names);
        write!(
            out,
            ":functions {functions} :methods {methods} :variables {variables} :repeated {repeated}"
        )
    }
}
