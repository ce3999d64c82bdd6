//! Finding cases: in the binary, in case files, and in folders of `input` and `output`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::transcript::read_test;
use super::{Case, Script, Topic, read_cases};
use crate::harness::assignment::Assignment;
use crate::harness::language::tr;
use crate::harness::syntax::{Node, Tree};
use crate::harness::text::{self, InputError, TextFile};

/// Deeper than this, folders are taken to link to themselves.
const MOST_DEPTH: usize = 16;

/// Where cases are kept on disk.
pub enum SuiteFile {
    Cases(PathBuf),
    /// A folder with an `input` and an `output`.
    Test {
        id: String,
        folder: PathBuf,
    },
}

/// The cases that some paths hold.
#[derive(Default)]
pub struct Loaded<'a> {
    pub cases: Vec<Case<'a>>,
    /// What is wrong with each `testNN` folder that had to be left out.
    pub unusable: Vec<InputError>,
}

/// The assignment's own conformance cases.
pub fn embedded(assignment: &Assignment) -> Result<Vec<Case<'_>>, InputError> {
    let (mut cases, tests) = (Vec::new(), assignment.test_folders());
    for file in (assignment.cases.iter()).filter(|it| tests.is_empty() || holds_cases(&it.text)) {
        cases.extend(read_cases(assignment, &file.name, &file.text)?);
    }
    for (id, folder) in tests {
        cases.push(marking_test(assignment, id, &folder)?);
    }
    distinct(cases)
}

/// The cases at or under each path. A path with none is an error.
pub fn load<'a>(assignment: &'a Assignment, paths: &[PathBuf]) -> Result<Loaded<'a>, InputError> {
    let (mut cases, mut unusable) = (Vec::new(), Vec::new());
    for path in paths {
        let before = cases.len() + unusable.len();
        for file in find(path)? {
            match file {
                SuiteFile::Cases(path) => {
                    let file = TextFile::read(&path)?;
                    cases.extend(read_cases(assignment, &file.name, &file.text)?);
                }
                SuiteFile::Test { id, folder } => {
                    // Two folders can both have a test02.
                    let id = if paths.len() > 1 {
                        folder.display().to_string()
                    } else {
                        id
                    };
                    match test(assignment, id, &folder) {
                        Ok(case) => cases.push(case),
                        Err(error) => unusable.push(error),
                    }
                }
            }
        }
        if cases.len() + unusable.len() == before {
            return Err(InputError::new(
                path.display(),
                "no cases here: expected .lisp case files or testNN/{input,output} folders",
            ));
        }
    }
    let cases = distinct(cases)?;
    Ok(Loaded { cases, unusable })
}

/// Whether a Lisp file is meant as cases. Among tests there may be scripts and support files.
fn holds_cases(text: &str) -> bool {
    let tree = Tree::of(text);
    let is_case = |form: Node| {
        form.head()
            .is_some_and(|it| it.is_one_of(&["case", "check"]))
    };
    let mut forms = tree.root().children().filter(|&form| is_case(form));
    forms.any(|form| {
        form.children()
            .any(|it| it.is_one_of(&[":clause", ":says"]))
    })
}

/// A test marks the last of the manifest's functions that it calls, since that rests on the others.
pub fn marking_test<'a>(
    assignment: &'a Assignment,
    id: String,
    folder: &Path,
) -> Result<Case<'a>, InputError> {
    let test = test(assignment, id, folder)?;
    let symbols = test.scripts.iter().flat_map(Script::symbols);
    let called: Vec<_> = symbols.filter_map(|it| assignment.part(it)).collect();
    let marked = assignment
        .marked()
        .filter(|part| called.iter().any(|it| it.name() == part.name()));
    let topic = marked.last().and_then(|part| {
        Some(Topic {
            part,
            clause: part.clauses.first()?,
            says: tr!("course-test", test = &test.id),
            delivery: part.delivery(),
            is_conclusive: false,
        })
    });
    match topic {
        Some(_) => Ok(Case { topic, ..test }),
        None => Err(InputError::new(
            test.file,
            "this test calls none of the functions in assignment.toml",
        )),
    }
}

fn distinct(cases: Vec<Case<'_>>) -> Result<Vec<Case<'_>>, InputError> {
    let mut seen = HashMap::new();
    for case in &cases {
        if let Some(other) = seen.insert(&case.id, &case.file) {
            return Err(InputError::new(
                &case.file,
                format!("the id {} is taken by a case in {other}", case.id),
            ));
        }
    }
    Ok(cases)
}

/// The case files and test folders at or under `root`, in order.
pub fn find(root: &Path) -> Result<Vec<SuiteFile>, InputError> {
    if !root.is_dir() {
        return Ok(vec![SuiteFile::Cases(root.to_owned())]);
    }
    let mut found = Vec::new();
    walk(root, root, 0, &mut found)?;
    if found.iter().any(|it| matches!(it, SuiteFile::Test { .. })) {
        found.retain(|file| match file {
            SuiteFile::Cases(path) => text::read(path).map_or(true, |it| holds_cases(&it)),
            SuiteFile::Test { .. } => true,
        });
    }
    Ok(found)
}

fn walk(
    root: &Path,
    folder: &Path,
    depth: usize,
    found: &mut Vec<SuiteFile>,
) -> Result<(), InputError> {
    if folder.join("input").is_file() || folder.join("output").is_file() {
        found.push(SuiteFile::Test {
            id: test_id(root, folder),
            folder: folder.to_owned(),
        });
        return Ok(());
    }
    if depth > MOST_DEPTH {
        return Err(InputError::new(
            folder.display(),
            format!("folders nest more than {MOST_DEPTH} deep"),
        ));
    }
    let entries = folder
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.map_err(|error| InputError::new(folder.display(), error))?;
    paths.sort();
    for path in paths {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if name.starts_with('.') || name == "__macosx" {
            continue;
        } else if path.is_dir() {
            walk(root, &path, depth + 1, found)?;
        } else if name.ends_with(".lisp") {
            found.push(SuiteFile::Cases(path));
        }
    }
    Ok(())
}

fn test_id(root: &Path, folder: &Path) -> String {
    let parts: Vec<_> = folder
        .strip_prefix(root)
        .unwrap_or(folder)
        .iter()
        .map(|part| part.to_string_lossy())
        .collect();
    match parts.join("/") {
        id if id.is_empty() => folder
            .file_name()
            .map_or(".".into(), |name| name.to_string_lossy().into_owned()),
        id => id,
    }
}

fn test<'a>(assignment: &Assignment, id: String, folder: &Path) -> Result<Case<'a>, InputError> {
    let input = folder.join("input");
    let file = input.display().to_string();
    let forms = read_test(assignment, &file, &text::read(&input)?)?;
    let output = text::read(&folder.join("output"))?;
    Ok(Case {
        id,
        file,
        topic: None,
        check: None,
        scripts: vec![Script::of_test(forms, output)],
    })
}
