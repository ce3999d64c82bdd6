//! Checks of actions: ACC-1 and ACC-2.

use super::Subject;
use super::inputs::in_turn;
use super::inputs::landing::every_action;
use super::inputs::play::action_form;
use crate::harness::assignment::Generator;
use crate::tetris::Accao;
use crate::tetris::Peca;

pub fn checks() -> Vec<Generator> {
    vec![
        check(
            ("cria-accao", "ACC-1"),
            "An action is the pair of its column and its shape.",
            |action| action_form::<Peca>("cria-accao", action),
        ),
        check(
            ("accao-coluna", "ACC-2"),
            "accao-coluna returns the first half of an action.",
            |action| {
                Some(format!(
                    "(accao-coluna {})",
                    action_form::<Peca>("cons", action)?
                ))
            },
        ),
        check(
            ("accao-peca", "ACC-2"),
            "accao-peca returns the second half of an action.",
            |action| {
                Some(format!(
                    "(accao-peca {})",
                    action_form::<Peca>("cons", action)?
                ))
            },
        ),
    ]
}

fn check(subject: Subject, says: &str, form: fn(&Accao) -> Option<String>) -> Generator {
    // A stride that meets every shape and every column.
    let actions: Vec<_> = every_action().into_iter().step_by(4).collect();
    Generator::new(
        format!("{}/any-action", subject.0),
        subject,
        says,
        actions.len(),
        move |_, number| in_turn(number, &actions),
        move |action| Some(format!("(expect {})", form(action)?)),
    )
}
