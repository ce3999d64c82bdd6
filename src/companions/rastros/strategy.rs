//! The two computer players.

use super::{Casa, Jogo, Position, jogadas_possiveis, jogador_atual};

/// What a player can force within the moves looked at.
type Score = i8;
const WIN: Score = 1;
const OPEN: Score = 0;
const LOSS: Score = -1;

/// Chooses a move by minimax.
///
/// **RAS-8** `(jog jogo profundidade)` looks `profundidade` moves ahead, its own being the first.
/// A legal move scores 1 if the mover can then force a win within those moves, -1 if the opponent
/// can, and otherwise 0. It returns the first of the best moves, in the order of RAS-4. But when
/// every move scores 0, it returns the one nearest to the mover's goal, in rows plus columns, and
/// the last of those on a tie. It returns `nil` when the game is over. Pruning is allowed.
///
/// The program looks 8 moves ahead. A depth of 0 counts as 1.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// // e4 is as near to h8 as d5 is, but comes earlier.
/// assert_eq!(jog(&"d4".parse()?, 8), Some("d5".parse()?));
/// # Ok::<(), Error>(())
/// ```
pub fn jog(jogo: &Jogo, profundidade: usize) -> Option<Casa> {
    let scored = scores(jogo, profundidade);
    let goal = jogador_atual(jogo).goal();
    // Of equal items, `min_by_key` takes the first.
    let best = if scored.iter().all(|&(_, score)| score == OPEN) {
        (scored.iter().rev()).min_by_key(|(casa, _)| casa.distance(goal))
    } else {
        scored.iter().min_by_key(|(_, score)| -score)
    };
    best.map(|&(casa, _)| casa)
}

/// Chooses a move by a random number.
///
/// **RAS-9** `(jog2 jogo k)` takes an integer of 0 or more. It returns the legal move whose index,
/// from 0 in the order of RAS-4, is `k` modulo the number of moves, or `nil` when the game is over.
///
/// ```
/// # use gabarito::companions::rastros::*;
/// assert_eq!(jog2(&Jogo::default(), 11), Some("d5".parse()?));
/// # Ok::<(), Error>(())
/// ```
pub fn jog2(jogo: &Jogo, k: usize) -> Option<Casa> {
    let moves = jogadas_possiveis(jogo);
    k.checked_rem(moves.len()).map(|index| moves[index])
}

/// Each legal move with its exact score.
fn scores(jogo: &Jogo, depth: usize) -> Vec<(Casa, Score)> {
    let position = jogo.position();
    let score = |casa| -negamax(position.after(casa), depth.saturating_sub(1), LOSS, WIN);
    position.moves().map(|casa| (casa, score(casa))).collect()
}

/// The score of the player to move. One outside `assured..=enough` may come out as that bound.
fn negamax(position: Position, depth: usize, mut assured: Score, enough: Score) -> Score {
    match position.winner() {
        Some(winner) if winner == position.mover => return WIN,
        Some(_) => return LOSS,
        None if depth == 0 => return OPEN,
        None => {}
    }
    for casa in position.moves() {
        assured = assured.max(-negamax(position.after(casa), depth - 1, -enough, -assured));
        if assured >= enough {
            break;
        }
    }
    assured
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::companions::Seed;
    use crate::companions::rastros::{fim_de_jogo, jogar};

    #[test]
    fn three_moves_from_a1_the_scores_are_the_worked_ones() {
        let scored = scores(&"d4 c3 b2".parse().unwrap(), 8).into_iter();
        let scored: Vec<_> = scored.map(|(casa, it)| format!("{casa} {it}")).collect();
        assert_eq!(
            scored.join(", "),
            "a1 -1, b1 -1, c1 0, a2 -1, c2 0, a3 0, b3 0"
        );
    }

    fn unpruned(jogo: &Jogo, depth: usize) -> Vec<(Casa, Score)> {
        let score = |after: Jogo| match fim_de_jogo(&after) {
            Some(winner) if winner == jogador_atual(jogo) => WIN,
            Some(_) => LOSS,
            None if depth == 1 => OPEN,
            None => (unpruned(&after, depth - 1).iter().map(|(_, it)| -it).min()).unwrap(),
        };
        let moves = jogadas_possiveis(jogo).into_iter();
        (moves.map(|casa| (casa, score(jogar(jogo, casa).unwrap())))).collect()
    }

    #[test]
    fn pruning_changes_no_score() {
        let mut seed = Seed::new(1).unwrap();
        for depth in [1, 2, 3, 4, 4, 4, 5] {
            let mut jogo = Jogo::default();
            while let Some(casa) = jog2(&jogo, seed.draw(840)) {
                assert_eq!(scores(&jogo, depth), unpruned(&jogo, depth), "{jogo:?}");
                jogo = jogar(&jogo, casa).unwrap();
            }
        }
    }
}
