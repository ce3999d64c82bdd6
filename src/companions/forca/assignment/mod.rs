//! The Forca assignment, as the harness sees it.

mod bindings;
mod checks;
mod table;

use crate::harness::assignment::{Assignment, Native, embedded, sources};
use crate::harness::lisp::Datum;
use crate::harness::text::InputError;

pub fn assignment() -> Result<Assignment, InputError> {
    let folder = embedded!(
        "$CARGO_MANIFEST_DIR/conformance/forca",
        "$CARGO_MANIFEST_DIR/lisp-fixtures/forca"
    );
    let native = Native {
        library: bindings::library(),
        sources: sources![
            "companions/forca/mod.rs",
            "companions/forca/judge.rs",
            "companions/forca/player.rs",
            "companions/forca/game.rs",
            "companions/forca/program/vocabulary.rs",
            "companions/forca/program/mod.rs",
        ],
        generators: checks::all(),
        plain,
        ..Native::default()
    };
    Assignment::read(&[folder], native)
}

/// A student has no need of `outcome` to see a game.
fn plain(call: &[Datum]) -> Option<Datum> {
    match call {
        [helper, game] if helper.as_symbol()? == "OUTCOME" => Some(game.clone()),
        _ => None,
    }
}
