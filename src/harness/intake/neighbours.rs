//! The files around a loader that was named on the command line.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::format::Format;
use super::loads::resolve;
use super::tree::{Body, Folder, Node};
use super::unpack::Contents;
use crate::harness::text::InputError;

/// The folder may be somebody's whole home, so the search stops after this many names.
const MOST_NAMES: usize = 5000;

pub struct Neighbours {
    folder: PathBuf,
    /// The paths of this run, which are other people's work.
    run: Arc<BTreeSet<PathBuf>>,
}

impl Neighbours {
    /// Only a plain file has any, and not when its folder is being graded too.
    pub fn of(file: &Path, run: &Arc<BTreeSet<PathBuf>>) -> Option<Self> {
        let file = file.canonicalize().ok().filter(|path| path.is_file())?;
        let folder = file.parent()?.to_owned();
        let is_archive = Format::of_name(&file.to_string_lossy()).is_archive();
        (!is_archive && !folder.ancestors().any(|above| run.contains(above))).then(|| Self {
            folder,
            run: Arc::clone(run),
        })
    }

    /// Reads those that the teacher chose and those that are loaded, and no others.
    pub fn add_wanted(&self, contents: &mut Contents, chosen: &[String]) -> Result<(), InputError> {
        let mut wanted: Vec<_> =
            (chosen.iter().map(|path| (String::new(), path.clone()))).collect();
        let (mut listing, mut added, mut scanned) = (None, BTreeSet::new(), 0);
        loop {
            for source in contents.sources.iter().skip(scanned) {
                let loads = source.loads.iter();
                wanted.extend(loads.map(|load| (source.file.name.clone(), load.path.clone())));
            }
            scanned = contents.sources.len();
            let Some((loader, path)) = wanted.pop() else {
                return Ok(());
            };
            // Nearly every file loads the support file, which is not worth a search.
            let is_support = contents.vocabulary.names_support(&path);
            let beside;
            let files = if is_support {
                beside = self.lisp_files(1);
                &beside
            } else {
                listing.get_or_insert_with(|| self.lisp_files(MOST_NAMES))
            };
            let found = resolve(&loader, &path, files.iter().map(|file| file.name.as_str()));
            if let Some(file) = found.and_then(|index| files.get(index))
                && !contents.sources.iter().any(|it| it.file.name == file.name)
                && added.insert(file.name.clone())
            {
                contents.add(&file.name, &file.body)?;
                // A solution that is named like the support file is somebody else's.
                let is_loaded_support = is_support && !chosen.contains(&path);
                (contents.sources).pop_if(|it| {
                    is_loaded_support && it.file.name == file.name && !it.api.is_empty()
                });
            }
        }
    }

    /// Each under its path from the folder, the nearest first, until `most` names are seen.
    fn lisp_files(&self, most: usize) -> Vec<Node> {
        let mut folders = VecDeque::from([(String::new(), Folder::OnDisk(self.folder.clone()))]);
        let (mut files, mut seen) = (Vec::new(), 0);
        while seen < most
            && let Some((prefix, folder)) = folders.pop_front()
        {
            // A folder that cannot be listed is no part of what the teacher handed over.
            for node in folder.children().unwrap_or_default() {
                seen += 1;
                let name = format!("{prefix}{}", node.name);
                match node.body {
                    _ if node.disk_path().is_some_and(|path| self.run.contains(path)) => {}
                    Body::Folder(inner) => folders.push_back((name + "/", inner)),
                    Body::File(_) if Format::of_name(&name) == Format::Lisp => {
                        files.push(Node { name, ..node });
                    }
                    _ => {}
                }
            }
        }
        files
    }
}
