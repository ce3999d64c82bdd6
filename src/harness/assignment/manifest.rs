//! Reading an assignment from `assignment.toml` and the files that it names.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use toml::Spanned;

use super::folder::{CASES, HELPERS, MANIFEST, MODEL, STATEMENT, SUPPORT, WRONG, prose};
use super::{
    Abstraction, Assignment, CourseRules, Delivery, Folder, Kind, LimitKeys, Limits, LispFiles,
    Native, OpaqueType, Oracle, Part, Printer, Statement, Translation,
};
use crate::harness::host::Dialect;
use crate::harness::language::Language;
use crate::harness::lisp;
use crate::harness::syntax::{Definition, Outline};
use crate::harness::text::{InputError, TextFile};
use crate::harness::toml_file::TomlFile;
use sha2::{Digest, Sha256};

const FORMAT: u32 = 1;
pub const MOST_WEIGHT: f64 = 1000.0;

pub(super) type Manifest = TomlFile<Keys>;
type Name = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Keys {
    format: Spanned<u32>,
    name: Name,
    /// The folder of the assignment underneath.
    extends: Option<Name>,
    lisp: Option<Dialect>,
    draw: Option<Name>,
    #[serde(default)]
    limits: LimitKeys,
    model: Option<Name>,
    /// Another name for `wrong/`.
    wrong: Option<Name>,
    #[serde(default)]
    support: Vec<Name>,
    #[serde(default)]
    stand_ins: Vec<Name>,
    /// For a file of the assignment underneath, the file that continues it.
    #[serde(default)]
    append: BTreeMap<Name, Name>,
    #[serde(default)]
    symbols: Vec<String>,
    #[serde(default)]
    printers: Vec<Printer>,
    rules: Option<RuleKeys>,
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

/// Each rule that holds, with its clause.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct RuleKeys {
    one_file: Option<Name>,
    no_warnings: Option<Name>,
    ascii: Option<Name>,
    header: Option<Name>,
    true_is_t: Option<Name>,
    #[serde(default)]
    forbidden: BTreeMap<Name, Vec<String>>,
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
    other: Spanned<Vec<Name>>,
    /// Forms that each make one variant of it.
    #[serde(default)]
    variants: Vec<String>,
    #[serde(default)]
    witnesses: Vec<Name>,
    clause: Name,
    says: Option<String>,
    #[serde(default)]
    delivery: Delivery,
    weight: Spanned<f64>,
}

impl Assignment {
    /// Reads folders of which each extends the one before: its files and functions replace
    /// their namesakes, and its lists add to the earlier ones.
    pub fn read(layers: &[Folder], native: impl Into<Option<Native>>) -> Result<Self, InputError> {
        let (mut files, mut manifests) = (Folder::default(), Vec::new());
        for layer in layers {
            files.cover_with(layer);
            let manifest = Manifest::parse(layer.file(MANIFEST).unwrap_or_default())?;
            for (path, sequel) in &manifest.keys.append {
                manifest.append(&mut files, path, sequel)?;
            }
            manifests.push(manifest);
        }
        let mut assignment = Self::bare(&files, native.into())?;
        for statement in layers
            .iter()
            .rev()
            .filter_map(|layer| layer.file(STATEMENT))
        {
            assignment.statement.add(statement.text.lines());
        }
        for manifest in &manifests {
            manifest.add_to(&mut assignment, &files)?;
        }
        let translate = |language| Translation::read(language, layers, &assignment.statement);
        assignment.translations = Language::ALL
            .into_iter()
            .map(translate)
            .collect::<Result<_, _>>()?;
        let place = |part: &Part| (part.kind == Kind::Support, part.stage);
        assignment.parts.sort_by_key(place);
        assignment.fingerprint = fingerprint(&files, &manifests);
        (assignment.files, assignment.layers) = (files, layers.to_vec());
        Ok(assignment)
    }

    /// What the files give by their names alone.
    fn bare(files: &Folder, native: Option<Native>) -> Result<Self, InputError> {
        let helpers = files.file(HELPERS).unwrap_or_default();
        let mut statement = Statement::default();
        let native = match native {
            None => Native::default(),
            Some(native) => {
                let place = |it: lisp::ReadError| {
                    InputError::new(format!("{}:{}", helpers.name, it.position), it.message)
                };
                let library = native
                    .library
                    .with_prelude(lisp::read(&helpers.text).map_err(place)?);
                native
                    .sources
                    .iter()
                    .for_each(|it| statement.add(it.documentation()));
                Native { library, ..native }
            }
        };
        let bare_name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_owned();
        let handouts = files
            .under(SUPPORT)
            .map(|(path, bytes)| (bare_name(path), bytes.to_vec()));
        Ok(Self {
            name: String::new(),
            statement,
            translations: Vec::new(),
            parts: Vec::new(),
            cases: files.lisp_under(CASES).collect(),
            lisp: LispFiles {
                handouts: handouts.collect(),
                helpers,
                wrong: files.lisp_under(WRONG).collect(),
                model: files.file(MODEL).unwrap_or_default(),
                ..LispFiles::default()
            },
            helpers: OnceLock::new(),
            types: Vec::new(),
            abstraction: None,
            rules: CourseRules::default(),
            limits: Limits::default(),
            oracle: Oracle::Native(native),
            files: Folder::default(),
            layers: Vec::new(),
            fingerprint: Vec::new(),
        })
    }
}

/// A digest of the files, in which a manifest counts without its weights.
fn fingerprint(files: &Folder, manifests: &[Manifest]) -> Vec<u8> {
    let mut digest = Sha256::new();
    for (path, bytes) in files.under("").filter(|(path, _)| *path != MANIFEST) {
        digest.update(format!("{path} {}\n", bytes.len()));
        digest.update(bytes);
    }
    for Manifest { file, keys } in manifests {
        let shares = keys
            .function
            .iter()
            .flat_map(|it| &it.also)
            .map(|it| &it.weight);
        let weights = keys.function.iter().map(|it| &it.weight).chain(shares);
        let weights: Vec<_> = weights
            .chain(keys.abstraction.iter().map(|it| &it.weight))
            .collect();
        let is_kept = |(at, _): &(usize, u8)| !weights.iter().any(|it| it.span().contains(at));
        digest.update(Vec::from_iter(
            file.text.bytes().enumerate().filter(is_kept).map(|it| it.1),
        ));
    }
    digest.finalize().to_vec()
}

impl Manifest {
    pub(super) fn base(&self) -> Option<&Name> {
        self.keys.extends.as_ref()
    }

    /// The files that it names.
    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        let keys = &self.keys;
        let other = keys.abstraction.iter().flat_map(|it| it.other.get_ref());
        let lists = keys.support.iter().chain(&keys.stand_ins).chain(other);
        lists
            .chain(&keys.model)
            .chain(&keys.wrong)
            .chain(keys.append.values())
            .map(|it| it.get_ref().as_str())
    }

    fn rules(&self, keys: &RuleKeys, statement: &Statement) -> Result<CourseRules, InputError> {
        let cited =
            |id: &Option<Name>| id.as_ref().map(|id| self.clause(id, statement)).transpose();
        let mut forbidden = Vec::new();
        for (id, functions) in &keys.forbidden {
            let clause = self.clause(id, statement)?;
            forbidden.extend(
                functions
                    .iter()
                    .map(|it| (it.to_lowercase(), clause.clone())),
            );
        }
        Ok(CourseRules {
            one_file: cited(&keys.one_file)?,
            no_warnings: cited(&keys.no_warnings)?,
            ascii: cited(&keys.ascii)?,
            header: cited(&keys.header)?,
            true_is_t: cited(&keys.true_is_t)?,
            forbidden,
        })
    }

    fn add_to(&self, assignment: &mut Assignment, files: &Folder) -> Result<(), InputError> {
        let keys = &self.keys;
        if *keys.format.get_ref() != FORMAT {
            let cause = format!("this version of gabarito reads format {FORMAT}");
            return Err(self.error(keys.format.span(), cause));
        }
        assignment.name.clone_from(keys.name.get_ref());
        if assignment.name.is_empty() || assignment.name.contains(['/', '\\']) {
            return Err(self.error(
                keys.name.span(),
                "files are named after it, so it needs a word with no slash",
            ));
        }
        assignment.limits = keys.limits.over(assignment.limits, self)?;
        self.add_lisp(&mut assignment.lisp, files)?;
        if let Some(rules) = &keys.rules {
            assignment.rules = self.rules(rules, &assignment.statement)?;
        }
        for (index, function) in keys.function.iter().enumerate() {
            let is_namesake = |other: &FunctionKeys| {
                other
                    .name
                    .get_ref()
                    .eq_ignore_ascii_case(function.name.get_ref())
            };
            if keys.function[..index].iter().any(is_namesake) {
                return Err(self.error(function.name.span(), "this function is listed already"));
            }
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
        if let Some(folder) = &keys.wrong {
            lisp.wrong = files.lisp_under(folder.get_ref()).collect();
        }
        for path in &keys.support {
            let file = self.file_in(files, path)?;
            if !lisp
                .support
                .iter()
                .any(|inherited| inherited.name == file.name)
            {
                lisp.support.push(file);
            }
        }
        if let Some(name) = &keys.draw {
            let helpers: Vec<_> = Outline::of("", &lisp.helpers.text).definitions().collect();
            let (helpers, wanted) = (
                helpers.iter().map(Definition::name),
                name.get_ref().to_lowercase(),
            );
            if !helpers.clone().any(|helper| helper == wanted) {
                return Err(self.unknown(name, "helpers.lisp has no such function", helpers));
            }
            lisp.drawer = Some(wanted);
        }
        lisp.dialect = keys.lisp.unwrap_or(lisp.dialect);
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
        if keys.clauses.is_empty() {
            return Err(self.error(keys.name.span(), "a function needs at least one clause"));
        }
        let clauses = keys.clauses.iter().map(|id| self.clause(id, statement));
        Ok(Part {
            name: keys.name.get_ref().to_lowercase(),
            kind: match &keys.kind {
                Kind::Structure(names) => {
                    Kind::Structure(names.iter().map(|it| it.to_lowercase()).collect())
                }
                kind => kind.clone(),
            },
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
        if assignment.types.is_empty() || keys.other.get_ref().is_empty() {
            let cause = "the test needs a [[type]], and a file with another representation of it";
            return Err(self.error(keys.other.span(), cause));
        }
        let other = self.joined(files, keys.other.get_ref())?;
        let mut strangers: Vec<_> = keys.variants.iter().map(|it| other.clone() + it).collect();
        strangers.extend(strangers.is_empty().then_some(other));
        let clause = self.clause(&keys.clause, &assignment.statement)?;
        let rule = assignment.statement.rule(&clause).unwrap_or_default();
        Ok(Abstraction {
            functions: assignment
                .types
                .iter()
                .flat_map(|it| it.functions.clone())
                .collect(),
            strangers,
            witnesses: self.functions(&keys.witnesses, assignment)?,
            says: keys.says.as_deref().unwrap_or(rule).to_owned(),
            clause,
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
            None => Err(self.unknown(
                id,
                "the statement has no such clause in bold",
                statement.ids(),
            )),
        }
    }

    fn append(&self, files: &mut Folder, path: &Name, sequel: &Name) -> Result<(), InputError> {
        let target = path.get_ref().trim_start_matches("./");
        self.file_in(files, path)?;
        if target == MANIFEST || prose().any(|it| it == target) {
            let cause = format!("a {target} in this folder adds to the earlier one by itself");
            return Err(self.error(path.span(), cause));
        }
        files.append(target, &self.file_in(files, sequel)?.text);
        Ok(())
    }

    fn file_in(&self, files: &Folder, path: &Name) -> Result<TextFile, InputError> {
        let file = files.file(path.get_ref());
        file.ok_or_else(|| {
            self.unknown(
                path,
                "there is no such file",
                files.under("").map(|(path, _)| path),
            )
        })
    }

    fn joined(&self, files: &Folder, paths: &[Name]) -> Result<String, InputError> {
        let text = |path| Ok(self.file_in(files, path)?.text);
        paths.iter().map(text).collect()
    }
}
