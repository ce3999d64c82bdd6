//! Cutting what the teacher hands over into one entry for each submission.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::format::Format;
use super::naming::{is_spare, make_distinct, stem};
use super::neighbours::Neighbours;
use super::platform::Label;
use super::source::{Source, Vocabulary};
use super::tree::{Blob, Body, Folder, Node, Unread, fault_at};
use super::unpack::Contents;
use super::{Entry, Occasion, archive, solid};
use crate::harness::assignment::Assignment;
use crate::harness::finding::{Files, Refusal};
use crate::harness::text::InputError;

/// A class in any archive but a zip is held in memory whole.
const MOST_CLASS_BYTES: usize = 64 << 20;
/// More loose files than this are a class, whatever they define.
const MOST_PARTS: usize = 24;

/// The submissions in `paths`, by name. With `single`, each path is one.
pub fn find_submissions(
    assignment: &Assignment,
    paths: &[PathBuf],
    single: bool,
    occasion: Occasion,
) -> Result<Vec<Entry>, InputError> {
    let vocabulary = Vocabulary::of(assignment, occasion.delivery);
    let real = |path: &PathBuf| path.canonicalize().map_err(fault_at(path));
    let run = Arc::new(paths.iter().map(real).collect::<Result<BTreeSet<_>, _>>()?);
    let mut paths: Vec<&PathBuf> = paths.iter().collect();
    paths.sort();
    let mut roster = Roster {
        occasion,
        ..Roster::default()
    };
    for path in paths {
        let node = Node::at(path)?;
        roster.origin = real(path)?.to_string_lossy().into_owned().into();
        let class = if single { None } else { as_class(&node)? };
        match class {
            Some(class) => roster.add_class(path, &class, &vocabulary)?,
            None if single => roster.add_alone(node).neighbours = Neighbours::of(path, &run),
            None => {
                let folder = path.parent().unwrap_or(path);
                roster.add(folder, node).neighbours = Neighbours::of(path, &run);
            }
        }
    }
    let mut entries = roster.entries;
    make_distinct(entries.iter_mut().map(|entry| &mut entry.name));
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(entries)
}

#[derive(Default)]
struct Roster {
    origin: PathBuf,
    occasion: Occasion,
    entries: Vec<Entry>,
    /// Where the entry is of each student that a platform named, in each class.
    owners: HashMap<(PathBuf, (String, Option<String>)), usize>,
}

impl Roster {
    fn add_class(
        &mut self,
        path: &Path,
        class: &Folder,
        vocabulary: &Vocabulary,
    ) -> Result<(), InputError> {
        let (mut nodes, mut refused) = candidates(class.children_through_links()?, vocabulary)?;
        let mut shape = Shape::of(&nodes, vocabulary)?;
        while let [only] = nodes.as_slice()
            && let Some(wrapper) = as_wrapper(only)?
        {
            let (inner, also_refused) = candidates(wrapper.children()?, vocabulary)?;
            let inner_shape = Shape::of(&inner, vocabulary)?;
            if inner.is_empty() || inner_shape == Shape::Parts {
                break;
            }
            refused.extend(also_refused);
            (nodes, shape) = (inner, inner_shape);
        }
        if nodes.is_empty() && refused.is_empty() {
            return Err(InputError::new(path.display(), "it holds no submissions"));
        }
        let doubt = (shape != Shape::Class).then(|| Files::MaybeOneSubmission.found());
        for node in nodes.into_iter().chain(refused) {
            self.add(path, node).doubt.clone_from(&doubt);
        }
        Ok(())
    }

    /// Adds to the same student's entry, if there is one.
    fn add(&mut self, class: &Path, node: Node) -> &mut Entry {
        let Some(label) = Label::of(&node) else {
            return self.add_alone(node);
        };
        let next = self.entries.len();
        let owner = (class.to_owned(), label.owner());
        let index = *self.owners.entry(owner).or_insert(next);
        // No platform gives one student two files of one name, so these are two people's.
        let clashes = |other: &Node| !other.name.is_empty() && other.name == label.file;
        if (self.entries.get(index)).is_none_or(|entry| entry.nodes.iter().any(clashes)) {
            return self.add_alone(node);
        }
        let entry = &mut self.entries[index];
        let name = label.file;
        entry.nodes.push(Node { name, ..node });
        entry
    }

    fn add_alone(&mut self, node: Node) -> &mut Entry {
        let (name, student, file) = match (Label::of(&node), &node.body) {
            (Some(label), _) => (label.name(), Some(label.student), label.file),
            (None, Body::Folder(_)) => (node.name, None, String::new()),
            (None, _) => (stem(&node.name).to_owned(), None, node.name),
        };
        self.entries.push_mut(Entry {
            name,
            origin: self.origin.clone(),
            student,
            nodes: vec![Node {
                name: file,
                body: node.body,
            }],
            neighbours: None,
            doubt: None,
            occasion: self.occasion.clone(),
        })
    }
}

/// A folder, or an archive on disk that no platform named as one student's.
fn as_class(node: &Node) -> Result<Option<Folder>, InputError> {
    let format = Format::of_name(&node.name);
    match &node.body {
        _ if Label::of(node).is_some() => Ok(None),
        Body::Folder(folder) => Ok(Some(folder.clone())),
        // No platform makes these, so one that will not open is a student's.
        Body::File(Blob::OnDisk(path)) if format.is_solid() => Ok(open_class(path, format).ok()),
        Body::File(Blob::OnDisk(path)) if format.is_archive() => open_class(path, format).map(Some),
        _ => Ok(None),
    }
}

fn open_class(path: &Path, format: Format) -> Result<Folder, InputError> {
    let fail = |cause: Refusal| InputError::new(path.display(), cause);
    if format == Format::Zip {
        let file = File::open(path).map_err(fault_at(path))?;
        return archive::zip(BufReader::new(file)).map_err(fail);
    }
    let bytes = Blob::OnDisk(path.to_owned()).read(MOST_CLASS_BYTES);
    let bytes = bytes.and_then(|bytes| match Format::of_bytes(&bytes) {
        Some(Format::Gzip) => archive::gunzip(&bytes, MOST_CLASS_BYTES),
        _ => Ok(bytes),
    });
    match bytes {
        Ok(bytes) if format.is_solid() => {
            solid::open(format, &bytes, &mut { MOST_CLASS_BYTES }).map_err(fail)
        }
        Ok(bytes) => archive::tar(&bytes).map_err(fail),
        Err(Unread::Damaged(cause)) => Err(fail(cause)),
        Err(Unread::Disk(error)) => Err(error),
        Err(Unread::TooBig) => Err(InputError::new(
            path.display(),
            format!(
                "it is over the limit of {} MiB for a tar; unpack it and grade the folder",
                MOST_CLASS_BYTES >> 20
            ),
        )),
    }
}

/// An only child wraps the class if it is a folder, or an archive that a platform made.
fn as_wrapper(node: &Node) -> Result<Option<Folder>, InputError> {
    // A damaged archive is then one student's, and gets a row that says so.
    let Ok(Some(folder)) = as_class(node) else {
        return Ok(None);
    };
    let wraps = matches!(node.body, Body::Folder(_))
        || folder.children()?.iter().any(|it| Label::of(it).is_some());
    Ok(wraps.then_some(folder))
}

/// Those of `nodes` that could be somebody's work, and apart from them the refused paths.
fn candidates(
    nodes: Vec<Node>,
    vocabulary: &Vocabulary,
) -> Result<(Vec<Node>, Vec<Node>), InputError> {
    let names: BTreeSet<String> = nodes.iter().map(|node| node.name.clone()).collect();
    let (mut kept, mut refused) = (Vec::new(), Vec::new());
    for node in nodes {
        match node.body {
            Body::Refused(_) => refused.push(node),
            Body::File(_) if is_by_product(&node, &names, vocabulary)? => {}
            _ => kept.push(node),
        }
    }
    Ok((kept, refused))
}

/// A compiled file, an editor's backup, a tool's settings or the support file, lying among the submissions.
fn is_by_product(
    file: &Node,
    siblings: &BTreeSet<String>,
    vocabulary: &Vocabulary,
) -> Result<bool, InputError> {
    if Label::of(file).is_some() {
        return Ok(false);
    }
    let original = file.name.trim_matches(['~', '#']);
    let is_hidden = file.name.starts_with('.');
    Ok(match Format::of_name(&file.name) {
        Format::Compiled => true,
        format if is_hidden && (format.is_archive() || format == Format::Sealed) => false,
        format if is_hidden || (format == Format::Lisp && vocabulary.names_support(&file.name)) => {
            let contents = Contents::of(std::slice::from_ref(file), vocabulary)?;
            let is_no_solution = |source: &Source| source.is_support || source.api.is_empty();
            contents.sources.iter().all(is_no_solution)
        }
        _ => original != file.name && siblings.contains(original),
    })
}

/// What the loose files of a folder look like together.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Class,
    /// They complete one another, as no two students' files would.
    Parts,
    /// One solution or none, beside what is named as its backups and tests.
    Doubtful,
}

impl Shape {
    fn of(nodes: &[Node], vocabulary: &Vocabulary) -> Result<Self, InputError> {
        let is_loose = |node: &Node| {
            matches!(node.body, Body::File(_)) && !Format::of_name(&node.name).is_archive()
        };
        if !(2..=MOST_PARTS).contains(&nodes.len())
            || nodes.iter().any(|node| Label::of(node).is_some())
        {
            return Ok(Self::Class);
        }
        let loose: Vec<Node> = nodes.iter().filter(|it| is_loose(it)).cloned().collect();
        let sources = Contents::of(&loose, vocabulary)?.sources;
        let is_part = |it: &&Source| !it.api.is_empty() && !is_spare(&it.file.name);
        let parts: Vec<&Source> = sources.iter().filter(is_part).collect();
        let defined: Vec<_> = parts.iter().flat_map(|part| &part.api).collect();
        let are_disjoint = defined.iter().collect::<BTreeSet<_>>().len() == defined.len();
        let has_spares = loose.iter().any(|node| is_spare(&node.name));
        Ok(match parts.len() {
            _ if loose.len() < nodes.len() => Self::Class,
            2.. if are_disjoint && defined.len() * 2 > vocabulary.parts.len() => Self::Parts,
            0 | 1 if has_spares => Self::Doubtful,
            _ => Self::Class,
        })
    }
}
