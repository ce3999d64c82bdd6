//! A Gradescope autograder: this very program, with the teacher's cases and settings.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use toml::{Table, Value};

use super::Bundle;
use crate::harness::assignment::{Assignment, Games, MANIFEST};
use crate::harness::grade::{Scoring, Settings};
use crate::harness::suite::{self, SuiteFile};
use crate::harness::text;

/// Gradescope's smallest container has 768 MB in all.
const USUAL_MEMORY_MIB: u64 = 512;

/// Gradescope gives a zero after 10 minutes. The rest is for starting, and for the last case.
const USUAL_WALL: Duration = Duration::from_secs(420);

/// What goes in an autograder beside the settings.
pub struct Contents<'a> {
    pub executable: &'a Path,
    pub scoring: &'a Scoring,
    /// The cases that alone are scored.
    pub suite: Option<&'a Path>,
    /// Those that are added to the embedded suite.
    pub extra_cases: &'a [PathBuf],
}

pub fn bundle(assignment: &Assignment, settings: &Settings, contents: &Contents) -> Result<Bundle> {
    let mut bundle = Bundle::default();
    let place = match assignment.model() {
        Some(_) => format!("source/{}", copy_assignment(assignment, &mut bundle)?),
        None => assignment.name.clone(),
    };
    let mut options = format!("--assignment {place} --seed {}", settings.seed);
    if let Some(delivery) = settings.delivery {
        options += &format!(" --delivery {delivery}");
    }
    if let Some(suite) = contents.suite {
        copy_cases(&mut bundle, suite, "suite")?;
        options += " --suite source/suite";
    }
    let mut folders = Vec::new();
    for (number, path) in (1..).zip(contents.extra_cases) {
        let folder = format!("cases/{number}");
        copy_cases(&mut bundle, path, &folder)?;
        folders.push(folder);
    }
    let script = |text: &str| text.replace("\r\n", "\n");
    let setup = script(include_str!("setup.sh"));
    bundle.add(
        "setup.sh",
        setup.replace("lisp=clisp", &format!("lisp={}", settings.lisp.program())),
    );
    let run = script(include_str!("run_autograder"));
    bundle.add(
        "run_autograder",
        run.replace("options=()", &format!("options=({options})")),
    );
    let mut policy = policy(settings, contents.scoring, folders);
    let games = settings.games.as_ref().map(|games| match games {
        Games::Drawn(count) => Value::from(*count as i64),
        Games::Written(file) => {
            bundle.add("games.txt", file.text.clone());
            "games.txt".into()
        }
    });
    policy.extend(games.map(|it| ("games".to_owned(), it)));
    bundle.add("policy.toml", policy.to_string());
    bundle.add("gabarito", linux_program(contents.executable)?);
    Ok(bundle)
}

fn linux_program(path: &Path) -> Result<Vec<u8>> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    if !bytes.starts_with(b"\x7fELF") {
        bail!(
            "{}: Gradescope needs a build of gabarito for x86-64 Linux; name one with --executable",
            path.display()
        );
    }
    Ok(bytes)
}

/// Adds the folder and those that it extends, and returns its path.
fn copy_assignment(assignment: &Assignment, bundle: &mut Bundle) -> Result<String> {
    let folder = |number: usize| format!("assignment-{number}");
    for (number, layer) in (1..).zip(&assignment.layers) {
        for (path, bytes) in layer.under("") {
            ensure!(
                !path.contains("../") && !path.starts_with('/'),
                "{path}: an autograder can hold only files that are inside the assignment's folder"
            );
            let mut bytes = bytes.to_vec();
            if path == MANIFEST && number > 1 {
                let mut keys: Table = text::decode(&bytes).parse()?;
                keys.insert(
                    "extends".into(),
                    format!("../{}", folder(number - 1)).into(),
                );
                bytes = keys.to_string().into();
            }
            bundle.add(format!("{}/{path}", folder(number)), bytes);
        }
    }
    Ok(folder(assignment.layers.len()))
}

fn copy_cases(bundle: &mut Bundle, root: &Path, folder: &str) -> Result<()> {
    for (number, file) in (1..).zip(suite::find(root)?) {
        match file {
            SuiteFile::Cases(path) => {
                bundle.add(format!("{folder}/{number:04}.lisp"), text::read(&path)?)
            }
            SuiteFile::Test { id, folder: test } => {
                for name in ["input", "output"]
                    .into_iter()
                    .filter(|it| test.join(it).exists())
                {
                    bundle.add(
                        format!("{folder}/{id}/{name}"),
                        text::read(&test.join(name))?,
                    );
                }
            }
        }
    }
    Ok(())
}

fn policy(settings: &Settings, scoring: &Scoring, cases: Vec<String>) -> Table {
    let limits = settings.limits;
    let is_usual = limits.memory_mib == Settings::default().limits.memory_mib;
    let memory_mib = if is_usual {
        USUAL_MEMORY_MIB
    } else {
        limits.memory_mib
    };
    let table = |entries: Vec<(&str, Value)>| -> Table {
        entries
            .into_iter()
            .map(|(key, value)| (key.to_owned(), value))
            .collect()
    };
    let limits = table(vec![
        ("form-seconds", limits.form.as_secs_f64().into()),
        ("play-seconds", limits.play.as_secs_f64().into()),
        ("total-seconds", limits.total.as_secs_f64().into()),
        (
            "wall-seconds",
            limits.wall.unwrap_or(USUAL_WALL).as_secs_f64().into(),
        ),
        ("memory-mib", (memory_mib as i64).into()),
    ]);
    let hidden: Vec<String> = scoring.hidden.iter().map(ToString::to_string).collect();
    table(vec![
        ("effort", settings.effort.into()),
        ("strict", settings.strict.into()),
        ("lisp", settings.lisp.program().into()),
        ("lang", settings.language.code().into()),
        ("hints", settings.hints.name().into()),
        ("scoring", scoring.method.name().into()),
        ("cases", cases.into()),
        ("hidden", hidden.into()),
        ("limits", limits.into()),
        ("weights", scoring.weights.clone().into()),
    ])
}
