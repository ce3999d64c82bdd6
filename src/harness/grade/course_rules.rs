//! What costs no marks here but would have in the course: REG-1, REG-2, printing and OPEN-2.

use super::bench::Bench;
use super::report::Notice;
use crate::harness::assignment::Assignment;
use crate::harness::host::{Finding, FindingKind, Image};
use crate::harness::intake::{SourceFile, Submission};
use crate::harness::suite::Remark;
use crate::harness::text::{counted, one_line};

/// What is wrong with the files as such. Under `--strict`, any that cites a rule fails them.
pub fn broken(assignment: &Assignment, submission: &Submission, image: &Image) -> Vec<Notice> {
    let mut notices = Vec::new();
    if assignment.course_rules {
        if submission.files.len() > 1 {
            notices.push(
                Notice::new(format!(
                    "the solution is {} files, not one",
                    submission.files.len()
                ))
                .under("REG-1"),
            );
        }
        notices.extend(submission.outline.flaws.first().map(|flaw| {
            Notice::new("the file does not compile")
                .at(&flaw.place)
                .under("REG-1")
        }));
        notices.extend(submission.files.iter().filter_map(not_ascii));
        notices.extend(submission.files.first().and_then(no_header));
    }
    notices.extend(image.findings.iter().map(|finding| {
        let notice = loading(finding);
        Notice {
            rule: notice.rule.filter(|_| assignment.course_rules),
            ..notice
        }
    }));
    notices
}

fn loading(finding: &Finding) -> Notice {
    let Finding {
        kind,
        place,
        definition,
        message,
    } = finding;
    let subject = definition.as_deref().unwrap_or("this form");
    let message = match (kind, definition) {
        (FindingKind::Warning, Some(name)) => format!("compiler warning in {name}: {message}"),
        (FindingKind::Warning, None) => format!("compiler warning: {message}"),
        (FindingKind::Failure, _) => format!("{subject} was passed over while loading: {message}"),
        (FindingKind::Printing, _) => format!("loading the file prints \"{message}\""),
    };
    Notice {
        place: place.as_ref().map(ToString::to_string),
        ..Notice::new(message).under("REG-1")
    }
}

fn not_ascii(file: &SourceFile) -> Option<Notice> {
    let lines = (1..).zip(file.text.lines());
    let mut strays = lines
        .flat_map(|(line, text)| {
            (1..)
                .zip(text.chars())
                .map(move |(column, it)| (line, column, it))
        })
        .filter(|it| !it.2.is_ascii());
    let notice = match strays.next() {
        Some((line, column, character)) => {
            let more = match strays.count() {
                0 => String::new(),
                count => format!(", nor are {} after it", counted(count, "character")),
            };
            Notice::new(format!("{character:?} is not ASCII{more}"))
                .at(format!("{}:{line}:{column}", file.name))
        }
        None => Notice::new(format!(
            "the file is saved as {}, not as ASCII",
            file.saved_as?
        ))
        .at(format!("{}:1:1", file.name)),
    };
    Some(notice.under("REG-2"))
}

fn no_header(file: &SourceFile) -> Option<Notice> {
    let first = file.text.lines().next().unwrap_or_default().trim_start();
    let is_header = (first.starts_with(';') && first.contains(char::is_alphanumeric))
        || first.starts_with("#|");
    let notice = Notice::new("the first line is not a comment that names the group");
    (!is_header).then(|| notice.at(format!("{}:1:1", file.name)).under("REG-2"))
}

/// What running the cases showed.
pub fn remarks(bench: &Bench) -> Vec<Notice> {
    let brief = |form: &crate::harness::lisp::Form| one_line(&form.datum().source(), 60);
    let remarks = bench.remarks.iter().map(|(form, remark)| match remark {
        Remark::OtherTruth(value) => {
            let (function, value) = (
                form.items().first().map(brief).unwrap_or_default(),
                one_line(&value.to_string(), 40),
            );
            Notice::new(format!(
                "{function} returns {value} for true; the course's tests want T"
            ))
            .under("OPEN-2")
        }
        Remark::Printing(text) => Notice::new(format!(
            "{} prints \"{text}\"; the course's tests allow no printing",
            brief(form)
        )),
    });
    let leak = bench.leak.iter().map(|form| {
        Notice::new(format!(
            "{} is right on its own but wrong after other calls: state is kept between them",
            brief(form)
        ))
    });
    remarks.chain(leak).collect()
}
