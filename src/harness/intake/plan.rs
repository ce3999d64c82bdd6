//! Choosing which of a submission's Lisp files are the solution.
//!
//! Each file that defines or loads some of the API starts a plan, which the other files then
//! complete. The plans compete, and the winner takes the helpers that it needs.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::loads::resolve;
use super::naming::{base, is_spare, version};
use super::order::{Unit, load_order};
use super::source::{Api, Names, Source};
use super::tree::readable;
use super::unpack::Contents;

/// Files are known by their index among the sources.
#[derive(Clone, Default)]
pub struct Plan {
    /// The files to load, in order. They may load others.
    pub roots: Vec<usize>,
    /// The roots and what they load.
    pub used: BTreeSet<usize>,
    pub api: Api,
    /// The teacher chose the files.
    pub is_dictated: bool,
}

impl Plan {
    pub fn best(contents: &Contents) -> Self {
        let shelf = Shelf::of(contents);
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
                    "the policy chooses {name}, which is not one of its Lisp files: {}",
                    paths().collect::<Vec<_>>().join(", ")
                )),
            }
        };
        let roots: Vec<usize> = names.iter().map(find).collect::<Result<_, _>>()?;
        Ok(Self {
            used: roots.iter().copied().collect(),
            api: (roots.iter().flat_map(|&root| sources[root].api.clone())).collect(),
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

/// Which sources are named as backups or tests. A folder that holds them all does not count.
pub fn spares(sources: &[Source]) -> Vec<bool> {
    let is_shared = |folder: &&str| sources.iter().all(|it| it.file.name.starts_with(folder));
    let spare = |source: &Source| {
        let path = &source.file.name;
        let folders = path.match_indices('/').map(|(end, _)| &path[..=end]);
        let shared = folders.take_while(is_shared).last().unwrap_or_default();
        sources.len() > 1 && is_spare(&path[shared.len()..])
    };
    sources.iter().map(spare).collect()
}

/// A submission's sources, with what is known of each.
struct Shelf<'a> {
    sources: &'a [Source],
    scripts: &'a str,
    spare: Vec<bool>,
    /// What each source brings when it is loaded: itself, and what it loads.
    alone: Vec<Plan>,
}

impl<'a> Shelf<'a> {
    fn of(contents: &'a Contents) -> Self {
        let (sources, vocabulary) = (contents.sources.as_slice(), contents.vocabulary);
        let spare = spares(sources);
        // What is not followed here may still come in as a part or a helper.
        let followed = |loader: &Source| -> Vec<usize> {
            let is_whole = loader.api.len() == vocabulary.parts.len();
            let paths = loader.loads.iter().map(|load| &load.path);
            paths
                .filter(|path| !vocabulary.names_support(path))
                .filter_map(|path| target(sources, loader, path))
                .filter(|&file| !is_whole || sources[file].api.is_empty())
                .filter(|&file| !sources[file].is_support)
                .filter(|&file| !spare[file] || is_only_copy(sources, file))
                .collect()
        };
        let edges: Vec<_> = sources.iter().map(followed).collect();
        let alone = |root: usize| {
            let (mut plan, mut pending) = (Plan::default(), vec![root]);
            plan.roots.push(root);
            while let Some(file) = pending.pop() {
                if plan.used.insert(file) {
                    plan.api.extend(sources[file].api.clone());
                    pending.extend(&edges[file]);
                }
            }
            plan
        };
        Self {
            alone: (0..sources.len()).map(alone).collect(),
            scripts: &contents.scripts,
            sources,
            spare,
        }
    }

    /// The sources that could be graded, the likeliest first.
    fn candidates(&self) -> Vec<usize> {
        let files = 0..self.sources.len();
        let mut files: Vec<_> = files.filter(|&it| !self.sources[it].is_support).collect();
        files.sort_by_cached_key(|&file| {
            (
                self.spare[file],
                self.place_in_script(file).is_none(),
                Reverse(self.alone[file].api.len()),
                self.depth(file),
                Reverse(version(self.path(file))),
            )
        });
        files
    }

    fn winner(&self) -> Option<Plan> {
        let candidates = self.candidates();
        let seeds = candidates.iter().map(|&file| &self.alone[file]);
        let seeds = seeds.filter(|plan| !plan.api.is_empty());
        let mut plans: Vec<Plan> = seeds.map(|it| self.completed(it, &candidates)).collect();
        let Some(most) = plans.iter().map(|plan| plan.api.len()).max() else {
            // Work that was barely begun may be in a copy of the support file.
            let begun = self.alone.iter().find(|plan| !plan.api.is_empty());
            let likeliest = candidates.first().map(|&file| &self.alone[file]);
            return begun.or(likeliest).cloned();
        };
        plans.retain(|plan| plan.api.len() == most);

        let has_spares = |plan: &Plan| plan.used.iter().any(|&file| self.spare[file]);
        let is_one_file =
            |plan: &Plan| matches!(plan.roots[..], [root] if self.sources[root].api == plan.api);
        if plans.iter().any(|it| is_one_file(it) && !has_spares(it)) {
            plans.retain(is_one_file);
        } else if !plans.iter().all(has_spares) {
            plans.retain(|plan| !has_spares(plan));
        }
        plans.into_iter().min_by_key(|plan| {
            let roots = || plan.roots.iter().copied();
            let unscripted = roots().filter(|&it| self.place_in_script(it).is_none());
            (
                roots().map(|root| self.depth(root)).max(),
                has_spares(plan),
                plan.roots.len(),
                unscripted.count(),
            )
        })
    }

    /// `seed`, with the files that define more of the API and are not other versions of it.
    fn completed(&self, seed: &Plan, candidates: &[usize]) -> Plan {
        let mut plan = seed.clone();
        for &file in candidates {
            let api = &self.alone[file].api;
            let again = api.intersection(&plan.api).count();
            let new = api.len() - again;
            let is_version = again >= new && again * 2 >= plan.api.len();
            if new > 0 && !is_version && (again == 0 || !self.spare[file]) {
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
    }

    /// A file with no part of the API that defines a name which `plan` lacks.
    fn helper_for(&self, plan: &Plan) -> Option<usize> {
        let lacking = lacking(self.sources, plan);
        let reached = LazyCell::new(|| reached(self.sources, plan));
        let unused = self.candidates().into_iter();
        unused.filter(|it| !plan.used.contains(it)).find(|&file| {
            let helper = &self.sources[file];
            let calls_api = (plan.api.iter()).any(|name| helper.uses_at_once.contains(name));
            let is_test = self.spare[file] || calls_api;
            // A test's variables are often named like a solution's parameters.
            let is_vital = |name: &String| {
                (name.starts_with(['*', '+']) || !helper.declares.contains(name))
                    && reached.contains(name)
            };
            let mut supplied = helper.defines.intersection(&lacking);
            helper.api.is_empty() && supplied.any(|name| !is_test || is_vital(name))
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
        let name = base(self.path(file)).to_lowercase();
        let is_in_a_name = |c: char| c.is_alphanumeric() || "-_".contains(c);
        let mut places = self.scripts.match_indices(&name).map(|(at, _)| at);
        places.find(|&at| !self.scripts[..at].ends_with(is_in_a_name))
    }
}

/// Whether it holds some part of the API that no other file does.
fn is_only_copy(sources: &[Source], file: usize) -> bool {
    let holders = |name| sources.iter().filter(|it| it.api.contains(name)).count();
    sources[file].api.iter().any(|name| holders(name) == 1)
}

/// The names that the plan's files use and do not define. Most are Lisp's own, or local.
pub fn lacking(sources: &[Source], plan: &Plan) -> Names {
    let used = || plan.used.iter().map(|&file| &sources[file]);
    let is_defined = |name: &&String| used().any(|source| source.defines.contains(*name));
    let uses = used().flat_map(|source| &source.uses);
    uses.filter(|name| !is_defined(name)).cloned().collect()
}

/// The names that the API's definitions mention, at first hand or through others.
fn reached(sources: &[Source], plan: &Plan) -> Names {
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
