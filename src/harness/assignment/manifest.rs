//! Reading an assignment from `assignment.toml` and the files that it names.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::folder::MANIFEST;
use super::{
    Abstraction, Assignment, CourseRules, Delivery, Folder, Kind, LispFiles, Native, OpaqueType,
    Part, Printer, Statement,
};
use crate::harness::lisp;
use crate::harness::text::{InputError, TextFile};
use crate::harness::toml_file::TomlFile;

const FORMAT: u32 = 1;
pub const MOST_WEIGHT: f64 = 1000.0;

type Manifest = TomlFile<Keys>;
type Name = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Keys {
    format: Spanned<u32>,
    name: String,
    model: Option<Name>,
    #[serde(default)]
    support: Vec<Name>,
    #[serde(default)]
    stand_ins: Vec<Name>,
    /// For a file of the assignment underneath, the file that continues it.
    #[serde(default)]
    append: BTreeMap<String, Name>,
    #[serde(default)]
    symbols: Vec<String>,
    #[serde(default)]
    printers: Vec<Printer>,
    rules: Option<CourseRules>,
    #[serde(default, rename = "type")]
    types: Vec<TypeKeys>,
    abstraction: Option<AbstractionKeys>,
    #[serde(default)]
    function: Vec<FunctionKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct FunctionKeys {
    name: Name,
    clauses: Vec<Name>,
    weight: Spanned<f64>,
    #[serde(default)]
    delivery: Delivery,
    /// What it earns in other deliveries.
    #[serde(default)]
    also: Vec<ShareKeys>,
    #[serde(default)]
    kind: Kind,
    #[serde(default)]
    stage: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TypeKeys {
    name: String,
    functions: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShareKeys {
    delivery: Delivery,
    weight: Spanned<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct AbstractionKeys {
    /// The files of another representation.
    other: Vec<Name>,
    /// Forms that each make one variant of it.
    variants: Vec<String>,
    witnesses: Vec<Name>,
    clause: Name,
    says: String,
    #[serde(default)]
    delivery: Delivery,
    weight: Spanned<f64>,
}

impl Assignment {
    /// Reads folders of which each extends the one before: its files and functions replace
    /// their namesakes, and its lists add to the earlier ones.
    pub fn read(layers: &[Folder], native: Native) -> Result<Self, InputError> {
        let (mut files, mut manifests) = (Folder::default(), Vec::new());
        for layer in layers {
            files.cover_with(layer);
            let manifest = Manifest::parse(layer.file(MANIFEST).cloned().unwrap_or_default())?;
            for (path, sequel) in &manifest.keys.append {
                files.append(path, &manifest.file_in(&files, sequel)?.text);
            }
            manifests.push(manifest);
        }
        let mut assignment = Self::bare(&files, native)?;
        for manifest in &manifests {
            manifest.add_to(&mut assignment, &files)?;
        }
        let place = |part: &Part| (part.kind == Kind::Support, part.stage);
        assignment.parts.sort_by_key(place);
        Ok(assignment)
    }

    /// What the files give by their names alone.
    fn bare(files: &Folder, mut native: Native) -> Result<Self, InputError> {
        let helpers = files.file("helpers.lisp").cloned().unwrap_or_default();
        let prelude = lisp::read(&helpers.text)
            .map_err(|it| InputError::new(format!("{}:{}", helpers.name, it.position), it.message));
        native.library = native.library.with_prelude(prelude?);
        let mut statement = Statement::default();
        for source in &native.sources {
            statement.add(source.documentation());
        }
        Ok(Self {
            name: String::new(),
            statement,
            parts: Vec::new(),
            cases: files.case_files().cloned().collect(),
            lisp: LispFiles {
                support: Vec::new(),
                helpers,
                symbols: Vec::new(),
                printers: Vec::new(),
                model: TextFile::default(),
                detours: String::new(),
            },
            types: Vec::new(),
            abstraction: None,
            rules: CourseRules::default(),
            native,
        })
    }
}

impl Manifest {
    fn add_to(&self, assignment: &mut Assignment, files: &Folder) -> Result<(), InputError> {
        let keys = &self.keys;
        if *keys.format.get_ref() != FORMAT {
            let cause = format!("this version of gabarito reads format {FORMAT}");
            return Err(self.error(keys.format.span(), cause));
        }
        assignment.name.clone_from(&keys.name);
        self.add_lisp(&mut assignment.lisp, files)?;
        if let Some(rules) = &keys.rules {
            assignment.rules = rules.clone();
        }
        for function in &keys.function {
            let part = self.part(function, &assignment.statement)?;
            match assignment.parts.iter_mut().find(|it| it.name == part.name) {
                Some(inherited) => *inherited = part,
                None => assignment.parts.push(part),
            }
        }
        for TypeKeys { name, functions } in &keys.types {
            let (name, functions) = (name.clone(), self.functions(functions, assignment)?);
            assignment.types.retain(|inherited| inherited.name != name);
            assignment.types.push(OpaqueType { name, functions });
        }
        if let Some(keys) = &keys.abstraction {
            assignment.abstraction = Some(self.abstraction(keys, assignment, files)?);
        }
        Ok(())
    }

    fn add_lisp(&self, lisp: &mut LispFiles, files: &Folder) -> Result<(), InputError> {
        let keys = &self.keys;
        if let Some(model) = &keys.model {
            lisp.model = self.file_in(files, model)?;
        }
        for path in &keys.support {
            lisp.support.push(self.file_in(files, path)?);
        }
        lisp.detours += &self.joined(files, &keys.stand_ins)?;
        lisp.symbols.extend_from_slice(&keys.symbols);
        lisp.printers.extend_from_slice(&keys.printers);
        Ok(())
    }

    fn part(&self, keys: &FunctionKeys, statement: &Statement) -> Result<Part, InputError> {
        let later = keys.also.iter().map(|it| (it.delivery, &it.weight));
        let weights = std::iter::once((keys.delivery, &keys.weight))
            .chain(later)
            .map(|(delivery, weight)| Ok((delivery, self.within(weight, 0.0..=MOST_WEIGHT)?)));
        let clauses = keys.clauses.iter().map(|id| self.clause(id, statement));
        Ok(Part {
            name: keys.name.get_ref().to_lowercase(),
            kind: keys.kind.clone(),
            clauses: clauses.collect::<Result<_, _>>()?,
            stage: keys.stage,
            weights: weights.collect::<Result<_, InputError>>()?,
        })
    }

    fn abstraction(
        &self,
        keys: &AbstractionKeys,
        assignment: &Assignment,
        files: &Folder,
    ) -> Result<Abstraction, InputError> {
        let other = self.joined(files, &keys.other)?;
        Ok(Abstraction {
            functions: assignment
                .types
                .iter()
                .flat_map(|it| it.functions.clone())
                .collect(),
            strangers: keys.variants.iter().map(|it| other.clone() + it).collect(),
            witnesses: self.functions(&keys.witnesses, assignment)?,
            clause: self.clause(&keys.clause, &assignment.statement)?,
            says: keys.says.clone(),
            delivery: keys.delivery,
            weight: self.within(&keys.weight, 0.0..=MOST_WEIGHT)?,
        })
    }

    fn functions(
        &self,
        names: &[Name],
        assignment: &Assignment,
    ) -> Result<Vec<String>, InputError> {
        let known = |name: &Name| match assignment.part(name.get_ref()) {
            Some(part) => Ok(part.name.clone()),
            None => Err(self.unknown(name, "no [[function]] has this name", assignment.api())),
        };
        names.iter().map(known).collect()
    }

    fn clause(&self, id: &Name, statement: &Statement) -> Result<String, InputError> {
        match statement.rule(id.get_ref()) {
            Some(_) => Ok(id.get_ref().to_uppercase()),
            None => Err(self.unknown(id, "the statement has no such clause", statement.ids())),
        }
    }

    fn file_in(&self, files: &Folder, path: &Name) -> Result<TextFile, InputError> {
        let file = files.file(path.get_ref()).cloned();
        file.ok_or_else(|| self.unknown(path, "there is no such file", files.paths()))
    }

    fn joined(&self, files: &Folder, paths: &[Name]) -> Result<String, InputError> {
        let text = |path| Ok(self.file_in(files, path)?.text);
        paths.iter().map(text).collect()
    }
}
