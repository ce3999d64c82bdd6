//! The BPGame assignment, as the harness sees it.

mod bindings;
mod checks;
mod drawing;
mod inputs;

use include_dir::{Dir, include_dir};

use crate::harness::assignment::sources;
use crate::harness::assignment::{Assignment, LispFiles, Part, with_helpers};
use crate::harness::lisp::Fault;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/bpgame");
const HELPERS: &str = include_str!("../../../../lisp-fixtures/bpgame/helpers.lisp");

pub fn assignment() -> Result<Assignment, Fault> {
    Ok(Assignment {
        name: "bpgame",
        library: with_helpers(bindings::library(), HELPERS)?,
        parts: vec![
            Part::new("crear-campo", &["BPG-1"], 0.5),
            Part::new("heuristica", &["BPG-6"], 1.0),
            Part::new("colocar-jugadores", &["BPG-3", "BPG-4"], 2.0),
            Part::new("tirar", &["BPG-2", "BPG-9"], 2.0),
            Part::new("ruta-backtracking", &["BPG-5", "BPG-8"], 3.0),
            Part::new("ruta-a-estrella", &["BPG-6", "BPG-7", "BPG-8"], 3.5),
        ],
        sources: sources![
            "companions/bpgame/mod.rs",
            "companions/bpgame/campo.rs",
            "companions/bpgame/juego.rs",
            "companions/bpgame/rutas.rs",
            "companions/bpgame/program/contest.rs",
            "companions/bpgame/program/mod.rs",
        ],
        cases: vec![&CASES],
        generators: checks::all(),
        judges: Vec::new(),
        lisp: LispFiles {
            helpers: HELPERS.to_owned(),
            model: include_str!("../../../../lisp-fixtures/bpgame/samples/solution.lisp")
                .to_owned(),
            ..LispFiles::default()
        },
        abstraction: None,
        course_rules: false,
        draw: drawing::draw,
        plain: drawing::plain,
    })
}

#[test]
fn the_checks_are_sound() {
    crate::harness::suite::soundness::assert_checks_are_sound("bpgame");
}
