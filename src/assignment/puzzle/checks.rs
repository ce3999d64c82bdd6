//! The generated checks, in the order of the clauses.

use super::inputs::{Sample, Scene, grids, in_rows};
use crate::assignment::Generator;
use crate::assignment::choices::{any_seed, in_turn, one_of, spaced};
use crate::companions::puzzle::{MOST_TILES, evolucionar, stagnant_best};

const NOTHING: Scene = |_| Vec::new();
const INDIVIDUAL: Scene = |it| vec![("individuo", it.a.clone())];

pub fn all() -> Vec<Generator> {
    vec![
        on_every_grid(
            "any-individual",
            ("representacion", "PUZ-2"),
            "Tiles are listed row after row, and ascending within a row.",
            INDIVIDUAL,
            |it| expect(format!("(representacion {})", quoted(&it.a))),
        ),
        on_every_grid(
            "any-row",
            ("completar-fila", "PUZ-4"),
            "A row loses its used tiles, and is filled with unused ones as they are drawn.",
            |it| vec![("fila", vec![it.partial]), ("usadas", vec![it.used])],
            |it| completing(it.partial, it),
        ),
        on_every_grid(
            "random-row",
            ("completar-fila", "PUZ-4"),
            "A random row is the completion of 0.",
            |it| vec![("usadas", vec![it.used])],
            |it| completing(0, it),
        ),
        on_every_grid(
            "any-size",
            ("crear-individuo", "PUZ-5"),
            "Each row but the last is random, and avoids the tiles of the earlier rows.",
            NOTHING,
            |it| individual_and_seed(format!("(crear-individuo {} {})", size(it), it.seed.get())),
        ),
        on_every_grid(
            "any-rows",
            ("cruzar-filas", "PUZ-6"),
            "The mother gives her lowest tiles, and the father his highest.",
            |it| vec![("madre", it.a[..1].to_vec()), ("padre", it.b[..1].to_vec())],
            |it| expect(format!("(cruzar-filas {} {} {})", it.a[0], it.b[0], it.grid.columns())),
        ),
        children("inheritance", "With p below 50, a row is a cross of the parents' rows.", 0..50),
        children("mutation", "With p from 50 to 57, a parent's row is crossed with a random one.", 50..58),
        children("inversion", "With p at 58 or 59, a row is the lowest unused tiles.", 58..60),
        on_every_grid(
            "any-individual",
            ("calcular-fitness", "PUZ-8"),
            "The fitness adds up how far each row's sum is from its target, in each channel.",
            INDIVIDUAL,
            |it| scoring(&it.a, it),
        ),
        on_every_grid(
            "true-picture",
            ("calcular-fitness", "PUZ-9"),
            "Whatever the colours, the true picture scores 3*F*C*(C-1)/2.",
            NOTHING,
            |it| scoring(&in_rows(&Vec::from_iter(0..it.grid.tiles()), it.grid), it),
        ),
        runs("lively", "PUZ-10", "Each generation is bred from the one before, and gives its last best.", false),
        runs("stagnant", "PUZ-11", "After two generations with the same best, a is that best or a newcomer.", true),
    ]
}

fn on_every_grid(
    name: &str,
    subject: (&'static str, &'static str),
    says: &str,
    scene: Scene,
    steps: fn(&Sample) -> String,
) -> Generator {
    let grids = grids(MOST_TILES);
    Generator::new(
        format!("{}/{name}", subject.0),
        subject,
        says,
        grids.len(),
        move |random, number| Sample::new(random, in_turn(number, &grids), scene),
        move |sample| Some(steps(sample)),
    )
}

/// Children whose first row has each `p` of a range in turn.
fn children(name: &str, says: &str, range: std::ops::Range<usize>) -> Generator {
    let first_p = |sample: &Sample| { sample.seed }.draw(60);
    let (grids, aims) = (grids(MOST_TILES), Vec::from_iter(range.clone()));
    Generator::new(
        format!("crear-hijo/{name}"),
        ("crear-hijo", "PUZ-7"),
        says,
        2 * aims.len() + 30,
        move |random, number| {
            let grid = one_of(random, &grids);
            let parents: Scene = |it| vec![("a", it.a.clone()), ("b", it.b.clone())];
            let mut sample = Sample::new(random, grid, parents);
            while first_p(&sample) != in_turn(number, &aims) {
                sample.seed = any_seed(random);
            }
            sample
        },
        move |it| {
            let (a, b, columns) = (quoted(&it.a), quoted(&it.b), it.grid.columns());
            let form = format!("(crear-hijo {a} {b} {columns} {})", it.seed.get());
            range.contains(&first_p(it)).then(|| individual_and_seed(form))
        },
    )
}

/// Runs that have a stagnant generation, or that have none. Only small puzzles often stagnate.
fn runs(name: &str, clause: &'static str, says: &str, stagnates: bool) -> Generator {
    let grids = grids(if stagnates { 9 } else { 20 });
    Generator::new(
        format!("evolucionar/{name}"),
        ("evolucionar", clause),
        says,
        20,
        move |random, _| {
            let grid = one_of(random, &grids);
            Sample::new(random, grid, NOTHING)
        },
        move |it| {
            let (grid, count) = (it.grid, it.generations);
            let bests = evolucionar(&it.colours, grid.rows(), grid.columns(), count, it.seed).ok()?;
            let is_stagnant = |generation| stagnant_best(&bests[..generation]).is_some();
            let form = format!("(evolucionar {} {} {count} {})", colours(it), size(it), it.seed.get());
            ((0..count).any(is_stagnant) == stagnates).then(|| expect(form))
        },
    )
}

fn completing(row: u32, it: &Sample) -> String {
    expect(format!("(completar-fila {row} {} {} {})", it.used, size(it), it.seed.get()))
}

fn scoring(individual: &[u32], it: &Sample) -> String {
    let (individual, columns) = (quoted(individual), it.grid.columns());
    expect(format!("(calcular-fitness {individual} {} {columns})", colours(it)))
}

fn expect(form: String) -> String {
    format!("(expect {form})")
}

/// The individual is asked for alone first, so that feedback can draw it.
fn individual_and_seed(form: String) -> String {
    format!("(expect (first {form})) (expect {form})")
}

fn size(it: &Sample) -> String {
    format!("{} {}", it.grid.rows(), it.grid.columns())
}

fn quoted(rows: &[u32]) -> String {
    format!("'({})", spaced(rows, u32::to_string))
}

fn colours(it: &Sample) -> String {
    format!("'({})", spaced(&it.colours, |[r, g, b]| format!("({r} {g} {b})")))
}
