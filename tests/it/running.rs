//! A run that is repeated, killed or starved of disk, and the teacher's policy.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use serde_json::json;
use tempfile::TempDir;

use crate::support::{Ran, command, gabarito, program, root, tests, write};

pub fn tests() -> Vec<Trial> {
    tests![
        only_what_changed_is_graded_again: Clisp,
        the_report_is_the_same_for_any_number_of_jobs: Clisp,
        a_killed_run_leaves_nothing_and_carries_on: Clisp,
        a_full_disk_spoils_no_earlier_result: Clisp,
        a_new_weight_runs_no_lisp: Clisp,
        a_spent_budget_blames_nothing: Clisp,
        a_policy_sets_weights_cases_and_files: Clisp,
        a_policy_that_names_no_submission_is_refused,
    ]
}

const GRADE: [&str; 6] = ["grade", "class", "--suite", "suite", "--out", "out"];

/// Submissions `s0`, `s1`, … whose `qualidade` has these bodies, and a test that wants 1.
fn class(bodies: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (number, body) in bodies.iter().enumerate() {
        submit(folder.path(), number, body);
    }
    write(folder.path().join("suite/test01/input"), "(qualidade)");
    write(folder.path().join("suite/test01/output"), "1");
    folder
}

fn submit(folder: &Path, number: usize, body: &str) {
    let solution = fs::read_to_string(root("lisp-fixtures/tetris/samples/solution.lisp")).unwrap();
    let solution = solution.replace("(defun qualidade ", "(defun set-aside ");
    write(
        folder.join(format!("class/s{number}.lisp")),
        format!("{solution}(defun qualidade () {body})"),
    );
}

fn grade(folder: impl AsRef<Path>, flags: &[&str]) -> Ran {
    gabarito(folder, &[&GRADE, flags, &["--format", "json"]].concat())
}

fn scores(ran: &Ran) -> Vec<f64> {
    ran.json()["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["score"].as_f64().unwrap())
        .collect()
}

fn unchanged(ran: &Ran) -> usize {
    let line = ran
        .stderr
        .lines()
        .find(|line| line.contains("unchanged since"));
    line.map_or(0, |line| line.split(' ').next().unwrap().parse().unwrap())
}

fn only_what_changed_is_graded_again() {
    let folder = class(&["1", "2"]);
    let outcome = |flags: &[&str]| {
        let ran = grade(&folder, flags);
        (unchanged(&ran), scores(&ran))
    };
    assert_eq!(outcome(&[]), (0, vec![1.0, 0.0]));
    assert_eq!(outcome(&[]), (2, vec![1.0, 0.0]));
    submit(folder.path(), 1, "(- 2 1)");
    assert_eq!(outcome(&[]), (1, vec![1.0, 1.0]));
    write(folder.path().join("suite/test01/output"), "2");
    assert_eq!(outcome(&[]), (0, vec![0.0, 0.0]));
    assert_eq!(outcome(&["--seed", "7"]).0, 0);
}

fn the_report_is_the_same_for_any_number_of_jobs() {
    let folder = class(&[
        "(make-hash-table)",
        "1",
        "(car (lambda ()))",
        "(make-instance 'standard-object)",
    ]);
    let json = |paths: &[&str], jobs| {
        gabarito(
            &folder,
            &[
                &[
                    "grade", "--suite", "suite", "--format", "json", "--jobs", jobs,
                ],
                paths,
            ]
            .concat(),
        )
    };
    let backwards = [
        "class/s3.lisp",
        "class/s2.lisp",
        "class/s1.lisp",
        "class/s0.lisp",
    ];
    assert_eq!(scores(&json(&["class"], "1")), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(json(&["class"], "1").stdout, json(&backwards, "4").stdout);
}

fn descendants(id: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists: Vec<String> = threads
        .map(|thread| fs::read_to_string(thread.path().join("children")).unwrap_or_default())
        .collect();
    let children = lists
        .iter()
        .flat_map(|list| list.split_whitespace())
        .map(|child| child.parse().unwrap());
    children
        .flat_map(|child| [vec![child], descendants(child)].concat())
        .collect()
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let came_to_be = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        holds()
    });
    assert!(came_to_be, "it never came to be that {what}");
}

fn a_killed_run_leaves_nothing_and_carries_on() {
    let (folder, scratch) = (class(&["1", "(sleep 3) 1"]), tempfile::tempdir().unwrap());
    let mut grading = command(&folder, &[&GRADE[..], &["--jobs", "1"]].concat());
    let mut run = grading
        .env("TMPDIR", scratch.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let results = || {
        fs::read_dir(folder.path().join("out/.results"))
            .into_iter()
            .flatten()
            .flatten()
    };
    eventually("one result was kept", || {
        results().any(|file| file.file_name().to_string_lossy().ends_with(".json"))
    });
    // Bubblewrap twice, the Lisp, and its copy that sleeps.
    let mut lisps = Vec::new();
    eventually("the second submission ran", || {
        lisps = descendants(run.id());
        lisps.len() == 4
    });
    run.kill().unwrap();
    run.wait().unwrap();

    let is_alive =
        |id: &u32| fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| !line.is_empty());
    eventually("no Lisp was left", || !lisps.iter().any(is_alive));
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    let resumed = grade(&folder, &[]);
    assert_eq!((unchanged(&resumed), scores(&resumed)), (1, vec![1.0, 1.0]));
}

fn a_full_disk_spoils_no_earlier_result() {
    let folder = class(&["1", "1"]);
    let first = grade(&folder, &[]);
    let report = folder.path().join("out/report.json");
    let before = fs::read_to_string(&report).unwrap();

    // No file may grow, and the signal that says so is ignored, as a full disk sends none.
    let mut starved = Command::new("sh");
    starved.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$@""#, "sh"]);
    starved.arg(env!("CARGO_BIN_EXE_gabarito")).args(GRADE);
    let starved = Ran::of(starved.current_dir(&folder), "");
    assert!(
        starved.status == 2
            && starved
                .stderr
                .contains("cannot write out/.results/class: File too large"),
        "{starved}"
    );
    submit(folder.path(), 1, "2");
    assert_eq!(fs::read_to_string(&report).unwrap(), before);
    assert_eq!(
        (scores(&first), scores(&grade(&folder, &[]))),
        (vec![1.0, 1.0], vec![1.0, 0.0])
    );
}

fn a_new_weight_runs_no_lisp() {
    let (folder, programs) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let solution = root("lisp-fixtures/tetris/samples/solution.lisp");
    let flags = [
        solution.to_str().unwrap(),
        "--delivery",
        "1",
        "--out",
        "out",
    ];
    let first = with_policy(&folder, "effort = 0", &flags);

    // With no bubblewrap to be found, no Lisp can start.
    std::os::unix::fs::symlink(program("clisp").unwrap(), programs.path().join("clisp")).unwrap();
    let policy = "effort = 0\nhidden = ['*']\n[weights]\nresultado = 3.5";
    write(folder.path().join("new.toml"), policy);
    let mut again = command(
        &folder,
        &["grade", "--policy", "new.toml", "--format", "json"],
    );
    let again = Ran::of(again.args(flags).env("PATH", programs.path()), "");
    assert_eq!((scores(&first), scores(&again)), (vec![6.0], vec![8.0]));
}

fn with_policy(folder: impl AsRef<Path>, policy: &str, arguments: &[&str]) -> Ran {
    write(folder.as_ref().join("policy/rules.toml"), policy);
    gabarito(
        folder,
        &[
            &["grade", "--policy", "policy/rules.toml", "--format", "json"],
            arguments,
        ]
        .concat(),
    )
}

fn a_spent_budget_blames_nothing() {
    let solution = root("lisp-fixtures/tetris/samples/solution.lisp");
    let folder = class(&[]);
    let ran = with_policy(
        &folder,
        "[limits]\ntotal-seconds = 0.1",
        &[solution.to_str().unwrap(), "--delivery", "1"],
    );
    let report = &ran.json()["submissions"][0];
    let last = report["cases"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&report["faulty"], &last["verdict"]),
        (&json!([]), &json!("timeout"))
    );
    assert_eq!(last["message"], "the submission had used up its total time");
}

fn a_policy_sets_weights_cases_and_files() {
    let folder = class(&[]);
    let sample = |name: &str| fs::read(root("lisp-fixtures/tetris/samples").join(name)).unwrap();
    write(
        folder.path().join("ana/projeto.lisp"),
        sample("top-row-stays.lisp"),
    );
    write(
        folder.path().join("ana/old/final.lisp"),
        sample("solution.lisp"),
    );
    write(
        folder.path().join("policy/extra.lisp"),
        "(case secret-sign :clause jog-7 :says \"Another rule.\" (expect (qualidade (make-estado :pontos 1)) 1))",
    );
    let policy = "effort = 0\ncases = ['extra.lisp']\nhidden = ['secret-*']\n\
        [weights]\nResultado = 5.5\n'tabuleiro-preenche!' = 0\n[files]\nana = ['old/final.lisp']";
    let ran = with_policy(&folder, policy, &["ana", "--single", "--delivery", "1"]);
    let report = &ran.json()["submissions"][0];
    let cases = report["cases"].as_array().unwrap();
    let hidden: Vec<_> = cases
        .iter()
        .filter(|case| case["hidden"] == true)
        .map(|case| (&case["id"], &case["verdict"]))
        .collect();
    assert_eq!(hidden, [(&json!("secret-sign"), &json!("wrong"))]);
    assert_eq!(
        json!([report["max_score"], report["files"], report["faulty"]]),
        json!([9.8, ["old/final.lisp"], ["qualidade"]])
    );
}

fn a_policy_that_names_no_submission_is_refused() {
    let policy = "effort = 0\n[files]\ns9 = ['a.lisp']";
    let folder = class(&["1", "1"]);
    let ran = with_policy(&folder, policy, &["class"]);
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert_eq!(
        ran.stderr,
        "error: policy/rules.toml:3:1: in `s9 = ['a.lisp']`: no submission has this name; did you mean s0?\n"
    );
}
