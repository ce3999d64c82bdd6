//! The generated checks of ESP-1 to ESP-5, after those that both seasons share.

use crate::course::season::Piece;
use crate::course::tetris::checks::inputs::aims::{self, Aim};
use crate::course::tetris::checks::inputs::board::{
    Cell, TOP, any_board, board_where, cell_in_turn, changed, drawn_by, live_board, skyline,
    without_full_rows,
};
use crate::course::tetris::checks::inputs::landing::{Landing, completing};
use crate::course::tetris::checks::inputs::play::{Ending, Play, action_form};
use crate::course::tetris::checks::inputs::state::{expect_slots, state_form, state_on};
use crate::course::tetris::checks::moves::{LISTS, long_games, look_after};
use crate::course::tetris::checks::views::View;
use crate::course::tetris::checks::whatever_a_move_does;
use crate::especial::{Estado, PECA_BOMBA, Peca};
use crate::harness::assignment::choices::{between, in_turn, one_of};
use crate::harness::assignment::{Generator, Input, Picture};
use crate::random::Random;
use crate::tetris::{
    COLUMNS, Tabuleiro, cria_accao, estado_final_p, placements, tabuleiro_para_array,
};

const EXPLODE: (&str, &str) = ("tabuleiro-remove-bomba!", "ESP-3");
const DOUBLE: (&str, &str) = ("tabuleiro-linha-inferior-duplicada", "ESP-4");

pub fn all() -> Vec<Generator> {
    let mut checks = whatever_a_move_does();
    checks.extend([explosions(), doublings(), listing(), cost()]);
    checks.extend(moves());
    checks.push(long_games::<Peca>());
    checks
}

/// A board, and the cell that the bomb is in.
#[derive(Clone)]
struct Blast(Tabuleiro, Cell);

impl Input for Blast {
    fn smaller(&self) -> Vec<Self> {
        self.0
            .smaller()
            .into_iter()
            .map(|board| Self(board, self.1))
            .collect()
    }

    fn scene(&self) -> Vec<Picture> {
        self.0.scene()
    }
}

/// The steps that look at all that a board could keep beside its cells.
fn look_at(variable: &str) -> String {
    [View::Cells, View::Heights, View::FullRows, View::Top]
        .map(|view| view.step(variable, &Tabuleiro::default()))
        .join(" ")
}

fn explosions() -> Generator {
    let draw = |random: &mut Random, number| {
        let (cell, density) = (
            cell_in_turn(number % 40),
            in_turn(number, &[1.0, 0.5, 0.8, 0.2, 0.6]),
        );
        Blast(
            board_where(|other| other == cell || random.chance(density)),
            cell,
        )
    };
    let says = "A bomb empties the 3 by 3 square around it, and scores by the cells emptied.";
    Generator::new(
        "tabuleiro-remove-bomba!/any-cell",
        EXPLODE,
        says,
        80,
        draw,
        |Blast(board, (row, column))| {
            tabuleiro_para_array(board)[*row][*column].then(|| {
                let (board, look) = (drawn_by("board", board), look_at("b"));
                format!(
                    "(setf b {board}) (expect (tabuleiro-remove-bomba! b {row} {column})) {look}"
                )
            })
        },
    )
}

fn doublings() -> Generator {
    let draw = |random: &mut Random, number| {
        changed(&any_board(random, number), |rows| {
            rows[TOP].fill(false);
            if number % 4 == 3 {
                rows[0] = std::array::from_fn(|column| column == number / 4 % (COLUMNS + 3));
            }
        })
    };
    let says = "Row 0 is doubled on a new board, unless it is empty.";
    Generator::new(
        "tabuleiro-linha-inferior-duplicada/any-board",
        DOUBLE,
        says,
        60,
        draw,
        |board| {
            let (board, look) = (drawn_by("board", board), look_at("raised"));
            Some(format!(
                "(setf b {board}) (setf raised (tabuleiro-linha-inferior-duplicada b))
             {look} (expect (rows b)) (expect (eq raised b))"
            ))
        },
    )
}

fn listing() -> Generator {
    let draw = |random: &mut Random, number| {
        let board = live_board(random, number);
        let mut state: Estado = state_on(random, board);
        state
            .pecas_por_colocar
            .insert(0, in_turn(number, &[Peca::U, Peca::Bomba]));
        state
    };
    let says = "The new pieces have their actions in the usual order.";
    Generator::new(
        "accoes/new-pieces",
        ("accoes", "JOG-2"),
        says,
        8,
        draw,
        |state| {
            (!estado_final_p(state))
                .then(|| format!("(setf e {}) (expect (moves (accoes e)))", state_form(state)))
        },
    )
}

fn cost() -> Generator {
    let draw = |random: &mut Random, _| -> Estado { state_on(random, Tabuleiro::default()) };
    let says = "A u could have scored 500, and a bomb 640.";
    Generator::new(
        "custo-oportunidade/new-pieces",
        ("custo-oportunidade", "JOG-8"),
        says,
        24,
        draw,
        |state| {
            Some(format!(
                "(setf e {}) (expect (custo-oportunidade e))",
                state_form(state)
            ))
        },
    )
}

/// Whether a check's move is the game's first, third and so on, or one that ends in a doubling.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Odd,
    Even,
}

type Landings = (
    usize,
    Box<dyn Fn(&mut Random, usize) -> Landing + Send + Sync>,
);

fn moves() -> Vec<Generator> {
    let odd = |name, clause, says, landings| one_move((name, clause), says, Turn::Odd, landings);
    let even = |name, says, landings| one_move((name, "ESP-5"), says, Turn::Even, landings);
    vec![
        odd(
            "any-surface",
            "JOG-4",
            "The shape falls straight down and stops at first contact.",
            usual(aims::every_surface()),
        ),
        odd(
            "overhang",
            "JOG-4",
            "The shape never passes a filled cell to reach a gap below.",
            usual(aims::overhangs()),
        ),
        odd(
            "u-falls",
            "JOG-4",
            "A u falls as any other shape does, and can straddle a column.",
            u_on_a_skyline(),
        ),
        odd(
            "full-rows",
            "JOG-6",
            "Every full row is removed, and scores as usual.",
            usual(aims::clearing()),
        ),
        odd(
            "u-scores",
            "JOG-6",
            "A u removes the rows that it completes.",
            u_completing(),
        ),
        odd(
            "losing",
            "JOG-5",
            "A move that reaches row 17 loses, and wins no points.",
            usual(aims::losing()),
        ),
        odd(
            "bomb",
            "ESP-5",
            "A bomb explodes where it lands, unless that is row 17, and removes no row.",
            bombs(),
        ),
        even(
            "doubling",
            "After every second move, row 0 is doubled.",
            usual(aims::any_ending(45)),
        ),
        even(
            "doubling-after-rows",
            "Row 0 is doubled after the full rows are removed.",
            u_completing(),
        ),
        even(
            "doubling-after-bomb",
            "Row 0 is doubled after the bomb explodes.",
            bombs(),
        ),
        even(
            "doubling-loses",
            "The doubling can lose the game.",
            usual(aims::just_under_the_top()),
        ),
    ]
}

/// The boards and actions that the ordinary season aims at.
fn usual(Aim(count, draw): Aim) -> Landings {
    let landing = move |random: &mut Random, number| {
        let mut play = draw(random, number);
        (play.state.tabuleiro, play.actions.remove(0))
    };
    (count, Box::new(landing))
}

fn u_on_a_skyline() -> Landings {
    let actions = placements(Peca::U.shapes());
    (
        2 * actions.len(),
        Box::new(move |random, number| {
            let highest = between(random, 0..=TOP);
            let board = skyline(random, highest);
            (without_full_rows(random, &board), in_turn(number, &actions))
        }),
    )
}

fn u_completing() -> Landings {
    (
        24,
        Box::new(|random, number| {
            let rows: [&[usize]; 3] = [&[0], &[2], &[0, 1, 2]];
            let bottom = one_of(random, &[0, 0, 5, TOP - 3]);
            completing(
                random,
                &in_turn(number, Peca::U.shapes()),
                bottom,
                in_turn(number, &rows),
            )
        }),
    )
}

fn bombs() -> Landings {
    (
        40,
        Box::new(|random, number| {
            let (row, rows) = (in_turn(number, &[0, 1, 8, TOP - 1, TOP]), [&[][..], &[0]]);
            let (board, action) = completing(random, &PECA_BOMBA, row, in_turn(number, &rows));
            let at_a_wall = [0, COLUMNS - 1]
                .get(number % 7)
                .map(|&column| cria_accao(column, PECA_BOMBA));
            (board, at_a_wall.unwrap_or(action))
        }),
    )
}

fn one_move(
    (name, clause): (&'static str, &'static str),
    says: &str,
    turn: Turn,
    (trials, land): Landings,
) -> Generator {
    let turn_of = |state: &Estado| {
        if state.pecas_colocadas.len().is_multiple_of(2) {
            Turn::Odd
        } else {
            Turn::Even
        }
    };
    let draw = move |random: &mut Random, number| {
        let landing = land(random, number);
        let mut play = Play::<Peca>::of(random, landing);
        if turn_of(&play.state) != turn {
            play.state.pecas_colocadas.push(one_of(random, Peca::ALL));
        }
        play
    };
    let write = move |play: &Play<Peca>| {
        let ending: Ending = *play.endings()?.first()?;
        let action = action_form::<Peca>("cria-accao", play.actions.first()?)?;
        (play.has_own_shapes() && turn_of(&play.state) == turn).then(|| {
            // What does not depend on the landing is looked at in one check alone.
            let rest = if name == "doubling" {
                format!("{LISTS} {}", expect_slots("e"))
            } else {
                String::new()
            };
            let (state, look) = (state_form(&play.state), look_after(ending));
            format!("(setf e {state}) (setf next (resultado e {action})) {look} {rest}")
        })
    };
    Generator::new(
        format!("resultado/{name}"),
        ("resultado", clause),
        says,
        trials,
        draw,
        write,
    )
}
