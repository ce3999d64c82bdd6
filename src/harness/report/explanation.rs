//! All that the answer key knows about a Lisp name or a clause.

use std::io;

use super::terminal::{BOLD, Feedback};
use super::value::{drawing, shown};
use crate::harness::assignment::{Assignment, Item, Kind, Part, item_for_clause, item_for_name};
use crate::harness::grade::{ABSTRACTION, Settings};
use crate::harness::lisp::{Outcome, layout};
use crate::harness::suite::{self, Case, Script, Topic};
use crate::harness::text::{InputError, nearest};

/// An example is sought among so many of the first cases.
const MOST_CASES_TRIED: usize = 8;
const LINES_WORTH_DRAWING: usize = 8;

pub struct Explanation<'a> {
    /// Each clause's id and text.
    rules: Vec<(String, &'a str)>,
    /// The place and the text of each definition.
    code: Vec<(String, String)>,
    cases: Vec<Case<'a>>,
    /// The id and sentence of each case that is not written out.
    checks: Vec<(String, &'a str)>,
}

impl<'a> Explanation<'a> {
    pub fn of(assignment: &'a Assignment, name: &str) -> Result<Self, InputError> {
        let (sources, upper) = (assignment.sources(), name.to_uppercase());
        let is_clause = assignment.statement.rule(name).is_some();
        let part = assignment.part(name);
        let is_bound = assignment
            .native()
            .is_some_and(|it| it.library.names().contains(&upper.as_str()));
        let own = item_for_name(sources, name).filter(|_| is_bound || part.is_some());
        let clauses: Vec<&str> = match (part, own) {
            _ if is_clause => vec![&upper],
            (Some(part), _) => part.clauses.iter().map(String::as_str).collect(),
            (None, Some(item)) => {
                let supplied = assignment
                    .parts
                    .iter()
                    .filter(|it| it.kind == Kind::Support);
                let clauses = supplied.flat_map(|part| &part.clauses).map(String::as_str);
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
            clause == upper || part.is_some_and(|part| part.name() == subject)
        };
        let mut cases = suite::embedded(assignment)?;
        cases.retain(|case| match &case.topic {
            Some(topic) if is_clause || part.is_some() => is_about(topic.part.name(), topic.clause),
            Some(topic) => clauses.contains(&topic.clause),
            None => false,
        });
        // A few inputs are enough to show one. With no Lisp, the rules are still worth showing.
        let Settings { seed, .. } = Settings::default();
        let cases = suite::answered(assignment, cases.clone(), seed, 0.1).unwrap_or(cases);
        let checks = assignment
            .generators()
            .iter()
            .filter(|it| is_about(&it.part, &it.clause));
        let mut checks: Vec<_> = checks
            .map(|it| (format!("generated/{}", it.id), it.says.as_str()))
            .collect();
        let abstraction = assignment
            .abstraction
            .iter()
            .filter(|it| it.clause == upper);
        checks.extend(abstraction.map(|it| (ABSTRACTION.to_owned(), it.says.as_str())));
        let code = items
            .iter()
            .map(|it| (format!("{}:{}", it.path, it.line), it.code()));
        let code = code.chain(model_code(assignment, name)).collect();
        let rule = |&clause: &&str| Some((clause.to_owned(), assignment.statement.rule(clause)?));
        Ok(Self {
            rules: clauses.iter().filter_map(rule).collect(),
            code,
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
        for (place, code) in &self.code {
            heading(page, &format!("Source: {place}"))?;
            page.text(2, code)?;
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
    fn example(&self, assignment: &Assignment) -> Option<(&Topic<'a>, String)> {
        let played = self.cases.iter().take(MOST_CASES_TRIED).filter_map(|case| {
            Some((
                case.topic.as_ref()?,
                played(assignment, case.scripts.last()?)?,
            ))
        });
        let best = played.min_by_key(|(_, (_, lines))| lines.abs_diff(LINES_WORTH_DRAWING));
        best.map(|(topic, (text, _))| (topic, text))
    }
}

/// The model's definitions of a function, or of the functions of a clause.
fn model_code(assignment: &Assignment, name: &str) -> Vec<(String, String)> {
    let is_meant = |defined: &str| {
        let is_its = |part: &Part| {
            part.has_clause(&name.to_uppercase()) || defined.eq_ignore_ascii_case(name)
        };
        assignment.part(defined).is_some_and(is_its)
    };
    let forms = assignment
        .model()
        .into_iter()
        .flat_map(|it| &it.source.forms);
    let forms = forms.filter(|form| form.definitions().any(|it| is_meant(it.name())));
    forms
        .map(|it| {
            (
                format!("{}:{}", it.place.file, it.place.position.line),
                it.text.clone(),
            )
        })
        .collect()
}

/// Each form and what it comes to, as at a prompt, and how many lines of that are drawings.
fn played(assignment: &Assignment, script: &Script) -> Option<(String, usize)> {
    let mut reference = assignment.prompt();
    let (mut text, mut drawings) = (String::new(), Vec::<String>::new());
    for (index, form) in script.forms.iter().enumerate() {
        text += &format!("> {}\n", layout(form.datum(), 0).replace('\n', "\n  "));
        let is_set_up = !script.is_read(index);
        let (evaluation, appearances) = reference.eval(form).ok()?;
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
    Some((text, drawings.iter().map(|it| it.lines().count()).sum()))
}

fn unknown(assignment: &Assignment, name: &str) -> InputError {
    let clauses = assignment
        .parts
        .iter()
        .flat_map(|part| &part.clauses)
        .map(String::as_str);
    let hint = match nearest(name, assignment.api().chain(clauses)) {
        Some(near) => format!("did you mean {near}?"),
        None => "`gabarito explain` lists them".to_owned(),
    };
    InputError::new(
        name,
        format!("{} has no such name or clause; {hint}", assignment.name),
    )
}
