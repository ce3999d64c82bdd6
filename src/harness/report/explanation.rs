//! All that the answer key knows about a Lisp name or a clause.

use std::io;

use super::terminal::{BOLD, Feedback};
use super::value::{drawing, shown};
use crate::harness::assignment::{Assignment, Item, Kind, item_for_clause, item_for_name};
use crate::harness::grade::ABSTRACTION;
use crate::harness::lisp::{Interpreter, Outcome, layout};
use crate::harness::suite::{self, Case, Expectation, Key, Script, Topic};
use crate::harness::text::{InputError, nearest};

/// An example is sought among so many of the first cases.
const MOST_CASES_TRIED: usize = 8;
const LINES_WORTH_DRAWING: usize = 8;

pub struct Explanation {
    /// Each clause's id and text.
    rules: Vec<(String, String)>,
    items: Vec<Item>,
    cases: Vec<Case>,
    /// The id and sentence of each case that is not written out.
    checks: Vec<(String, &'static str)>,
}

impl Explanation {
    pub fn of(assignment: &'static Assignment, name: &str) -> Result<Self, InputError> {
        let (sources, upper) = (&assignment.sources, name.to_uppercase());
        let is_clause = assignment.rule(name).is_some();
        let part = assignment.part(name);
        let own = item_for_name(sources, name)
            .filter(|_| assignment.library.names().contains(&upper.as_str()) || part.is_some());
        let clauses: Vec<&str> = match (part, own) {
            _ if is_clause => vec![&upper],
            (Some(part), _) => part.clauses.to_vec(),
            (None, Some(item)) => {
                let supplied = assignment
                    .parts
                    .iter()
                    .filter(|it| it.kind == Kind::Support);
                let clauses = supplied.flat_map(|part| part.clauses).copied();
                clauses.filter(|clause| item.mentions(clause)).collect()
            }
            (None, None) => return Err(unknown(assignment, name)),
        };
        let mut items: Vec<Item> = own.into_iter().collect();
        for item in clauses
            .iter()
            .filter_map(|clause| item_for_clause(sources, clause))
        {
            if !items.contains(&item) {
                items.push(item);
            }
        }
        let is_about = |subject: &str, clause: &str| {
            clause == upper || part.is_some_and(|part| part.name == subject)
        };
        let mut cases = suite::embedded(assignment)?;
        cases.retain(|case| match &case.topic {
            Some(topic) if is_clause || part.is_some() => is_about(topic.part.name, topic.clause),
            Some(topic) => clauses.contains(&topic.clause),
            None => false,
        });
        let checks = assignment
            .generators
            .iter()
            .filter(|it| is_about(it.part, it.clause));
        let mut checks: Vec<_> = checks
            .map(|it| (format!("generated/{}", it.id), it.says.as_str()))
            .collect();
        let abstraction = assignment
            .abstraction
            .iter()
            .filter(|it| it.clause == upper);
        checks.extend(abstraction.map(|it| (ABSTRACTION.to_owned(), it.says)));
        let rule = |&clause: &&str| Some((clause.to_owned(), assignment.rule(clause)?));
        Ok(Self {
            rules: clauses.iter().filter_map(rule).collect(),
            items,
            cases,
            checks,
        })
    }

    pub fn write(&self, page: &mut Feedback) -> io::Result<()> {
        let heading = |page: &mut Feedback, text: &str| writeln!(page.out, "{BOLD}{text}{BOLD:#}");
        for (clause, text) in &self.rules {
            heading(page, clause)?;
            page.prose(2, text)?;
            writeln!(page.out)?;
        }
        if let Some((topic, example)) = self.example(page.assignment) {
            heading(page, "Example")?;
            page.prose(2, &topic.says)?;
            page.text(2, &example)?;
            writeln!(page.out)?;
        }
        for item in &self.items {
            heading(page, &format!("Source: {}:{}", item.path, item.line))?;
            page.text(2, &item.code())?;
            writeln!(page.out)?;
        }
        if !self.cases.is_empty() || !self.checks.is_empty() {
            heading(page, "Cases")?;
        }
        for case in &self.cases {
            let says = case.topic.as_ref().map_or("", |topic| &topic.says);
            page.text(2, &format!("{}: {says}", case.id))?;
        }
        let mut checks = self.checks.iter();
        checks.try_for_each(|(id, says)| page.text(2, &format!("{id}: {says}")))
    }

    /// The case in which the most is drawn, short of a page, played out.
    fn example(&self, assignment: &Assignment) -> Option<(&Topic, String)> {
        let played = self.cases.iter().take(MOST_CASES_TRIED).filter_map(|case| {
            Some((
                case.topic.as_ref()?,
                played(assignment, case.scripts.first()?),
            ))
        });
        let best = played.min_by_key(|(_, (_, lines))| lines.abs_diff(LINES_WORTH_DRAWING));
        best.map(|(topic, (text, _))| (topic, text))
    }
}

/// Each form and what it comes to, as at a prompt, and how many lines of that are drawings.
fn played(assignment: &Assignment, script: &Script) -> (String, usize) {
    let mut reference = Interpreter::new(&assignment.library);
    let (mut text, mut drawings) = (String::new(), Vec::<String>::new());
    for (index, form) in script.forms.iter().enumerate() {
        text += &format!("> {}\n", layout(form.datum(), 0).replace('\n', "\n  "));
        let is_set_up = matches!(&script.key, Key::Steps(steps) if matches!(steps[index], Expectation::Anything));
        let (evaluation, appearances) = reference.eval_and_look(form);
        let answer = match evaluation.outcome {
            Outcome::Value(value) => {
                let drawing = drawing(assignment, &value, &appearances);
                let drawing = drawing.filter(|new| !drawings.contains(new));
                drawings.extend(drawing.clone());
                match drawing {
                    _ if is_set_up => drawing,
                    Some(_) => Some(shown(assignment, &value, &appearances)),
                    None => Some(value.readable()),
                }
            }
            Outcome::Error { message, .. }
            | Outcome::Timeout(message)
            | Outcome::Memory(message) => Some(format!("error: {message}")),
        };
        text.extend(answer.map(|answer| answer + "\n"));
    }
    (text, drawings.iter().map(|it| it.lines().count()).sum())
}

fn unknown(assignment: &Assignment, name: &str) -> InputError {
    let clauses = assignment
        .parts
        .iter()
        .flat_map(|part| part.clauses)
        .copied();
    let hint = match nearest(name, assignment.api().chain(clauses)) {
        Some(near) => format!("did you mean {near}?"),
        None => "`gabarito explain` lists them".to_owned(),
    };
    InputError::new(
        name,
        format!("{} has no such name or clause; {hint}", assignment.name),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::built_in;

    #[test]
    fn every_lisp_name_has_its_function_its_clause_and_a_case() {
        for assignment in built_in::names().map(|it| built_in::named(it).unwrap()) {
            let cases = suite::embedded(assignment).unwrap();
            let scripts = cases.iter().flat_map(|case| &case.scripts);
            let called: Vec<&str> = scripts.flat_map(Script::symbols).collect();
            for name in assignment.api() {
                let part = assignment.part(name).unwrap();
                let has_rule = |clause: &&str| assignment.rule(clause).is_some();
                assert!(
                    item_for_name(&assignment.sources, name).is_some(),
                    "{name} has no function"
                );
                assert!(
                    !part.clauses.is_empty() && part.clauses.iter().all(has_rule),
                    "{name} has no clause"
                );
                assert!(
                    called.contains(&name.to_uppercase().as_str()),
                    "{name} has no case"
                );
            }
        }
    }

    #[test]
    fn the_front_page_leads_from_every_name_of_tetris_to_its_function() {
        let tetris = built_in::named("tetris").unwrap();
        for part in tetris.parts.iter().filter(|it| it.kind != Kind::Support) {
            let start = format!("//! | `{}` | [`", part.name);
            let page = include_str!("../../lib.rs").to_lowercase();
            let row = page.lines().find_map(|line| line.strip_prefix(&start));
            let (link, clauses) = row.expect(part.name).split_once('`').unwrap();
            let code = item_for_name(&tetris.sources, part.name)
                .unwrap()
                .code()
                .to_lowercase();
            assert!(
                code.contains(&format!(" {}", link.rsplit("::").next().unwrap())),
                "{link}"
            );
            assert!(
                part.clauses
                    .iter()
                    .all(|it| clauses.contains(&it.to_lowercase())),
                "{link}"
            );
        }
    }
}
