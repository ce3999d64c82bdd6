//! The special season, as the Tetris assignment with some things replaced.

mod bindings;
mod checks;

use include_dir::{Dir, include_dir};

use super::tetris::{self, plan};
use crate::especial::Peca;
use crate::harness::assignment::sources;
use crate::harness::assignment::{Assignment, Delivery, Part};
use crate::harness::lisp::Fault;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/tetris-especial");
const NEW_SHAPES: &str = include_str!("../../../lisp-fixtures/tetris-especial/new-shapes.lisp");
const DETOURS: &str = include_str!("../../../lisp-fixtures/tetris-especial/detours.lisp");
const MODEL: &str = include_str!("../../../lisp-fixtures/tetris-especial/samples/solution.lisp");

pub fn assignment() -> Result<Assignment, Fault> {
    let mut it = tetris::assignment()?;
    let new_parts = [
        Part::new("tabuleiro-remove-bomba!", &["ESP-3"], 0.3),
        Part::new("tabuleiro-linha-inferior-duplicada", &["ESP-4"], 0.2),
    ];
    it.name = "tetris-especial";
    bindings::redefine(&mut it.library);
    it.sources.splice(
        ..0,
        sources![
            "especial/peca.rs",
            "especial/tabuleiro.rs",
            "especial/jogo.rs",
            "especial/search.rs",
        ],
    );
    it.cases.push(&CASES);
    it.generators = checks::all();
    it.judges = vec![("expect-plan", plan::read::<Peca>)];
    it.lisp.support += NEW_SHAPES;
    it.lisp.symbols.extend(["u", "bomba"]);
    it.lisp.model = MODEL.to_owned();
    it.lisp.detours.push(DETOURS);
    if let Some(abstraction) = &mut it.abstraction {
        abstraction
            .functions
            .extend(new_parts.iter().map(|part| part.name));
        abstraction
            .strangers
            .iter_mut()
            .for_each(|code| *code += DETOURS);
        abstraction.witnesses = vec!["resultado"];
    }
    it.parts.iter_mut().for_each(amend);
    let boards_end = it.parts.iter().take_while(|part| part.stage == 0).count();
    it.parts.splice(boards_end..boards_end, new_parts);
    Ok(it)
}

/// The new board functions take their marks from `resultado`, so a delivery is still worth 6.
fn amend(part: &mut Part) {
    match part.name {
        "accoes" => part.clauses = &["JOG-2", "ESP-1", "ESP-2"],
        "custo-oportunidade" => part.clauses = &["JOG-8", "ESP-1", "ESP-2"],
        "resultado" => {
            part.clauses = &["JOG-3", "JOG-4", "JOG-5", "JOG-6", "ESP-5"];
            part.weights = vec![(Delivery::First, 1.0)];
        }
        _ => {}
    }
}
