//! What costs no marks here but would have in the course.

use super::bench::Bench;
use super::report::Notice;
use crate::harness::assignment::Assignment;
use crate::harness::host::{Finding, FindingKind, Image};
use crate::harness::intake::{SourceFile, Submission};
use crate::harness::suite::Remark;
use crate::harness::text::{counted, one_line};

/// What is wrong with the files as such. Under `--strict`, any that cites a rule fails them.
pub fn broken(assignment: &Assignment, submission: &Submission, image: &Image) -> Vec<Notice> {
    let rules = &assignment.rules;
    let files = &submission.files;
    let several = (files.len() > 1)
        .then(|| Notice::new(format!("the solution is {} files, not one", files.len())));
    let flaw = submission.outline.flaws.first();
    let unreadable = flaw.map(|flaw| Notice::new("the file does not compile").at(&flaw.place));
    let breaches = [
        (&rules.one_file, Vec::from_iter(several)),
        (&rules.no_warnings, Vec::from_iter(unreadable)),
        (&rules.ascii, files.iter().filter_map(not_ascii).collect()),
        (
            &rules.header,
            Vec::from_iter(files.first().and_then(no_header)),
        ),
    ];
    let held = breaches.into_iter().filter(|(rule, _)| rule.is_some());
    let loading = (
        &rules.no_warnings,
        image.findings.iter().map(loading).collect(),
    );
    held.chain([loading])
        .flat_map(|(rule, notices)| notices.into_iter().map(|notice| notice.under(rule)))
        .collect()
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
        ..Notice::new(message)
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
    Some(notice)
}

fn no_header(file: &SourceFile) -> Option<Notice> {
    let first = file.text.lines().next().unwrap_or_default().trim_start();
    let is_header = (first.starts_with(';') && first.contains(char::is_alphanumeric))
        || first.starts_with("#|");
    let notice = Notice::new("the first line is not a comment that names the group");
    (!is_header).then(|| notice.at(format!("{}:1:1", file.name)))
}

/// What running the cases showed.
pub fn remarks(assignment: &Assignment, bench: &Bench) -> Vec<Notice> {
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
            .under(&assignment.rules.true_is_t)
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
