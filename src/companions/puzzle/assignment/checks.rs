//! The generated checks, in the order of the clauses.

use std::ops::Range;

use super::inputs::{Sample, Scene, grids, in_rows};
use crate::companions::puzzle::{MOST_TILES, evolucionar};
use crate::companions::seed::any_seed;
use crate::harness::assignment::Generator;
use crate::harness::assignment::choices::{in_turn, one_of, spaced};

const NOTHING: Scene = |_| Vec::new();
const INDIVIDUAL: Scene = |it| vec![("individuo", it.a.clone())];
const PARENTS: Scene = |it| vec![("a", it.a.clone()), ("b", it.b.clone())];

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
            |it| {
                expect(format!(
                    "(cruzar-filas {} {} {})",
                    it.a[0],
                    it.b[0],
                    it.grid.columns()
                ))
            },
        ),
        children(
            "inheritance",
            "With p below 50, a row is a cross of the parents' rows.",
            0..50,
        ),
        children(
            "mutation",
            "With p from 50 to 57, a parent's row is crossed with a random one.",
            50..58,
        ),
        children(
            "inversion",
            "With p at 58 or 59, a row is the lowest unused tiles.",
            58..60,
        ),
        on_every_grid(
            "any-parents",
            ("crear-hijo", "PUZ-7"),
            "Each row is bred, and then completed against the child's earlier rows.",
            PARENTS,
            breeding,
        ),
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
        runs(
            "lively",
            "PUZ-10",
            "Each generation is bred from the one before, and gives its last best.",
            false,
        ),
        runs(
            "stagnant",
            "PUZ-11",
            "From generation 4 on, the same best twice in a row changes how a is picked.",
            true,
        ),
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

/// Children of two rows, which draw just one `p`: each of a range in turn.
fn children(name: &str, says: &str, range: Range<usize>) -> Generator {
    let p = |sample: &Sample| { sample.seed }.draw(60);
    let (mut grids, aims) = (grids(MOST_TILES), Vec::from_iter(range.clone()));
    grids.retain(|grid| grid.rows() == 2);
    Generator::new(
        format!("crear-hijo/{name}"),
        ("crear-hijo", "PUZ-7"),
        says,
        aims.len() + 24,
        move |random, number| {
            let grid = one_of(random, &grids);
            let mut sample = Sample::new(random, grid, PARENTS);
            while p(&sample) != in_turn(number, &aims) {
                sample.seed = any_seed(random);
            }
            sample
        },
        move |it| range.contains(&p(it)).then(|| breeding(it)),
    )
}

/// Runs in which a best fitness comes twice in a row, or in which none does. A fault about
/// stagnation shows only in the first kind, which small puzzles give most often.
fn runs(name: &str, clause: &'static str, says: &str, repeats: bool) -> Generator {
    let grids = grids(if repeats { 9 } else { MOST_TILES });
    Generator::new(
        format!("evolucionar/{name}"),
        ("evolucionar", clause),
        says,
        if repeats { 30 } else { 15 },
        move |random, _| {
            let grid = one_of(random, &grids);
            Sample::new(random, grid, NOTHING)
        },
        move |it| {
            let (rows, columns) = (it.grid.rows(), it.grid.columns());
            let bests = evolucionar(&it.colours, rows, columns, it.generations, it.seed).ok()?;
            let has_repeat = bests.windows(2).any(|pair| pair[0].0 == pair[1].0);
            (has_repeat == repeats).then(|| evolving(it))
        },
    )
}

fn breeding(it: &Sample) -> String {
    let (a, b, columns) = (quoted(&it.a), quoted(&it.b), it.grid.columns());
    individual_and_seed(format!("(crear-hijo {a} {b} {columns} {})", it.seed.get()))
}

/// Asks for one generation at a time, so that feedback names the first that is wrong.
fn evolving(it: &Sample) -> String {
    let (count, seed) = (it.generations, it.seed.get());
    let each = spaced(0..count, |n| format!("(expect (nth {n} bests))"));
    let run = format!("(evolucionar {} {} {count} {seed})", colours(it), size(it));
    format!("(setf bests {run}) (expect (length bests)) {each}")
}

fn completing(row: u32, it: &Sample) -> String {
    expect(format!(
        "(completar-fila {row} {} {} {})",
        it.used,
        size(it),
        it.seed.get()
    ))
}

fn scoring(individual: &[u32], it: &Sample) -> String {
    let (individual, columns) = (quoted(individual), it.grid.columns());
    expect(format!(
        "(calcular-fitness {individual} {} {columns})",
        colours(it)
    ))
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
    format!(
        "'({})",
        spaced(&it.colours, |[r, g, b]| format!("({r} {g} {b})"))
    )
}
