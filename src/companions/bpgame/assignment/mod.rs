//! The BPGame assignment, as the harness sees it.

mod bindings;
mod checks;
mod drawing;
mod inputs;

use crate::harness::assignment::{Assignment, Native, embedded, sources};
use crate::harness::text::InputError;

pub fn assignment() -> Result<Assignment, InputError> {
    let folder = embedded!(
        "$CARGO_MANIFEST_DIR/conformance/bpgame",
        "$CARGO_MANIFEST_DIR/lisp-fixtures/bpgame"
    );
    let native = Native {
        library: bindings::library(),
        sources: sources![
            "companions/bpgame/mod.rs",
            "companions/bpgame/campo.rs",
            "companions/bpgame/juego.rs",
            "companions/bpgame/rutas.rs",
            "companions/bpgame/program/contest.rs",
            "companions/bpgame/program/mod.rs",
        ],
        generators: checks::all(),
        draw: drawing::draw,
        plain: drawing::plain,
        ..Native::default()
    };
    Assignment::read(&[folder], native)
}
