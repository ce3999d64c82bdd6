//! The suite in the forms that other graders take. See `docs/export.md`.

pub mod course;
mod frozen;
pub mod gradescope;
pub mod mooshak;
mod names;
pub mod student;

use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::Path;

use frozen::Frozen;
pub use frozen::{Tests, freeze};
use zip::ZipArchive;
use zip::write::SimpleFileOptions;

use crate::harness::assignment::Assignment;
use crate::harness::files::{guard, make_folder, write_atomically};
use crate::harness::lisp::Datum;

const SIGNATURE: &str = "Exported by gabarito";
/// The Lisp that runs one `input` on a submission.
const DRIVER: &str = "driver.lisp";

/// Files, each with its path from the root.
#[derive(Default)]
pub struct Bundle(Vec<(String, Vec<u8>)>);

impl Bundle {
    pub fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.push((path.into(), contents.into()));
    }

    /// Adds the driver, with the support files inside it, and what else the course hands out.
    fn add_driver(&mut self, assignment: &Assignment) {
        let lisp = &assignment.lisp;
        let support = Datum::String(lisp.support_text());
        let all_values = Datum::from(assignment.model().is_some());
        let driver = include_str!("../../../lisp-fixtures/export/driver.lisp");
        self.add(DRIVER, format!("{driver}\n(main {support} {all_values})\n"));
        for (name, bytes) in &lisp.handouts {
            self.add(name, bytes.as_slice());
        }
    }

    /// Tests of two exports must not mix, so the folder has to be new or empty.
    pub fn write_folder(&self, root: &Path) -> io::Result<()> {
        guard(root, |it| {
            it.read_dir().is_ok_and(|mut all| all.next().is_none())
        })?;
        self.0.iter().try_for_each(|(path, contents)| {
            let path = root.join(path);
            make_folder(path.parent().unwrap_or(root))?;
            write_atomically(&path, |out| out.write_all(contents))
        })
    }

    pub fn write_zip(&self, path: &Path) -> io::Result<()> {
        let is_signed =
            |file| ZipArchive::new(file).is_ok_and(|it| it.comment() == SIGNATURE.as_bytes());
        guard(path, |it| File::open(it).is_ok_and(is_signed))?;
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
