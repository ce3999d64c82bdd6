//! Replacing a file: only one that is ours to replace, and never by half.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Refuses `path` when something is there that `is_ours` does not know. The path may be a slip
/// for one of the user's own files.
pub fn guard(path: &Path, is_ours: impl FnOnce(&Path) -> bool) -> io::Result<()> {
    if !path.exists() || is_ours(path) {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "{}: gabarito did not write this, and will not replace it; move it or name another",
        path.display()
    )))
}

/// Whether `text` is near the start of a file.
pub fn starts_with_mention(path: &Path, text: &str) -> bool {
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(512).read_to_end(&mut head));
    read.is_ok() && String::from_utf8_lossy(&head).contains(text)
}

/// Whether both paths lead to one file.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    let made = std::fs::create_dir_all(path);
    made.map_err(|it| {
        io::Error::new(
            it.kind(),
            format!("cannot write in {}: {it}", path.display()),
        )
    })
}

/// Replaces `path` with what `contents` writes. On any failure the old file stays as it was.
pub fn write_atomically(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    guard(path, Path::is_file)?;
    // A link stays a link, and the file that it leads to is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let written = AtomicWriteFile::open(target).and_then(|file| {
        let mut out = BufWriter::new(file);
        contents(&mut out)?;
        out.into_inner()?.commit()
    });
    written
        .map_err(|it| io::Error::new(it.kind(), format!("cannot write {}: {it}", path.display())))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("marks.csv");
        write_atomically(&path, |out| out.write_all(b"old")).unwrap();
        let failed = write_atomically(&path, |out| {
            out.write_all(b"new")
                .and(Err(io::Error::other("disk full")))
        });
        assert!(
            failed
                .unwrap_err()
                .to_string()
                .ends_with("marks.csv: disk full")
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
