//! The first files of a new assignment: a small one to learn from, or one drawn from a solution.

mod checks;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use checks::Drafter;
use include_dir::{Dir, include_dir};
use itertools::Itertools;
use toml::Value;

use crate::harness::assignment::{Assignment, CASES, MANIFEST, MODEL, STATEMENT, SUPPORT};
use crate::harness::export::Bundle;
use crate::harness::host::Dialect;
use crate::harness::suite::{self, SuiteFile};
use crate::harness::syntax::{Node, Outline, TopLevel};
use crate::harness::text::{self, TextFile, one_line};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples/runs");

/// A guess that makes the model loop should not keep the teacher waiting.
const HASTY: &str = "limits = { form-seconds = 0.3 }\n";

#[derive(Default)]
pub struct Draft {
    pub files: Bundle,
    /// What is left for the teacher to do.
    pub remarks: Vec<String>,
}

/// A `defun` of the solution.
struct Function<'a> {
    name: String,
    clause: String,
    form: Node<'a>,
}

pub fn starter(name: &str) -> Draft {
    let mut draft = Draft::default();
    let name = format!("name = {}", Value::from(name));
    for file in STARTER.files().chain(STARTER.dirs().flat_map(Dir::files)) {
        let text = text::decode(file.contents()).replace(r#"name = "runs""#, &name);
        draft.files.add(file.path().to_string_lossy(), text);
    }
    draft
}

pub fn from_solution(
    name: &str,
    path: &Path,
    tests: Option<&Path>,
    (dialect, sandboxed): (Option<Dialect>, bool),
) -> Result<Draft> {
    let model = TextFile::read(path)?;
    let outline = Outline::of(&model.name, &model.text);
    if let Some(flaw) = outline.flaws.first() {
        bail!("{}: {}", flaw.place, flaw.cause);
    }
    let functions = functions(&outline);
    ensure!(
        !functions.is_empty(),
        "{}: it defines no function with defun",
        model.name
    );
    let mut draft = Draft::default();
    let mut support = Vec::new();
    for file in outline
        .forms
        .iter()
        .filter_map(|it| loaded_by(it, path))
        .unique()
    {
        let file = TextFile::read(&file)?;
        let inside = format!("{SUPPORT}{}", file.bare_name());
        draft.files.add(&inside, file.text);
        support.push(inside);
    }
    let manifest = manifest(name, dialect, support, &functions);
    draft.files.add(MODEL, model.text.as_str());
    draft.files.add(STATEMENT, statement(name, &functions));

    let scratch = tempfile::tempdir()?;
    draft.files.write_folder(scratch.path())?;
    std::fs::write(scratch.path().join(MANIFEST), format!("{HASTY}{manifest}"))?;
    let in_scratch = scratch.path().join(MODEL).display().to_string();
    let renamed = |cause: String| anyhow!(cause.replace(&in_scratch, &model.name));
    let assignment =
        Assignment::open(scratch.path(), None, sandboxed).map_err(|it| renamed(it.to_string()))?;
    suite::answered(&assignment, Vec::new(), 0, 0.0).map_err(|it| renamed(it.0))?;

    let (mut drafter, mut checks) = (Drafter::new(&assignment), Vec::new());
    for function in &functions {
        checks.push(drafter.check(function).unwrap_or_else(|skeleton| {
            let name = &function.name;
            draft.remarks.push(format!(
                "No guessed input suits {name}, so its check is commented out."
            ));
            skeleton
        }));
    }
    draft
        .remarks
        .extend(outline.forms.iter().filter_map(offer_structure));
    let header = include_str!("checks-header.lisp");
    draft.files.add(
        format!("{CASES}checks.lisp"),
        format!("{header}\n{}", checks.join("\n")),
    );
    draft.files.add(MANIFEST, manifest);
    if let Some(tests) = tests {
        draft.take_in(&assignment, tests)?;
    }
    Ok(draft)
}

impl Draft {
    fn take_in(&mut self, assignment: &Assignment, tests: &Path) -> Result<()> {
        let is_test = |file| match file {
            SuiteFile::Test { id, folder } => Some((id, folder)),
            SuiteFile::Cases(_) => None,
        };
        let found = Vec::from_iter(suite::find(tests)?.into_iter().filter_map(is_test));
        ensure!(
            !found.is_empty(),
            "{}: there is no testNN/input here",
            tests.display()
        );
        for (id, folder) in found {
            if let Err(error) = suite::marking_test(assignment, id.clone(), &folder) {
                self.remarks.push(format!("Left out {error}"));
                continue;
            }
            for file in ["input", "output"] {
                self.files.add(
                    format!("{CASES}{id}/{file}"),
                    text::read_bytes(&folder.join(file))?,
                );
            }
        }
        Ok(())
    }
}

fn functions(outline: &Outline) -> Vec<Function<'_>> {
    let defuns = outline.forms.iter().filter(|it| it.head() == Some("DEFUN"));
    let named =
        defuns.filter_map(|it| Some((it.node().child(1)?.word()?.to_lowercase(), it.node())));
    let function = |((name, form), number)| Function {
        name,
        clause: format!("FUN-{number}"),
        form,
    };
    named
        .unique_by(|it| it.0.clone())
        .zip(1..)
        .map(function)
        .collect()
}

/// A structure may be only the solution's own business, so listing it is left to the teacher.
fn offer_structure(form: &TopLevel) -> Option<String> {
    let named = |node: Node| {
        Some(
            node.word()
                .or_else(|| node.child(0)?.word())?
                .to_lowercase(),
        )
    };
    let form = Some(form.node()).filter(|_| form.head() == Some("DEFSTRUCT"))?;
    let mut names = form.children().skip(1).filter_map(named);
    let name = names.next()?;
    let mut functions = vec![format!("make-{name}")];
    functions.extend(names.map(|slot| format!("{name}-{slot}")));
    Some(format!(
        "If students must define {name}, list it as a function with kind.structure = {}.",
        Value::from(functions)
    ))
}

/// The file beside the solution that a form loads.
fn loaded_by(form: &TopLevel, solution: &Path) -> Option<PathBuf> {
    let name = form
        .strings()
        .next()
        .filter(|_| form.head() == Some("LOAD"))?;
    let file = solution.with_file_name(Path::new(&name).file_name()?);
    Some(file.with_extension("lisp")).filter(|it| it.is_file())
}

fn manifest(
    name: &str,
    dialect: Option<Dialect>,
    support: Vec<String>,
    functions: &[Function],
) -> String {
    let mut manifest = format!("format = 1\nname = {}\n", Value::from(name));
    manifest.extend(dialect.map(|it| format!("lisp = \"{}\"\n", it.program())));
    if !support.is_empty() {
        manifest += &format!("support = {}\n", Value::from(support));
    }
    manifest += "\n# Set each weight. Delete the helpers that students need not write, with their\n\
                 # clauses and checks.\n";
    for Function { name, clause, .. } in functions {
        let is_predicate = name.ends_with("-p") || name.ends_with('?');
        let kind = if is_predicate {
            "kind = \"predicate\"\n"
        } else {
            ""
        };
        let name = Value::from(name.as_str());
        manifest +=
            &format!("\n[[function]]\nname = {name}\nclauses = [\"{clause}\"]\nweight = 1\n{kind}");
    }
    manifest
}

fn statement(name: &str, functions: &[Function]) -> String {
    let clause = |it: &Function| {
        let call = [it.name.as_str()]
            .into_iter()
            .chain(it.parameters())
            .join(" ");
        format!("- **{}** `({call})`: {}\n", it.clause, it.sentence())
    };
    format!(
        "# {name}\n\n{}",
        String::from_iter(functions.iter().map(clause))
    )
}

impl<'a> Function<'a> {
    /// Those that every call must give.
    fn parameters(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let all = self.form.child(2).into_iter().flat_map(Node::children);
        all.map_while(Node::word)
            .take_while(|it| !it.starts_with('&'))
    }

    fn sentence(&self) -> String {
        let documentation = self
            .form
            .child(4)
            .and(self.form.child(3))
            .and_then(Node::string);
        let text = documentation.filter(|it| !it.trim().is_empty());
        let text = text.unwrap_or(format!("{} gives the right value.", self.name));
        one_line(&text.replace("\\\"", "\""), 400)
    }
}
