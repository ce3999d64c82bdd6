//! Choosing which of a submission's Lisp files are the solution.
//!
//! A file that has a better version drops out. Each other one that defines or loads some of the
//! API starts a plan, which the rest then complete. The plans compete, and the winner
//! takes the helpers that it needs.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::loads::resolve;
use super::naming::{is_final, numbers};
use super::order::{Unit, load_order};
use super::source::{Api, Names, Source};
use super::tree::readable;
use super::unpack::Contents;
use super::usage::Usage;
use super::versions::Versions;

/// Files are known by their index among the sources.
#[derive(Clone, Default)]
pub struct Plan {
    /// The files to load, in order. They may load others.
    pub roots: Vec<usize>,
    /// The roots and what they load.
    pub used: BTreeSet<usize>,
    pub api: Api,
    /// The parts that are more than stubs.
    pub written: Api,
    /// The teacher chose the files.
    pub is_dictated: bool,
}

impl Plan {
    pub fn best(contents: &Contents, versions: &Versions) -> Self {
        let shelf = Shelf::of(contents, versions);
        let mut plan = shelf.winner().unwrap_or_default();
        while let Some(helper) = shelf.helper_for(&plan) {
            shelf.add(&mut plan, helper);
        }
        plan.roots = shelf.in_load_order(&plan);
        plan
    }

    /// Each name is a file's path, or an end of it that fits no other file.
    pub fn dictated(sources: &[Source], names: &[String]) -> Result<Self, String> {
        let paths = || sources.iter().map(|source| source.file.name.as_str());
        let find = |name: &String| {
            let name = readable(name.replace('\\', "/").trim_start_matches("./").as_bytes());
            let end = format!("/{name}");
            let ends = paths().enumerate().filter(|(_, path)| path.ends_with(&end));
            let ends: Vec<usize> = ends.map(|(index, _)| index).collect();
            match (paths().position(|path| path == name), ends.as_slice()) {
                (Some(index), _) | (None, &[index]) => Ok(index),
                (None, _) => Err(format!(
                    "the policy or adjustments.toml chooses {name}, which is not one of its Lisp files: {}",
                    paths().collect::<Vec<_>>().join(", ")
                )),
            }
        };
        let roots: Vec<usize> = names.iter().map(find).collect::<Result<_, _>>()?;
        Ok(Self {
            used: roots.iter().copied().collect(),
            api: (roots.iter().flat_map(|&root| sources[root].api.clone())).collect(),
            written: (roots.iter().flat_map(|&it| sources[it].written.clone())).collect(),
            roots,
            is_dictated: true,
        })
    }
}

/// The file that `loader` means by `path`.
pub fn target(sources: &[Source], loader: &Source, path: &str) -> Option<usize> {
    let names = sources.iter().map(|source| source.file.name.as_str());
    resolve(&loader.file.name, path, names)
}

/// A submission's sources, with what is known of each.
struct Shelf<'a> {
    contents: &'a Contents<'a>,
    sources: &'a [Source],
    versions: &'a Versions<'a>,
    superseded: Vec<bool>,
    /// What each source brings when it is loaded: itself, and what it loads.
    alone: Vec<Plan>,
}

impl<'a> Shelf<'a> {
    fn of(contents: &'a Contents, versions: &'a Versions) -> Self {
        let (sources, vocabulary) = (contents.sources.as_slice(), contents.vocabulary);
        let superseded = versions.superseded();
        // What is not followed here may still come in as a part or a helper.
        let followed = |loader: &Source| -> Vec<usize> {
            let is_whole = loader.api.len() == vocabulary.parts.len();
            let paths = loader.loads.iter().map(|load| &load.path);
            paths
                .filter(|path| !vocabulary.names_support(path))
                .filter_map(|path| target(sources, loader, path))
                .filter(|&file| !is_whole || sources[file].api.is_empty())
                .filter(|&file| !sources[file].is_support)
                .filter(|&file| !superseded[file] || !loader.api.is_empty())
                .filter(|&file| !versions.spare[file] || is_only_copy(sources, &superseded, file))
                .collect()
        };
        let edges: Vec<_> = sources.iter().map(followed).collect();
        let alone = |root: usize| {
            let (mut plan, mut pending) = (Plan::default(), vec![root]);
            plan.roots.push(root);
            while let Some(file) = pending.pop() {
                if plan.used.insert(file) {
                    plan.api.extend(sources[file].api.clone());
                    plan.written.extend(sources[file].written.clone());
                    pending.extend(&edges[file]);
                }
            }
            plan
        };
        Self {
            alone: (0..sources.len()).map(alone).collect(),
            contents,
            sources,
            versions,
            superseded,
        }
    }

    /// The sources that could be graded, the likeliest first.
    fn candidates(&self) -> Vec<usize> {
        let files = 0..self.sources.len();
        let stands = |&file: &usize| !self.sources[file].is_support && !self.superseded[file];
        let mut files: Vec<_> = files.filter(stands).collect();
        files.sort_by_cached_key(|&file| {
            (
                self.versions.is_ill_named(file),
                self.place_in_script(file).is_none(),
                Reverse(self.alone[file].api.len()),
                self.depth(file),
                Reverse((is_final(self.path(file)), numbers(self.path(file)))),
            )
        });
        files
    }

    fn winner(&self) -> Option<Plan> {
        let candidates = self.candidates();
        let seeds = candidates.iter().map(|&file| &self.alone[file]);
        let seeds = seeds.filter(|plan| !plan.api.is_empty());
        let mut plans: Vec<Plan> = seeds.map(|it| self.completed(it, &candidates)).collect();
        let progress = |plan: &Plan| self.contents.vocabulary.progress(&plan.written);
        let Some((_, most)) = plans.iter().map(progress).max() else {
            // Work that was barely begun may be in a copy of the support file.
            let begun = self.alone.iter().find(|plan| !plan.api.is_empty());
            let likeliest = candidates.first().map(|&file| &self.alone[file]);
            return begun.or(likeliest).cloned();
        };
        let is_well_named =
            |plan: &Plan| !plan.roots.iter().any(|&it| self.versions.is_ill_named(it));
        let is_sound = |plan: &Plan| is_well_named(plan) && progress(plan).1 * 10 >= most * 9;
        if plans.iter().any(is_sound) {
            plans.retain(is_sound);
        }
        let is_one_file =
            |plan: &Plan| matches!(plan.roots[..], [root] if self.sources[root].api == plan.api);
        plans.into_iter().min_by_key(|plan| {
            let roots = || plan.roots.iter().copied();
            let unscripted = roots().filter(|&it| self.place_in_script(it).is_none());
            (
                Reverse(progress(plan)),
                Reverse(plan.api.len()),
                !is_well_named(plan),
                !is_one_file(plan),
                roots().map(|root| self.depth(root)).max(),
                plan.roots.len(),
                unscripted.count(),
            )
        })
    }

    /// `seed`, with the files that define more of the API and are not other versions of it.
    fn completed(&self, seed: &Plan, candidates: &[usize]) -> Plan {
        let mut plan = seed.clone();
        for &file in candidates {
            let Plan { api, written, .. } = &self.alone[file];
            let again = api.intersection(&plan.api).count();
            let new = api.len() - again;
            let is_version = again >= new && again * 2 >= plan.api.len();
            let undoes = !(api - written).is_disjoint(&plan.written);
            if new > 0
                && !is_version
                && !undoes
                && (again == 0 || !self.versions.is_ill_named(file))
            {
                self.add(&mut plan, file);
            }
        }
        plan
    }

    fn add(&self, plan: &mut Plan, file: usize) {
        let more = &self.alone[file];
        plan.roots.retain(|root| !more.used.contains(root));
        plan.roots.push(file);
        plan.used.extend(&more.used);
        plan.api.extend(more.api.clone());
        plan.written.extend(more.written.clone());
    }

    /// A file with no part of the API that defines a name which `plan` lacks.
    fn helper_for(&self, plan: &Plan) -> Option<usize> {
        let lacking = lacking(self.sources, plan);
        let reached = LazyCell::new(|| reached(self.sources, plan));
        let unused = self.candidates().into_iter();
        unused.filter(|it| !plan.used.contains(it)).find(|&file| {
            let helper = &self.sources[file];
            let calls_api = (plan.api.iter()).any(|name| helper.uses_at_once.contains(name));
            let is_test = self.versions.spare[file] || calls_api;
            let mut supplied = helper.supplies(&lacking);
            helper.api.is_empty() && supplied.any(|name| !is_test || reached.contains(name))
        })
    }

    fn in_load_order(&self, plan: &Plan) -> Vec<usize> {
        let unit = |&root: &usize| Unit {
            root,
            sources: (self.alone[root].used.iter().map(|&it| &self.sources[it])).collect(),
            place_in_script: self.place_in_script(root),
        };
        load_order(&plan.roots.iter().map(unit).collect::<Vec<_>>())
    }

    fn path(&self, file: usize) -> &str {
        &self.sources[file].file.name
    }

    fn depth(&self, file: usize) -> usize {
        self.path(file).matches('/').count()
    }

    fn place_in_script(&self, file: usize) -> Option<usize> {
        self.contents.place_in_script(&self.sources[file])
    }
}

/// Whether it holds some part of the API that no other file does, but for those that dropped out.
fn is_only_copy(sources: &[Source], superseded: &[bool], file: usize) -> bool {
    let others = || (0..sources.len()).filter(|&it| it != file && !superseded[it]);
    let is_only_here = |name| others().all(|it| !sources[it].api.contains(name));
    sources[file].api.iter().any(is_only_here)
}

/// The names that the plan's files use and do not define. Most are Lisp's own.
pub fn lacking(sources: &[Source], plan: &Plan) -> Usage {
    let used = || plan.used.iter().map(|&file| &sources[file]);
    let lacking = |kind: fn(&Usage) -> &Names| {
        let is_defined = |name: &&String| used().any(|it| kind(&it.offers).contains(*name));
        let needs = used().flat_map(|source| kind(&source.needs));
        needs.filter(|name| !is_defined(name)).cloned().collect()
    };
    Usage {
        functions: lacking(|usage| &usage.functions),
        variables: lacking(|usage| &usage.variables),
    }
}

/// The names that the API's definitions mention, at first hand or through others.
pub fn reached(sources: &[Source], plan: &Plan) -> Names {
    let mut bodies: HashMap<String, Vec<_>> = HashMap::new();
    for form in (plan.used.iter()).flat_map(|&file| &sources[file].outline.forms) {
        if let Some(definition) = form.definitions().next() {
            let name = definition.name().to_owned();
            bodies.entry(name).or_default().push(form);
        }
    }
    let mut pending: Vec<String> = plan.api.iter().cloned().collect();
    let mut reached = Names::new();
    while let Some(name) = pending.pop() {
        for form in bodies.remove(&name).unwrap_or_default() {
            pending.extend(form.mentions());
        }
        reached.insert(name);
    }
    reached
}
