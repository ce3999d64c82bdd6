//! What costs no marks here, but would have in the course.

use super::bench::Bench;
use crate::harness::assignment::CourseRules;
use crate::harness::finding::{Behaviour, Finding, Reason, Source};
use crate::harness::host::{self, FindingKind, Image};
use crate::harness::intake::{SourceFile, Submission};
use crate::harness::lisp::Form;
use crate::harness::suite::Remark;
use crate::harness::syntax::{Outline, TopLevel};
use crate::harness::text::one_line;

/// What is wrong with the files as such. Under `--strict`, any that cites a rule fails them.
pub fn broken(rules: &CourseRules, submission: &Submission, image: &Image) -> Vec<Finding> {
    let files = &submission.files;
    let several = (files.len() > 1).then(|| Source::SeveralFiles(files.len()).found());
    let flaw = submission.outline.flaws.first();
    let unreadable = flaw.map(|flaw| Source::DoesNotCompile.found().at(&flaw.place));
    let breaches = [
        (&rules.one_file, Vec::from_iter(several)),
        (&rules.no_warnings, Vec::from_iter(unreadable)),
        (&rules.ascii, files.iter().filter_map(not_ascii).collect()),
        (
            &rules.header,
            files.iter().take(1).filter_map(no_header).collect(),
        ),
    ];
    let loading = image.findings.iter().map(loading);
    let loading = loading
        .chain(out_of_sight(&submission.outline, image))
        .collect();
    (breaches.into_iter().filter(|(rule, _)| rule.is_some()))
        .chain([(&rules.no_warnings, loading)])
        .flat_map(|(rule, findings)| findings.into_iter().map(|it| it.under(rule)))
        .chain(
            rules
                .forbidden
                .iter()
                .filter_map(|it| forbidden(it, &submission.outline)),
        )
        .collect()
}

/// The `in-package` that hides the API from `CL-USER`. It may cost every mark under `--strict`, so
/// any sign that the names are brought back clears the file.
fn out_of_sight(outline: &Outline, image: &Image) -> Option<Finding> {
    let is_user = |word: &str| word.contains("cl-user") || word.contains("common-lisp-user");
    let defines_api = |form: &TopLevel| {
        form.definitions()
            .any(|it| image.defined.contains(it.name()))
    };
    let mut before = outline.forms.iter().take_while(|form| !defines_api(form));
    let switch = before
        .by_ref()
        .filter(|it| it.head() == Some("IN-PACKAGE"))
        .last()?;
    let after = outline
        .forms
        .iter()
        .skip_while(|it| it.place != switch.place);
    let mut words = after.flat_map(|form| form.mentions().chain(form.strings()));
    (!words.any(|word| is_user(&word.to_lowercase())))
        .then(|| Source::OwnPackage.found().at(&switch.place))
}

/// The first call to a forbidden function, unless the submission has written its own.
fn forbidden((name, clause): &(String, String), outline: &Outline) -> Option<Finding> {
    let calls = |form: &&TopLevel| form.calls().any(|called| called == *name);
    let form = outline.forms.iter().find(calls)?;
    let found = Source::Forbidden(name.clone()).found().at(&form.place);
    (outline.definitions().all(|it| it.name() != name)).then(|| found.under(&Some(clause.clone())))
}

fn loading(found: &host::Finding) -> Finding {
    let (function, message) = (found.definition.clone(), found.message.clone());
    let reason = match found.kind {
        FindingKind::Warning => Source::CompilerWarning { function, message },
        FindingKind::Failure => Source::PassedOver { function, message },
        FindingKind::Printing => Source::PrintsOnLoading(message),
    };
    Finding {
        place: found.place.as_ref().map(ToString::to_string),
        ..reason.found()
    }
}

fn not_ascii(file: &SourceFile) -> Option<Finding> {
    let mut strays = (1..).zip(file.text.lines()).flat_map(|(line, text)| {
        let characters = (1..).zip(text.chars()).filter(|(_, it)| !it.is_ascii());
        characters.map(move |(column, character)| (line, column, character))
    });
    let Some((line, column, first)) = strays.next() else {
        let encoding = file.saved_as?.to_owned();
        return Some(
            Source::HasBom { encoding }
                .found()
                .at(format!("{}:1:1", file.name)),
        );
    };
    let (more, place) = (strays.count(), format!("{}:{line}:{column}", file.name));
    Some(Source::NotAscii { first, more }.found().at(place))
}

fn no_header(file: &SourceFile) -> Option<Finding> {
    let first = file.text.lines().next().unwrap_or_default().trim_start();
    let is_header = (first.starts_with(';') && first.contains(char::is_alphanumeric))
        || first.starts_with("#|");
    (!is_header).then(|| Source::NoHeader.found().at(format!("{}:1:1", file.name)))
}

/// What running the cases showed.
pub fn remarks(rules: &CourseRules, bench: &Bench) -> Vec<Finding> {
    let brief = |form: &Form| one_line(&form.datum().source(), 60);
    let found = |behaviour| Finding::from(Reason::Behaviour(behaviour));
    let remarks = bench.remarks.iter().map(|(form, remark)| match remark {
        Remark::OtherTruth(value) => {
            let function = form.items().first().map(brief).unwrap_or_default();
            let value = one_line(&value.to_string(), 40);
            found(Behaviour::OtherTruth { function, value }).under(&rules.true_is_t)
        }
        Remark::Printing(text) => {
            let (form, text) = (brief(form), text.clone());
            found(Behaviour::Prints { form, text })
        }
    });
    let leak = bench.leak.iter().map(brief);
    let leak = leak.map(|form| found(Behaviour::KeepsState { form }));
    remarks.chain(leak).collect()
}
