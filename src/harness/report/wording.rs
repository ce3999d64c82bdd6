//! The sentence for each finding.

use std::fmt;

use super::lisp_words::lisp_words;
use super::{Example, Notice};
use crate::harness::finding::{
    Behaviour, Content, Files, Ground, Omission, Reason, Refusal, Source,
};
use crate::harness::grade::{Absence, CaseOutcome, Shortfall, Skip, Verdict};
use crate::harness::language::tr;

/// A longer list of files is cut short.
const MOST_LISTED: usize = 12;

pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Files(it) => files(it),
        Reason::Source(it) => source(it),
        Reason::Behaviour(it) => behaviour(it),
        Reason::GraderFailed(cause) => tr!("grader-failed", cause = cause),
    }
}

/// In one line, why a case did not earn full marks.
pub fn shortfall(outcome: &CaseOutcome) -> Option<String> {
    let causes = outcome.causes.join(", ");
    let mismatch = || (outcome.evidence.as_ref()).map(|it| Example::of(it).summary(it));
    Some(match outcome.shortfall.as_ref()? {
        Shortfall::Mismatch => mismatch()?,
        Shortfall::AfterEarlierCalls => tr!("after-earlier-calls", mismatch = mismatch()?),
        Shortfall::LooksInside => tr!("looks-inside", functions = causes, mismatch = mismatch()?),
        Shortfall::Blocked if outcome.causes.len() == 1 => tr!("blocked-by-one", function = causes),
        Shortfall::Blocked => tr!("blocked-by-several", functions = causes),
        Shortfall::Constant(name, answer) => tr!("constant", function = name, answer = answer),
        Shortfall::Missing(name, why) => absence(name, why),
        Shortfall::Skipped(Skip::OutOfTime) => tr!("out-of-time"),
        Shortfall::Skipped(Skip::NoRepair) => tr!("no-repair"),
        Shortfall::Skipped(Skip::EasierGameFailed) => tr!("easier-game-failed"),
        Shortfall::NoCode => tr!("no-code"),
        Shortfall::Refused(it) => tr!("refused", why = Notice::of(it).to_string()),
        Shortfall::Weak(why) | Shortfall::GraderFailed(why) => why.clone(),
    })
}

/// For people. Programs get the word that `Display` writes, in every language.
pub fn verdict(verdict: Verdict) -> String {
    tr!(match verdict {
        Verdict::Pass => "verdict-pass",
        Verdict::Wrong => "verdict-wrong",
        Verdict::Error => "verdict-error",
        Verdict::Timeout => "verdict-timeout",
        Verdict::Memory => "verdict-memory",
        Verdict::Blocked => "verdict-blocked",
        Verdict::GraderError => "verdict-grader-error",
    })
}

fn absence(name: &str, why: &Absence) -> String {
    match why {
        Absence::Unreadable(flaw) => {
            let why = Notice::of(flaw).to_string();
            tr!("absent-unreadable", function = name, why = why)
        }
        Absence::DoesNotCompile(it) => tr!(
            "absent-uncompiled",
            function = name,
            message = lisp_words(it)
        ),
        Absence::InAnotherPackage { place } => {
            tr!("absent-elsewhere", function = name, place = place)
        }
        Absence::Nested => tr!("absent-nested", function = name),
        Absence::NotWritten { near: Some(it) } => {
            tr!("absent-misspelt", function = name, near = it)
        }
        Absence::NotWritten { near: None } => tr!("absent", function = name),
    }
}

fn files(reason: &Files) -> String {
    match reason {
        Files::NotRead(why) => tr!("not-read", why = why.to_string()),
        Files::NoSource(Some(it)) => tr!("no-source", content = it.to_string()),
        Files::NoSource(None) => tr!("no-files"),
        Files::AnotherAssignment {
            defined,
            asked,
            others,
        } => {
            tr!(
                "another-assignment",
                defined = defined,
                asked = asked,
                others = others
            )
        }
        Files::BelongsTo(name) => tr!("belongs-to", name = name),
        Files::Unopened => tr!("unopened"),
        Files::MaybeOneSubmission => tr!("maybe-one-submission"),
        Files::ChosenByPolicy => tr!("chosen-by-policy"),
        Files::NamedLikeSpare => tr!("named-like-spare"),
        Files::NamedLikeModel => tr!("named-like-model"),
        Files::DefinedTwice { function, also_in } => {
            tr!("defined-twice", file = also_in, function = function)
        }
        Files::LoadedInOrder(it) => tr!("loaded-in-order", files = list(it)),
        Files::LoadsWhatIsAbsent(it) => tr!("loads-what-is-absent", files = list(it)),
        Files::LeftOut(why) => tr!("left-out", why = omission(why)),
        Files::LeftOutNarrowly(why) => tr!("left-out-narrowly", why = omission(why)),
        Files::LeftOutThoughUsed { why, name } => {
            tr!("left-out-though-used", why = omission(why), name = name)
        }
        Files::LeftOutAs(it) => tr!("left-out-as", content = it.to_string()),
        Files::OthersLeftOut(others) => {
            let others = others.iter().map(|(path, it)| format!("{path} ({it})"));
            tr!("left-out", why = list(&Vec::from_iter(others)))
        }
    }
}

fn source(reason: &Source) -> String {
    match reason {
        Source::Unreadable(cause) => cause.clone(),
        Source::DoesNotCompile => tr!("does-not-compile"),
        Source::SeveralFiles(count) => tr!("several-files", count = count),
        Source::NotAscii { first, more: 0 } => tr!("not-ascii", first = format!("{first:?}")),
        Source::NotAscii { first, more } => tr!(
            "not-ascii-and-more",
            first = format!("{first:?}"),
            more = more
        ),
        Source::HasBom { encoding } => tr!("has-bom", encoding = encoding),
        Source::Forbidden(name) => tr!("forbidden", name = name),
        Source::OwnPackage => tr!("own-package"),
        Source::NoHeader => tr!("no-header"),
        Source::CompilerWarning { function, message } => match function {
            Some(name) => tr!(
                "compiler-warning-in",
                function = name,
                message = lisp_words(message)
            ),
            None => tr!("compiler-warning", message = lisp_words(message)),
        },
        Source::PassedOver { function, message } => {
            let subject = function.clone().unwrap_or_else(|| tr!("this-form"));
            tr!(
                "passed-over",
                subject = subject,
                message = lisp_words(message)
            )
        }
        Source::PrintsOnLoading(text) => tr!("prints-on-loading", text = text),
    }
}

fn behaviour(reason: &Behaviour) -> String {
    match reason {
        Behaviour::OtherTruth { function, value } => {
            tr!("other-truth", function = function, value = value)
        }
        Behaviour::Prints { form, text } => tr!("prints", form = form, text = text),
        Behaviour::Inseparable(functions) => tr!("inseparable", functions = list(functions)),
        Behaviour::ShowsElsewhere {
            function,
            case,
            form,
        } => {
            tr!(
                "shows-elsewhere",
                function = function,
                case = case,
                form = form
            )
        }
        Behaviour::KeepsState { form } => tr!("keeps-state", form = form),
    }
}

fn list(names: &[String]) -> String {
    at_most(MOST_LISTED, names)
}

/// The first names, and how many more there are.
pub fn at_most(count: usize, names: &[String]) -> String {
    match names.split_at(names.len().min(count)) {
        (all, []) => all.join(", "),
        (first, rest) => tr!("and-more", first = first.join(", "), more = rest.len()),
    }
}

fn omission(why: &Omission) -> String {
    match why {
        Omission::Support => tr!("omitted-support"),
        Omission::SameAs(file) => tr!("omitted-same", file = file),
        Omission::Rival {
            file,
            shared,
            ground: why,
        } => {
            let names = match shared.len() {
                ..=3 => list(shared),
                count => tr!("same-names", count = count),
            };
            let why = why.map(|it| format!("; {}", ground(it)));
            tr!("omitted-for-rival", file = file, names = names) + &why.unwrap_or_default()
        }
        Omission::Unneeded => tr!("omitted-unneeded"),
    }
}

fn ground(ground: Ground) -> String {
    tr!(match ground {
        Ground::Delivery => "ground-delivery",
        Ground::Staff => "ground-staff",
        Ground::Completeness => "ground-completeness",
        Ground::Loaded => "ground-loaded",
        Ground::Spare => "ground-spare",
        Ground::Final => "ground-final",
        Ground::Date => "ground-date",
        Ground::Depth => "ground-depth",
        Ground::Number => "ground-number",
    })
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Damaged(cause) => tr!("archive-damaged", cause = cause),
            Self::Password => tr!("archive-password"),
            Self::RepeatedPath => tr!("archive-repeats"),
            Self::Escapes(path) => tr!("archive-escapes", path = path),
            Self::FoldersPast(most) => tr!("past-folders", most = most),
            Self::ArchivesPast(most) => tr!("past-archives", most = most),
            Self::FilePast { mib } => tr!("past-file", mib = mib),
            Self::EntriesPast(most) => tr!("past-entries", most = most),
            Self::TotalPast { mib } => tr!("past-total", mib = mib),
            Self::LispPast { files, mib } => tr!("past-lisp", files = files, mib = mib),
        })
    }
}

impl fmt::Display for Content {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!(match self {
            Self::Support => "content-support",
            Self::Link => "content-link",
            Self::TooLarge => "content-too-large",
            Self::Compiled => "content-compiled",
            Self::SealedArchive => "content-archive",
            Self::Script => "content-script",
            Self::Empty => "content-empty",
            Self::Comments => "content-comments",
            Self::Binary => "content-binary",
            Self::Prose => "content-prose",
            Self::Pdf => "content-pdf",
            Self::Document => "content-document",
            Self::WebPage => "content-web-page",
            Self::Media => "content-media",
            Self::Spreadsheet => "content-spreadsheet",
        }))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Error => "error",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::Blocked => "blocked",
            Self::GraderError => "grader-error",
        })
    }
}
