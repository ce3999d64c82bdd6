//! The three screens: the queue, one submission, and one group.

use std::{fs, io};

use include_dir::{Dir, include_dir};
use serde::Serialize;

use super::desk::View;
use super::groups::Group;
use super::page_name;
use crate::harness::grade::Store;
use crate::harness::record::adjustments::{Decided, Entry};
use crate::harness::report::html::Templates;
use crate::harness::report::html::code::{self, Line};
use crate::harness::report::html::feedback::Shown;
use crate::harness::report::{SubmissionReport, marks};
use crate::harness::similar;
use crate::harness::text::{TextFile, one_line};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/harness/review/templates");

pub struct Pages(Templates);

#[derive(Serialize)]
struct Frame<'a, T> {
    assignment: &'a str,
    waiting: usize,
    /// Why the reports are out of date, if they are.
    failure: Option<String>,
    /// The page of `gabarito similar`, if the folder has it.
    similar: Option<&'static str>,
    page: T,
}

#[derive(Serialize)]
struct Queue<'a> {
    rows: Vec<Row<'a>>,
    groups: &'a [Group],
    waivers: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    page: String,
    score: Option<f64>,
    final_score: Option<f64>,
    faulty: &'a [String],
    /// What kind of look it needs, and why.
    concern: Option<(&'static str, String)>,
}

/// An entry of the file, and its JSON, by which a page asks to remove it.
type Listed<'a> = (&'a Entry, String);

#[derive(Serialize)]
struct Work<'a> {
    shown: Shown<'a>,
    concern: Option<(&'static str, String)>,
    fingerprint: String,
    entries: Vec<Listed<'a>>,
    files: Vec<File>,
    groups: Vec<&'a Group>,
    next_in_queue: Option<String>,
    previous: Option<String>,
    next: Option<String>,
}

#[derive(Serialize)]
struct File {
    name: String,
    is_graded: bool,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Alike<'a> {
    function: &'a str,
    /// The first member's findings stand for all.
    shown: Shown<'a>,
    members: Vec<Peer<'a>>,
}

#[derive(Serialize)]
struct Peer<'a> {
    name: &'a str,
    page: String,
    mark: f64,
    code: Option<Vec<Line>>,
}

/// A larger group lists the rest without their code.
const MOST_EXCERPTS: usize = 40;

impl Pages {
    pub fn new() -> io::Result<Self> {
        Templates::new()?.with(&TEMPLATES).map(Self)
    }

    /// The page of this name, if there is one. The queue's name is empty.
    pub fn render(
        &self,
        view: &View,
        name: &str,
        failure: Option<String>,
    ) -> Option<io::Result<String>> {
        if name.is_empty() {
            return Some(self.framed("queue.html", view, failure, queue(view)));
        }
        if similar_page(view) == Some(name) {
            return Some(fs::read_to_string(view.record.out.join(name)));
        }
        if let Some(group) = view.groups.iter().find(|it| it.page == name) {
            return Some(self.framed("group.html", view, failure, alike(view, group)?));
        }
        let index = view.decided.iter().position(|it| link(it) == name)?;
        Some(self.framed("work.html", view, failure, work(view, index)))
    }

    fn framed(
        &self,
        template: &str,
        view: &View,
        failure: Option<String>,
        page: impl Serialize,
    ) -> io::Result<String> {
        let frame = Frame {
            assignment: &view.record.cover.heading.name,
            waiting: view
                .decided
                .iter()
                .filter(|it| it.report.needs_a_look())
                .count(),
            failure,
            similar: similar_page(view),
            page,
        };
        self.0.render(template, &frame)
    }
}

fn similar_page(view: &View) -> Option<&'static str> {
    similar::page::is_in(&view.record.out).then_some(similar::page::FILE)
}

fn link(decided: &Decided) -> String {
    page_name("work", &decided.report.name)
}

fn queue(view: &View) -> Queue<'_> {
    let rows = view.decided.iter().map(|it| Row {
        name: &it.report.name,
        page: link(it),
        score: it.report.score,
        final_score: it.report.final_score,
        faulty: &it.report.faulty,
        concern: concern(it),
    });
    Queue {
        rows: rows.collect(),
        groups: &view.groups,
        waivers: entries(view, None),
    }
}

fn concern(Decided { report, doubts, .. }: &Decided) -> Option<(&'static str, String)> {
    let first = |notices: &[_]| notices.first().map(ToString::to_string).unwrap_or_default();
    let (kind, why) = match report {
        _ if !report.needs_a_look() => return None,
        SubmissionReport {
            score: None,
            problems,
            ..
        } => ("no mark", first(problems)),
        _ if !doubts.is_empty() => ("adjustment", doubts.join("; ")),
        SubmissionReport {
            review: true,
            notes,
            ..
        } => ("check", first(notes)),
        SubmissionReport { problems, .. } if !problems.is_empty() => ("problem", first(problems)),
        _ => (
            "blocked",
            format!(
                "Cases worth {} could not be judged.",
                marks(report.blocked_marks())
            ),
        ),
    };
    Some((kind, one_line(&why, 300)))
}

fn entries<'a>(view: &'a View, who: Option<&str>) -> Vec<Listed<'a>> {
    let own = view
        .record
        .adjustments
        .entries()
        .filter(|entry| entry.who() == who);
    own.map(|entry| (entry, serde_json::json!(entry).to_string()))
        .collect()
}

fn work(view: &View, index: usize) -> Work<'_> {
    let (class, decided) = (&view.decided, &view.decided[index]);
    let mut others = class[index + 1..].iter().chain(&class[..index]);
    Work {
        shown: Shown::of(&view.record.cover.heading, &decided.report),
        concern: concern(decided),
        fingerprint: decided.automatic.fingerprint(),
        entries: entries(view, Some(&decided.report.name)),
        files: files(view, index).unwrap_or_default(),
        groups: view
            .groups
            .iter()
            .filter(|it| it.members.contains(&index))
            .collect(),
        next_in_queue: others.find(|it| it.report.needs_a_look()).map(link),
        previous: class[..index].last().map(link),
        next: class.get(index + 1).map(link),
    }
}

/// The graded files first. Earlier releases stored none.
fn files(view: &View, index: usize) -> Option<Vec<File>> {
    let findings = Store::peek(&view.record.out, view.digests[index].as_ref()?).ok()?;
    let file = |is_graded| {
        move |TextFile { name, text }| File {
            name,
            is_graded,
            lines: code::lines(&text, 1),
        }
    };
    let graded = findings.files.into_iter().map(file(true));
    Some(
        graded
            .chain(findings.spares.into_iter().map(file(false)))
            .collect(),
    )
}

fn alike<'a>(view: &'a View, group: &'a Group) -> Option<Alike<'a>> {
    let peer = |(rank, &index): (usize, &usize)| {
        let decided = &view.decided[index];
        let (report, function) = (&decided.report, &group.function);
        let excerpt = report.code.iter().find(|it| it.function == *function);
        Some(Peer {
            name: &report.name,
            page: link(decided),
            mark: report.parts().iter().find(|it| it.title == function)?.score,
            code: excerpt
                .filter(|_| rank < MOST_EXCERPTS)
                .map(|it| code::lines(&it.text, it.line)),
        })
    };
    Some(Alike {
        function: &group.function,
        shown: Shown::of(
            &view.record.cover.heading,
            &view.decided[*group.members.first()?].report,
        ),
        members: group.members.iter().enumerate().filter_map(peer).collect(),
    })
}
