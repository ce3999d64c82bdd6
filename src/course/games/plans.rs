//! Plans: as `solve` prints them, in Lisp or JSON, and as a Lisp prints its own.

use serde::Deserialize;

use super::{arguments_of, error_at, items_of, read_forms, unquoted};
use crate::course::season::{Piece, named_shapes, shape_name};
use crate::course::tetris::plan::read_action;
use crate::harness::lisp::{Datum, Form};
use crate::harness::text::{InputError, one_line};
use crate::tetris::{Accao, accao_coluna, accao_peca, cria_accao};

const ACTIONS_TO_A_LINE: usize = 4;

/// Each action's column, and the name of its shape.
pub fn named_moves<P: Piece>(plan: &[Accao]) -> Vec<(usize, String)> {
    let named = |accao| (accao_coluna(accao), shape_name::<P>(accao_peca(accao)));
    plan.iter().map(named).collect()
}

/// A form whose value is the plan, in any Lisp that has loaded a solution.
pub fn lisp_plan<P: Piece>(plan: &[Accao]) -> String {
    if plan.is_empty() {
        return "nil".to_owned();
    }
    let action = |(column, shape)| format!("(cria-accao {column} peca-{shape})");
    let actions: Vec<_> = named_moves::<P>(plan).into_iter().map(action).collect();
    let lines = actions.chunks(ACTIONS_TO_A_LINE).map(|line| line.join(" "));
    format!("(list {})", lines.collect::<Vec<_>>().join("\n      "))
}

/// Reads the plans of the file called `file`.
pub fn read_plans<P: Piece>(file: &str, text: &str) -> Result<Vec<Vec<Accao>>, InputError> {
    if text.trim_start().starts_with(['{', '[']) {
        return from_json::<P>(file, text);
    }
    let plan = |form: &Form| {
        let actions =
            items_of(form).ok_or_else(|| error_at(file, form, "a plan is a list of actions"))?;
        let action = |form| action::<P>(form).map_err(|cause| error_at(file, form, cause));
        actions.map(action).collect()
    };
    read_forms(file, text)?.iter().map(plan).collect()
}

/// `(cria-accao COLUMN SHAPE)` or `(COLUMN . SHAPE)`, with an array or a constant for the shape.
fn action<P: Piece>(form: &Form) -> Result<Accao, String> {
    let pair = match arguments_of("CRIA-ACCAO", form) {
        Some([column, shape]) => Datum::dotted(
            vec![column.datum().clone()],
            unquoted(shape).datum().clone(),
        ),
        _ => form.datum().clone(),
    };
    if let Datum::Dotted(head, tail) = &pair
        && let [column] = head.as_slice()
        && let Some(Ok(column)) = column.as_integer().map(usize::try_from)
        && let Some(name) = tail.as_symbol().and_then(|name| name.strip_prefix("PECA-"))
    {
        return named::<P>(column, name);
    }
    read_action(&pair).ok_or_else(|| {
        "an action is like (cria-accao 3 peca-o0) or (3 . #2A((T T) (T T))), with a column from 0 up"
            .to_owned()
    })
}

fn named<P: Piece>(column: usize, name: &str) -> Result<Accao, String> {
    let known = named_shapes::<P>().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let name = one_line(&name.to_lowercase(), 20);
    let (_, shape) = known.ok_or_else(|| format!("there is no shape peca-{name}"))?;
    Ok(cria_accao(column, shape.clone()))
}

fn from_json<P: Piece>(file: &str, text: &str) -> Result<Vec<Vec<Accao>>, InputError> {
    #[derive(Deserialize)]
    #[serde(
        untagged,
        expecting = r#"a plan is like {"plan": [[3, "o0"]]} or [[3, "o0"]]"#
    )]
    enum Written {
        Bare(Vec<(usize, String)>),
        Solved { plan: Vec<(usize, String)> },
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let (mut plans, mut start) = (Vec::new(), 0);
    while let Some(written) = values.next() {
        let fail = |cause: String| {
            let before = &text[..text.len() - text[start..].trim_start().len()];
            InputError::new(
                format!("{file}:{}", before.matches('\n').count() + 1),
                cause,
            )
        };
        let (Written::Bare(plan) | Written::Solved { plan }) =
            written.map_err(|error| fail(error.to_string()))?;
        let actions = plan.iter().map(|(column, name)| named::<P>(*column, name));
        plans.push(actions.collect::<Result<_, _>>().map_err(fail)?);
        start = values.byte_offset();
    }
    Ok(plans)
}
