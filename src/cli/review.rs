//! `gabarito review`.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::report::{GradebookArgs, republish};
use crate::harness::review::Server;

/// Look through a graded class in your browser, and adjust its marks
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gabarito review notas")]
pub struct Args {
    /// A folder that `grade --out` wrote
    out: PathBuf,
    /// The port to listen on, on this machine only [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    gradebook: GradebookArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<Status> {
    republish(&args.out, &args.gradebook, &mut std::io::sink())?;
    let server = Server::bind(&args.out, args.port.unwrap_or(0))?;
    let (url, doorway) = (server.url(), server.doorway()?);
    server.run(|| {
        writeln!(out, "{url}")?;
        out.flush()?;
        say!("Every change is saved at once. Press Ctrl-C when you are done.");
        if !args.no_open && std::io::stdout().is_terminal() {
            // Without a browser, the address is still there to copy.
            open::that_detached(doorway.path()).ok();
        }
        Ok(())
    })?;
    republish(
        &args.out,
        &GradebookArgs::default(),
        &mut anstream::stderr(),
    )?;
    Ok(Status::Passed)
}
