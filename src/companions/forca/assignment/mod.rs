//! The Forca assignment, as the harness sees it.

mod bindings;
mod checks;
mod table;

use include_dir::{Dir, include_dir};

use crate::harness::assignment::sources;
use crate::harness::assignment::{Assignment, Kind, LispFiles, Part, with_helpers};
use crate::harness::lisp::{Datum, Fault};

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/forca");
const HELPERS: &str = include_str!("../../../../lisp-fixtures/forca/helpers.lisp");

pub fn assignment() -> Result<Assignment, Fault> {
    Ok(Assignment {
        name: "forca",
        library: with_helpers(bindings::library(), HELPERS)?,
        parts: parts(),
        sources: sources![
            "companions/forca/mod.rs",
            "companions/forca/judge.rs",
            "companions/forca/player.rs",
            "companions/forca/game.rs",
            "companions/forca/program/vocabulary.rs",
            "companions/forca/program/mod.rs",
        ],
        cases: vec![&CASES],
        generators: checks::all(),
        judges: Vec::new(),
        lisp: LispFiles {
            helpers: HELPERS.to_owned(),
            model: include_str!("../../../../lisp-fixtures/forca/samples/solution.lisp").to_owned(),
            ..LispFiles::default()
        },
        abstraction: None,
        course_rules: false,
        draw: |_| None,
        plain,
    })
}

fn parts() -> Vec<Part> {
    vec![
        Part::new("tentar-letra", &["FOR-3"], 1.5),
        Part::new("tentar-palavra", &["FOR-4"], 0.5).kind(Kind::Predicate),
        Part::new("filtrar-tamanho", &["FOR-5"], 0.5),
        Part::new("filtrar-letra", &["FOR-5"], 1.5),
        Part::new("frequencias", &["FOR-6"], 2.0),
        Part::new("escolher-letra", &["FOR-6"], 1.0),
        Part::new("jogar-forca", &["FOR-7"], 3.0).stage(1),
        Part::new("contar-vitorias", &["FOR-8"], 2.0).stage(2),
    ]
}

/// A student has no need of `outcome` to see a game.
fn plain(call: &[Datum]) -> Option<Datum> {
    match call {
        [helper, game] if helper.as_symbol()? == "OUTCOME" => Some(game.clone()),
        _ => None,
    }
}

#[test]
fn the_checks_are_sound() {
    crate::harness::suite::soundness::assert_checks_are_sound("forca");
}
