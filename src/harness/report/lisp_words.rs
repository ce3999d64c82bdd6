//! The commonest messages of CLISP and of the driver, in the students' language.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::harness::language::{Arguments, Language};

/// Each message's id, and how the Lisp words it after the name of the function that complains.
const KNOWN: &[(&str, &str)] = &[
    ("lisp-not-a-number", r"(?<value>.+) is not a (real )?number"),
    ("lisp-not-an-integer", r"(?<value>.+) is not an integer"),
    ("lisp-not-a-list", r"(?<value>.+) is not a (list|pair)"),
    (
        "lisp-not-an-array",
        r"argument (?<value>.+) is not an array",
    ),
    (
        "lisp-not-a-function",
        r"(?<value>.+) is not a function name; try using a symbol instead",
    ),
    (
        "lisp-not-an-index",
        r"(?<value>.+) is not a non-negative integer",
    ),
    (
        "lisp-bad-index",
        r"(subscripts|index) (?<index>.+?) for #.* (is|are) not of type .*",
    ),
    (
        "lisp-not-of-type",
        r"(argument )?(?<value>.+) is not (of type|a structure of type|an?) (?<type>\S+|\(.*\))",
    ),
    (
        "lisp-out-of-range",
        r"(subscripts|index) (?<index>.+?) (for #|too large for ).*",
    ),
    (
        "lisp-rank",
        r"got (?<given>\d+) subscripts, but .* has rank (?<rank>\d+)",
    ),
    ("lisp-undefined", r"undefined function (?<name>.+)"),
    ("lisp-undefined", r"Function (?<name>\S+) is not defined"),
    (
        "lisp-unbound",
        r"(variable|symbol) (?<name>\S+) has no value",
    ),
    (
        "lisp-too-few",
        r"[Tt]oo few arguments (\(.*?\) )?given to (?<name>.+)",
    ),
    (
        "lisp-too-many",
        r"[Tt]oo many arguments (\(.*?\) )?given to (?<name>.+)",
    ),
    ("lisp-division", r"division by zero"),
    (
        "lisp-no-case",
        r"The value of .+ must be one of (?<keys>.+) The value is: (?<value>.+)",
    ),
    (
        "lisp-keyword",
        r"illegal keyword/value pair (?<key>\S+), .* The allowed keywords are (?<keys>.+)",
    ),
    (
        "lisp-dotted",
        r"A proper list must not end with (?<value>.+)",
    ),
    (
        "lisp-unused",
        r"variable (?<name>\S+) is (not used\..*|assigned but not read)",
    ),
    (
        "lisp-undeclared",
        r"(?<name>\S+) is neither declared nor bound.*",
    ),
    (
        "lisp-arity",
        r"(?<name>\S+) was called with (?<given>\d+) arguments?, but it requires (?<wanted>\d+) arguments?\.",
    ),
    (
        "lisp-no-block",
        r"RETURN-FROM block (?<name>\S+) is impossible from here.*",
    ),
    (
        "lisp-keyboard",
        r"asked for keyboard input, as \(read\) does",
    ),
    ("lisp-quit", r"called \(quit\) or \(exit\)"),
    ("lisp-debugger", r"entered the debugger, as \(break\) does"),
    ("lisp-shortage", r"ran out of stack or memory"),
    ("lisp-gave-up", r"the compiler gave up"),
];

static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
    let compiled =
        |&(id, pattern)| Some((id, Regex::new(&format!(r"^(?<who>\S+: )?{pattern}$")).ok()?));
    KNOWN.iter().filter_map(compiled).collect()
});

/// Any other message, and every message in English, stays as the Lisp worded it.
pub fn lisp_words(message: &str) -> String {
    reworded(Language::chosen(), message).unwrap_or_else(|| message.to_owned())
}

fn reworded(language: Language, message: &str) -> Option<String> {
    if language == Language::En {
        return None;
    }
    PATTERNS.iter().find_map(|(id, pattern)| {
        let found = pattern.captures(message)?;
        let text = |name| found.name(name).map_or("", |it| it.as_str());
        let arguments =
            Arguments::from_iter(pattern.capture_names().flatten().map(|it| (it, text(it))));
        Some(text("who").to_owned() + &language.message(id, Some(&arguments)))
    })
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn the_values_in_a_message_are_kept() {
        assert_eq!(PATTERNS.len(), KNOWN.len());
        for (message, wanted) in [
            ("+: NIL is not a number", Some("+: NIL não é um número")),
            (
                "AREF: subscripts (18 0) for #2A((NIL)) are out of range",
                Some("AREF: o índice (18 0) está fora dos limites"),
            ),
            (
                "AREF: index NIL for #(1) is not of type `(INTEGER 0 9)",
                Some("AREF: NIL não serve de índice"),
            ),
            (
                "SYSTEM::%STRUCTURE-REF: NIL is not a structure of type ESTADO",
                Some("SYSTEM::%STRUCTURE-REF: NIL não é do tipo ESTADO"),
            ),
            (
                "variable U is not used. Misspelled or missing IGNORE declaration?",
                Some("a variável U nunca é lida"),
            ),
            ("a student's own words", None),
        ] {
            assert_eq!(reworded(Language::Pt, message).as_deref(), wanted);
        }
    }
}
