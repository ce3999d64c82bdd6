//! Files and folders, alike whether they are on disk or in an archive, and read only on demand.

use std::ffi::OsStr;
use std::fs::{self, File, FileType};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use unicode_normalization::UnicodeNormalization;

use super::archive::Member;
use super::format::Format;
use crate::harness::finding::Refusal;
use crate::harness::text::InputError;

#[derive(Clone)]
pub struct Node {
    pub name: String,
    pub body: Body,
}

#[derive(Clone)]
pub enum Body {
    File(Blob),
    Folder(Folder),
    /// A symbolic link, a pipe or a device. None is followed.
    Link,
    /// A member of an archive that will not be read, and why.
    Refused(Refusal),
}

#[derive(Clone)]
pub enum Blob {
    OnDisk(PathBuf),
    Zipped(Member),
    /// With its date in the archive.
    InMemory(Arc<[u8]>, Option<SystemTime>),
}

#[derive(Clone)]
pub enum Folder {
    OnDisk(PathBuf),
    Listed(Arc<[Node]>),
}

/// Why a file was not read.
pub enum Unread {
    TooBig,
    /// The fault of whoever made the archive.
    Damaged(Refusal),
    /// The fault of the teacher's machine.
    Disk(InputError),
}

impl Node {
    /// What is at `path`, even if a link leads there.
    pub fn at(path: &Path) -> Result<Self, InputError> {
        let kind = fs::metadata(path).map_err(fault_at(path))?.file_type();
        // `.` and `..` have no name of their own.
        let named = match path.file_name() {
            Some(_) => path.to_owned(),
            None => path.canonicalize().map_err(fault_at(path))?,
        };
        let name = named.file_name().unwrap_or(named.as_os_str());
        Ok(Self::on_disk(name, path.to_owned(), kind))
    }

    fn on_disk(name: &OsStr, path: PathBuf, kind: FileType) -> Self {
        let body = if kind.is_dir() {
            Body::Folder(Folder::OnDisk(path))
        } else if kind.is_file() {
            Body::File(Blob::OnDisk(path))
        } else {
            Body::Link
        };
        Self {
            name: readable(name.as_encoded_bytes()),
            body,
        }
    }

    pub fn disk_path(&self) -> Option<&Path> {
        match &self.body {
            Body::File(Blob::OnDisk(path)) | Body::Folder(Folder::OnDisk(path)) => Some(path),
            _ => None,
        }
    }

    /// What an operating system or a tool left behind, and our own `--out` folder.
    fn is_litter(&self) -> bool {
        const LITTER: [&str; 4] = ["__macosx", ".ds_store", "thumbs.db", "desktop.ini"];
        match &self.body {
            Body::Refused(_) => false,
            Body::Folder(folder) if folder.holds(&[".results", "lock"]) => true,
            Body::Folder(_) | Body::Link if self.name.starts_with('.') => true,
            _ => {
                self.name.starts_with("._")
                    || self.name.starts_with(".#")
                    || LITTER.contains(&&*self.name.to_lowercase())
            }
        }
    }

    /// A file that starts with a dot, and is not named as Lisp or as an archive.
    fn is_setting(&self) -> bool {
        let format = Format::of_name(&self.name);
        let is_work = matches!(format, Format::Lisp | Format::Sealed) || format.is_archive();
        matches!(self.body, Body::File(_)) && self.name.starts_with('.') && !is_work
    }
}

impl Folder {
    /// What it holds, less the litter, by name. Any hidden file counts when there is no other.
    pub fn children(&self) -> Result<Vec<Node>, InputError> {
        let mut nodes = self.list(false)?;
        if !nodes.iter().all(Node::is_setting) {
            nodes.retain(|node| !node.is_setting());
        }
        Ok(nodes)
    }

    /// What is in a folder that the teacher laid out, whose links are the teacher's own.
    pub fn children_through_links(&self) -> Result<Vec<Node>, InputError> {
        self.list(true)
    }

    fn list(&self, follow_links: bool) -> Result<Vec<Node>, InputError> {
        let mut nodes = match self {
            Self::Listed(nodes) => nodes.to_vec(),
            Self::OnDisk(path) => list_on_disk(path, follow_links).map_err(fault_at(path))?,
        };
        nodes.retain(|node| !node.is_litter());
        nodes.sort_by(|one, other| {
            (&one.name, one.disk_path()).cmp(&(&other.name, other.disk_path()))
        });
        Ok(nodes)
    }

    fn holds(&self, path: &[&str]) -> bool {
        match (self, path) {
            (_, []) => true,
            (Self::OnDisk(folder), _) => folder.join(path.join("/")).exists(),
            (Self::Listed(nodes), [name, rest @ ..]) => nodes
                .iter()
                .filter(|node| node.name == *name)
                .any(|node| match &node.body {
                    Body::Folder(folder) => folder.holds(rest),
                    _ => rest.is_empty(),
                }),
        }
    }
}

fn list_on_disk(folder: &Path, follow_links: bool) -> io::Result<Vec<Node>> {
    let node = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let kind = match follow_links.then(|| fs::metadata(entry.path())) {
            Some(Ok(target)) => target.file_type(),
            _ => entry.file_type()?,
        };
        Ok(Node::on_disk(&entry.file_name(), entry.path(), kind))
    };
    fs::read_dir(folder)?.map(node).collect()
}

impl Blob {
    /// The date that its archive gives it.
    pub fn saved(&self) -> Option<SystemTime> {
        match self {
            Self::OnDisk(_) => None,
            Self::Zipped(member) => member.saved,
            Self::InMemory(_, saved) => *saved,
        }
    }

    /// Its bytes, unless they are more than `most`.
    pub fn read(&self, most: usize) -> Result<Vec<u8>, Unread> {
        let bytes = match self {
            Self::OnDisk(path) => File::open(path)
                .and_then(|file| at_most(file, most))
                .map_err(|error| Unread::Disk(fault_at(path)(error)))?,
            Self::Zipped(member) => member.read(most)?,
            Self::InMemory(bytes, _) => (bytes.len() <= most).then(|| bytes.to_vec()),
        };
        bytes.ok_or(Unread::TooBig)
    }
}

/// Counts the bytes as they come, since a declared size may lie.
pub fn at_most(reader: impl Read, most: usize) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    reader.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= most).then_some(bytes))
}

/// A name in UTF-8 or else Latin-1, with its accents composed: macOS stores them apart.
pub fn readable(name: &[u8]) -> String {
    match str::from_utf8(name) {
        Ok(name) => name.nfc().collect(),
        Err(_) => encoding_rs::mem::decode_latin1(name).into_owned(),
    }
}

pub fn fault_at(path: &Path) -> impl Fn(io::Error) -> InputError {
    move |error| InputError::new(path.display(), error)
}
