//! The Pokémon battle assignment, as the harness sees it.

mod bindings;
mod checks;

use crate::harness::assignment::{Assignment, Native, embedded, sources};
use crate::harness::text::InputError;

pub fn assignment() -> Result<Assignment, InputError> {
    let folder = embedded!(
        "$CARGO_MANIFEST_DIR/conformance/pokemon",
        "$CARGO_MANIFEST_DIR/lisp-fixtures/pokemon"
    );
    let native = Native {
        library: bindings::library(),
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
        generators: checks::all(),
        ..Native::default()
    };
    Assignment::read(&[folder], native)
}
