//! `gabarito completions` and `gabarito man`, both made from the definitions of the commands.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Command;

use super::Status;
use crate::harness::files::make_folder;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gabarito completions bash > ~/.local/share/bash-completion/completions/gabarito"
)]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

/// Print the man page, or write one for each command
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gabarito man | man -l -\n  gabarito man ~/.local/share/man/man1"
)]
pub struct Man {
    /// Write all the pages in this folder
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl Completions {
    pub fn run(self, mut command: Command, out: &mut dyn Write) -> Result<Status> {
        // `generate` panics when it cannot write, as to a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "gabarito", &mut script);
        out.write_all(&script)?;
        Ok(Status::Passed)
    }
}

impl Man {
    pub fn run(self, command: Command, out: &mut dyn Write) -> Result<Status> {
        match self.folder {
            None => clap_mangen::Man::new(command).render(out)?,
            Some(folder) => {
                make_folder(&folder)?;
                clap_mangen::generate_to(command, &folder)
                    .with_context(|| folder.display().to_string())?;
            }
        }
        Ok(Status::Passed)
    }
}
