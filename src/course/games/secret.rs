//! Games that students have not seen, as cases for `procura-best`.

use itertools::Itertools;

use super::{game_line, random_games, read_games};
use crate::course::season::{Piece, Solver};
use crate::course::tetris::checks::inputs::state::pieces;
use crate::course::tetris::drawing::board_rows;
use crate::harness::assignment::{Games, random_for};
use crate::harness::language::tr;
use crate::harness::text::InputError;
use crate::solver::Limits;
use crate::tetris::Estado;

/// The course's games had from four to six pieces.
const LENGTHS: [usize; 3] = [4, 5, 6];
/// With no clock, so that a game has the same optimum on every machine.
const EFFORT: Limits = Limits {
    time: None,
    nodes: Some(60_000),
    threads: 1,
};

/// A case file with one case for each game. Each is judged against the best plan that `solve` finds.
pub fn secret_cases<P: Piece>(
    solve: Solver<P>,
    games: &Games,
    seed: u64,
) -> Result<String, InputError> {
    let best = |game: &Estado<P>| solve(&game.tabuleiro, &game.pecas_por_colocar, EFFORT).points;
    let mut solved = Vec::new();
    match games {
        Games::Drawn(count) => {
            let scoring = drawn(seed).filter_map(|it| Some((best(&it).filter(|&it| it > 0)?, it)));
            solved.extend(scoring.take(*count));
        }
        Games::Written(file) => {
            for game in read_games(&file.name, &file.text)? {
                let hopeless = || format!("no plan was found that survives: {}", game_line(&game));
                let points = best(&game).ok_or_else(|| InputError::new(&file.name, hopeless()))?;
                solved.push((points, game));
            }
        }
    }
    // A player that runs out of time is spared the games that follow.
    solved.sort_by_key(|(_, game)| game.pecas_por_colocar.len());
    Ok((1..).zip(&solved).map(case).join("\n"))
}

fn drawn<P: Piece>(seed: u64) -> impl Iterator<Item = Estado<P>> {
    let mut random = random_for("secret games", seed);
    let boards = (0..).flat_map(move |round| random_games(4, 0, seed.wrapping_add(round)));
    let game =
        move |(it, &length): (Estado, _)| Estado::new(it.tabuleiro, pieces(&mut random, length));
    boards.zip(LENGTHS.iter().cycle()).map(game)
}

fn case<P: Piece>((number, (optimum, game)): (usize, &(i64, Estado<P>))) -> String {
    let rows = board_rows(&game.tabuleiro);
    let rows = rows.iter().map(|row| format!("\"{row}\"")).join(" ");
    let pieces = game.pecas_por_colocar.iter().map(|it| it.symbol());
    let (quoted, pieces) = (
        pieces.clone().map(|it| format!("'{it}")).join(" "),
        pieces.format(" "),
    );
    format!(
        "(case secret-game-{number} :clause pro-5 :says \"{}\"
           (expect-plan (procura-best (grid {rows}) (list {quoted}))
                        :board ({rows}) :pieces ({pieces}) :optimum {optimum}))",
        tr!("secret-game")
    )
}
