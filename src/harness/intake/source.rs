//! What a Lisp file defines and uses, measured against what the assignment asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;

use super::SourceFile;
use super::loads::{self, Load};
use super::naming::stem;
use super::usage::{Usage, is_stub};
use crate::harness::assignment::{Assignment, Delivery, Part};
use crate::harness::syntax::{Definition, Kind, Node, Outline, TopLevel};

pub type Names = BTreeSet<String>;
/// Parts of the assignment, by name.
pub type Api = Names;

/// The names that belong to an assignment.
pub struct Vocabulary<'a> {
    /// What a submission should define, in the order of the statement.
    pub parts: Vec<&'a Part>,
    pub delivery: Option<Delivery>,
    /// The parts that earn marks in this run.
    pub asked: Api,
    /// Those, and the parts of earlier deliveries.
    pub due: Api,
    support_stems: Vec<&'a str>,
    support_functions: Names,
    /// The support file's functions and constants.
    pub support_names: Names,
}

impl<'a> Vocabulary<'a> {
    pub fn of(assignment: &'a Assignment, delivery: Option<Delivery>) -> Self {
        let support = assignment.lisp.support.iter();
        let outline = Outline::of("", &assignment.lisp.support_text());
        let is_free = |name: &String| assignment.part(name).is_none();
        let mut support_functions = functions(&outline);
        support_functions.retain(is_free);
        // A macro may define the constants, and then only the library knows them for such.
        let mentioned: Names = outline.forms.iter().flat_map(TopLevel::mentions).collect();
        let library = assignment
            .native()
            .into_iter()
            .flat_map(|it| it.library.names());
        let support_names = (library.map(str::to_lowercase))
            .filter(|name| mentioned.contains(name))
            .chain(outline.definitions().map(|it| it.name().to_owned()))
            .filter(is_free)
            .collect();
        let parts_where = |is_in: fn(&Part, Delivery) -> bool| {
            let parts = assignment.marked();
            let parts = parts.filter(|part| delivery.is_none_or(|only| is_in(part, only)));
            parts.map(|part| part.name().to_owned()).collect()
        };
        Self {
            parts: assignment.marked().collect(),
            delivery,
            asked: parts_where(|part, only| part.weights.iter().any(|it| it.0 == only)),
            due: parts_where(|part, only| part.delivery() <= only),
            support_stems: support.map(|file| stem(file.bare_name())).collect(),
            support_functions,
            support_names,
        }
    }

    /// How many of the parts that are asked for are in `api`, and how many of those that are due.
    pub fn progress(&self, api: &Api) -> (usize, usize) {
        let among = |parts: &Api| api.intersection(parts).count();
        (among(&self.asked), among(&self.due))
    }

    /// Whether `path` is one of the ways to spell the support file.
    pub fn names_support(&self, path: &str) -> bool {
        (self.support_stems.iter()).any(|known| known.eq_ignore_ascii_case(stem(path)))
    }
}

pub struct Source {
    pub file: SourceFile,
    pub outline: Outline,
    /// The parts that it defines, or would but for a parenthesis.
    pub api: Api,
    /// Those that are more than stubs.
    pub written: Api,
    /// How many symbols and numbers are in the body of each function.
    pub sizes: BTreeMap<String, usize>,
    /// Its date, if it came in an archive. A date on disk may be no more than that of a copy.
    pub saved: Option<SystemTime>,
    /// Every name that it adds to the support file's.
    pub defines: Names,
    /// Those that the compiler must know before it meets a use.
    pub declares: Names,
    pub macros: Names,
    /// How many of its functions the assignment does not name.
    pub own_functions: usize,
    /// The names that it mentions and does not define.
    pub uses: Names,
    /// Those that it uses as it loads.
    pub uses_at_once: Names,
    /// What it defines, for other files to use.
    pub offers: Usage,
    /// What it uses, less its local names.
    pub needs: Usage,
    pub loads: Vec<Load>,
    /// It is a copy of the support file, edited or not.
    pub is_support: bool,
}

impl Source {
    pub fn of(file: SourceFile, vocabulary: &Vocabulary) -> Self {
        let outline = Outline::of(&file.name, &file.text);
        let forms = || outline.forms.iter();
        let functions = functions(&outline);
        let from_structures: Names = forms().flat_map(structure_functions).collect();
        let is_defined = |name| functions.contains(name) || from_structures.contains(name);
        let parts = (vocabulary.parts.iter()).filter(|part| part.names().any(is_defined));
        let api: Api = parts.map(|part| part.name().to_owned()).collect();

        let declared = outline
            .definitions()
            .filter_map(|definition| match definition {
                Definition::Variable(name) => Some(name),
                Definition::Function(_) | Definition::Structure(_) => None,
            });
        let mut offers = Usage {
            functions: &functions | &from_structures,
            variables: declared.collect(),
        };
        let declares = &offers.variables | &from_structures;
        offers.variables.extend(forms().filter_map(assigned_global));
        let (stubs, bodies) = forms().partition(|form| is_stub(form));
        let named = |forms: Vec<&TopLevel>| -> Names {
            let definitions = forms.into_iter().flat_map(TopLevel::definitions);
            definitions.map(|it| it.name().to_owned()).collect()
        };
        let stubs = &named(stubs) - &named(bodies);
        let all = &functions | &declares;
        let mut defines = &all - &vocabulary.support_names;
        defines.extend(forms().filter_map(assigned_global));
        let used_by = |wanted: fn(&&TopLevel) -> bool| {
            let mentions = forms().filter(wanted).flat_map(TopLevel::mentions);
            mentions.filter(|name| !all.contains(name)).collect()
        };
        let macros = forms().filter(|form| form.head() == Some("DEFMACRO"));
        let is_own = |name: &&String| !api.contains(name.as_str()) && defines.contains(*name);
        let mut source = Self {
            own_functions: functions.iter().filter(is_own).count(),
            macros: macros.filter_map(|form| form.mentions().nth(1)).collect(),
            uses: used_by(|_| true),
            uses_at_once: used_by(|form| form.head() != Some("DEFUN")),
            written: &api - &stubs,
            sizes: forms().filter_map(body_size).collect(),
            saved: None,
            needs: Usage::free_in(forms()),
            offers,
            loads: loads::of(&outline),
            is_support: false,
            declares,
            defines,
            api,
            outline,
            file,
        };
        source.is_support = source.copies_support(&all, vocabulary);
        source
    }

    /// Pasting the support file's constants, or all of it, into a solution does not count.
    fn copies_support(&self, defined: &Names, vocabulary: &Vocabulary) -> bool {
        let shared = |names: &Names| defined.intersection(names).count();
        let functions = &vocabulary.support_functions;
        let is_mostly_it = shared(functions) * 2 > functions.len()
            && shared(&vocabulary.support_names) >= self.defines.len();
        shared(&vocabulary.support_names) > self.api.len()
            && self.api.len() * 10 < vocabulary.parts.len()
            && (is_mostly_it
                || (self.defines.is_empty() && self.loads.is_empty())
                || vocabulary.names_support(&self.file.name))
    }

    /// Those of the `lacking` names that it has, and that the support file has not.
    pub fn supplies<'a>(&'a self, lacking: &'a Usage) -> impl Iterator<Item = &'a String> {
        (self.offers.shared(lacking)).filter(|name| self.defines.contains(*name))
    }

    /// Whether it has nothing that `other` has not, but for comments and layout.
    pub fn is_within(&self, other: &Self) -> bool {
        let code = |source: &Self| -> BTreeSet<Vec<String>> {
            source.outline.forms.iter().map(code).collect()
        };
        self.outline.flaws.is_empty() && code(self).is_subset(&code(other))
    }

    /// Whether the two define `name` in the same words.
    pub fn agrees_on(&self, name: &str, other: &Self) -> bool {
        let defines = |form: &&TopLevel| form.definitions().any(|it| it.name() == name);
        let code = |source: &Self| source.outline.forms.iter().rfind(defines).map(code);
        code(self).is_some_and(|own| Some(own) == code(other))
    }

    /// Prose has parentheses too, so a file that is not named as Lisp must show more.
    pub fn reads_as_lisp(&self, is_named_lisp: bool) -> bool {
        let forms = &self.outline.forms;
        let lists = forms.iter().filter(|form| form.text.ends_with(')')).count();
        let is_program = self.is_support || !self.defines.is_empty() || !self.loads.is_empty();
        match is_named_lisp {
            true => is_program || lists * 2 >= forms.len(),
            false => (is_program && lists * 2 >= forms.len()) || self.api.len() > 2,
        }
    }
}

fn body_size(form: &TopLevel) -> Option<(String, usize)> {
    let name = form.node().child(1)?.word()?.to_lowercase();
    let body = form.node().children().skip(3).flat_map(Node::walk);
    (form.head()? == "DEFUN").then(|| (name, body.filter_map(Node::word).count()))
}

fn code(form: &TopLevel) -> Vec<String> {
    let tokens = form.node().walk().filter(|node| node.kind().is_token());
    let code = tokens.filter(|token| !matches!(token.kind(), Kind::Blank | Kind::Comment));
    code.map(|token| token.text().to_owned()).collect()
}

/// The functions and macros that are written out, even those that cannot be read.
fn functions(outline: &Outline) -> Names {
    let written = outline.definitions().filter_map(|it| match it {
        Definition::Function(name) => Some(name),
        Definition::Variable(_) | Definition::Structure(_) => None,
    });
    let lost = outline.flaws.iter().filter_map(|it| it.definition.clone());
    written.chain(lost).collect()
}

/// The functions that a `defstruct` may make. Any symbol in it is taken for a slot.
fn structure_functions(form: &TopLevel) -> Vec<String> {
    let mut names = Vec::new();
    for definition in form.definitions() {
        if let Definition::Structure(name) = definition {
            let option = form.mentions().skip_while(|it| it != ":conc-name").nth(1);
            let prefix = option.unwrap_or_else(|| format!("{name}-"));
            names.extend(form.mentions().map(|slot| format!("{prefix}{slot}")));
            names.extend(["make", "copy"].map(|verb| format!("{verb}-{name}")));
            names.push(format!("{name}-p"));
        }
    }
    names
}

/// `(setf *size* 10)` with no `defvar` is how many students make a global.
fn assigned_global(form: &TopLevel) -> Option<String> {
    let name = form.node().child(1)?.word()?;
    let is_global = matches!(form.head()?, "SETF" | "SETQ") && name.starts_with(['*', '+']);
    is_global.then(|| name.to_lowercase())
}
