//! How quick the students' kit is, and how well it names a fault. See `docs/kit.md`.
//!
//! `cargo bench --bench kit [speed] [faults]`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

const GABARITO: &str = env!("CARGO_BIN_EXE_gabarito");

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let benchmarks: [(&str, fn()); 2] = [("speed", speed), ("faults", faults)];
    for (name, benchmark) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            benchmark();
        }
    }
}

/// The first delivery of each correct solution, in the kit and by `GABARITO_BASELINE`.
fn speed() {
    let kit = export(&["--delivery", "1"]);
    let styles = children(&root("lisp-fixtures/tetris/styles"));
    for solution in [root("lisp-fixtures/tetris/samples/solution.lisp")]
        .iter()
        .chain(&styles)
    {
        let name = solution.file_name().unwrap().display();
        let ours = best_of_five(&mut test(&kit, solution));
        print!("speed   {name:20} kit {ours:.2} s");
        if let Ok(program) = std::env::var("GABARITO_BASELINE") {
            let mut grade = Command::new("taskset");
            grade.args(["-c", "0", &program, "grade", "--delivery", "1"]);
            print!("; baseline {:.2} s", best_of_five(grade.arg(solution)));
        }
        println!();
    }
}

/// In seconds on the clock.
fn best_of_five(command: &mut Command) -> f64 {
    let times = (0..5).map(|_| {
        let start = std::time::Instant::now();
        assert!(command.output().unwrap().status.success(), "{command:?}");
        start.elapsed().as_secs_f64()
    });
    times.fold(f64::INFINITY, f64::min)
}

/// For each faulty edit of a model, whether the kit names its function first.
fn faults() {
    let example = |name: &str| {
        let folder = root("examples").join(name);
        (
            folder.clone(),
            folder.join("model.lisp"),
            folder.join("wrong"),
        )
    };
    let tetris = root("lisp-fixtures/tetris");
    for (assignment, model, edits) in [
        (
            "tetris".into(),
            tetris.join("samples/solution.lisp"),
            tetris.join("faults"),
        ),
        example("vector-racer"),
        example("fill-a-pix"),
    ] {
        let kit = export(&["--assignment", assignment.to_str().unwrap()]);
        let (edits, work) = (children(&edits), kit.path().join("work.lisp"));
        let mut named = 0;
        for edit in &edits {
            let [model, text] = [&model, edit].map(|it| fs::read_to_string(it).unwrap());
            fs::write(&work, format!("{model}\n{text}")).unwrap();
            let heading = text.split(':').next().unwrap().to_lowercase();
            let wanted = heading.split_whitespace().last().unwrap();
            match accused(&test(&kit, &work).output().unwrap()) {
                Ok(failing) if failing == [wanted] => named += 1,
                other => println!("faults  {}: {other:?}", edit.file_name().unwrap().display()),
            }
        }
        let name = assignment.file_name().unwrap().display();
        println!(
            "faults  {name}: the right function alone in {named} of {}",
            edits.len()
        );
    }
}

/// The functions that are listed as failing, or else what the screen showed as the run was ended.
fn accused(output: &Output) -> Result<Vec<String>, String> {
    let [report, status] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    if report.is_empty() {
        return Err(status.rsplit('\r').next().unwrap().trim().to_owned());
    }
    let failing = report
        .lines()
        .filter_map(|it| it.strip_prefix("  failing  "));
    Ok(failing
        .filter_map(|it| Some(it.split_whitespace().next()?.to_owned()))
        .collect())
}

fn export(options: &[&str]) -> TempDir {
    let kit = tempfile::tempdir().unwrap();
    let mut command = Command::new(GABARITO);
    command.args(["export", "student"]).arg(kit.path());
    assert!(command.args(options).output().unwrap().status.success());
    kit
}

/// The kit on one core, in an empty environment and under limits.
fn test(kit: &TempDir, work: &Path) -> Command {
    let mut command = Command::new("taskset");
    command.args(["-c", "0", "timeout", "-s", "KILL", "60"]);
    command.args(["prlimit", "--as=3000000000", "env", "-i", "/usr/bin/clisp"]);
    command.arg(kit.path().join("tests.lisp")).arg(work);
    command
}

fn root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    paths.sort();
    paths
}
