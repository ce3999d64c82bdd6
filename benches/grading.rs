//! How long grading takes, beside the course's way of doing it. See `docs/performance.md`.
//!
//! `cargo bench --bench grading [one] [only] [examples] [model] [course] [class] [scale]`

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use tempfile::TempDir;

const GABARITO: &str = env!("CARGO_BIN_EXE_gabarito");

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let benchmarks: [(&str, fn()); 7] = [
        ("one", one),
        ("only", only),
        ("examples", examples),
        ("model", model),
        ("course", course),
        ("class", class),
        ("scale", scale),
    ];
    for (name, benchmark) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            benchmark();
        }
    }
}

/// Takes the place of a solution's own `procura-best`, whose time is not the grader's.
const QUICK_BEST: &str = "
(defun procura-best (array pieces)
  (procura-pp
   (make-problema :estado-inicial (make-estado :pontos 0 :pecas-por-colocar pieces
                                               :pecas-colocadas nil
                                               :tabuleiro (array->tabuleiro array))
                  :solucao #'solucao :accoes #'accoes :resultado #'resultado
                  :custo-caminho #'qualidade)))
";

/// The default grade of each correct solution on one core, beside that of `GABARITO_BASELINE`.
fn one() {
    let folder = tempfile::tempdir().unwrap();
    for solution in solutions() {
        let name = solution.file_name().unwrap();
        let copy = folder.path().join(name);
        fs::write(&copy, fs::read_to_string(&solution).unwrap() + QUICK_BEST).unwrap();
        let ours = on_one_core(GABARITO, "tetris", &copy);
        print!("one     {:24} {ours:5.2} s", name.display());
        if let Ok(program) = std::env::var("GABARITO_BASELINE") {
            let baseline = on_one_core(&program, "tetris", &copy);
            print!("; baseline {baseline:5.2} s ({:.1} times)", baseline / ours);
        }
        println!();
    }
}

/// `--only` on a board function, beside the whole grade of each correct solution.
fn only() {
    for solution in solutions() {
        let [whole, only] = [&[][..], &["--only", "tabuleiro-altura-coluna"]].map(|options| {
            let mut command = Command::new(GABARITO);
            command.arg("grade").arg(&solution).args(options);
            let times = (0..3).map(|_| measure(&mut command).seconds);
            times.fold(f64::INFINITY, f64::min)
        });
        let (name, share) = (solution.file_name().unwrap().display(), only / whole);
        println!("only    {name:24} {only:5.2} s of {whole:5.2} s ({share:.2})");
    }
}

/// The best of three grades, in seconds.
fn on_one_core(program: &str, assignment: impl AsRef<Path>, work: &Path) -> f64 {
    let mut command = Command::new("taskset");
    command.args(["-c", "0", program, "grade", "--assignment"]);
    command.args([assignment.as_ref(), work]);
    let times = (0..3).map(|_| measure(&mut command).seconds);
    times.fold(f64::INFINITY, f64::min)
}

/// What one more correct submission costs in each example, beside Tetris.
///
/// Each year's `player` is left undefined, since its time is not the grader's.
fn examples() {
    let mut tetris = None;
    for (assignment, solution, player) in [
        ("tetris".into(), solutions().remove(0), "procura-best"),
        year("vector-racer", "best-search"),
        year("fill-a-pix", "resolve-best"),
    ] {
        let code = fs::read_to_string(solution).unwrap();
        let code = code.replace(&format!("(defun {player} "), "(defun unused-player ");
        let [one, five] = [1, 5].map(|size| {
            let class = copies(size, &code);
            on_one_core(GABARITO, &assignment, class.path())
        });
        let each = (five - one) / 4.0;
        let (first, further) = *tetris.get_or_insert((one, each));
        println!(
            "example {:14} alone {one:5.2} s ({:.1} times); each further {each:5.2} s ({:.1} times)",
            assignment.file_name().unwrap().display(),
            one / first,
            each / further
        );
    }
}

fn year(name: &str, player: &'static str) -> (PathBuf, PathBuf, &'static str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let folder = folder.join(name);
    (folder.clone(), folder.join("model.lisp"), player)
}

/// How often a class runs the model, read from the delay that a model which naps for 1 s adds.
fn model() {
    let nap = |seconds: u8| format!("(defun nap () (sleep {seconds}) t)");
    let manifest = "format = 1\nname = 'nap'\nlimits = { form-seconds = 5 }
        function = [{ name = 'nap', clauses = ['NAP-1'], weight = 1 }]";
    let case = "(case wakes :clause nap-1 :says \"It wakes.\" (expect (nap)))";
    for size in [1, 50] {
        let class = copies(size, &nap(0));
        let [quick, slow] = [0, 1].map(|seconds| {
            let folder = tempfile::tempdir().unwrap();
            fs::create_dir(folder.path().join("cases")).unwrap();
            for (path, text) in [
                ("assignment.toml", manifest),
                ("statement.md", "**NAP-1** `(nap)` gives T."),
                ("cases/nap.lisp", case),
                ("model.lisp", &nap(seconds)),
            ] {
                fs::write(folder.path().join(path), text).unwrap();
            }
            on_one_core(GABARITO, &folder, class.path())
        });
        println!("model   class of {size}: {quick:.2} s; with the nap {slow:.2} s");
    }
}

/// The course's tests, by us and by compiling and then starting one CLISP for each test.
fn course() {
    let Some(tests) = std::env::var_os("GABARITO_COURSE_TESTS").map(PathBuf::from) else {
        return println!("course  skipped: GABARITO_COURSE_TESTS is not set");
    };
    // Some styles are there because a bare CLISP trips on them, so the baseline cannot use them.
    let folder = class_of(20, &solutions()[..1], &[]);
    let ours = measure(
        Command::new(GABARITO)
            .args(["grade", "class", "--suite"])
            .arg(&tests)
            .current_dir(&folder),
    );

    let inputs: Vec<PathBuf> = children(&tests)
        .iter()
        .flat_map(|delivery| children(delivery))
        .map(|test| test.join("input"))
        .collect();
    let clisp = |script: String| {
        let mut command = Command::new("timeout");
        command.args([
            "-s",
            "KILL",
            "60",
            "prlimit",
            "--as=1073741824",
            "clisp",
            "-q",
            "-norc",
            "-x",
            &script,
        ]);
        assert!(
            command
                .current_dir(&folder)
                .output()
                .unwrap()
                .status
                .success(),
            "{script}"
        );
    };
    clisp(format!(
        "(compile-file {:?} :output-file \"./utils.fas\")",
        copy_of("utils.lisp", folder.path())
    ));
    let start = Instant::now();
    children(&folder.path().join("class"))
        .par_iter()
        .for_each(|submission| {
            clisp(format!(
                "(load \"utils.fas\") (compile-file {submission:?})"
            ));
            for input in &inputs {
                let compiled = submission.with_extension("fas");
                clisp(format!(
                    "(load \"utils.fas\") (load {compiled:?}) (load {input:?} :print t)"
                ));
            }
        });
    let baseline = start.elapsed().as_secs_f64();
    println!(
        "course  20 submissions, {} tests: {:.2} s; a CLISP for each test {baseline:.2} s ({:.1} times)",
        inputs.len(),
        ours.seconds,
        baseline / ours.seconds
    );
}

/// 200 distinct submissions, half of them faulty, then the same command again, and then their reports.
fn class() {
    let folder = class_of(200, &solutions(), &children(&fixtures().join("faults")));
    let grade = || {
        measure(
            Command::new(GABARITO)
                .args(["grade", "class", "--out", "out"])
                .current_dir(&folder),
        )
    };
    println!("class   200 submissions: {}", grade());
    println!("class   unchanged regrade: {}", grade());
    let out = folder.path().join("out");
    let report = || measure(Command::new(GABARITO).arg("report").arg(&out));
    let waiver = "[[waive]]\nclause = 'JOG-4'\nreason = 'It moves some marks.'\n";
    fs::write(out.join("adjustments.toml"), waiver).unwrap();
    println!("class   report on 200: {}", report());
    multiply(&out, 10);
    println!("class   report on 2000: {}", report());
    review(&out);
}

/// Stores each submission of an output folder under so many names.
fn multiply(out: &Path, times: usize) {
    let path = out.join(".results/class");
    let class = fs::read_to_string(&path).unwrap();
    let renamed = |copy| class.replace("\"name\":\"g", &format!("\"name\":\"g{copy}"));
    fs::write(&path, String::from_iter((0..times).map(renamed))).unwrap();
}

/// How long `review` takes over each thing that a teacher does.
fn review(out: &Path) {
    let mut command = Command::new(GABARITO);
    command
        .arg("review")
        .arg(out)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let (mut server, mut url) = (command.spawn().unwrap(), String::new());
    BufReader::new(server.stdout.take().unwrap())
        .read_line(&mut url)
        .unwrap();
    let (host, secret) = url.trim()["http://".len()..].split_once('/').unwrap();
    let ask = |what: &str, method: &str, page: &str, body: &str| {
        let (start, length) = (Instant::now(), body.len());
        let (mut stream, mut reply) = (TcpStream::connect(host).unwrap(), String::new());
        let head = format!("Host: {host}\r\nContent-Length: {length}");
        write!(
            stream,
            "{method} /{secret}{page} HTTP/1.0\r\n{head}\r\n\r\n{body}"
        )
        .unwrap();
        stream.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.0 200"), "{reply}");
        println!(
            "class   review of 2000, {what}: {:.2} s",
            start.elapsed().as_secs_f64()
        );
        reply
    };
    ask("the first page", "GET", "", "");
    let queue = ask("the queue", "GET", "", "");
    let work = &queue[queue.rfind("work-").unwrap()..][..21];
    ask("a submission", "GET", work, "");
    let change = r#"{"add":[{"comment":{"who":"g00001","text":"Seen."}}],"remove":[]}"#;
    ask("a change", "POST", "change", change);
    ask("the page after it", "GET", work, "");
    server.kill().and_then(|()| server.wait()).unwrap();
}

/// Ten times the class, on a suite of one test.
fn scale() {
    for size in [200, 2000] {
        let folder = class_of(size, &solutions(), &[]);
        let test = folder.path().join("suite/test01");
        fs::create_dir_all(&test).unwrap();
        fs::write(
            test.join("input"),
            "(tabuleiro-altura-coluna (cria-tabuleiro) 0)",
        )
        .unwrap();
        fs::write(test.join("output"), "0").unwrap();
        let run = measure(
            Command::new(GABARITO)
                .args(["grade", "class", "--suite", "suite", "--out", "out"])
                .current_dir(&folder),
        );
        println!("scale   {size} submissions: {run}");
    }
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("lisp-fixtures/tetris")
}

fn copy_of(fixture: &str, folder: &Path) -> PathBuf {
    fs::copy(fixtures().join(fixture), folder.join(fixture)).unwrap();
    folder.join(fixture)
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
}

fn solutions() -> Vec<PathBuf> {
    [
        vec![fixtures().join("samples/solution.lisp")],
        children(&fixtures().join("styles")),
    ]
    .concat()
}

/// The `solutions` in turn. With `faults`, every other submission has one of them instead.
fn class_of(size: usize, solutions: &[PathBuf], faults: &[PathBuf]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    let read = |path: &PathBuf| fs::read_to_string(path).unwrap();
    for number in 0..size {
        let code = match faults {
            [_, ..] if number % 2 == 1 => {
                read(&solutions[0]) + &read(&faults[number / 2 % faults.len()])
            }
            _ => read(&solutions[number / 2 % solutions.len()]),
        };
        let path = folder.path().join(format!("class/g{number:04}.lisp"));
        fs::write(path, format!("{code}\n(defun grupo () {number})\n")).unwrap();
    }
    folder
}

/// A class in which everyone hands in `code`, with a function of their own.
fn copies(size: usize, code: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..size {
        let path = folder.path().join(format!("g{number:04}.lisp"));
        fs::write(path, format!("{code}\n(defun grupo () {number})\n")).unwrap();
    }
    folder
}

struct Run {
    seconds: f64,
    /// The peak of the grader's own process, without its Lisps.
    kibibytes: u64,
}

impl std::fmt::Display for Run {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:.1} s, {} MiB", self.seconds, self.kibibytes / 1024)
    }
}

fn measure(command: &mut Command) -> Run {
    let start = Instant::now();
    let mut child = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut kibibytes = 0;
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            assert!(
                matches!(status.code(), Some(0 | 1)),
                "{command:?}: {status}"
            );
            return Run {
                seconds: start.elapsed().as_secs_f64(),
                kibibytes,
            };
        }
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .trim()
                .strip_suffix(" kB")?
                .parse()
                .ok()
        });
        kibibytes = peak.unwrap_or(kibibytes);
        std::thread::sleep(Duration::from_millis(10));
    }
}
