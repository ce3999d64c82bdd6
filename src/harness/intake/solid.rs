//! 7z and rar archives as folders. Their members are compressed together, so all are read at once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor, Write};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::SystemTime;

use rars::ArchiveReadOptions;
use sevenz_rust2::Password;

use super::archive::{Branch, damaged};
use super::format::Format;
use super::tree::{Blob, Body, Folder, at_most, readable};
use crate::harness::finding::Refusal;

/// What a decoder may take for its dictionary.
const MOST_WORKSPACE_BYTES: usize = 256 << 20;
const MOST_MEMBERS: u64 = 50_000;

/// Lists a 7z or a rar, and takes the size of its members from `left`.
pub fn open(format: Format, bytes: &[u8], left: &mut usize) -> Result<Folder, Refusal> {
    let read = || match format {
        Format::Rar => rar(bytes, left),
        _ => seven_zip(bytes, left),
    };
    // One student's archive must not end the run of the class.
    panic::catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(damaged("it is malformed")))
}

fn seven_zip(bytes: &[u8], left: &mut usize) -> Result<Folder, Refusal> {
    let refusal = |error| match error {
        sevenz_rust2::Error::UnsupportedCompressionMethod(method) if method.contains("AES") => {
            Refusal::Password
        }
        sevenz_rust2::Error::UnsupportedCompressionMethod(method) => {
            damaged(format!("it is compressed with {method}"))
        }
        sevenz_rust2::Error::MaxMemLimited { .. } => damaged("it needs too much memory"),
        sevenz_rust2::Error::Io(error, _) if error.kind() == io::ErrorKind::UnexpectedEof => {
            damaged("it ends too soon")
        }
        // The reader's own words for the rest are a dump of its error.
        _ => damaged("it is malformed"),
    };
    let (source, most_kib) = (Cursor::new(bytes), MOST_WORKSPACE_BYTES >> 10);
    let mut reader =
        sevenz_rust2::ArchiveReader::new_with_memory_limit(source, Password::empty(), most_kib)
            .map_err(refusal)?;
    reader.set_thread_count(1);
    reserve(reader.archive().files.iter().map(|it| it.size), left)?;
    let mut root = Branch::default();
    let add = |entry: &sevenz_rust2::ArchiveEntry, contents: &mut dyn io::Read| {
        const UNIX_KIND: u32 = 0xf000 << 16;
        const UNIX_LINK: u32 = 0xa000 << 16;
        let contents = at_most(contents, entry.size as usize)?.unwrap_or_default();
        let saved = (entry.has_last_modified_date).then(|| entry.last_modified_date.into());
        let is_link = entry.windows_attributes & UNIX_KIND == UNIX_LINK;
        let body = (!entry.is_directory).then(|| body(contents, saved, is_link));
        root.insert(&readable(entry.name.as_bytes()), body);
        Ok(true)
    };
    reader.for_each_entries(add).map_err(refusal)?;
    Ok(root.into_folder())
}

fn rar(bytes: &[u8], left: &mut usize) -> Result<Folder, Refusal> {
    // Decryption is the one optional feature that reading can ask for.
    let refusal = |error: rars::Error| match error.root_cause() {
        rars::Error::NeedPassword | rars::Error::FeatureDisabled { .. } => Refusal::Password,
        _ => damaged(error),
    };
    let options = ArchiveReadOptions::new()
        .with_max_header_count(MOST_MEMBERS)
        .with_max_total_output_bytes(*left as u64)
        .with_max_reader_workspace_bytes(MOST_WORKSPACE_BYTES as u64);
    let archive = rars::ArchiveReader::read_with_options(bytes, options).map_err(refusal)?;
    let members: Vec<_> = archive.members().map(|member| member.meta).collect();
    if members.is_empty() {
        return Err(damaged("it lists no files"));
    }
    if members.iter().any(|member| member.is_encrypted) {
        return Err(Refusal::Password);
    }
    reserve(members.iter().map(|it| it.unpacked_size), left)?;
    let mut written = HashMap::new();
    let sink = |member: &rars::ExtractedEntryMeta| {
        let sink = Sink::default();
        written.insert(member.name.clone(), sink.clone());
        Ok(Box::new(sink) as Box<dyn Write>)
    };
    archive
        .extract_to_with_options(options, sink)
        .map_err(refusal)?;
    let mut root = Branch::default();
    for member in members {
        let contents = written.remove(&member.name).unwrap_or_default().0.take();
        let file = || body(contents, member.modification_time(), member.is_redirection);
        root.insert(&readable(&member.name), (!member.is_directory).then(file));
    }
    Ok(root.into_folder())
}

/// Both readers hold a member to the size that it declares.
fn reserve(sizes: impl Iterator<Item = u64>, left: &mut usize) -> Result<(), Refusal> {
    let total = usize::try_from(sizes.fold(0, u64::saturating_add)).unwrap_or(usize::MAX);
    let mib = *left >> 20;
    *left = left.checked_sub(total).ok_or(Refusal::FilePast { mib })?;
    Ok(())
}

fn body(contents: Vec<u8>, saved: Option<SystemTime>, is_link: bool) -> Body {
    match is_link {
        true => Body::Link,
        false => Body::File(Blob::InMemory(contents.into(), saved)),
    }
}

/// Bytes that are still ours after the reader has been given their writer.
#[derive(Clone, Default)]
struct Sink(Rc<RefCell<Vec<u8>>>);

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
