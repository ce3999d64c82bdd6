//! The special season, as the Tetris assignment with some things replaced.

mod bindings;
mod checks;

use super::games::secret_cases;
use super::tetris::{self, plan};
use crate::especial::{Peca, search};
use crate::harness::assignment::{Assignment, Native, embedded, sources};
use crate::harness::text::InputError;

pub fn assignment() -> Result<Assignment, InputError> {
    let folder = embedded!(
        "$CARGO_MANIFEST_DIR/conformance/tetris-especial",
        "$CARGO_MANIFEST_DIR/lisp-fixtures/tetris-especial"
    );
    let mut ordinary = tetris::native();
    bindings::redefine(&mut ordinary.library);
    let own = sources![
        "especial/peca.rs",
        "especial/tabuleiro.rs",
        "especial/jogo.rs",
        "especial/search.rs"
    ];
    let native = Native {
        sources: [own, ordinary.sources].concat(),
        generators: checks::all(),
        judges: vec![("expect-plan", plan::read::<Peca>)],
        secret_games: Some(|games, seed| secret_cases(search::solve, games, seed)),
        ..ordinary
    };
    Assignment::read(&[tetris::folder(), folder], native)
}
