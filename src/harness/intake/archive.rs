//! Zip and tar archives as folders. Nothing is ever extracted to disk.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use zip::ZipArchive;
use zip::result::ZipError;

use super::tree::{Blob, Body, Folder, Node, Unread, at_most, readable};
use crate::harness::finding::Refusal;
use crate::harness::text::InputError;

/// How deep folders may nest.
pub const MOST_DEPTH: usize = 32;

trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

/// A file in a zip. All the members share one open archive.
#[derive(Clone)]
pub struct Member {
    archive: Arc<Mutex<ZipArchive<Box<dyn Seekable>>>>,
    index: usize,
    pub saved: Option<SystemTime>,
}

impl Member {
    pub fn read(&self, most: usize) -> Result<Option<Vec<u8>>, Unread> {
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        if archive
            .by_index_data(self.index)
            .is_ok_and(|entry| entry.encrypted())
        {
            return Err(Unread::Damaged(Refusal::Password));
        }
        let file = archive.by_index(self.index);
        file.and_then(|file| Ok(at_most(file, most)?))
            .map_err(|error| match error {
                // A seek to a place that the archive made up is not the disk's fault.
                ZipError::Io(error)
                    if error.raw_os_error().is_some()
                        && error.kind() != io::ErrorKind::InvalidInput =>
                {
                    Unread::Disk(InputError::new("reading the zip", error))
                }
                error => Unread::Damaged(damaged(error)),
            })
    }
}

/// Lists a zip, and reads none of its members.
pub fn zip(reader: impl Read + Seek + Send + 'static) -> Result<Folder, Refusal> {
    let archive = ZipArchive::new(Box::new(reader) as Box<dyn Seekable>).map_err(damaged)?;
    let listing = archive.metadata();
    let archive = Arc::new(Mutex::new(archive));
    let mut root = Branch::default();
    for index in 0..listing.len() {
        let entry = listing.entry(index).map_err(damaged)?;
        let path = match (str::from_utf8(entry.name_raw()), entry.name()) {
            // Windows in Portugal and Brazil writes CP850, which has these where CP437 has none.
            (Err(_), Ok(cp437)) => cp437.replace('╞', "ã").replace('Σ', "õ"),
            _ => readable(entry.name_raw()),
        };
        let archive = Arc::clone(&archive);
        let body = if entry.is_symlink() {
            Body::Link
        } else {
            Body::File(Blob::Zipped(Member {
                archive,
                index,
                saved: entry.last_modified().and_then(instant),
            }))
        };
        root.insert(&path, (!path.ends_with(['/', '\\'])).then_some(body));
    }
    if listing.has_duplicate_names() {
        root.refuse("repeated names", Refusal::RepeatedPath);
    }
    Ok(root.into_folder())
}

/// A zip's dates are in an unknown time zone, which does not change their order.
fn instant(date: zip::DateTime) -> Option<SystemTime> {
    let (year, month, day) = (date.year().into(), date.month().into(), date.day().into());
    let day = chrono::NaiveDate::from_ymd_opt(year, month, day)?;
    let time = day.and_hms_opt(date.hour().into(), date.minute().into(), 0)?;
    after_epoch(time.and_utc().timestamp().try_into().ok()?)
}

fn after_epoch(seconds: u64) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
}

/// Lists a tar, which is already in memory and so of a bounded size.
pub fn tar(bytes: &[u8]) -> Result<Folder, Refusal> {
    let mut root = Branch::default();
    let mut left = bytes.len();
    for entry in tar::Archive::new(bytes).entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let (path, kind) = (readable(&entry.path_bytes()), entry.header().entry_type());
        if kind.is_dir() {
            root.insert(&path, None);
        } else if kind.is_file() {
            let saved = entry.header().mtime().ok().and_then(after_epoch);
            let contents = at_most(entry, left).map_err(damaged)?;
            let contents = contents.ok_or_else(|| damaged("a file is larger than the whole"))?;
            left -= contents.len();
            root.insert(
                &path,
                Some(Body::File(Blob::InMemory(contents.into(), saved))),
            );
        } else if !kind.is_pax_global_extensions() {
            root.insert(&path, Some(Body::Link));
        }
    }
    Ok(root.into_folder())
}

pub fn gunzip(bytes: &[u8], most: usize) -> Result<Vec<u8>, Unread> {
    at_most(flate2::read::MultiGzDecoder::new(bytes), most)
        .map_err(|error| Unread::Damaged(damaged(error)))?
        .ok_or(Unread::TooBig)
}

pub fn damaged(error: impl ToString) -> Refusal {
    Refusal::Damaged(error.to_string())
}

/// A folder that is being rebuilt from the paths of its members.
#[derive(Default)]
pub struct Branch {
    folders: BTreeMap<String, Branch>,
    leaves: Vec<Node>,
}

impl Branch {
    /// A path with no body is a folder. A bad path is held against the folder that it starts in.
    pub fn insert(&mut self, path: &str, body: Option<Body>) {
        let steps: Vec<&str> = path
            .split(['/', '\\'])
            .filter(|step| !matches!(*step, "" | "."))
            .collect();
        let is_absolute =
            path.starts_with(['/', '\\']) || matches!(path.as_bytes(), [_, b':', b'/' | b'\\', ..]);
        let escape = match is_absolute {
            true => Some(0),
            false => steps.iter().position(|step| *step == ".."),
        };
        let sound = escape.unwrap_or(steps.len()).min(MOST_DEPTH);
        match (steps.split_last(), body) {
            (None, _) => {}
            (Some(_), None) if sound < steps.len() => {}
            (Some(_), None) => _ = self.descend(&steps),
            (Some((name, _)), Some(_)) if sound < steps.len() => {
                let cause = match escape {
                    Some(_) => Refusal::Escapes(path.to_owned()),
                    None => Refusal::FoldersPast(MOST_DEPTH),
                };
                self.descend(&steps[..sound]).refuse(name, cause);
            }
            (Some((name, folders)), Some(body)) => self.descend(folders).add(name, body),
        }
    }

    fn descend(&mut self, steps: &[&str]) -> &mut Self {
        steps.iter().fold(self, |branch, &step| {
            branch.folders.entry(step.to_owned()).or_default()
        })
    }

    fn add(&mut self, name: &str, body: Body) {
        let name = name.to_owned();
        self.leaves.push(Node { name, body });
    }

    fn refuse(&mut self, name: &str, cause: Refusal) {
        self.add(name, Body::Refused(cause));
    }

    pub fn into_folder(self) -> Folder {
        let folders = self.folders.into_iter().map(|(name, branch)| Node {
            name,
            body: Body::Folder(branch.into_folder()),
        });
        Folder::Listed(folders.chain(self.leaves).collect())
    }
}
