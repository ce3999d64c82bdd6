//! The names of the functions, macros and special operators of Common Lisp.

use std::sync::LazyLock;

use foldhash::HashSet;

static NAMES: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("standard.txt").split_whitespace().collect());

pub fn is_standard(lower_case_name: &str) -> bool {
    NAMES.contains(lower_case_name)
}
