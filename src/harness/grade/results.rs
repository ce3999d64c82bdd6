//! The findings of a class. With a folder to keep them in, they outlive the run and stay out of memory.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::findings::Findings;
use crate::harness::files::write_atomically;

/// The folder inside `--out` that holds what later runs need.
pub const STORE: &str = ".results";

/// The findings of each submission, sorted by name.
#[derive(Default)]
pub struct Results(pub(super) Vec<Kept>);

pub(super) enum Kept {
    OnDisk(PathBuf),
    InMemory(Box<Findings>),
}

impl Results {
    /// Reads them one at a time.
    pub fn iter(&self) -> impl Iterator<Item = io::Result<Findings>> {
        self.0.iter().map(|kept| match kept {
            Kept::OnDisk(path) => read(path),
            Kept::InMemory(findings) => Ok(Findings::clone(findings)),
        })
    }

    /// What each is stored under, if it is.
    pub fn digests(&self) -> impl Iterator<Item = Option<String>> {
        self.0.iter().map(|kept| match kept {
            Kept::OnDisk(path) => digest_in(path),
            Kept::InMemory(_) => None,
        })
    }
}

/// Finished findings, each in a file named by the digest of all that it depends on.
pub struct Store {
    folder: PathBuf,
    _lock: File,
}

impl Store {
    /// Opens the store inside an output folder, for one run at a time.
    pub fn open(out: &Path) -> io::Result<Self> {
        let folder = out.join(STORE);
        let named = |error: io::Error| {
            io::Error::new(
                error.kind(),
                format!("cannot write in {}: {error}", out.display()),
            )
        };
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join("lock")))
            .map_err(named)?;
        // A file system that has no locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(named(io::Error::other("another run is writing there")));
        }
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    /// The findings under a digest. Reading them takes no lock.
    pub fn peek(out: &Path, digest: &str) -> io::Result<Findings> {
        read(&out.join(STORE).join(digest).with_extension("json"))
    }

    pub(super) fn find(&self, digest: &str) -> Option<Kept> {
        let path = self.path(digest);
        read(&path).is_ok().then_some(Kept::OnDisk(path))
    }

    pub(super) fn keep(&self, digest: &str, findings: &Findings) -> io::Result<Kept> {
        let path = self.path(digest);
        write_atomically(&path, |out| Ok(serde_json::to_writer(out, findings)?))?;
        Ok(Kept::OnDisk(path))
    }

    /// Drops the findings under any other digest.
    pub fn tidy(&self, used: &BTreeSet<String>) -> io::Result<()> {
        for entry in self.folder.read_dir()? {
            let path = entry?.path();
            if digest_in(&path).is_some_and(|digest| !used.contains(&digest)) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    fn path(&self, digest: &str) -> PathBuf {
        self.folder.join(digest).with_extension("json")
    }
}

fn digest_in(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?;
    name.strip_suffix(".json").map(str::to_owned)
}

fn read(path: &Path) -> io::Result<Findings> {
    let findings = fs::read(path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
    findings.map_err(|error| {
        io::Error::new(
            error.kind(),
            format!("cannot read {}: {error}", path.display()),
        )
    })
}
