//! The Tetris assignment, as the harness sees it.

pub mod bindings;
pub mod checks;
pub mod drawing;
pub mod plan;
pub mod twins;

use super::games::secret_cases;
use crate::harness::assignment::{Assignment, Folder, Native, embedded, sources};
use crate::harness::text::InputError;
use crate::solver;
use crate::tetris::Peca;

pub fn assignment() -> Result<Assignment, InputError> {
    Assignment::read(&[folder()], native())
}

pub fn folder() -> Folder {
    embedded!(
        "$CARGO_MANIFEST_DIR/conformance/tetris",
        "$CARGO_MANIFEST_DIR/lisp-fixtures/tetris"
    )
}

pub fn native() -> Native {
    Native {
        library: twins::with_twins(bindings::library()),
        sources: sources![
            "tetris/mod.rs",
            "tetris/peca.rs",
            "tetris/accao.rs",
            "tetris/tabuleiro.rs",
            "tetris/estado.rs",
            "procura/problema.rs",
            "tetris/jogo.rs",
            "procura/mod.rs",
            "procura/search.rs",
            "solver/mod.rs",
            "tetris/utils.rs",
        ],
        generators: checks::all(),
        judges: vec![("expect-plan", plan::read::<Peca>)],
        draw: drawing::draw,
        plain: drawing::plain,
        secret_games: Some(|games, seed| secret_cases(solver::solve, games, seed)),
    }
}
