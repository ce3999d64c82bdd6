//! Seeded games, on the four kinds of board that searches are compared on.

use crate::tetris::{
    COLUMNS, Estado, Random, Tabuleiro, accoes, cria_tabuleiro, cria_tabuleiro_aleatorio,
    random_pecas, resultado, tabuleiro_altura_coluna, tabuleiro_para_array, tabuleiro_preenche,
};

/// `count` games of `pieces` pieces. Their boards are noisy, empty, tidy and played, in turn.
pub fn random_games(count: usize, pieces: usize, seed: u64) -> Vec<Estado> {
    let kinds: [fn(&mut Random) -> Tabuleiro; 4] = [noisy, |_| cria_tabuleiro(), tidy, played];
    let mut random = Random::new(seed);
    let game = |kind: &fn(&mut Random) -> Tabuleiro| {
        Estado::new(kind(&mut random), random_pecas(pieces, &mut random))
    };
    kinds.iter().cycle().take(count).map(game).collect()
}

/// The course's random board, thinning out over 5 to 12 rows.
fn noisy(random: &mut Random) -> Tabuleiro {
    cria_tabuleiro_aleatorio(1.0, 1.0 / (5 + random.below(8)) as f64, random)
}

/// A solid stack with a ragged top, and a well of one to four columns that may narrow lower down.
fn tidy(random: &mut Random) -> Tabuleiro {
    let (depth, width) = (3 + random.below(10), 1 + random.below(4));
    let left = random.below(COLUMNS - width + 1);
    let mut board = cria_tabuleiro();
    for column in 0..COLUMNS {
        let height = match column.checked_sub(left) {
            Some(0) => 0,
            Some(offset) if offset < width => random.below(3),
            _ => depth + random.below(3),
        };
        for row in 0..height {
            tabuleiro_preenche(&mut board, row, column);
        }
    }
    board
}

/// What a careless player leaves after 5 to 24 pieces: each is the best of four random moves.
fn played(random: &mut Random) -> Tabuleiro {
    let pieces = random_pecas(5 + random.below(20), random);
    let mut estado = Estado::new(cria_tabuleiro(), pieces);
    loop {
        let actions = accoes(&estado);
        let tries = (0..4).filter_map(|_| resultado(&estado, random.pick(&actions)?).ok());
        let safe = tries.filter(|next| !tabuleiro_para_array(&next.tabuleiro)[14].contains(&true));
        match safe.min_by_key(|next| total_height(&next.tabuleiro)) {
            Some(next) => estado = next,
            None => return estado.tabuleiro,
        }
    }
}

fn total_height(board: &Tabuleiro) -> usize {
    let height = |column| tabuleiro_altura_coluna(board, column).ok();
    (0..COLUMNS).filter_map(height).sum()
}
