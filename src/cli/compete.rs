//! `gabarito compete`.

/// compete
#[derive(clap::Args)]
pub struct Args {}

pub fn run(
    _assignment: &'static crate::assignment::Assignment,
    _args: Args,
    _out: &mut dyn std::io::Write,
) -> anyhow::Result<super::Status> {
    anyhow::bail!("unwritten")
}
