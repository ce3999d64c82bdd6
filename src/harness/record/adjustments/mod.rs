//! `adjustments.toml`, the teacher's own file in an output folder. See `docs/adjustments.md`.

mod apply;
mod check;
mod edit;
mod entries;
mod late;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

pub use apply::{Decided, Decisions};
pub use entries::{Adjust, Choose, Comment, Entry, Reviewed, Waive};
use late::Late;
use serde::Deserialize;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use crate::harness::text::{InputError, TextFile};
use crate::harness::toml_file::TomlFile;

pub const FILE: &str = "adjustments.toml";
const FORMAT: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    format: Option<Spanned<u32>>,
    adjust: Vec<Spanned<Adjust>>,
    waive: Vec<Spanned<Waive>>,
    comment: Vec<Spanned<Comment>>,
    choose: Vec<Spanned<Choose>>,
    reviewed: Vec<Spanned<Reviewed>>,
    late: Option<Spanned<Late>>,
}

pub struct Adjustments {
    toml: TomlFile<Keys>,
    /// In the order of the file, each with the place of its `[[header]]`.
    entries: Vec<(Range<usize>, Entry)>,
}

impl Adjustments {
    /// A folder without the file has none.
    pub fn read(out: &Path) -> Result<Self, InputError> {
        let path = out.join(FILE);
        Self::parse(match path.exists() {
            true => TextFile::read(&path)?,
            false => TextFile {
                name: path.display().to_string(),
                text: String::new(),
            },
        })
    }

    fn parse(file: TextFile) -> Result<Self, InputError> {
        fn placed<T: Clone>(
            all: &[Spanned<T>],
            kind: fn(T) -> Entry,
        ) -> Vec<(Range<usize>, Entry)> {
            all.iter()
                .map(|it| (it.span(), tidied(kind(it.get_ref().clone()))))
                .collect()
        }
        let toml = TomlFile::<Keys>::parse(file)?;
        let keys = &toml.keys;
        if let Some(format) = keys.format.as_ref().filter(|it| *it.get_ref() != FORMAT) {
            return Err(toml.error(format.span(), format!("this version reads format {FORMAT}")));
        }
        let mut entries = [
            placed(&keys.adjust, Entry::Adjust),
            placed(&keys.waive, Entry::Waive),
            placed(&keys.comment, Entry::Comment),
            placed(&keys.choose, Entry::Choose),
            placed(&keys.reviewed, Entry::Reviewed),
        ]
        .concat();
        entries.sort_by_key(|(place, _)| place.start);
        Ok(Self { toml, entries })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.toml.keys.late.is_none()
    }

    pub fn text(&self) -> &str {
        &self.toml.file.text
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(|(_, entry)| entry)
    }

    /// The files to grade, by submission. A later choice replaces an earlier one.
    pub fn choices(&self) -> BTreeMap<String, Vec<String>> {
        let choice = |entry: &Entry| match entry {
            Entry::Choose(Choose { who, files }) => Some((who.clone(), files.clone())),
            _ => None,
        };
        self.entries().filter_map(choice).collect()
    }
}

/// With its names spelt as reports spell them, however they were typed.
fn tidied(mut entry: Entry) -> Entry {
    if let Entry::Adjust(Adjust { who, .. })
    | Entry::Comment(Comment { who, .. })
    | Entry::Choose(Choose { who, .. })
    | Entry::Reviewed(Reviewed { who, .. }) = &mut entry
    {
        *who = who.nfc().collect();
    }
    if let Entry::Adjust(Adjust {
        function: Some(function),
        ..
    }) = &mut entry
    {
        *function = function.to_lowercase();
    }
    entry
}
