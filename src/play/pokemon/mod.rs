//! Pokemon.

/// Pokemon
#[derive(clap::Args)]
pub struct Args {}

pub fn run(
    _args: Args,
    _input: &mut dyn std::io::BufRead,
    _out: &mut dyn std::io::Write,
) -> anyhow::Result<()> {
    anyhow::bail!("unwritten")
}
