//! What comes back from a Lisp, kept within bounds however much it writes.

use std::collections::VecDeque;

use super::reply::Reply;

const MOST_REPLY_BYTES: usize = 8 << 20;
const MOST_PRINTED_BYTES: usize = 256 << 10;
const MOST_COMPLAINT_BYTES: usize = 4 << 10;
const MOST_FORMS: usize = 100_000;
/// The driver prints this after each form.
const END_OF_FORM: u8 = 30;

/// What waiting for a Lisp comes to.
pub enum Event {
    Reply(Reply),
    /// The process is gone. `signal` is 0 when it left of its own accord.
    Ended {
        signal: i64,
    },
    /// The process must be ended, for this reason.
    Stalled(&'static str),
}

/// What a submission printed since the last look.
#[derive(Default)]
pub struct Printed {
    /// The start of each form's printing.
    pub by_form: Vec<Vec<u8>>,
    /// How much there was in all.
    pub bytes: usize,
}

#[derive(Default)]
pub struct Output {
    replies: VecDeque<Reply>,
    half_line: Vec<u8>,
    printed: Printed,
    complaints: Vec<u8>,
}

impl Output {
    pub fn add_replies(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.half_line.len() < MOST_REPLY_BYTES {
                self.half_line.extend(piece);
            }
            if piece.ends_with(b"\n") {
                self.replies.extend(Reply::parse(&self.half_line));
                self.half_line.clear();
            }
        }
    }

    pub fn add_printed(&mut self, bytes: &[u8]) {
        let Printed {
            by_form,
            bytes: total,
        } = &mut self.printed;
        for (index, piece) in bytes.split(|&byte| byte == END_OF_FORM).enumerate() {
            if (index > 0 || by_form.is_empty()) && by_form.len() < MOST_FORMS {
                by_form.push(Vec::new());
            }
            if let Some(text) = by_form.last_mut().filter(|_| *total < MOST_PRINTED_BYTES) {
                text.extend(piece);
            }
            *total += piece.len();
        }
    }

    pub fn add_complaints(&mut self, bytes: &[u8]) {
        self.complaints.extend(bytes);
        self.complaints
            .drain(..self.complaints.len().saturating_sub(MOST_COMPLAINT_BYTES));
    }

    pub fn has_reply(&self) -> bool {
        !self.replies.is_empty()
    }

    pub fn next_reply(&mut self) -> Option<Reply> {
        self.replies.pop_front()
    }

    pub fn take_printed(&mut self) -> Printed {
        std::mem::take(&mut self.printed)
    }

    /// The end of standard error since the last look.
    pub fn take_complaints(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.complaints)).into_owned()
    }
}
