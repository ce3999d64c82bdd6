//! The server's side of a battle.
//!
//! **POK-12** The server, on 127.0.0.1:5000 unless told otherwise, fights one battle at a time and
//! is free once it ends. `POST /battle/` opens a battle with a `battle_state` of the client's
//! Pokémon; it gets 423 from a busy server, and 400 for bad XML. `POST /battle/attack/<id>`, with
//! no body, makes the client's move; it gets 409 when there is no battle, and 400, which changes
//! nothing, for a move that is unknown or has no PP, or for an early Struggle. Otherwise the server
//! attacks if it is now its turn, and answers 200 with a `battle_state` of both Pokémon.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use hyper::StatusCode;

use super::console::Console;
use super::listener::{Answer, Refusal, listen};
use super::{Server, roster};
use crate::companions::pokemon::{Battle, Pokemon, Side, cria_bs, le_bs};
use crate::harness::text::{counted, decode};

pub const OPEN: &str = "/battle/";
pub const ATTACK: &str = "/battle/attack/";

pub fn run(args: &Server, console: &mut Console) -> Result<()> {
    let (own, link) = (roster::load(&args.pokemon)?, &args.link);
    let is_choosing = Arc::default();
    let (address, calls) = listen(link.authority(), link.patience(), Arc::clone(&is_choosing))
        .with_context(|| format!("cannot listen on {}", link.address))?;
    console.say(&format!("{} is waiting on http://{address}", own.nome))?;
    let mut arena = Arena {
        args,
        own,
        battle: None,
        is_choosing,
    };
    let mut last_move = Instant::now();
    loop {
        // Only a move buys time: other clients that knock keep no battle alive.
        let mut time_left = link.patience().saturating_sub(last_move.elapsed());
        if time_left.is_zero() {
            if arena.battle.take().is_some() {
                let idle = counted(link.idle as usize, "second");
                console.say(&format!(
                    "The battle is off: the client made no move in {idle}."
                ))?;
            }
            time_left = link.patience();
        }
        let call = match calls.recv_timeout(time_left) {
            Ok(call) => call,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => bail!("the server has stopped listening"),
        };
        let answer = arena.answer(&call.path, &call.body, console)?;
        if answer.is_ok() {
            last_move = Instant::now();
        }
        call.answer.send(answer).ok();
    }
}

struct Arena<'a> {
    args: &'a Server,
    own: Pokemon,
    /// Between requests, it is always the client's turn.
    battle: Option<Battle>,
    /// A person may take long over a move.
    is_choosing: Arc<AtomicBool>,
}

/// What a good request asks for.
enum Step {
    Open(Pokemon),
    Attack(Battle, usize),
}

impl Arena<'_> {
    /// The outer error is the server's own, and stops it.
    fn answer(&mut self, path: &str, body: &[u8], console: &mut Console) -> Result<Answer> {
        let mut battle = match self.admit(path, body) {
            Err(refusal) => return Ok(Err(refusal)),
            Ok(Step::Open(challenger)) => {
                let (fighters, seed) = ([challenger, self.own.clone()], self.args.luck.seed()?);
                console.say("")?;
                console.introduce(&fighters, Some(seed))?;
                let battle = Battle::new(fighters, seed);
                if let Some(ending) = battle.ending() {
                    console.conclude(battle.fighters(), ending)?;
                }
                battle
            }
            Ok(Step::Attack(mut battle, id)) => {
                console.attack(&mut battle, id)?;
                battle
            }
        };
        if battle.ending().is_none() && battle.turn() == Side::Second {
            self.is_choosing.store(true, Ordering::Relaxed);
            let id = console.choose(self.args.player, battle.fighters(), Side::Second)?;
            self.is_choosing.store(false, Ordering::Relaxed);
            console.attack(&mut battle, id)?;
        }
        let state = cria_bs(battle.fighters())?;
        self.battle = battle.ending().is_none().then_some(battle);
        Ok(Ok(state))
    }

    fn admit(&self, path: &str, body: &[u8]) -> Result<Step, Refusal> {
        let opens = path == OPEN || Some(path) == OPEN.strip_suffix('/');
        match (&self.battle, path.strip_prefix(ATTACK)) {
            (None, _) if opens => match <[_; 1]>::try_from(le_bs(&decode(body)).map_err(bad)?) {
                Ok([challenger]) => Ok(Step::Open(challenger)),
                Err(_) => Err(bad("a battle opens with the client's Pokémon alone")),
            },
            (Some(_), _) if opens => Err(Refusal::new(StatusCode::LOCKED, "a battle is under way")),
            (Some(battle), Some(id)) => {
                let id = id
                    .parse()
                    .map_err(|_| bad("the path must end in the id of a move"))?;
                battle.facing()[0].legal_move(id).map_err(bad)?;
                Ok(Step::Attack(battle.clone(), id))
            }
            (None, Some(_)) => Err(Refusal::new(StatusCode::CONFLICT, "no battle is under way")),
            (_, None) => Err(Refusal::new(
                StatusCode::NOT_FOUND,
                format!("the paths are {OPEN} and {ATTACK}<id>"),
            )),
        }
    }
}

fn bad(cause: impl ToString) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, cause)
}
