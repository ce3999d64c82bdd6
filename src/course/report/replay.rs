//! A replay as text for a terminal.

use std::io::{self, Write};

use crate::course::games::{Frame, Replay};
use crate::harness::assignment::Picture;
use crate::harness::report::pictures::{Panel, side_by_side};

const FRAMES_ACROSS: usize = 3;

pub fn write(out: &mut dyn Write, replay: &Replay) -> io::Result<()> {
    for frames in replay.frames.chunks(FRAMES_ACROSS) {
        let pictures: Vec<_> = frames.iter().map(cropped).collect();
        let panel = |picture| Panel {
            picture,
            against: None,
        };
        let panels: Vec<_> = pictures.iter().map(panel).collect();
        writeln!(out, "{}\n", side_by_side(&panels).join("\n"))?;
    }
    Ok(())
}

/// A frame without the empty rows at its top, and with what it wins in its title.
fn cropped(Frame { picture, won, .. }: &Frame) -> Picture {
    let top = picture.rows.iter().position(|row| row.contains(['#', '@']));
    let top = top.unwrap_or(picture.rows.len().saturating_sub(1));
    let title = match won {
        0 => picture.title.clone(),
        _ => format!("{}: +{won}", picture.title),
    };
    Picture::new(title, picture.rows[top..].to_vec())
}
