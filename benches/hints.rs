//! How often hints are right, and what they cost. `docs/hints.md` has the results.
//!
//! `cargo bench --bench hints -- STAGE…` runs the stages `line`, `fix`, `seeds` and `time` on the
//! drafts of `tests/fixtures/hints.toml`, or of the file that `GABARITO_FAULTS` names.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

const FURTHER_SEEDS: RangeInclusive<u64> = 1..=10;
/// The stage `time` takes every so manyth draft.
const TIMED_STEP: usize = 16;

#[derive(Deserialize)]
struct Faults {
    draft: Vec<Draft>,
}

#[derive(Deserialize)]
struct Draft {
    base: String,
    fault: Vec<Fault>,
}

#[derive(Deserialize)]
struct Fault {
    function: String,
    about: String,
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
struct Edit {
    right: String,
    wrong: String,
}

fn main() {
    let stages = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let wants = |stage: &str| stages.is_empty() || stages.iter().any(|it| it == stage);
    let file = std::env::var("GABARITO_FAULTS").unwrap_or("tests/fixtures/hints.toml".into());
    let faults: Faults = toml::from_str(&fs::read_to_string(root(&file)).unwrap()).unwrap();
    if wants("line") {
        accuracy(&faults.draft, "line", false);
    }
    if wants("fix") || wants("seeds") {
        accuracy(&faults.draft, "fix", wants("seeds"));
    }
    if wants("time") {
        time(&faults.draft);
    }
}

fn accuracy(drafts: &[Draft], hints: &str, with_seeds: bool) {
    let [mut all, mut silent, mut first, mut among, mut fixed] = [0; 5];
    let (mut fixes, mut cleared) = (0, 0);
    let graded = drafts.par_iter().with_max_len(1).map(|draft| {
        let (text, places) = draft.written();
        let report = draft.grade(&text, &["--hints", hints]);
        let given = report["hints"].as_array().unwrap().clone();
        let fixes = given
            .iter()
            .filter(|it| with_seeds && it.get("fix").is_some());
        let verdicts = Vec::from_iter(fixes.map(|it| draft.is_cleared(&text, it)));
        (draft, places, given, verdicts)
    });
    for (draft, places, given, verdicts) in graded.collect::<Vec<_>>() {
        for (fault, lines) in draft.fault.iter().zip(places) {
            let own = given
                .iter()
                .filter(|it| it["function"] == fault.function.to_lowercase());
            let own = Vec::from_iter(own);
            let is_there = |it: &&Value| {
                lines
                    .iter()
                    .any(|lines| lines.contains(&number(&it["line"])))
            };
            let rank = own.iter().position(is_there);
            let has_fix = own.iter().any(|it| it.get("fix").is_some());
            all += 1;
            silent += usize::from(own.is_empty());
            first += usize::from(rank == Some(0));
            among += usize::from(rank.is_some());
            fixed += usize::from(has_fix);
            println!(
                "  {rank:?} of {}, fix {has_fix}: {}: {}",
                own.len(),
                fault.function,
                fault.about
            );
        }
        fixes += verdicts.len();
        cleared += verdicts.into_iter().filter(|&it| it).count();
    }
    println!(
        "--hints {hints}, {all} faults: the line is first for {first} and among the three for \
         {among}; {silent} get no hint; {fixed} get a fix"
    );
    if with_seeds {
        println!("{cleared} of {fixes} fixes clear their function on every further seed");
    }
}

fn time(drafts: &[Draft]) {
    let (mut added, mut most) = ([0.0; 2], [0.0_f64; 2]);
    let mut functions = 0.0;
    for draft in drafts.iter().step_by(TIMED_STEP) {
        let timed = |text: &str, hints| {
            let start = Instant::now();
            let report = draft.grade(text, &["--hints", hints]);
            (
                start.elapsed().as_secs_f64(),
                report["faulty"].as_array().unwrap().len() as f64,
            )
        };
        let (text, correct) = (
            draft.written().0,
            fs::read_to_string(root(&draft.base)).unwrap(),
        );
        let (usual, (bare, faulty)) = (timed(&correct, "line").0, timed(&text, "none"));
        functions += faulty;
        for (index, hints) in ["line", "fix"].into_iter().enumerate() {
            let grades = (timed(&text, hints).0 - bare) / usual;
            added[index] += grades;
            most[index] = most[index].max(grades / faulty.max(1.0));
        }
    }
    for (index, hints) in ["line", "fix"].into_iter().enumerate() {
        println!(
            "--hints {hints} adds {:.2} default grades of the correct file for each of {functions} \
             faulty functions, and at most {:.2}",
            added[index] / functions,
            most[index]
        );
    }
}

impl Draft {
    /// Its text, and for each fault the lines that differ from the base's. Of lines that are
    /// deleted, those are the two around the gap.
    fn written(&self) -> (String, Vec<Vec<RangeInclusive<usize>>>) {
        let base = fs::read_to_string(root(&self.base)).unwrap();
        let edits = (0..)
            .zip(&self.fault)
            .flat_map(|(index, it)| it.edits.iter().map(move |it| (index, it)));
        let mut edits =
            Vec::from_iter(edits.map(|(index, it)| (base.find(&it.right).unwrap(), index, it)));
        edits.sort_by_key(|(start, ..)| *start);
        let (mut text, mut copied) = (String::new(), 0);
        let mut places = vec![Vec::new(); self.fault.len()];
        for (start, index, Edit { right, wrong }) in edits {
            text += &base[copied..start];
            let before = alike(right.bytes(), wrong.bytes());
            let after = alike(right[before..].bytes().rev(), wrong[before..].bytes().rev());
            let line =
                |end: usize| 1 + text.matches('\n').count() + wrong[..end].matches('\n').count();
            let (first, last) = (line(before), line(wrong.len() - after));
            let is_gap =
                before + after == wrong.len() && right[before..right.len() - after].contains('\n');
            let is_at_an_end = !right[before..].starts_with(|it: char| !it.is_whitespace());
            places[index].push(match (is_gap, is_at_an_end) {
                (false, _) => first..=last,
                (true, true) => first..=last + 1,
                (true, false) => first - 1..=last,
            });
            text += wrong;
            copied = start + right.len();
        }
        (text + &base[copied..], places)
    }

    fn is_cleared(&self, text: &str, hint: &Value) -> bool {
        let (fix, function) = (&hint["fix"], hint["function"].as_str().unwrap());
        let mut mended = text.to_owned();
        mended.replace_range(
            number(&fix["start"])..number(&fix["end"]),
            fix["text"].as_str().unwrap(),
        );
        FURTHER_SEEDS.into_iter().all(|seed| {
            let options = [
                "--hints",
                "none",
                "--only",
                function,
                "--seed",
                &seed.to_string(),
            ];
            let report = self.grade(&mended, &options);
            let is_cleared = report["score"] == report["max_score"];
            if !is_cleared {
                println!("  the fix of {function} fails on seed {seed}: {fix}");
            }
            is_cleared
        })
    }

    fn grade(&self, text: &str, options: &[&str]) -> Value {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("draft.lisp");
        fs::write(&file, text).unwrap();
        let assignment = self
            .base
            .strip_suffix("/model.lisp")
            .map_or("tetris".into(), root);
        let mut command = Command::new(env!("CARGO_BIN_EXE_gabarito"));
        command.args(["grade", "--format", "json", "--assignment"]);
        let output = command
            .args([assignment, file])
            .args(options)
            .output()
            .unwrap();
        let mut json: Value = serde_json::from_slice(&output.stdout).unwrap();
        json["submissions"][0].take()
    }
}

fn alike(a: impl Iterator<Item = u8>, b: impl Iterator<Item = u8>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
