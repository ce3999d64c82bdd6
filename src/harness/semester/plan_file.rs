//! The file in which a teacher says what a semester is made of.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::column::Column;
use super::plan::{Part, Plan, Source};
use super::roster::Headings;
use crate::harness::report::json;
use crate::harness::text::{InputError, TextFile};
use crate::harness::toml_file::TomlFile;

const FORMAT: u32 = 1;
/// Sheets and gradebooks show two decimals.
const HUNDREDTH: f64 = 0.01;
const LARGEST: f64 = 1e6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Keys {
    format: Spanned<u32>,
    roster: Spanned<String>,
    name_column: Option<String>,
    number_column: Option<String>,
    group_column: Option<String>,
    gradebook: Option<Spanned<String>>,
    column: Option<Spanned<String>>,
    out_of: Spanned<f64>,
    round_to: Option<Spanned<f64>>,
    part: Spanned<Vec<PartKeys>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct PartKeys {
    name: Spanned<String>,
    weight: Option<Spanned<f64>>,
    replaces: Option<Spanned<Names>>,
    folder: Option<Spanned<String>>,
    #[serde(default)]
    individual: bool,
    file: Option<Spanned<String>>,
    column: Option<String>,
    out_of: Option<Spanned<f64>>,
    group_column: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "this must be a part's name, or a list of names")]
enum Names {
    One(String),
    Several(Vec<String>),
}

pub fn read(path: &Path) -> Result<Plan, InputError> {
    let reader = Reader {
        toml: TomlFile::parse(TextFile::read(path)?)?,
        home: path.parent().unwrap_or(path),
    };
    reader.plan()
}

struct Reader<'a> {
    toml: TomlFile<Keys>,
    /// Where its paths start.
    home: &'a Path,
}

impl Reader<'_> {
    fn plan(&self) -> Result<Plan, InputError> {
        let keys = &self.toml.keys;
        if *keys.format.get_ref() != FORMAT {
            return self.refuse(&keys.format, format!("this release reads format {FORMAT}"));
        }
        if let (Some(column), None) = (&keys.column, &keys.gradebook) {
            return self.refuse(column, "there is no gradebook to have this column");
        }
        let mut parts = Vec::new();
        for part in keys.part.get_ref() {
            parts.push(self.part(part, &parts)?);
        }
        if parts.iter().all(|part| part.weight == 0.0) {
            return self.refuse(&keys.part, "some part must have a weight above zero");
        }
        let out_of = self.toml.within(&keys.out_of, HUNDREDTH..=LARGEST)?;
        Ok(Plan {
            roster: self.file(&keys.roster)?,
            headings: Headings {
                name: keys.name_column.clone(),
                number: keys.number_column.clone(),
                group: keys.group_column.clone(),
            },
            gradebook: keys
                .gradebook
                .as_ref()
                .map(|it| self.file(it))
                .transpose()?,
            column: keys.column.clone().map(Spanned::into_inner),
            out_of,
            round_to: keys
                .round_to
                .as_ref()
                .map_or(Ok(HUNDREDTH), |it| self.step(it, out_of))?,
            parts,
        })
    }

    fn step(&self, step: &Spanned<f64>, out_of: f64) -> Result<f64, InputError> {
        let size = self.toml.within(step, HUNDREDTH..=out_of)?;
        let is_whole = |count: f64| (count - count.round()).abs() < 1e-6;
        if !is_whole(size / HUNDREDTH) || !is_whole(out_of / size) {
            return self.refuse(
                step,
                format!("this must divide {out_of}, and have at most two decimals"),
            );
        }
        Ok(size)
    }

    fn part(&self, keys: &PartKeys, earlier: &[Part]) -> Result<Part, InputError> {
        let name = keys.name.get_ref().clone();
        if name.trim().is_empty() || earlier.iter().any(|part| part.name == name) {
            return self.refuse(&keys.name, "each part needs a name of its own");
        }
        let (weight, replaces) = match (&keys.weight, &keys.replaces) {
            (Some(weight), None) => (self.toml.within(weight, 0.0..=LARGEST)?, Vec::new()),
            (None, Some(names)) => (0.0, self.replaced(names, earlier)?),
            (Some(weight), Some(_)) => {
                return self.refuse(
                    weight,
                    "a resit weighs as much as what it replaces; remove this",
                );
            }
            (None, None) => return self.refuse(&keys.name, "a part needs `weight`, or `replaces`"),
        };
        Ok(Part {
            name,
            weight,
            replaces,
            source: self.source(keys)?,
            group_column: keys.group_column.clone(),
        })
    }

    fn replaced(&self, names: &Spanned<Names>, earlier: &[Part]) -> Result<Vec<usize>, InputError> {
        let listed = match names.get_ref() {
            Names::One(name) => std::slice::from_ref(name),
            Names::Several(none) if none.is_empty() => return self.refuse(names, "name a part"),
            Names::Several(names) => names,
        };
        let mut replaced = Vec::new();
        for name in listed {
            let Some(index) = earlier.iter().position(|part| part.name == *name) else {
                let cause = format!("no part above is called \"{name}\"");
                let name = Spanned::new(names.span(), name.clone());
                return Err(self
                    .toml
                    .unknown(&name, &cause, earlier.iter().map(|it| &*it.name)));
            };
            if earlier[index].is_resit() {
                return self.refuse(names, format!("\"{name}\" is a resit itself"));
            }
            if replaced.contains(&index) || earlier.iter().any(|it| it.replaces.contains(&index)) {
                return self.refuse(names, format!("\"{name}\" is replaced twice"));
            }
            replaced.push(index);
        }
        Ok(replaced)
    }

    fn source(&self, keys: &PartKeys) -> Result<Source, InputError> {
        match (&keys.folder, &keys.file, &keys.column, &keys.out_of) {
            (Some(folder), None, None, None) => {
                let path = self.path(folder);
                if !path.join(json::FILE).is_file() {
                    return self.refuse(
                        folder,
                        format!("`grade --out` has not written {}", path.display()),
                    );
                }
                Ok(Source::Folder {
                    path,
                    is_individual: keys.individual,
                })
            }
            (None, Some(file), Some(heading), Some(out_of)) => Ok(Source::Column(Column {
                path: self.file(file)?,
                heading: heading.clone(),
                out_of: self.toml.within(out_of, HUNDREDTH..=LARGEST)?,
            })),
            _ => self.refuse(
                &keys.name,
                "a part needs either `folder`, or `file` with `column` and `out-of`",
            ),
        }
    }

    fn path(&self, name: &Spanned<String>) -> PathBuf {
        self.home.join(name.get_ref().replace('\\', "/"))
    }

    fn file(&self, name: &Spanned<String>) -> Result<PathBuf, InputError> {
        match self.path(name) {
            path if path.is_file() => Ok(path),
            path => self.refuse(name, format!("there is no file {}", path.display())),
        }
    }

    fn refuse<T, U>(&self, at: &Spanned<T>, cause: impl AsRef<str>) -> Result<U, InputError> {
        Err(self.toml.error(at.span(), cause))
    }
}
