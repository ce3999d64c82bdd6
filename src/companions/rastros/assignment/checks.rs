//! The generated checks, in the order of the clauses.
//!
//! No check uses a list twice, since nothing forbids a function to change its argument.

use super::endgames::{at_the_horizon, depends_on_depth, is_fair, near_the_end};
use super::games::{Asked, any_game, any_square, finished_game, live_game, quoted};
use crate::companions::rastros::{
    Casa, Jogo, fim_de_jogo, gr, jogada_valida_p, jogadas_possiveis, ler, pos,
};
use crate::harness::assignment::Generator;
use crate::harness::assignment::choices::{between, in_turn, one_of, spaced};
use crate::random::Random;

pub fn all() -> Vec<Generator> {
    [rules(), texts(), rounds(), strategies()]
        .into_iter()
        .flatten()
        .collect()
}

fn rules() -> Vec<Generator> {
    vec![
        Generator::new(
            "jogador-atual/any-game",
            ("jogador-atual", "RAS-1"),
            "The players take turns, player 1 first.",
            24,
            live_game,
            |jogo| (fim_de_jogo(jogo).is_none()).then(|| expect_of("jogador-atual", jogo)),
        ),
        Generator::new(
            "jogada-valida-p/any-square",
            ("jogada-valida-p", "RAS-2"),
            "A move is legal when the game goes on and the square is adjacent and unvisited.",
            200,
            any_move,
            |Asked(jogo, casa)| {
                Some(format!(
                    "(expect (jogada-valida-p {} \"{casa}\"))",
                    quoted(jogo)
                ))
            },
        ),
        Generator::new(
            "jogar/any-square",
            ("jogar", "RAS-2"),
            "A legal move goes at the end of the game, and any other is an error.",
            100,
            any_move,
            |Asked(jogo, casa)| {
                let verb = expect_if(jogada_valida_p(jogo, *casa));
                Some(format!("({verb} (jogar {} \"{casa}\"))", quoted(jogo)))
            },
        ),
        Generator::new(
            "fim-de-jogo/any-game",
            ("fim-de-jogo", "RAS-3"),
            "A game is over on a goal or with no move left, and not before.",
            120,
            any_game,
            |jogo| Some(expect_of("fim-de-jogo", jogo)),
        ),
        Generator::new(
            "fim-de-jogo/any-ending",
            ("fim-de-jogo", "RAS-3"),
            "A goal wins for its owner. Elsewhere, the player who cannot move loses.",
            60,
            finished_game,
            |jogo| fim_de_jogo(jogo).map(|_| expect_of("fim-de-jogo", jogo)),
        ),
        Generator::new(
            "jogadas-possiveis/any-game",
            ("jogadas-possiveis", "RAS-4"),
            "The legal moves come by row, and then by column.",
            200,
            any_game,
            |jogo| Some(expect_of("jogadas-possiveis", jogo)),
        ),
    ]
}

fn texts() -> Vec<Generator> {
    let writes = |name: &'static str, clause, says| {
        let write = move |jogo: &Jogo| Some(format!("(expect (lines ({name} {})))", quoted(jogo)));
        Generator::new(
            format!("{name}/any-game"),
            (name, clause),
            says,
            32,
            any_game,
            write,
        )
    };
    let reads = |id, says, write: fn(&Jogo) -> Option<String>| {
        Generator::new(
            format!("ler/{id}"),
            ("ler", "RAS-7"),
            says,
            16,
            any_game,
            write,
        )
    };
    vec![
        writes(
            "mostrar-tabuleiro",
            "RAS-5",
            "The board shows the piece, its trail and the free goals.",
        ),
        writes("movs", "RAS-6", "Each round has a numbered line."),
        writes(
            "gr",
            "RAS-7",
            "A save is the board, an empty line and the moves.",
        ),
        reads("any-save", "A saved game loads.", |jogo| {
            Some(format!("(expect (ler {}))", text_form(&gr(jogo))))
        }),
        reads(
            "windows",
            "Blanks and CRLF at the ends of lines change nothing.",
            |jogo| {
                let padded = gr(jogo).replace('\n', " \n");
                Some(format!("(expect (ler (crlf {})))", text_form(&padded)))
            },
        ),
        reads(
            "illegal-move",
            "A save with an illegal move is an error.",
            |jogo| {
                // The board is still the right one.
                let [.., first, second, _] = jogo.moves() else {
                    return None;
                };
                let (first, second) = (first.to_string(), second.to_string());
                let swapped = gr(jogo).replace(&first, "?").replace(&second, &first);
                refusal(&swapped.replace('?', &second))
            },
        ),
        reads(
            "wrong-number",
            "A save with a misnumbered round is an error.",
            |jogo| {
                let last = jogo.moves().len().div_ceil(2);
                refusal(&gr(jogo).replace(&format!("{last:02}:"), &format!("{:02}:", last + 1)))
            },
        ),
        reads(
            "wrong-board",
            "A save whose board differs from its moves is an error.",
            |jogo| refusal(&gr(jogo).replacen('.', "#", 1)),
        ),
    ]
}

fn rounds() -> Vec<Generator> {
    vec![Generator::new(
        "pos/any-round",
        ("pos", "RAS-11"),
        "pos keeps the first n rounds, and a round that has not begun is an error.",
        45,
        |random, number| {
            let jogo = any_game(random, number);
            let last = jogo.moves().len().div_ceil(2);
            Asked(
                jogo,
                in_turn(number, &[last, last + 1, between(random, 0..=last)]),
            )
        },
        |Asked(jogo, n)| {
            let verb = expect_if(pos(jogo, *n).is_ok());
            Some(format!("({verb} (pos {} {n}))", quoted(jogo)))
        },
    )]
}

fn strategies() -> Vec<Generator> {
    const JOG: (&str, &str) = ("jog", "RAS-8");
    vec![
        Generator::new(
            "jog/any-game",
            JOG,
            "With nothing forced, jog heads for its goal.",
            48,
            |random, number| Asked(any_game(random, number), in_turn(number, &[1, 1, 2])),
            minimax,
        ),
        Generator::new(
            "jog/near-the-end",
            JOG,
            "jog takes the first forced win, and avoids a forced loss.",
            32,
            near_the_end,
            minimax,
        ),
        Generator::new(
            "jog/at-the-horizon",
            JOG,
            "jog sees an end on the last move of its depth, and none after it.",
            16,
            at_the_horizon,
            |asked| minimax(asked).filter(|_| depends_on_depth(asked)),
        ),
        Generator::new(
            "jog2/any-game",
            ("jog2", "RAS-9"),
            "jog2 counts round the legal moves, from 0.",
            48,
            |random, number| {
                let most = in_turn(number, &[8, 30, 1_000_000]);
                Asked(any_game(random, number), random.below(most))
            },
            |Asked(jogo, k)| Some(format!("(expect (jog2 {} {k}))", quoted(jogo))),
        ),
    ]
}

fn expect_of(function: &str, jogo: &Jogo) -> String {
    format!("(expect ({function} {}))", quoted(jogo))
}

fn expect_if(is_allowed: bool) -> &'static str {
    if is_allowed { "expect" } else { "expect-error" }
}

fn text_form(text: &str) -> String {
    format!(
        "(text {})",
        spaced(text.lines(), |line| format!("\"{line}\""))
    )
}

/// Declines a damaged save that still loads.
fn refusal(text: &str) -> Option<String> {
    (ler(text).is_err()).then(|| format!("(expect-error (ler {}))", text_form(text)))
}

/// A square that is legal, beside the piece, two steps from it, or anywhere.
fn any_move(random: &mut Random, number: usize) -> Asked<Casa> {
    let jogo = any_game(random, number);
    let beside =
        |random: &mut Random, casa: Casa| one_of(random, &Vec::from_iter(casa.surroundings()));
    let near = beside(random, jogo.position().piece);
    let casa = match number % 5 {
        0 => *random.pick(&jogadas_possiveis(&jogo)).unwrap_or(&near),
        1 | 2 => near,
        3 => beside(random, near),
        _ => any_square(random),
    };
    Asked(jogo, casa)
}

fn minimax(asked @ Asked(jogo, depth): &Asked<usize>) -> Option<String> {
    is_fair(asked).then(|| format!("(expect (jog {} {depth}))", quoted(jogo)))
}
