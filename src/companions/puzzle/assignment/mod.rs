//! The Genetic Puzzle assignment, as the harness sees it.

mod bindings;
mod checks;
mod drawing;
mod inputs;

use include_dir::{Dir, include_dir};

use crate::harness::assignment::sources;
use crate::harness::assignment::{Assignment, LispFiles, Part};
use crate::harness::lisp::Fault;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/puzzle");

pub fn assignment() -> Result<Assignment, Fault> {
    Ok(Assignment {
        name: "puzzle",
        library: bindings::library(),
        parts: vec![
            Part::new("representacion", &["PUZ-2"], 1.0),
            Part::new("completar-fila", &["PUZ-3", "PUZ-4"], 1.5),
            Part::new("cruzar-filas", &["PUZ-6"], 1.0),
            Part::new("crear-individuo", &["PUZ-5"], 1.0).stage(1),
            Part::new("crear-hijo", &["PUZ-7"], 2.5).stage(1),
            Part::new("calcular-fitness", &["PUZ-8", "PUZ-9"], 2.0).stage(1),
            Part::new("evolucionar", &["PUZ-10", "PUZ-11"], 3.0).stage(2),
        ],
        sources: sources![
            "companions/puzzle/mod.rs",
            "companions/puzzle/genes.rs",
            "companions/puzzle/breeding.rs",
            "companions/puzzle/fitness.rs",
            "companions/puzzle/evolution.rs",
            "companions/puzzle/program/tiles.rs",
            "companions/puzzle/program/mod.rs",
        ],
        cases: vec![&CASES],
        generators: checks::all(),
        judges: Vec::new(),
        lisp: LispFiles {
            model: include_str!("../../../../lisp-fixtures/puzzle/samples/solution.lisp")
                .to_owned(),
            ..LispFiles::default()
        },
        abstraction: None,
        course_rules: false,
        draw: drawing::draw,
        plain: |_| None,
    })
}

#[test]
fn the_checks_are_sound() {
    crate::harness::suite::soundness::assert_checks_are_sound("puzzle");
}
