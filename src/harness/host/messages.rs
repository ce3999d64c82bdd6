//! A Lisp's messages, less what changes from run to run or speaks of files that only we have.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::harness::text::one_line;

const MOST_CHARACTERS: usize = 300;

static NOISE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let patterns = [
        // Addresses.
        r" ?\{[0-9A-F]{6,}\}",
        r" ?#x[0-9A-F]{8,}",
        // The packages of cases and stand-ins.
        r"GABARITO-[A-Z-]+::",
        // Places in the file that the grader put together.
        r"^in .{0,120}?in lines? [0-9.]+ : ",
        r" in lines? [0-9]+(\.\.[0-9]+)?",
        r"^READ from #<[^>]*>: ",
        r" (Line: [0-9]+, Column|Stream: #<).*",
    ];
    Regex::new(&patterns.join("|")).ok()
});

pub fn tidy(message: &str) -> String {
    let line = one_line(message, usize::MAX);
    let quiet = NOISE
        .as_ref()
        .map_or(line.as_str().into(), |noise| noise.replace_all(&line, ""));
    one_line(&quiet, MOST_CHARACTERS)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::tidy;

    #[test]
    fn addresses_and_our_own_line_numbers_go() {
        for (message, tidied) in [
            (
                "AREF: #<BOARD #x000010000022A1B9> is not\n an array",
                "AREF: #<BOARD> is not an array",
            ),
            (
                "#<HASH-TABLE :COUNT 0 {1001344293}>",
                "#<HASH-TABLE :COUNT 0>",
            ),
            (
                "\nin F  in lines 3..9 : Function G\n was already defined in line 8 ",
                "Function G was already defined",
            ),
            (
                "READ from #<INPUT FILE-STREAM @250>: there is no package",
                "there is no package",
            ),
        ] {
            assert_eq!(tidy(message), tidied);
        }
    }
}
