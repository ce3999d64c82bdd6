//! How fast the solver proves, and the reference's A* beside Lisp. See `docs/performance.md`.
//!
//! `cargo bench --bench solver [proofs] [long] [limits] [a-star]`

#[path = "../src/course/games/random.rs"]
mod random;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gabarito::procura::{Problema, procura_a_estrela};
use gabarito::tetris::{self, *};
use random::random_games;
use serde_json::Value;

/// The seed of the fresh games. The solver was not tuned on them.
const SEED: u64 = 2016;

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let benchmarks: [(&str, fn()); 4] = [
        ("proofs", proofs),
        ("long", long),
        ("limits", limits),
        ("a-star", a_star),
    ];
    for (name, benchmark) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            benchmark();
        }
    }
}

/// Twenty games of each length, on two threads and on one.
fn proofs() {
    for (pieces, seconds) in [
        (3, 20),
        (4, 20),
        (5, 20),
        (6, 20),
        (8, 20),
        (10, 2),
        (12, 20),
    ] {
        let file = data(&format!("{pieces}.txt")).map(|games| ("file", games));
        let fresh = ("fresh", lines(&random_games(20, pieces, SEED)));
        for (source, games) in file.into_iter().chain([fresh]) {
            let [two, one] = [2, 1].map(|threads| solve(&games, seconds.into(), threads));
            for (two, one) in two.answers.iter().zip(&one.answers) {
                let both_proved = two["optimal"] == true && one["optimal"] == true;
                assert!(
                    !both_proved || two["points"] == one["points"],
                    "{two} {one}"
                );
            }
            let optima = data(&format!("{pieces}.optimum")).filter(|_| source == "file");
            if let Some(optima) = &optima {
                let known: Vec<_> = optima.lines().map(|line| line.parse().ok()).collect();
                assert_eq!(two.field("points"), known);
            }
            let checked = optima.map_or("", |_| "; the known optima");
            println!("proofs {pieces:2} pieces, {source:5}: {two}; on one thread {one}{checked}");
        }
    }
}

/// Games of 500 pieces on an empty board, in 5 s each.
fn long() {
    let empty = |game: Estado| Estado::new(cria_tabuleiro(), game.pecas_por_colocar);
    let fresh: Vec<_> = random_games(20, 500, SEED).into_iter().map(empty).collect();
    let file = data("500.txt").map(|games| ("file", games));
    for (source, games) in file.into_iter().chain([("fresh", lines(&fresh))]) {
        let run = solve(&games, 5.0, 2);
        let mean = |name| run.field(name).iter().flatten().sum::<i64>() / run.answers.len() as i64;
        println!(
            "long   {source:5}: mean {}, mean bound {}; {run}",
            mean("points"),
            mean("bound")
        );
    }
}

/// The time and memory of games that are too long to prove.
fn limits() {
    for (seconds, count) in [(0.05, 8), (1.0, 8), (20.0, 2)] {
        for pieces in [17, 22, 5000] {
            let run = solve(&lines(&random_games(count, pieces, SEED)), seconds, 2);
            println!(
                "limits {seconds} s, {pieces} pieces: {run}, {} MiB",
                run.kibibytes / 1024
            );
        }
    }
}

/// One problem, on the reference and on the correct Lisp solutions with a quick frontier.
fn a_star() {
    let (board, pieces) = ("##....####,###...####", "t l s o");
    let start = Estado::new(
        board.parse().unwrap(),
        pieces.chars().filter_map(Peca::from_letter).collect(),
    );
    let problema = Problema {
        estado_inicial: start.clone(),
        solucao: &|estado| Ok(solucao(estado)),
        accoes: &|estado| Ok(accoes(estado)),
        resultado: &resultado,
        custo_caminho: &|estado| Ok(custo_oportunidade(estado)),
    };
    let timed = |_| {
        let began = Instant::now();
        let plan = procura_a_estrela(&problema, |_| Ok(0)).unwrap().unwrap();
        (began.elapsed(), plan)
    };
    let (ours, plan) = (0..3).map(timed).min_by_key(|&(time, _)| time).unwrap();
    let columns: Vec<_> = plan.iter().map(|it| accao_coluna(it).to_string()).collect();
    println!("a-star the reference: {:.3} s", ours.as_secs_f64());

    let rows: Vec<_> = board.rsplit(',').map(|row| format!("{row:?}")).collect();
    let problem = format!(
        "(make-problema :estado-inicial (make-estado :pontos 0 :pecas-por-colocar (copy-list '({pieces}))
                                                     :pecas-colocadas nil :tabuleiro (board {}))
                        :solucao #'solucao :accoes #'accoes :resultado #'resultado
                        :custo-caminho #'custo-oportunidade)",
        rows.join(" ")
    );
    for lisp in ["clisp", "sbcl"] {
        for solution in [
            "samples/solution",
            "styles/bit-masks",
            "styles/cached-heights",
        ] {
            let (seconds, theirs) = lisp_a_star(lisp, solution, &problem);
            assert_eq!(theirs, columns.join(" "));
            let times = seconds / ours.as_secs_f64();
            println!("a-star {lisp:5} {solution:21}: {seconds:.3} s, {times:.1} times as long");
        }
    }
}

/// The best of three runs of the compiled solution, and the columns of its plan.
fn lisp_a_star(lisp: &str, solution: &str, problem: &str) -> (f64, String) {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("lisp-fixtures/tetris");
    let mut script = String::new();
    for (fixture, name) in [
        ("utils", "utils"),
        (solution, "solution"),
        ("helpers", "helpers"),
    ] {
        fs::copy(
            fixtures.join(format!("{fixture}.lisp")),
            folder.path().join(format!("{name}.lisp")),
        )
        .unwrap();
        script += &format!("(load (compile-file \"{name}.lisp\" :output-file \"{name}.fas\"))\n");
    }
    script += &format!(
        "(dotimes (run 3)
           (let* ((problem {problem})
                  (zero (compile nil '(lambda (state) (declare (ignore state)) 0)))
                  (began (get-internal-real-time))
                  (plan (procura-A* problem zero))
                  (time (/ (- (get-internal-real-time) began) internal-time-units-per-second)))
             (format t \"~&RAN ~,4f~{{ ~a~}}~%\" time (mapcar #'accao-coluna plan))))"
    );
    fs::write(folder.path().join("run.lisp"), script).unwrap();
    let flags: &[&str] = match lisp {
        "sbcl" => &["--dynamic-space-size", "2048", "--script"],
        _ => &["-q", "-norc"],
    };
    let output = Command::new("timeout")
        .args(["-s", "KILL", "300", "prlimit", "--as=6000000000", lisp])
        .args(flags)
        .arg("run.lisp")
        .current_dir(&folder)
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let runs = printed
        .lines()
        .filter_map(|line| line.strip_prefix("RAN ")?.split_once(' '));
    let runs = runs.map(|(seconds, columns)| (seconds.parse::<f64>().unwrap(), columns.to_owned()));
    runs.min_by(|one, other| one.0.total_cmp(&other.0))
        .unwrap_or_else(|| panic!("{output:?}"))
}

/// A file of the folder that `GABARITO_GAMES` names.
fn data(name: &str) -> Option<String> {
    fs::read_to_string(PathBuf::from(std::env::var_os("GABARITO_GAMES")?).join(name)).ok()
}

fn lines(games: &[Estado]) -> String {
    let line = |game: &Estado| {
        let letters = game.pecas_por_colocar.iter().map(|piece| piece.letter());
        format!("{} {}\n", game.tabuleiro, String::from_iter(letters))
    };
    games.iter().map(line).collect()
}

/// One run of `gabarito solve`, from its start to its exit.
struct Run {
    answers: Vec<Value>,
    time: Duration,
    kibibytes: u64,
}

impl Run {
    fn field(&self, name: &str) -> Vec<Option<i64>> {
        self.answers.iter().map(|it| it[name].as_i64()).collect()
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let proved = self
            .answers
            .iter()
            .filter(|it| it["optimal"] == true)
            .count();
        let slowest = self.field("ms").into_iter().flatten().fold(0, i64::max);
        let (games, seconds) = (self.answers.len(), self.time.as_secs_f64());
        write!(
            out,
            "{proved}/{games} proved in {seconds:.3} s, slowest {slowest} ms"
        )
    }
}

fn solve(games: &str, seconds: f64, threads: usize) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("games"), folder.path().join("answers"));
    fs::write(&input, games).unwrap();
    let began = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_gabarito"))
        .args(["solve", "--format", "json"])
        .args([format!("--time={seconds}"), format!("--threads={threads}")])
        .arg(input)
        .stdout(Stdio::from(fs::File::create(&output).unwrap()))
        .spawn()
        .unwrap();
    let mut kibibytes = 0;
    while child.try_wait().unwrap().is_none() {
        kibibytes = peak_memory(child.id()).unwrap_or(kibibytes);
        std::thread::sleep(Duration::from_millis(2));
    }
    let time = began.elapsed();
    assert!(child.wait().unwrap().success());
    let answers = fs::read_to_string(output).unwrap();
    Run {
        answers: answers.lines().map(|line| line.parse().unwrap()).collect(),
        time,
        kibibytes,
    }
}

fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.trim().strip_suffix(" kB")?.parse().ok()
}
