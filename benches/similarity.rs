//! `gabarito similar` beside compare50. See `docs/performance.md` and `docs/accuracy.md`.
//!
//! `cargo bench --bench similarity [precision] [scale] [peer]`
//!
//! | Variable | Names |
//! |---|---|
//! | `GABARITO_COMPARE50` | A Python that has compare50 |
//! | `GABARITO_CLASS` | Another class for `precision`: its Lisp files, and `copies.txt` |
//! | `GABARITO_PROGRAM` | Another build of ours |

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use regex_lite::{Captures, Regex};
use tempfile::TempDir;

type Pair = BTreeSet<String>;

fn main() {
    let words = std::env::args().skip(1);
    let wanted = Vec::from_iter(words.filter(|word| !word.starts_with('-')));
    let benchmarks: [(&str, fn()); 3] =
        [("precision", precision), ("scale", scale), ("peer", peer)];
    for (name, benchmark) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            benchmark();
        }
    }
}

fn precision() {
    if let Some(folder) = variable("GABARITO_CLASS") {
        return precision_on("given", &[folder]);
    }
    for name in ["tuning", "held-out"] {
        let folders = [name, "independent"].map(|it| root("tests/fixtures/similar").join(it));
        precision_on(name, &folders);
    }
}

/// The first folder has `copies.txt`. Each line of that is `whole` or `partial`, and two names.
fn precision_on(title: &str, folders: &[PathBuf]) {
    let key = fs::read_to_string(folders[0].join("copies.txt")).unwrap();
    let copies = Vec::from_iter(key.lines().filter_map(|line| {
        let (kind, a, b) = line.split_whitespace().collect_tuple()?;
        Some((kind, pair(a, b)))
    }));
    let files = folders.iter().flat_map(|it| it.read_dir().unwrap());
    let files = files.map(|it| it.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "lisp"));
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let class = class_of(files.map(|path| (name(&path), fs::read(path).unwrap())));
    let rankings = [
        ("ours", Some(our_ranking(&class))),
        ("compare50", their_ranking(&class)),
    ];
    for (tool, ranking) in rankings {
        match ranking {
            Some(ranking) => println!("{title:9} {tool:9} {}", judged(&ranking, &copies)),
            None => println!("{title:9} {tool:9} skipped: GABARITO_COMPARE50 is not set"),
        }
    }
}

/// A copy that is not ranked at all has a precision of 0.
fn judged(ranking: &[Pair], copies: &[(&str, Pair)]) -> String {
    let is_copy = |pair: &Pair| copies.iter().any(|(_, copy)| copy == pair);
    let ranks = Vec::from_iter(ranking.iter().positions(is_copy).map(|it| it + 1));
    let precisions = ranks
        .iter()
        .zip(1..)
        .map(|(&rank, found)| f64::from(found) / rank as f64);
    let clean = Vec::from_iter(ranking.iter().take_while(|it| is_copy(it)));
    let above = |kind: &str| {
        let all = copies.iter().filter(|it| it.0 == kind);
        let above = all.clone().filter(|it| clean.contains(&&it.1));
        format!("{} of {} {kind}", above.count(), all.count())
    };
    format!(
        "{:.3} on average; above every independent pair: {}, {}; ranks {ranks:?}",
        precisions.sum::<f64>() / copies.len() as f64,
        above("whole"),
        above("partial")
    )
}

fn our_ranking(class: &TempDir) -> Vec<Pair> {
    let output = ours(class).args(["--format", "json"]).output().unwrap();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let pairs = json["pairs"].as_array().unwrap().iter();
    let names = |it: &serde_json::Value| pair(it["a"].as_str().unwrap(), it["b"].as_str().unwrap());
    pairs.map(names).collect()
}

/// Its command gives the order only by drawing a page for each pair, so this calls what that calls.
fn their_ranking(class: &TempDir) -> Option<Vec<Pair>> {
    let script = "
import pathlib, compare50 as c
from compare50 import _api, _data, __main__ as main
first = c.passes.structure
with _api.progress_bar('', disable=True):
    folders = sorted(pathlib.Path('class').iterdir())
    works = main.SubmissionFactory().get_all(folders, _data.Preprocessor(first.preprocessors))
    for it in c.rank(works, [], set(), first, n=10**6):
        print(it.sub_a.path.name, it.sub_b.path.name)";
    let python = variable("GABARITO_COMPARE50")?;
    let output = offline(&python, class)
        .args(["-c", script])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let lines = String::from_utf8(output.stdout).unwrap();
    let names = lines.lines().filter_map(|line| line.split_once(' '));
    Some(names.map(|(a, b)| pair(a, b)).collect())
}

fn scale() {
    for size in [200, 2000] {
        let class = varied_class(size);
        let run = measure(ours(&class).args(["--out", "out"]));
        let planted = Vec::from_iter((COPIES_EVERY..size).step_by(COPIES_EVERY));
        let first = Vec::from_iter(our_ranking(&class).into_iter().take(planted.len()));
        let is_first = |it: &&usize| first.contains(&pair(&it.to_string(), &(*it - 1).to_string()));
        println!(
            "scale     {size:4}: {:.2} s, {} MiB; {} of {} copies come first",
            run.seconds,
            run.kibibytes / 1024,
            planted.iter().filter(is_first).count(),
            planted.len()
        );
    }
}

/// Each writes its pages, with its default settings.
fn peer() {
    let Some(python) = variable("GABARITO_COMPARE50") else {
        return println!("peer      skipped: GABARITO_COMPARE50 is not set");
    };
    let class = varied_class(200);
    let ours = measure(ours(&class).args(["--out", "out"])).seconds;
    let folders = (0..200).map(|number| format!("class/{number}"));
    let theirs = measure(
        offline(&python, &class)
            .args(["-m", "compare50"])
            .args(folders),
    )
    .seconds;
    let ratio = theirs / ours;
    println!("peer       200: {ours:.2} s; compare50 {theirs:.1} s ({ratio:.0} times)");
}

const COPIES_EVERY: usize = 20;

/// The solutions in turn, each with its own choice of other operators in a third of its calls.
/// Now and then, one is a copy of the one before it.
fn varied_class(size: usize) -> TempDir {
    let solutions = [
        "samples/solution",
        "styles/beginner",
        "styles/bit-masks",
        "styles/cached-heights",
    ];
    let solutions = solutions.map(|name| root(&format!("lisp-fixtures/tetris/{name}.lisp")));
    let solutions = solutions.map(|path| fs::read_to_string(path).unwrap());
    let operators = "+ - * max min car cdr cons list append length aref nth member reverse and or \
        not = < mapcar reduce funcall apply remove find count abs floor logand";
    let operators = Vec::from_iter(operators.split(' '));
    let inner_call = Regex::new(r" \([^\s()]+ ").unwrap();
    let (mut random, mut text) = (ChaCha8Rng::seed_from_u64(2015), String::new());
    class_of((0..size).map(|number| {
        let vary = |call: &Captures| match operators
            .get(random.next_u32() as usize % (3 * operators.len()))
        {
            Some(operator) => format!(" ({operator} "),
            None => call[0].to_owned(),
        };
        text = match number > 0 && number % COPIES_EVERY == 0 {
            true => text.replace("(car ", "(first ").to_uppercase(),
            false => inner_call
                .replace_all(&solutions[number % 4], vary)
                .into_owned(),
        };
        (number.to_string(), text.clone().into_bytes())
    }))
}

/// compare50 wants a folder for each student.
fn class_of(submissions: impl Iterator<Item = (String, Vec<u8>)>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, code) in submissions {
        let own = folder.path().join("class").join(name);
        fs::create_dir_all(&own).unwrap();
        fs::write(own.join("work.lisp"), code).unwrap();
    }
    folder
}

fn ours(class: &TempDir) -> Command {
    let program = variable("GABARITO_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_gabarito").into());
    let mut command = Command::new(program);
    command.args(["similar", "class"]).current_dir(class);
    command
}

/// compare50 looks for a newer version of itself as it starts.
fn offline(program: &Path, class: &TempDir) -> Command {
    let mut command = Command::new("unshare");
    command.arg("-rn").arg(program).current_dir(class);
    command
}

struct Run {
    seconds: f64,
    kibibytes: u64,
}

fn measure(command: &mut Command) -> Run {
    let (start, mut kibibytes) = (Instant::now(), 0);
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while child.try_wait().unwrap().is_none() {
        kibibytes = peak_memory(child.id()).unwrap_or(kibibytes);
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success(), "{command:?}");
    let seconds = start.elapsed().as_secs_f64();
    Run { seconds, kibibytes }
}

fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    rest.split_whitespace().next()?.parse().ok()
}

fn pair(a: &str, b: &str) -> Pair {
    [a, b]
        .map(|it| it.trim_end_matches(".lisp").to_owned())
        .into()
}

fn variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).map(|it| std::path::absolute(it).unwrap())
}

fn root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
