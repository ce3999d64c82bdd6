//! The Rastros assignment, as the harness sees it.

mod bindings;
mod checks;
mod drawing;
mod endgames;
mod games;

use include_dir::{Dir, include_dir};

use crate::harness::assignment::sources;
use crate::harness::assignment::{Assignment, Kind, LispFiles, Part, with_helpers};
use crate::harness::lisp::Fault;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/rastros");
const HELPERS: &str = include_str!("../../../../lisp-fixtures/rastros/helpers.lisp");

pub fn assignment() -> Result<Assignment, Fault> {
    Ok(Assignment {
        name: "rastros",
        library: with_helpers(bindings::library(), HELPERS)?,
        parts: parts(),
        sources: sources![
            "companions/rastros/jogo.rs",
            "companions/rastros/text.rs",
            "companions/rastros/strategy.rs",
            "companions/rastros/program/interpreter.rs",
            "companions/rastros/program/mod.rs",
        ],
        cases: vec![&CASES],
        generators: checks::all(),
        judges: Vec::new(),
        lisp: LispFiles {
            helpers: HELPERS.to_owned(),
            model: include_str!("../../../../lisp-fixtures/rastros/samples/solution.lisp")
                .to_owned(),
            ..LispFiles::default()
        },
        abstraction: None,
        course_rules: false,
        draw: drawing::draw,
        plain: drawing::plain,
    })
}

/// The rules and the texts share a stage, since any of them can be written through another.
fn parts() -> Vec<Part> {
    vec![
        Part::new("jogador-atual", &["RAS-1"], 0.5),
        Part::new("jogada-valida-p", &["RAS-2"], 1.0).kind(Kind::Predicate),
        Part::new("jogar", &["RAS-2"], 0.5),
        Part::new("fim-de-jogo", &["RAS-3"], 1.5),
        Part::new("jogadas-possiveis", &["RAS-4"], 1.5),
        Part::new("mostrar-tabuleiro", &["RAS-5"], 1.0),
        Part::new("movs", &["RAS-6"], 0.5),
        Part::new("gr", &["RAS-7"], 0.5),
        Part::new("ler", &["RAS-7"], 1.5),
        Part::new("pos", &["RAS-11"], 0.5),
        Part::new("jog", &["RAS-8"], 2.5).stage(1),
        Part::new("jog2", &["RAS-9"], 0.5).stage(1),
        // On an open board, the bot's depth takes minutes for a correct `jog` that does not prune.
        // So these cases hold the reference to the worked values, and mark nobody.
        Part::new("full-depth", &["RAS-12"], 0.0).kind(Kind::Support),
    ]
}

#[test]
fn the_checks_are_sound() {
    crate::harness::suite::soundness::assert_checks_are_sound("rastros");
}
