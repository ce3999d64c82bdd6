//! Which of a folder's sheets are still as we wrote them. A teacher may have edited one.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::harness::files::write_atomically;
use crate::harness::grade::STORE;
use crate::harness::text::hexadecimal;

/// A file with the digest of every sheet that was ever written in the folder.
pub struct Ledger(PathBuf);

impl Ledger {
    pub fn of(out: &Path) -> Self {
        Self(out.join(STORE).join("written"))
    }

    /// The first release kept none.
    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    pub fn knows(&self, bytes: &[u8]) -> bool {
        fs::read_to_string(&self.0).is_ok_and(|known| known.contains(&digest(bytes)))
    }

    pub fn note(&self, bytes: &[u8]) -> io::Result<()> {
        if self.knows(bytes) {
            return Ok(());
        }
        let mut ledger = OpenOptions::new().create(true).append(true).open(&self.0)?;
        ledger.write_all(format!("{}\n", digest(bytes)).as_bytes())
    }

    /// The digest goes first, so that no crash leaves a sheet of ours unknown.
    pub fn write(
        &self,
        path: &Path,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        write_atomically(path, |out| {
            let mut bytes = Vec::new();
            contents(&mut bytes)?;
            self.note(&bytes)?;
            out.write_all(&bytes)
        })
    }
}

fn digest(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes))
}
