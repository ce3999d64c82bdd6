//! A scrap of a submission, as the page cites it.

use serde::Serialize;

use super::Work;
use crate::harness::syntax::Positions;
use crate::harness::text::{TextFile, one_line};

const MOST_CHARACTERS: usize = 200;

#[derive(Serialize)]
pub struct Quote<'a> {
    file: &'a str,
    pub line: usize,
    pub text: String,
}

impl<'a> Quote<'a> {
    pub fn of_phrase(work: &'a Work, phrase: usize) -> Self {
        let phrase = &work.phrases[phrase];
        let file = &work.files[phrase.file];
        Self::new(file, phrase.span.start, &file.text[phrase.span.clone()])
    }

    /// The rest of the operation's line, and of the operand's when that is elsewhere.
    pub fn of_detail(work: &'a Work, detail: usize) -> Self {
        let detail = &work.details[detail];
        let (file, [operation, operand]) = (&work.files[detail.file], detail.at);
        let [first, second] = detail.at.map(|at| {
            let rest = &file.text[at..];
            let near = &rest[..rest.floor_char_boundary(MOST_CHARACTERS / 2)];
            near.lines().next().unwrap_or_default()
        });
        match (operation..operation + first.len()).contains(&operand) {
            true => Self::new(file, operation, first),
            false => Self::new(file, operation, &format!("{first} … {second}")),
        }
    }

    fn new(file: &'a TextFile, start: usize, text: &str) -> Self {
        Self {
            file: &file.name,
            line: Positions::new(&file.text).at(start).line,
            text: one_line(text, MOST_CHARACTERS),
        }
    }
}
