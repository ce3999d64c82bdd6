//! The two companion figures that have a target, each beside the naive way to the same answer.
//!
//! `cargo bench --bench companions`. Forca needs Debian's `wbrazilian`.

use std::collections::BTreeSet;
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gabarito::companions::Seed;
use gabarito::companions::forca::{contar_vitorias, jogar_forca};
use gabarito::companions::rastros::{
    Casa, Jogo, fim_de_jogo, jog, jog2, jogadas_possiveis, jogador_atual, jogar,
};

const WORD_LIST: &str = "/usr/share/dict/brazilian";
const DEPTH: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    rastros()?;
    forca()
}

/// `jog` in every position of 200 random games, and a search that does not prune in the slowest.
fn rastros() -> Result<(), Box<dyn Error>> {
    let (mut seed, mut timings) = (Seed::new(1)?, Vec::new());
    for _ in 0..200 {
        let mut jogo = Jogo::default();
        while let Some(casa) = jog2(&jogo, seed.draw(840)) {
            timings.push((median_time(3, || jog(&jogo, DEPTH)), jogo.clone()));
            jogo = jogar(&jogo, casa)?;
        }
    }
    timings.sort_by_key(|(time, _)| *time);
    let (count, (median, _)) = (timings.len(), &timings[timings.len() / 2]);
    let (slowest, jogo) = &timings[count - 1];
    let unpruned = median_time(3, || best_score(jogo, DEPTH));
    println!(
        "rastros  depth {DEPTH} in {count} positions: median {median:.2?}, slowest {slowest:.2?}"
    );
    println!("         that slowest position without pruning: {unpruned:.2?}");
    Ok(())
}

fn best_score(jogo: &Jogo, depth: usize) -> Option<i8> {
    let score = |casa: Casa| {
        let after = jogar(jogo, casa).ok()?;
        match fim_de_jogo(&after) {
            Some(winner) if winner == jogador_atual(jogo) => Some(1),
            Some(_) => Some(-1),
            None if depth == 1 => Some(0),
            None => best_score(&after, depth - 1).map(|reply| -reply),
        }
    };
    jogadas_possiveis(jogo).into_iter().filter_map(score).max()
}

/// FOR-10's count, and what separate games would take, from one word in a thousand.
fn forca() -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(WORD_LIST).map_err(|it| format!("{WORD_LIST}: {it}"))?;
    let accents = "àáâãçéêíóôõúü".chars().zip("aaaaceeiooouu".chars());
    let text = accents.fold(text, |text, (old, new)| text.replace(old, &new.to_string()));
    let is_plain = |word: &&str| word.bytes().all(|letter| letter.is_ascii_lowercase());
    let words = Vec::from_iter(BTreeSet::from_iter(text.lines().filter(is_plain)));

    let (wins, count) = (contar_vitorias(&words, 5), words.len());
    assert_eq!((wins, count), (245_545, 254_384));
    let splitting = median_time(5, || contar_vitorias(&words, 5));
    let secrets = Vec::from_iter(words.iter().step_by(1000));
    let play = |secret: &&&str| jogar_forca(&words, secret, 5, 0);
    let sample = median_time(1, || Vec::from_iter(secrets.iter().map(play)));
    let separately = sample.mul_f64(count as f64 / secrets.len() as f64);
    println!("forca    {wins} wins of {count}: {splitting:.2?}");
    println!(
        "         game by game, scaled up from {} games: {separately:.0?}",
        secrets.len()
    );
    Ok(())
}

fn median_time<T>(runs: usize, work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times = Vec::from_iter((0..runs).map(time));
    times.sort();
    times[runs / 2]
}
