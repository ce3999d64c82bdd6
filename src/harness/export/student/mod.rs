//! The students' kit: tests that need only a Lisp, and hold no answer. See `docs/kit.md`.

mod cases;
mod helpers;
mod messages;
mod selection;
mod skeleton;
mod statement;
mod writing;

use anyhow::{Result, ensure};
use include_dir::{Dir, include_dir};
use itertools::Itertools;
use rayon::prelude::*;

pub use selection::{Omission, Selection};
use writing::{ascii, folds, keyword, lines, record, strings};

use super::Bundle;
use crate::harness::assignment::{Assignment, Axes, Part};
use crate::harness::language::tr;
use crate::harness::lisp::Datum;
use crate::harness::syntax::Outline;

static RUNNER: Dir = include_dir!("$CARGO_MANIFEST_DIR/lisp-fixtures/kit/runner");
const TESTS: &str = include_str!("../../../../lisp-fixtures/kit/tests.lisp");
/// The grader's own, so that the kit and the final grade agree on whose each name is.
const NAMES: &str = include_str!("../../../../lisp-fixtures/driver/names.lisp");

pub fn bundle(selection: &Selection) -> Result<Bundle> {
    let assignment = selection.assignment;
    let mut bundle = Bundle::default();
    bundle.add("README.md", readme(selection));
    bundle.add("skeleton.lisp", skeleton::of(assignment, &selection.parts));
    bundle.add("tests.lisp", TESTS);
    statement::add(&mut bundle, assignment);
    bundle.add("kit/runner/names.lisp", NAMES);
    for file in RUNNER.files() {
        let path = format!("kit/runner/{}", file.path().display());
        bundle.add(path, file.contents());
    }
    let data = data_files(selection);
    for (path, text) in &data {
        bundle.add(format!("kit/{path}.lisp"), ascii(text));
    }
    let texts = data.iter().map(|(_, text)| text.as_str());
    bundle.add("kit/folds.lisp", folds(texts));
    add_handouts(&mut bundle, assignment)?;
    Ok(bundle)
}

fn readme(selection: &Selection) -> String {
    let example = selection.parts.iter().rfind(|it| selection.asks_for(it));
    let function = example.map_or("", |part| part.name());
    let assignment = selection.assignment.name.as_str();
    tr!("kit-readme", assignment = assignment, function = function) + "\n"
}

fn add_handouts(bundle: &mut Bundle, assignment: &Assignment) -> Result<()> {
    let lisp = &assignment.lisp;
    let support = (lisp.support.iter()).map(|it| (it.bare_name(), it.text.as_bytes()));
    let others = lisp.handouts.iter().map(|(name, it)| (&**name, &**it));
    for (name, bytes) in support.chain(others).unique_by(|(name, _)| *name) {
        let mut taken = bundle.0.iter().flat_map(|(path, _)| path.split('/').next());
        ensure!(
            !taken.any(|it| it.eq_ignore_ascii_case(name)),
            "the support file {name} has the name of one of the kit's own; rename it"
        );
        bundle.add(name, bytes);
    }
    Ok(())
}

/// What the runner reads, each file by its path in `kit`, less the extension.
fn data_files(selection: &Selection) -> Vec<(String, String)> {
    let numbered = selection.parts.par_iter().enumerate();
    let cases = numbered.flat_map_iter(|(index, part)| {
        let (cases, details) = cases::files(selection, part);
        let path = |folder| format!("{folder}/{}", index + 1);
        [(path("cases"), cases), (path("details"), details)]
    });
    let helpers = &selection.helpers.outline.forms;
    let helpers = helpers.iter().map(|it| &it.text).join("\n\n");
    let mut files = vec![
        ("assignment".to_owned(), description(selection)),
        ("helpers".to_owned(), helpers + "\n"),
        ("messages".to_owned(), messages::file()),
    ];
    files.par_extend(cases);
    files
}

fn description(selection: &Selection) -> String {
    let assignment = selection.assignment;
    let kit = assignment.kit(std::iter::empty());
    // The other symbols come from the model, or from hidden cases.
    let mentioned = selection.mentions();
    let is_public = |name: &&String| mentioned.contains(*name) || assignment.native().is_some();
    let implied = (selection.parts.iter().filter(|it| it.is_structure())).map(|it| it.name());
    let symbols = kit.symbols.iter().filter(is_public).map(String::as_str);
    let upper = |name: &str| name.to_uppercase();
    let part = |part: &&Part| {
        record([
            ("name", Datum::String(part.name().to_owned())),
            ("functions", strings(part.names().map(upper))),
            ("clauses", strings(&part.clauses)),
            ("asked", selection.asks_for(part).into()),
        ])
    };
    let statement = assignment.local_statement();
    let clauses = selection.parts.iter().flat_map(|it| &it.clauses).unique();
    let rule = |id: &String| strings([id, statement.rule(id).unwrap_or_default()]);
    let support = assignment.lisp.support.iter().map(|it| it.bare_name());
    let axes = (assignment.model()).map_or(Axes::Upward, |_| Axes::Downward);
    let entries = [
        ("support", strings(support)),
        ("loadable", strings(&kit.loadable)),
        ("api", strings(assignment.api().map(upper))),
        ("symbols", strings(symbols.chain(implied).map(upper))),
        ("drawer", strings(selection.drawer.map(upper))),
        ("axes", cases::axes(axes)),
        ("keeps-state", may_keep_state(selection).into()),
        (
            "parts",
            Datum::List(selection.parts.iter().map(part).collect()),
        ),
        ("rules", Datum::List(clauses.map(rule).collect())),
    ];
    lines(entries.map(|(key, value)| Datum::List(vec![keyword(key), value])))
}

/// Whether a case may count on starting from a Lisp that has only just loaded.
fn may_keep_state(selection: &Selection) -> bool {
    let support = Outline::of("", &selection.assignment.lisp.support_text());
    let helpers = &selection.helpers.outline;
    let mut forms = support.forms.iter().chain(&helpers.forms);
    let model = selection.assignment.model();
    model.is_some_and(|it| it.may_keep_state())
        || forms.any(|it| it.is_special_variable() || matches!(it.head(), Some("LET" | "LET*")))
}
