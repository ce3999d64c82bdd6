//! The Genetic Puzzle assignment, as the harness sees it.

mod bindings;
mod checks;
mod drawing;
mod inputs;

use crate::harness::assignment::{Assignment, Native, embedded, sources};
use crate::harness::text::InputError;

pub fn assignment() -> Result<Assignment, InputError> {
    let folder = embedded!(
        "$CARGO_MANIFEST_DIR/conformance/puzzle",
        "$CARGO_MANIFEST_DIR/lisp-fixtures/puzzle"
    );
    let native = Native {
        library: bindings::library(),
        sources: sources![
            "companions/puzzle/mod.rs",
            "companions/puzzle/genes.rs",
            "companions/puzzle/breeding.rs",
            "companions/puzzle/fitness.rs",
            "companions/puzzle/evolution.rs",
            "companions/puzzle/program/tiles.rs",
            "companions/puzzle/program/mod.rs",
        ],
        generators: checks::all(),
        draw: drawing::draw,
        ..Native::default()
    };
    Assignment::read(&[folder], native)
}
