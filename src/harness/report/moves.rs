//! What differs between two snapshots of the same forms.

use std::io;

use super::pictures::{Panel, side_by_side};
use super::terminal::{BAD, Feedback};
use crate::harness::assignment::Picture;
use crate::harness::grade::paste;
use crate::harness::grade::snapshot::{Entry, NOT_RUN, Snapshot, Step};
use crate::harness::lisp;
use crate::harness::text::{counted, harmless, one_line};

/// Without `--all`, later cases are only named.
const MOST_SHOWN: usize = 3;

/// One input whose outcome moved, and the first step at which it did.
struct Move<'a> {
    was: &'a Entry,
    now: &'a Entry,
    step: usize,
}

/// Writes each case that moved with its shortest such input, the clearest first, and returns how many cases did.
pub fn write(page: &mut Feedback, was: &Snapshot, now: &Snapshot) -> io::Result<usize> {
    let pairs = was.entries.iter().zip(&now.entries);
    let moves = pairs.filter_map(|(was, now)| {
        Some(Move {
            was,
            now,
            step: was.first_move(now)?,
        })
    });
    let moves: Vec<Move> = moves.collect();
    let cases = moves.chunk_by(|a, b| a.was.case == b.was.case);
    let mut cases: Vec<(&Move, usize)> = cases
        .filter_map(|case| Some((case.iter().min_by_key(|it| it.obscurity())?, case.len())))
        .collect();
    cases.sort_by_key(|(clearest, _)| clearest.obscurity());
    for (number, (clearest, count)) in cases.iter().enumerate() {
        let (id, inputs) = (harmless(&clearest.was.case), counted(*count, "input"));
        writeln!(page.out, "{BAD}moved{BAD:#} {id} ({inputs})")?;
        if page.all || number < MOST_SHOWN {
            clearest.write(page)?;
        }
    }
    Ok(cases.len())
}

impl Move<'_> {
    fn steps(&self) -> [&Step; 2] {
        [self.was, self.now].map(|entry| &entry.steps[self.step])
    }

    fn obscurity(&self) -> (bool, usize) {
        let was_skipped = self.steps().iter().any(|step| step.outcome == NOT_RUN);
        (
            was_skipped,
            self.was.steps.iter().map(|step| step.form.len()).sum(),
        )
    }

    fn write(&self, page: &mut Feedback) -> io::Result<()> {
        let forms = self.was.forms().map_err(io::Error::other)?;
        page.text(4, &paste(page.assignment, &forms[..=self.step]))?;
        let [was, now] = self.steps();
        let picture = |title: &str, step: &Step| {
            let value = lisp::read(&step.outcome).ok()?.pop()?;
            let picture = page.assignment.draw(value.datum())?;
            Some(Picture {
                title: title.to_owned(),
                ..picture
            })
        };
        if let (Some(was), Some(now)) = (picture("was", was), picture("now", now)) {
            let panels = [(&was, &now), (&now, &was)].map(|(picture, other)| Panel {
                picture,
                against: Some(other),
            });
            page.text(4, &side_by_side(&panels).join("\n"))?;
        } else {
            page.text(
                4,
                &format!("was: {}\nnow: {}", in_words(was), in_words(now)),
            )?;
        }
        writeln!(page.out)
    }
}

fn in_words(step: &Step) -> String {
    match (step.outcome.trim_start_matches('!'), step.detail.as_str()) {
        ("", _) => "no error".to_owned(),
        (outcome, "") => one_line(outcome, 600),
        (outcome, detail) => one_line(&format!("{outcome}: {detail}"), 600),
    }
}
