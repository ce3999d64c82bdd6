//! The suite in the forms that other graders take. See `docs/export.md`.

pub mod course;
mod frozen;
pub mod gradescope;
pub mod mooshak;
mod names;

use std::io::{self, Cursor, Write};
use std::path::Path;

pub use frozen::{Frozen, freeze};
use zip::write::SimpleFileOptions;

use crate::harness::assignment::Assignment;
use crate::harness::files::write_atomically;
use crate::harness::lisp::Datum;

const SIGNATURE: &str = "Exported by gabarito";

/// Files, each with its path from the root.
#[derive(Default)]
pub struct Bundle(Vec<(String, Vec<u8>)>);

impl Bundle {
    fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.push((path.into(), contents.into()));
    }

    /// Tests of two exports must not mix, so the folder has to be new or empty.
    pub fn write_folder(&self, root: &Path) -> io::Result<()> {
        if root
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_some())
        {
            return Err(io::Error::other("the folder is not empty"));
        }
        self.0.iter().try_for_each(|(path, contents)| {
            let path = root.join(path);
            std::fs::create_dir_all(path.parent().unwrap_or(root))?;
            std::fs::write(path, contents)
        })
    }

    /// It replaces an earlier export, and no other file: the path may be a slip for an input.
    pub fn write_zip(&self, path: &Path) -> io::Result<()> {
        let comment = |file| zip::ZipArchive::new(file).map(|zip| zip.comment().to_vec());
        if let Ok(file) = std::fs::File::open(path)
            && comment(file).ok().as_deref() != Some(SIGNATURE.as_bytes())
        {
            let cause = format!(
                "{}: this is not an earlier export, so it is not replaced",
                path.display()
            );
            return Err(io::Error::other(cause));
        }
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(SIGNATURE)?;
        for (name, contents) in &self.0 {
            let is_program = contents.starts_with(b"#!") || contents.starts_with(b"\x7fELF");
            let mode = if is_program { 0o755 } else { 0o644 };
            let options = SimpleFileOptions::default().unix_permissions(mode);
            zip.start_file(name, options.compression_level(Some(1)))?;
            zip.write_all(contents)?;
        }
        let bytes = zip.finish()?.into_inner();
        write_atomically(path, |out| out.write_all(&bytes))
    }
}

/// The Lisp that runs one `input` on a submission, with the support file inside it.
fn driver(assignment: &Assignment) -> String {
    let support = Datum::String(assignment.lisp.support_text());
    format!(
        "{}\n(main {support})\n",
        include_str!("../../../lisp-fixtures/export/driver.lisp")
    )
}
