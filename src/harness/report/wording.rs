//! The sentence for each finding.

use std::fmt;

use super::{Example, Notice};
use crate::harness::finding::{
    Behaviour, Content, Files, Ground, Omission, Reason, Refusal, Source,
};
use crate::harness::grade::{Absence, CaseOutcome, Shortfall, Skip, Verdict};
use crate::harness::text::counted;

/// A longer list of files is cut short.
const MOST_LISTED: usize = 12;

pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Files(it) => files(it),
        Reason::Source(it) => source(it),
        Reason::Behaviour(it) => behaviour(it),
        Reason::GraderFailed(cause) => format!("the grader failed: {cause}"),
    }
}

/// In one line, why a case did not earn full marks.
pub fn shortfall(outcome: &CaseOutcome) -> Option<String> {
    let causes = outcome.causes.join(", ");
    let mismatch = || {
        outcome
            .evidence
            .as_ref()
            .map(|it| Example::of(it).summary(it))
    };
    Some(match outcome.shortfall.as_ref()? {
        Shortfall::Mismatch => mismatch()?,
        Shortfall::AfterEarlierCalls => format!("after earlier calls, {}", mismatch()?),
        Shortfall::LooksInside => format!(
            "{causes} works on its own representation only; on another, {}",
            mismatch()?
        ),
        Shortfall::Blocked if outcome.causes.len() == 1 => {
            format!("it cannot be judged until {causes} works")
        }
        Shortfall::Blocked => format!("it cannot be judged while one of these is wrong: {causes}"),
        Shortfall::Constant(name, answer) => {
            format!(
                "{name} always returns {answer}, so it earns nothing where that happens to be right"
            )
        }
        Shortfall::Missing(name, why) => format!("{name} {}", absence(why)),
        Shortfall::Skipped(Skip::OutOfTime) => "the submission had used up its total time".into(),
        Shortfall::Skipped(Skip::NoRepair) => {
            "the submission does not load over correct replacements".into()
        }
        Shortfall::Skipped(Skip::EasierGameFailed) => {
            "skipped, since an easier game ran past its limit".into()
        }
        Shortfall::NoCode => "there is no code to run".into(),
        Shortfall::Refused(it) => format!(
            "the course would have refused this file: {}",
            Notice::of(it)
        ),
        Shortfall::Weak(why) | Shortfall::GraderFailed(why) => why.clone(),
    })
}

fn absence(why: &Absence) -> String {
    match why {
        Absence::Unreadable(flaw) => format!("cannot be read: {}", Notice::of(flaw)),
        Absence::DoesNotCompile(message) => format!("does not compile: {message}"),
        Absence::InAnotherPackage { place } => {
            format!("is not in CL-USER, where the tests run: see the in-package at {place}")
        }
        Absence::Nested => {
            "is in the file, but loading does not define it: is it inside another form?".into()
        }
        Absence::NotWritten { near: Some(near) } => {
            format!("is missing; is {near} meant to be it?")
        }
        Absence::NotWritten { near: None } => "is missing".into(),
    }
}

fn files(reason: &Files) -> String {
    match reason {
        Files::NotRead(why) => format!("not read: {why}"),
        Files::NoSource(Some(it)) => format!("there is no Lisp source to grade: this is {it}"),
        Files::NoSource(None) => "there is no Lisp source to grade: there are no files".into(),
        Files::AnotherAssignment {
            defined,
            asked,
            others,
        } => format!(
            "this is probably another assignment: it defines {defined} of the {} that this one \
             asks for, and {}",
            counted(*asked, "name"),
            counted(*others, "other function")
        ),
        Files::BelongsTo(name) => {
            format!("this is work for another assignment: grade it with --assignment {name}")
        }
        Files::Unopened => "there is no mark: the work may be in what could not be opened".into(),
        Files::MaybeOneSubmission => "each file here was graded as a submission of its own; \
             if together they are one, grade their folder with --single"
            .into(),
        Files::ChosenByPolicy => "the files were chosen by the policy".into(),
        Files::NamedLikeSpare => "graded, although it is named like a backup or a test".into(),
        Files::NamedLikeModel => "graded, although it may be the staff's solution".into(),
        Files::DefinedTwice { function, also_in } => {
            format!("{also_in} defines {function} too; the last loaded counts")
        }
        Files::LoadedInOrder(it) => {
            format!("no one file loads the rest; loaded in order: {}", list(it))
        }
        Files::LoadsWhatIsAbsent(it) => {
            format!("it loads what is not in the submission: {}", list(it))
        }
        Files::LeftOut(why) => format!("left out: {why}"),
        Files::LeftOutNarrowly(why) => format!("left out, in a close call: {why}"),
        Files::LeftOutThoughUsed { why, name } => {
            format!("left out: {why}; but the solution uses its {name}")
        }
        Files::LeftOutAs(it) => format!("left out: it is {it}"),
        Files::OthersLeftOut(others) => {
            let others = others.iter().map(|(path, it)| format!("{path} ({it})"));
            format!("left out: {}", list(&Vec::from_iter(others)))
        }
    }
}

fn source(reason: &Source) -> String {
    match reason {
        Source::Unreadable(cause) => cause.clone(),
        Source::DoesNotCompile => "the file does not compile".into(),
        Source::SeveralFiles(count) => format!("the solution is {count} files, not one"),
        Source::NotAscii { first, more: 0 } => format!("{first:?} is not ASCII"),
        Source::NotAscii { first, more } => format!(
            "{first:?} is not ASCII, nor are {} after it",
            counted(*more, "character")
        ),
        Source::HasBom { encoding } => {
            format!("the file is saved as {encoding} with a BOM, not as ASCII")
        }
        Source::Forbidden(name) => format!("{name} may not be used in this assignment"),
        Source::OwnPackage => {
            "the functions are in a package of their own, and the course's tests look in CL-USER"
                .into()
        }
        Source::NoHeader => "the first line is not a comment that names the group".into(),
        Source::CompilerWarning { function, message } => match function {
            Some(name) => format!("compiler warning in {name}: {message}"),
            None => format!("compiler warning: {message}"),
        },
        Source::PassedOver { function, message } => {
            let subject = function.as_deref().unwrap_or("this form");
            format!("{subject} was passed over while loading: {message}")
        }
        Source::PrintsOnLoading(text) => format!("loading the file prints \"{text}\""),
    }
}

fn behaviour(reason: &Behaviour) -> String {
    match reason {
        Behaviour::OtherTruth { function, value } => {
            format!("{function} returns {value} for true; the course's tests want T")
        }
        Behaviour::Prints { form, text } => {
            format!("{form} prints \"{text}\"; the course's tests allow no printing")
        }
        Behaviour::Inseparable(functions) => format!(
            "one of these is wrong, and no test tells which, so none is blamed: {}",
            list(functions)
        ),
        Behaviour::ShowsElsewhere {
            function,
            case,
            form,
        } => format!(
            "{function} passes its own cases and keeps its marks, but in the case {case} it makes {form} go wrong"
        ),
        Behaviour::KeepsState { form } => format!(
            "{form} is right on its own but wrong after other calls: state is kept between them"
        ),
    }
}

fn list(names: &[String]) -> String {
    match names.split_at(names.len().min(MOST_LISTED)) {
        (all, []) => all.join(", "),
        (first, rest) => format!("{} and {} more", first.join(", "), rest.len()),
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Support => write!(out, "the course's own support file is used instead"),
            Self::SameAs(file) => write!(out, "it is the same as {file}"),
            Self::Rival {
                file,
                shared,
                ground,
            } => {
                write!(out, "{file} was preferred, and defines ")?;
                match shared.len() {
                    ..=3 => write!(out, "{}", list(shared)),
                    count => write!(out, "{count} of the same names"),
                }?;
                ground.map_or(Ok(()), |ground| write!(out, "; {ground}"))
            }
            Self::Unneeded => write!(out, "the solution does not need it"),
        }
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Delivery => "this one is for another delivery",
            Self::Staff => "this one is named like the staff's solution",
            Self::Completeness => "this one is less complete",
            Self::Loaded => "nothing loads this one",
            Self::Spare => "this one is named like a backup or a test",
            Self::Final => "this one is not named as the last version",
            Self::Date => "this one is older",
            Self::Depth => "this one lies in more folders",
            Self::Number => "this one has a lower number",
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PAST: &str = "from here on, the submission is over the limit of";
        match self {
            Self::Damaged(cause) => write!(out, "the archive cannot be read ({cause})"),
            Self::Password => write!(out, "it is protected by a password"),
            Self::RepeatedPath => write!(
                out,
                "the zip holds several files under one path, and only the last was read"
            ),
            Self::Escapes(path) => write!(
                out,
                "the path {path} leads out of its folder in the archive"
            ),
            Self::FoldersPast(most) => write!(out, "folders are nested past the limit of {most}"),
            Self::ArchivesPast(most) => write!(out, "archives are nested past the limit of {most}"),
            Self::FilePast { mib } => write!(out, "it is over the limit of {mib} MiB"),
            Self::EntriesPast(most) => write!(out, "{PAST} {most} files and folders"),
            Self::TotalPast { mib } => write!(out, "{PAST} {mib} MiB in all"),
            Self::LispPast { files, mib } => {
                write!(out, "{PAST} {files} Lisp files or {mib} MiB of Lisp")
            }
        }
    }
}

impl fmt::Display for Content {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Support => "a copy of the support file",
            Self::Link => "a link or a special file",
            Self::TooLarge => "too large to be Lisp source",
            Self::Compiled => "a compiled file",
            Self::SealedArchive => "an archive other than zip, 7z, rar, tar or tar.gz",
            Self::Script => "a script",
            Self::Empty => "empty",
            Self::Comments => "empty but for comments",
            Self::Binary => "not text",
            Self::Prose => "text that is not a Lisp program",
            Self::Pdf => "a PDF",
            Self::Document => "a word processor's document",
            Self::WebPage => "a web page",
            Self::Media => "a picture or a film",
            Self::Spreadsheet => "a spreadsheet or slides",
        })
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
