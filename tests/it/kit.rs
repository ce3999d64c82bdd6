//! The students' kit, run as a student runs it: in a Lisp with an empty environment.

mod assignments;
mod secrets;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use libtest_mimic::Trial;
use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::fixtures::{Source, fixture, fixtures_in};
use crate::support::{Ran, bare_lisp, folder_of, program, read, root, run, tests, write};

pub fn tests() -> Vec<Trial> {
    let mut tests = tests![
        correct_solutions_pass_and_the_skeleton_is_not_written: Clisp,
        a_correct_file_may_do_as_it_likes: Clisp & Sbcl,
        a_fault_is_shown_once_and_its_callers_wait: Clisp,
        a_plan_is_replayed_on_the_students_own_game: Clisp,
        trouble_in_one_function_stops_no_other: Clisp & Sbcl,
        an_endless_loop_shows_its_case: Clisp,
        any_path_file_and_console_will_do: Clisp,
        the_runner_compiles_without_warnings: Clisp & Sbcl,
    ];
    tests.extend(assignments::tests());
    tests.extend(secrets::tests());
    tests
}

struct Kit {
    path: PathBuf,
    summary: Ran,
    _scratch: Option<TempDir>,
}

/// Its folder outlives the run, as a static is never dropped, so the next run takes it over.
static TETRIS: LazyLock<Kit> = LazyLock::new(|| {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tetris-kit");
    let _ = fs::remove_dir_all(&path);
    let summary = run(env!("CARGO_TARGET_TMPDIR"), "export student --effort 0.2");
    summary.shows(0, &["tetris-kit: a kit for 27 functions"]);
    Kit {
        path,
        summary,
        _scratch: None,
    }
});

impl Kit {
    fn export(directory: impl AsRef<Path>, options: &str) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("kit");
        let line = format!("export student {} {options}", path.display());
        let summary = run(directory, &line);
        summary.shows(0, &[]);
        Self {
            path,
            summary,
            _scratch: Some(scratch),
        }
    }

    /// Tests `code` from a folder of its own, which must be left as it was.
    fn test_in(&self, lisp: &str, code: &str, function: Option<&str>) -> Ran {
        let folder = folder_of(&[("work.lisp", code)]);
        let mut command = empty_lisp(lisp, &folder);
        command.arg(self.path.join("tests.lisp")).arg("work.lisp");
        let ran = Ran::of(command.args(function), "");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        ran
    }

    fn test(&self, code: &str, function: Option<&str>) -> Ran {
        self.test_in("clisp", code, function)
    }

    fn passes_and_starts_unwritten(&self, solution: &str) {
        let solved = self.test(solution, None);
        assert_eq!(solved.status, 0, "{}", solved.stdout);
        let begun = self.test(&read(self.path.join("skeleton.lisp")), None);
        assert_eq!(listed(&begun, "not written"), listed(&solved, "passing"));
        begun.shows(1, &["Next: write "]);
        assert!(
            begun.stdout.starts_with("  not written"),
            "{}",
            begun.stdout
        );
    }
}

fn empty_lisp(name: &str, directory: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program("timeout").unwrap());
    command.env_clear().current_dir(directory);
    command.args(["-s", "KILL", "120"]);
    command.arg(program("prlimit").unwrap());
    command.arg("--as=3000000000").arg(program(name).unwrap());
    if name == "sbcl" {
        command.args(["--dynamic-space-size", "1024", "--script"]);
    }
    command
}

/// The functions that the report lists in this state.
fn listed<'a>(ran: &'a Ran, state: &str) -> Vec<&'a str> {
    let start = format!("  {state}  ");
    let lines = ran.stdout.lines().filter_map(|it| it.strip_prefix(&start));
    lines
        .filter_map(|it| it.split_whitespace().next())
        .collect()
}

fn correct_solutions_pass_and_the_skeleton_is_not_written() {
    TETRIS.passes_and_starts_unwritten(&Source::solution().text());
    for style in fixtures_in("styles") {
        let ran = TETRIS.test(&Source::style(&style).text(), None);
        ran.shows(0, &["Nothing fails here."]);
    }
    let left_out = "other representation is a solution: abstraction";
    TETRIS.summary.shows(0, &[left_out]);
    run(&TETRIS.path, "export student . --effort 0").shows(2, &["will not replace"]);
}

fn a_correct_file_may_do_as_it_likes() {
    let awkward = ["takes-our-names", "changes-the-syntax"];
    let overlays = awkward.map(|name| fixture(&format!("awkward/{name}")));
    let code = (overlays.iter()).fold(Source::solution(), |code, it| code.with(it));
    let code = code.with(
        "(defun guard () (undefined-helper))
(defun report (unused) 0)
(defgeneric accao-coluna (action))
(defmethod accao-coluna ((action cons)) (print action) (car action))",
    );
    let code = format!(
        "(defpackage :grupo (:use :cl))\n(in-package :grupo)\n#| (defun load ( |#
(load (compile-file \"utils.lisp\"))\n{}",
        code.text()
    );
    for lisp in ["clisp", "sbcl"] {
        for function in ["accao-coluna", "QUALIDADE"] {
            let ran = TETRIS.test_in(lisp, &code, Some(function));
            assert!(ran.stdout.starts_with("  passing  "), "{}", ran.stdout);
            ran.shows(0, &[]);
        }
    }
}

fn a_fault_is_shown_once_and_its_callers_wait() {
    let code = Source::solution().with_fault("top-row-stays").text();
    let ran = TETRIS.test(&code, Some("tabuleiro-remove-linha!"));
    let tests = TETRIS.path.join("tests.lisp").display().to_string();
    insta::assert_snapshot!("a_fault", ran.stdout.replace(&tests, "tests.lisp"));

    // The cases of these three run each other's functions.
    for (culprit, overlay) in [
        ("tabuleiro-altura-coluna", "(b x) (length (list b x))"),
        ("tabuleiro-preenchido-p", "(b y x) (aref b (- 17 y) x)"),
        ("cria-tabuleiro", "() (make-array '(17 10))"),
    ] {
        let code = Source::solution().with(&format!("(defun {culprit} {overlay})"));
        let ran = TETRIS.test(&code.text(), Some("copia-tabuleiro"));
        assert_eq!(listed(&ran, "failing"), [culprit]);
        assert!(listed(&ran, "waiting").contains(&"copia-tabuleiro"));
    }
}

fn a_plan_is_replayed_on_the_students_own_game() {
    let best = |code: Source| TETRIS.test(&code.text(), Some("procura-best"));
    let unfinished = best(Source::solution().with_fault("unfinished-plan"));
    assert_eq!(listed(&unfinished, "failing"), ["procura-best"]);
    let first_legal = "(defun procura-best (cells pieces)
  (procura-pp (make-problema :estado-inicial (make-estado :pecas-por-colocar pieces :tabuleiro cells)
                             :solucao #'solucao :accoes #'accoes :resultado #'resultado)))";
    best(Source::solution().with(first_legal)).shows(0, &["legal answers, worth about"]);
    let ran = best(Source::solution().without("resultado"));
    assert_eq!(listed(&ran, "waiting"), ["procura-best"]);
    ran.shows(1, &["needs resultado", "Next: write resultado."]);
}

fn trouble_in_one_function_stops_no_other() {
    let kit = Kit::export(root("."), "--effort 0 --assignment forca");
    let solution = read(root("lisp-fixtures/forca/samples/solution.lisp"));
    let code = Source::new(&solution).with(
        "(defun tentar-letra (secret lives letter) (1+ (tentar-letra secret lives letter)))
(defun tentar-palavra (secret lives word) (quit))
(defun filtrar-tamanho (words n) (car n))
(defun escolher-letra (words tried) (let ((1 words)) tried))
(defun contar-vitorias (words lives) (list words
(no-such-function)",
    );
    for lisp in ["clisp", "sbcl"] {
        let ran = kit.test_in(lisp, &code.text(), None);
        let failing = ["tentar-letra", "tentar-palavra", "filtrar-tamanho"];
        assert_eq!(listed(&ran, "failing"), failing, "{lisp}");
        let lost = ["escolher-letra", "contar-vitorias"];
        assert_eq!(listed(&ran, "not loaded"), lost, "{lisp}");
        assert_eq!(listed(&ran, "passing"), ["filtrar-letra", "frequencias"]);
        ran.shows(1, &["out of stack", "called (quit)", "NO-SUCH-FUNCTION"])
            .shows(1, &["does not compile", "never closed", "Next: mend line"]);
    }
}

fn an_endless_loop_shows_its_case() {
    let code = Source::solution().with_fault("endless-loop").text();
    let folder = folder_of(&[("work.lisp", &code)]);
    let mut command = empty_lisp("clisp", &folder);
    command.arg(TETRIS.path.join("tests.lisp"));
    command.args(["work.lisp", "custo-oportunidade"]);
    let screen = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut lisp = screen.spawn().unwrap();
    // Nothing ends the line of the case that loops.
    let mut status_line = BufReader::new(lisp.stderr.as_mut().unwrap()).split(b')');
    let is_shown = status_line.any(|it| it.unwrap().ends_with(b"no-pieces (custo-oportunidade"));
    let interrupt = ["-s", "INT", &lisp.id().to_string()].map(str::to_owned);
    std::thread::sleep(std::time::Duration::from_millis(500));
    let mut shell = Command::new("sh");
    shell.args(["-c", "kill \"$@\"", "sh"]).args(interrupt);
    assert!(shell.status().unwrap().success());
    let report = String::from_utf8(lisp.wait_with_output().unwrap().stdout).unwrap();
    assert!(is_shown);
    assert!(report.contains("when you pressed Ctrl-C"), "{report}");
}

fn any_path_file_and_console_will_do() {
    let kit = Kit::export(".", "--lang pt --delivery 1 --effort 0");
    assert!(read(kit.path.join("statement.md")).contains("Só as funções do tabuleiro"));
    assert!(!read(kit.path.join("skeleton.lisp")).contains("procura-pp"));
    for file in walkdir::WalkDir::new(&kit.path) {
        let path = file.unwrap().into_path();
        let is_lisp = path.extension().is_some_and(|it| it == "lisp");
        assert!(!is_lisp || read(&path).is_ascii(), "{path:?}");
    }
    let folder = kit.path.parent().unwrap();
    let code = Source::solution().text().replace('\n', "\r\n");
    write(
        folder.join("bom.lisp"),
        format!("\u{feff};; ação\r\n{code}"),
    );
    let latin = [b";; a\xe7\xe3o\r\n", code.as_bytes()].concat();
    write(folder.join("a minha solução/é esta.lisp"), latin);
    let report = |options: &[&str], arguments: &[&str]| {
        let mut command = empty_lisp("clisp", folder);
        let output = command.args(options).args(arguments).output().unwrap();
        [output.stdout, output.stderr].concat()
    };
    for (encoding, word) in [
        ("ASCII", &b"funcao"[..]),
        ("ISO-8859-1", b"fun\xe7\xe3o"),
        ("CP850", b"fun\x87\xc6o"),
    ] {
        let arguments = ["kit/tests.lisp", "bom.lisp", "cria-accao"];
        let report = report(&["-E", encoding], &arguments);
        assert!(report.starts_with(b"  passa  cria-accao\n"), "{encoding}");
        assert!(report.windows(6).any(|it| it == word), "{encoding}");
    }
    fs::rename(&kit.path, folder.join("os testes da época")).unwrap();
    for (arguments, wanted) in [
        (&["a minha solução/é esta.lisp", "accoes"][..], "  passa  "),
        (&["bom.lisp", "procura-pp"], "Estes testes não têm nenhuma"),
        (&["outro.lisp"], "O ficheiro outro.lisp não existe"),
        (&[], "Indique o ficheiro a testar"),
    ] {
        let report = report(&["-E", "UTF-8", "os testes da época/tests.lisp"], arguments);
        let report = String::from_utf8(report).unwrap();
        assert!(report.starts_with(wanted), "{report}");
    }
}

fn the_runner_compiles_without_warnings() {
    let tests = read(TETRIS.path.join("tests.lisp"));
    let names = tests.split_once("'(").unwrap().1.split_once(')').unwrap().0;
    let file = |name: &str| read(TETRIS.path.join(format!("kit/runner/{name}.lisp")));
    let runner = String::from_iter(names.split('"').skip(1).step_by(2).map(file));
    let script = "(princ (list :warnings (nth-value 1 (compile-file \"runner.lisp\"))))";
    let folder = folder_of(&[("runner.lisp", &runner), ("compile.lisp", script)]);
    for lisp in ["clisp", "sbcl"] {
        let ran = Ran::of(&mut bare_lisp(lisp, &folder, "compile.lisp"), "");
        ran.shows(0, &["(WARNINGS NIL)"]);
    }
}
