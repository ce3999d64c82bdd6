//! The client's side of a battle. It knows only what each `battle_state` says.

use anyhow::{Context, Result, anyhow, ensure};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Bytes;
use hyper::client::conn::http1;
use hyper::header::{CONTENT_TYPE, HOST};
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::console::{Console, names};
use super::listener::XML;
use super::server::{ATTACK, OPEN};
use super::{Client, Link, roster};
use crate::companions::pokemon::{Ending, Pokemon, STRUGGLE, Side, cria_bs, le_bs};
use crate::harness::text::{counted, decode, one_line};

const MOST_REPLY_BYTES: usize = 1 << 20;

pub fn run(args: &Client, console: &mut Console) -> Result<()> {
    let own = roster::load(&args.pokemon)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let exchange = |path: &str, body: String| -> Result<[Pokemon; 2]> {
        let state = runtime.block_on(state_after(&args.link, path, body));
        let mut fighters = state.with_context(|| args.link.address.clone())?;
        fighters[0].hp_max = own.hp_max;
        Ok(fighters)
    };

    let mut fighters = exchange(OPEN, cria_bs(std::slice::from_ref(&own))?)?;
    if fighters[0].hp < own.hp {
        let [_, foe] = names(&fighters);
        console.say(&format!(
            "{foe} opens the battle, and deals {}.",
            own.hp - fighters[0].hp
        ))?;
    }
    console.introduce(&fighters, None)?;
    let mut attacks = 0;
    loop {
        if let Some(ending) = Ending::of(&fighters, attacks) {
            return Ok(console.conclude(&fighters, ending)?);
        }
        let id = console.choose(args.player, &fighters, Side::First)?;
        let after = exchange(&format!("{ATTACK}{id}"), String::new())?;
        // Whoever opened, the even limit of POK-7 falls within the same exchange.
        attacks += 2;
        console.say(&account(&fighters, id, &after, attacks)?)?;
        fighters = after;
    }
}

/// Tells of an exchange. The server's move shows as PP that is gone, or as a lack of any.
fn account(
    before: &[Pokemon; 2],
    id: usize,
    after: &[Pokemon; 2],
    attacks: usize,
) -> Result<String> {
    let ([name, foe_name], [own, foe]) = (names(after), after);
    let mut moves = before[1].ataques.iter().zip(&foe.ataques);
    let spent = moves.find(|(was, is)| is.pp < was.pp).map(|(_, is)| is);
    let goes_on = Ending::of(after, attacks).is_none();
    let reply = spent.or(before[1].legal_move(STRUGGLE).ok().filter(|_| goes_on));
    Ok(format!(
        "{name} uses {}{}. {name} has {} HP left, and {foe_name} {}.",
        before[0].move_with(id)?.nome,
        reply.map_or(String::new(), |it| format!(
            ", and {foe_name} uses {}",
            it.nome
        )),
        own.hp,
        foe.hp
    ))
}

async fn state_after(link: &Link, path: &str, body: String) -> Result<[Pokemon; 2]> {
    let silence = |_| {
        anyhow!(
            "no answer came in {}",
            counted(link.idle as usize, "second")
        )
    };
    let answer = timeout(link.patience(), post(link.authority(), path, body));
    let (status, text) = answer.await.map_err(silence)??;
    ensure!(
        status == StatusCode::OK,
        "the server answered {status}: {}",
        one_line(&text, 200)
    );
    let state = le_bs(&text).context("the server's answer is no battle_state")?;
    state
        .try_into()
        .map_err(|_| anyhow!("the server's answer has only one Pokémon"))
}

async fn post(authority: &str, path: &str, body: String) -> Result<(StatusCode, String)> {
    let stream = TcpStream::connect(authority)
        .await
        .context("cannot connect")?;
    let (mut sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    let request = Request::post(path)
        .header(HOST, authority)
        .header(CONTENT_TYPE, XML);
    let request = request.body(Full::<Bytes>::from(body))?;
    let (head, body) = sender.send_request(request).await?.into_parts();
    let body = Limited::new(body, MOST_REPLY_BYTES).collect().await;
    let body = body.map_err(|error| anyhow!("the server's answer cannot be read: {error}"))?;
    Ok((head.status, decode(&body.to_bytes())))
}
