//! The helpers of an assignment's cases, and which of them a piece of code leads to.

use std::collections::BTreeSet;

use super::Assignment;
use crate::harness::syntax::{Outline, TopLevel, is_standard};

#[derive(Clone, Default)]
pub struct Helpers {
    pub outline: Outline,
    /// What a submission or a support file may call with no helper in between.
    hooks: BTreeSet<String>,
}

impl Assignment {
    pub fn helpers(&self) -> &Helpers {
        self.helpers.get_or_init(|| Helpers::of(self))
    }
}

impl Helpers {
    fn of(assignment: &Assignment) -> Self {
        let support = Outline::of("", &assignment.lisp.support_text());
        let defined = support.definitions().map(|it| it.name().to_owned());
        let called = support.forms.iter().flat_map(TopLevel::calls);
        let api = assignment.api().map(str::to_lowercase);
        Self {
            outline: Outline::of("", &assignment.lisp.helpers.text),
            hooks: defined.chain(called).chain(api).collect(),
        }
    }

    /// Those that these lower-case names lead to. A method of the helpers' own generic function
    /// needs a caller, as it may be a judge's.
    pub fn needed_by(&self, names: impl Iterator<Item = String>) -> Vec<&TopLevel> {
        let is_hook = |it: &str| self.hooks.contains(it) || is_standard(it) || it.contains(':');
        self.outline.needed_by(names, is_hook)
    }
}
