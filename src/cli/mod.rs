//! The command line: the arguments here, and one small file for each command.

/// As `eprintln!`, but a full or closed stderr loses only the message.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write;
        writeln!(anstream::stderr(), $($words)*).ok();
    }};
}

mod audit;
mod bless;
pub mod built_in;
mod check;
mod class;
mod compete;
pub mod conformance;
mod doctor;
mod explain;
mod export;
mod games;
mod grade;
mod manual;
mod marking;
mod new;
mod repl;
mod replay;
mod report;
mod review;
mod run;
mod semester;
mod similar;
mod snapshot;
mod solve;
mod study;
mod watch;

use std::io::{BufReader, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};

use crate::harness::assignment::Assignment;
use crate::harness::host::Dialect;
use crate::harness::report::terminal::BAD;
use crate::harness::text::harmless;

/// Sets and grades assignments in Common Lisp: your own, or the built-in Tetris
#[derive(Parser)]
#[command(name = "gabarito", version, max_term_width = 100)]
#[command(after_help = "Example:\n  gabarito grade projeto.lisp\n\n\
    Exit status: 0 when all passed, 1 when a case failed or a submission could not be read,\n\
    2 for bad usage, bad input or a fault of the grader.")]
struct Cli {
    #[arg(long, global = true, value_name = "NAME|DIR", default_value = "tetris")]
    #[arg(help = format!("An assignment's folder, or a built-in one: {}", built_in::listed()))]
    assignment: PathBuf,
    /// The Lisp to run [default: clisp, or the assignment's]
    #[arg(long, global = true)]
    lisp: Option<Dialect>,
    /// Run Lisp with your own rights, where no sandbox can start
    #[arg(long, global = true)]
    no_sandbox: bool,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Grade(grade::Args),
    Review(review::Args),
    Report(report::Args),
    Similar(similar::Args),
    Check(check::Args),
    New(new::Args),
    Audit(audit::Args),
    Run(run::Args),
    Repl(repl::Args),
    Explain(explain::Args),
    Bless(bless::Args),
    Snapshot(snapshot::Args),
    Semester(semester::Args),
    Export(export::Args),
    Solve(solve::Args),
    Replay(replay::Args),
    Study(study::Args),
    Compete(compete::Args),
    /// Run the program of one of the five companion assignments
    #[command(subcommand, after_help = "Example:\n  gabarito play rastros")]
    Play(crate::companions::programs::Program),
    Doctor(doctor::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// How a command ended. A later one outranks an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Passed = 0,
    Failed = 1,
    Broken = 2,
}

/// How results are written.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let status = run(Cli::parse()).unwrap_or_else(|error| {
        complain(&error);
        Status::Broken
    });
    ExitCode::from(status as u8)
}

impl Cli {
    /// A built-in name outranks a folder of that name, which `./NAME` still reaches.
    fn assignment(&self) -> Result<Assignment> {
        let (path, name) = (&self.assignment, self.assignment.to_string_lossy());
        if built_in::names().any(|known| known == name) {
            return Ok(built_in::named(&name)?);
        }
        if !path.exists() {
            bail!(
                "{name}: there is no such folder, and the built-in assignments are {}",
                built_in::listed()
            );
        }
        let folder = if path.is_dir() {
            path
        } else {
            path.parent().unwrap_or(path)
        };
        Ok(Assignment::open(folder, self.lisp, !self.no_sandbox)?)
    }
}

fn run(cli: Cli) -> Result<Status> {
    let assignment = &cli.assignment()?;
    let out = &mut anstream::stdout();
    match cli.command {
        Command::Grade(args) => grade::run(assignment, args, out),
        Command::Review(args) => review::run(args, out),
        Command::Report(args) => report::run(args, out),
        Command::Similar(args) => similar::run(assignment, args, out),
        Command::Check(args) => check::run(assignment, args, out),
        Command::New(args) => new::run(args, out),
        Command::Audit(args) => audit::run(assignment, args, out),
        Command::Doctor(args) => doctor::run(assignment, args, out),
        Command::Solve(args) => solve::run(assignment, args, out),
        Command::Replay(args) => replay::run(assignment, args, out),
        Command::Study(args) => study::run(assignment, args, out),
        Command::Compete(args) => compete::run(assignment, args, out),
        Command::Play(program) => {
            // Not locked, since a program may also be given `-` for a file.
            program.run(&mut BufReader::new(std::io::stdin()), out)?;
            Ok(Status::Passed)
        }
        Command::Repl(args) => repl::run(assignment, args, out),
        Command::Explain(args) => explain::run(assignment, args, out),
        Command::Bless(args) => bless::run(assignment, args, out),
        Command::Snapshot(args) => snapshot::run(assignment, args, out),
        Command::Semester(args) => semester::run(args, out),
        Command::Export(args) => export::run(assignment, args, out),
        Command::Completions(args) => args.run(Cli::command(), out),
        Command::Man(args) => args.run(Cli::command(), out),
        Command::Run(args) => run::run(assignment, args, out),
    }
}

fn complain(error: &anyhow::Error) {
    // A reader that has seen enough, as `head` has, needs no message.
    if !is_broken_pipe(error) {
        say!("{BAD}error:{BAD:#} {}", harmless(&format!("{error:#}")));
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_an_example_of_its_own_command() {
        let mut pending = vec![Cli::command()];
        while let Some(command) = pending.pop() {
            let (name, help) = (command.get_name(), command.get_after_help());
            let help = help.map(ToString::to_string).unwrap_or_default();
            assert!(help.contains("Example") && help.contains(name), "{name}");
            pending.extend(command.get_subcommands().cloned());
        }
    }
}
