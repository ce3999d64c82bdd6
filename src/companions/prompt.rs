//! Talking with the person at the keyboard.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::harness::text::{decode, harmless};

/// The rest of a longer line is dropped. No command or path comes near it.
const MOST_LINE_BYTES: u64 = 8192;

/// Shows a prompt and reads a line, less the blanks around it. `None` is the end of the input.
pub fn ask(
    prompt: impl Display,
    input: &mut dyn BufRead,
    out: &mut dyn Write,
) -> io::Result<Option<String>> {
    write!(out, "{prompt}")?;
    out.flush()?;
    let mut line = Vec::new();
    let length = input.take(MOST_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MOST_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| decode(&line).trim().to_owned()))
}

/// Says on standard error why a typed line had no effect.
pub fn complain(cause: impl Display) {
    writeln!(io::stderr(), "error: {}", harmless(&cause.to_string())).ok();
}
