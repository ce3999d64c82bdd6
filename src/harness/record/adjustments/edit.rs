//! Adding and removing entries. Every other character of the file stays where it is.

use std::io;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, bail};
use toml_edit::{Document, Table};

use super::{Adjustments, Entry, FORMAT, tidied};
use crate::harness::files::write_atomically;
use crate::harness::text::{self, TextFile};

impl Adjustments {
    /// With `entries` at the end.
    pub fn with(&self, entries: &[Entry]) -> Result<Self> {
        let mut text = self.text().to_owned();
        if text.trim().is_empty() {
            text = format!("format = {FORMAT}\n");
        }
        for entry in entries {
            let table = toml::to_string(entry)?;
            let (_, keys) = table.split_once('\n').unwrap_or_default();
            let end = if text.ends_with('\n') { "" } else { "\n" };
            text += &format!("{end}\n[[{}]]\n{keys}", entry.table());
        }
        self.rewritten(text)
    }

    /// Less the last table that says the same as each of `entries`.
    pub fn without(&self, entries: &[Entry]) -> Result<Self> {
        let document = Document::parse(self.text())?;
        let (mut left, mut cuts) = (Vec::from_iter(&self.entries), Vec::new());
        for entry in entries.iter().cloned().map(tidied) {
            let found = left
                .iter()
                .rposition(|(_, it)| *it == entry)
                .map(|at| left.remove(at));
            let Some((header, table)) =
                found.and_then(|(header, _)| Some((header, table_at(&document, &entry, header)?)))
            else {
                bail!(
                    "{} no longer has that as a [[{}]] table",
                    self.toml.file.name,
                    entry.table()
                );
            };
            let pairs = table
                .iter()
                .filter_map(|(key, value)| Some(table.key(key)?.span()?.start..value.span()?.end));
            let blank_above = usize::from(self.text()[..header.start].ends_with("\n\n"));
            cuts.extend(pairs.chain(std::iter::once(header.start - blank_above..header.end)));
        }
        let mut text = self.text().to_owned();
        cuts.sort_by_key(|cut| cut.start);
        for Range { start, end } in cuts.into_iter().rev() {
            // A comment on the same line keeps the line.
            text.replace_range(start..end + usize::from(text[end..].starts_with('\n')), "");
        }
        self.rewritten(text)
    }

    /// Replaces the file, in the encoding and with the line ends that it has.
    pub fn save(&self) -> io::Result<()> {
        let path = Path::new(&self.toml.file.name);
        let bytes = text::encode_like(&std::fs::read(path).unwrap_or_default(), self.text());
        write_atomically(path, |out| out.write_all(&bytes))
    }

    fn rewritten(&self, text: String) -> Result<Self> {
        let name = self.toml.file.name.clone();
        Ok(Self::parse(TextFile { name, text })?)
    }
}

pub(super) fn table_at<'a>(
    document: &'a Document<&str>,
    entry: &Entry,
    header: &Range<usize>,
) -> Option<&'a Table> {
    let mut tables = document.get(entry.table())?.as_array_of_tables()?.iter();
    tables.find(|table| table.span().is_some_and(|span| span.start == header.start))
}
