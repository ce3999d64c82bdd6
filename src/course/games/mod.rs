//! Games and plans as users write them, and a plan played out move by move.

mod plans;
mod random;
mod read;
mod replay;
mod secret;

pub use plans::{lisp_plan, named_moves, read_plans};
pub use random::random_games;
pub use read::{MOST_PIECES, game_line, read_games};
pub use replay::{Frame, Replay};
pub use secret::secret_cases;

use crate::harness::lisp::{self, Form};
use crate::harness::text::InputError;

/// Reads the Lisp forms of the file called `file`.
fn read_forms(file: &str, text: &str) -> Result<Vec<Form>, InputError> {
    lisp::read(text)
        .map_err(|error| InputError::new(format!("{file}:{}", error.position), error.message))
}

fn error_at(file: &str, form: &Form, cause: impl ToString) -> InputError {
    InputError::new(format!("{file}:{}", form.position()), cause)
}

/// The arguments of `form`, if it is a call to `operator`.
fn arguments_of<'a>(operator: &str, form: &'a Form) -> Option<&'a [Form]> {
    let (head, arguments) = form.items().split_first()?;
    (head.datum().as_symbol() == Some(operator)).then_some(arguments)
}

/// `x`, for `'x` as for `x`.
fn unquoted(form: &Form) -> &Form {
    match arguments_of("QUOTE", form) {
        Some([quoted]) => quoted,
        _ => form,
    }
}

/// The items of `(a b)`, `'(a b)` or `(list 'a 'b)`.
fn items_of(form: &Form) -> Option<impl Iterator<Item = &Form>> {
    let form = unquoted(form);
    form.datum().as_list()?;
    let items = arguments_of("LIST", form).unwrap_or(form.items());
    Some(items.iter().map(unquoted))
}
