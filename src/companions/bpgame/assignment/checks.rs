//! The generated checks, in the order of the clauses.

use super::drawing::{field_form, pitch_form};
use super::inputs::{Ends, Journey, Placing, Shot, any_cell};
use crate::companions::bpgame::{Celda, Jugador, MOST_OBSTACLES, ruta_backtracking};
use crate::companions::seed::any_seed;
use crate::harness::assignment::Generator;
use crate::harness::assignment::choices::{between, in_turn};

pub fn all() -> Vec<Generator> {
    [fields(), searches(), shots()]
        .into_iter()
        .flatten()
        .collect()
}

fn fields() -> Vec<Generator> {
    vec![
        Generator::new(
            "crear-campo/any-size",
            ("crear-campo", "BPG-1"),
            "A new field has its rows and columns, all free.",
            20,
            |random, _| (between(random, 1..=12), between(random, 1..=15)),
            |&(rows, columns)| {
                (rows * columns > 0).then(|| format!("(expect (crear-campo {rows} {columns}))"))
            },
        ),
        Generator::new(
            "colocar-jugadores/any-seed",
            ("colocar-jugadores", "BPG-4"),
            "Each obstacle draws its column and then its row, until the cell will do.",
            45,
            |random, number| {
                let most = in_turn(number, &[9, 40, MOST_OBSTACLES]);
                Placing(between(random, 0..=most), any_seed(random))
            },
            |Placing(n, seed)| Some(format!("(expect (colocar-jugadores {n} {}))", seed.get())),
        ),
    ]
}

fn searches() -> Vec<Generator> {
    let routes = |name, clause, says, trials| {
        let write = move |it: &Journey| Some(search(name, it));
        let id = format!("{name}/any-field");
        Generator::new(id, (name, clause), says, trials, Journey::any, write)
    };
    let odd_ends = |name| {
        let says = "An end may be an obstacle, outside the field, or the same as the other.";
        let write = move |it: &Journey| Some(search(name, it));
        let id = format!("{name}/odd-ends");
        Generator::new(id, (name, "BPG-8"), says, 24, Journey::odd, write)
    };
    vec![
        routes(
            "ruta-backtracking",
            "BPG-5",
            "The route is the first of the shortest, where U < L < R < D.",
            105,
        ),
        odd_ends("ruta-backtracking"),
        Generator::new(
            "heuristica/any-cells",
            ("heuristica", "BPG-6"),
            "h is 10 times the greater distance, plus 4 times the lesser.",
            150,
            |random, number| {
                let size = in_turn(number, &[(3, 3), (15, 15)]);
                Ends(any_cell(random, size), any_cell(random, size))
            },
            |&Ends(from, to)| Some(format!("(expect (heuristica {} {}))", cell(from), cell(to))),
        ),
        routes(
            "ruta-a-estrella",
            "BPG-7",
            "A* closes cells by f, row and column, and a tie leaves a cell its first parent.",
            210,
        ),
        odd_ends("ruta-a-estrella"),
    ]
}

fn shots() -> Vec<Generator> {
    vec![Generator::new(
        "tirar/any-shot",
        ("tirar", "BPG-9"),
        "The ball stops when its strength is spent, short of an obstacle, or on a goal.",
        120,
        Shot::any,
        |shot| {
            let (field, ball) = (pitch_form(&shot.campo), cell(shot.ball));
            let ((down, right), strength) = (shot.direction, shot.strength);
            // In a match, the ball never rests on a goal.
            (Jugador::scoring_on(shot.ball).is_none()).then(|| {
                format!("(expect (tirar {field} {ball} (list {down} {right}) {strength}))")
            })
        },
    )]
}

fn search(name: &str, Journey { campo, from, to }: &Journey) -> String {
    let verb = match ruta_backtracking(campo, *from, *to) {
        Ok(_) => "expect",
        Err(_) => "expect-error",
    };
    let field = field_form(campo);
    format!("({verb} ({name} {field} {} {}))", cell(*from), cell(*to))
}

fn cell((row, column): Celda) -> String {
    format!("(list {row} {column})")
}
