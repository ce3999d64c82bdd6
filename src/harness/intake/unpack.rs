//! Reading one submission's files and archives, within limits, and sorting Lisp from the rest.

use std::io::Cursor;

use super::SourceFile;
use super::archive::{self, MOST_DEPTH};
use super::format::{Format, is_binary, saved_as};
use super::solid;
use super::source::{Source, Vocabulary};
use super::tree::{Blob, Body, Folder, Node, Unread};
use crate::harness::finding::{Content, Files, Finding, Refusal};
use crate::harness::text::{self, InputError};

const MOST_FILE_BYTES: usize = 2 << 20;
const MOST_ARCHIVE_BYTES: usize = 32 << 20;
const MOST_ARCHIVE_NESTING: usize = 4;

/// What one submission may still use.
struct Allowance {
    entries: usize,
    bytes: usize,
    lisp_files: usize,
    lisp_bytes: usize,
}

const ALLOWANCE: Allowance = Allowance {
    entries: 5000,
    bytes: 96 << 20,
    lisp_files: 200,
    lisp_bytes: 4 << 20,
};

/// All that one submission holds.
pub struct Contents<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    pub sources: Vec<Source>,
    /// The text of its shell scripts, in lower case.
    pub scripts: String,
    /// The files that are not Lisp source.
    pub others: Vec<Other>,
    /// What was past a limit, damaged or out of bounds.
    pub refused: Vec<Finding>,
    left: Allowance,
}

pub struct Other {
    pub path: String,
    pub what: Content,
    /// The solution, or a part of it, may well have been meant to be here.
    pub is_suspect: bool,
}

/// How far inside a submission something lies.
#[derive(Clone, Copy, Default)]
struct Depth {
    folders: usize,
    archives: usize,
}

impl<'a> Contents<'a> {
    pub fn of(nodes: &[Node], vocabulary: &'a Vocabulary<'a>) -> Result<Self, InputError> {
        let mut contents = Self {
            vocabulary,
            sources: Vec::new(),
            scripts: String::new(),
            others: Vec::new(),
            refused: Vec::new(),
            left: ALLOWANCE,
        };
        for node in nodes {
            contents.add(&node.name, &node.body)?;
        }
        Ok(contents)
    }

    pub fn add(&mut self, path: &str, body: &Body) -> Result<(), InputError> {
        self.visit(path, body, Depth::default())
    }

    fn visit(&mut self, path: &str, body: &Body, depth: Depth) -> Result<(), InputError> {
        match self.left.entries {
            0 => return Ok(()),
            1 => self.give_up(path, Refusal::EntriesPast(ALLOWANCE.entries)),
            _ => {
                self.left.entries -= 1;
                match body {
                    Body::File(blob) => self.file(path, blob, depth)?,
                    Body::Folder(folder) => self.folder(path, folder, depth)?,
                    Body::Link => self.set_aside(path, Content::Link, false),
                    Body::Refused(cause) => self.refuse(path, cause.clone()),
                }
            }
        }
        Ok(())
    }

    fn folder(&mut self, path: &str, folder: &Folder, mut depth: Depth) -> Result<(), InputError> {
        depth.folders += 1;
        if depth.folders > MOST_DEPTH {
            self.refuse(path, Refusal::FoldersPast(MOST_DEPTH));
            return Ok(());
        }
        // Files go first, so that what lies deep cannot use up the allowance of what is on top.
        let mut children = folder.children()?;
        children.sort_by_key(|child| match child.body {
            Body::File(_) => Format::of_name(&child.name) != Format::Lisp,
            _ => true,
        });
        children.iter().try_for_each(|child| {
            let inner = format!("{path}/{}", child.name);
            self.visit(inner.trim_start_matches('/'), &child.body, depth)
        })
    }

    fn file(&mut self, path: &str, blob: &Blob, depth: Depth) -> Result<(), InputError> {
        let format = Format::of_name(path);
        let most = match format {
            Format::Zip | Format::Tar | Format::Gzip | Format::SevenZip | Format::Rar => {
                MOST_ARCHIVE_BYTES
            }
            Format::Lisp | Format::Script | Format::Unknown => MOST_FILE_BYTES,
            Format::Sealed | Format::Compiled | Format::Other(_) => {
                return self.sort(path, format, Vec::new(), depth);
            }
        };
        self.take(path, format, most, blob.read(most), depth)?;
        if let Some(source) = self.sources.last_mut().filter(|it| it.file.name == path) {
            source.saved = blob.saved();
        }
        Ok(())
    }

    /// Charges for what was read, or says why it was not.
    fn take(
        &mut self,
        path: &str,
        format: Format,
        most: usize,
        read: Result<Vec<u8>, Unread>,
        depth: Depth,
    ) -> Result<(), InputError> {
        let cost = read.as_ref().map_or(most, Vec::len);
        let Some(left) = self.left.bytes.checked_sub(cost) else {
            let mib = ALLOWANCE.bytes >> 20;
            self.give_up(path, Refusal::TotalPast { mib });
            return Ok(());
        };
        self.left.bytes = left;
        match read {
            Ok(bytes) => self.sort(
                path,
                Format::of_bytes(&bytes).unwrap_or(format),
                bytes,
                depth,
            )?,
            Err(Unread::Disk(error)) => return Err(error),
            Err(Unread::Damaged(cause)) => self.refuse(path, cause),
            Err(Unread::TooBig) if format == Format::Unknown => {
                self.set_aside(path, Content::TooLarge, false);
            }
            Err(Unread::TooBig) => {
                self.refuse(path, Refusal::FilePast { mib: most >> 20 });
            }
        }
        Ok(())
    }

    fn sort(
        &mut self,
        path: &str,
        format: Format,
        bytes: Vec<u8>,
        depth: Depth,
    ) -> Result<(), InputError> {
        match format {
            Format::Zip | Format::Tar | Format::Gzip | Format::SevenZip | Format::Rar => {
                self.archive(path, format, bytes, depth)?
            }
            Format::Lisp | Format::Unknown => self.text(path, &bytes),
            Format::Compiled => self.set_aside(path, Content::Compiled, false),
            Format::Other(what) => {
                self.set_aside(path, what, Format::of_name(path) == Format::Lisp)
            }
            Format::Sealed => self.set_aside(path, Content::SealedArchive, true),
            Format::Script => {
                self.scripts += &text::decode(&bytes).to_lowercase();
                self.set_aside(path, Content::Script, false);
            }
        }
        Ok(())
    }

    fn archive(
        &mut self,
        path: &str,
        format: Format,
        bytes: Vec<u8>,
        mut depth: Depth,
    ) -> Result<(), InputError> {
        depth.archives += 1;
        let listed = match format {
            _ if depth.archives > MOST_ARCHIVE_NESTING => {
                Err(Refusal::ArchivesPast(MOST_ARCHIVE_NESTING))
            }
            Format::Zip => archive::zip(Cursor::new(bytes)),
            Format::Tar => archive::tar(&bytes),
            Format::SevenZip | Format::Rar => {
                let most = MOST_ARCHIVE_BYTES.min(self.left.bytes);
                let mut left = most;
                let listed = solid::open(format, &bytes, &mut left);
                self.left.bytes -= most - left;
                listed
            }
            _ => {
                let plain = archive::gunzip(&bytes, MOST_ARCHIVE_BYTES);
                return self.take(path, Format::Lisp, MOST_ARCHIVE_BYTES, plain, depth);
            }
        };
        match listed {
            Ok(folder) => self.folder(path, &folder, depth)?,
            Err(cause) => self.refuse(path, cause),
        }
        Ok(())
    }

    fn text(&mut self, path: &str, bytes: &[u8]) {
        if bytes.len() > MOST_FILE_BYTES {
            let mib = MOST_FILE_BYTES >> 20;
            return self.refuse(path, Refusal::FilePast { mib });
        }
        let is_named_lisp = Format::of_name(path) == Format::Lisp;
        let file = SourceFile {
            name: path.to_owned(),
            text: text::decode(bytes),
            saved_as: saved_as(bytes),
        };
        if file.text.trim().is_empty() {
            return self.set_aside(path, Content::Empty, false);
        }
        if is_binary(&file.text) {
            return self.set_aside(path, Content::Binary, is_named_lisp);
        }
        let source = Source::of(file, self.vocabulary);
        if source.outline.forms.is_empty() && source.outline.flaws.is_empty() {
            self.set_aside(path, Content::Comments, false);
        } else if source.reads_as_lisp(is_named_lisp) {
            self.keep(source);
        } else {
            self.set_aside(path, Content::Prose, false);
        }
    }

    fn keep(&mut self, source: Source) {
        let files = self.left.lisp_files.checked_sub(1);
        match files.zip(self.left.lisp_bytes.checked_sub(source.file.text.len())) {
            Some(left) => {
                (self.left.lisp_files, self.left.lisp_bytes) = left;
                self.sources.push(source);
            }
            None => {
                let (files, mib) = (ALLOWANCE.lisp_files, ALLOWANCE.lisp_bytes >> 20);
                self.give_up(&source.file.name, Refusal::LispPast { files, mib });
            }
        }
    }

    fn set_aside(&mut self, path: &str, what: Content, is_suspect: bool) {
        self.others.push(Other {
            path: path.to_owned(),
            what,
            is_suspect,
        });
    }

    fn refuse(&mut self, path: &str, cause: Refusal) {
        self.refused.push(Files::NotRead(cause).found().at(path));
    }

    fn give_up(&mut self, path: &str, limit: Refusal) {
        self.left.entries = 0;
        self.refuse(path, limit);
    }
}
