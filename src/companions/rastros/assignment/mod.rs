//! The Rastros assignment, as the harness sees it.

mod bindings;
mod checks;
mod drawing;
mod endgames;
mod games;

use crate::harness::assignment::{Assignment, Native, embedded, sources};
use crate::harness::text::InputError;

pub fn assignment() -> Result<Assignment, InputError> {
    let folder = embedded!(
        "$CARGO_MANIFEST_DIR/conformance/rastros",
        "$CARGO_MANIFEST_DIR/lisp-fixtures/rastros"
    );
    let native = Native {
        library: bindings::library(),
        sources: sources![
            "companions/rastros/jogo.rs",
            "companions/rastros/text.rs",
            "companions/rastros/strategy.rs",
            "companions/rastros/program/interpreter.rs",
            "companions/rastros/program/mod.rs",
        ],
        generators: checks::all(),
        draw: drawing::draw,
        plain: drawing::plain,
        ..Native::default()
    };
    Assignment::read(&[folder], native)
}
