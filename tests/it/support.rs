//! Listing tests with what they need, and running the command.

use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Completion, Trial};
use tempfile::TempDir;

/// Lists test functions, each with what it needs: `tests![plain, needy: Clisp & CourseTests]`.
macro_rules! tests {
    ($($test:ident $(: $($need:ident $(($detail:expr))?)&+)?),* $(,)?) => {
        vec![$($crate::support::test(
            concat!(module_path!(), "::", stringify!($test)).trim_start_matches("it::"),
            &[$($($crate::support::Need::$need $(($detail))?),+)?],
            $test,
        )),*]
    };
}
pub(crate) use tests;

/// Something that a machine may lack.
#[derive(Clone, Copy)]
pub enum Need {
    Clisp,
    Sbcl,
    Chromium,
    CourseTests,
    /// The folder that this environment variable names.
    Data(&'static str),
    /// Debian's word list, at [`BRAZILIAN`].
    Brazilian,
}

pub const BRAZILIAN: &str = "/usr/share/dict/brazilian";

impl Need {
    /// Why a test that needs this cannot run here.
    fn lack(self) -> Option<String> {
        let programs: &[&str] = match self {
            Self::Clisp => &["clisp", "bwrap"],
            Self::Sbcl => &["sbcl", "bwrap"],
            Self::Brazilian if Path::new(BRAZILIAN).is_file() => &[],
            Self::Brazilian => &["wbrazilian"],
            Self::Chromium => return lack_of_chromium(),
            Self::CourseTests => return data("GABARITO_COURSE_TESTS").err(),
            Self::Data(variable) => return data(variable).err(),
        };
        // Where the tools are required, their absence must fail the test, not hide it.
        let missing = programs.iter().find(|name| program(name).is_none());
        let missing = missing.filter(|_| std::env::var_os("GABARITO_REQUIRE_TOOLS").is_none())?;
        Some(format!(
            "{missing} is not installed; scripts/setup installs it"
        ))
    }
}

/// Ubuntu has Chromium only as a snap, which cannot read temporary files. So only CI requires it.
fn lack_of_chromium() -> Option<String> {
    let is_usable = program("chromium").is_some_and(|path| !path.starts_with("/snap"));
    (!is_usable && std::env::var_os("GABARITO_REQUIRE_BROWSER").is_none())
        .then(|| "chromium is not installed, or is a snap".to_owned())
}

/// A test that shows as ignored, with the reason, where a need is not met.
pub fn test(name: &str, needs: &[Need], body: impl FnOnce() + Send + 'static) -> Trial {
    let lack = needs.iter().find_map(|need| need.lack());
    Trial::ignorable_test(name, move || {
        Ok(lack.map_or_else(
            || {
                body();
                Completion::Completed
            },
            Completion::ignored_with,
        ))
    })
}

pub fn program(name: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|directory| directory.join(name))
        .find(|path| path.is_file())
}

/// The folder that an environment variable names.
pub fn data(variable: &str) -> Result<PathBuf, String> {
    std::env::var_os(variable)
        .map(PathBuf::from)
        .ok_or(format!("{variable} is not set"))
}

/// A path in the repository.
pub fn root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Writes a file, and the folders above it.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

/// A new folder with these paths and texts.
pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        write(folder.path().join(path), text);
    }
    folder
}

pub fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let path = to.join(entry.path().strip_prefix(from).unwrap());
            write(path, std::fs::read(entry.path()).unwrap());
        }
    }
}

/// Runs a command line whose arguments have no spaces.
pub fn run(directory: impl AsRef<Path>, line: &str) -> Ran {
    gabarito(directory, &Vec::from_iter(line.split(' ')))
}

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command, stdin: &str) -> Self {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(stdin.as_bytes()).unwrap();
        input.rewind().unwrap();
        let output = command.stdin(input).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// Asserts the status, and that each of `texts` was printed on either stream.
    #[track_caller]
    pub fn shows(&self, status: i32, texts: &[&str]) -> &Self {
        assert_eq!(self.status, status, "{self}");
        for text in texts {
            assert!(
                self.to_string().contains(text),
                "{text:?} is not in\n{self}"
            );
        }
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// For snapshots.
impl std::fmt::Display for Ran {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            out,
            "status {}\n--- stdout\n{}--- stderr\n{}",
            self.status, self.stdout, self.stderr
        )
    }
}

/// The built command, to be run in `directory`.
pub fn command(directory: impl AsRef<Path>, arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gabarito"));
    command
        .current_dir(directory)
        .args(arguments)
        .env("NO_COLOR", "1");
    command
}

pub fn gabarito(directory: impl AsRef<Path>, arguments: &[impl AsRef<OsStr>]) -> Ran {
    Ran::of(&mut command(directory, arguments), "")
}

/// A bare CLISP or SBCL in `directory`, under limits, that loads `script` and leaves.
pub fn bare_lisp(name: &str, directory: impl AsRef<Path>, script: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("timeout");
    command
        .args(["-s", "KILL", "120", "prlimit", "--as=3000000000", name])
        .current_dir(directory);
    match name {
        "sbcl" => command.args(["--dynamic-space-size", "1024", "--script"]),
        _ => command.args(["-q", "-norc", "-E", "UTF-8"]),
    };
    command.arg(script);
    command
}
