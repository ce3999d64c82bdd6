//! What the kit's runner says, in the students' language.

use super::writing::{keyword, lines};
use crate::harness::language::{Arguments, Language};
use crate::harness::lisp::Datum;

const IDS: [&str; 52] = [
    "kit-usage",
    "kit-no-file",
    "kit-no-function",
    "kit-incomplete",
    "kit-loading",
    "kit-running",
    "kit-passing",
    "kit-failing",
    "kit-unwritten",
    "kit-unloaded",
    "kit-waiting",
    "kit-untested",
    "kit-cases-failed",
    "kit-waits-on",
    "kit-unjudged",
    "kit-weak",
    "kit-no-cases",
    "kit-at-line",
    "kit-more-problems",
    "kit-unreadable",
    "kit-uncompilable",
    "kit-form-failed",
    "kit-memory",
    "kit-timeout",
    "kit-quit",
    "kit-debugger",
    "kit-keyboard",
    "kit-interrupted",
    "kit-in-doubt",
    "kit-parting",
    "kit-next-line",
    "kit-next-mend",
    "kit-next-write",
    "kit-next-again",
    "kit-next-others",
    "kit-next-nothing",
    "stray-close",
    "unclosed-form",
    "label-problem",
    "label-warning",
    "label-given",
    "label-form",
    "label-expected",
    "label-actual",
    "paste-this",
    "the-rule",
    "actual-error",
    "in-calls",
    "called-by",
    "wanted-no-error",
    "wanted-error",
    "test-does-not-apply",
];

/// The runner fills these in, so no message that it uses can choose a plural by one.
const BLANKS: [&str; 13] = [
    "actual", "calls", "case", "count", "expected", "file", "function", "id", "line", "message",
    "percent", "rule", "total",
];

/// Each message, with `{file}` where the runner will put a file.
pub fn file() -> String {
    let blanks = Arguments::from_iter(BLANKS.map(|name| (name, format!("{{{name}}}"))));
    lines(IDS.map(|id| {
        let text = Language::chosen().message(id, Some(&blanks));
        Datum::List(vec![keyword(id), Datum::String(text)])
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_runner_has_a_use_for_each_message_and_each_blank_a_name() {
        let files = super::super::RUNNER.files();
        let runner = String::from_iter(files.filter_map(|it| it.contents_utf8()));
        for id in IDS {
            assert!(runner.contains(&format!(":{id}")), "{id}");
        }
        assert!(!file().contains("{$"), "{}", file());
    }
}
