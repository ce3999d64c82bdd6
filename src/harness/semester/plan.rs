//! What a semester is made of.

use std::path::PathBuf;

use super::column::Column;
use super::roster::Headings;

pub struct Plan {
    pub roster: PathBuf,
    pub headings: Headings,
    pub gradebook: Option<PathBuf>,
    /// The title of a Canvas assignment.
    pub column: Option<String>,
    pub out_of: f64,
    pub round_to: f64,
    pub parts: Vec<Part>,
}

pub struct Part {
    pub name: String,
    /// A resit has none of its own.
    pub weight: f64,
    /// The indices of the parts that it is the resit of.
    pub replaces: Vec<usize>,
    pub source: Source,
    /// The roster's column of groups, where this part has its own.
    pub group_column: Option<String>,
}

pub enum Source {
    Folder { path: PathBuf, is_individual: bool },
    Column(Column),
}

impl Plan {
    /// The sheets that it reads, which no output may replace.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        let columns = self.parts.iter().filter_map(|part| match &part.source {
            Source::Column(column) => Some(&column.path),
            Source::Folder { .. } => None,
        });
        columns.chain([&self.roster]).chain(&self.gradebook)
    }
}

impl Part {
    pub fn is_resit(&self) -> bool {
        !self.replaces.is_empty()
    }
}
