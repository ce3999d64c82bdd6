//! The games that the checks draw.

use super::drawing::picture;
use crate::companions::rastros::{Casa, Jogador, Jogo, Position, SIDE, jogadas_possiveis, jogar};
use crate::harness::assignment::choices::{between, one_of, spaced};
use crate::harness::assignment::{Input, Picture, without_each};
use crate::random::Random;

/// A game, and the other argument of the function that is asked about it.
#[derive(Clone, Default)]
pub struct Asked<T>(pub Jogo, pub T);

impl Input for Jogo {
    fn smaller(&self) -> Vec<Self> {
        let moves = self.moves();
        let shortcuts = (0..moves.len())
            .rev()
            .filter_map(|from| shortcut(moves, from));
        // Without a whole round, it is still the same player's turn.
        let without_two = (2..=moves.len()).map(|end| [&moves[..end - 2], &moves[end..]].concat());
        let cuts = shortcuts.chain(without_each(moves)).chain(without_two);
        cuts.flat_map(|moves| Self::from_moves(&moves)).collect()
    }

    fn scene(&self) -> Vec<Picture> {
        vec![picture(self)]
    }
}

/// The moves from an index on, after a shorter way to the first of them.
fn shortcut(moves: &[Casa], from: usize) -> Option<Vec<Casa>> {
    let (rest, mut way) = (&moves[from..], Vec::new());
    let mut position = Jogo::default().position();
    while !position.moves().any(|casa| casa == rest[0]) {
        let free = position.moves().filter(|casa| !rest.contains(casa));
        position = position.after(free.min_by_key(|casa| casa.distance(rest[0]))?);
        way.push(position.piece);
    }
    (way.len() < from).then(|| [&way, rest].concat())
}

impl Input for Asked<Casa> {
    fn smaller(&self) -> Vec<Self> {
        let games = self.0.smaller().into_iter();
        games.map(|jogo| Self(jogo, self.1)).collect()
    }

    fn scene(&self) -> Vec<Picture> {
        self.0.scene()
    }
}

impl Input for Asked<usize> {
    fn smaller(&self) -> Vec<Self> {
        let Self(jogo, number) = self;
        let games = jogo.smaller().into_iter().map(|jogo| Self(jogo, *number));
        let numbers = (0..12.min(*number)).map(|number| Self(jogo.clone(), number));
        games.chain(numbers).collect()
    }

    fn scene(&self) -> Vec<Picture> {
        self.0.scene()
    }
}

/// A game as a quoted list.
pub fn quoted(jogo: &Jogo) -> String {
    match jogo.moves() {
        [] => "nil".to_owned(),
        moves => format!("'({})", spaced(moves, |casa| format!("\"{casa}\""))),
    }
}

/// Each kind of game in turn: young or long, along the edges, and ended in each way.
pub fn any_game(random: &mut Random, number: usize) -> Jogo {
    match number % 8 {
        0 => first_moves(&stuck(random), random.below(6)),
        1 => towards(random, Jogador::Um.goal()),
        2 => towards(random, Jogador::Dois.goal()),
        3 => stuck(random),
        4 => {
            let game = long(random);
            first_moves(&game, between(random, 0..=game.moves().len()))
        }
        5 => long(random),
        _ => {
            let edge = edge_square(random);
            towards(random, edge)
        }
    }
}

/// A game that is not over.
pub fn live_game(random: &mut Random, number: usize) -> Jogo {
    let jogo = any_game(random, number);
    let is_over = jogo.position().winner().is_some();
    first_moves(&jogo, jogo.moves().len() - usize::from(is_over))
}

/// A game that is over.
pub fn finished_game(random: &mut Random, number: usize) -> Jogo {
    match number % 5 {
        0 => play_out(random, |_, _| 0),
        1 => long(random),
        2 => stuck(random),
        _ => {
            // A long way to a goal leaves it hemmed in.
            let goal = one_of(random, &[Jogador::Um, Jogador::Dois]).goal();
            play_out(random, |_, casa| match casa.distance(goal) {
                0 => u8::MAX,
                distance => distance / 4,
            })
        }
    }
}

pub fn first_moves(jogo: &Jogo, count: usize) -> Jogo {
    let moves = jogo.moves();
    Jogo::from_moves(moves.get(..count).unwrap_or(moves)).unwrap_or_default()
}

pub fn any_square(random: &mut Random) -> Casa {
    let row: Vec<_> = Casa::in_row(random.below(SIDE.into()) as u8).collect();
    one_of(random, &row)
}

fn edge_square(random: &mut Random) -> Casa {
    let squares = (0..SIDE).flat_map(Casa::in_row);
    let edge: Vec<_> = (squares.filter(|casa| casa.surroundings().count() < 9)).collect();
    one_of(random, &edge)
}

/// Drifts to `target`, and stops there.
fn towards(random: &mut Random, target: Casa) -> Jogo {
    let jogo = play_out(random, |_, casa| casa.distance(target).div_ceil(2));
    let arrival = jogo.moves().iter().position(|&casa| casa == target);
    first_moves(&jogo, arrival.map_or(usize::MAX, |index| index + 1))
}

/// Wanders, and enters a goal only when it must.
fn stuck(random: &mut Random) -> Jogo {
    play_out(random, |_, casa| Jogador::owning(casa).is_some().into())
}

/// Keeps to the tight places and out of the dead ends, which fills most of the board.
fn long(random: &mut Random) -> Jogo {
    play_out(random, |position, casa| {
        match position.after(casa).moves().count() {
            0 => u8::MAX,
            ways => ways as u8 / 3,
        }
    })
}

/// Plays to the end, each time any of the moves that cost least.
fn play_out(random: &mut Random, cost: impl Fn(Position, Casa) -> u8) -> Jogo {
    let mut jogo = Jogo::default();
    loop {
        let (position, mut moves) = (jogo.position(), jogadas_possiveis(&jogo));
        let least = moves.iter().map(|&casa| cost(position, casa)).min();
        moves.retain(|&casa| Some(cost(position, casa)) == least);
        match random.pick(&moves).map(|&casa| jogar(&jogo, casa)) {
            Some(Ok(longer)) => jogo = longer,
            _ => return jogo,
        }
    }
}
