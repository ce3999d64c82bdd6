//! A folder with a page for each submission: naming them, and removing those that are no longer wanted.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::harness::files::{make_folder, starts_with_mention, write_atomically};

const LONGEST_STEM: usize = 80;

pub struct Pages {
    name: &'static str,
    folder: PathBuf,
    written: BTreeSet<String>,
    /// In lower case, since macOS and Windows do not tell `Ana` from `ana`.
    taken: BTreeSet<String>,
}

impl Pages {
    /// Opens the folder called `name` inside `out`.
    pub fn open(out: &Path, name: &'static str) -> io::Result<Self> {
        let folder = out.join(name);
        make_folder(&folder)?;
        Ok(Self {
            name,
            folder,
            written: BTreeSet::new(),
            taken: BTreeSet::new(),
        })
    }

    /// Writes what `render` makes for the file name that it is given. Returns a link to the page.
    pub fn write(
        &mut self,
        name: &str,
        render: impl FnOnce(&str) -> io::Result<String>,
    ) -> io::Result<String> {
        let file = self.claim(&safe_stem(name));
        let (page, path) = (render(&file)?, self.folder.join(&file));
        if !(path.is_file() && fs::read(&path).is_ok_and(|old| old == page.as_bytes())) {
            write_atomically(&path, |out| out.write_all(page.as_bytes()))?;
        }
        let link = format!("{}/{file}", self.name);
        self.written.insert(file);
        Ok(link)
    }

    fn claim(&mut self, stem: &str) -> String {
        let (mut file, mut number) = (format!("{stem}.html"), 1);
        let is_foreign = |file: &str| {
            let path = self.folder.join(file);
            path.is_file() && !is_ours(&path, file)
        };
        while is_foreign(&file) || !self.taken.insert(file.to_lowercase()) {
            number += 1;
            file = format!("{stem}~{number}.html");
        }
        file
    }

    /// Removes the pages that earlier runs wrote and this one did not.
    pub fn remove_the_rest(self) -> io::Result<()> {
        for entry in self.folder.read_dir()? {
            let entry = entry?;
            let file = entry.file_name().to_string_lossy().into_owned();
            if !self.written.contains(&file)
                && entry.file_type()?.is_file()
                && is_ours(&entry.path(), &file)
            {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

/// A page of ours states its own file name, so a copy that the teacher made is not ours.
fn is_ours(path: &Path, file: &str) -> bool {
    starts_with_mention(
        path,
        &format!(r#"<meta name="gabarito-page" content="{file}">"#),
    )
}

/// ASCII that needs no quoting in a link, and that every system takes as a file's name.
fn safe_stem(name: &str) -> String {
    let ascii = deunicode::deunicode(name);
    let words = ascii
        .split(|c: char| !c.is_ascii_alphanumeric() && !"_~".contains(c))
        .filter(|word| !word.is_empty());
    let stem: String = words
        .collect::<Vec<_>>()
        .join("-")
        .chars()
        .take(LONGEST_STEM)
        .collect();
    let lower = stem.to_lowercase();
    let is_windows_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&lower.trim_end_matches(|c: char| c.is_ascii_digit()));
    if stem.is_empty() || stem.starts_with('~') || is_windows_device {
        format!("_{stem}")
    } else {
        stem
    }
}
