//! Judging `procura-best` by replaying its plan on the reference (PRO-5).

use std::sync::Arc;

use super::checks::inputs::state::state_form;
use super::drawing::{board_picture, read_board};
use crate::course::season::Piece;
use crate::harness::assignment::{Judge, Judgement, Picture};
use crate::harness::language::tr;
use crate::harness::lisp::{self, Datum, Fault, Form};
use crate::tetris::{Accao, Estado, Shape, cria_accao, estado_final_p, solucao};

/// A game, and the most points that any plan wins in it.
#[derive(Debug)]
struct Game<P> {
    start: Estado<P>,
    optimum: i64,
}

/// Reads the rest of `(expect-plan FORM :board (ROW…) :pieces (PIECE…) :optimum POINTS)`.
pub fn read<P: Piece>(arguments: &[Form]) -> Result<Arc<dyn Judge>, String> {
    let value = |key: &str| {
        let pair = arguments
            .chunks_exact(2)
            .find(|pair| pair[0].datum().as_symbol() == Some(key));
        pair.map(|pair| pair[1].datum())
    };
    let piece = |symbol: &Datum| P::from_symbol(symbol.as_symbol()?);
    let board = value(":BOARD").and_then(|rows| read_board(rows.as_list()?));
    let pieces = value(":PIECES").and_then(|pieces| pieces.as_list()?.iter().map(piece).collect());
    let optimum = value(":OPTIMUM").and_then(Datum::as_integer);
    Ok(Arc::new(Game {
        start: Estado::new(
            board.ok_or("expect-plan needs :board, a list of at most 18 rows of ten # or .")?,
            pieces.ok_or("expect-plan needs :pieces, a list of pieces such as (i o t)")?,
        ),
        optimum: optimum
            .ok_or("expect-plan needs :optimum, the most points that a plan can win")?,
    }))
}

impl<P: Piece> Judge for Game<P> {
    fn wanted(&self) -> String {
        let pieces: Vec<String> = self
            .start
            .pecas_por_colocar
            .iter()
            .map(|it| it.symbol())
            .collect();
        tr!(
            "plan-wanted",
            pieces = pieces.join(" "),
            optimum = self.optimum
        )
    }

    fn judge(&self, value: &Datum) -> Result<Judgement, Fault> {
        Ok(match replay(&self.start, value).map(|(_, points)| points) {
            Err(fault) => Judgement::Wrong(fault),
            Ok(points) if points >= self.optimum => Judgement::Right,
            Ok(points) => Judgement::Weak(
                points as f64 / self.optimum as f64,
                tr!("plan-weak", points = points, optimum = self.optimum),
            ),
        })
    }

    fn as_lisp(&self, form: &Form) -> Option<String> {
        let (start, optimum) = (state_form(&self.start), self.optimum);
        Some(format!(
            "(let ((e {start}))
               (dolist (action {form} (and (solucao e) (>= (estado-pontos e) {optimum})))
                 (unless (member action (accoes e) :test #'equalp) (return nil))
                 (setf e (resultado e action))))"
        ))
    }

    fn as_test(&self) -> Option<Datum> {
        let (start, optimum) = (state_form(&self.start), self.optimum);
        let test = format!(
            "(let ((e {start}))
               (and (listp it)
                    (dolist (action it (solucao e))
                      (unless (member action (accoes e) :test #'equalp) (return nil))
                      (setf e (resultado e action)))
                    (or (>= (estado-pontos e) {optimum}) (/ (estado-pontos e) {optimum}))))"
        );
        Some(lisp::read(&test).ok()?.pop()?.datum().clone())
    }

    fn scene(&self) -> Vec<Picture> {
        vec![board_picture("board", &self.start.tabuleiro)]
    }
}

/// The actions of a Lisp plan and the points that they win, or what is wrong with it.
pub fn replay<P: Piece>(start: &Estado<P>, plan: &Datum) -> Result<(Vec<Accao>, i64), String> {
    let plan = plan.as_list().ok_or_else(|| tr!("plan-no-list"))?;
    let pieces = start.pecas_por_colocar.len();
    if plan.len() != pieces {
        return Err(tr!("plan-length", actions = plan.len(), pieces = pieces));
    }
    let (mut estado, mut actions) = (start.clone(), Vec::new());
    for ((number, action), peca) in (1_usize..).zip(plan).zip(&start.pecas_por_colocar) {
        let accao = read_action(action).filter(|accao| P::accoes(&estado).contains(accao));
        let accao =
            accao.ok_or_else(|| tr!("plan-illegal", number = number, piece = peca.symbol()))?;
        estado =
            P::resultado(&estado, &accao).map_err(|error| format!("action {number}: {error}"))?;
        if estado_final_p(&estado) && !solucao(&estado) {
            return Err(tr!("plan-loses", number = number));
        }
        actions.push(accao);
    }
    Ok((actions, estado.pontos))
}

/// `(column . shape)` as an action.
pub fn read_action(action: &Datum) -> Option<Accao> {
    let Datum::Dotted(head, tail) = action else {
        return None;
    };
    let ([column], Datum::Array { dimensions, cells }) = (head.as_slice(), tail.as_ref()) else {
        return None;
    };
    let [_, width @ 1..=usize::MAX] = dimensions[..] else {
        return None;
    };
    let filled: Vec<bool> = cells.iter().map(|cell| !cell.is_nil()).collect();
    let shape = Shape::from_rows(&filled.chunks(width).collect::<Vec<_>>()).ok()?;
    Some(cria_accao(column.as_integer()?.try_into().ok()?, shape))
}
