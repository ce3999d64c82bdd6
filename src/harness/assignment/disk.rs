//! An assignment that is a teacher's folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::folder::{CASES, HARMLESS, HELPERS, MANIFEST, MODEL, STATEMENT, SUPPORT, WRONG, prose};
use super::manifest::Manifest;
use super::{Assignment, Folder, Model, Native, Oracle};
use crate::harness::host::Dialect;
use crate::harness::lisp;
use crate::harness::text::{self, InputError, TextFile};

/// The most that the files of one folder may hold.
const MOST_BYTES: usize = 64 << 20;

impl Assignment {
    /// Reads the folder at `path`, and those that it extends. Its model runs in `dialect`, or
    /// else in the manifest's.
    pub fn open(
        path: &Path,
        dialect: Option<Dialect>,
        sandboxed: bool,
    ) -> Result<Self, InputError> {
        let layers = layers(path, &mut Vec::new())?;
        let missing = |file: &str, holds: &str| {
            let cause = format!("there is no such file; it should hold {holds}");
            Err(InputError::new(path.join(file).display(), cause))
        };
        if !layers.iter().any(|layer| layer.file(STATEMENT).is_some()) {
            return missing(STATEMENT, "the rules");
        }
        let mut assignment = Self::read(&layers, None::<Native>)?;
        if assignment.lisp.model.name.is_empty() {
            return missing(MODEL, "a correct solution");
        }
        if assignment.marked().next().is_none() {
            let cause = "it lists no [[function]] to mark";
            return Err(InputError::new(path.join(MANIFEST).display(), cause));
        }
        let lisp = &mut assignment.lisp;
        lisp.dialect = dialect.unwrap_or(lisp.dialect);
        lisp.support
            .iter()
            .chain([&lisp.model, &lisp.helpers])
            .try_for_each(readable)?;
        assignment.oracle = Oracle::Model(Arc::new(Model::of(&assignment, sandboxed)));
        Ok(assignment)
    }

    /// The id and the place of each `testNN` folder among its cases.
    pub fn test_folders(&self) -> Vec<(String, PathBuf)> {
        let test = |(path, _): (&str, _)| {
            let id = path.strip_prefix(CASES)?.strip_suffix("/input")?;
            let input = PathBuf::from(self.files.file(path)?.name);
            Some((id.to_owned(), input.parent()?.to_owned()))
        };
        self.files.under(CASES).filter_map(test).collect()
    }
}

fn readable(file: &TextFile) -> Result<(), InputError> {
    let read = lisp::read_any(&file.text).map(drop);
    read.map_err(|it| InputError::new(format!("{}:{}", file.name, it.position), it.message))
}

/// The folder at `root`, after those that it extends. `above` has those that extend it.
fn layers(root: &Path, above: &mut Vec<PathBuf>) -> Result<Vec<Folder>, InputError> {
    if !root.join(MANIFEST).is_file() {
        let cause = format!("there is no {MANIFEST} here; `gabarito new` writes an assignment");
        return Err(InputError::new(root.display(), cause));
    }
    let manifest = Manifest::parse(TextFile::read(&root.join(MANIFEST))?)?;
    above.extend(root.canonicalize());
    let mut layers = match manifest.base() {
        None => Vec::new(),
        Some(base) => match root.join(base.get_ref()).canonicalize() {
            Ok(real) if !above.contains(&real) => layers(&root.join(base.get_ref()), above)?,
            Ok(_) => return Err(manifest.error(base.span(), "an assignment cannot extend itself")),
            Err(error) => return Err(manifest.error(base.span(), error.to_string())),
        },
    };
    // Nothing else is read, since submissions and reports may lie here too.
    let known = [MANIFEST, MODEL, HELPERS, CASES, SUPPORT, WRONG, HARMLESS];
    let paths = known.into_iter().chain(manifest.paths()).map(str::to_owned);
    layers.push(files(root, paths.chain(prose()))?);
    Ok(layers)
}

/// The files at or under those of `paths` that exist.
fn files(root: &Path, paths: impl Iterator<Item = String>) -> Result<Folder, InputError> {
    let (mut folder, mut size) = (Folder::default(), 0);
    for start in paths
        .map(|it| root.join(it.trim_start_matches("./")))
        .filter(|it| it.exists())
    {
        let entries = WalkDir::new(&start).follow_links(true).into_iter();
        for entry in entries.filter_entry(|it| !is_litter(&it.file_name().to_string_lossy())) {
            let entry = entry.map_err(|error| InputError::new(start.display(), error))?;
            if entry.file_type().is_file() {
                let (file, bytes) = (entry.path(), text::read_bytes(entry.path())?);
                size += bytes.len();
                if size > MOST_BYTES {
                    let cause = format!(
                        "the assignment is over the limit of {} MiB",
                        MOST_BYTES >> 20
                    );
                    return Err(InputError::new(file.display(), cause));
                }
                let path = file.strip_prefix(root).unwrap_or(file).to_string_lossy();
                folder.insert(&path.replace('\\', "/"), file.display().to_string(), bytes);
            }
        }
    }
    Ok(folder)
}

/// What an editor or a system leaves behind.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~') || name == "__MACOSX"
}
