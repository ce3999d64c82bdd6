//! The commands at the prompt.

use std::io::{self, BufRead, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::{DEPTH, announce_winner, load, save};
use crate::companions::prompt::{ask, complain};
use crate::companions::rastros::{
    Casa, Jogo, fim_de_jogo, jog, jog2, jogador_atual, jogar, mostrar_tabuleiro, movs, pos,
};
use crate::harness::text::one_line;
use crate::random::Random;

const REFUSAL: &str = "Jogada invalida. Tente novamente.\n\n";

/// Every number of moves from 1 to 8 divides it, so `jog2` favours none.
const CHOICES: usize = 840;

struct Session {
    jogo: Jogo,
    /// The game before the first of a run of `pos` commands.
    history: Option<Jogo>,
    random: Random,
}

/// What a line that was understood comes to.
enum Reply {
    Print(String),
    Refuse,
}

const SILENCE: Reply = Reply::Print(String::new());

/// **RAS-10** The prompt is `# 00 PL1 (1)>`, with no newline. It shows the lines read so far, less
/// the refused moves, then the player to move and the round in progress. Once the game is over,
/// `Fim de jogo! O jogador N venceu.` comes before each prompt, and moves, `jog` and `jog2` do
/// nothing.
pub fn run(random: Random, input: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<()> {
    let mut session = Session {
        jogo: Jogo::default(),
        history: None,
        random,
    };
    let mut count = 0_u64;
    loop {
        let jogo = &session.jogo;
        announce_winner(jogo, out)?;
        let (player, round) = (jogador_atual(jogo) as u8, jogo.moves().len() / 2 + 1);
        let line = ask(format!("# {count:02} PL{player} ({round})>"), input, out)?;
        let Some(line) = line.filter(|line| line != "Q") else {
            return Ok(());
        };
        match session.obey(&line) {
            Ok(Reply::Print(text)) => write!(out, "{text}")?,
            Ok(Reply::Refuse) => {
                write!(out, "{REFUSAL}")?;
                continue;
            }
            Err(error) => complain(error),
        }
        count += 1;
    }
}

impl Session {
    /// **RAS-11** `(pos jogo n)` returns the game after round `n`: its first `2n` moves, or all of
    /// them if that round is unfinished. It signals an error unless `n` is from 0 to the number of
    /// rounds begun. At the prompt, `pos N` can also go forward again, until a move or `ler`. The
    /// other commands are a square, `jog`, `jog2`, `movs`, `gr FILE`, `ler FILE` and `Q`. One that
    /// fails or is unknown changes nothing.
    fn obey(&mut self, line: &str) -> Result<Reply> {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (command, argument.trim_start()) {
            ("", "") => Ok(SILENCE),
            (square, "") if let Ok(casa) = square.parse() => Ok(self.play_typed(casa)),
            ("jog", "") => self.play_chosen(jog(&self.jogo, DEPTH)),
            ("jog2", "") => {
                let k = self.random.below(CHOICES);
                self.play_chosen(jog2(&self.jogo, k))
            }
            ("movs", "") => Ok(Reply::Print(movs(&self.jogo))),
            ("pos", round) => self.go_back(round),
            ("gr", name) => Ok(save(&self.jogo, file(command, name)?).map(|()| SILENCE)?),
            ("ler", name) => {
                self.replace(load(file(command, name)?)?);
                Ok(SILENCE)
            }
            _ => bail!(
                "\"{}\" is not a square from a1 to h8, nor one of jog, jog2, movs, pos N, \
                 gr FILE, ler FILE and Q",
                one_line(line, 30)
            ),
        }
    }

    fn play_typed(&mut self, casa: Casa) -> Reply {
        match jogar(&self.jogo, casa) {
            Ok(longer) => {
                self.replace(longer);
                let name = casa.to_string();
                let (column, row) = name.split_at(1);
                let board = mostrar_tabuleiro(&self.jogo);
                Reply::Print(format!("jogar {column} {row}\n{board}"))
            }
            Err(_) if fim_de_jogo(&self.jogo).is_some() => SILENCE,
            Err(_) => Reply::Refuse,
        }
    }

    fn play_chosen(&mut self, choice: Option<Casa>) -> Result<Reply> {
        let Some(casa) = choice else {
            return Ok(SILENCE);
        };
        self.replace(jogar(&self.jogo, casa)?);
        Ok(Reply::Print(mostrar_tabuleiro(&self.jogo)))
    }

    fn go_back(&mut self, round: &str) -> Result<Reply> {
        let round = (round.parse().ok()).context("pos needs the number of a round, from 0")?;
        let earlier = pos(self.history.as_ref().unwrap_or(&self.jogo), round)?;
        let left = std::mem::replace(&mut self.jogo, earlier);
        self.history.get_or_insert(left);
        Ok(Reply::Print(mostrar_tabuleiro(&self.jogo)))
    }

    fn replace(&mut self, jogo: Jogo) {
        (self.jogo, self.history) = (jogo, None);
    }
}

fn file<'a>(command: &str, name: &'a str) -> Result<&'a Path> {
    match name {
        "" => bail!("{command} needs the name of a file"),
        // Standard input holds the commands.
        "-" => Ok(Path::new("./-")),
        _ => Ok(Path::new(name)),
    }
}
