//! Joining the chosen files into one run of forms. Inside the sandbox, `load` does nothing.

use std::collections::BTreeSet;

use super::SourceFile;
use super::plan::{Plan, target};
use super::source::Source;
use crate::harness::syntax::Outline;

/// The files, and their forms. A loaded file stands just before the first form that loads it.
pub fn join(sources: &[Source], plan: &Plan) -> (Vec<SourceFile>, Outline) {
    let mut joiner = Joiner {
        sources,
        pending: plan.used.clone(),
        files: Vec::new(),
        outline: Outline::default(),
    };
    for &root in &plan.roots {
        joiner.splice(root);
    }
    (joiner.files, joiner.outline)
}

struct Joiner<'a> {
    sources: &'a [Source],
    pending: BTreeSet<usize>,
    files: Vec<SourceFile>,
    outline: Outline,
}

impl Joiner<'_> {
    fn splice(&mut self, file: usize) {
        if !self.pending.remove(&file) {
            return;
        }
        let source = &self.sources[file];
        self.files.push(source.file.clone());
        self.outline.flaws.extend_from_slice(&source.outline.flaws);
        let mut loads = source.loads.iter().peekable();
        for (index, form) in source.outline.forms.iter().enumerate() {
            while let Some(load) = loads.next_if(|load| load.form == index) {
                if let Some(part) = target(self.sources, source, &load.path) {
                    self.splice(part);
                }
            }
            self.outline.forms.push(form.clone());
        }
    }
}
