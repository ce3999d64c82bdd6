//! The teacher's own faulty edits of the model.

use std::collections::BTreeSet;

use super::Weakness;
use crate::harness::assignment::Assignment;
use crate::harness::grade::Grader;
use crate::harness::intake::Submission;
use crate::harness::lisp::Fault;
use crate::harness::syntax::{Outline, TopLevel};
use crate::harness::text::TextFile;

pub fn try_wrong(grader: &Grader, file: &TextFile) -> Result<Option<Weakness>, Fault> {
    let assignment = grader.exam.assignment;
    let wanted = to_blame(assignment, &file.text);
    if wanted.is_empty() {
        return Ok(Some(Weakness::Unlabelled(file.name.clone())));
    }
    let edit = Outline::of(&file.name, &file.text);
    if let Some(flaw) = edit.flaws.first() {
        return Err(Fault(format!("{}: {}", flaw.place, flaw.cause)));
    }
    let model = &assignment.lisp.model;
    let forms = overlaid(Outline::of(&model.name, &model.text).forms, edit.forms);
    let text = String::from_iter(forms.into_iter().map(|form| form.text + "\n"));
    let blamed = grader.grade(&Submission::of(&file.name, text))?.faulty;
    let is_exact = BTreeSet::from_iter(blamed.clone()) == wanted;
    let file = file.name.clone();
    Ok((!is_exact).then_some(Weakness::Misblamed {
        file,
        wanted,
        blamed,
    }))
}

/// The functions that the first line names before a colon.
fn to_blame(assignment: &Assignment, text: &str) -> BTreeSet<String> {
    let comment = text
        .trim_start()
        .lines()
        .next()
        .and_then(|it| it.strip_prefix(';'));
    let names = comment
        .and_then(|it| it.split(':').next())
        .unwrap_or_default();
    let parts = names
        .split([';', ',', ' '])
        .filter_map(|it| assignment.part(it));
    parts.map(|part| part.name().to_owned()).collect()
}

/// Each new definition takes the place of its namesake, after the new forms that came before it.
fn overlaid(mut forms: Vec<TopLevel>, edit: Vec<TopLevel>) -> Vec<TopLevel> {
    let mut waiting = Vec::new();
    for form in edit {
        let defined = form.definitions().next();
        waiting.push(form);
        let is_namesake = |old: &TopLevel| defined.is_some() && old.definitions().next() == defined;
        if let Some(index) = forms.iter().rposition(is_namesake) {
            forms.splice(index..=index, waiting.drain(..));
        }
    }
    [forms, waiting].concat()
}
