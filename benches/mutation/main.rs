//! Grades mutants of the model solution, and counts those that are caught and blamed exactly.
//!
//! `scripts/mutate` runs it, and `docs/mutation.md` has the method.

mod mutants;
#[allow(dead_code, unused_imports)]
#[path = "../../src/harness/syntax/mod.rs"]
mod syntax;

use std::collections::{BTreeMap, BTreeSet};
use std::process::{Command, ExitCode, Stdio};

use mutants::{Mutant, PLAYER};
use serde::Deserialize;

const SOLUTION: &str = include_str!("../../lisp-fixtures/tetris/samples/solution.lisp");
const SAMPLE: usize = 230;
const CONTROL: &str = "unchanged";

/// Mutants that change nothing that the specification fixes.
const HARMLESS: [&str; 6] = [
    // Only the value changes, which is open (OPEN-1).
    "tabuleiro-remove-linha!: t => nil",
    // Each node is new, so it is never on the stack already.
    "procura-pp: push => pushnew",
    // Equal estimates took the other branch.
    "node-before-p: < => <=",
    // No caller passes an empty first heap.
    "merge-heaps: ((null heap) other) => nothing",
    // Serial numbers are only compared with each other.
    "procura-a*: 0 => -1",
    "procura-a*: 0 => 1",
];

#[derive(Deserialize)]
struct Class {
    submissions: Vec<Grade>,
}

#[derive(Deserialize)]
struct Grade {
    name: String,
    faulty: BTreeSet<String>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    verdict: String,
}

impl Grade {
    fn fails(&self) -> bool {
        self.cases.iter().any(|case| case.verdict != "pass")
    }

    /// A helper that the player shares may only make it play worse, which is no fault.
    fn is_exact_for(&self, mutant: &Mutant) -> bool {
        let others = mutant.serves.iter().filter(|&name| name != PLAYER);
        self.faulty == mutant.serves || self.faulty.iter().eq(others)
    }
}

fn main() -> ExitCode {
    let names: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| it != "--bench")
        .collect();
    let all = mutants::all(SOLUTION);
    let find = |name: &String| all.iter().find(|it| it.name == *name).ok_or(name.clone());
    let chosen: Vec<&Mutant> = match names.iter().map(find).collect::<Result<Vec<_>, _>>() {
        Ok(named) if named.is_empty() => all.iter().take(SAMPLE).collect(),
        Ok(named) => named,
        Err(name) => {
            eprintln!("no mutant is named {name}");
            return ExitCode::from(2);
        }
    };
    println!("{} of {} mutants", chosen.len(), all.len());
    let meets_targets = report(&chosen, &grade(&chosen, &[]));
    if let Ok(course) = std::env::var("GABARITO_COURSE_TESTS") {
        let harmful: Vec<&Mutant> = chosen.into_iter().filter(|it| is_harmful(it)).collect();
        let grades = grade(&harmful, &["--suite", &course]);
        let caught = grades.values().filter(|grade| grade.fails()).count();
        share("caught by the course's tests", caught, harmful.len());
    }
    ExitCode::from(u8::from(!meets_targets))
}

fn is_harmful(mutant: &Mutant) -> bool {
    !HARMLESS.contains(&mutant.label.as_str())
}

/// Grades the mutants as one class, with the solution itself as a control.
fn grade(mutants: &[&Mutant], options: &[&str]) -> BTreeMap<String, Grade> {
    let folder = tempfile::tempdir().unwrap();
    let sources = mutants
        .iter()
        .map(|it| (it.name.as_str(), it.source.as_str()));
    for (name, source) in sources.chain([(CONTROL, SOLUTION)]) {
        std::fs::write(folder.path().join(format!("{name}.lisp")), source).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_gabarito"));
    command
        .args(["grade", "--format", "json"])
        .args(options)
        .arg(folder.path());
    let run = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(matches!(run.status.code(), Some(0 | 1)), "{}", run.status);
    let class: Class = serde_json::from_slice(&run.stdout).unwrap();
    let by_name = class
        .submissions
        .into_iter()
        .map(|it| (it.name.clone(), it));
    let grades: BTreeMap<_, _> = by_name.collect();
    assert!(!grades[CONTROL].fails(), "the solution itself fails");
    grades
}

/// Prints what went wrong and the totals, and says whether they meet the targets.
fn report(mutants: &[&Mutant], grades: &BTreeMap<String, Grade>) -> bool {
    let (mut harmful, mut caught, mut exact, mut accused) = (0, 0, 0, 0);
    for mutant in mutants {
        let grade = &grades[&mutant.name];
        let say = |what| {
            println!(
                "{what:9} {} {}; {:?}",
                mutant.name, mutant.label, grade.faulty
            )
        };
        harmful += usize::from(is_harmful(mutant));
        match (is_harmful(mutant), grade.fails()) {
            (false, false) => {}
            (false, true) => {
                accused += 1;
                say("accused");
            }
            (true, false) => say("survived"),
            (true, true) => {
                caught += 1;
                if grade.is_exact_for(mutant) {
                    exact += 1;
                } else {
                    say("misblamed");
                }
            }
        }
    }
    share("harmless but accused", accused, mutants.len() - harmful);
    let (caught, exact) = (
        share("caught", caught, harmful),
        share("blamed exactly", exact, caught),
    );
    accused == 0 && caught >= 98.0 && exact >= 90.0
}

fn share(what: &str, part: usize, whole: usize) -> f64 {
    let percent = 100.0 * part as f64 / whole.max(1) as f64;
    println!("{what}: {part} of {whole} ({percent:.1}%)");
    percent
}
