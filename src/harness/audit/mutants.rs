//! Copies of a correct solution, each with one mechanical slip.

use std::collections::{BTreeSet, HashMap};

use sha2::{Digest, Sha256};

use crate::harness::assignment::{Assignment, HARMLESS, Kind};
use crate::harness::grade::Grader;
use crate::harness::intake::Submission;
use crate::harness::lisp::Fault;
use crate::harness::syntax::edits::{Edit, slips};
use crate::harness::syntax::{Definition, Outline, Positions, TopLevel};
use crate::harness::text::{TextFile, one_line};
use crate::random::Random;

pub struct Mutant<'a> {
    /// As in `clamp: < => <=`. It stays the same when other functions are edited.
    pub label: String,
    pub line: usize,
    /// The teacher says that it breaks no rule.
    pub is_harmless: bool,
    edit: Edit,
    /// The functions that deserve the blame.
    serves: BTreeSet<&'a str>,
    /// The players that use the same code, which may or may not go wrong by it.
    players: BTreeSet<&'a str>,
}

pub struct Mutation<'a> {
    pub solution: &'a TextFile,
    /// In an order that makes the first few a fair sample.
    pub mutants: Vec<Mutant<'a>>,
}

/// How a full grade of some slips came out.
#[derive(Default)]
pub struct Blame {
    pub wanted: usize,
    pub missed: Vec<String>,
    pub wrongly: Vec<String>,
}

impl<'a> Mutation<'a> {
    /// Code that only a player uses is left alone, since playing worse is no fault.
    pub fn of(assignment: &'a Assignment, solution: &'a TextFile) -> Self {
        let outline = Outline::of(&solution.name, &solution.text);
        let constants = Vec::from_iter(outline.forms.iter().filter_map(number_named));
        let harmless = assignment.files.file(HARMLESS).unwrap_or_default().text;
        let harmless = BTreeSet::from_iter(harmless.lines().map(str::trim));
        let (mut mutants, mut positions) = (Vec::new(), Positions::new(&solution.text));
        let mut seen = HashMap::<String, usize>::new();
        for form in outline
            .forms
            .iter()
            .filter(|it| it.head() != Some("DEFMACRO"))
        {
            let (Some(Definition::Function(name)) | Some(Definition::Variable(name))) =
                Definition::of(form.node())
            else {
                continue;
            };
            let is_player = |it: &&str| {
                assignment
                    .part(it)
                    .is_some_and(|it| it.kind == Kind::Player)
            };
            let users = served_by(assignment, &outline, &name);
            let (players, serves): (BTreeSet<_>, _) = users.into_iter().partition(is_player);
            for edit in slips(form.node(), &constants)
                .into_iter()
                .filter(|_| !serves.is_empty())
            {
                let mut label = label(&name, &solution.text, &edit);
                if let count @ 2.. = *seen
                    .entry(label.clone())
                    .and_modify(|it| *it += 1)
                    .or_insert(1)
                {
                    label += &format!(" #{count}");
                }
                mutants.push(Mutant {
                    line: positions.at(edit.span.start).line,
                    is_harmless: harmless.contains(label.as_str()),
                    serves: serves.clone(),
                    players: players.clone(),
                    label,
                    edit,
                });
            }
        }
        mutants.sort_by_cached_key(|it| Sha256::digest(&it.label));
        Self { solution, mutants }
    }

    pub fn is_caught(&self, grader: &Grader, mutant: &Mutant) -> Result<bool, Fault> {
        grader.catches(&self.submission(&[mutant]), &mutant.serves)
    }

    pub fn blame(&self, grader: &Grader, slips: &[&Mutant]) -> Result<Blame, Fault> {
        let faulty = grader.grade(&self.submission(slips))?.faulty;
        let is_served = |name: &str| {
            slips
                .iter()
                .any(|it| it.serves.contains(name) || it.players.contains(name))
        };
        let is_named = |it: &&&Mutant| faulty.iter().any(|name| it.serves.contains(&**name));
        let missed = slips.iter().filter(|it| !is_named(it));
        Ok(Blame {
            wanted: slips.len(),
            missed: missed.map(|it| it.label.clone()).collect(),
            wrongly: faulty.iter().filter(|it| !is_served(it)).cloned().collect(),
        })
    }

    fn submission(&self, slips: &[&Mutant]) -> Submission {
        let text = Edit::apply(slips.iter().map(|it| &it.edit), &self.solution.text);
        Submission::of(&self.solution.name, text)
    }
}

impl<'a> Mutant<'a> {
    /// So many groups of `size` mutants, each in other functions than the rest of its group.
    pub fn groups<'m>(
        all: &[&'m Self],
        size: usize,
        count: usize,
        seed: u64,
    ) -> Vec<Vec<&'m Self>> {
        if size == 1 {
            return all.iter().take(count).map(|&it| vec![it]).collect();
        }
        let mut random = Random::new(seed);
        let group = |_| {
            let (mut free, mut group) = (all.to_vec(), Vec::new());
            while group.len() < size {
                let chosen = *free.get(random.below(free.len().max(1)))?;
                free.retain(|it| it.serves.is_disjoint(&chosen.serves));
                group.push(chosen);
            }
            Some(group)
        };
        (0..count).filter_map(group).collect()
    }
}

fn label(name: &str, source: &str, edit: &Edit) -> String {
    let brief = |text: &str| one_line(text, 40).replace('…', "...");
    let new = if edit.text.is_empty() {
        "nothing"
    } else {
        &edit.text
    };
    format!(
        "{name}: {} => {}",
        brief(&source[edit.span.clone()]),
        brief(new)
    )
}

fn number_named(form: &TopLevel) -> Option<String> {
    form.node().child(2)?.word()?.parse::<i64>().ok()?;
    match Definition::of(form.node())? {
        Definition::Variable(name) if form.head() == Some("DEFCONSTANT") => Some(name),
        _ => None,
    }
}

/// The marked functions that are `name`, or that reach it through helpers alone.
fn served_by<'a>(assignment: &'a Assignment, outline: &Outline, name: &str) -> BTreeSet<&'a str> {
    let (mut served, mut seen) = (BTreeSet::new(), BTreeSet::new());
    let mut pending = vec![name.to_owned()];
    while let Some(name) = pending.pop() {
        match assignment.part(&name) {
            Some(part) if part.kind == Kind::Support => {}
            Some(part) => served.extend([part.name()]),
            None if seen.insert(name.clone()) => {
                let users = outline
                    .forms
                    .iter()
                    .filter(|it| it.mentions().any(|it| it == name));
                pending.extend(
                    users.filter_map(|it| Some(it.definitions().next()?.name().to_owned())),
                );
            }
            None => {}
        }
    }
    served
}
