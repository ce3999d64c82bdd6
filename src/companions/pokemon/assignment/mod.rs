//! The Pokémon battle assignment, as the harness sees it.

mod bindings;
mod checks;

use include_dir::{Dir, include_dir};

use crate::harness::assignment::sources;
use crate::harness::assignment::{Assignment, LispFiles, Part, with_helpers};
use crate::harness::lisp::Fault;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/pokemon");
const HELPERS: &str = include_str!("../../../../lisp-fixtures/pokemon/helpers.lisp");

pub fn assignment() -> Result<Assignment, Fault> {
    Ok(Assignment {
        name: "pokemon",
        library: with_helpers(bindings::library(), HELPERS)?,
        parts: vec![
            Part::new("le-pokemon", &["POK-1"], 1.5),
            Part::new("efetividade", &["POK-2", "POK-3"], 1.0),
            Part::new("calcula-dano", &["POK-4", "POK-6"], 2.0).stage(1),
            Part::new("realiza-ataque", &["POK-5", "POK-6"], 1.5).stage(2),
            Part::new("melhor-ataque", &["POK-9"], 2.0).stage(2),
            Part::new("batalha", &["POK-7", "POK-8"], 1.5).stage(3),
            Part::new("cria-bs", &["POK-10"], 1.0).stage(3),
            Part::new("le-bs", &["POK-11"], 1.5).stage(3),
        ],
        sources: sources![
            "companions/pokemon/data_file.rs",
            "companions/pokemon/types.rs",
            "companions/pokemon/attack.rs",
            "companions/pokemon/battle.rs",
            "companions/pokemon/computer.rs",
            "companions/pokemon/xml_writer.rs",
            "companions/pokemon/xml_reader.rs",
            "companions/pokemon/program/server.rs",
            "companions/pokemon/program/mod.rs",
        ],
        cases: vec![&CASES],
        generators: checks::all(),
        judges: Vec::new(),
        lisp: LispFiles {
            helpers: HELPERS.to_owned(),
            model: include_str!("../../../../lisp-fixtures/pokemon/samples/solution.lisp")
                .to_owned(),
            ..LispFiles::default()
        },
        abstraction: None,
        course_rules: false,
        draw: |_| None,
        plain: |_| None,
    })
}

#[test]
fn the_checks_are_sound() {
    crate::harness::suite::soundness::assert_checks_are_sound("pokemon");
}
