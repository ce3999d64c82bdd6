//! `gabarito play pokemon`.
//!
//! **POK-13** The program fights locally, as a server or as a client, and a person or the computer
//! may play either side. Before choosing, a person is shown the name and HP of both Pokémon, and
//! their own moves with a number and the PP left. They answer with that number.

mod client;
mod console;
mod listener;
mod roster;
mod server;

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use clap::{Parser, Subcommand, value_parser};

use crate::companions::pokemon::{Battle, Side};
use crate::companions::{BadSeed, Seed};
use console::{Console, Player};

/// Fight a Pokémon battle, here or over HTTP
///
/// With no command, you play Iara against the computer's Curupira.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gabarito play pokemon local saci Pikachu.txt")]
pub struct Args {
    #[command(subcommand)]
    mode: Option<Mode>,
}

#[derive(Subcommand)]
enum Mode {
    Local(Local),
    Server(Server),
    Client(Client),
}

/// Fight one battle in this terminal
#[derive(Parser)]
#[command(
    after_help = "Example:\n  gabarito play pokemon local saci boitata --player1 computer --seed 7"
)]
struct Local {
    /// A data file, or one of boitata, curupira, iara and saci
    #[arg(default_value = "iara")]
    first: PathBuf,

    /// Its opponent, likewise
    #[arg(default_value = "curupira")]
    second: PathBuf,

    /// Who plays the first
    #[arg(long, value_name = "WHO", default_value = "person")]
    player1: Player,

    /// Who plays the second
    #[arg(long, value_name = "WHO", default_value = "computer")]
    player2: Player,

    #[command(flatten)]
    luck: Luck,
}

/// Take on clients, one battle at a time, until interrupted
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gabarito play pokemon server boitata --address 127.0.0.1:8000")]
struct Server {
    /// A data file, or one of boitata, curupira, iara and saci
    #[arg(default_value = "curupira")]
    pokemon: PathBuf,

    /// Who plays it
    #[arg(long, value_name = "WHO", default_value = "computer")]
    player: Player,

    #[command(flatten)]
    link: Link,

    #[command(flatten)]
    luck: Luck,
}

/// Fight one battle against a server
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gabarito play pokemon client saci --address 127.0.0.1:8000")]
struct Client {
    /// A data file, or one of boitata, curupira, iara and saci
    #[arg(default_value = "iara")]
    pokemon: PathBuf,

    /// Who plays it
    #[arg(long, value_name = "WHO", default_value = "person")]
    player: Player,

    #[command(flatten)]
    link: Link,
}

#[derive(clap::Args)]
struct Link {
    /// Where the server listens. On port 0, a server takes a free port and prints it
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:5000")]
    address: String,

    /// How long to wait for the other side's move before giving the battle up
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    #[arg(value_parser = value_parser!(u64).range(1..=86_400))]
    idle: u64,
}

impl Link {
    /// The host and port, also when they were written as a URL.
    fn authority(&self) -> &str {
        self.address
            .trim_start_matches("http://")
            .trim_end_matches('/')
    }

    fn patience(&self) -> Duration {
        Duration::from_secs(self.idle)
    }
}

#[derive(clap::Args)]
struct Luck {
    /// Fixes the dice of a battle, from 1 to 2147483646 [default: from the clock]
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    seed: Option<Seed>,
}

impl Luck {
    fn seed(&self) -> Result<Seed, BadSeed> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        self.seed
            .map_or_else(|| Seed::new(i64::from(now.subsec_nanos()) + 1), Ok)
    }
}

fn parse_seed(text: &str) -> Result<Seed> {
    Ok(Seed::new(text.parse()?)?)
}

pub fn run(args: Args, input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    let console = &mut Console { input, out };
    match args.mode {
        None => fight(Local::try_parse_from(["local"])?, console),
        Some(Mode::Local(local)) => fight(local, console),
        Some(Mode::Server(server)) => server::run(&server, console),
        Some(Mode::Client(client)) => client::run(&client, console),
    }
}

fn fight(args: Local, console: &mut Console) -> Result<()> {
    let fighters = [roster::load(&args.first)?, roster::load(&args.second)?];
    let seed = args.luck.seed()?;
    console.introduce(&fighters, Some(seed))?;
    let mut battle = Battle::new(fighters, seed);
    while battle.ending().is_none() {
        let player = match battle.turn() {
            Side::First => args.player1,
            Side::Second => args.player2,
        };
        let id = console.choose(player, battle.fighters(), battle.turn())?;
        console.attack(&mut battle, id)?;
    }
    Ok(())
}
