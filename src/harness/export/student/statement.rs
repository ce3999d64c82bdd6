//! The statement that students get.

use itertools::Itertools;

use crate::harness::assignment::{Assignment, STATEMENT, statement_in};
use crate::harness::export::Bundle;
use crate::harness::language::Language;

const WIDTH: usize = 100;

/// A teacher's files go as they are. A built-in assignment has only its clauses.
pub fn add(bundle: &mut Bundle, assignment: &Assignment) {
    if assignment.native().is_some() {
        let statement = assignment.local_statement();
        let clause = |id| {
            let text = format!("**{id}** {}", statement.rule(id).unwrap_or_default());
            wrapped(&text)
        };
        let clauses = reading_order(assignment).map(clause).join("\n\n");
        return bundle.add(STATEMENT, format!("# {}\n\n{clauses}\n", assignment.name));
    }
    for name in [STATEMENT, &statement_in(Language::chosen())] {
        let files = assignment.layers.iter().filter_map(|it| it.file(name));
        let text = files.map(|file| file.text).join("\n");
        if !text.is_empty() {
            bundle.add(name, text);
        }
    }
}

/// By section and number, and the sections in the order of the functions. A reference has them
/// in the order of its source.
fn reading_order(assignment: &Assignment) -> impl Iterator<Item = &str> {
    let section = |id: &str| id.trim_end_matches(char::is_numeric).to_owned();
    let of_parts = assignment.parts.iter().flat_map(|part| &part.clauses);
    let ids = of_parts
        .map(String::as_str)
        .chain(assignment.statement.ids());
    let sections = ids.map(section).unique().collect_vec();
    let place = |id: &str| sections.iter().position(|it| *it == section(id));
    (assignment.statement.ids()).sorted_by_key(|&id| (place(id), id.len(), id))
}

fn wrapped(prose: &str) -> String {
    let options = textwrap::Options::new(WIDTH).break_words(false);
    textwrap::fill(
        prose,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
