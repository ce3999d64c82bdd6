//! A plan played on the reference, with a picture of each move.

use crate::course::season::{Piece, shape_name};
use crate::harness::assignment::Picture;
use crate::harness::text::counted;
use crate::tetris::{
    Accao, COLUMNS, Estado, ROWS, Tabuleiro, accao_coluna, accao_peca, drop_shape, solucao,
    tabuleiro_para_array, tabuleiro_topo_preenchido_p,
};

/// The start, each move that could be made, and the end.
pub struct Replay {
    pub frames: Vec<Frame>,
    /// Why the plan is not a solution.
    pub fault: Option<String>,
}

pub struct Frame {
    /// Every row of the board. A move's piece has landed, and no row has gone yet.
    pub picture: Picture,
    /// What the move wins.
    pub won: i64,
    /// The points so far, with those.
    pub points: i64,
    /// How many pieces have been placed, with this one.
    pub placed: usize,
}

impl Replay {
    /// Plays as much of `plan` as the rules allow.
    pub fn of<P: Piece>(game: &Estado<P>, plan: &[Accao]) -> Self {
        let (mut estado, mut frames) = (game.clone(), vec![still("start", game)]);
        let played = (1..).zip(plan).try_for_each(|(number, accao)| {
            let (next, frame) = play(&estado, accao, number)?;
            frames.push(frame);
            estado = next;
            Ok(())
        });
        frames.push(still("end", &estado));
        let fault = played.err().or_else(|| unfinished(&estado));
        Self { frames, fault }
    }

    pub fn points(&self) -> i64 {
        self.frames.last().map_or(0, |end| end.points)
    }

    /// How it ended, in a sentence.
    pub fn verdict(&self) -> String {
        match &self.fault {
            None => format!("Every piece is placed, for {} points.", self.points()),
            Some(fault) => format!("Not a solution: {fault}."),
        }
    }
}

fn play<P: Piece>(
    estado: &Estado<P>,
    accao: &Accao,
    number: usize,
) -> Result<(Estado<P>, Frame), String> {
    if let Some(loss) = loss(estado) {
        return Err(loss);
    }
    let (column, shape) = (accao_coluna(accao), shape_name::<P>(accao_peca(accao)));
    let piece = estado.pecas_por_colocar.first();
    let piece = piece.ok_or(format!("no piece is left for move {number}"))?;
    if !piece.shapes().contains(accao_peca(accao)) {
        let piece = piece.symbol();
        return Err(format!(
            "move {number} drops {shape}, but the piece is {piece}"
        ));
    }
    let mut landed = estado.tabuleiro;
    let next = drop_shape(&mut landed, accao)
        .and_then(|_| P::resultado(estado, accao))
        .map_err(|_| {
            format!("move {number} puts {shape} in column {column}, past the right wall")
        })?;
    let title = format!("{number}. {shape} at {column}");
    let frame = Frame {
        picture: picture(title, &estado.tabuleiro, &landed),
        won: next.pontos - estado.pontos,
        points: next.pontos,
        placed: number,
    };
    Ok((next, frame))
}

fn loss<P>(estado: &Estado<P>) -> Option<String> {
    tabuleiro_topo_preenchido_p(&estado.tabuleiro).then(|| match estado.pecas_colocadas.len() {
        0 => "row 17 is filled from the start".to_owned(),
        number => format!("move {number} reaches row 17 and loses the game"),
    })
}

fn unfinished<P>(end: &Estado<P>) -> Option<String> {
    let left = counted(end.pecas_por_colocar.len(), "piece");
    loss(end).or_else(|| (!solucao(end)).then(|| format!("the plan ends with {left} to place")))
}

fn still<P>(title: &str, estado: &Estado<P>) -> Frame {
    Frame {
        picture: picture(title.to_owned(), &estado.tabuleiro, &estado.tabuleiro),
        won: 0,
        points: estado.pontos,
        placed: estado.pecas_colocadas.len(),
    }
}

fn picture(title: String, before: &Tabuleiro, after: &Tabuleiro) -> Picture {
    let (before, after) = (tabuleiro_para_array(before), tabuleiro_para_array(after));
    let cell = |y: usize, x: usize| match (before[y][x], after[y][x]) {
        (true, _) => '#',
        (false, true) => '@',
        (false, false) => '.',
    };
    let row = |y| (0..COLUMNS).map(|x| cell(y, x)).collect();
    Picture::new(title, (0..ROWS).rev().map(row).collect())
}
