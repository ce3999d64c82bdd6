//! Replays, the study and the competition, as text and as pages.

pub mod competition;
pub mod reels;
pub mod replay;
pub mod study;
mod table;

use std::io;

use include_dir::{Dir, include_dir};

use crate::harness::report::html::Templates;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/course/report/templates");

/// The course's pages, over the harness's frame and styles.
pub fn templates() -> io::Result<Templates> {
    Templates::new()?.with(&TEMPLATES)
}
