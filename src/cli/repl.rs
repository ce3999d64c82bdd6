//! `gabarito repl`.

use std::collections::BTreeSet;
use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use super::Status;
use crate::harness::assignment::{Assignment, Prompt};
use crate::harness::lisp::{self, Form, Outcome};
use crate::harness::report::terminal::BAD;
use crate::harness::report::value::shown;
use crate::harness::text::harmless;

/// Try forms on the reference or the model, with values drawn
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gabarito repl\n  tetris> (resultado e1 (cria-accao 9 peca-i0))\n\n\
    Tab completes a name, the arrows recall earlier forms, and Ctrl-D or (quit) leaves."
)]
pub struct Args {}

pub fn run(assignment: &Assignment, _: Args, out: &mut dyn Write) -> Result<Status> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .build();
    let mut editor = Editor::<Names, FileHistory>::with_config(config)?;
    editor.set_helper(Some(Names::of(assignment)));
    let is_typed = std::io::stdin().is_terminal();
    let history = history_file().filter(|_| is_typed);
    if let Some(file) = &history {
        editor.load_history(file).ok();
    }
    let mut reference = assignment.prompt();
    let mut text = String::new();
    loop {
        let name = if text.is_empty() {
            &assignment.name
        } else {
            ""
        };
        let prompt = format!("{name:.>width$}> ", width = assignment.name.len());
        match editor.readline(if is_typed { prompt.as_str() } else { "" }) {
            Ok(line) => text = text + line.trim_start_matches('\u{feff}') + "\n",
            Err(ReadlineError::Interrupted) => text.clear(),
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(error.into()),
        }
        let read = assignment.read_forms(&text);
        if read.as_ref().is_err_and(|error| error.is_unfinished()) {
            continue;
        }
        editor.add_history_entry(std::mem::take(&mut text).trim_end())?;
        if let Some(file) = &history {
            // A home that cannot be written to is no reason to stop.
            editor.append_history(file).ok();
        }
        let forms = read.or_else(|error| complain(out, &error.to_string()).map(|()| Vec::new()))?;
        for form in forms {
            if ["(quit)", "(exit)"].contains(&form.datum().source().as_str()) {
                return Ok(Status::Passed);
            }
            answer(assignment, &mut reference, &form, out)?;
        }
    }
    assignment.read_forms(&text)?;
    Ok(Status::Passed)
}

fn answer(
    assignment: &Assignment,
    reference: &mut Prompt,
    form: &Form,
    out: &mut dyn Write,
) -> Result<()> {
    let (evaluation, appearances) = reference.eval(form)?;
    for line in evaluation.printed.lines() {
        writeln!(out, "{}", harmless(line))?;
    }
    match evaluation.outcome {
        Outcome::Value(value) => Ok(writeln!(
            out,
            "{}",
            harmless(&shown(assignment, &value, &appearances))
        )?),
        Outcome::Error { message, .. } | Outcome::Timeout(message) | Outcome::Memory(message) => {
            complain(out, &message)
        }
    }
}

fn complain(out: &mut dyn Write, message: &str) -> Result<()> {
    Ok(writeln!(out, "{BAD}error:{BAD:#} {}", harmless(message))?)
}

fn history_file() -> Option<PathBuf> {
    let state = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    let state = state.filter(|path| path.is_absolute());
    let folder = state
        .or_else(|| Some(std::env::home_dir()?.join(".local/state")))?
        .join("gabarito");
    std::fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

/// The names that Tab completes.
struct Names(BTreeSet<String>);

impl Names {
    fn of(assignment: &Assignment) -> Self {
        let mut names = match assignment.native() {
            Some(native) => native.library.names(),
            None => assignment.api().collect(),
        };
        names.extend(lisp::subset_names());
        Self(BTreeSet::from_iter(
            names.into_iter().map(str::to_lowercase),
        ))
    }

    /// Where the last word of `typed` starts, and the names that it could become.
    fn ending(&self, typed: &str) -> (usize, Vec<String>) {
        let is_in_name = |c: char| !c.is_whitespace() && !"()'\"#".contains(c);
        let start = typed.trim_end_matches(is_in_name).len();
        let word = typed[start..].to_lowercase();
        (
            start,
            self.0
                .iter()
                .filter(|name| name.starts_with(&word))
                .cloned()
                .collect(),
        )
    }
}

impl Completer for Names {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.ending(line.get(..cursor).unwrap_or(line)))
    }
}

impl rustyline::hint::Hinter for Names {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Names {}
impl rustyline::validate::Validator for Names {}
impl rustyline::Helper for Names {}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn the_last_word_is_completed_from_the_api_and_the_subset() {
        let names = Names::of(crate::cli::built_in::tetris());
        assert_eq!(
            names.ending("(é #'TABULEIRO-R"),
            (6, vec!["tabuleiro-remove-linha!".to_owned()])
        );
        assert_eq!(names.ending("(doti").1, ["dotimes"]);
    }
}
