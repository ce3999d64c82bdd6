//! The page that plays plans back.

use std::io;

use serde::Serialize;

use crate::course::games::{Frame, Replay};
use crate::course::season::Piece;
use crate::harness::report::html::Templates;
use crate::harness::report::html::board::{Board, whole};
use crate::tetris::Estado;

/// One game on the page.
#[derive(Serialize)]
pub struct Reel<'a> {
    number: usize,
    pieces: Vec<String>,
    verdict: String,
    failed: bool,
    /// What shows where scripts do not run.
    start: Option<Board<'a>>,
    frames: Vec<Still<'a>>,
}

#[derive(Serialize)]
struct Still<'a> {
    title: &'a str,
    /// Top first, with commas between them.
    rows: String,
    won: i64,
    points: i64,
    placed: usize,
}

impl<'a> Reel<'a> {
    pub fn new<P: Piece>(
        number: usize,
        game: &Estado<P>,
        replay: &'a Replay,
        verdict: String,
    ) -> Self {
        let still = |frame: &'a Frame| Still {
            title: &frame.picture.title,
            rows: frame.picture.rows.join(","),
            won: frame.won,
            points: frame.points,
            placed: frame.placed,
        };
        Self {
            number,
            pieces: game
                .pecas_por_colocar
                .iter()
                .map(|piece| piece.symbol())
                .collect(),
            verdict,
            failed: replay.fault.is_some(),
            start: replay.frames.first().map(|frame| whole(&frame.picture)),
            frames: replay.frames.iter().map(still).collect(),
        }
    }
}

/// `file` is the page's name among a competition's replays.
pub fn replays(
    templates: &Templates,
    title: &str,
    reels: &[Reel],
    file: Option<&str>,
) -> io::Result<String> {
    #[derive(Serialize)]
    struct Page<'a> {
        title: &'a str,
        reels: &'a [Reel<'a>],
        file: Option<&'a str>,
    }
    templates.render("replay.html", &Page { title, reels, file })
}
